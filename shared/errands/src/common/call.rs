//! Everything that a handler is given for one call.

use glovebox_catalog::{Arguments, Card, Catalog, Errand, Outcome, Report, Row, State, ToolCall, Wants};
use glovebox_nlu::CommandScript;
use glovebox_store::Tenant;
use glovebox_text::Language;
use glovebox_vehicle::Caller;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Owner, Phrasebook, VehicleContext, clock};
use crate::{Error, Result};

#[derive(Clone)]
pub(crate) struct Call<'a> {
    pub catalog: &'a Catalog,
    /// The errand's topic, in the caller's language.
    pub phrases: Phrasebook<'a>,
    pub errand: &'a Errand,
    pub arguments: &'a Arguments,
    pub caller: &'a Caller,
    pub owner: Owner,
    pub car: &'a State,
    pub now_ms: i64,
    /// This call id has run before, so nothing may be written.
    pub is_repeat: bool,
    /// An operator is replaying the turn, which must leave no trace.
    pub is_replay: bool,
}

impl<'a> Call<'a> {
    pub(crate) fn tenant(&self) -> &'a Tenant {
        &self.caller.tenant
    }

    pub(crate) fn language(&self) -> Language {
        self.phrases.language
    }

    pub(crate) fn text(&self, slot: &str) -> Option<&'a str> {
        self.arguments.get(slot)?.as_str()
    }

    pub(crate) fn number(&self, slot: &str) -> Option<f64> {
        self.arguments.get(slot)?.as_f64()
    }

    pub(crate) fn flag(&self, slot: &str) -> bool {
        self.arguments.get(slot) == Some(&Value::Bool(true))
    }

    /// What this topic's last report asked the session to keep, if it has the type `T`.
    pub(crate) fn context<T: DeserializeOwned>(&self) -> Option<T> {
        let kept = self.caller.talk.kept.as_ref().filter(|kept| kept.topic == self.errand.topic)?;
        T::deserialize(&kept.context).ok()
    }

    pub(crate) fn vehicle(&self) -> VehicleContext<'a> {
        let Self { catalog, car, caller, .. } = *self;
        let now = clock::in_named_zone(self.now_ms, caller.talk.time_zone.as_deref());
        VehicleContext { catalog, tenant: &caller.tenant, vehicle_id: &caller.vehicle_id, car, now }
    }

    pub(crate) fn script(&self) -> CommandScript<'a> {
        CommandScript { catalog: self.catalog, language: self.language(), seat: self.caller.talk.seat, car: self.car }
    }

    pub(crate) fn say(&self, reply: &str, values: &[(&str, &str)]) -> Result<String> {
        self.phrases.say(reply, values)
    }

    pub(crate) fn done(&self, reply: &str, values: &[(&str, &str)]) -> Result<Report> {
        self.say(reply, values).map(Report::done)
    }

    /// Ends the errand early as `refused`.
    pub(crate) fn refusal(&self, reply: &str, values: &[(&str, &str)]) -> Error {
        self.phrases.stop(Outcome::Refused, reply, values)
    }

    /// Asks for a slot. The answer repeats this call with the slot filled.
    pub(crate) fn ask(&self, slot: &str, text: String, choices: Vec<String>) -> Report {
        let mut report = Report::asking(text, self.errand.call(self.arguments.clone()), Wants::Slot(slot.into()));
        report.question.iter_mut().for_each(|question| question.choices.clone_from(&choices));
        report
    }

    /// Makes an offer. A yes repeats this call with `flag` set.
    pub(crate) fn offer(&self, text: String, flag: &str) -> Report {
        let mut call = self.errand.call(self.arguments.clone());
        call.arguments.insert(flag.into(), true.into());
        Report::asking(text, call, Wants::Yes)
    }

    /// Asks the errand's `confirm` question.
    pub(crate) fn ask_for_approval(&self) -> Report {
        self.errand.ask_for_approval(self.arguments.clone(), self.language())
    }

    /// A card of the kind that the errand declares.
    pub(crate) fn card(&self, title: impl Into<String>, rows: Vec<Row>) -> Card {
        let kind = self.errand.card.as_ref().unwrap_or(&self.errand.topic);
        Card { kind: kind.clone(), title: title.into(), rows, ..Card::default() }
    }

    /// For an errand that the catalog declares and the handler does not know.
    pub(crate) fn unhandled(&self) -> Error {
        Error::Catalog(format!("nothing serves the errand {}", self.errand.id))
    }
}

/// The call that sets one of the car's skills to `value`.
pub(crate) fn tool_call(catalog: &Catalog, skill: &str, value: impl Into<Value>) -> Option<ToolCall> {
    let tool = catalog.skill(skill)?.tool.clone()?;
    Some(ToolCall { tool, arguments: Arguments::from_iter([("value".into(), value.into())]) })
}
