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
static READERS: LazyLock<Result<Workers<()>>> = LazyLock::new(|| {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    Workers::start("reader", vec![(); cores.max(4)])
});

fn broken(cause: impl ToString) -> StoreError {
    StoreError::new(ErrorKind::Unavailable, cause.to_string())
}

/// For what is rare, or may wait for a lock.
pub(crate) async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(broken)?
}

/// For the reads that every question makes.
pub(crate) async fn read_off_thread<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    READERS.as_ref().map_err(broken)?.run(|()| work()).await
}

type Job<S> = Box<dyn FnOnce(&mut S) + Send>;

/// Threads that each own an `S`, and take jobs from one queue. Dropping them waits for the last job.
pub(crate) struct Workers<S> {
    // Dropped first, which ends the threads.
    jobs: mpsc::Sender<Job<S>>,
    threads: Vec<Joined>,
}

struct Joined(Option<JoinHandle<()>>);

impl<S: Send + 'static> Workers<S> {
    /// What they own must stay sound after a job that panics.
    pub(crate) fn start(name: &str, owned: Vec<S>) -> Result<Self> {
        let (jobs, queue) = mpsc::channel::<Job<S>>();
        let (queue, mut workers) = (Arc::new(Mutex::new(queue)), Self { jobs, threads: Vec::new() });
        for mut own in owned {
            let queue = queue.clone();
            let next = move || queue.lock().ok()?.recv().ok();
            let thread = std::thread::Builder::new().name(name.into()).spawn(move || {
                while let Some(job) = next() {
                    let _ = catch_unwind(AssertUnwindSafe(|| job(&mut own)));
                }
            })?;
            workers.threads.push(Joined(Some(thread)));
        }
        Ok(workers)
    }

    /// The work is done even if nobody waits for it any more.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut S) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, replied) = oneshot::channel();
        self.jobs.send(Box::new(move |own| drop(reply.send(work(own))))).map_err(broken)?;
        replied.await.map_err(|_| broken("the store's work broke off; the log says how"))?
    }
}

impl Drop for Joined {
    fn drop(&mut self) {
        let _ = self.0.take().map(JoinHandle::join);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_job_that_panics_fails_alone() {
        let worker = Workers::start("test", vec![7]).unwrap();
        assert!(worker.run::<()>(|_| panic!("on purpose")).await.is_err());
        assert_eq!(worker.run(|number| Ok(*number)).await.unwrap(), 7);
    }
}
