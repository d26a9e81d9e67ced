//! What the server says about itself: its health, and its OpenAPI description.

use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::get;
use axum::{Json, Router};
use glovebox_service::{App, Readiness, Status};
use serde_json::{Value, json};
use utoipa::OpenApi;
use utoipa::openapi::{self, Content, Ref, ResponseBuilder};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::http::ProblemDocument;

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Glovebox",
        description = "An in-car assistant: it answers from the owner's manual, and operates the car."
    ),
    components(schemas(ProblemDocument))
)]
struct Description;

pub fn router(app: App) -> OpenApiRouter {
    OpenApiRouter::new().routes(routes!(health)).routes(routes!(ready)).with_state(app)
}

pub(crate) fn description() -> openapi::OpenApi {
    Description::openapi()
}

/// Adds `/openapi.json`, in which any route under `/api` may answer with a problem document.
pub(crate) fn with_description(routes: OpenApiRouter) -> Router {
    let (router, mut api) = routes.split_for_parts();
    let content = Content::new(Some(Ref::from_schema_name("Problem")));
    let problem = ResponseBuilder::new()
        .description("An error, as in RFC 9457")
        .content("application/problem+json", content)
        .build();
    for item in api.paths.paths.values_mut() {
        for operation in [&mut item.get, &mut item.post, &mut item.patch, &mut item.delete].into_iter().flatten() {
            operation.responses.responses.insert("default".into(), problem.clone().into());
        }
    }
    router.route("/openapi.json", get(Json(api)))
}

/// Whether the process lives
#[utoipa::path(get, path = "/health", tag = "health", responses((status = 200, description = "It does", body = Object)))]
async fn health() -> Json<Value> {
    Json(json!({"status": "ok", "version": env!("CARGO_PKG_VERSION")}))
}

/// Whether it can serve, and what it lacks
#[utoipa::path(get, path = "/ready", tag = "health", responses(
    (status = 200, description = "Ready, though a model may be missing", body = Readiness),
    (status = 503, description = "The store or the index is down, or the first downloads have not ended", body = Readiness)))]
async fn ready(State(app): State<App>) -> (StatusCode, Json<Readiness>) {
    let readiness = app.readiness().await;
    (if readiness.status == Status::Ready { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE }, Json(readiness))
}
