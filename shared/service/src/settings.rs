use std::path::PathBuf;
use std::sync::Arc;

use glovebox_errands::{Capabilities, Services};
use glovebox_models::{ModelSettings, Models, ProgressFn};
use glovebox_store::{Retention, Store};
use glovebox_vehicle::remote::Remote;
use glovebox_vehicle::{Garage, Simulator, Vehicle};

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
    pub llm: crate::LlmSettings,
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

    fn vehicle(&self) -> Arc<dyn Vehicle> {
        if self.remote_vehicle { Arc::new(Remote) } else { Arc::new(Simulator) }
    }

    /// The way to the cars, with the catalog, and what serves its errands.
    pub(crate) fn garage(&self, store: &Store) -> Result<(Garage, Capabilities)> {
        let catalog = Arc::new(crate::catalog::load_with(self.skills.as_deref(), &self.services)?);
        let errands = Capabilities::new(catalog.clone(), store, &self.services, !self.remote_vehicle);
        Ok((Garage::new(catalog, store.vehicles.clone(), self.vehicle()).with_errands(errands.clone()), errands))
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
