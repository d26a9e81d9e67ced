//! What all routers share: errors as problem documents, strict readers of requests, and the outer layers.

mod extract;
mod origin;
mod problem;

use axum::http::{Method, Uri};
use axum::response::IntoResponse;
use axum::{Extension, Router, middleware};
use glovebox_service::access::Principal;
use glovebox_service::{Error, ErrorKind};
use glovebox_store::Tenant;
use tower_http::catch_panic::CatchPanicLayer;

pub(crate) use extract::{Body, Id, Params, json_body};
pub use origin::Exposure;
pub(crate) use problem::{Problem, ProblemDocument, Result};

pub(crate) fn finish(router: Router, exposure: Exposure) -> Router {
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
        .layer(Extension(Tenant::default()))
        .layer(Extension(Principal::default()))
        .layer(middleware::from_fn_with_state(exposure, origin::check))
        .layer(CatchPanicLayer::custom(|_| {
            Problem::from(Error::internal("the request broke the server; its log says how")).into_response()
        }))
}
