//! What all routers share: errors as problem documents, strict readers of requests, and the outer layers.

mod capacity;
mod constraints;
mod declared;
mod extract;
pub(crate) mod fields;
mod form;
mod guard;
mod origin;
mod problem;
mod scopes;
mod shutdown;

use axum::http::{HeaderValue, Method, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::{Router, middleware};
use glovebox_error::{Error, ErrorKind};
use tower_http::catch_panic::CatchPanicLayer;
use utoipa_axum::router::OpenApiRouter;

pub use capacity::MAX_CONNECTIONS;
pub(crate) use capacity::{Permit, PermitPool};
pub(crate) use constraints::constrained;
pub(crate) use extract::{Auth, Body, Id, Params, TwoIds, json_body};
pub(crate) use form::{Field, Form};
pub use guard::{Exposure, Guard, Peer};
pub(crate) use problem::{Problem, ProblemDocument, Reply, Result};
pub(crate) use scopes::scopes;
pub use shutdown::ShutdownSignal;
pub(crate) use shutdown::{Stopping, until_shutdown};

pub(crate) fn with_layers(routes: OpenApiRouter, guard: Guard) -> Router {
    let (router, api) = routes.split_for_parts();
    router
        .fallback(async |uri: Uri| {
            let message = format!("there is no route {}; /openapi.json lists them", uri.path());
            Problem::from(Error::not_found("not_found", message))
        })
        .method_not_allowed_fallback(async |method: Method, uri: Uri| {
            let message = format!("{} does not take {method}", uri.path());
            Problem::from(Error::new(ErrorKind::WrongMethod, "method_not_allowed", message))
        })
        .layer(middleware::map_response(label_event_stream))
        .layer(middleware::from_fn_with_state(declared::DeclaredNames::of(&api), declared::check))
        .layer(middleware::from_fn_with_state(guard, guard::check))
        .layer(CatchPanicLayer::custom(|_| {
            Problem::from(Error::internal("the request broke the server; its log says how")).into_response()
        }))
}

/// Without a charset some clients read events as Latin-1, and nginx holds them back unless it is told not to.
async fn label_event_stream(mut response: Response) -> Response {
    let headers = response.headers_mut();
    if headers.get(header::CONTENT_TYPE).is_some_and(|media_type| media_type == "text/event-stream") {
        headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("text/event-stream; charset=utf-8"));
        headers.insert("x-accel-buffering", HeaderValue::from_static("no"));
    }
    response
}
