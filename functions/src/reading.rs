//! A manual's versions, their pages and their original files.

use axum::body::Body;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Redirect, Response};
use axum::{Extension, Json};
use glovebox_knowledge::{DocumentVersion, ManualPage, Manuals, Original};
use serde::{Deserialize, Serialize};
use tokio_stream::StreamExt;
use tokio_util::io::ReaderStream;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::http::{Auth, Id, Params, Permit, Result};

const CHUNK_BYTES: usize = 64 << 10;

pub fn router(manuals: Manuals) -> OpenApiRouter {
    OpenApiRouter::new().routes(routes!(versions)).routes(routes!(page)).routes(routes!(original)).with_state(manuals)
}

#[derive(Serialize, ToSchema)]
struct Versions {
    versions: Vec<DocumentVersion>,
}

/// A manual's versions, each with its report
#[utoipa::path(get, path = "/api/v1/documents/{id}/versions", tag = "manuals", params(("id" = String, Path)),
    responses((status = 200, description = "The newest first, which is the one that answers", body = Versions)))]
async fn versions(State(manuals): State<Manuals>, who: Auth, Id(id): Id) -> Result<Json<Versions>> {
    Ok(Json(Versions { versions: manuals.versions(&who.tenant, &id).await? }))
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
    State(manuals): State<Manuals>,
    who: Auth,
    Id((id, number)): Id<(String, u32)>,
    Params(VersionParams { version }): Params<VersionParams>,
) -> Result<Json<ManualPage>> {
    Ok(Json(manuals.page(&who.tenant, &who.clearance, &id, version, number).await?))
}

/// The file as it was uploaded
#[utoipa::path(get, path = "/api/v1/documents/{id}/original", tag = "manuals", params(("id" = String, Path), VersionParams),
    responses(
        (status = 200, description = "A PDF to show, or any other file to save", content(("application/pdf"), ("application/octet-stream"))),
        (status = 307, description = "On AWS: to a signed address in the bucket")))]
async fn original(
    State(manuals): State<Manuals>,
    who: Auth,
    Extension(permit): Extension<Permit>,
    Id(id): Id,
    Params(VersionParams { version }): Params<VersionParams>,
) -> Result<Response> {
    Ok(match manuals.original(&who.tenant, &who.clearance, &id, version).await? {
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
            (headers, Body::from_stream(chunks)).into_response()
        }
    })
}
