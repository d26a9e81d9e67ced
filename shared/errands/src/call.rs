//! All that a handler is given for one call.

use glovebox_catalog::{Arguments, Card, Catalog, Errand, Report, Row, State, ToolCall, Topic, Wants};
use glovebox_nlu::Script;
use glovebox_store::Tenant;
use glovebox_text::Language;
use glovebox_vehicle::Caller;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{Error, Owner, Result};

#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub catalog: &'a Catalog,
    pub topic: Topic<'a>,
    pub errand: &'a Errand,
    pub arguments: &'a Arguments,
    pub caller: &'a Caller,
    /// The caller's user is not linked to the car of the caller's key.
    pub is_guest: bool,
    pub car: &'a State,
    pub now_ms: i64,
    /// This call id has been run before. [`Own::edit`](crate::Own::edit) then writes nothing.
    pub is_repeat: bool,
    /// It is part of a turn that an operator plays again, and must leave no trace.
    pub is_a_replay: bool,
}

impl<'a> Call<'a> {
    pub fn tenant(&self) -> &'a Tenant {
        &self.caller.tenant
    }

    pub fn owner(&self) -> Owner {
        Owner::of(self.caller.user_id.as_deref(), &self.caller.vehicle_id, self.is_guest)
    }

    pub fn language(&self) -> Language {
        self.caller.talk.language
    }

    pub fn text(&self, slot: &str) -> Option<&'a str> {
        self.arguments.get(slot)?.as_str()
    }

    pub fn number(&self, slot: &str) -> Option<f64> {
        self.arguments.get(slot)?.as_f64()
    }

    pub fn flag(&self, slot: &str) -> bool {
        self.arguments.get(slot) == Some(&Value::Bool(true))
    }

    /// What this topic's last report asked to keep, if it is still kept and has this form.
    pub fn context<T: DeserializeOwned>(&self) -> Option<T> {
        let kept = self.caller.talk.kept.as_ref().filter(|kept| kept.topic == self.errand.topic)?;
        T::deserialize(&kept.context).ok()
    }

    pub fn settings<T: DeserializeOwned>(&self) -> Result<T> {
        T::deserialize(self.topic.settings())
            .map_err(|error| Error::Catalog(format!("the settings of errands/{}.yaml: {error}", self.errand.topic)))
    }

    /// One of the topic's replies, in the caller's language.
    pub fn say(&self, reply: &str, values: &[(&str, &str)]) -> Result<String> {
        Ok(self.topic.say(reply, self.language(), values)?)
    }

    /// "a, b and c"
    pub fn list(&self, items: &[String]) -> String {
        self.catalog.list(items, self.language())
    }

    pub fn script(&self) -> Script<'a> {
        Script { catalog: self.catalog, language: self.language(), seat: self.caller.talk.seat, car: self.car }
    }

    /// This call with some arguments set.
    pub fn with(&self, arguments: impl IntoIterator<Item = (&'a str, Value)>) -> ToolCall {
        let mut call = self.errand.call(self.arguments.clone());
        call.arguments.extend(arguments.into_iter().map(|(slot, value)| (slot.into(), value)));
        call
    }

    /// Asks for a slot, whose answer calls again with the other arguments as they are.
    pub fn ask(&self, slot: &str, text: String, choices: Vec<String>) -> Report {
        let mut report = Report::asking(text, self.with([]), Wants::Slot(slot.into()));
        report.question.iter_mut().for_each(|question| question.choices.clone_from(&choices));
        report
    }

    /// Of the kind that the errand declares.
    pub fn card(&self, title: impl Into<String>, rows: Vec<Row>) -> Card {
        let kind = self.errand.card.as_ref().unwrap_or(&self.errand.topic);
        Card { kind: kind.clone(), title: title.into(), rows, ..Card::default() }
    }

    /// For an errand that the catalog declares and the handler does not know.
    pub fn unserved(&self) -> Error {
        Error::Catalog(format!("nothing serves the errand {}", self.errand.id))
    }
}
