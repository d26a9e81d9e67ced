//! Keeps work that waits for the disk off the async threads, on few threads of its own.
//!
//! The allocator keeps a heap for each thread, which warms up to over a megabyte. With a thread for each waiting call,
//! memory grew with every new peak of the load.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{LazyLock, mpsc};
use std::thread::JoinHandle;

use tokio::sync::{Semaphore, oneshot};

use crate::{ErrorKind, Result, StoreError};

/// At least four, so that one large read holds up no other.
static READERS: LazyLock<Semaphore> =
    LazyLock::new(|| Semaphore::new(std::thread::available_parallelism().map_or(1, usize::from).max(4)));

fn broken(cause: impl ToString) -> StoreError {
    StoreError::new(ErrorKind::Unavailable, cause.to_string())
}

/// For what is rare, or may wait for a lock.
pub(crate) async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(broken)?
}

/// For the reads that every question makes. They take turns, about one for each core.
pub(crate) async fn read_off_thread<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    let turn = READERS.acquire().await.map_err(broken)?;
    off_thread(move || {
        let _turn = turn;
        work()
    })
    .await
}

type Job<S> = Box<dyn FnOnce(&mut S) + Send>;

/// A thread that owns an `S`, and works on it one job after another. Dropping it waits for the last.
pub(crate) struct Worker<S> {
    jobs: mpsc::Sender<Option<Job<S>>>,
    thread: Option<JoinHandle<()>>,
}

impl<S: Send + 'static> Worker<S> {
    /// `owned` must stay sound after a job that panics.
    pub(crate) fn start(name: &str, mut owned: S) -> Result<Self> {
        let (jobs, queue) = mpsc::channel::<Option<Job<S>>>();
        let thread = std::thread::Builder::new().name(name.into()).spawn(move || {
            while let Ok(Some(job)) = queue.recv() {
                let _ = catch_unwind(AssertUnwindSafe(|| job(&mut owned)));
            }
        })?;
        Ok(Self { jobs, thread: Some(thread) })
    }

    /// The work is done even if nobody waits for it any more.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut S) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, replied) = oneshot::channel();
        self.jobs.send(Some(Box::new(move |owned| drop(reply.send(work(owned)))))).map_err(broken)?;
        replied.await.map_err(|_| broken("the store's work broke off; the log says how"))?
    }
}

impl<S> Drop for Worker<S> {
    fn drop(&mut self) {
        let _ = self.jobs.send(None);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_job_that_panics_fails_alone() {
        let worker = Worker::start("test", 7).unwrap();
        assert!(worker.run::<()>(|_| panic!("on purpose")).await.is_err());
        assert_eq!(worker.run(|number| Ok(*number)).await.unwrap(), 7);
    }
}
