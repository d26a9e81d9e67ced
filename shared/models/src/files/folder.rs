//! The models folder: what it holds, and how it is filled.
//!
//! ```text
//! sentencepiece.bpe.model    the tokenizer of the multilingual models
//! vocab.txt                  that of the English one
//! NAME.v1.int8               a model, ready to load
//! NAME/                      originals put there by hand: only ever read
//! PP-OCRv6_*                 the OCR models, as they are published
//! downloads/                 the lock, and unfinished files: ours to delete
//! ```

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::layout::{FORMAT_VERSION, Header};
use super::quantise::{quantise, read_shape};
use super::{Hub, WeightFile};
use crate::error::AtPath;
use crate::model::PinnedFile;
use crate::{Model, ModelError, Progress, ProgressFn, Result, Stage, Subject};

pub(crate) struct Folder {
    pub path: PathBuf,
    /// `None` when downloads are not allowed.
    pub hub: Option<Hub>,
    pub progress: Option<ProgressFn>,
}

/// What the folder holds of a model.
#[derive(Debug, PartialEq)]
pub(crate) enum OnDisk {
    /// Files that can be loaded as they are.
    Quantised,
    /// The original files, which need only quantising.
    Originals,
    /// A download is needed.
    Missing,
}

/// Changes when one of a model's files has come, gone or changed.
pub(crate) type Stamp = Vec<Option<(u64, SystemTime)>>;

impl Folder {
    pub(crate) fn may_download(&self) -> bool {
        self.hub.is_some()
    }

    /// Says where the files of a missing model belong, and how to get them.
    pub(crate) fn missing_reason(&self) -> String {
        let remedy = match self.hub {
            Some(_) => "; the first question downloads them, and so does `glovebox models pull`",
            None => ", and downloads are off; run `glovebox models pull` while online, or copy them there",
        };
        format!("its files are not in {}{remedy}", self.path.display())
    }

    /// Judges by sizes and headers alone.
    pub(crate) fn on_disk(&self, model: Model) -> Result<OnDisk> {
        let source = model.source();
        let has =
            |path: &Path, pin: &PinnedFile| Ok(path.try_exists().at(path)? && pin.check_size(path).map(|()| true)?);
        let has_original = |pin| has(&self.local_copy(model, pin), pin);
        let tokenizer = has(&self.tokenizer_path(model), source.tokenizer)?;
        let weights = self.weights_path(model).exists() && self.weights(model).map(|_| true)?;
        if tokenizer && weights {
            return Ok(OnDisk::Quantised);
        }
        let enough = (tokenizer || has_original(source.tokenizer)?)
            && (weights || (has_original(&source.config)? && has_original(&source.weights)?));
        Ok(if enough { OnDisk::Originals } else { OnDisk::Missing })
    }

    /// Whether [`Folder::install`] has both something to do and the means to do it.
    pub(crate) fn needs_install(&self, model: Model) -> bool {
        match self.on_disk(model) {
            Ok(OnDisk::Quantised) => false,
            Ok(OnDisk::Originals) => true,
            Ok(OnDisk::Missing) | Err(_) => self.may_download(),
        }
    }

    pub(crate) fn stamp(&self, model: Model) -> Stamp {
        let source = model.source();
        let originals = [source.tokenizer, &source.config, &source.weights].map(|pin| self.local_copy(model, pin));
        let paths = [self.tokenizer_path(model), self.weights_path(model)].into_iter().chain(originals);
        paths.map(|path| path.metadata().and_then(|file| Ok((file.len(), file.modified()?))).ok()).collect()
    }

    /// Checks every byte of the files that a load would use.
    pub(crate) fn verify(&self, model: Model) -> Result<()> {
        if self.on_disk(model)? == OnDisk::Missing {
            return Err(ModelError::Unavailable { model, cause: self.missing_reason() });
        }
        let source = model.source();
        let tokenizer = Some(self.tokenizer_path(model)).filter(|path| path.exists());
        source.tokenizer.check(&tokenizer.unwrap_or_else(|| self.local_copy(model, source.tokenizer)))?;
        if self.weights_path(model).exists() {
            return self.weights(model)?.verify();
        }
        [&source.config, &source.weights].iter().try_for_each(|pin| pin.check(&self.local_copy(model, pin)))
    }

    /// Where the model's tokenizer is, once every byte of it is checked.
    pub(crate) fn checked_tokenizer(&self, model: Model) -> Result<PathBuf> {
        let path = self.tokenizer_path(model);
        model.source().tokenizer.check(&path).map(|()| path)
    }

    pub(crate) fn weights(&self, model: Model) -> Result<WeightFile> {
        WeightFile::open(&self.weights_path(model), model.source().weights.sha256)
    }

    /// Makes whichever of the tokenizer and the int8 file is missing or damaged. A sound folder is only read.
    pub(crate) fn install(&self, model: Model) -> Result<()> {
        match self.on_disk(model) {
            Ok(OnDisk::Quantised) if self.verify(model).is_ok() => return Ok(()),
            Ok(OnDisk::Missing) if !self.may_download() => {
                return Err(ModelError::Unavailable { model, cause: self.missing_reason() });
            }
            _ => {}
        }
        let result = self.lock(model).and_then(|_lock| {
            // Each step looks at its file again: whoever held the lock before may have made it.
            self.install_tokenizer(model)?;
            self.install_weights(model)
        });
        self.report(model, Stage::Finished, 0, 0);
        result
    }

    /// The system releases the lock with the file, so a killed process leaves none behind.
    pub(super) fn lock(&self, model: impl Into<Subject>) -> Result<File> {
        let downloads = self.downloads();
        fs::create_dir_all(&downloads).at(&downloads)?;
        let path = downloads.join("lock");
        let file = File::options().create(true).write(true).truncate(false).open(&path).at(&path)?;
        match file.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => {
                self.report(model, Stage::Waiting, 0, 0);
                file.lock().at(&path)?;
            }
            Err(TryLockError::Error(error)) => return Err(error).at(&path),
        }
        Ok(file)
    }

    fn install_tokenizer(&self, model: Model) -> Result<()> {
        let path = self.tokenizer_path(model);
        if model.source().tokenizer.check(&path).is_ok() {
            return Ok(());
        }
        let original = self.original(model, model.source().tokenizer)?;
        let part = self.part(model.source().tokenizer);
        if original != part {
            // Not `fs::copy`, which would carry over a read-only flag.
            fs::write(&part, fs::read(&original).at(&original)?).at(&part)?;
        }
        fs::rename(part, &path).at(&path)
    }

    fn install_weights(&self, model: Model) -> Result<()> {
        let source = model.source();
        if self.weights(model).and_then(|weights| weights.verify()).is_err() {
            let shape = read_shape(&self.original(model, &source.config)?)?;
            let original = self.original(model, &source.weights)?;
            let header = Header { source_sha256: source.weights.sha256.to_owned(), shape };
            let part = self.downloads().join("int8.part");
            let path = self.weights_path(model);
            quantise(&original, &header, &part, &|done, total| self.report(model, Stage::Quantising, done, total))?;
            fs::rename(part, &path).at(&path)?;
        }
        let downloaded = [self.part(&source.config), self.part(&source.weights)];
        downloaded.iter().filter(|part| part.exists()).try_for_each(|part| fs::remove_file(part).at(part))
    }

    /// The path of a checked copy of `pin`: the one put there by hand, or else a download.
    fn original(&self, model: Model, pin: &PinnedFile) -> Result<PathBuf> {
        let local_copy = self.local_copy(model, pin);
        if local_copy.exists() {
            return pin.check(&local_copy).map(|()| local_copy);
        }
        let Some(hub) = &self.hub else {
            self.verify(model)?;
            return Err(ModelError::Unavailable { model, cause: self.missing_reason() });
        };
        let part = self.part(pin);
        hub.download(model.source(), pin, &part, &|done, total| self.report(model, Stage::Downloading, done, total))?;
        Ok(part)
    }

    pub(super) fn report(&self, model: impl Into<Subject>, stage: Stage, done: u64, total: u64) {
        if let Some(progress) = &self.progress {
            progress(Progress { model: model.into(), stage, done, total });
        }
    }

    pub(crate) fn tokenizer_path(&self, model: Model) -> PathBuf {
        self.path.join(model.source().tokenizer.name)
    }

    /// The version is in the name, so that two releases of Glovebox can share the folder.
    pub(crate) fn weights_path(&self, model: Model) -> PathBuf {
        self.path.join(format!("{}.v{FORMAT_VERSION}.int8", model.name()))
    }

    fn local_copy(&self, model: Model, pin: &PinnedFile) -> PathBuf {
        self.path.join(model.name()).join(pin.name)
    }

    fn downloads(&self) -> PathBuf {
        self.path.join("downloads")
    }

    pub(super) fn part(&self, pin: &PinnedFile) -> PathBuf {
        self.downloads().join(format!("{}.part", pin.sha256))
    }
}
