use glovebox_catalog::Lacking;
use glovebox_store::StoreError;

pub type Result<T> = std::result::Result<T, Error>;

/// The driver hears that the errand failed, and the operator reads this. It must hold no key.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Store(#[from] StoreError),
    /// The catalog does not fit the handler.
    #[error("{0}")]
    Catalog(String),
    /// An outside service broke.
    #[error("{0}")]
    Service(String),
}

impl From<Lacking> for Error {
    fn from(Lacking(what): Lacking) -> Self {
        Self::Catalog(what)
    }
}

impl From<Error> for glovebox_error::Error {
    fn from(error: Error) -> Self {
        match error {
            Error::Store(error) => error.into(),
            Error::Catalog(_) => Self::internal(error),
            Error::Service(_) => Self::unavailable("service_unavailable", error),
        }
    }
}
