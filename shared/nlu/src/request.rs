//! What a sentence asks of the car, before it is made exact by the car's state. Sessions store these.

use glovebox_catalog::{Corners, Role, Roles, Zone};
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub skill: String,
    /// None when no zone was named.
    pub corners: Option<Corners>,
    pub intent: Intent,
    pub predicate: Predicate,
    /// A complaint, such as "I'm cold".
    pub is_need: bool,
    /// Its value is free text.
    pub holds_a_name: bool,
    /// It stands in place of the request before.
    pub corrects: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Intent {
    Change(Operation),
    Read,
    /// "Don't."
    Refrain,
}

/// The verbs, degrees and amount of a clause. A neighbouring clause may share it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Predicate {
    pub(crate) roles: Roles,
    pub(crate) amount: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Operation {
    On,
    Off,
    To(Value),
    By(f64),
    /// "Close it halfway": to this value, where it is above it.
    DownTo(f64),
    /// Out of this choice, if it is the present one.
    Leave(String),
    /// To the choice after the present one.
    Cycle,
    /// A change is wanted, and its value was not said.
    Missing,
}

/// Words about the conversation itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Talk {
    Greeting,
    Thanks,
    Goodbye,
    Help,
    Undo,
    Repeat,
    Why,
    Retract,
    Pick(usize),
    /// "Hmm."
    Idle,
    /// Said to the car, and asks for nothing.
    Remark,
    /// Said to someone else.
    Aside,
}

impl Intent {
    pub(crate) fn changes_something(&self) -> bool {
        matches!(self, Self::Change(operation) if *operation != Operation::Missing)
    }
}

impl Request {
    /// With no words behind it.
    pub(crate) fn new(skill: &str, corners: Option<Corners>, intent: Intent) -> Self {
        let predicate = Predicate::default();
        Self { skill: skill.into(), corners, intent, predicate, is_need: false, holds_a_name: false, corrects: false }
    }

    /// A change of these zones, whose value is still to be asked for.
    pub fn without_a_value(skill: &str, zones: &[Zone]) -> Self {
        let corners = (!zones.is_empty()).then(|| Corners::of(zones));
        let predicate = Predicate { roles: Role::Set.into(), amount: None };
        Self { predicate, ..Self::new(skill, corners, Intent::Change(Operation::Missing)) }
    }

    pub(crate) fn has_a_verb(&self) -> bool {
        self.holds_a_name || self.predicate.asks_for_a_change()
    }

    pub fn is_negated(&self) -> bool {
        self.predicate.roles.has(Roles::NEGATIONS)
    }

    pub(crate) fn switches_off(&self) -> bool {
        self.predicate.roles.has(Role::Off) && self.intent == Intent::Change(Operation::Off)
    }
}
