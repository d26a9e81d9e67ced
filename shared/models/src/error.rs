//! What can go wrong, in words that tell the user what to do.

use std::io;
use std::path::{Path, PathBuf};

use crate::Model;

pub(crate) type Result<T, E = ModelError> = std::result::Result<T, E>;

/// Why a model gave no result. Causes are text, so that a failure can be remembered and told again.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ModelError {
    /// The model is not there: it is still on its way, or it may not be downloaded.
    #[error("the {model} is not available: {cause}")]
    Unavailable { model: Model, cause: String },
    /// The queue of interactive work is full.
    #[error("the models are busy; try again shortly")]
    Busy,
    /// The hub could not be reached, or sent something other than the pinned file.
    #[error("could not download {url}: {cause}. Check the network, proxy and HF_ENDPOINT; run `glovebox models pull`")]
    Download { url: String, cause: String },
    /// A file of the models folder is not what it should be.
    #[error("{} is damaged: {cause}. Delete it and run `glovebox models pull`", path.display())]
    Damaged { path: PathBuf, cause: String },
    /// The models folder could not be read or written.
    #[error("could not use {}: {cause}. Fix that, or set GLOVEBOX_MODELS to another folder", path.display())]
    Io { path: PathBuf, cause: String },
    /// A fault of this crate or of the system, not of the input.
    #[error("the models failed: {0}")]
    Internal(String),
}

impl ModelError {
    pub(crate) fn damaged(path: &Path, cause: impl ToString) -> Self {
        Self::Damaged { path: path.to_owned(), cause: cause.to_string() }
    }

    pub(crate) fn internal(cause: impl ToString) -> Self {
        Self::Internal(cause.to_string())
    }
}

/// Names the file in an I/O error.
pub(crate) trait AtPath<T> {
    fn at(self, path: &Path) -> Result<T>;
}

impl<T> AtPath<T> for io::Result<T> {
    fn at(self, path: &Path) -> Result<T> {
        self.map_err(|error| match error.kind() {
            io::ErrorKind::UnexpectedEof => ModelError::damaged(path, "it is cut short"),
            _ => ModelError::Io { path: path.to_owned(), cause: error.to_string() },
        })
    }
}
