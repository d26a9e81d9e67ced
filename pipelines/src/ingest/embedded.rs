//! The order of the steps in the embedded mode.

use std::sync::Arc;

use glovebox_documents::PASSAGE_CHARS;
use glovebox_error::Result;
use glovebox_knowledge::stored::Jobs;
use glovebox_knowledge::{Job, Knowledge, Manuals};
use glovebox_models::Models;
use glovebox_store::{Store, Tenant};
use tokio::sync::Semaphore;

use super::publish::{finish_early, publish_early};
use super::steps::{self, Run};

/// Reading holds a whole file in memory, so further jobs wait. Two, so that a leaflet can pass a long manual.
const MAX_CONCURRENT_JOBS: usize = 2;
/// A new document with more batches is published before it has its vectors. Fewer are embedded in a few seconds.
const MAX_AWAITED_BATCHES: usize = 4;

/// Runs ingest jobs in this process. Cheap to clone.
#[derive(Clone)]
pub struct Ingest {
    pub(super) store: Store,
    models: Models,
    permits: Arc<Semaphore>,
    passage_chars: usize,
    draws_facts: bool,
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
        let permits = Arc::new(Semaphore::new(MAX_CONCURRENT_JOBS));
        Self { store, models, permits, passage_chars: PASSAGE_CHARS, draws_facts: false }
    }

    /// Also draws the fact sheet of each version that it publishes, once the job has ended.
    pub fn with_fact_sheets(self) -> Self {
        Self { draws_facts: true, ..self }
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
        let job = Manuals::new(self.store.clone()).job(tenant, job_id).await?;
        // The sample has no vectors yet, nor has a job that changed nothing.
        if self.draws_facts && job.error.is_none() && job.report.as_ref().is_some_and(|report| report.vectors > 0) {
            let knowledge = Knowledge::new(self.store.clone(), self.models.clone());
            if let Err(error) = Box::pin(knowledge.draw_fact_sheet(tenant, &job.document_id)).await {
                tracing::warn!("{} has no fact sheet yet: {error}", job.name);
            }
        }
        Ok(job)
    }

    async fn steps(&self, run: &Run, progress: &(impl Fn(Progress) + Sync)) -> Result<()> {
        let store = &self.store;
        if steps::finish_if_redundant(store, run).await? {
            return Ok(());
        }
        progress(Progress::Reading { done: 0, total: 0 });
        let scanned = steps::read(store, run, |done, total| progress(Progress::Reading { done, total })).await?;
        if let Some((scanned, parsed)) = scanned {
            let recognised = |done| progress(Progress::Recognising { done, total: scanned });
            recognised(0);
            steps::recognise(store, &self.models, run, 0..scanned, recognised).await?;
            steps::assemble(store, run, Some(parsed)).await?;
        }
        let total = steps::chunk(store, &self.models, run, self.passage_chars).await?;
        let job = run.jobs(store).get(&run.job_id).await?;
        // The sample must be there at once, and loads no model.
        let wants_vectors = !job.is_sample;
        let is_new = store.library.entry(&run.tenant, &job.document_id).await?.document.is_none();
        if wants_vectors && is_new && total > MAX_AWAITED_BATCHES {
            progress(Progress::Indexing { done: 0, total });
            if self.publish_words(run, total).await? {
                return self.add_vectors(run, &job.document_id, total, progress).await;
            }
        }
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

    /// Indexes the batches by words, and publishes them. False if another change to the document came first.
    async fn publish_words(&self, run: &Run, total: usize) -> Result<bool> {
        run.revision(&self.store).put_awaited_space(&self.models.search_space()).await?;
        for batch in 0..total {
            steps::index(&self.store, run, batch).await?;
        }
        publish_early(&self.store, run).await
    }

    /// Embeds a published version for as long as it is the one that answers, and ends the job.
    async fn add_vectors(
        &self,
        run: &Run,
        document_id: &str,
        total: usize,
        progress: &(impl Fn(Progress) + Sync),
    ) -> Result<()> {
        let store = &self.store;
        let mut warning = None;
        for batch in 0..total {
            progress(Progress::Indexing { done: batch, total });
            let document = store.library.entry(&run.tenant, document_id).await?.document;
            if document.is_none_or(|document| document.current.revision != run.job_id) {
                break;
            }
            let added = steps::add_vectors(store, &self.models, run, batch).await;
            warning = added.unwrap_or_else(|cause| Some(format!("indexed by words only: {cause}")));
            if warning.is_some() {
                break;
            }
        }
        progress(Progress::Publishing);
        finish_early(store, run, warning).await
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
