//! A job as its submitter sees it.

use glovebox_store::{JobRecord, JobState};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Result;

/// The ingest of one file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Job {
    pub job_id: String,
    pub document_id: String,
    pub name: String,
    pub model: Option<String>,
    pub status: JobStatus,
    /// Why it failed, for people.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    /// Why it failed, for programs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error_code: Option<String>,
    /// There once the file is read, while the job runs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub progress: Option<JobProgress>,
    /// There once it is done, or has failed as `held`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub report: Option<Report>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum JobStatus {
    Queued,
    Running,
    Done,
    Failed,
}

/// Counts passages.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct JobProgress {
    pub indexed: u32,
    pub total: u32,
}

/// What a finished job did.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = IngestReport)]
pub struct Report {
    pub outcome: Outcome,
    /// The version that answers now; 0 if the document was removed meanwhile.
    pub version: u32,
    #[serde(flatten)]
    pub contents: Contents,
    /// The passages that this job gave a vector. The others are found by their words.
    pub vectors: u32,
    /// Those of the vectors that the version before had made.
    #[serde(default)]
    pub vectors_reused: u32,
}

/// What was found in a file. A job that did not have to read it counts only pages and passages.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
#[schema(as = FileContents)]
pub struct Contents {
    /// `pdf`, `docx`, `xlsx`, `csv`, `html`, `markdown` or `text`.
    pub format: Option<String>,
    pub pages: u32,
    /// The pages with text.
    pub pages_read: u32,
    /// Those of them that are the contents or the index, and give no passages.
    pub pages_of_navigation: u32,
    /// Those of the pages with text that were read by OCR.
    pub pages_ocr: u32,
    pub pages_empty: u32,
    /// Images that OCR could not read, or type that maps to no text.
    pub pages_scanned: u32,
    pub passages: u32,
    pub tables: u32,
    pub figures: u32,
    pub warnings: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = IngestOutcome)]
pub enum Outcome {
    #[default]
    Added,
    /// The file is the next version of a stored document.
    Updated,
    /// The stored version has the same bytes.
    Unchanged,
    /// The stored version was indexed anew.
    Rebuilt,
    /// A later upload or a removal got there first, and stands.
    Superseded,
    /// The file would lose most of the document's text, and waits to be accepted. The job has failed.
    Held,
}

impl Job {
    pub(super) fn of(record: JobRecord) -> Result<Self> {
        let (status, failure, report) = match record.state {
            JobState::Queued { .. } => (JobStatus::Queued, None, None),
            JobState::Running { .. } => (JobStatus::Running, None, None),
            JobState::Done { report } => match serde_json::from_value(report)? {
                // To a client, `done` means that the file answers.
                report @ Report { outcome: Outcome::Held, version, .. } => {
                    let message = format!(
                        "the file has less than half the text of version {version}, which keeps answering. \
                         It is held until someone accepts or discards it"
                    );
                    (JobStatus::Failed, Some((message, "held".to_owned())), Some(report))
                }
                report => (JobStatus::Done, None, Some(report)),
            },
            JobState::Failed { code, message } => (JobStatus::Failed, Some((message, code)), None),
        };
        let (error, error_code) = failure.unzip();
        let JobRecord { id: job_id, document_id, name, model, .. } = record;
        Ok(Self { job_id, document_id, name, model, status, error, error_code, progress: None, report })
    }
}
