//! Hands each errand to the handler of its topic.

use std::sync::Arc;

use async_trait::async_trait;
use glovebox_catalog::{Catalog, Report, Scope};
use glovebox_store::{Store, now_ms};
use glovebox_tools::{ErrandCall, Errands};
use glovebox_vehicle::Caller;

use crate::common::Phrasebook;
use crate::topics::desk::ServiceDesk;
use crate::topics::mcp::McpBridge;
use crate::topics::memory::Memories;
use crate::topics::places::Places;
use crate::topics::reminders::Reminders;
use crate::topics::scenes::Scenes;
use crate::{Call, Error, Guests, Handler, Result, Services};

/// Cheap to clone.
#[derive(Clone)]
pub struct ErrandRegistry {
    pub(crate) catalog: Arc<Catalog>,
    pub(crate) store: Store,
    pub guests: Guests,
    pub(crate) places: Arc<Places>,
    pub scenes: Arc<Scenes>,
    pub memories: Arc<Memories>,
    pub reminders: Arc<Reminders>,
    /// By topic. The handler of `a` also serves the topic `a.b`.
    handlers: Arc<[(&'static str, Arc<dyn Handler>)]>,
    is_replay: bool,
}

impl ErrandRegistry {
    /// Opens no connection.
    pub fn new(catalog: Arc<Catalog>, store: &Store, services: &Services, is_simulated: bool) -> Self {
        let memories = Arc::new(Memories::new(store));
        let places = Arc::new(Places::new(services.places.clone(), store, memories.clone(), is_simulated));
        let reminders = Arc::new(Reminders::new(store, places.clone()));
        let scenes = Arc::new(Scenes::new(store, memories.clone()));
        let handlers: Arc<[(_, Arc<dyn Handler>)]> = Arc::new([
            ("desk", Arc::new(ServiceDesk::new(store, services.desk.clone())) as _),
            ("memory", memories.clone() as _),
            ("outside", Arc::new(McpBridge::new(store, services.servers.clone())) as _),
            ("places", places.clone() as _),
            ("trip", places.clone() as _),
            ("weather", places.clone() as _),
            ("reminders", reminders.clone() as _),
            ("scenes", scenes.clone() as _),
        ]);
        let guests = Guests::new(store);
        Self { catalog, store: store.clone(), guests, places, scenes, memories, reminders, handlers, is_replay: false }
    }

    /// A copy that refuses every errand that writes.
    pub fn for_replay(&self) -> Self {
        Self { is_replay: true, ..self.clone() }
    }

    async fn resolve<'a>(&'a self, request: ErrandCall<'a>) -> Result<(&'a dyn Handler, Call<'a>)> {
        let ErrandCall { errand, call, caller, car, is_repeat } = request;
        let Caller { tenant, user_id, vehicle_id, is_bound, .. } = caller;
        let call = Call {
            catalog: &self.catalog,
            phrases: Phrasebook::new(&self.catalog, &errand.topic, caller.talk.language),
            errand,
            arguments: &call.arguments,
            caller,
            owner: self.guests.owner(tenant, user_id.as_deref(), vehicle_id, *is_bound).await?,
            car,
            now_ms: now_ms(),
            is_repeat,
            is_replay: self.is_replay,
        };
        let topic = errand.topic.split('.').next().unwrap_or_default();
        let (_, handler) = self.handlers.iter().find(|(name, _)| *name == topic).ok_or_else(|| call.unhandled())?;
        Ok((&**handler, call))
    }

    async fn dispatch(&self, request: ErrandCall<'_>, is_draft: bool) -> Report {
        let result = async {
            let (handler, call) = self.resolve(request).await?;
            // An outside service would show a guest the orders and the account of whoever has that user id.
            if call.owner.guest_in().is_some() && call.errand.may(Scope::User) {
                return Err(call.refusal("not_linked", &[]));
            }
            if self.is_replay && call.errand.writes && !is_draft {
                return Err(call.refusal("not_in_a_replay", &[]));
            }
            if is_draft { handler.draft(&call) } else { handler.run(&call) }.await
        };
        result.await.or_else(Error::into_report).unwrap_or_else(|error| {
            tracing::error!(%error, errand = request.errand.id, call_id = request.caller.call_id, "an errand failed");
            request.errand.failure(&self.catalog, request.caller.talk.language, error)
        })
    }
}

#[async_trait]
impl Errands for ErrandRegistry {
    async fn run(&self, request: ErrandCall<'_>) -> Report {
        self.dispatch(request, false).await
    }

    async fn draft(&self, request: ErrandCall<'_>) -> Report {
        self.dispatch(request, true).await
    }

    async fn claims(&self, request: ErrandCall<'_>) -> Result<bool, String> {
        let (handler, call) = self.resolve(request).await.map_err(|error| error.to_string())?;
        handler.claims(&call).await.map_err(|error| error.to_string())
    }
}
