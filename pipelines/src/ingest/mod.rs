//! From an uploaded file to a manual that answers.
//!
//! [`Ingest`] orders the [`steps`] in this process. A state machine can order the same ones.

mod contents;
mod embedded;
mod hold;
#[cfg(feature = "aws")]
pub mod lambda;
mod publish;
mod reindex;
mod run;
mod sample;
mod scans;
pub mod steps;

pub use contents::{Preview, PreviewedPassage, preview};
pub use embedded::{Ingest, Progress};
pub(crate) use sample::SAMPLES;
