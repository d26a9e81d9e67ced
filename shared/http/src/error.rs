//! Why a request failed.

use std::io;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the address leads into a private network")]
    PrivateAddress,
    #[error("its reply is larger than {0} bytes")]
    TooLarge(usize),
    #[error("it did not answer in time")]
    Timeout,
    /// A fault on this machine, such as a full disk.
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("{0}")]
    Network(String),
}

impl From<reqwest::Error> for Error {
    fn from(error: reqwest::Error) -> Self {
        if error.is_timeout() {
            return Self::Timeout;
        }
        let error = error.without_url();
        match root_cause(&error) {
            cause if matches!(cause.downcast_ref(), Some(Self::PrivateAddress)) => Self::PrivateAddress,
            cause => Self::Network(cause.to_string()),
        }
    }
}

/// The innermost error of a chain. The outer ones only say that a request failed.
pub fn root_cause<'a>(error: &'a (dyn std::error::Error + 'static)) -> &'a (dyn std::error::Error + 'static) {
    error.source().map_or(error, root_cause)
}
