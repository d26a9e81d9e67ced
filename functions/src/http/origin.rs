//! Keeps web pages away from a server that trusts whoever reaches it on loopback.

use std::net::IpAddr;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, Uri, header};
use axum::middleware::Next;
use axum::response::Response;
use glovebox_service::{Error, ErrorKind};

use super::Result;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exposure {
    /// A `Host` or an `Origin` that is not this machine is turned away.
    Loopback,
    /// The operator has put the server on a network, under names that it cannot know.
    Network,
}

pub(super) async fn check(State(exposure): State<Exposure>, request: Request, next: Next) -> Result<Response> {
    for name in [header::HOST, header::ORIGIN] {
        if exposure == Exposure::Loopback && request.headers().get(&name).is_some_and(|value| !is_loopback(value)) {
            let message =
                format!("this server listens on loopback, and the request's {name} header names another host");
            return Err(Error::new(ErrorKind::Forbidden, "foreign_origin", message).into());
        }
    }
    Ok(next.run(request).await)
}

fn is_loopback(value: &HeaderValue) -> bool {
    let uri = Uri::try_from(value.as_bytes()).unwrap_or_default();
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
    host.eq_ignore_ascii_case("localhost") || host.parse::<IpAddr>().is_ok_and(|address| address.is_loopback())
}
