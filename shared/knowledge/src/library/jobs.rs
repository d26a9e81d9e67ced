//! A job's life: queued, running under a lease, and ended once.
//!
//! A job may publish its version before it has made the vectors. From then on, no failure takes that version away.

use std::collections::BTreeSet;
use std::time::{Duration, SystemTime};

use glovebox_store::{
    DocumentRecord, JobPurpose, JobRecord, JobState, SearchScope, Store, Tenant, Version, new_id, now_ms,
};

use super::{Revision, Upload};
use crate::{Error, Result};

/// One tenant's jobs, as their workers use them.
#[derive(Clone, Copy)]
pub struct Jobs<'a> {
    pub store: &'a Store,
    pub tenant: &'a Tenant,
}

impl<'a> Jobs<'a> {
    /// How long a job stays open without a sign of its worker.
    pub const LEASE: Duration = Duration::from_secs(60);

    /// Stores the upload, and a queued job for it.
    pub async fn create(self, upload: Upload, is_sample: bool) -> Result<JobRecord> {
        let upload = upload.checked()?;
        let document_id = upload.document_id(is_sample);
        let asked_at_us = self.next_asked_at_us(&document_id).await?;
        let (sha256, upload) = tokio::task::spawn_blocking(move || (upload.sha256(), upload)).await?;
        let Upload { name, model, source, groups, bytes } = upload;
        let (id, state) = Self::queued();
        let purpose = JobPurpose::Upload;
        let job =
            JobRecord { id, document_id, name, model, sha256, source, groups, purpose, is_sample, asked_at_us, state };
        // The record comes first, so that no blob is ever without a job that will clear it away.
        self.store.library.put_job(self.tenant, job.clone()).await?;
        if let Err(error) = self.revision(&job.id).put_original(bytes).await {
            self.fail(&job.id, &error).await?;
            return Err(error);
        }
        Ok(job)
    }

    /// Stores a queued job that reads the original of one of the document's versions again.
    pub async fn create_for_version(
        self,
        document_id: &str,
        document: &DocumentRecord,
        version: &Version,
        purpose: JobPurpose,
        groups: Option<BTreeSet<String>>,
    ) -> Result<JobRecord> {
        let (id, state) = Self::queued();
        let job = JobRecord {
            id,
            document_id: document_id.to_owned(),
            name: document.name.clone(),
            model: document.model.clone(),
            sha256: version.sha256.clone(),
            source: version.source.clone(),
            groups,
            purpose,
            is_sample: document.sample,
            asked_at_us: self.next_asked_at_us(document_id).await?,
            state,
        };
        self.store.library.put_job(self.tenant, job.clone()).await?;
        Ok(job)
    }

    /// Stores a queued job that publishes a held upload, under the name and model that it came with.
    pub(super) async fn create_for_held(self, held: JobRecord, groups: Option<BTreeSet<String>>) -> Result<JobRecord> {
        let (id, state) = Self::queued();
        let asked_at_us = self.next_asked_at_us(&held.document_id).await?;
        let purpose = JobPurpose::Accept { revision: held.id.clone() };
        let job = JobRecord { id, state, asked_at_us, purpose, groups, ..held };
        self.store.library.put_job(self.tenant, job.clone()).await?;
        Ok(job)
    }

    /// The id and the state of a new job.
    fn queued() -> (String, JobState) {
        (new_id(), JobState::Queued { lease_until_ms: after(Self::LEASE) })
    }

    /// A clock that was set back must not make a new request lose to an old one.
    async fn next_asked_at_us(self, document_id: &str) -> Result<i64> {
        let entry = self.store.library.entry(self.tenant, document_id).await?;
        let held_at_us = entry.document.and_then(|document| document.held).map_or(0, |held| held.asked_at_us);
        Ok(now_us().max(entry.asked_at_us.max(held_at_us) + 1))
    }

    pub async fn get(self, job_id: &str) -> Result<JobRecord> {
        let unknown = || Error::not_found("job_not_found", "there is no such job");
        self.store.library.job(self.tenant, job_id).await?.ok_or_else(unknown)
    }

    /// Marks the job as running, unless it has ended.
    pub async fn start(self, job_id: &str) -> Result<()> {
        let state = JobState::Running { lease_until_ms: after(Self::LEASE) };
        self.put_unless_ended(JobRecord { state, ..self.get(job_id).await? }).await
    }

    /// Keeps the job alive for another `lease`, unless it has ended.
    pub async fn renew(self, job_id: &str, lease: Duration) -> Result<()> {
        let mut job = self.get(job_id).await?;
        if let JobState::Queued { lease_until_ms } | JobState::Running { lease_until_ms } = &mut job.state {
            *lease_until_ms = after(lease);
        }
        self.put_unless_ended(job).await
    }

    /// Ends the job with this cause unless it has ended, and removes all it stored unless it is done.
    ///
    /// A job that has published its version ends as done instead, with a warning.
    pub async fn fail(self, job_id: &str, cause: &Error) -> Result<()> {
        let warning = format!("some passages are indexed by words only: {}", cause.code);
        // A store that cannot say must not keep the job open. Nothing is removed without a second look.
        if self.finish_published(job_id, Some(warning)).await.unwrap_or(false) {
            return Ok(());
        }
        let state = JobState::Failed { code: cause.code.clone(), message: cause.message.clone() };
        self.put_unless_ended(JobRecord { state, ..self.get(job_id).await? }).await?;
        let job = self.get(job_id).await?;
        // Its worker may have published just before the job failed, and cannot after.
        if matches!(job.state, JobState::Failed { .. }) && self.published_in(&job).await?.is_none() {
            self.revision(job_id).remove().await;
        }
        Ok(())
    }

    /// Ends an open job whose version is published, and says whether it was such a job.
    pub async fn finish_published(self, job_id: &str, warning: Option<String>) -> Result<bool> {
        let job = self.get(job_id).await?;
        if !matches!(job.state, JobState::Running { .. }) {
            return Ok(false);
        }
        let Some(document) = self.published_in(&job).await? else { return Ok(false) };
        let revision = self.revision(job_id);
        let space = revision.awaited_space().await?.unwrap_or_default();
        // Only another process that has just ended the job takes the report away.
        let Some(mut report) = revision.early_report().await? else { return Ok(false) };
        let scope = SearchScope { tenant: self.tenant.clone(), revisions: vec![job.id.clone()] };
        report.vectors = self.store.index.stats(&scope, &space).await.map_or(0, |stats| stats.vectors);
        report.contents.warnings.splice(0..0, warning);
        let state = JobState::Done { report: serde_json::to_value(report)? };
        self.put_unless_ended(JobRecord { state, ..job }).await?;
        revision.remove_work().await;
        if document.current.revision != job_id {
            revision.remove_passages().await;
        }
        Ok(true)
    }

    /// The job's document, if one of its versions is the job's.
    async fn published_in(self, job: &JobRecord) -> Result<Option<DocumentRecord>> {
        let document = self.store.library.entry(self.tenant, &job.document_id).await?.document;
        Ok(document.filter(|document| document.versions().any(|version| version.revision == job.id)))
    }

    /// Fails the jobs whose process is gone.
    pub async fn fail_lapsed(self) -> Result<()> {
        let message = "the job was interrupted: its process stopped before it was done. Ingest the file again";
        for job in self.store.library.lapsed_jobs(self.tenant, now_ms()).await? {
            self.fail(&job.id, &Error::unavailable("interrupted", message)).await?;
        }
        Ok(())
    }

    pub fn revision(self, id: &'a str) -> Revision<'a> {
        Revision { store: self.store, tenant: self.tenant, id }
    }

    async fn put_unless_ended(self, job: JobRecord) -> Result<()> {
        match self.store.library.put_job(self.tenant, job).await {
            Err(error) if error.is_conflict() => Ok(()),
            written => Ok(written?),
        }
    }
}

pub(super) fn now_us() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_micros() as i64)
}

pub(super) fn after(lease: Duration) -> i64 {
    now_ms() + lease.as_millis() as i64
}
