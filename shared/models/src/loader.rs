//! Takes one model from missing to loaded. All callers share the one attempt and its result.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use crate::engine::{Engine, Tokenizer};
use crate::files::{Folder, OnDisk, Stamp};
use crate::{Model, ModelError, Result};

/// Without this pause, each question on a dead network would wait for a connection to time out.
const RETRY_DELAY: Duration = Duration::from_secs(60);

/// Whether a model can be used.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Status {
    /// Loaded, or on disk and loaded by the first call.
    Ready,
    /// Being downloaded or quantised by this process.
    Downloading,
    /// Not usable; the text says why, and what to do.
    Missing(String),
}

pub(crate) struct Loader {
    model: Model,
    folder: Arc<Folder>,
    tokenizer: Arc<Mutex<Option<Arc<Tokenizer>>>>,
    engine: OnceLock<Arc<Engine>>,
    /// Held by the one thread that loads; other calls wait for it here.
    loading: Arc<tokio::sync::Mutex<()>>,
    /// Whether the loading thread is fetching the files first.
    installing: AtomicBool,
    pulls: AtomicUsize,
    failure: Mutex<Option<Failure>>,
}

struct Failure {
    error: ModelError,
    at: Instant,
    /// The failure no longer counts once the files change, as by `models pull` in another process.
    files: Stamp,
}

/// A pull that counts as running from its creation until it is dropped.
pub(crate) struct Pull(Arc<Loader>);

impl Loader {
    pub(crate) fn new(model: Model, folder: Arc<Folder>, tokenizer: Arc<Mutex<Option<Arc<Tokenizer>>>>) -> Self {
        Self {
            model,
            folder,
            tokenizer,
            engine: OnceLock::new(),
            loading: Arc::default(),
            installing: AtomicBool::new(false),
            pulls: AtomicUsize::new(0),
            failure: Mutex::new(None),
        }
    }

    pub(crate) fn status(&self) -> Status {
        // Read before the files: a fetch that ends in between must not look like a missing model.
        let working = self.pulls.load(Ordering::SeqCst) > 0 || self.installing.load(Ordering::SeqCst);
        let on_disk = self.folder.on_disk(self.model);
        if let Some((error, _)) = self.failure().filter(|_| !working) {
            return Status::Missing(error.to_string());
        }
        match on_disk {
            _ if self.engine.get().is_some() => Status::Ready,
            Ok(OnDisk::Quantised) => Status::Ready,
            _ if working => Status::Downloading,
            Ok(OnDisk::Originals) => Status::Ready,
            Ok(OnDisk::Missing) => Status::Missing(self.folder.missing_reason()),
            Err(error) => Status::Missing(error.to_string()),
        }
    }

    pub(crate) fn begin_pull(self: &Arc<Self>) -> Pull {
        self.pulls.fetch_add(1, Ordering::SeqCst);
        Pull(self.clone())
    }

    pub(crate) async fn engine(self: &Arc<Self>) -> Result<Arc<Engine>> {
        if let Some(engine) = self.engine.get() {
            return Ok(engine.clone());
        }
        if self.pulls.load(Ordering::SeqCst) > 0 && self.folder.on_disk(self.model) != Ok(OnDisk::Quantised) {
            return Err(ModelError::Unavailable { model: self.model, cause: "it is still being downloaded".into() });
        }
        let loading = self.loading.clone().lock_owned().await;
        if let Some(engine) = self.engine.get() {
            return Ok(engine.clone());
        }
        if let Some((error, _)) = self.failure().filter(|(_, at)| at.elapsed() < RETRY_DELAY) {
            return Err(error);
        }
        if !self.folder.may_download() && self.folder.on_disk(self.model)? == OnDisk::Missing {
            return Err(ModelError::Unavailable { model: self.model, cause: self.folder.missing_reason() });
        }
        // The thread records its own result, so a caller that gives up wastes none of the work.
        let loader = self.clone();
        on_own_thread(move || {
            let _loading = loading;
            let engine = Arc::new(loader.remember(loader.load())?);
            Ok(loader.engine.get_or_init(|| engine).clone())
        })
        .await
    }

    fn load(&self) -> Result<Engine> {
        if self.folder.on_disk(self.model)? != OnDisk::Quantised {
            self.installing.store(true, Ordering::SeqCst);
            let installed = self.remember(self.folder.install(self.model));
            self.installing.store(false, Ordering::SeqCst);
            installed?;
        }
        let tokenizer = match &mut *lock(&self.tokenizer) {
            Some(tokenizer) => tokenizer.clone(),
            empty => empty.insert(Arc::new(Tokenizer::load(&self.folder, self.model)?)).clone(),
        };
        Engine::load(self.model, self.folder.weights(self.model)?, tokenizer)
    }

    fn remember<T>(&self, result: Result<T>) -> Result<T> {
        let failure = |error| Failure { error, at: Instant::now(), files: self.folder.stamp(self.model) };
        *lock(&self.failure) = result.as_ref().err().cloned().map(failure);
        result
    }

    /// The last failure and its time, unless the model has been loaded or its files have changed since.
    fn failure(&self) -> Option<(ModelError, Instant)> {
        let failure = lock(&self.failure);
        let failure = failure.as_ref().filter(|_| self.engine.get().is_none())?;
        (failure.files == self.folder.stamp(self.model)).then(|| (failure.error.clone(), failure.at))
    }
}

impl Pull {
    pub(crate) fn run(self) -> Result<()> {
        self.0.remember(self.0.folder.install(self.0.model))
    }
}

impl Drop for Pull {
    fn drop(&mut self) {
        self.0.pulls.fetch_sub(1, Ordering::SeqCst);
    }
}

/// Unlike `spawn_blocking`, this lets the runtime shut down in the middle of a long download.
pub(crate) async fn on_own_thread<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    let (sender, receiver) = tokio::sync::oneshot::channel();
    let thread = std::thread::Builder::new().name("models-files".into());
    thread.spawn(move || sender.send(work()).is_ok()).map_err(ModelError::internal)?;
    receiver.await.map_err(|_| ModelError::internal("the thread that handles the files panicked"))?
}

/// These values are replaced whole, so a panic cannot have left one half written.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
