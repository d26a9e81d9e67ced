//! Builds each part from the settings. Both back ends go through here, and differ only in the ports that they pass.

use std::sync::Arc;

use async_trait::async_trait;
use glovebox_errands::ErrandRegistry;
use glovebox_error::Result;
use glovebox_mcp::{McpService, Passages};
use glovebox_privacy::Privacy;
use glovebox_recall::{Embedder, Recall};
use glovebox_store::{Store, Tenant};
use glovebox_tools::{Gate, Tools};
use glovebox_turn::llm::{Assistant, TimeLeft};
use glovebox_turn::{Answers, Chat};
use glovebox_vehicle::Vehicle;
use glovebox_vehicle::adapters::{Remote, Simulator};

use crate::settings::Settings;

/// How the upload route reaches the ingest pipeline: in this process, or on Step Functions.
#[async_trait]
pub trait JobRunner: Send + Sync {
    /// Returns once the queued job is on its way. The job itself records how it ends.
    async fn start(&self, tenant: &Tenant, job_id: &str) -> Result<()>;
}

impl Settings {
    /// Loads the catalog.
    pub fn privacy(&self, store: &Store) -> Result<Privacy> {
        Ok(Wiring::new(store, self)?.privacy())
    }
}

/// The parts that all others are built on.
pub(crate) struct Wiring<'a> {
    settings: &'a Settings,
    store: &'a Store,
    pub(crate) gate: Gate,
    pub(crate) errands: ErrandRegistry,
}

impl<'a> Wiring<'a> {
    /// Loads the catalog.
    pub(crate) fn new(store: &'a Store, settings: &'a Settings) -> Result<Self> {
        let catalog = Arc::new(settings.load_catalog()?);
        let adapter: Arc<dyn Vehicle> = if settings.remote_vehicle { Arc::new(Remote) } else { Arc::new(Simulator) };
        let errands = ErrandRegistry::new(catalog.clone(), store, &settings.services, adapter.is_simulated());
        let gate = Gate::new(catalog, store.vehicles.clone(), adapter).with_errands(errands.clone());
        Ok(Self { settings, store, gate, errands })
    }

    pub(crate) fn privacy(&self) -> Privacy {
        Privacy::new(self.store.clone(), self.gate.vehicles().clone(), self.errands.clone())
    }

    pub(crate) fn mcp(&self, passages: Arc<dyn Passages>) -> McpService {
        McpService::new(self.store, self.gate.clone(), passages, self.settings.approval_minutes)
    }

    pub(crate) fn chat(
        &self,
        tools: Arc<dyn Tools>,
        answers: Arc<dyn Answers>,
        embedder: Arc<dyn Embedder>,
        time_left: Option<TimeLeft>,
    ) -> Result<Chat> {
        let catalog = self.gate.catalog();
        Ok(Chat {
            catalog: catalog.clone(),
            conversations: self.store.conversations.clone(),
            gate: self.gate.clone(),
            errands: self.errands.clone(),
            tools,
            answers,
            history: self.settings.history(self.store),
            reader: Default::default(),
            recall: Recall::new(catalog.clone(), embedder.clone()),
            assistant: Assistant::new(&self.settings.llm, catalog, self.store, embedder, time_left)?,
            region: self.settings.region.clone(),
            hang_up: Default::default(),
            shows_prompts: false,
            sends_stages: false,
            replayed_at: None,
        })
    }
}
