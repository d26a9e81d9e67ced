use std::error::Error;
use std::io;
use std::path::Path;

pub type Result<T> = std::result::Result<T, StoreError>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// A write's condition did not hold, and nothing of it was written. Read again and retry.
    Conflict,
    /// A later release wrote this store.
    NewerFormat,
    /// What is stored cannot be read.
    Corrupt,
    /// The store cannot be reached or written.
    Unavailable,
}

#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
pub struct StoreError {
    kind: ErrorKind,
    cause: Box<dyn Error + Send + Sync>,
}

impl StoreError {
    pub fn new(kind: ErrorKind, cause: impl Into<Box<dyn Error + Send + Sync>>) -> Self {
        Self { kind, cause: cause.into() }
    }

    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub fn is_conflict(&self) -> bool {
        self.kind == ErrorKind::Conflict
    }

    pub(crate) fn conflict(what: &str) -> Self {
        Self::new(ErrorKind::Conflict, what)
    }

    /// Names the file, which the errors of SQLite and of the system leave out.
    pub(crate) fn at(self, path: &Path) -> Self {
        Self::new(self.kind, format!("{}: {}", path.display(), self.cause))
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        Self::new(ErrorKind::Unavailable, error)
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        Self::new(ErrorKind::Corrupt, format!("a stored record cannot be read: {error}"))
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::ErrorCode::{DatabaseCorrupt, NotADatabase};
        let corrupt = matches!(error.sqlite_error_code(), Some(DatabaseCorrupt | NotADatabase));
        Self::new(if corrupt { ErrorKind::Corrupt } else { ErrorKind::Unavailable }, error)
    }
}
