//! The order of the steps in the embedded mode.

use std::sync::Arc;

use glovebox_documents::PASSAGE_CHARS;
use glovebox_error::Result;
use glovebox_knowledge::stored::Jobs;
use glovebox_knowledge::{Job, Manuals};
use glovebox_models::Models;
use glovebox_store::{Store, Tenant};
use tokio::sync::Semaphore;

use super::steps::{self, Run};

/// Reading holds a whole file in memory, so further jobs wait. Two, so that a leaflet can pass a long manual.
const MAX_CONCURRENT_JOBS: usize = 2;

/// Runs ingest jobs in this process. Cheap to clone.
#[derive(Clone)]
pub struct Ingest {
    pub(super) store: Store,
    models: Models,
    permits: Arc<Semaphore>,
    passage_chars: usize,
}

/// What a job is about to do.
///
/// `Reading` counts the pages of a PDF. Other formats are read at once, and have no total. `Indexing` includes
/// embedding, takes most of the time, and counts batches of passages. `Recognising` counts scanned pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Reading { done: usize, total: usize },
    Recognising { done: usize, total: usize },
    Indexing { done: usize, total: usize },
    Publishing,
}

impl Ingest {
    pub fn new(store: Store, models: Models) -> Self {
        Self { store, models, permits: Arc::new(Semaphore::new(MAX_CONCURRENT_JOBS)), passage_chars: PASSAGE_CHARS }
    }

    /// Cuts passages of another size. Only for a scratch store: a stored version does not record it.
    pub fn with_passage_chars(self, passage_chars: usize) -> Self {
        Self { passage_chars, ..self }
    }

    /// Runs a job that [`Manuals::submit`] made, and gives it back done, or failed with its cause.
    ///
    /// An error means that there is no such job, or that the store could not even record its failure.
    pub async fn run(&self, tenant: &Tenant, job_id: &str, progress: impl Fn(Progress) + Send + Sync) -> Result<Job> {
        let run = Run { tenant: tenant.clone(), job_id: job_id.to_owned() };
        let jobs = run.jobs(&self.store);
        let work = async {
            let _permit = self.permits.acquire().await;
            jobs.start(job_id).await?;
            self.steps(&run, &progress).await
        };
        let result = tokio::select! {
            result = work => result,
            never = heartbeat(jobs, job_id) => never,
        };
        if let Err(cause) = result {
            jobs.fail(job_id, &cause).await?;
        }
        Manuals::new(self.store.clone()).job(tenant, job_id).await
    }

    async fn steps(&self, run: &Run, progress: &(impl Fn(Progress) + Sync)) -> Result<()> {
        let store = &self.store;
        if steps::finish_if_redundant(store, run).await? {
            return Ok(());
        }
        progress(Progress::Reading { done: 0, total: 0 });
        let scanned = steps::read(store, run, |done, total| progress(Progress::Reading { done, total })).await?;
        if scanned > 0 {
            let recognised = |done| progress(Progress::Recognising { done, total: scanned });
            recognised(0);
            steps::recognise(store, &self.models, run, 0..scanned, recognised).await?;
            steps::assemble(store, run).await?;
        }
        let total = steps::chunk(store, &self.models, run, self.passage_chars).await?;
        // The sample must be there at once, and loads no model.
        let wants_vectors = !run.jobs(store).get(&run.job_id).await?.is_sample;
        let mut warning = None;
        for batch in 0..total {
            progress(Progress::Indexing { done: batch, total });
            if wants_vectors && warning.is_none() {
                warning = steps::embed(store, &self.models, run, batch).await?;
            }
            steps::index(store, run, batch).await?;
        }
        progress(Progress::Publishing);
        steps::publish(store, run, warning).await
    }
}

/// Never ends: a job that has lost its lease finds that out when it would publish.
async fn heartbeat(jobs: Jobs<'_>, job_id: &str) -> Result<()> {
    loop {
        tokio::time::sleep(Jobs::LEASE / 6).await;
        if let Err(error) = jobs.renew(job_id, Jobs::LEASE).await {
            tracing::warn!(%error, job_id, "a job's lease could not be renewed");
        }
    }
}
