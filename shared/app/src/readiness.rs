//! What `/ready` reports: whether each dependency answers.

use std::collections::BTreeMap;

use glovebox_error::Result;
use glovebox_knowledge::Health;
use glovebox_models::Model;
use glovebox_store::Tenant;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::App;

#[derive(Debug, Serialize, ToSchema)]
pub struct Readiness {
    pub status: Status,
    pub checks: BTreeMap<String, Check>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ReadinessStatus)]
pub enum Status {
    /// A missing model still counts as ready, since search then goes by words.
    Ready,
    /// The store or the index is down, or the first downloads have not ended.
    Degraded,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Check {
    pub ok: bool,
    pub detail: String,
}

impl<E: ToString> From<Result<String, E>> for Check {
    fn from(result: Result<String, E>) -> Self {
        Self { ok: result.is_ok(), detail: result.unwrap_or_else(|error| error.to_string()) }
    }
}

pub fn index_detail(health: &Health) -> String {
    format!("{} documents, {} passages, {} with a vector", health.documents, health.passages, health.vectors)
}

impl App {
    async fn index_state(&self, tenant: &Tenant) -> Result<String> {
        let health = self.knowledge.check(tenant).await?;
        Ok(format!("{}; {}", index_detail(&health), self.store.index.describe().await?))
    }

    pub async fn readiness(&self) -> Readiness {
        let tenant = Tenant::default();
        let store =
            Check::from(self.store.conversations.session(&tenant, "ready").await.map(|_| "reachable".to_owned()));
        let index = Check::from(self.index_state(&tenant).await);
        let mut is_ready = store.ok && index.ok;
        let skills = self.catalog.skills().len() + self.catalog.errands().len();
        let catalog = format!("{skills} skills, hash {}", self.catalog.hash());
        let vehicle = if self.vehicles.is_simulated() { "simulated" } else { "remote" };
        let mut checks = BTreeMap::from([
            ("store".to_owned(), store),
            ("index".to_owned(), index),
            ("catalog".to_owned(), Check { ok: true, detail: catalog }),
            ("vehicle".to_owned(), Check { ok: true, detail: vehicle.into() }),
        ]);
        for (name, model, without) in [
            ("embedder", Model::Embedder, "retrieval is lexical only"),
            ("reranker", Model::Reranker, "passages are not reranked"),
            ("english_reranker", Model::EnglishReranker, "English passages are not reranked for English questions"),
        ] {
            if let Some(endpoint) = self.models.endpoint(model) {
                let check = endpoint.map(|name| format!("{name}, at its endpoint"));
                checks.insert(name.into(), check.map_err(|why| format!("{without}: {why}")).into());
                continue;
            }
            #[cfg(feature = "aws")]
            if let Some(remote) = &self.remote_models {
                checks.insert(name.into(), remote.check(model).await.into());
                continue;
            }
            let status = self.models.status(model);
            is_ready &= !matches!(status, glovebox_models::Status::Downloading);
            let check = match status {
                glovebox_models::Status::Ready => Ok("int8, in process".to_owned()),
                glovebox_models::Status::Downloading => Err(format!("downloading; meanwhile {without}")),
                glovebox_models::Status::Missing(cause) => Err(format!("{without}: {cause}")),
            };
            checks.insert(name.into(), check.into());
        }
        let services = self.services.recent_checks(&self.store).await;
        checks.extend(services.into_iter().map(|(name, check)| (name, check.into())));
        if let Some(assistant) = &self.chat.assistant {
            checks.insert("llm".into(), assistant.check().await.into());
        }
        Readiness { status: if is_ready { Status::Ready } else { Status::Degraded }, checks }
    }
}
