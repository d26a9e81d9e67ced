use std::error::Error;
use std::io;
use std::path::Path;

pub type Result<T> = std::result::Result<T, StoreError>;

/// The code that users see for a write that lost a race.
pub(crate) const CONFLICT: &str = "conflict";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// A write's condition did not hold, and nothing of it was written. Read again and retry.
    Conflict,
    /// A later release wrote this store.
    NewerFormat,
    /// What is stored cannot be read.
    Corrupt,
    /// The disk has no room, and nothing of the write was kept.
    Full,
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

    fn full(cause: impl Error) -> Self {
        Self::new(ErrorKind::Full, format!("the disk is full: free some space, and try again ({cause})"))
    }

    /// Names the file, which the errors of SQLite and of the system leave out.
    pub(crate) fn at(self, path: &Path) -> Self {
        Self::new(self.kind, format!("{}: {}", path.display(), self.cause))
    }
}

impl From<StoreError> for glovebox_error::Error {
    fn from(error: StoreError) -> Self {
        match error.kind {
            ErrorKind::Conflict => {
                Self::new(glovebox_error::ErrorKind::Conflict, CONFLICT, format!("{error}: try again"))
            }
            ErrorKind::Full => Self::unavailable("disk_full", error),
            _ => Self::unavailable("store_unavailable", error),
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::full(error),
            _ => Self::new(ErrorKind::Unavailable, error),
        }
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        Self::new(ErrorKind::Corrupt, format!("a stored record cannot be read: {error}"))
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::ErrorCode::{DatabaseBusy, DatabaseCorrupt, DiskFull, NotADatabase};
        // Opening a store needs room for the log's index, and SQLite calls the lack of it an I/O error.
        if error.sqlite_error().is_some_and(|error| error.extended_code.get() == rusqlite::ffi::SQLITE_IOERR_SHMSIZE) {
            return Self::full(error);
        }
        match error.sqlite_error_code() {
            Some(DatabaseCorrupt | NotADatabase) => Self::new(ErrorKind::Corrupt, error),
            Some(DiskFull) => Self::full(error),
            Some(DatabaseBusy) => {
                let cause = format!("{error} by another process, which may be running a migration: try again");
                Self::new(ErrorKind::Unavailable, cause)
            }
            _ => Self::new(ErrorKind::Unavailable, error),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_disk_is_named() {
        let db = rusqlite::Connection::open_in_memory().unwrap();
        let sql = "PRAGMA max_page_count = 2; CREATE TABLE t (x); INSERT INTO t VALUES (zeroblob(99999))";
        let errors: [StoreError; 2] =
            [db.execute_batch(sql).unwrap_err().into(), io::Error::from(io::ErrorKind::StorageFull).into()];
        for error in errors {
            assert!(error.kind() == ErrorKind::Full && error.to_string().contains("free some space"), "{error}");
        }
    }
}
