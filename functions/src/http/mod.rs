//! What all routers share: errors as problem documents, strict readers of requests, and the outer layers.

mod constraints;
mod extract;
mod guard;
mod origin;
mod problem;
mod scopes;

use axum::http::{Method, Uri};
use axum::response::IntoResponse;
use axum::{Router, middleware};
use glovebox_service::{Error, ErrorKind};
use tower_http::catch_panic::CatchPanicLayer;

pub(crate) use constraints::constrained;
pub(crate) use extract::{Body, Id, PageParams, Params, announces_more_than, in_time, json_body};
pub(crate) use guard::Place;
pub use guard::{Exposure, Guard, Peer};
pub(crate) use problem::{Problem, ProblemDocument, Result};
pub(crate) use scopes::scopes;

pub(crate) fn finish(router: Router, guard: Guard) -> Router {
    let problem = |kind, code, message: String| Problem::from(Error::new(kind, code, message));
    router
        .fallback(async move |uri: Uri| {
            problem(
                ErrorKind::NotFound,
                "not_found",
                format!("there is no route {}; /openapi.json lists them", uri.path()),
            )
        })
        .method_not_allowed_fallback(async move |method: Method, uri: Uri| {
            problem(ErrorKind::WrongMethod, "method_not_allowed", format!("{} does not take {method}", uri.path()))
        })
        .layer(middleware::from_fn_with_state(guard, guard::check))
        .layer(CatchPanicLayer::custom(|_| {
            Problem::from(Error::internal("the request broke the server; its log says how")).into_response()
        }))
}
