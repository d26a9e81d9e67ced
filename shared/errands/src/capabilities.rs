//! Hands each errand to the handler of its topic.

use std::sync::Arc;

use async_trait::async_trait;
use glovebox_catalog::{Catalog, Report, Scope};
use glovebox_store::{Store, now_ms};
use glovebox_tools::{ErrandCall, Errands};
use glovebox_vehicle::Caller;

use crate::desk::Desk;
use crate::memory::Memories;
use crate::outside::Bridge;
use crate::places::Places;
use crate::reminders::Boards;
use crate::scenes::Scenes;
use crate::{Call, Guests, Result, Services};

/// Serves the errands of a topic. An error ends the turn as `failed`.
#[async_trait]
pub trait Capability: Send + Sync {
    /// Its required slots are there, and so is the approval if it needs one.
    async fn run(&self, call: &Call<'_>) -> Result<Report>;

    /// For an errand with `confirm`: the question for the approval, or why there is none. Writes nothing.
    async fn draft(&self, call: &Call<'_>) -> Result<Report> {
        Ok(call.errand.ask_for_approval(call.arguments.clone(), call.language()))
    }

    /// For an errand with `doubtful` or `instead_of`: whether the call is its own. Writes nothing, and asks no outside
    /// service. Slots may be missing.
    async fn claims(&self, _call: &Call<'_>) -> Result<bool> {
        Ok(false)
    }
}

/// Cheap to clone.
#[derive(Clone)]
pub struct Capabilities {
    pub(crate) catalog: Arc<Catalog>,
    pub guests: Guests,
    pub(crate) places: Arc<Places>,
    pub(crate) scenes: Arc<Scenes>,
    pub memories: Arc<Memories>,
    pub reminders: Arc<Boards>,
    /// By topic. That of `a` serves `a.b` too.
    handlers: Arc<[(&'static str, Arc<dyn Capability>)]>,
    is_a_replay: bool,
}

impl Capabilities {
    /// Connects to nothing.
    pub fn new(catalog: Arc<Catalog>, store: &Store, services: &Services, is_simulated: bool) -> Self {
        let memories = Arc::new(Memories::new(store));
        let places = Arc::new(Places::new(services.places.clone(), store, memories.clone(), is_simulated));
        let reminders = Arc::new(Boards::new(store, Some(places.clone())));
        let scenes = Arc::new(Scenes::new(store, memories.clone()));
        let handlers: Vec<(_, Arc<dyn Capability>)> = vec![
            ("desk", Arc::new(Desk::new(store, services.desk.clone()))),
            ("memory", memories.clone()),
            ("outside", Arc::new(Bridge::new(store, services.servers.clone()))),
            ("places", places.clone()),
            ("trip", places.clone()),
            ("weather", places.clone()),
            ("reminders", reminders.clone()),
            ("scenes", scenes.clone()),
        ];
        Self {
            catalog,
            guests: Guests::new(store),
            places,
            scenes,
            memories,
            reminders,
            handlers: handlers.into(),
            is_a_replay: false,
        }
    }

    /// The same, but that every errand which writes is left out, and says so.
    pub fn for_a_replay(&self) -> Self {
        Self { is_a_replay: true, ..self.clone() }
    }

    async fn find<'a>(&'a self, request: ErrandCall<'a>) -> Result<(&'a dyn Capability, Call<'a>)> {
        let ErrandCall { errand, call, caller, car, is_repeat } = request;
        let (catalog, arguments) = (&*self.catalog, &call.arguments);
        let topic = catalog.topic(&errand.topic)?;
        let Caller { tenant, user_id, vehicle_id, is_bound, .. } = caller;
        let is_guest = self.guests.is_guest(tenant, user_id.as_deref(), vehicle_id, *is_bound).await?;
        let call = Call {
            catalog,
            topic,
            errand,
            arguments,
            caller,
            is_guest,
            car,
            now_ms: now_ms(),
            is_repeat,
            is_a_replay: self.is_a_replay,
        };
        let name = errand.topic.split('.').next().unwrap_or_default();
        let (_, handler) = self.handlers.iter().find(|(own, _)| *own == name).ok_or_else(|| call.unserved())?;
        Ok((&**handler, call))
    }

    fn or_failed(&self, request: ErrandCall, report: Result<Report>) -> Report {
        report.unwrap_or_else(|error| {
            tracing::error!(%error, errand = request.errand.id, call_id = request.caller.call_id, "an errand failed");
            request.errand.failure(&self.catalog, request.caller.talk.language, error)
        })
    }
}

/// An outside service would give a guest the orders and the account of whoever has that id.
fn needs_a_link(call: &Call) -> bool {
    call.is_guest && call.errand.may(Scope::User)
}

#[async_trait]
impl Errands for Capabilities {
    async fn run(&self, request: ErrandCall<'_>) -> Report {
        let report = async {
            match self.find(request).await? {
                (_, call) if needs_a_link(&call) => Ok(Report::refused(call.say("not_linked", &[])?)),
                (_, call) if self.is_a_replay && call.errand.writes => {
                    Ok(Report::refused(call.say("not_in_a_replay", &[])?))
                }
                (handler, call) => handler.run(&call).await,
            }
        };
        self.or_failed(request, report.await)
    }

    async fn draft(&self, request: ErrandCall<'_>) -> Report {
        let report = async {
            match self.find(request).await? {
                (_, call) if needs_a_link(&call) => Ok(Report::refused(call.say("not_linked", &[])?)),
                (handler, call) => handler.draft(&call).await,
            }
        };
        self.or_failed(request, report.await)
    }

    async fn claims(&self, request: ErrandCall<'_>) -> std::result::Result<bool, String> {
        let (handler, call) = self.find(request).await.map_err(|error| error.to_string())?;
        handler.claims(&call).await.map_err(|error| error.to_string())
    }
}
