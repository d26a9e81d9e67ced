//! Which manuals there are, and the jobs that change that.

mod address;
mod blobs;
mod bucket;
mod document;
mod entry;
mod figure;
mod groups;
mod integrity;
mod job;
mod jobs;
mod manuals;
mod reading;
mod upload;
mod versions;

pub use address::Address;
pub use blobs::{PageText, Revision, Scan};
pub use bucket::Change;
pub use document::{CHUNKER_VERSION, Document, HeldUpload};
pub(crate) use entry::{no_document, update};
pub use figure::{Figure, Picture};
pub use glovebox_store::Clearance;
pub use groups::{groups, groups_after};
pub use integrity::Damage;
pub use job::{Contents, Job, JobProgress, JobStatus, Outcome, Report};
pub use jobs::Jobs;
pub use manuals::Manuals;
pub use reading::{DocumentVersion, ManualPage, Original};
pub use upload::{MAX_UPLOAD_BYTES, Upload};

pub(crate) use upload::is_same_name;
