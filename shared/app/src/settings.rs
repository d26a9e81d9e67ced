//! What an operator chooses.

use std::path::PathBuf;

use glovebox_catalog::BuiltIn;
use glovebox_errands::Services;
use glovebox_error::{Error, Result};
use glovebox_history::History;
use glovebox_llm::LlmSettings;
use glovebox_models::{ModelSettings, Models, ProgressFn};
use glovebox_store::{Retention, Store};

/// `None` stands for the default.
#[derive(Clone, Default)]
pub struct Settings {
    pub data: Option<PathBuf>,
    pub models: Option<PathBuf>,
    /// The catalog that the binary carries.
    pub built_in: BuiltIn,
    /// A catalog folder in place of the built-in one.
    pub skills: Option<PathBuf>,
    /// Download no model.
    pub offline: bool,
    /// Real cars, in place of the simulator.
    pub remote_vehicle: bool,
    /// Where the cars are, as an ISO 3166-1 code, for the emergency numbers.
    pub region: Option<String>,
    pub retention: Retention,
    /// How long a sensitive call of another MCP host waits for a yes.
    pub approval_minutes: Option<u16>,
    pub otlp_endpoint: Option<String>,
    /// Has each turn print its metrics for CloudWatch.
    pub cloudwatch_namespace: Option<String>,
    pub download_progress: Option<ProgressFn>,
    pub llm: LlmSettings,
    pub services: Services,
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

    pub fn history(&self, store: &Store) -> History {
        History::new(store.clone(), self.retention, self.otlp_endpoint.as_deref(), self.cloudwatch_namespace.clone())
    }

    /// Touches no file and loads nothing.
    pub fn open_models(&self) -> Result<Models> {
        let folder = self.models.clone().or_else(glovebox_models::default_folder);
        let folder = folder.ok_or_else(|| no_folder("cache", "GLOVEBOX_MODELS"))?;
        let progress = self.download_progress.clone();
        let models = Models::new(ModelSettings { folder, endpoint: None, download: !self.offline, progress });
        models.with_endpoints(&self.llm).map_err(bad_setting)
    }
}

pub(crate) fn bad_setting(why: impl ToString) -> Error {
    Error::invalid("bad_setting", why)
}

fn no_folder(kind: &str, variable: &str) -> Error {
    Error::invalid("no_folder", format!("this user has no {kind} folder: set {variable}"))
}
