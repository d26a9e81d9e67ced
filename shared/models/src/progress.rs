//! Progress reports while a model is fetched.

use std::fmt;
use std::sync::Arc;

use crate::Model;

/// Called on the thread that does the work. It should return quickly.
pub type ProgressFn = Arc<dyn Fn(Progress) + Send + Sync>;

/// One report. `done` and `total` count bytes of the file at hand, and are zero in a stage that has none.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Progress {
    pub model: Subject,
    pub stage: Stage,
    pub done: u64,
    pub total: u64,
}

/// What is being fetched.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Model(Model),
    Ocr,
}

impl From<Model> for Subject {
    fn from(model: Model) -> Self {
        Self::Model(model)
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Model(model) => model.fmt(formatter),
            Self::Ocr => formatter.pad("OCR models"),
        }
    }
}

/// The steps of fetching a model, in order. Those with nothing to do are left out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// Another process or thread is filling the same folder.
    Waiting,
    Downloading,
    Quantising,
    /// The last report of a fetch, whether it succeeded or not.
    Finished,
}
