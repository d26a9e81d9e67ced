//! Uploads, their jobs, and the stored documents.

use std::sync::Arc;

use axum::extract::multipart::{MultipartError, MultipartRejection};
use axum::extract::{DefaultBodyLimit, Multipart, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::{Extension, Json};
use glovebox_knowledge::{Document, Job, MAX_UPLOAD_BYTES, Manuals, Upload};
use glovebox_service::{Error, ErrorKind, JobRunner};
use glovebox_store::Tenant;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::http::{Id, Result};

/// The file, and room for the form around it.
const MOST_FORM_BYTES: usize = MAX_UPLOAD_BYTES + (64 << 10);

#[derive(Clone)]
struct Library {
    manuals: Manuals,
    jobs: Arc<dyn JobRunner>,
}

pub fn router(manuals: Manuals, jobs: Arc<dyn JobRunner>) -> OpenApiRouter {
    let uploads = OpenApiRouter::new().routes(routes!(ingest)).layer(DefaultBodyLimit::max(MOST_FORM_BYTES));
    uploads
        .routes(routes!(job))
        .routes(routes!(documents))
        .routes(routes!(remove))
        .with_state(Library { manuals, jobs })
}

#[derive(ToSchema)]
#[expect(dead_code, reason = "it only describes the form")]
struct UploadForm {
    /// PDF, Markdown or text, of at most 200 MiB and 5,000 pages.
    #[schema(format = Binary, content_media_type = "application/octet-stream")]
    file: String,
    /// The car model that it describes.
    model: Option<String>,
}

/// Add a manual, or the next version of one with the same name and car model
#[utoipa::path(post, path = "/api/v1/ingest", tag = "manuals",
    request_body(content = UploadForm, content_type = "multipart/form-data"),
    responses((status = 202, description = "The queued job", body = Job)))]
async fn ingest(
    State(library): State<Library>,
    Extension(tenant): Extension<Tenant>,
    headers: HeaderMap,
    form: std::result::Result<Multipart, MultipartRejection>,
) -> Result<(StatusCode, Json<Job>)> {
    let announced = headers.get(header::CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse::<u64>().ok());
    if announced.is_some_and(|length| length > MOST_FORM_BYTES as u64) {
        return Err(too_large().into());
    }
    let form = form.map_err(|_| {
        Error::new(
            ErrorKind::WrongMediaType,
            "unsupported_media_type",
            "send multipart/form-data with the field `file`",
        )
    })?;
    let job = library.manuals.submit(&tenant, read_form(form).await?).await?;
    library.jobs.start(&tenant, &job.job_id).await?;
    Ok((StatusCode::ACCEPTED, Json(job)))
}

async fn read_form(mut form: Multipart) -> std::result::Result<Upload, Error> {
    let unreadable = |error: MultipartError| match error.status() {
        StatusCode::PAYLOAD_TOO_LARGE => too_large(),
        _ => Error::new(
            ErrorKind::Malformed,
            "malformed_form",
            format!("the form cannot be read: {}", error.body_text()),
        ),
    };
    let invalid = |message| Error::invalid("invalid_form", message);
    let (mut file, mut model) = (None, None);
    while let Some(field) = form.next_field().await.map_err(unreadable)? {
        match field.name() {
            Some("file") if file.is_some() => return Err(invalid("send one file a request")),
            Some("file") => {
                let name = field.file_name().ok_or_else(|| invalid("the field `file` has no filename"))?.to_owned();
                file = Some((name, field.bytes().await.map_err(unreadable)?));
            }
            Some("model") => {
                let bytes = field.bytes().await.map_err(unreadable)?;
                model = Some(String::from_utf8(bytes.into()).map_err(|_| invalid("the field `model` is not UTF-8"))?);
            }
            _ => {}
        }
    }
    let (name, bytes) = file.ok_or_else(|| invalid("the form has no field `file`"))?;
    Ok(Upload { name, model, bytes: bytes.into() })
}

fn too_large() -> Error {
    Error::new(ErrorKind::TooLarge, "too_large", format!("the file is over {} MiB", MAX_UPLOAD_BYTES >> 20))
}

/// How an ingest stands
#[utoipa::path(get, path = "/api/v1/jobs/{id}", tag = "manuals", params(("id" = String, Path)),
    responses((status = 200, description = "The job", body = Job)))]
async fn job(State(library): State<Library>, Extension(tenant): Extension<Tenant>, Id(id): Id) -> Result<Json<Job>> {
    Ok(Json(library.manuals.job(&tenant, &id).await?))
}

#[derive(Serialize, ToSchema)]
struct Documents {
    documents: Vec<Document>,
}

/// The stored manuals
#[utoipa::path(get, path = "/api/v1/documents", tag = "manuals", responses((status = 200, description = "By name", body = Documents)))]
async fn documents(State(library): State<Library>, Extension(tenant): Extension<Tenant>) -> Result<Json<Documents>> {
    Ok(Json(Documents { documents: library.manuals.documents(&tenant).await? }))
}

/// Remove a manual with all its versions
#[utoipa::path(delete, path = "/api/v1/documents/{id}", tag = "manuals", params(("id" = String, Path)),
    responses((status = 200, description = "What was removed", body = Document)))]
async fn remove(
    State(library): State<Library>,
    Extension(tenant): Extension<Tenant>,
    Id(id): Id,
) -> Result<Json<Document>> {
    Ok(Json(library.manuals.remove(&tenant, &id).await?))
}
