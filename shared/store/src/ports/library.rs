//! The port for manuals, their versions and their ingest jobs.

use std::collections::BTreeSet;

use async_trait::async_trait;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Result, Tenant};

/// A manual, as it is published.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DocumentRecord {
    pub name: String,
    /// The car model that it describes.
    pub model: Option<String>,
    pub sample: bool,
    /// Only readers in one of these groups see the manual. If there are none, everyone does.
    pub groups: BTreeSet<String>,
    /// The only version that answers.
    pub current: Version,
    /// Oldest first. Their blobs are kept, and their passages are not.
    pub earlier: Vec<Version>,
    #[serde(default)]
    pub held: Option<HeldRecord>,
    /// They outlast a version.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pins: Vec<PinRecord>,
}

/// An operator's word on which quote answers a topic or a question.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PinRecord {
    pub id: String,
    pub topic: Option<String>,
    pub question: Option<String>,
    pub page: u32,
    pub quote: String,
    /// The figure of the quote that answers.
    pub value: Option<String>,
    pub variant: Option<String>,
}

impl DocumentRecord {
    /// Oldest first, and the current one last.
    pub fn versions(&self) -> impl DoubleEndedIterator<Item = &Version> {
        self.earlier.iter().chain([&self.current])
    }

    /// The groups that this version had when it was last current, if they are known.
    pub fn groups_of<'a>(&'a self, version: &'a Version) -> Option<&'a BTreeSet<String>> {
        if version.number == self.current.number { Some(&self.groups) } else { version.groups.as_ref() }
    }

    /// Every revision whose blobs it keeps.
    pub fn revisions(&self) -> Vec<&str> {
        let held = self.held.as_ref().map(|held| held.revision.as_str());
        self.versions().map(|version| version.revision.as_str()).chain(held).collect()
    }
}

/// An upload that would lose most of the document's text, and waits for someone to accept or discard it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeldRecord {
    /// The id of its job, under which its blobs are kept.
    pub revision: String,
    /// As in its job.
    pub asked_at_us: i64,
    pub pages: u32,
    pub characters: u64,
    /// The length of the version that it would have replaced.
    pub current_characters: u64,
    /// The start of its text.
    pub excerpt: String,
    pub held_at_ms: i64,
    /// The groups that the upload named, or else the document's groups at the time.
    #[serde(default)]
    pub groups: Option<BTreeSet<String>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Version {
    /// Counts from 1.
    pub number: u32,
    /// The id of the job that made it, under which its blobs and passages are kept.
    pub revision: String,
    pub sha256: String,
    /// The path or address that the file came from, if that is known.
    #[serde(default)]
    pub source: Option<String>,
    /// The version of the rules that made its passages and their terms.
    pub chunker: u32,
    pub language: String,
    pub pages: u32,
    pub passages: u32,
    /// Whether OCR has read any of its pages.
    #[serde(default)]
    pub has_scans: bool,
    pub published_at_ms: i64,
    /// The number of the version whose file a rollback published again as this one.
    #[serde(default)]
    pub restored_from: Option<u32>,
    /// The document's groups when this version was replaced. None if it is current, or if they were not recorded.
    #[serde(default)]
    pub groups: Option<BTreeSet<String>>,
    /// The last chunker that failed to read this version again. Only `reindex` tries that chunker once more.
    #[serde(default)]
    pub failed_chunker: u32,
}

/// The row for one document id. It outlasts its document, so that a job from before a removal cannot undo that.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DocumentEntry {
    pub document_id: String,
    /// The count of writes: 0 for an entry that was never written.
    #[serde(skip)]
    pub writes: i64,
    /// When the upload or the removal that this entry reflects was asked for, in microseconds since the Unix epoch.
    pub asked_at_us: i64,
    pub document: Option<DocumentRecord>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JobRecord {
    pub id: String,
    pub document_id: String,
    pub name: String,
    pub model: Option<String>,
    pub sha256: String,
    #[serde(default)]
    pub source: Option<String>,
    /// None leaves the document's groups as they are.
    #[serde(default)]
    pub groups: Option<BTreeSet<String>>,
    pub purpose: JobPurpose,
    pub is_sample: bool,
    /// In microseconds since the Unix epoch. Of two jobs for one document, the later counts.
    pub asked_at_us: i64,
    pub state: JobState,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum JobPurpose {
    Upload,
    /// Indexes the original of this revision anew.
    Rebuild {
        revision: String,
    },
    /// Publishes the held upload with this revision.
    Accept {
        revision: String,
    },
    /// Publishes the original of an earlier version as the next one.
    Rollback {
        revision: String,
        version: u32,
    },
}

impl JobPurpose {
    /// The revision whose original the job reads. An upload brings its own.
    pub fn origin(&self) -> Option<&str> {
        match self {
            Self::Upload => None,
            Self::Rebuild { revision } | Self::Accept { revision } | Self::Rollback { revision, .. } => Some(revision),
        }
    }
}

/// An open job has a lease, which its worker renews. One whose lease ran out has lost its worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum JobState {
    Queued { lease_until_ms: i64 },
    Running { lease_until_ms: i64 },
    Done { report: Value },
    Failed { code: String, message: String },
}

impl JobState {
    /// `None` once the job has ended.
    pub fn lease_until_ms(&self) -> Option<i64> {
        match self {
            Self::Queued { lease_until_ms } | Self::Running { lease_until_ms } => Some(*lease_until_ms),
            Self::Done { .. } | Self::Failed { .. } => None,
        }
    }
}

/// Documents, their versions, and the jobs that make them. A read sees every write that has returned.
#[async_trait]
pub trait Library: Send + Sync {
    async fn entry(&self, tenant: &Tenant, document_id: &str) -> Result<DocumentEntry>;

    /// Every entry that was ever written, by document id.
    async fn entries(&self, tenant: &Tenant) -> Result<Vec<DocumentEntry>>;

    /// Replaces the entry, adds one to its writes, and puts `job`, all or none.
    ///
    /// A conflict unless `entry.writes` is the stored count, or if the job has ended.
    async fn publish(&self, tenant: &Tenant, entry: DocumentEntry, job: Option<JobRecord>) -> Result<()>;

    /// Creates or replaces a job. A conflict if the stored one has ended.
    async fn put_job(&self, tenant: &Tenant, job: JobRecord) -> Result<()>;

    async fn job(&self, tenant: &Tenant, job_id: &str) -> Result<Option<JobRecord>>;

    /// The open jobs whose lease ended before `now_ms`.
    async fn lapsed_jobs(&self, tenant: &Tenant, now_ms: i64) -> Result<Vec<JobRecord>>;
}
