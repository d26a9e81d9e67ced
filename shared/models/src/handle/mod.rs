//! The async handle that the rest of Glovebox holds.

mod search;

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::files::{Folder, Hub};
use crate::loader::{Loader, on_own_thread};
use crate::queue::Queue;
use crate::{Model, OcrFiles, Priority, ProgressFn, QuestionReading, Relevance, Result, Status};
use search::Endpoints;

const DEFAULT_ENDPOINT: &str = "https://huggingface.co";

/// `glovebox/models` in the user's cache folder, or `None` for a user without a home.
pub fn default_folder() -> Option<PathBuf> {
    Some(dirs::cache_dir()?.join("glovebox").join("models"))
}

/// Where the models are kept, and how they get there.
#[derive(Clone)]
pub struct ModelSettings {
    /// Made when something is first written to it.
    pub folder: PathBuf,
    /// The hub's address. `None` stands for `HF_ENDPOINT`, or for Hugging Face itself if that is not set.
    pub endpoint: Option<String>,
    /// Whether missing files may be downloaded.
    pub download: bool,
    /// Called with the progress of downloading and quantising.
    pub progress: Option<ProgressFn>,
}

/// The embedder and the rerankers. Clones share the loaded weights and the queue.
///
/// A call that finds its model missing downloads it and waits, if downloads are allowed. While a pull is fetching
/// that model, the call returns [`ModelError::Unavailable`] at once instead. A failure is repeated for a minute
/// without another try, unless the files change.
#[derive(Clone)]
pub struct Models {
    folder: Arc<Folder>,
    /// In the order of [`Model`]'s variants, as [`Model::ALL`] is.
    loaders: [Arc<Loader>; 3],
    queue: Arc<Queue>,
    endpoints: Arc<Endpoints>,
}

impl Models {
    /// Touches no file, loads nothing and starts no thread.
    pub fn new(settings: ModelSettings) -> Self {
        let endpoint = settings.endpoint.or_else(|| std::env::var("HF_ENDPOINT").ok());
        let endpoint = endpoint.as_deref().filter(|endpoint| !endpoint.is_empty()).unwrap_or(DEFAULT_ENDPOINT);
        let hub = settings.download.then(|| Hub::new(endpoint));
        let folder = Arc::new(Folder { path: settings.folder, hub, progress: settings.progress });
        let shared_tokenizer = Arc::default();
        let loaders = Model::ALL.map(|model| {
            let tokenizer =
                if model == Model::EnglishReranker { Arc::default() } else { Arc::clone(&shared_tokenizer) };
            Arc::new(Loader::new(model, folder.clone(), tokenizer))
        });
        Self { folder, loaders, queue: Arc::new(Queue::new()), endpoints: Arc::default() }
    }

    /// The folder that holds the models.
    pub fn folder(&self) -> &Path {
        &self.folder.path
    }

    /// The files that the model loads from, for whoever fills the folder from elsewhere.
    pub fn files(&self, model: Model) -> [PathBuf; 2] {
        [self.folder.tokenizer_path(model), self.folder.weights_path(model)]
    }

    /// The OCR models' files, checked, and downloaded if need be. An error says why there are none.
    pub async fn ocr_files(&self) -> Result<OcrFiles, String> {
        let folder = self.folder.clone();
        on_own_thread(move || Ok(folder.install_ocr())).await.map_err(|error| error.to_string())?
    }

    /// The sets of files of which OCR needs one, for whoever fills the folder from elsewhere.
    pub fn ocr_layouts(&self) -> [OcrFiles; 2] {
        self.folder.ocr_layouts()
    }

    /// Downloads and quantises what is missing or damaged of the models, and loads none.
    pub async fn pull(&self) -> Result<()> {
        for model in Model::ALL {
            let pull = self.loader(model).begin_pull();
            on_own_thread(move || pull.run()).await?;
        }
        Ok(())
    }

    /// Starts to fetch what is missing, on a thread that does not keep the process alive. Needs no async runtime.
    ///
    /// Those models are [`Status::Downloading`] when this returns. A failure shows in [`Models::status`].
    pub fn pull_in_background(&self) {
        let wanted = Model::ALL.into_iter().filter(|&model| model == Model::Embedder || self.endpoint(model).is_none());
        let wanted = wanted.filter(|&model| self.folder.needs_install(model));
        let pulls: Vec<_> = wanted.map(|model| self.loader(model).begin_pull()).collect();
        if pulls.is_empty() {
            return;
        }
        let started = std::thread::Builder::new().name("models-pull".into()).spawn(move || {
            for error in pulls.into_iter().filter_map(|pull| pull.run().err()) {
                tracing::warn!(%error, "a model could not be fetched");
            }
        });
        if let Err(error) = started {
            tracing::warn!(%error, "the download of the models could not start");
        }
    }

    /// Whether a call could be served without a download. Reads only the files' sizes and headers.
    pub fn status(&self, model: Model) -> Status {
        self.loader(model).status()
    }

    /// Checks every byte of the model's files against its checksum. Downloads, changes and loads nothing.
    pub async fn verify(&self, model: Model) -> Result<()> {
        let folder = self.folder.clone();
        on_own_thread(move || folder.verify(model)).await
    }

    /// One vector of unit length for each text, from its first [`MAX_EMBED_TOKENS`](crate::MAX_EMBED_TOKENS) tokens.
    pub async fn embed(&self, texts: Vec<String>, priority: Priority) -> Result<Vec<Vec<f32>>> {
        if texts.is_empty() {
            return Ok(Vec::new());
        }
        let ticket = self.queue.enter(priority)?;
        let engine = self.loader(Model::Embedder).engine().await?;
        self.queue.run(ticket, texts, move |texts| engine.embed(texts)).await
    }

    /// The vectors by which to search for questions, and their topics.
    pub async fn read_questions(&self, texts: Vec<String>, priority: Priority) -> Result<Vec<QuestionReading>> {
        let ticket = self.queue.enter(priority)?;
        let engine = self.loader(Model::Embedder).engine().await?;
        self.queue.run(ticket, texts, move |texts| engine.read_questions(texts)).await
    }

    /// How well each passage answers `query`, and each of its lines. This is interactive work.
    ///
    /// A pair is cut to [`MAX_RERANK_TOKENS`](crate::MAX_RERANK_TOKENS) tokens.
    pub async fn rerank(&self, reranker: Model, query: &str, passages: Vec<String>) -> Result<Vec<Relevance>> {
        if passages.is_empty() {
            return Ok(Vec::new());
        }
        let ticket = self.queue.enter(Priority::Interactive)?;
        let engine = self.loader(reranker).engine().await?;
        let query: Arc<str> = query.into();
        self.queue.run(ticket, passages, move |passages| engine.rerank(&query, passages)).await
    }

    fn loader(&self, model: Model) -> &Arc<Loader> {
        &self.loaders[model as usize]
    }
}

impl fmt::Debug for Models {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Models").field("folder", &self.folder()).finish_non_exhaustive()
    }
}
