//! The queue for inference. One slice of work runs at a time, on all cores.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::{ModelError, Result};

/// Interactive calls that may be running or waiting at once.
const MAX_INTERACTIVE: usize = 32;
/// Large enough that a question's passages go in one slice.
const INTERACTIVE_SLICE: usize = 64;

/// Who is waiting for a result.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Priority {
    /// A person. Refused with [`ModelError::Busy`] when the queue is full.
    Interactive,
    /// An ingest. Never refused, and run in small slices between which interactive work goes first.
    Bulk,
}

pub(crate) struct Queue {
    interactive: Arc<Semaphore>,
    /// One permit, so that however many ingests run, a question finds at most one of their slices ahead of it.
    bulk: Semaphore,
    /// One permit, handed out in order of arrival.
    cores: Arc<Semaphore>,
}

/// A call's place in the queue, given up when dropped.
pub(crate) enum Ticket {
    Interactive { _permit: OwnedSemaphorePermit },
    Bulk,
}

impl Queue {
    pub(crate) fn new() -> Self {
        let interactive = Arc::new(Semaphore::new(MAX_INTERACTIVE));
        Self { interactive, bulk: Semaphore::new(1), cores: Arc::new(Semaphore::new(1)) }
    }

    pub(crate) fn enter(&self, priority: Priority) -> Result<Ticket> {
        if priority == Priority::Bulk {
            return Ok(Ticket::Bulk);
        }
        let permit = self.interactive.clone().try_acquire_owned().map_err(|_| ModelError::Busy)?;
        Ok(Ticket::Interactive { _permit: permit })
    }

    /// Runs `work` on each slice of `texts`, off the async threads. A dropped call starts no further slice.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        ticket: Ticket,
        texts: Vec<String>,
        work: impl Fn(&[String]) -> Result<Vec<T>> + Clone + Send + 'static,
    ) -> Result<Vec<T>> {
        let mut results = Vec::with_capacity(texts.len());
        let mut texts = texts.into_iter();
        while texts.len() > 0 {
            let (length, _bulk_turn) = match ticket {
                Ticket::Interactive { .. } => (INTERACTIVE_SLICE, None),
                Ticket::Bulk => {
                    (2 * rayon::current_num_threads(), Some(self.bulk.acquire().await.map_err(ModelError::internal)?))
                }
            };
            let slice: Vec<String> = texts.by_ref().take(length).collect();
            let cores = self.cores.clone().acquire_owned().await.map_err(ModelError::internal)?;
            let work = work.clone();
            let task = tokio::task::spawn_blocking(move || {
                // The cores stay taken until the slice ends, even if its caller has gone.
                let _cores = cores;
                work(&slice)
            });
            results.extend(task.await.map_err(ModelError::internal)??);
        }
        Ok(results)
    }
}

#[cfg(test)]
mod tests {
    use std::pin::pin;
    use std::sync::Mutex;
    use std::task::{Context, Waker};

    use super::*;

    #[test]
    fn a_full_queue_refuses_questions_but_not_ingests() {
        let queue = Queue::new();
        let mut tickets: Vec<_> = (0..MAX_INTERACTIVE).map(|_| queue.enter(Priority::Interactive).unwrap()).collect();
        assert_eq!(queue.enter(Priority::Interactive).err(), Some(ModelError::Busy));
        assert!(queue.enter(Priority::Bulk).is_ok());
        tickets.pop();
        assert!(queue.enter(Priority::Interactive).is_ok());
    }

    #[tokio::test]
    async fn a_question_waits_for_one_slice_however_many_ingests_are_ahead() {
        let queue = Queue::new();
        let slices = Arc::new(Mutex::new(Vec::new()));
        let call = |priority, name: &str, count| {
            let slices = slices.clone();
            let texts = (0..count).map(|index| format!("{name} {index}")).collect();
            queue.run(queue.enter(priority).unwrap(), texts, move |slice| {
                slices.lock().unwrap().push(slice[0].clone());
                Ok(slice.to_vec())
            })
        };
        let count = 7 * rayon::current_num_threads();
        let taken = queue.cores.acquire().await.unwrap();
        let mut first = pin!(call(Priority::Bulk, "first", count));
        let mut second = pin!(call(Priority::Bulk, "second", count));
        let mut question = pin!(call(Priority::Interactive, "question", 1));
        for call in [first.as_mut(), second.as_mut(), question.as_mut()] {
            assert!(call.poll(&mut Context::from_waker(Waker::noop())).is_pending());
        }
        drop(taken);

        let (first, _, _) = tokio::try_join!(first, second, question).unwrap();
        assert_eq!(slices.lock().unwrap()[..3], ["first 0", "question 0", "second 0"]);
        assert_eq!(first, (0..count).map(|index| format!("first {index}")).collect::<Vec<_>>());
    }

    #[tokio::test]
    async fn work_runs_off_the_async_thread() {
        let threads =
            Queue::new().run(Ticket::Bulk, vec![String::new()], |_| Ok(vec![std::thread::current().id()])).await;
        assert_ne!(threads.unwrap()[0], std::thread::current().id());
    }

    #[tokio::test]
    async fn a_panic_fails_only_its_own_call() {
        let queue = Queue::new();
        let failed = queue.run::<()>(Ticket::Bulk, vec![String::new()], |_| panic!("a bug")).await;
        assert!(matches!(failed, Err(ModelError::Internal(_))));
        assert_eq!(queue.run(Ticket::Bulk, vec![String::new()], |_| Ok(vec![1])).await, Ok(vec![1]));
    }
}
