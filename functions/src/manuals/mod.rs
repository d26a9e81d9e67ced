//! Uploads, their jobs, and the stored documents.

mod facts;
mod versions;

use std::sync::Arc;

use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::{Extension, Json};
use glovebox_access::Scope;
use glovebox_app::JobRunner;
use glovebox_error::Error;
use glovebox_knowledge::{Address, Document, Job, Manuals};
use glovebox_store::Tenant;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::http::{Auth, Body, Form, Id, Permit, Reply, Result, TwoIds, fields};
use crate::spool::{Spool, Spooled};

pub(crate) type Queued = (StatusCode, Json<Job>);

#[derive(Clone)]
pub(crate) struct IngestState {
    pub manuals: Manuals,
    pub jobs: Arc<dyn JobRunner>,
}

impl IngestState {
    /// Starts a queued job, and gives the reply that tells of it.
    pub(crate) async fn start(&self, tenant: &Tenant, job: Job) -> Result<Queued> {
        self.jobs.start(tenant, &job.job_id).await?;
        Ok((StatusCode::ACCEPTED, Json(job)))
    }
}

pub fn router(manuals: Manuals, jobs: Arc<dyn JobRunner>) -> OpenApiRouter {
    let uploads = OpenApiRouter::new().routes(routes!(ingest)).layer(Extension(Spool::new(manuals.clone())));
    uploads
        .routes(routes!(open_jobs))
        .routes(routes!(job))
        .routes(routes!(documents))
        .routes(routes!(limit, remove))
        .routes(routes!(figure))
        .merge(facts::router())
        .merge(versions::router())
        .with_state(IngestState { manuals, jobs })
}

#[derive(ToSchema)]
#[expect(dead_code, reason = "it only describes the form")]
struct UploadForm {
    /// PDF, DOCX, XLSX, CSV, HTML, Markdown or text, of at most 200 MiB and 5,000 pages.
    #[schema(format = Binary, content_media_type = "application/octet-stream")]
    file: Option<String>,
    /// In place of `file`: a public http(s) address to fetch it from.
    url: Option<String>,
    /// The car model that it describes.
    model: Option<String>,
    /// Limits it to keys in one of these groups, parted by commas. Without it, a next version keeps its groups.
    groups: Option<String>,
}

/// Add a manual, or the next version of one with the same name and car model
#[utoipa::path(post, path = "/api/v1/ingest", tag = "manuals",
    request_body(content = UploadForm, content_type = "multipart/form-data"),
    responses((status = 202, description = "The queued job", body = Job)))]
async fn ingest(
    state: State<IngestState>,
    who: Auth,
    Extension(permit): Extension<Permit>,
    Extension(spool): Extension<Spool>,
    form: Form,
) -> Result<Queued> {
    let upload = read_form(form, &spool).await?;
    // A task of its own, so that a client that hangs up leaves no job stored and never started.
    let queued = permit.spawn(async move { state.start(&who.tenant, spool.submit(&who.tenant, upload).await?).await });
    queued.await.map_err(Error::internal)?
}

async fn read_form(mut form: Form, spool: &Spool) -> Result<Spooled> {
    let invalid = |message: &str| Error::invalid("invalid_form", message);
    let mut file = None;
    let mut url = None;
    let mut model = None;
    let mut groups = None;
    while let Some(field) = form.next_field().await? {
        let text = match field.name() {
            "file" if file.is_some() => return Err(invalid("send one file a request").into()),
            "file" => {
                let name = field.file_name().ok_or_else(|| invalid("the field `file` has no filename"))?.to_owned();
                file = Some(spool.receive(name, field).await?);
                continue;
            }
            "url" => &mut url,
            "model" => &mut model,
            "groups" => &mut groups,
            name => return Err(invalid(&fields::unknown("field", name, &["file", "url", "model", "groups"])).into()),
        };
        if text.is_some() {
            return Err(invalid(&format!("send one field `{}`; groups are parted by commas", field.name())).into());
        }
        *text = Some(field.text().await?);
    }
    let groups = groups.map(|names| glovebox_knowledge::groups(names.split(','))).transpose()?;
    let mut spooled = match (file, url.filter(|url| !url.trim().is_empty())) {
        (Some(spooled), None) => spooled,
        (None, Some(url)) => spool.fetch(Address::parse(&url)?).await?,
        (None, None) => return Err(invalid("the form has no field `file`, and no `url`").into()),
        (Some(_), Some(_)) => return Err(invalid("send `file` or `url`, and not both").into()),
    };
    spooled.upload.model = model;
    spooled.upload.groups = groups;
    Ok(spooled)
}

#[derive(Serialize, ToSchema)]
struct OpenJobs {
    jobs: Vec<Job>,
}

/// The ingests that are queued or running
#[utoipa::path(get, path = "/api/v1/jobs", tag = "manuals",
    responses((status = 200, description = "Oldest first, without their progress", body = OpenJobs)))]
async fn open_jobs(state: State<IngestState>, who: Auth) -> Reply<OpenJobs> {
    Ok(Json(OpenJobs { jobs: state.manuals.open_jobs(&who.tenant).await? }))
}

/// How an ingest stands
#[utoipa::path(get, path = "/api/v1/jobs/{id}", tag = "manuals", params(("id" = String, Path)),
    responses((status = 200, description = "The job", body = Job)))]
async fn job(state: State<IngestState>, who: Auth, Id(id): Id) -> Reply<Job> {
    Ok(Json(state.manuals.job(&who.tenant, &id).await?))
}

#[derive(Serialize, ToSchema)]
struct Documents {
    documents: Vec<Document>,
}

/// The stored manuals that the key may read, or with the scope `ingest` all
#[utoipa::path(get, path = "/api/v1/documents", tag = "manuals", responses((status = 200, description = "By name", body = Documents)))]
async fn documents(state: State<IngestState>, who: Auth) -> Reply<Documents> {
    let mut documents = state.manuals.documents(&who.tenant).await?;
    if !who.scopes.contains(&Scope::Ingest) {
        documents.retain(|document| who.clearance.admits(&document.groups));
        // A held upload may be meant for other groups than the version that answers.
        documents.iter_mut().for_each(|document| document.held = None);
    }
    Ok(Json(Documents { documents }))
}

#[derive(Deserialize, ToSchema)]
struct DocumentChange {
    /// With none, every key reads it.
    #[schema(max_items = 32)]
    groups: Vec<String>,
}

/// Limit a manual to groups
#[utoipa::path(patch, path = "/api/v1/documents/{id}", tag = "manuals", params(("id" = String, Path)),
    request_body = DocumentChange, responses((status = 200, description = "The manual", body = Document)))]
async fn limit(state: State<IngestState>, who: Auth, Id(id): Id, Body(new): Body<DocumentChange>) -> Reply<Document> {
    let groups = glovebox_knowledge::groups(new.groups.iter().map(String::as_str))?;
    Ok(Json(state.manuals.set_groups(&who.tenant, &id, groups).await?))
}

/// Remove a manual with all its versions
#[utoipa::path(delete, path = "/api/v1/documents/{id}", tag = "manuals", params(("id" = String, Path)),
    responses((status = 200, description = "What was removed", body = Document)))]
async fn remove(state: State<IngestState>, who: Auth, Id(id): Id) -> Reply<Document> {
    Ok(Json(state.manuals.remove(&who.tenant, &id).await?))
}

/// A picture that a citation or a passage names
#[utoipa::path(get, path = "/api/v1/documents/{id}/figures/{name}", tag = "manuals",
    params(("id" = String, Path), ("name" = String, Path)),
    responses((status = 200, description = "A PNG, JPEG, GIF or WebP image", content_type = "image/*")))]
async fn figure(state: State<IngestState>, who: Auth, Id((id, name)): TwoIds) -> Result<impl IntoResponse> {
    let picture = state.manuals.figure(&who.tenant, &who.clearance, &id, &name).await?;
    let headers = [
        (header::CONTENT_TYPE, picture.media_type),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "private, max-age=86400, immutable"),
    ];
    Ok((headers, picture.bytes))
}
