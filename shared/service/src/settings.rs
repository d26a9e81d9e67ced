use std::path::PathBuf;

use glovebox_models::{ModelSettings, Models, ProgressFn};

use crate::{Error, Result};

/// What an operator chooses. None is the default.
#[derive(Clone, Default)]
pub struct Settings {
    pub data: Option<PathBuf>,
    pub models: Option<PathBuf>,
    /// A catalog folder in place of the built-in one.
    pub skills: Option<PathBuf>,
    /// Download no model.
    pub offline: bool,
    pub download_progress: Option<ProgressFn>,
    pub llm: crate::LlmSettings,
}

impl Settings {
    pub fn data_folder(&self) -> Result<PathBuf> {
        let default = || dirs::data_local_dir().map(|folder| folder.join("glovebox").join("data"));
        let folder = self.data.clone().or_else(default).ok_or_else(|| no_folder("data", "GLOVEBOX_DATA"))?;
        if folder.is_file() {
            return Err(Error::invalid("no_folder", format!("{} is a file, not a folder", folder.display())));
        }
        Ok(folder)
    }

    /// Touches no file and loads nothing.
    pub fn open_models(&self) -> Result<Models> {
        let folder = self.models.clone().or_else(glovebox_models::default_folder);
        let folder = folder.ok_or_else(|| no_folder("cache", "GLOVEBOX_MODELS"))?;
        let progress = self.download_progress.clone();
        let models = Models::new(ModelSettings { folder, endpoint: None, download: !self.offline, progress });
        models.with_endpoints(&self.llm).map_err(crate::llm::bad_setting)
    }
}

fn no_folder(kind: &str, variable: &str) -> Error {
    Error::invalid("no_folder", format!("this user has no {kind} folder: set {variable}"))
}
