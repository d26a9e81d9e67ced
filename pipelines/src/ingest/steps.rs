//! The steps, in their order: [`read`], [`chunk`], [`embed`] and [`index`] for each batch, and [`publish`].
//! If `read` finds scanned pages, [`recognise`] and [`assemble`] follow it.
//!
//! A step finds its input in the store and leaves its output there, and may be repeated. Nothing shows in a search
//! before the last. Whoever orders them renews the job's lease, and fails the job if a step fails.

use std::collections::HashMap;

use glovebox_documents::{Document, Parsed};
use glovebox_error::Result;
use glovebox_knowledge::stored::{Revision, embed_passages, fingerprint, posting};
use glovebox_models::Models;
use glovebox_store::{Passage, Store, Vectors};
use serde::{Deserialize, Serialize};
use tokio::task::spawn_blocking;

use super::contents::{self, FirstReading};
use super::run::ChunkSummary;
use super::scans::SCANNED_PAGES;

pub use super::publish::{finish_if_redundant, publish};
pub use super::run::Run;
pub use super::scans::{assemble, recognise};

/// Passages in a batch. They take a few seconds to embed.
const BATCH: usize = 64;

#[derive(Default, Serialize, Deserialize)]
struct Batch {
    passages: Vec<Passage>,
    /// By passage number.
    vectors: Vec<(u32, Vec<f32>)>,
    /// The vector space of `vectors`.
    space: String,
}

/// Reads the original into pages, and keeps their text and their figures.
///
/// If there are scanned pages, it gives their number and the parsed file, and leaves the keeping to [`assemble`].
/// `progress` is told how many pages of a PDF are done, and of how many.
pub async fn read(store: &Store, run: &Run, progress: impl Fn(usize, usize)) -> Result<Option<(usize, Parsed)>> {
    let revision = run.revision(store);
    let job = run.jobs(store).get(&run.job_id).await?;
    // What is in the store already was admitted under its name.
    let (bytes, name) = match job.purpose.origin() {
        Some(origin) => {
            let bytes = run.jobs(store).revision(origin).verified_original(&job.sha256).await?;
            revision.put_original(bytes.clone()).await?;
            (bytes, None)
        }
        None => (revision.original().await?, Some(job.name)),
    };
    let (sender, mut pages_done) = tokio::sync::watch::channel((0, 0));
    let reading = spawn_blocking(move || {
        contents::read(name.as_deref(), &bytes, &mut |done, total| _ = sender.send((done, total)))
    });
    while pages_done.changed().await.is_ok() {
        let (done, total) = *pages_done.borrow_and_update();
        progress(done, total);
    }
    match reading.await?? {
        FirstReading::Whole(document) => keep(revision, document).await.map(|()| None),
        FirstReading::Scanned(pages, parsed) => {
            revision.put_work(SCANNED_PAGES, &pages).await.map(|()| Some((pages.len(), parsed)))
        }
    }
}

pub(super) async fn keep(revision: Revision<'_>, mut document: Document) -> Result<()> {
    let mut figure_names = Vec::new();
    for figure in &mut document.figures {
        figure_names.push(revision.put_figure(std::mem::take(&mut figure.bytes), &figure.extension).await?);
    }
    revision.put_pages(&contents::pages(&document, &figure_names)).await?;
    revision.put_work("document", &(document, figure_names)).await
}

/// Cuts the pages into passages, and gives the number of their batches. What has not changed keeps its vector.
pub async fn chunk(store: &Store, models: &Models, run: &Run, passage_chars: usize) -> Result<usize> {
    let revision = run.revision(store);
    let id = run.job_id.clone();
    let (document, figure_names): (Document, Vec<String>) = revision.work("document").await?;
    let (passages, contents, language) =
        spawn_blocking(move || contents::cut(&document, &figure_names, &id, passage_chars)).await??;
    let known = stored_vectors(store, run, passages.len(), models.search_dimension()).await?;
    let space = models.search_space();
    let mut vectors_reused = 0;
    for (batch, passages) in passages.chunks(BATCH).enumerate() {
        let reuse = |passage: &Passage| Some((passage.number, known.get(&fingerprint(&space, passage))?.clone()));
        let vectors: Vec<_> = passages.iter().filter_map(reuse).collect();
        vectors_reused += vectors.len() as u32;
        let work = Batch { passages: passages.to_vec(), vectors, space: space.clone() };
        revision.put_work(&batch_name(batch), &work).await?;
    }
    revision.put_total(contents.passages).await?;
    revision.put_work("summary", &ChunkSummary { language, contents, vectors_reused, space }).await?;
    Ok(passages.len().div_ceil(BATCH))
}

/// The vectors that may be reused, by fingerprint: the current version's, and those of a revision that is read again.
async fn stored_vectors(
    store: &Store,
    run: &Run,
    passages: usize,
    dimension: usize,
) -> Result<HashMap<[u8; 32], Vec<f32>>> {
    let jobs = run.jobs(store);
    let mut vectors = HashMap::new();
    let job = jobs.get(&run.job_id).await?;
    let current = store.library.entry(&run.tenant, &job.document_id).await?.document.map(|document| document.current);
    let mut sources = HashMap::new();
    sources.extend(job.purpose.origin().map(|origin| (origin, passages)));
    sources.extend(current.as_ref().map(|current| (current.revision.as_str(), current.passages as usize)));
    for (revision, passages) in sources {
        for batch in 0..passages.div_ceil(BATCH) {
            vectors.extend(jobs.revision(revision).vectors(batch, dimension).await?);
        }
    }
    Ok(vectors)
}

/// Gives a batch the vectors that it lacks. Without the embedder it gives a warning for [`publish`] instead.
pub async fn embed(store: &Store, models: &Models, run: &Run, batch: usize) -> Result<Option<String>> {
    let revision = run.revision(store);
    let name = batch_name(batch);
    let mut work: Batch = revision.work(&name).await?;
    if let Some(warning) = work.embed(models, run).await? {
        return Ok(Some(warning));
    }
    revision.put_work(&name, &work).await.map(|()| None)
}

/// Puts a batch into the index, with its vectors if it has them.
pub async fn index(store: &Store, run: &Run, batch: usize) -> Result<()> {
    let work: Batch = run.revision(store).work(&batch_name(batch)).await?;
    let passages = work.passages.clone();
    let postings = spawn_blocking(move || passages.into_iter().map(posting).collect()).await?;
    store.index.add(&run.tenant, postings).await?;
    work.store_vectors(store, run, batch).await
}

/// As [`embed`], for a batch that is in the index. It adds no passage, so none comes back after a removal.
pub(super) async fn add_vectors(store: &Store, models: &Models, run: &Run, batch: usize) -> Result<Option<String>> {
    let mut work: Batch = run.revision(store).work(&batch_name(batch)).await?;
    let warning = work.embed(models, run).await?;
    work.store_vectors(store, run, batch).await.map(|()| warning)
}

impl Batch {
    async fn embed(&mut self, models: &Models, run: &Run) -> Result<Option<String>> {
        let lacks = |passage: &&Passage| self.vectors.iter().all(|(number, _)| *number != passage.number);
        let lacking: Vec<_> = self.passages.iter().filter(lacks).cloned().collect();
        match embed_passages(models, &run.job_id, &lacking).await? {
            Ok(made) => self.vectors.extend(made.by_number),
            Err(cause) => return Ok(Some(format!("indexed by words only: {cause}"))),
        }
        Ok(None)
    }

    /// Puts the vectors into the index, and keeps them for the next version.
    async fn store_vectors(self, store: &Store, run: &Run, batch: usize) -> Result<()> {
        let Self { passages, vectors, space } = self;
        if vectors.is_empty() {
            return Ok(());
        }
        let passage = |number: u32| passages.iter().find(|passage| passage.number == number);
        let mut kept = Vec::new();
        for (number, vector) in &vectors {
            kept.extend(passage(*number).map(|passage| (fingerprint(&space, passage), &vector[..])));
        }
        run.revision(store).put_vectors(batch, &kept).await?;
        let vectors = Vectors { revision: run.job_id.clone(), embedder: space, by_number: vectors };
        Ok(store.index.put_vectors(&run.tenant, vectors).await?)
    }
}

fn batch_name(batch: usize) -> String {
    format!("batch-{batch}")
}
