//! Accepting or discarding a held upload, and rolling a manual back.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use glovebox_app::JobRunner;
use glovebox_knowledge::{Document, Job, Manuals};
use glovebox_store::Tenant;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::http::{Body, Id, Result};
use crate::manuals::Library;

pub fn router(manuals: Manuals, jobs: Arc<dyn JobRunner>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(routes!(accept_upload))
        .routes(routes!(discard_upload))
        .routes(routes!(roll_back))
        .with_state(Library { manuals, jobs })
}

/// Publish a held upload as its manual's next version
#[utoipa::path(post, path = "/api/v1/jobs/{id}/accept", tag = "manuals", params(("id" = String, Path)),
    responses((status = 202, description = "A new, queued job", body = Job)))]
async fn accept_upload(
    State(library): State<Library>,
    Extension(tenant): Extension<Tenant>,
    Id(id): Id,
) -> Result<(StatusCode, Json<Job>)> {
    let job = library.manuals.accept(&tenant, &id, None).await?;
    library.jobs.start(&tenant, &job.job_id).await?;
    Ok((StatusCode::ACCEPTED, Json(job)))
}

/// Remove a held upload
#[utoipa::path(post, path = "/api/v1/jobs/{id}/discard", tag = "manuals", params(("id" = String, Path)),
    responses((status = 200, description = "The manual, which stays as it was", body = Document)))]
async fn discard_upload(
    State(library): State<Library>,
    Extension(tenant): Extension<Tenant>,
    Id(id): Id,
) -> Result<Json<Document>> {
    Ok(Json(library.manuals.discard(&tenant, &id).await?))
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
    State(library): State<Library>,
    Extension(tenant): Extension<Tenant>,
    Id(id): Id,
    Body(Rollback { version, groups }): Body<Rollback>,
) -> Result<(StatusCode, Json<Job>)> {
    let groups = groups.map(|names| glovebox_knowledge::groups(names.iter().map(String::as_str))).transpose()?;
    let job = library.manuals.roll_back(&tenant, &id, version, groups).await?;
    library.jobs.start(&tenant, &job.job_id).await?;
    Ok((StatusCode::ACCEPTED, Json(job)))
}
