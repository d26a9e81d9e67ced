use std::sync::Arc;

use glovebox_core::Catalog;
use glovebox_errands::Services;
use glovebox_knowledge::{Knowledge, Manuals};
use glovebox_models::Models;
use glovebox_recall::{Embedder, Recall};
use glovebox_store::Store;
use glovebox_vehicle::{Garage, McpClient, ToolServer};

use crate::chat::Chat;
use crate::hosts::Hosts;
use crate::ledger::Ledger;
use crate::llm::Assistant;
use crate::{Error, Result, Settings};

/// All parts of the product in one process. Cheap to clone.
#[derive(Clone)]
pub struct App {
    pub catalog: Arc<Catalog>,
    pub store: Store,
    pub models: Models,
    /// The models', or the way to the function that runs them.
    pub embedder: Arc<dyn Embedder>,
    pub garage: Garage,
    pub knowledge: Knowledge,
    pub manuals: Manuals,
    pub chat: Chat,
    pub hosts: Hosts,
    pub(crate) services: Services,
    /// Where the models are, if other functions run them.
    #[cfg(feature = "aws")]
    pub(crate) bucket_models: Option<crate::aws::BucketModels>,
}

impl App {
    /// Opens the embedded store. Loads no model, and opens no index.
    pub async fn embedded(settings: &Settings) -> Result<Self> {
        let store = Store::embedded(&settings.data_folder()?)?;
        crate::privacy::upgrade(&store, settings, &Default::default()).await?;
        Self::on(store, settings).await
    }

    /// The same parts on any store.
    pub async fn on(store: Store, settings: &Settings) -> Result<Self> {
        settings.services.prepare(&store).await;
        let (garage, errands) = settings.garage(&store)?;
        let (catalog, models) = (garage.catalog.clone(), settings.open_models()?);
        let tools = McpClient::connect(ToolServer::for_chat(garage.clone())).await.map_err(Error::internal)?;
        let knowledge = Knowledge::new(store.clone(), models.clone());
        let chat = Chat {
            catalog: catalog.clone(),
            conversations: store.conversations.clone(),
            garage: garage.clone(),
            errands,
            tools: Arc::new(tools),
            answers: Arc::new(knowledge.clone()),
            ledger: Ledger::new(store.clone(), settings),
            recall: Recall::new(catalog.clone(), Arc::new(models.clone())),
            assistant: Assistant::new(&settings.llm, &catalog, &store, Arc::new(models.clone()), None)?,
            region: settings.region.clone(),
            hang_up: Default::default(),
            shows_prompts: false,
            sends_stages: false,
        };
        Ok(Self {
            hosts: Hosts::new(&store, garage.clone(), Arc::new(knowledge.clone()), settings),
            manuals: Manuals::new(store.clone()),
            embedder: Arc::new(models.clone()),
            services: settings.services.clone(),
            catalog,
            store,
            models,
            garage,
            knowledge,
            chat,
            #[cfg(feature = "aws")]
            bucket_models: None,
        })
    }
}
