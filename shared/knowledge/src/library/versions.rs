//! A person's say over which file answers: accepting or discarding a held upload, and rolling back.

use std::collections::BTreeSet;

use glovebox_store::{DocumentRecord, Entry, JobRecord, Purpose, Tenant, Version};

use super::groups::groups_after;
use super::jobs::Jobs;
use super::manuals::no_document;
use super::{Clearance, Document, Job, Manuals};
use crate::{Error, ErrorKind, Result};

impl Manuals {
    /// Gives a queued job that publishes the upload held by `job_id`. It is run like that of [`Self::submit`].
    ///
    /// Without `groups`, only those read it who may read both the upload and the document.
    pub async fn accept(&self, tenant: &Tenant, job_id: &str, groups: Option<BTreeSet<String>>) -> Result<Job> {
        let jobs = Jobs { store: &self.store, tenant };
        let held = jobs.get(job_id).await?;
        self.entry_holding(tenant, &held).await?;
        Job::of(jobs.create_for_held(held, groups).await?)
    }

    /// Removes the upload held by `job_id`.
    pub async fn discard(&self, tenant: &Tenant, job_id: &str) -> Result<Document> {
        let jobs = Jobs { store: &self.store, tenant };
        let held = jobs.get(job_id).await?;
        loop {
            let mut entry = self.entry_holding(tenant, &held).await?;
            entry.document = entry.document.map(|document| DocumentRecord { held: None, ..document });
            match self.store.library.publish(tenant, entry.clone(), None).await {
                Err(error) if error.is_conflict() => continue,
                written => written?,
            }
            jobs.revision(job_id).remove().await;
            return Document::of(entry).ok_or_else(|| no_document(&held.document_id));
        }
    }

    /// Gives a queued job that publishes the file of version `number` as the next version.
    ///
    /// Without `groups`, only those read it who may read both that version and the document.
    pub async fn roll_back(
        &self,
        tenant: &Tenant,
        document_id: &str,
        number: u32,
        groups: Option<BTreeSet<String>>,
    ) -> Result<Job> {
        let document = self.record(tenant, &Clearance::All, document_id).await?;
        let version = numbered(&document, number)?;
        let purpose = Purpose::Rollback { revision: version.revision.clone(), version: number };
        if groups.is_none() {
            // To refuse at once. The job decides when it publishes, since the groups may change until then.
            groups_after(&document, &purpose)?;
        }
        let jobs = Jobs { store: &self.store, tenant };
        Job::of(jobs.create_for_version(document_id, &document, version, purpose, groups).await?)
    }

    async fn entry_holding(&self, tenant: &Tenant, job: &JobRecord) -> Result<Entry> {
        let entry = self.store.library.entry(tenant, &job.document_id).await?;
        let held = entry.document.as_ref().and_then(|document| document.held.as_ref());
        if held.is_none_or(|held| held.revision != job.id) {
            let message = "this job's file is not held: it never was, or it has been accepted, discarded or replaced";
            return Err(Error::new(ErrorKind::NotFound, "not_held", message));
        }
        Ok(entry)
    }
}

pub(super) fn numbered(document: &DocumentRecord, number: u32) -> Result<&Version> {
    document.versions().find(|version| version.number == number).ok_or_else(|| {
        let message = format!("{} has the versions 1 to {}", document.name, document.current.number);
        Error::new(ErrorKind::NotFound, "version_not_found", message)
    })
}
