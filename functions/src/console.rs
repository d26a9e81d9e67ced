//! What the server says about itself: its health, and its OpenAPI description.

use axum::body::Bytes;
use axum::extract::State;
use axum::http::{Method, StatusCode, header};
use axum::routing::get;
use axum::{Extension, Json};
use glovebox_access::{Principal, Scope};
use glovebox_app::{App, Readiness, Status};
use glovebox_catalog::Catalog;
use glovebox_store::Tenant;
use serde_json::{Value, json};
use utoipa::OpenApi;
use utoipa::openapi::security::{ApiKey, ApiKeyValue, Http, HttpAuthScheme, SecurityRequirement, SecurityScheme};
use utoipa::openapi::{Content, Ref, ResponseBuilder};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::http::{ProblemDocument, constrained, scopes};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Glovebox",
        description = "An in-car assistant: it answers from the owner's manual, and operates the car."
    ),
    components(schemas(ProblemDocument))
)]
pub(crate) struct Description;

pub fn router(app: App) -> OpenApiRouter {
    OpenApiRouter::new().routes(routes!(health)).routes(routes!(ready)).with_state(app)
}

/// Adds `/openapi.json`, which gives each route its scopes and a problem document.
pub(crate) fn with_description(routes: OpenApiRouter, catalog: &Catalog) -> OpenApiRouter {
    let mut api = routes.get_openapi().clone();
    let content = Content::new(Some(Ref::from_schema_name("Problem")));
    let problem = ResponseBuilder::new().description("An error, as in RFC 9457");
    let problem = problem.content("application/problem+json", content).build();
    let schemes = &mut api.components.get_or_insert_default().security_schemes;
    schemes.insert("key".into(), SecurityScheme::ApiKey(ApiKey::Header(ApiKeyValue::new("X-API-Key"))).into());
    schemes.insert("bearer".into(), SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)).into());
    for (route, item) in &mut api.paths.paths {
        for (method, operation) in [
            (Method::GET, &mut item.get),
            (Method::POST, &mut item.post),
            (Method::PUT, &mut item.put),
            (Method::PATCH, &mut item.patch),
            (Method::DELETE, &mut item.delete),
        ] {
            let Some(operation) = operation else { continue };
            operation.responses.responses.insert("default".into(), problem.clone().into());
            // Any one of the requirements is enough.
            let either =
                |scope: &Scope| ["key", "bearer"].map(|scheme| SecurityRequirement::new(scheme, [scope.name()]));
            operation.security = scopes(&method, route).map(|scopes| scopes.iter().flat_map(either).collect());
        }
    }
    // As bytes, since the router clones a handler for each request.
    let file = Bytes::from(constrained(json!(api), catalog).to_string());
    routes.route("/openapi.json", get(([(header::CONTENT_TYPE, "application/json")], file)))
}

/// Whether the process lives
#[utoipa::path(get, path = "/health", tag = "health", responses((status = 200, description = "It does", body = Object)))]
async fn health() -> Json<Value> {
    Json(json!({"status": "ok", "version": env!("CARGO_PKG_VERSION")}))
}

/// Whether it can serve, and what it lacks
///
/// It needs no key. Once there are keys, the details are shown only to an admin of the default tenant.
#[utoipa::path(get, path = "/ready", tag = "health", responses(
    (status = 200, description = "Ready, though a model may be missing", body = Readiness),
    (status = 503, description = "The store or the index is down, or the first downloads have not ended", body = Readiness)))]
async fn ready(State(app): State<App>, who: Option<Extension<Principal>>) -> (StatusCode, Json<Readiness>) {
    let mut readiness = app.readiness().await;
    if !who.is_some_and(|who| who.tenant == Tenant::default() && who.scopes.contains(&Scope::Admin)) {
        readiness.checks.values_mut().for_each(|check| check.detail.clear());
    }
    (if readiness.status == Status::Ready { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE }, Json(readiness))
}
