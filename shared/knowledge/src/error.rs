use glovebox_store::StoreError;
use serde::{Deserialize, Serialize};

pub type Result<T> = std::result::Result<T, KnowledgeError>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ErrorKind {
    /// The request is wrong, and would be wrong again.
    BadInput,
    TooLarge,
    NotFound,
    /// The queue for the models is full. Try again shortly.
    Busy,
    /// The store, the index or a model broke.
    Unavailable,
}

/// The message is for the user, and the code, which never changes, for programs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct KnowledgeError {
    pub kind: ErrorKind,
    pub code: String,
    pub message: String,
}

impl KnowledgeError {
    pub fn new(kind: ErrorKind, code: &str, message: impl ToString) -> Self {
        Self { kind, code: code.to_owned(), message: message.to_string() }
    }

    pub fn bad_input(code: &str, message: impl ToString) -> Self {
        Self::new(ErrorKind::BadInput, code, message)
    }

    pub fn unavailable(code: &str, message: impl ToString) -> Self {
        Self::new(ErrorKind::Unavailable, code, message)
    }
}

impl From<StoreError> for KnowledgeError {
    fn from(error: StoreError) -> Self {
        let is_full = error.kind() == glovebox_store::ErrorKind::Full;
        Self::unavailable(if is_full { "disk_full" } else { "store_unavailable" }, error)
    }
}

impl From<serde_json::Error> for KnowledgeError {
    fn from(error: serde_json::Error) -> Self {
        StoreError::from(error).into()
    }
}

impl From<tokio::task::JoinError> for KnowledgeError {
    fn from(error: tokio::task::JoinError) -> Self {
        Self::unavailable("internal", error)
    }
}
