//! Keeps web pages away from a server that trusts whoever reaches it on loopback.

use std::net::IpAddr;

use axum::http::{HeaderMap, HeaderValue, Uri, header};
use glovebox_service::{Error, ErrorKind, Result};

pub(super) fn check(headers: &HeaderMap) -> Result<()> {
    for name in [header::HOST, header::ORIGIN] {
        if headers.get(&name).is_some_and(|value| !is_loopback(value)) {
            let message = format!(
                "this server has no key and serves only its own machine, and the request's {name} header names another"
            );
            return Err(Error::new(ErrorKind::Forbidden, "foreign_origin", message));
        }
    }
    Ok(())
}

fn is_loopback(value: &HeaderValue) -> bool {
    let uri = Uri::try_from(value.as_bytes()).unwrap_or_default();
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
    host.eq_ignore_ascii_case("localhost") || host.parse::<IpAddr>().is_ok_and(|address| address.is_loopback())
}
