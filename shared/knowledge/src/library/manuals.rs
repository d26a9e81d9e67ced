//! The entry point for uploading, listing and removing manuals.

use std::collections::BTreeSet;

use glovebox_models::EMBEDDER_ID;
use glovebox_store::{SearchScope, Store, Tenant};

use super::entry::{self, no_document};
use super::jobs::{Jobs, now_us};
use super::{Clearance, Document, Job, JobProgress, JobStatus, Picture, Revision, Upload, figure};
use crate::{Error, Result};

/// Takes uploads, and lists and removes documents. Cheap to clone.
#[derive(Clone)]
pub struct Manuals {
    pub(crate) store: Store,
}

impl Manuals {
    pub fn new(store: Store) -> Self {
        Self { store }
    }

    /// Stores the file and gives its queued job, which fails unless the ingest pipeline takes it up within a minute.
    pub async fn submit(&self, tenant: &Tenant, upload: Upload) -> Result<Job> {
        let jobs = Jobs { store: &self.store, tenant };
        jobs.fail_lapsed().await?;
        Job::of(jobs.create(upload, false).await?)
    }

    /// For an upload that is still arriving.
    pub async fn scratch_file(&self) -> Result<std::fs::File> {
        Ok(self.store.blobs.scratch_file().await?)
    }

    pub async fn job(&self, tenant: &Tenant, job_id: &str) -> Result<Job> {
        let jobs = Jobs { store: &self.store, tenant };
        jobs.fail_lapsed().await?;
        let job = Job::of(jobs.get(job_id).await?)?;
        let progress = if job.status == JobStatus::Running { self.progress(jobs.revision(job_id)).await } else { None };
        Ok(Job { progress, ..job })
    }

    /// The jobs that are queued or running, oldest first, without their progress.
    pub async fn open_jobs(&self, tenant: &Tenant) -> Result<Vec<Job>> {
        Jobs { store: &self.store, tenant }.fail_lapsed().await?;
        // Every lease has lapsed by the end of time.
        let mut open = self.store.library.lapsed_jobs(tenant, i64::MAX).await?;
        open.sort_by_key(|job| job.asked_at_us);
        open.into_iter().map(Job::of).collect()
    }

    /// Counted in the index, so that parallel steps need not report. Errors are ignored: the job itself will meet them.
    async fn progress(&self, revision: Revision<'_>) -> Option<JobProgress> {
        let total = revision.total().await.ok()?;
        let scope = SearchScope { tenant: revision.tenant.clone(), revisions: vec![revision.id.to_owned()] };
        let space = revision.awaited_space().await.ok()?;
        let stats = self.store.index.stats(&scope, space.as_deref().unwrap_or(EMBEDDER_ID)).await.ok()?;
        Some(JobProgress { indexed: if space.is_some() { stats.vectors } else { stats.passages }, total })
    }

    /// A figure of any version of the document that the reader may see.
    pub async fn figure(&self, tenant: &Tenant, reader: &Clearance, document_id: &str, name: &str) -> Result<Picture> {
        let document = self.store.library.entry(tenant, document_id).await?.document;
        let document = document.filter(|record| reader.admits(&record.groups));
        if let (Some(record), Some(media_type)) = (document, figure::media_type(name)) {
            for version in record.versions().rev().filter(|version| reader.admits_version(&record, version)) {
                let revision = Revision { store: &self.store, tenant, id: &version.revision };
                if let Some(bytes) = revision.figure(name).await? {
                    return Ok(Picture { media_type, bytes });
                }
            }
        }
        let message = format!("there is no figure {name:?} in a document with the id {document_id:?}");
        Err(Error::not_found("figure_not_found", message))
    }

    /// Limits the document to readers in one of `groups`, or with none opens it to all.
    pub async fn set_groups(&self, tenant: &Tenant, document_id: &str, groups: BTreeSet<String>) -> Result<Document> {
        let (_, after) = entry::update(&self.store, tenant, document_id, |entry| {
            entry.document.as_mut().ok_or_else(|| no_document(document_id))?.groups.clone_from(&groups);
            Ok(())
        })
        .await?;
        Document::of(after).ok_or_else(|| no_document(document_id))
    }

    pub async fn document(&self, tenant: &Tenant, document_id: &str) -> Result<Document> {
        Document::of(self.store.library.entry(tenant, document_id).await?).ok_or_else(|| no_document(document_id))
    }

    /// Sorted by name.
    pub async fn documents(&self, tenant: &Tenant) -> Result<Vec<Document>> {
        let mut documents: Vec<_> =
            self.store.library.entries(tenant).await?.into_iter().filter_map(Document::of).collect();
        documents.sort_by(|a, b| (&a.name, &a.model).cmp(&(&b.name, &b.model)));
        Ok(documents)
    }

    /// Removes the document with all its versions. No search that starts after this has returned finds it.
    pub async fn remove(&self, tenant: &Tenant, document_id: &str) -> Result<Document> {
        let (before, _) = entry::update(&self.store, tenant, document_id, |entry| {
            entry.document.take().ok_or_else(|| no_document(document_id))?;
            entry.asked_at_us = now_us().max(entry.asked_at_us);
            Ok(())
        })
        .await?;
        Document::of(before).ok_or_else(|| no_document(document_id))
    }
}
