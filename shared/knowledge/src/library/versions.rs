//! Choosing which file is current: accepting or discarding a held upload, and rolling back.

use std::collections::BTreeSet;

use glovebox_store::{DocumentEntry, JobPurpose, Tenant};

use super::entry::{self, find_version, no_document};
use super::groups::groups_after;
use super::jobs::Jobs;
use super::{Clearance, Document, Job, Manuals};
use crate::{Error, Result};

impl Manuals {
    /// Gives a queued job that publishes the upload held by `job_id`. It is run like that of [`Self::submit`].
    ///
    /// Without `groups`, its readers are those who may read both the upload and the document.
    pub async fn accept(&self, tenant: &Tenant, job_id: &str, groups: Option<BTreeSet<String>>) -> Result<Job> {
        let jobs = Jobs { store: &self.store, tenant };
        let held = jobs.get(job_id).await?;
        check_held(&self.store.library.entry(tenant, &held.document_id).await?, job_id)?;
        Job::of(jobs.create_for_held(held, groups).await?)
    }

    /// Removes the upload held by `job_id`.
    pub async fn discard(&self, tenant: &Tenant, job_id: &str) -> Result<Document> {
        let held = Jobs { store: &self.store, tenant }.get(job_id).await?;
        let (_, after) = entry::update(&self.store, tenant, &held.document_id, |entry| {
            check_held(entry, job_id)?;
            entry.document.iter_mut().for_each(|document| document.held = None);
            Ok(())
        })
        .await?;
        Document::of(after).ok_or_else(|| no_document(&held.document_id))
    }

    /// Gives a queued job that publishes the file of version `number` as the next version.
    ///
    /// Without `groups`, its readers are those who may read both that version and the document.
    pub async fn roll_back(
        &self,
        tenant: &Tenant,
        document_id: &str,
        number: u32,
        groups: Option<BTreeSet<String>>,
    ) -> Result<Job> {
        let document = self.record(tenant, &Clearance::All, document_id).await?;
        let version = find_version(&document, number)?;
        let purpose = JobPurpose::Rollback { revision: version.revision.clone(), version: number };
        if groups.is_none() {
            // Checked here to refuse early. The job checks again when it publishes, since the groups may change until then.
            groups_after(&document, &purpose)?;
        }
        let jobs = Jobs { store: &self.store, tenant };
        Job::of(jobs.create_for_version(document_id, &document, version, purpose, groups).await?)
    }
}

fn check_held(entry: &DocumentEntry, job_id: &str) -> Result<()> {
    let held = entry.document.as_ref().and_then(|document| document.held.as_ref());
    if held.is_none_or(|held| held.revision != job_id) {
        let message = "this job's file is not held: it never was, or it has been accepted, discarded or replaced";
        return Err(Error::not_found("not_held", message));
    }
    Ok(())
}
