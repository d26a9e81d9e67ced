use crate::{Model, ModelError, ProgressFn};
use std::path::{Path, PathBuf};
pub(crate) type Stamp = ();
#[derive(PartialEq)]
pub(crate) enum Stock {
    Quantised,
    Originals,
    Nothing,
}
pub(crate) struct Hub;
impl Hub {
    pub(crate) fn new(_: &str) -> Self {
        Self
    }
}
pub(crate) struct Folder(PathBuf);
impl Folder {
    pub(crate) fn new(path: PathBuf, _: Option<Hub>, _: Option<ProgressFn>) -> Self {
        Self(path)
    }
    pub(crate) fn path(&self) -> &Path {
        &self.0
    }
    pub(crate) fn may_download(&self) -> bool {
        false
    }
    pub(crate) fn can_improve(&self, _: Model) -> bool {
        false
    }
    pub(crate) fn stamp(&self, _: Model) {}
    pub(crate) fn absence(&self) -> String {
        "inference is not built yet".into()
    }
    pub(crate) fn stock(&self, _: Model) -> Result<Stock, ModelError> {
        Ok(Stock::Nothing)
    }
    pub(crate) fn verify(&self, model: Model) -> Result<(), ModelError> {
        Err(ModelError::Unavailable { model, cause: self.absence() })
    }
    pub(crate) fn install(&self, model: Model) -> Result<(), ModelError> {
        self.verify(model)
    }
    pub(crate) fn weights(&self, model: Model) -> Result<(), ModelError> {
        self.verify(model)
    }
    pub(crate) fn tokenizer(&self) -> Result<crate::engine::Tokenizer, ModelError> {
        Ok(crate::engine::Tokenizer)
    }
}
