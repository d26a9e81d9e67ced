//! What the car can do and what Glovebox can say: the YAML of `skills/`, checked and compiled.
//!
//! This crate names no skill, errand or danger, and reads no sentence. [`policy::judge`] is the one place that decides
//! whether an action may run.

mod action;
mod calibration;
mod check;
mod clock;
mod compile;
mod errand;
mod examples;
mod folder;
mod form;
mod json_text;
mod kind;
mod lexicon;
mod personal;
pub mod policy;
mod profile;
mod refusal;
mod replies;
mod report;
mod result;
mod role;
mod safety;
mod schema;
mod skill;
mod state;
mod tool;
mod wording;
mod yaml;
mod zone;

use std::collections::BTreeMap;

use glovebox_text::{Utterance, Variants};
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use action::{Action, Arguments, Change, ToolCall};
pub use calibration::Calibration;
pub use clock::{ClockQuestion, LocalTime};
pub use errand::{Errand, ErrandContext, Follows, Frames, MissingEntry, Scope, Slot, SlotType, Topic, in_order};
pub use examples::{DangerExample, SkillExample};
pub use folder::{BuiltIn, read_folder};
pub use form::{Form, Frame, Implied, Strength, Term};
pub use kind::{Kind, Range, Unit};
pub use lexicon::{Lexicon, Sense};
pub use personal::texts_in;
pub use profile::PROFILE;
pub use refusal::{Code, Refusal};
pub use report::{Card, Link, Outcome, Question, Report, Row, Wants};
pub use result::{Status, ToolResult};
pub use role::{Role, Roles};
pub use safety::{Cue, Danger, Locale, Numbers, Phrasing, Safety, Service, Urgency};
pub use skill::{Group, Skill, When};
pub use state::{POSITION, State, is_active, number, value_of};
pub use tool::{READ_TOOL, ToolSpec, normalize_arguments};
pub use wording::Wording;
pub use yaml::{Fault, Location, parse};
pub use zone::{Corners, Seat, Zone};

#[derive(Serialize, Deserialize)]
pub struct Catalog {
    hash: String,
    skills: Vec<Skill>,
    /// For each signal, the skill that declares it.
    signals: BTreeMap<String, usize>,
    profiles: BTreeMap<String, profile::Profile>,
    errands: errand::Errands,
    variants: Variants,
    pub safety: Safety,
    pub lexicon: Lexicon,
    pub replies: replies::Replies,
    pub calibration: Calibration,
    pub clock: clock::Clock,
    /// The examples and the LLM's files, by path. They are parsed when they are first needed.
    unparsed: BTreeMap<String, String>,
}

impl Catalog {
    /// Only [`built_in`](Self::built_in) of the same build can read these bytes: the format is not stable.
    pub fn to_bytes(&self) -> Result<Vec<u8>, String> {
        postcard::to_allocvec(self).map_err(|error| error.to_string())
    }

    pub fn built_in(built_in: BuiltIn) -> Result<Self, Fault> {
        let location = Location { file: "(built in)", line: 1 };
        postcard::from_bytes(built_in.compiled).map_err(|error| location.fault(error.to_string()))
    }

    /// Cuts a text the way the catalog's words were cut.
    pub fn utterance<'a>(&self, text: &'a str) -> Utterance<'a> {
        Utterance::new(text, &self.variants)
    }

    /// The text of a file that was not parsed with the rest.
    pub fn file(&self, file: &str) -> Result<&str, Fault> {
        self.unparsed.get(file).map(String::as_str).ok_or_else(|| Fault::missing(file))
    }

    pub fn hash(&self) -> &str {
        &self.hash
    }

    pub fn skills(&self) -> &[Skill] {
        &self.skills
    }

    pub fn skill(&self, id: &str) -> Option<&Skill> {
        self.skills.iter().find(|skill| skill.id == id)
    }

    pub fn signals(&self) -> impl ExactSizeIterator<Item = &str> {
        self.signals.keys().map(String::as_str)
    }

    /// The signals that may change along with `signal`, as the climate's power does with its fan.
    pub fn followers(&self, signal: &str) -> impl Iterator<Item = &str> {
        let writers =
            self.skills.iter().filter(move |skill| skill.signals(&skill.zones).iter().any(|own| own == signal));
        let followers = writers.flat_map(|skill| skill.also.iter().flat_map(|also| also.set.keys()).chain(&skill.from));
        followers.map(String::as_str)
    }

    /// A car's whole state: what `stored` holds, and the start value of every other signal, less what the car lacks.
    pub fn complete(&self, mut stored: State) -> State {
        let profile = self.profile(&stored).ok();
        let has = |signal: &str| profile.is_none_or(|profile| profile.has(signal));
        let starts = self.signals.iter().filter(|(signal, _)| has(signal));
        let mut state: State =
            starts.map(|(signal, &owner)| (signal.clone(), self.skills[owner].start.clone())).collect();
        state.insert(PROFILE.into(), profile::DEFAULT.into());
        stored.retain(|signal, _| has(signal));
        state.extend(stored);
        state
    }

    /// Checks a value against its signal's type and range alone, and gives it as it is stored.
    pub fn check_value(&self, signal: &str, value: &Value) -> Result<Value, String> {
        if signal == PROFILE {
            let known = value.as_str().is_some_and(|name| self.profiles.contains_key(name));
            let names = || self.profiles().collect::<Vec<_>>().join(" | ");
            return if known { Ok(value.clone()) } else { Err(format!("{PROFILE} takes {}, not {value}", names())) };
        }
        if let Some(checked) = state::check_position(signal, value) {
            return checked;
        }
        let owner = self.signals.get(signal).ok_or_else(|| format!("there is no signal {signal:?}"))?;
        let kind = &self.skills[*owner].kind;
        kind.accept(value).ok_or_else(|| format!("{signal} takes {kind}, not {value}"))
    }

    /// As [`check_value`](Self::check_value), for what a real car reports: a number may lie between two steps.
    pub fn check_reading(&self, signal: &str, value: &Value) -> Result<Value, String> {
        let reading = self.kind_of(signal).and_then(|kind| kind.accept_reading(value));
        reading.map_or_else(|| self.check_value(signal, value), Ok)
    }

    /// Each reading as the nearest value that a command can set.
    pub fn rounded(&self, readings: &State) -> State {
        let nearest =
            |signal, value: &Value| self.kind_of(signal).map_or_else(|| value.clone(), |kind| kind.nearest(value));
        readings.iter().map(|(signal, value)| (signal.clone(), nearest(signal, value))).collect()
    }

    fn kind_of(&self, signal: &str) -> Option<&Kind> {
        self.signals.get(signal).map(|&owner| &self.skills[owner].kind)
    }
}
