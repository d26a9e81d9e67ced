//! The way in for a file that is too large for the gateway.

use std::collections::BTreeMap;
use std::time::Duration;

use axum::Json;
use axum::body::HttpBody;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::middleware::{self, Next};
use axum::response::Response;
use glovebox_app::aws::{Bucket, SignedPut};
use glovebox_error::{Error, ErrorKind};
use glovebox_knowledge::Job;
use glovebox_knowledge::stored::{Change, Jobs};
use glovebox_store::{Store, now_ms};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa::openapi::{RefOr, Schema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::http::{Auth, Body, Result};

/// The time in which the upload must begin.
const URL_LIFETIME: Duration = Duration::from_secs(15 * 60);
/// The time in which the upload must end: enough for the largest file at 1 Mbit/s.
const UPLOAD_TIME_LIMIT: Duration = Duration::from_secs(60 * 60);

/// A file of 4 MiB and the form around it. In base64 that still fits into the 6 MB that Lambda takes.
const MAX_FORM_BYTES: u64 = (4 << 20) + (64 << 10);
const LARGE_FILES: &str = "send a file over 4 MiB by POST /api/v1/uploads";

/// Holds `POST /api/v1/ingest` to what passes the gateway, and has its description say so.
pub(super) fn limit(mut routes: OpenApiRouter) -> OpenApiRouter {
    if let Some(components) = &mut routes.get_openapi_mut().components
        && let Some(RefOr::T(Schema::Object(form))) = components.schemas.get_mut("UploadForm")
        && let Some(RefOr::T(Schema::Object(file))) = form.properties.get_mut("file")
    {
        file.description = Some(format!("PDF, Markdown or text, of at most 4 MiB here: {LARGE_FILES}."));
    }
    routes.layer(middleware::from_fn(refuse_large_form))
}

/// An event holds its whole body, so the size is known.
async fn refuse_large_form(request: Request, next: Next) -> Result<Response> {
    if request.uri().path() == "/api/v1/ingest" && request.body().size_hint().lower() > MAX_FORM_BYTES {
        return Err(Error::new(ErrorKind::TooLarge, "too_large", LARGE_FILES).into());
    }
    Ok(next.run(request).await)
}

pub(super) fn router(store: Store, bucket: Bucket) -> OpenApiRouter {
    OpenApiRouter::new().routes(routes!(announce)).with_state((store, bucket))
}

#[derive(Deserialize, ToSchema)]
struct UploadRequest {
    /// The file's name.
    name: String,
    /// The car model that it describes.
    model: Option<String>,
    /// Limits it to keys in one of these. Without it, a next version keeps its groups.
    groups: Option<Vec<String>>,
}

#[derive(Serialize, ToSchema)]
struct UploadTicket {
    /// `PUT` the file here, once and without the API key. It may have 200 MiB.
    url: String,
    /// Send these with it.
    headers: BTreeMap<String, String>,
    expires_in_s: u64,
    #[serde(flatten)]
    job: Job,
}

/// Get an address to upload a large manual to
#[utoipa::path(post, path = "/api/v1/uploads", tag = "manuals", request_body = UploadRequest,
    responses((status = 202, description = "The address, and the job that waits for the file", body = UploadTicket)))]
async fn announce(
    State((store, bucket)): State<(Store, Bucket)>,
    who: Auth,
    Body(UploadRequest { name, model, groups }): Body<UploadRequest>,
) -> Result<(StatusCode, Json<UploadTicket>)> {
    let groups = groups.map(|names| glovebox_knowledge::groups(names.iter().map(String::as_str))).transpose()?;
    let change = Change { name, model, at_us: now_ms() * 1000 };
    let job = Jobs { store: &store, tenant: &who.tenant }.announce(&change, groups, UPLOAD_TIME_LIMIT).await?;
    let SignedPut { url, headers } =
        bucket.sign_put(&format!("uploads/{}/{}", who.tenant, job.job_id), URL_LIFETIME).await?;
    Ok((StatusCode::ACCEPTED, Json(UploadTicket { url, headers, expires_in_s: URL_LIFETIME.as_secs(), job })))
}
