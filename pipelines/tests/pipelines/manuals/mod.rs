//! Manuals from upload to answer, through the real store and, where a case needs them, the real models.

mod answers;
mod arrivals;
mod follow_ups;
mod ingest;
mod outages;
mod sample;
mod scans;
mod search;
mod speech;
mod stages;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use glovebox_error::Result;
use glovebox_knowledge::{
    Extract, Finding, Job, Knowledge, Manuals, Question, Report, Retrieval, RetrieveRequest, Upload,
};
use glovebox_models::{Model, ModelSettings, Models};
use glovebox_pipelines::ingest::Ingest;
use glovebox_store::{Store, Tenant};

const LOAD_QUESTION: &str = "How much can the bike rack carry?";

static REAL_MODELS: LazyLock<Models> = LazyLock::new(|| models(glovebox_models::default_folder().unwrap(), true));

fn models(folder: PathBuf, download: bool) -> Models {
    Models::new(ModelSettings { folder, endpoint: None, download, progress: None })
}

fn leaflet(kilograms: u32) -> String {
    format!("# Bike rack\n\nThe rack is black.\n\x0c## Load\n\nThe bike rack carries at most {kilograms} kg.\n")
}

fn upload(name: &str, model: Option<&str>, bytes: impl Into<Vec<u8>>) -> Upload {
    Upload { name: name.into(), model: model.map(Into::into), bytes: bytes.into(), ..Upload::default() }
}

/// What one process holds.
struct Glovebox {
    folder: PathBuf,
    tenant: Tenant,
    store: Store,
    manuals: Manuals,
    ingest: Ingest,
    knowledge: Knowledge,
    _owned: Option<tempfile::TempDir>,
}

impl Glovebox {
    fn open(folder: &Path, models: Models) -> Self {
        let store = Store::embedded(folder).unwrap();
        Self {
            folder: folder.to_owned(),
            tenant: Tenant::default(),
            manuals: Manuals::new(store.clone()),
            ingest: Ingest::new(store.clone(), models.clone()),
            knowledge: Knowledge::new(store.clone(), models),
            store,
            _owned: None,
        }
    }

    fn without_models() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let opened = Self::open(folder.path(), models(folder.path().join("no-models"), false));
        Self { _owned: Some(folder), ..opened }
    }

    /// Another process on the same folder.
    fn beside(&self) -> Self {
        Self::open(&self.folder, models(self.folder.join("no-models"), false))
    }

    /// Fails the test if the models cannot be had.
    async fn with_models(self) -> Self {
        for model in [Model::Reranker, Model::EnglishReranker] {
            REAL_MODELS.rerank(model, "a", vec!["b".into()]).await.unwrap();
        }
        REAL_MODELS.embed(vec!["a".into()], glovebox_models::Priority::Bulk).await.unwrap();
        let opened = Self::open(&self.folder, REAL_MODELS.clone());
        Self { _owned: self._owned, ..opened }
    }

    async fn submit(&self, name: &str, bytes: impl Into<Vec<u8>>) -> Job {
        self.manuals.submit(&self.tenant, upload(name, None, bytes)).await.unwrap()
    }

    /// On a task of its own, as a server runs it.
    async fn run(&self, job: &Job) -> Job {
        let (ingest, tenant, id) = (self.ingest.clone(), self.tenant.clone(), job.job_id.clone());
        tokio::spawn(async move { ingest.run(&tenant, &id, |_| {}).await }).await.unwrap().unwrap()
    }

    async fn add(&self, name: &str, model: Option<&str>, text: &str) -> Report {
        let job = self.run(&self.manuals.submit(&self.tenant, upload(name, model, text)).await.unwrap()).await;
        job.report.unwrap_or_else(|| panic!("{:?}", job.error))
    }

    async fn install_sample(&self) {
        let (ingest, tenant) = (self.ingest.clone(), self.tenant.clone());
        tokio::spawn(async move { ingest.install_sample(&tenant).await }).await.unwrap().unwrap();
    }

    async fn names(&self) -> Vec<String> {
        self.manuals.documents(&self.tenant).await.unwrap().into_iter().map(|document| document.name).collect()
    }

    async fn retrieve(&self, query: &str) -> Retrieval {
        let request = RetrieveRequest { query: query.into(), ..RetrieveRequest::default() };
        self.knowledge.retrieve(&self.tenant, request).await.unwrap()
    }

    async fn ask(&self, text: &str, model: Option<&str>) -> Result<Finding> {
        let question = Question { text: text.into(), model: model.map(Into::into), ..Question::default() };
        let (knowledge, tenant) = (self.knowledge.clone(), self.tenant.clone());
        Ok(tokio::spawn(async move { knowledge.answer(&tenant, question).await }).await.unwrap()?.finding)
    }

    async fn extract(&self, text: &str) -> Extract {
        match self.ask(text, None).await.unwrap() {
            Finding::Extract(extract) => *extract,
            other => panic!("{text}: {other:?}"),
        }
    }

    /// How many of the job's passages the index has, published or not.
    async fn indexed(&self, job: &Job) -> usize {
        self.store.index.passages(&self.tenant, &job.job_id, 0..u32::MAX).await.unwrap().len()
    }

    fn blobs(&self) -> Vec<PathBuf> {
        fn files(path: PathBuf) -> Vec<PathBuf> {
            match std::fs::read_dir(&path) {
                Ok(entries) => entries.flat_map(|entry| files(entry.unwrap().path())).collect(),
                Err(_) => Vec::from_iter(path.exists().then_some(path)),
            }
        }
        let mut all = files(self.folder.join("blobs"));
        all.sort();
        all
    }
}
