//! The product on a scratch store.

use std::collections::HashMap;

use anyhow::{Context, Result, bail};
use glovebox_app::{App, Settings};
use glovebox_evaluation::target::LocalTarget;
use glovebox_knowledge::Upload;
use glovebox_knowledge::stored::Revision;
use glovebox_store::{Store, Tenant};
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use crate::ingest::{Ingest, SAMPLES};

/// The manuals that questions are answered from.
#[derive(Clone)]
pub enum Corpus {
    Sample,
    Files(Vec<Upload>),
    /// A store's manuals, with its index as it is.
    Stored(Store),
}

/// Its sessions and cars are gone when it is dropped.
pub struct Sandbox {
    pub target: LocalTarget,
    _folder: TempDir,
}

impl Sandbox {
    pub async fn open(settings: &Settings, tenant: &Tenant, corpus: Corpus) -> Result<Self> {
        Self::with_passages(settings, tenant, corpus, glovebox_documents::PASSAGE_CHARS).await
    }

    /// A stored corpus keeps the passages that it has.
    pub(super) async fn with_passages(
        settings: &Settings,
        tenant: &Tenant,
        corpus: Corpus,
        characters: usize,
    ) -> Result<Self> {
        let folder =
            tempfile::Builder::new().prefix("glovebox-eval-").tempdir().context("no scratch folder can be made")?;
        let mut store = Store::embedded(folder.path())?;
        if let Corpus::Stored(Store { library, blobs, index, .. }) = corpus.clone() {
            store = Store { library, blobs, index, ..store };
        }
        // No real car, and no turn in the operator's figures.
        let mut settings =
            Settings { remote_vehicle: false, otlp_endpoint: None, cloudwatch_namespace: None, ..settings.clone() };
        // A case that says yes must file no real ticket.
        settings.services = Default::default();
        // Else every repeat of a question would be a hit.
        settings.llm.no_cache = true;
        let app = App::on(store, &settings).await?;
        let ingest = Ingest::new(app.store.clone(), app.models.clone()).with_passage_chars(characters);
        match corpus {
            Corpus::Sample => ingest.install_sample(tenant).await?,
            Corpus::Files(files) => {
                for file in files {
                    let name = file.name.clone();
                    let job = app.manuals.submit(tenant, file).await.with_context(|| name.clone())?;
                    if let Some(error) = ingest.run(tenant, &job.job_id, |_| {}).await?.error {
                        bail!("{name}: {error}");
                    }
                }
            }
            Corpus::Stored(_) => {}
        }
        Ok(Self { target: LocalTarget { app, tenant: tenant.clone() }, _folder: folder })
    }

    /// Makes the missing vectors, so that no question is timed with them or answered without them.
    pub async fn complete_vectors(&self) -> Result<()> {
        match self.target.app.knowledge.complete_vectors(&self.target.tenant).await {
            // The report notes the missing model.
            Err(error) if error.code == "models_missing" => Ok(()),
            completed => Ok(completed?),
        }
    }
}

impl Corpus {
    /// The text of the pages of these files and of the sample, by each file's SHA-256. Blocks.
    pub fn pages(files: &[Upload]) -> Result<HashMap<String, Vec<String>>> {
        let samples = SAMPLES.iter().map(|(name, text)| (*name, text.as_bytes()));
        let read = |(name, bytes): (&str, &[u8])| {
            let document = glovebox_documents::read(bytes).with_context(|| name.to_owned())?;
            Ok((hex::encode(Sha256::digest(bytes)), document.pages.iter().map(|page| page.text()).collect()))
        };
        samples.chain(files.iter().map(|file| (file.name.as_str(), &file.bytes[..]))).map(read).collect()
    }

    /// The same manuals, in a form that can be cut anew.
    pub(super) async fn into_originals(self, tenant: &Tenant) -> Result<Self> {
        let Self::Stored(store) = &self else { return Ok(self) };
        let mut files = Vec::new();
        let documents = store.library.entries(tenant).await?.into_iter().filter_map(|entry| entry.document);
        for document in documents.filter(|document| !document.sample) {
            let revision = Revision { store, tenant, id: &document.current.revision };
            let bytes = revision.verified_original(&document.current.sha256).await.context(document.name.clone())?;
            files.push(Upload { name: document.name, model: document.model, bytes, ..Upload::default() });
        }
        Ok(if files.is_empty() { Self::Sample } else { Self::Files(files) })
    }
}
