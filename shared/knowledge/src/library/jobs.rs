//! A job's life: queued, running under a lease, and ended once.

use std::time::{Duration, SystemTime};

use glovebox_store::{JobRecord, JobState, Purpose, Store, Tenant};

use super::{Revision, Upload};
use crate::{ErrorKind, KnowledgeError, Result};

/// One tenant's jobs, for those who run them.
#[derive(Clone, Copy)]
pub struct Jobs<'a> {
    pub store: &'a Store,
    pub tenant: &'a Tenant,
}

impl<'a> Jobs<'a> {
    /// How long a new job waits for its worker, and a silent worker is believed to live.
    pub const LEASE: Duration = Duration::from_secs(60);

    /// Stores the upload, and a queued job for it.
    pub async fn create(self, upload: Upload, purpose: Purpose, is_sample: bool) -> Result<JobRecord> {
        let upload = upload.checked()?;
        let document_id = upload.document_id(is_sample);
        // A clock that was set back must not make a new upload lose to an old one.
        let asked_at_us = now_us().max(self.store.library.entry(self.tenant, &document_id).await?.asked_at_us + 1);
        let (sha256, upload) = tokio::task::spawn_blocking(move || (upload.sha256(), upload)).await?;
        let Upload { name, model, source, groups, bytes } = upload;
        let (id, state) =
            (uuid::Uuid::now_v7().simple().to_string(), JobState::Queued { lease_until_ms: after(Self::LEASE) });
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

    pub async fn get(self, job_id: &str) -> Result<JobRecord> {
        let unknown = || KnowledgeError::new(ErrorKind::NotFound, "job_not_found", "there is no such job");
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
    pub async fn fail(self, job_id: &str, cause: &KnowledgeError) -> Result<()> {
        let state = JobState::Failed { code: cause.code.clone(), message: cause.message.clone() };
        self.put_unless_ended(JobRecord { state, ..self.get(job_id).await? }).await?;
        if matches!(self.get(job_id).await?.state, JobState::Failed { .. }) {
            self.revision(job_id).remove().await;
        }
        Ok(())
    }

    /// Fails the jobs whose process is gone.
    pub async fn fail_lapsed(self) -> Result<()> {
        let message = "the job was interrupted: its process stopped before it was done. Ingest the file again";
        for job in self.store.library.lapsed_jobs(self.tenant, now_ms()).await? {
            self.fail(&job.id, &KnowledgeError::unavailable("interrupted", message)).await?;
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

pub fn now_ms() -> i64 {
    now_us() / 1000
}

pub(super) fn now_us() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_micros() as i64)
}

fn after(lease: Duration) -> i64 {
    now_ms() + lease.as_millis() as i64
}
