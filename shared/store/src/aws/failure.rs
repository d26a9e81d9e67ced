//! Errors that name the service at fault.

use std::error::Error;
use std::fmt::Display;

use crate::{ErrorKind, StoreError};

pub(super) fn unavailable(service: &str, cause: impl Display) -> StoreError {
    StoreError::new(ErrorKind::Unavailable, format!("{service}: {cause}"))
}

/// The clients' own messages say no more than "service error" or "dispatch failure": the cause is in their sources.
pub(super) fn failed(service: &str, error: &(dyn Error + 'static)) -> StoreError {
    let mut causes: Vec<_> =
        std::iter::successors(Some(error), |&error| error.source()).map(|e| e.to_string()).collect();
    causes.dedup();
    unavailable(service, causes.join(": "))
}

pub(super) fn newer_format(what: &str, found: impl Display, known: impl Display) -> StoreError {
    let cause =
        format!("{what} was written in format {found}, and this Glovebox reads up to format {known}: upgrade Glovebox");
    StoreError::new(ErrorKind::NewerFormat, cause)
}
