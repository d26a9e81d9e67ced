//! Keeps other sites' pages away from a server that trusts whoever reaches it on loopback, and from MCP.

use std::net::IpAddr;

use axum::http::{HeaderMap, HeaderValue, Uri, header};
use glovebox_error::{Error, ErrorKind, Result};

/// For a server without keys.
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

/// MCP requires this even of a server with keys. Only a browser sends an `Origin`, so other hosts pass.
pub(super) fn check_for_mcp(headers: &HeaderMap, listens_on_loopback: bool) -> Result<()> {
    let Some(origin) = headers.get(header::ORIGIN) else { return Ok(()) };
    // The browser's own word, which also holds behind a proxy that rewrites `Host`.
    let is_own_page = headers.get("sec-fetch-site").is_some_and(|site| site == "same-origin");
    let authority = origin.to_str().ok().and_then(|origin| Some(origin.split_once("://")?.1));
    let is_host = authority.zip(headers.get(header::HOST)).is_some_and(|(authority, host)| host == authority);
    // A page that has rebound its name to loopback sends that name in both headers.
    if is_loopback(origin) || is_own_page || (is_host && !listens_on_loopback) {
        return Ok(());
    }
    let message = "MCP is not served to the pages of other sites, and the request's origin header names one";
    Err(Error::new(ErrorKind::Forbidden, "foreign_origin", message))
}

fn is_loopback(value: &HeaderValue) -> bool {
    let uri = Uri::try_from(value.as_bytes()).unwrap_or_default();
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
    host.eq_ignore_ascii_case("localhost") || host.parse::<IpAddr>().is_ok_and(|address| address.is_loopback())
}
