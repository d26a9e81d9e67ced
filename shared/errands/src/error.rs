use glovebox_catalog::{MissingEntry, Report};
use glovebox_store::StoreError;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a handler stopped. The operator reads the message, which must never hold a key.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Store(#[from] StoreError),
    /// The catalog does not fit the handler.
    #[error("{0}")]
    Catalog(String),
    /// Ends the errand early with this report, such as a refusal or a question.
    #[error("{}", .0.say)]
    Reply(Box<Report>),
}

impl Error {
    /// The report of an early reply. Any other error stays one.
    pub(crate) fn into_report(self) -> Result<Report> {
        if let Self::Reply(report) = self { Ok(*report) } else { Err(self) }
    }
}

impl From<Report> for Error {
    fn from(report: Report) -> Self {
        Self::Reply(report.into())
    }
}

impl From<MissingEntry> for Error {
    fn from(MissingEntry(what): MissingEntry) -> Self {
        Self::Catalog(what)
    }
}

impl From<Error> for glovebox_error::Error {
    fn from(error: Error) -> Self {
        if let Error::Store(error) = error { error.into() } else { Self::internal(error) }
    }
}
