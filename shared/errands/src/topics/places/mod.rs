//! Places, routes and weather, from the providers that the operator has set up. `docs/using/places.md` is the manual.

mod alerts;
mod arrival;
mod charging;
mod china;
mod context;
mod geo;
mod lookup;
mod planner;
mod ports;
mod providers;
mod rate_limit;
mod route;
mod route_weather;
mod search;
mod stops;
mod trip;
mod weather;

use std::sync::Arc;

use async_trait::async_trait;
use glovebox_catalog::Report;
use glovebox_store::{Collection, Store, Tenant};

use context::Context;
pub(crate) use providers::{Providers, Settings};
use rate_limit::RateLimiter;

use crate::topics::memory::Memories;
use crate::{Call, Error, Handler, Result};

/// Serves the topics `places`, `trip` and `weather`.
pub(crate) struct Places {
    providers: Arc<Providers>,
    memories: Arc<Memories>,
    /// Both are keyed by vehicle. The notes hold what the user said, and the trips only cache the providers' answers.
    notes: Collection<trip::TripNotes>,
    trips: Collection<trip::CachedTrip>,
    limiter: RateLimiter,
    is_simulated: bool,
}

impl Places {
    pub(crate) fn new(providers: Arc<Providers>, store: &Store, memories: Arc<Memories>, is_simulated: bool) -> Self {
        let notes = Collection::new(store, "trip-notes");
        let trips = Collection::new(store, "trip");
        Self { providers, memories, notes, trips, limiter: RateLimiter::new(store), is_simulated }
    }

    /// Erases the cached route, and every stored place that is not among `labels`.
    pub(crate) async fn erase_all_but(&self, tenant: &Tenant, vehicle_id: &str, labels: &[&str]) -> Result<()> {
        self.trips.delete(tenant, vehicle_id).await?;
        match self.notes.get(tenant, vehicle_id).await? {
            Some(stored) if !labels.is_empty() => {
                let keep = |notes: Option<trip::TripNotes>| notes.unwrap_or_default().retain_labels(labels);
                Ok(self.notes.update(tenant, vehicle_id, stored.expires_at_ms, keep).await.map(drop)?)
            }
            _ => Ok(self.notes.delete(tenant, vehicle_id).await?),
        }
    }
}

#[async_trait]
impl Handler for Places {
    async fn run(&self, call: &Call<'_>) -> Result<Report> {
        let cx = &Context::for_call(self, call);
        let report = match call.errand.id.as_str() {
            "places.nearby" | "places.by_trip" | "places.need" | "places.named" => search::find(cx, call).await,
            "places.more" => search::more(cx, call).await,
            "places.pick" | "places.pick_by_name" => search::pick(cx, call).await,
            "places.why" => search::why(cx, call),
            "places.resolve" => stops::resolve(cx, call).await,
            "trip.arrival" | "trip.estimate" => arrival::estimate(cx, call).await,
            "trip.changed" => arrival::review(cx, call).await,
            "trip.charging" => charging::add_stops(cx, call).await,
            "trip.add_stop" => stops::add(cx, call).await,
            "trip.drop_stop" => stops::drop(cx, call).await,
            "weather.forecast" | "weather.by_trip" | "weather.follow_up" => weather::forecast(cx, call).await,
            _ => Err(call.unhandled()),
        };
        cx.with_sources(report.or_else(Error::into_report)?)
    }

    async fn claims(&self, call: &Call<'_>) -> Result<bool> {
        let cx = &Context::for_call(self, call);
        for words in ["place", "what", "near"].into_iter().filter_map(|slot| call.text(slot)) {
            if !cx.may_be_a_place(call, words)? {
                return Ok(false);
            }
        }
        match call.errand.id.as_str() {
            "places.resolve" => Ok(call.text("value").is_some()),
            "trip.estimate" => arrival::claims(cx, call),
            "places.named" => search::is_a_name(cx, call),
            "places.pick_by_name" => Ok(search::named(cx, call).is_some()),
            "trip.add_stop" => {
                let stop = call.text("stop").unwrap_or_default();
                // "12 Via Roma" is an address.
                let has_an_end = call.text("place").map_or(cx.is_navigating(), |it| it.contains(char::is_alphabetic));
                Ok(has_an_end && cx.may_be_a_place(call, stop)? && !call.script().ends_in_commands(stop))
            }
            "trip.drop_stop" => {
                let Some(stop) = call.text("stop") else { return Ok(true) };
                // The slot's free text may have swallowed a command that follows.
                let is_sure = call.flag("sure") && !call.script().ends_in_commands(stop);
                Ok(is_sure || !stops::named(cx, call).await?.is_empty())
            }
            _ => Ok(true),
        }
    }
}
