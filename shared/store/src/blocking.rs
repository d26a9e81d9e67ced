//! Keeps work that waits for the disk off the async threads, on few threads of its own.
//!
//! The allocator keeps a heap for each thread, which warms up to over a megabyte. With a thread for each waiting call,
//! memory grew with every new peak of the load.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, LazyLock, Mutex, mpsc};
use std::thread::JoinHandle;

use tokio::sync::oneshot;

use crate::{ErrorKind, Result, StoreError};

/// One for each core. At least four, so that one large read holds up no other.
static READERS: LazyLock<Result<Workers>> = LazyLock::new(|| {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    Workers::start("reader", cores.max(4))
});

fn unavailable(cause: impl ToString) -> StoreError {
    StoreError::new(ErrorKind::Unavailable, cause.to_string())
}

/// For what is rare, or may wait for a lock.
pub(crate) async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(unavailable)?
}

/// For the reads that every question makes.
pub(crate) async fn read_off_thread<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    READERS.as_ref().map_err(unavailable)?.run(work).await
}

type Job = Box<dyn FnOnce() + Send>;

/// Threads that take jobs from one queue. Dropping them waits for the last job.
pub(crate) struct Workers {
    // Dropped first, which ends the threads.
    jobs: mpsc::Sender<Job>,
    threads: Vec<JoinOnDrop>,
}

struct JoinOnDrop(Option<JoinHandle<()>>);

impl Workers {
    pub(crate) fn start(name: &str, count: usize) -> Result<Self> {
        let (jobs, queue) = mpsc::channel::<Job>();
        let queue = Arc::new(Mutex::new(queue));
        let mut workers = Self { jobs, threads: Vec::new() };
        for _ in 0..count {
            let queue = queue.clone();
            let next = move || queue.lock().ok()?.recv().ok();
            let thread = std::thread::Builder::new().name(name.into()).spawn(move || {
                while let Some(job) = next() {
                    let _ = catch_unwind(AssertUnwindSafe(job));
                }
            })?;
            workers.threads.push(JoinOnDrop(Some(thread)));
        }
        Ok(workers)
    }

    /// The work is done even if nobody waits for it any more.
    pub(crate) async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
        let (reply, replied) = oneshot::channel();
        self.jobs.send(Box::new(move || drop(reply.send(work())))).map_err(unavailable)?;
        replied.await.map_err(|_| unavailable("the store's work broke off; the log says how"))?
    }
}

impl Drop for JoinOnDrop {
    fn drop(&mut self) {
        let _ = self.0.take().map(JoinHandle::join);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_job_that_panics_fails_alone() {
        let worker = Workers::start("test", 1).unwrap();
        assert!(worker.run::<()>(|| panic!("on purpose")).await.is_err());
        assert_eq!(worker.run(|| Ok(7)).await.unwrap(), 7);
    }
}
