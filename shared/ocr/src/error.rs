//! Why a page was not read.

use std::path::{Path, PathBuf};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum OcrError {
    #[error("could not load {}: {cause}", path.display())]
    Load { path: PathBuf, cause: String },
    #[error("the image is empty, or has another size than it states")]
    BadImage,
    #[error("an OCR model failed: {0}")]
    Inference(String),
}

impl OcrError {
    pub(crate) fn load(path: &Path, cause: impl ToString) -> Self {
        Self::Load { path: path.to_owned(), cause: cause.to_string() }
    }

    pub(crate) fn inference(cause: impl ToString) -> Self {
        Self::Inference(cause.to_string())
    }
}
