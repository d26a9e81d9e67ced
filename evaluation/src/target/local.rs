//! This process as the target.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use async_trait::async_trait;
use glovebox_access::Principal;
use glovebox_app::App;
use glovebox_catalog::State;
use glovebox_history::TurnRequest;
use glovebox_knowledge::stored::Revision;
use glovebox_knowledge::{Retrieval, RetrieveRequest};
use glovebox_models::Model;
use glovebox_store::Tenant;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Car, Manual, Reply, Target, TargetInfo, file_hash};

/// Glovebox in this process. Whoever makes `app` gives it scratch sessions and cars.
pub struct LocalTarget {
    pub app: App,
    pub tenant: Tenant,
}

/// The value as a client of the API would get it, so that both targets are judged on the same.
fn as_sent<T: DeserializeOwned>(value: impl Serialize) -> Result<T> {
    Ok(serde_json::from_value(serde_json::to_value(value)?)?)
}

#[async_trait]
impl Target for LocalTarget {
    async fn describe(&self) -> Result<TargetInfo> {
        let mut hashes = BTreeMap::from([
            ("code".to_owned(), file_hash(std::env::current_exe()?).await?),
            ("catalog".to_owned(), self.app.catalog.hash().to_owned()),
        ]);
        for model in Model::ALL {
            let [_, weights] = self.app.models.files(model);
            if weights.exists() {
                hashes.insert(format!("{model} {}", model.name()), file_hash(weights).await?);
            }
        }
        let checks = self.app.readiness().await.checks;
        let manuals = self.app.manuals.documents(&self.tenant).await?;
        Ok(TargetInfo { name: "in process".into(), checks, hashes, manuals: as_sent(manuals)? }.with_corpus())
    }

    async fn car(&self, vehicle_id: &str) -> Result<Car> {
        let car = self.app.vehicles.snapshot(&self.tenant, vehicle_id).await?;
        Ok(Car { state: car.state, call_counts: car.call_counts, is_simulated: self.app.vehicles.is_simulated() })
    }

    async fn set(&self, vehicle_id: &str, signals: &State) -> Result<()> {
        Ok(self.app.vehicles.patch(&self.tenant, vehicle_id, signals.clone()).await?)
    }

    async fn say(&self, request: TurnRequest) -> Result<Reply> {
        as_sent(self.app.chat.turn(&Principal::operator(self.tenant.clone()), request, None).await?)
    }

    async fn retrieve(&self, request: RetrieveRequest) -> Result<Retrieval> {
        Ok(self.app.knowledge.retrieve(&self.tenant, request).await?)
    }

    async fn page(&self, manual: &Manual, number: u32) -> Result<Option<String>> {
        let store = &self.app.store;
        let tenant = &self.tenant;
        let record = store.library.entry(tenant, &manual.id).await?.document;
        let record = record.filter(|record| record.current.sha256 == manual.sha256);
        let version = record.with_context(|| format!("{} changed during the run", manual.name))?.current;
        Ok(Some(Revision { store, tenant, id: &version.revision }.page(number).await?.text))
    }
}
