//! Which manuals there are, and the jobs that change that.

mod address;
mod arrivals;
mod blobs;
mod document;
mod figure;
mod groups;
mod integrity;
mod job;
mod jobs;
mod manuals;
mod reading;
mod upload;
mod versions;

pub use address::{Address, Reach};
pub use document::{Document, HeldUpload};
pub use figure::{Figure, Picture};
pub use groups::{Clearance, groups};
pub use integrity::Damage;
pub use job::{Contents, Job, JobProgress, JobStatus, Outcome, Report};
pub use manuals::Manuals;
pub use reading::{DocumentVersion, ManualPage, Original};
pub use upload::{MAX_UPLOAD_BYTES, Upload};

pub(crate) use blobs::Revision;
pub(crate) use upload::is_same_name;

/// What the ingest steps write and a search reads. No other caller needs it.
pub mod stored {
    pub use super::arrivals::Change;
    pub use super::blobs::{PageText, Revision};
    pub use super::groups::groups_after;
    pub use super::jobs::{Jobs, now_ms};
    pub use crate::search::{CHUNKER_VERSION, Degraded, embed_passages, fingerprint, posting};
}
