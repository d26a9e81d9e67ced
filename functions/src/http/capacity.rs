//! How much one process takes on at once. Each kind of request has its own permits, so that none crowds out another.

use std::sync::Arc;

use axum::body::{Body, Bytes, HttpBody};
use axum::response::Response;
use glovebox_error::Error;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::JoinHandle;

use super::{Problem, Result};

/// The limit on open connections, however many files the process may open.
pub const MAX_CONNECTIONS: usize = 12_288;
/// The limit on requests that are being worked on. Long polls do not count.
const MAX_REQUESTS: usize = 512;
const MAX_DOWNLOADS: usize = 256;
/// A smaller reply fits into the socket's buffer.
const LARGE_REPLY_BYTES: u64 = 128 << 10;
const MAX_UNSENT_BYTES: u64 = 64 << 20;

/// A request's share of the capacity. A task or a stream that outlives its request holds on to it.
#[derive(Clone)]
pub(crate) struct Permit {
    _permit: Arc<OwnedSemaphorePermit>,
}

impl Permit {
    pub(crate) fn spawn<T: Send + 'static>(self, work: impl Future<Output = T> + Send + 'static) -> JoinHandle<T> {
        tokio::spawn(async move {
            let _permit = self;
            work.await
        })
    }
}

/// Cheap to clone.
#[derive(Clone)]
pub(crate) struct PermitPool {
    permits: Arc<Semaphore>,
    size: usize,
    of: &'static str,
}

impl PermitPool {
    /// `of` names what it holds, in the plural.
    pub(crate) fn new(size: usize, of: &'static str) -> Self {
        Self { permits: Arc::new(Semaphore::new(size)), size, of }
    }

    pub(crate) fn take(&self) -> Result<Permit> {
        let full = |_| overloaded(format!("this server has {} {} under way, and takes no more", self.size, self.of));
        Ok(Permit { _permit: self.permits.clone().try_acquire_owned().map_err(full)?.into() })
    }
}

fn overloaded(message: String) -> Problem {
    Problem::from(Error::unavailable("overloaded", message)).retry_after(1)
}

pub(super) struct Capacity {
    requests: PermitPool,
    listeners: PermitPool,
    cars: PermitPool,
    downloads: PermitPool,
    /// In bytes.
    unsent: Arc<Semaphore>,
}

impl Capacity {
    /// Long polls and downloads together leave a quarter of `connections` to other requests.
    pub(super) fn new(connections: usize) -> Self {
        Self {
            requests: PermitPool::new(MAX_REQUESTS, "requests"),
            listeners: PermitPool::new(connections / 3, "listeners for notices"),
            cars: PermitPool::new(connections / 3, "polls of cars"),
            downloads: PermitPool::new(MAX_DOWNLOADS.min(connections / 12), "downloads"),
            unsent: Arc::new(Semaphore::new(MAX_UNSENT_BYTES as usize)),
        }
    }

    pub(super) fn permit(&self, route: Option<&str>) -> Result<Option<Permit>> {
        let pool = match route.and_then(|route| route.strip_prefix("/api/v1")) {
            // A turn is waiting for it.
            Some("/car/ack") => return Ok(None),
            Some("/car/poll") => &self.cars,
            Some("/notices" | "/notices/stream") => &self.listeners,
            Some("/documents/{id}/original") => &self.downloads,
            _ => &self.requests,
        };
        pool.take().map(Some)
    }

    /// Returns when no request is being worked on.
    pub(super) async fn idle(&self) {
        drop(self.requests.permits.acquire_many(MAX_REQUESTS as u32).await);
    }

    /// Counts a large reply until the client has taken its last byte, and refuses it while too much lies unsent.
    pub(super) async fn meter(&self, response: Response) -> Result<Response> {
        let Some(size) = response.body().size_hint().exact().filter(|size| *size > LARGE_REPLY_BYTES) else {
            return Ok(response);
        };
        let permit = self.unsent.clone().try_acquire_many_owned(size.min(MAX_UNSENT_BYTES) as u32);
        let permit = permit.map_err(|_| overloaded("too many large replies are waiting to be read".into()))?;
        let (head, body) = response.into_parts();
        let bytes = axum::body::to_bytes(body, usize::MAX).await.map_err(Error::internal)?;
        Ok(Response::from_parts(head, Body::from(Bytes::from_owner(Unsent { bytes, _permit: permit }))))
    }
}

/// The connection drops a body once it has queued its bytes, so the permit goes with the bytes.
struct Unsent {
    bytes: Bytes,
    _permit: OwnedSemaphorePermit,
}

impl AsRef<[u8]> for Unsent {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}
