//! Accepting or discarding a held upload, and rolling a manual back.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use glovebox_app::JobRunner;
use glovebox_knowledge::{Document, Job, Manuals};
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::http::{Auth, Body, Id, Result};
use crate::manuals::IngestState;

pub fn router(manuals: Manuals, jobs: Arc<dyn JobRunner>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(routes!(accept_upload))
        .routes(routes!(discard_upload))
        .routes(routes!(roll_back))
        .with_state(IngestState { manuals, jobs })
}

/// Publish a held upload as its manual's next version
#[utoipa::path(post, path = "/api/v1/jobs/{id}/accept", tag = "manuals", params(("id" = String, Path)),
    responses((status = 202, description = "A new, queued job", body = Job)))]
async fn accept_upload(State(state): State<IngestState>, who: Auth, Id(id): Id) -> Result<(StatusCode, Json<Job>)> {
    state.start(&who.tenant, state.manuals.accept(&who.tenant, &id, None).await?).await
}

/// Remove a held upload
#[utoipa::path(post, path = "/api/v1/jobs/{id}/discard", tag = "manuals", params(("id" = String, Path)),
    responses((status = 200, description = "The manual, which stays as it was", body = Document)))]
async fn discard_upload(State(state): State<IngestState>, who: Auth, Id(id): Id) -> Result<Json<Document>> {
    Ok(Json(state.manuals.discard(&who.tenant, &id).await?))
}

#[derive(Deserialize, ToSchema)]
struct Rollback {
    /// The version whose file is to answer again.
    #[schema(minimum = 1)]
    version: u32,
    /// Who may read the manual then; an empty list opens it to all. By default, those who may read both the manual and that version.
    groups: Option<Vec<String>>,
}

/// Publish an earlier version's file as the next version
#[utoipa::path(post, path = "/api/v1/documents/{id}/rollback", tag = "manuals", params(("id" = String, Path)),
    request_body = Rollback, responses((status = 202, description = "The queued job", body = Job)))]
async fn roll_back(
    State(state): State<IngestState>,
    who: Auth,
    Id(id): Id,
    Body(Rollback { version, groups }): Body<Rollback>,
) -> Result<(StatusCode, Json<Job>)> {
    let groups = groups.map(|names| glovebox_knowledge::groups(names.iter().map(String::as_str))).transpose()?;
    state.start(&who.tenant, state.manuals.roll_back(&who.tenant, &id, version, groups).await?).await
}
