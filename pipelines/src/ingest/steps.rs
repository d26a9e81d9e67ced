//! The steps, in their order: [`read`], [`chunk`], [`embed`] and [`index`] for each batch, and [`publish`].
//!
//! A step finds its input in the store and leaves its output there, and may be repeated. Nothing shows in a search
//! before the last. Whoever orders them renews the job's lease, and fails the job if a step fails.

use glovebox_documents::Document;
use glovebox_knowledge::stored::{Jobs, PageText, Revision, embed_passages, posting};
use glovebox_knowledge::{KnowledgeError, Language, Result};
use glovebox_models::Models;
use glovebox_store::{Passage, Store, Tenant, Vectors};
use serde::{Deserialize, Serialize};
use tokio::task::spawn_blocking;

pub use super::publish::{finish_if_needless, publish};

/// A few seconds of embedding.
const BATCH: usize = 64;
/// More would only make the job's record large.
const MAX_WARNINGS: usize = 20;

/// All that a step needs to be told.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub tenant: Tenant,
    pub job_id: String,
}

/// What [`chunk`] learnt of the file.
#[derive(Serialize, Deserialize)]
pub(super) struct Summary {
    pub language: Language,
    pub pages: u32,
    pub passages: u32,
    pub warnings: Vec<String>,
}

#[derive(Default, Serialize, Deserialize)]
struct Batch {
    passages: Vec<Passage>,
    vectors: Option<Vectors>,
}

impl Run {
    pub(super) fn jobs<'a>(&'a self, store: &'a Store) -> Jobs<'a> {
        Jobs { store, tenant: &self.tenant }
    }

    pub(super) fn revision<'a>(&'a self, store: &'a Store) -> Revision<'a> {
        self.jobs(store).revision(&self.job_id)
    }
}

/// Reads the original into pages, and keeps their text.
pub async fn read(store: &Store, run: &Run) -> Result<()> {
    let revision = run.revision(store);
    let bytes = revision.original().await?;
    let document = spawn_blocking(move || glovebox_documents::read(&bytes))
        .await?
        .map_err(|error| KnowledgeError::bad_input(error.code(), &error))?;
    let pages: Vec<_> =
        document.pages.iter().map(|page| PageText { label: page.label.clone(), text: page.text() }).collect();
    revision.put_pages(&pages).await?;
    revision.put_work("document", &document).await
}

/// Cuts the pages into passages, and gives the number of their batches.
pub async fn chunk(store: &Store, run: &Run) -> Result<usize> {
    let revision = run.revision(store);
    let (document, id): (Document, _) = (revision.work("document").await?, run.job_id.clone());
    let (passages, summary) = spawn_blocking(move || cut(&document, &id)).await?;
    if passages.is_empty() {
        return Err(KnowledgeError::bad_input("no_passages", "the file holds no text to answer from"));
    }
    for (batch, passages) in passages.chunks(BATCH).enumerate() {
        revision.put_work(&batch_name(batch), &Batch { passages: passages.to_vec(), vectors: None }).await?;
    }
    revision.put_work("summary", &summary).await?;
    Ok(passages.len().div_ceil(BATCH))
}

/// Gives a batch its vectors. Without the embedder it gives a warning for [`publish`] instead.
pub async fn embed(store: &Store, models: &Models, run: &Run, batch: usize) -> Result<Option<String>> {
    let (revision, name) = (run.revision(store), batch_name(batch));
    let Batch { passages, .. } = revision.work(&name).await?;
    match embed_passages(models, &run.job_id, &passages).await? {
        Ok(vectors) => revision.put_work(&name, &Batch { passages, vectors: Some(vectors) }).await.map(|()| None),
        Err(cause) => Ok(Some(format!("indexed by words only: {cause}"))),
    }
}

/// Puts a batch into the index, with its vectors if it has them.
pub async fn index(store: &Store, run: &Run, batch: usize) -> Result<()> {
    let Batch { passages, vectors } = run.revision(store).work(&batch_name(batch)).await?;
    let postings = spawn_blocking(move || passages.into_iter().map(posting).collect()).await?;
    store.index.add(&run.tenant, postings).await?;
    if let Some(vectors) = vectors {
        store.index.put_vectors(&run.tenant, vectors).await?;
    }
    Ok(())
}

fn batch_name(batch: usize) -> String {
    format!("batch-{batch}")
}

fn cut(document: &Document, revision: &str) -> (Vec<Passage>, Summary) {
    let mut passages = Vec::new();
    for (section, found) in (0..).zip(glovebox_documents::chunk(document)) {
        for glovebox_documents::Passage { page, text, .. } in found.passages {
            let (revision, number, headings) = (revision.to_owned(), passages.len() as u32, found.heading_path.clone());
            passages.push(Passage { revision, number, section, headings, page, text });
        }
    }
    let mut warnings: Vec<_> = document.warnings.iter().take(MAX_WARNINGS).map(ToString::to_string).collect();
    if document.warnings.len() > MAX_WARNINGS {
        warnings.push(format!("and {} more warnings", document.warnings.len() - MAX_WARNINGS));
    }
    let language = Language::of(&passages.iter().map(|passage| passage.text.as_str()).collect::<String>());
    let summary = Summary { language, pages: document.pages.len() as u32, passages: passages.len() as u32, warnings };
    (passages, summary)
}
