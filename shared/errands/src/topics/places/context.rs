//! One vehicle at one moment: its signals, its stored trip, and the wording of replies.
//!
//! The context records every provider that answers, so that each reply can name its sources.

use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

use glovebox_catalog::{Catalog, Link, Outcome, POSITION, Report, Scope, State, ToolCall};
use glovebox_store::{DAY_MS, Tenant, now_ms};
use glovebox_text::Language;
use jiff::ZonedDateTime;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Places;
use super::geo::Point;
use super::planner::{ChargingRules, UsableRange};
use super::ports::{Avoid, Failure, ProviderError, RequestOptions, Source, Sourced};
use super::providers::ByRegion;
use super::trip::{CachedTrip, DESTINATION, RouteRequest, STOPS, TripNotes};
use crate::common::clock::{hh_mm, zoned};
use crate::common::{Phrasebook, tool_call};
use crate::time::TimeFormatter;
use crate::{Call, Error, Result, VehicleContext};

/// For all the requests of a call, which the gate cuts off after `CALL_MS`.
const CALL_BUDGET_MS: i64 = glovebox_vehicle::CALL_MS - 1_000;
/// For all the requests of a poll.
const POLL_BUDGET_MS: i64 = 5_000;

pub(super) struct Context<'a> {
    pub places: &'a Places,
    pub catalog: &'a Catalog,
    pub phrases: Phrasebook<'a>,
    pub tenant: &'a Tenant,
    pub vehicle_id: &'a str,
    car: &'a State,
    pub now: ZonedDateTime,
    pub options: RequestOptions<'a>,
    may_write: bool,
    may_locate: bool,
    used: Mutex<Used>,
}

/// What the reply rests on.
#[derive(Default)]
pub(super) struct Used {
    /// A provider could not list unnamed places, so "none found" may be wrong.
    pub unnamed_left_out: bool,
    pub sources: Vec<Source>,
    position: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TripSettings {
    charging: ChargingRules,
}

impl<'a> Context<'a> {
    /// Without a `call`, it serves a poll.
    fn new(places: &'a Places, vehicle: &VehicleContext<'a>, language: Language, call: Option<&Call>) -> Self {
        let VehicleContext { catalog, tenant, vehicle_id, car, .. } = *vehicle;
        let phrases = Phrasebook::new(catalog, "places", language);
        let now = vehicle.now.clone();
        let deadline_ms = call.map_or_else(|| now_ms() + POLL_BUDGET_MS, |call| call.now_ms + CALL_BUDGET_MS);
        let options = RequestOptions { language, deadline_ms, limiter: &places.limiter };
        let may_write = call.is_none_or(|call| !call.is_replay);
        let may_locate = call.is_none_or(|call| call.errand.may(Scope::Location));
        let used = Mutex::default();
        Self { places, catalog, phrases, tenant, vehicle_id, car, now, options, may_write, may_locate, used }
    }

    pub(super) fn for_call(places: &'a Places, call: &Call<'a>) -> Self {
        Self::new(places, &call.vehicle(), call.language(), Some(call))
    }

    /// A poll may send no more than `errand` would if the user asked for it. `None` unless that errand is available
    /// and may send the position and the route.
    pub(super) fn for_poll(
        places: &'a Places,
        vehicle: &VehicleContext<'a>,
        language: Language,
        errand: &str,
    ) -> Option<Self> {
        let errand = vehicle.catalog.errand(errand)?;
        let is_allowed = errand.is_available && errand.may(Scope::Location) && errand.may(Scope::Memory);
        is_allowed.then(|| Self::new(places, vehicle, language, None))
    }

    pub(super) fn is_recent(&self, at_ms: i64, limit_ms: i64) -> bool {
        glovebox_store::is_recent(at_ms, self.now_ms(), limit_ms)
    }

    pub(super) fn now_ms(&self) -> i64 {
        self.now.timestamp().as_millisecond()
    }
}

/// The car's signals.
impl Context<'_> {
    fn number(&self, signal: &str) -> Option<f64> {
        self.car.get(signal)?.as_f64()
    }

    fn is_on(&self, signal: &str) -> bool {
        self.car.get(signal) == Some(&Value::Bool(true))
    }

    pub(super) fn position(&self) -> Result<Point> {
        if !self.may_locate {
            return Err(self.unknown("places.no_scope", &[]));
        }
        let is_unset = POSITION.iter().all(|signal| !self.car.contains_key(*signal));
        let point = match POSITION.map(|signal| self.number(signal)) {
            [Some(latitude), Some(longitude)] => Point::new(latitude, longitude),
            _ => Some(self.places.providers.simulated_position).filter(|_| self.places.is_simulated && is_unset),
        };
        self.used().position |= point.is_some();
        point.ok_or_else(|| self.unknown("places.no_position", &[]))
    }

    pub(super) fn is_navigating(&self) -> bool {
        self.is_on("nav.active") && self.car.get(DESTINATION).is_some_and(Value::is_string)
    }

    pub(super) fn stops(&self) -> Vec<String> {
        let stops = self.car.get(STOPS).and_then(Value::as_array).into_iter().flatten();
        stops.filter_map(|stop| Some(stop.as_str()?.into())).collect()
    }

    pub(super) fn route_request(&self) -> Result<RouteRequest> {
        let destination = self.car.get(DESTINATION).and_then(Value::as_str).filter(|_| self.is_navigating());
        let destination = destination.ok_or_else(|| self.unknown("places.no_trip", &[]))?.into();
        Ok(RouteRequest { destination, stops: self.stops(), avoid: self.avoid() })
    }

    pub(super) fn avoid(&self) -> Avoid {
        let signals = ["nav.avoid_tolls", "nav.avoid_highways", "nav.avoid_traffic"];
        let [tolls, highways, traffic] = signals.map(|signal| self.is_on(signal));
        Avoid { tolls, highways, traffic }
    }

    pub(super) fn rules(&self) -> Result<ChargingRules> {
        Ok(self.phrases.settings::<TripSettings>("trip")?.charging)
    }

    /// `None` if the car does not report its range.
    pub(super) fn reach(&self, rules: &ChargingRules) -> Option<UsableRange> {
        let range_km = self.number("battery.range")?;
        Some(UsableRange::new(range_km, self.number("battery.level"), self.number("charge.limit"), rules))
    }

    pub(super) fn command(&self, skill: &str, value: impl Into<Value>) -> Result<ToolCall> {
        let call = tool_call(self.catalog, skill, value);
        call.ok_or_else(|| Error::Catalog(format!("the catalog has no tool for {skill}")))
    }
}

/// The stored trip. A replay writes nothing.
impl Context<'_> {
    pub(super) async fn notes(&self) -> Result<TripNotes> {
        let notes = self.places.notes.get(self.tenant, self.vehicle_id).await?;
        Ok(self.without_old_pins(notes.map(|record| record.body)))
    }

    /// After a day, "the station" may mean another one.
    fn without_old_pins(&self, notes: Option<TripNotes>) -> TripNotes {
        let mut notes = notes.unwrap_or_default();
        notes.pins.retain(|pin| self.is_recent(pin.at_ms, DAY_MS));
        notes
    }

    pub(super) async fn update_notes(&self, change: &(dyn Fn(&mut TripNotes) + Sync)) -> Result<()> {
        let changed = |notes| {
            let mut notes = self.without_old_pins(notes);
            change(&mut notes);
            notes
        };
        if self.may_write {
            self.places.notes.update(self.tenant, self.vehicle_id, Some(self.now_ms() + DAY_MS), changed).await?;
        }
        Ok(())
    }

    pub(super) async fn cache_trip(&self, trip: &CachedTrip) -> Result<()> {
        if self.may_write {
            self.places.trips.set(self.tenant, self.vehicle_id, trip, Some(self.now_ms() + DAY_MS)).await?;
        }
        Ok(())
    }
}

/// Wording.
impl Context<'_> {
    pub(super) fn say(&self, reply: &str, values: &[(&str, &str)]) -> Result<String> {
        self.phrases.say(reply, values)
    }

    /// Ends the errand early as `unknown`.
    pub(super) fn unknown(&self, reply: &str, values: &[(&str, &str)]) -> Error {
        self.phrases.stop(Outcome::Unknown, reply, values)
    }

    /// The reply that is named after an enum's variant.
    pub(super) fn name(&self, topic: &str, variant: impl Serialize) -> Result<String> {
        self.say(&format!("{topic}.{}", json!(variant).as_str().unwrap_or_default()), &[])
    }

    pub(super) fn distance(&self, km: f64) -> Result<String> {
        let (unit, number) = match km {
            ..0.995 => ("places.metres", (km * 100.0).round() * 10.0),
            ..10.0 => ("places.km", (km * 10.0).round() / 10.0),
            _ => ("places.km", km.round()),
        };
        self.say(unit, &[("n", &number.abs().to_string())])
    }

    pub(super) fn range(&self) -> Result<String> {
        self.distance(self.number("battery.range").unwrap_or_default())
    }

    pub(super) fn format(&self) -> TimeFormatter<'_> {
        TimeFormatter::new(self.catalog, self.phrases.language, &self.now)
    }

    /// Leaves out the day if it is today.
    pub(super) fn moment(&self, at_ms: i64) -> Result<String> {
        let at = zoned(at_ms, self.now.time_zone());
        if at.date() != self.now.date() {
            return self.format().moment(at_ms);
        }
        self.say("places.at_clock", &[("clock", &hh_mm(&at))])
    }

    pub(super) fn sentences(&self, sentences: impl IntoIterator<Item = String>) -> String {
        let sentences: Vec<_> = sentences.into_iter().filter(|sentence| !sentence.is_empty()).collect();
        sentences.join(self.phrases.language.gap())
    }
}

/// Providers, and the sources of a reply.
impl Context<'_> {
    pub(super) fn provider<'p, T: ?Sized>(&self, providers: &'p ByRegion<T>, at: Option<Point>) -> Result<&'p T> {
        providers.at(at).ok_or_else(|| self.unknown("places.no_provider", &[]))
    }

    /// Records the source of an answer, or ends the errand if the provider failed.
    pub(super) fn accept<T>(&self, answer: Sourced<T>) -> Result<T> {
        let (value, source) = answer.map_err(|error| self.provider_failure(error))?;
        self.used().sources.push(source);
        Ok(value)
    }

    pub(super) fn provider_failure(&self, error: ProviderError) -> Error {
        let (provider, reply) = match error {
            ProviderError::Store(error) => return error.into(),
            ProviderError::Provider(provider, Failure::Limited(_) | Failure::Throttled) => (provider, "places.limited"),
            ProviderError::Provider(provider, Failure::Denied(_)) => (provider, "places.denied"),
            ProviderError::Provider(provider, _) => (provider, "places.broken"),
        };
        tracing::warn!(cause = %error, "a provider failed");
        let name = self.name("places", provider);
        name.map_or_else(|error| error, |name| self.phrases.failure(reply, &[("provider", &name)], error.to_string()))
    }

    /// Records sources whose answers depended on the car's position.
    pub(super) fn cite(&self, sources: &[Source]) {
        let mut used = self.used();
        used.sources.extend(sources);
        used.position = true;
    }

    pub(super) fn used(&self) -> MutexGuard<'_, Used> {
        self.used.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Adds the providers that answered, and the time of the oldest answer.
    pub(super) fn with_sources(&self, mut report: Report) -> Result<Report> {
        let Used { sources, position, unnamed_left_out } = std::mem::take(&mut *self.used());
        let oldest_ms = sources.iter().map(|source| source.at_ms).min();
        let Some(oldest_ms) = oldest_ms.filter(|_| !report.say.is_empty() && report.outcome != Outcome::Failed) else {
            return Ok(report);
        };
        let providers: BTreeSet<_> = sources.iter().map(|source| source.provider.name()).collect();
        let named = |suffix: &str| -> Result<String> {
            let names = providers.iter().map(|provider| self.say(&format!("places.{provider}{suffix}"), &[]));
            Ok(self.phrases.list(&names.collect::<Result<Vec<_>>>()?))
        };
        let at = zoned(oldest_ms, self.now.time_zone());
        let reply = if position && self.places.is_simulated { "places.sources_simulated" } else { "places.sources" };
        let caveat = if unnamed_left_out { self.say("places.unnamed_left_out", &[])? } else { String::new() };
        let origin = self.say(reply, &[("providers", &named("")?), ("clock", &hh_mm(&at))])?;
        report.say = self.sentences([report.say, caveat, origin]);
        let Some(card) = &mut report.card else { return Ok(report) };
        card.source = Some(named("_credit")?);
        card.at = Some(at.timestamp().to_string());
        if let Some((provider, url)) = sources.iter().find_map(|it| Some((it.provider, it.provider.credit_url()?))) {
            let label = self.say("places.weather_by", &[("provider", &self.name("places", provider)?)])?;
            card.link = Some(Link { url: url.into(), label });
        }
        Ok(report)
    }
}
