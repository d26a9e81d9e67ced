//! The way in for a file that is too large for the gateway.

use std::time::Duration;

use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use glovebox_knowledge::Job;
use glovebox_knowledge::stored::{Change, Jobs, now_ms};
use glovebox_service::aws::Bucket;
use glovebox_store::{Store, Tenant};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::http::{Body, Result};

/// The time in which the upload must begin.
const URL_LIFETIME: Duration = Duration::from_secs(15 * 60);
/// The time in which it must end: enough for the largest file at 1 Mbit/s.
const JOB_PATIENCE: Duration = Duration::from_secs(60 * 60);

pub(super) fn router(store: Store, bucket: Bucket) -> OpenApiRouter {
    OpenApiRouter::new().routes(routes!(announce)).with_state((store, bucket))
}

#[derive(Deserialize, ToSchema)]
struct UploadRequest {
    /// The file's name.
    name: String,
    /// The car model that it describes.
    model: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct UploadTicket {
    /// `PUT` the file here, without the API key.
    url: String,
    expires_in_s: u64,
    #[serde(flatten)]
    job: Job,
}

/// Get an address to upload a large manual to
#[utoipa::path(post, path = "/api/v1/uploads", tag = "manuals", request_body = UploadRequest,
    responses((status = 202, description = "The address, and the job that waits for the file", body = UploadTicket)))]
async fn announce(
    State((store, bucket)): State<(Store, Bucket)>,
    Extension(tenant): Extension<Tenant>,
    Body(UploadRequest { name, model }): Body<UploadRequest>,
) -> Result<(StatusCode, Json<UploadTicket>)> {
    let change = Change { name, model, at_us: now_ms() * 1000 };
    let job = Jobs { store: &store, tenant: &tenant }.announce(&change, JOB_PATIENCE).await?;
    let url = bucket.upload_url(&format!("uploads/{tenant}/{}", job.job_id), URL_LIFETIME).await?;
    Ok((StatusCode::ACCEPTED, Json(UploadTicket { url, expires_in_s: URL_LIFETIME.as_secs(), job })))
}
