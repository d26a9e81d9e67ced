use crate::{ErrorKind, Result, StoreError};

/// Keeps work that waits for the disk off the async threads.
pub(crate) async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(|error| StoreError::new(ErrorKind::Unavailable, error))?
}
