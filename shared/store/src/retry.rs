//! Repeats an optimistic write that lost a race.

use glovebox_error::{Error, Result};

/// Each lost race means that another write won, so this bounds one caller's wait and not the progress of the whole.
pub(crate) const MAX_RETRIES: usize = 100;

/// Runs `attempt`, which reads and then writes, again for as long as its write conflicts.
pub async fn retry_on_conflict<T, F: Future<Output = Result<T>>>(attempt: impl Fn() -> F) -> Result<T> {
    for _ in 0..MAX_RETRIES {
        match attempt().await {
            Err(Error { code, .. }) if code == crate::error::CONFLICT => {}
            result => return result,
        }
    }
    attempt().await
}
