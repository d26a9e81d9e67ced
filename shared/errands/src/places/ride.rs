//! One car at one moment, with its providers and its words. It notes who was asked, so that every reply can say so.

use std::sync::{Mutex, MutexGuard, PoisonError};

use glovebox_catalog::{Arguments, Catalog, Link, Outcome, POSITION, Report, Scope, State, ToolCall};
use glovebox_store::{StoreError, Tenant};
use glovebox_text::Language;
use jiff::ZonedDateTime;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::geo::Point;
use super::ports::{Asking, Fault, Source, Sourced, Trouble};
use super::{Places, Step};
use crate::notices::Journey;
use crate::{Call, Error, Result, when};

/// For all the requests of a call, which is cut off after `CALL_MS`.
const ASKING_MS: i64 = glovebox_vehicle::CALL_MS - 1_000;
/// Whoever polls is kept waiting no longer.
const POLLING_MS: i64 = 5_000;

/// Why an errand has no result.
pub(super) enum Halt {
    /// What is not known, as a sentence.
    Unknown(String),
    Fault(Fault),
    Error(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

impl From<StoreError> for Halt {
    fn from(error: StoreError) -> Self {
        Self::Error(error.into())
    }
}

pub(super) struct Ride<'a> {
    pub places: &'a Places,
    pub catalog: &'a Catalog,
    pub tenant: &'a Tenant,
    pub vehicle: &'a str,
    pub car: &'a State,
    pub now: ZonedDateTime,
    pub asking: Asking<'a>,
    pub may_write: bool,
    may_locate: bool,
    used: Mutex<Used>,
}

#[derive(Default)]
struct Used {
    unnamed_left_out: bool,
    sources: Vec<Source>,
    position: bool,
}

impl<'a> Ride<'a> {
    pub(super) fn of_call(places: &'a Places, call: &Call<'a>) -> Self {
        Self {
            places,
            catalog: call.catalog,
            tenant: call.tenant(),
            vehicle: &call.caller.vehicle_id,
            car: call.car,
            now: when::now(call.caller.talk.time_zone.as_deref(), call.now_ms),
            asking: Asking { language: call.language(), deadline_ms: call.now_ms + ASKING_MS, pace: &places.pace },
            may_write: !call.is_a_replay,
            may_locate: call.errand.may(Scope::Location),
            used: Mutex::default(),
        }
    }

    /// None unless `errand`, which does the same when it is asked, is set up and may send the position and the route.
    pub(super) fn of_journey(
        places: &'a Places,
        journey: &Journey<'a>,
        language: Language,
        errand: &str,
    ) -> Option<Self> {
        let &Journey { catalog, tenant, vehicle, car, now, zone } = journey;
        catalog.errand(errand).filter(|own| own.is_available && own.may(Scope::Location) && own.may(Scope::Memory))?;
        let asking = Asking { language, deadline_ms: glovebox_store::now_ms() + POLLING_MS, pace: &places.pace };
        let (now, used) = (when::zoned(now.as_millisecond(), zone), Mutex::default());
        Some(Self { places, catalog, tenant, vehicle, car, now, asking, may_write: true, may_locate: true, used })
    }

    pub(super) fn is_recent(&self, at_ms: i64, limit_ms: i64) -> bool {
        glovebox_store::is_recent(at_ms, self.now_ms(), limit_ms)
    }

    pub(super) fn now_ms(&self) -> i64 {
        self.now.timestamp().as_millisecond()
    }

    pub(super) fn number(&self, signal: &str) -> Option<f64> {
        self.car.get(signal)?.as_f64()
    }

    pub(super) fn position(&self) -> Step<Point> {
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

    /// A call of the tool of one of the car's skills.
    pub(super) fn command(&self, skill: &str, value: Value) -> Result<ToolCall> {
        let tool = self.catalog.skill(skill).and_then(|skill| skill.tool.clone());
        let tool = tool.ok_or_else(|| Error::Catalog(format!("the catalog has no tool for {skill}")))?;
        Ok(ToolCall { tool, arguments: Arguments::from_iter([("value".into(), value)]) })
    }

    /// `reply` is a topic and one of its replies, as in `trip.late`.
    pub(super) fn say(&self, reply: &str, values: &[(&str, &str)]) -> Result<String> {
        let (topic, reply) = reply.split_once('.').unwrap_or_default();
        Ok(self.catalog.topic(topic)?.say(reply, self.asking.language, values)?)
    }

    /// The reply that has a variant's name.
    pub(super) fn name(&self, topic: &str, variant: impl Serialize) -> Result<String> {
        self.say(&format!("{topic}.{}", json!(variant).as_str().unwrap_or_default()), &[])
    }

    /// `list` is named as a reply is.
    pub(super) fn parse(&self, list: &str, text: &str) -> Result<Option<Arguments>> {
        let (topic, list) = list.split_once('.').unwrap_or_default();
        Ok(self.catalog.topic(topic)?.parse(list, text)?)
    }

    pub(super) fn is(&self, list: &str, text: &str) -> Result<bool> {
        Ok(self.parse(list, text)?.is_some())
    }

    pub(super) fn settings<T: DeserializeOwned>(&self, topic: &str) -> Result<T> {
        T::deserialize(self.catalog.topic(topic)?.settings())
            .map_err(|error| Error::Catalog(format!("the settings of errands/{topic}.yaml: {error}")))
    }

    pub(super) fn distance(&self, km: f64) -> Result<String> {
        let (unit, figure) = match km {
            ..0.995 => ("places.metres", (km * 100.0).round() * 10.0),
            ..10.0 => ("places.km", (km * 10.0).round() / 10.0),
            _ => ("places.km", km.round()),
        };
        self.say(unit, &[("n", &figure.abs().to_string())])
    }

    /// The clock alone if it is today.
    pub(super) fn moment(&self, at_ms: i64) -> Result<String> {
        let at = when::zoned(at_ms, self.now.time_zone());
        match at.date() == self.now.date() {
            true => self.say("places.at_clock", &[("clock", &clock(&at))]),
            false => Ok(when::Times::of(self.catalog)?.tell(&at, &self.now, self.asking.language)),
        }
    }

    pub(super) fn sentences(&self, sentences: impl IntoIterator<Item = String>) -> String {
        let sentences: Vec<_> = sentences.into_iter().filter(|sentence| !sentence.is_empty()).collect();
        sentences.join(if self.asking.language == Language::En { " " } else { "" })
    }

    pub(super) fn unknown(&self, reply: &str, values: &[(&str, &str)]) -> Halt {
        self.say(reply, values).map_or_else(Halt::Error, Halt::Unknown)
    }

    /// The provider, if one is set up.
    pub(super) fn need<T>(&self, provider: Option<T>) -> Step<T> {
        provider.ok_or_else(|| self.unknown("places.no_provider", &[]))
    }

    pub(super) fn noted<T>(&self, answer: Sourced<T>) -> Step<T> {
        let (value, source) = answer.map_err(Halt::Fault)?;
        self.used().sources.push(source);
        Ok(value)
    }

    /// So that "no charger" is not taken for the whole truth.
    pub(super) fn note_unnamed_left_out(&self) {
        self.used().unnamed_left_out = true;
    }

    pub(super) fn sources(&self) -> Vec<Source> {
        self.used().sources.clone()
    }

    /// For a reply that rests on an earlier one.
    pub(super) fn cite(&self, sources: &[Source]) {
        let mut used = self.used();
        used.sources.extend(sources);
        used.position = true;
    }

    fn used(&self) -> MutexGuard<'_, Used> {
        self.used.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn report_of(&self, halt: Halt) -> Result<Report> {
        let (provider, trouble) = match halt {
            Halt::Unknown(sentence) => return Ok(Report::new(Outcome::Unknown, sentence)),
            Halt::Error(error) => return Err(error),
            Halt::Fault(Fault::Store(error)) => return Err(error.into()),
            Halt::Fault(Fault::Provider(provider, trouble)) => (provider, trouble),
        };
        let reply = match trouble {
            Trouble::Limited(_) | Trouble::Resting => "places.limited",
            Trouble::Denied(_) => "places.denied",
            _ => "places.broken",
        };
        let cause = Fault::Provider(provider, trouble);
        tracing::warn!(%cause, "a provider failed");
        Ok(Report::failed(self.say(reply, &[("provider", &self.name("places", provider)?)])?, cause))
    }

    /// Adds who was asked, and the time of the oldest answer.
    pub(super) fn with_sources(&self, mut report: Report) -> Result<Report> {
        let Used { sources, position, unnamed_left_out } = std::mem::take(&mut *self.used());
        let oldest_ms = sources.iter().map(|source| source.at_ms).min();
        let Some(oldest_ms) = oldest_ms.filter(|_| !report.say.is_empty() && report.outcome != Outcome::Failed) else {
            return Ok(report);
        };
        let mut providers: Vec<_> = sources.iter().map(|source| source.provider.name()).collect();
        providers.sort_unstable();
        providers.dedup();
        let named = |ending: &str| -> Result<String> {
            let names = providers.iter().map(|provider| self.say(&format!("places.{provider}{ending}"), &[]));
            Ok(self.catalog.list(&names.collect::<Result<Vec<_>>>()?, self.asking.language))
        };
        let at = when::zoned(oldest_ms, self.now.time_zone());
        let reply = if position && self.places.is_simulated { "places.sources_simulated" } else { "places.sources" };
        let gap = if unnamed_left_out { self.say("places.unnamed_left_out", &[])? } else { String::new() };
        let origin = self.say(reply, &[("providers", &named("")?), ("clock", &clock(&at))])?;
        report.say = self.sentences([report.say, gap, origin]);
        if let Some(card) = &mut report.card {
            (card.source, card.at) = (Some(named("_credit")?), Some(at.timestamp().to_string()));
            if let Some((provider, url)) = sources.iter().find_map(|it| Some((it.provider, it.provider.credit_url()?)))
            {
                let label = self.say("places.weather_by", &[("provider", &self.name("places", provider)?)])?;
                card.link = Some(Link { url: url.into(), label });
            }
        }
        Ok(report)
    }
}

pub(super) fn clock(at: &ZonedDateTime) -> String {
    format!("{:02}:{:02}", at.hour(), at.minute())
}
