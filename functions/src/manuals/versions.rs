//! A manual's versions: their pages and original files, held uploads, and rollbacks.

use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Redirect, Response};
use axum::{Extension, Json};
use glovebox_knowledge::{Document, DocumentVersion, Job, ManualPage, Original};
use serde::{Deserialize, Serialize};
use tokio_stream::StreamExt;
use tokio_util::io::ReaderStream;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::{IngestState, Queued};
use crate::http::{Auth, Body, Id, Params, Permit, Reply, Result};

const CHUNK_BYTES: usize = 64 << 10;

pub(super) fn router() -> OpenApiRouter<IngestState> {
    let reads = OpenApiRouter::new().routes(routes!(versions)).routes(routes!(page)).routes(routes!(original));
    reads.routes(routes!(accept_upload)).routes(routes!(discard_upload)).routes(routes!(roll_back))
}

/// Publish a held upload as its manual's next version
#[utoipa::path(post, path = "/api/v1/jobs/{id}/accept", tag = "manuals", params(("id" = String, Path)),
    responses((status = 202, description = "A new, queued job", body = Job)))]
async fn accept_upload(state: State<IngestState>, who: Auth, Id(id): Id) -> Result<Queued> {
    state.start(&who.tenant, state.manuals.accept(&who.tenant, &id, None).await?).await
}

/// Remove a held upload
#[utoipa::path(post, path = "/api/v1/jobs/{id}/discard", tag = "manuals", params(("id" = String, Path)),
    responses((status = 200, description = "The manual, which stays as it was", body = Document)))]
async fn discard_upload(state: State<IngestState>, who: Auth, Id(id): Id) -> Reply<Document> {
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
async fn roll_back(state: State<IngestState>, who: Auth, Id(id): Id, Body(to): Body<Rollback>) -> Result<Queued> {
    let groups = to.groups.map(|names| glovebox_knowledge::groups(names.iter().map(String::as_str))).transpose()?;
    state.start(&who.tenant, state.manuals.roll_back(&who.tenant, &id, to.version, groups).await?).await
}

#[derive(Serialize, ToSchema)]
struct Versions {
    versions: Vec<DocumentVersion>,
}

/// A manual's versions, each with its report
#[utoipa::path(get, path = "/api/v1/documents/{id}/versions", tag = "manuals", params(("id" = String, Path)),
    responses((status = 200, description = "The newest first, which is the one that answers", body = Versions)))]
async fn versions(state: State<IngestState>, who: Auth, Id(id): Id) -> Reply<Versions> {
    Ok(Json(Versions { versions: state.manuals.versions(&who.tenant, &id).await? }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct VersionParams {
    /// The default is the current one.
    #[param(minimum = 1)]
    version: Option<u32>,
}

/// A page's text and figures
#[utoipa::path(get, path = "/api/v1/documents/{id}/pages/{number}", tag = "manuals",
    params(("id" = String, Path), ("number" = u32, Path, minimum = 1, description = "Counts from 1 in the file."), VersionParams),
    responses((status = 200, description = "The page", body = ManualPage)))]
async fn page(
    state: State<IngestState>,
    who: Auth,
    Id((id, number)): Id<(String, u32)>,
    Params(VersionParams { version }): Params<VersionParams>,
) -> Reply<ManualPage> {
    Ok(Json(state.manuals.page(&who.tenant, &who.clearance, &id, version, number).await?))
}

/// The file as it was uploaded
#[utoipa::path(get, path = "/api/v1/documents/{id}/original", tag = "manuals", params(("id" = String, Path), VersionParams),
    responses(
        (status = 200, description = "A PDF to show, or any other file to save", content(("application/pdf"), ("application/octet-stream"))),
        (status = 307, description = "On AWS: to a signed address in the bucket")))]
async fn original(
    state: State<IngestState>,
    who: Auth,
    Extension(permit): Extension<Permit>,
    Id(id): Id,
    Params(VersionParams { version }): Params<VersionParams>,
) -> Result<Response> {
    Ok(match state.manuals.original(&who.tenant, &who.clearance, &id, version).await? {
        Original::At(link) => Redirect::temporary(&link).into_response(),
        Original::Here(delivery, blob) => {
            let headers = [
                (header::CONTENT_TYPE, delivery.media_type),
                (header::CONTENT_DISPOSITION, &delivery.disposition),
                (header::CONTENT_LENGTH, &blob.size.to_string()),
                (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
                (header::CACHE_CONTROL, "private, no-cache"),
            ];
            let chunks = ReaderStream::with_capacity(blob.reader, CHUNK_BYTES).map(move |chunk| {
                let _owned_by_the_stream = &permit;
                chunk
            });
            (headers, axum::body::Body::from_stream(chunks)).into_response()
        }
    })
}
