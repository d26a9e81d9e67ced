//! Keeps the manuals, finds passages in them, and answers with an extract or not at all.
//!
//! [`Manuals`] takes uploads and lists documents, and [`Knowledge`] searches and answers. Neither reads a file
//! format: the ingest pipeline does, and shares with this crate what is in [`stored`].

mod answer;
mod facts;
mod fitting;
mod knowledge;
mod library;
mod search;
mod text;
mod topics;

use glovebox_error::{Error, ErrorKind, Result};
use glovebox_text::{FollowUp, Language, Subject};

pub use answer::{
    Answer, Caveat, Citation, Extract, Finding, Question, Room, Speech, StatedFigure, Thread, gist, ties_its_figures,
};
pub use facts::{Fact, FactSheet, FactTopic, MAX_PINS, NewPin, Pin};
pub use fitting::Judged;
pub use knowledge::{Health, Knowledge};
pub use library::{
    Address, Clearance, Contents, Damage, Document, DocumentVersion, Figure, HeldUpload, Job, JobProgress, JobStatus,
    MAX_UPLOAD_BYTES, ManualPage, Manuals, Original, Outcome, Picture, Report, Upload, groups,
};
pub use search::{
    Evidence, MAX_QUERY_CHARS, MAX_TOP_K, MODELS_BUSY, Retrieval, RetrieveRequest, Route, Signals, Stage, Timings,
};
pub use text::follow_up;

/// What the ingest steps write and a search reads. No other caller needs it.
pub mod stored {
    pub use crate::library::{CHUNKER_VERSION, Change, Jobs, PageText, Revision, Scan, groups_after};
    pub use crate::search::{Degraded, embed_passages, fingerprint, posting};
}
