//! All parts of the product in one process.

use std::sync::Arc;

use glovebox_catalog::Catalog;
use glovebox_errands::{ErrandApi, Services};
use glovebox_error::Result;
use glovebox_history::History;
use glovebox_knowledge::{Knowledge, Manuals};
use glovebox_mcp::McpService;
use glovebox_models::Models;
use glovebox_privacy::Privacy;
use glovebox_recall::Embedder;
use glovebox_store::{Store, Tenant};
use glovebox_turn::Chat;
use glovebox_vehicle::VehicleStore;

use crate::settings::Settings;
use crate::wiring::Wiring;

/// Cheap to clone.
#[derive(Clone)]
pub struct App {
    pub catalog: Arc<Catalog>,
    pub store: Store,
    pub models: Models,
    /// The models' own, or the function that runs the models.
    pub embedder: Arc<dyn Embedder>,
    pub vehicles: VehicleStore,
    pub knowledge: Knowledge,
    pub manuals: Manuals,
    pub chat: Chat,
    pub history: History,
    pub errands: ErrandApi,
    pub privacy: Privacy,
    pub mcp: McpService,
    pub(crate) services: Services,
    /// Set where other functions run the models. Readiness then asks this, and not `models`.
    #[cfg(feature = "aws")]
    pub(crate) remote_models: Option<crate::aws::BucketModels>,
}

impl App {
    /// Opens the embedded store. Loads no model, and opens no index.
    pub async fn embedded(settings: &Settings) -> Result<Self> {
        let store = Store::embedded(&settings.data_folder()?)?;
        glovebox_privacy::upgrade(&store, &Tenant::default(), |store| settings.privacy(store)).await?;
        Self::on(store, settings).await
    }

    /// For the console function, which loads no model, and so reports on those in the bucket.
    #[cfg(feature = "aws")]
    pub async fn console(stack: &crate::aws::Stack, retrieve: crate::aws::LambdaFunction) -> Result<Self> {
        let app = Self::on(stack.store.clone(), stack.settings()).await?;
        Ok(Self { remote_models: Some(stack.models()?), embedder: Arc::new(retrieve), ..app })
    }

    /// The same parts on any store.
    pub async fn on(store: Store, settings: &Settings) -> Result<Self> {
        settings.services.prepare(&store).await;
        let wiring = Wiring::new(&store, settings)?;
        let models = settings.open_models()?;
        let embedder = Arc::new(models.clone());
        let knowledge = Knowledge::new(store.clone(), models.clone());
        let chat = wiring.chat(Arc::new(wiring.gate.clone()), Arc::new(knowledge.clone()), embedder.clone(), None)?;
        Ok(Self {
            catalog: chat.catalog.clone(),
            vehicles: wiring.gate.vehicles().clone(),
            manuals: Manuals::new(store.clone()),
            history: chat.history.clone(),
            privacy: wiring.privacy(),
            mcp: wiring.mcp(Arc::new(knowledge.clone())),
            errands: ErrandApi::new(wiring.errands, wiring.gate),
            services: settings.services.clone(),
            #[cfg(feature = "aws")]
            remote_models: None,
            store,
            models,
            embedder,
            knowledge,
            chat,
        })
    }
}
