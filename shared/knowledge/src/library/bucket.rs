//! Jobs for files that come through a bucket. Its events may arrive before the bytes, late, or more than once.

use std::collections::BTreeSet;
use std::time::Duration;

use glovebox_store::{DocumentEntry, JobPurpose, JobRecord, JobState, new_id};
use sha2::{Digest, Sha256};

use super::jobs::{Jobs, after};
use super::{Job, Upload, entry};
use crate::Result;

/// A change to the document with this name and car model.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub name: String,
    pub model: Option<String>,
    /// When it was made, in microseconds since the Unix epoch. The later of two changes wins, whichever arrives first.
    pub at_us: i64,
}

impl Change {
    /// Whether both are changes to one document, as with names that differ only in case.
    pub fn has_document_of(&self, other: &Self) -> bool {
        matches!((self.upload(), other.upload()), (Ok(a), Ok(b)) if a.document_id(false) == b.document_id(false))
    }

    fn upload(&self) -> Result<Upload> {
        Upload { name: self.name.clone(), model: self.model.clone(), ..Upload::default() }.named()
    }
}

impl Jobs<'_> {
    /// Whether a later change to the same document has taken effect.
    pub async fn is_overtaken(self, change: &Change) -> Result<bool> {
        let entry = self.store.library.entry(self.tenant, &change.upload()?.document_id(false)).await?;
        Ok(change.at_us < entry.asked_at_us)
    }

    /// Stores a queued job, which fails unless its file is [delivered](Self::deliver) and taken up within `wait`.
    pub async fn announce(self, change: &Change, groups: Option<BTreeSet<String>>, wait: Duration) -> Result<Job> {
        self.queue(new_id(), change, groups, wait).await
    }

    /// As [`announce`](Self::announce), but a repeated `event` gets the job that it made the first time.
    pub async fn announce_once(self, event: &str, change: &Change, wait: Duration) -> Result<Job> {
        let id = hex::encode(&Sha256::digest(event)[..16]);
        match self.store.library.job(self.tenant, &id).await? {
            Some(first) => Job::of(first),
            None => self.queue(id, change, None, wait).await,
        }
    }

    async fn queue(self, id: String, change: &Change, groups: Option<BTreeSet<String>>, wait: Duration) -> Result<Job> {
        let upload = change.upload()?;
        let job = JobRecord {
            id,
            document_id: upload.document_id(false),
            name: upload.name,
            model: upload.model,
            sha256: String::new(),
            source: None,
            groups,
            purpose: JobPurpose::Upload,
            is_sample: false,
            asked_at_us: change.at_us,
            state: JobState::Queued { lease_until_ms: after(wait) },
        };
        self.store.library.put_job(self.tenant, job.clone()).await?;
        Job::of(job)
    }

    /// Gives an announced job its file. A job that has one already, or has ended, stays as it is.
    ///
    /// `groups`, separated by commas, come with the file, so that it is never published without them.
    pub async fn deliver(self, job_id: &str, bytes: Vec<u8>, groups: Option<&str>) -> Result<()> {
        let job = self.get(job_id).await?;
        if !job.sha256.is_empty() || job.state.lease_until_ms().is_none() {
            return Ok(());
        }
        let groups = groups.map(|names| super::groups(names.split(','))).transpose()?.or(job.groups.clone());
        let upload =
            Upload { name: job.name.clone(), model: job.model.clone(), bytes, ..Upload::default() }.checked()?;
        let (sha256, upload) = tokio::task::spawn_blocking(move || (upload.sha256(), upload)).await?;
        self.revision(job_id).put_original(upload.bytes).await?;
        Ok(self.store.library.put_job(self.tenant, JobRecord { sha256, groups, ..job }).await?)
    }

    /// Removes the document unless a later change has taken effect. Earlier jobs that are still open lose.
    pub async fn withdraw(self, change: &Change) -> Result<()> {
        let document_id = change.upload()?.document_id(false);
        let withdraw = |entry: &mut DocumentEntry| {
            if change.at_us >= entry.asked_at_us {
                entry.asked_at_us = change.at_us;
                entry.document = None;
            }
            Ok(())
        };
        entry::update(self.store, self.tenant, &document_id, withdraw).await.map(drop)
    }
}
