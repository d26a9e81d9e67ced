use std::collections::{BTreeMap, BTreeSet};

use glovebox_text::{Matcher, Text, Utterance};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::check::Check;
use crate::form::Words;
use crate::replies::Say;
use crate::{Corners, Fault, Kind, Seat, State, Zone};

/// One thing that the car does or tells.
#[derive(Serialize, Deserialize)]
pub struct Skill {
    pub id: String,
    pub domain: String,
    pub group: Group,
    pub name: Text,
    /// Sentences, separated by semicolons.
    pub examples: Text,
    /// None for a sensor, for what is always refused, and for a name of several skills.
    pub tool: Option<String>,
    pub zones: Vec<Zone>,
    pub(crate) file: String,
    pub(crate) line: u64,
    pub signal: String,
    /// The signal that holds the value when none is said.
    pub from: Option<String>,
    /// Why this is always refused.
    pub never: Option<Text>,
    pub stands_for: Option<Members>,
    pub check: Option<Check>,
    pub kind: Kind,
    /// Every word for a choice, the loose ones too, with that choice's index.
    pub(crate) choice_words: Matcher<usize>,
    #[serde(with = "crate::json_text")]
    pub start: Value,
    /// The choices to go to, in order of preference, when one is switched off.
    pub otherwise: Vec<String>,
    pub unnamed: DefaultZones,
    /// The zone that may be named for a skill that has no zones.
    pub covers: Option<Zone>,
    /// The skill that takes what is said of the rear.
    pub rear: Option<String>,
    pub confirm: Option<When>,
    /// The end states that no rear seat may ask for.
    pub front_seats_only: Option<When>,
    pub requires: Option<Requirement>,
    pub forbid: Vec<Rule>,
    pub also: Vec<Consequence>,
    pub words: Words,
    pub plural: bool,
    pub many: Option<String>,
    pub replies: BTreeMap<Say, Text>,
}

/// The tool groups that an MCP host can pick from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Group {
    Vehicle,
    Media,
    Navigation,
}

/// Which zones a request means when it names none.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DefaultZones {
    #[default]
    All,
    Front,
    /// The speaker's; but "off" means all.
    Speaker,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum When {
    On,
    Off,
    Always,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    pub when: When,
    pub above_speed: f64,
    /// Without it, the rule holds for every zone.
    pub zone: Option<Zone>,
}

/// A signal that must be on or set, and what is said when it is not.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Requirement {
    pub signal: String,
    pub or: Text,
}

/// Other signals that follow a change.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Consequence {
    pub when: When,
    #[serde(with = "crate::json_text")]
    pub set: State,
}

/// The skills that a name such as "all the lights" stands for. Fewer may be safe to switch on than off.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Members {
    pub on: Vec<String>,
    pub off: Vec<String>,
}

impl Skill {
    pub fn is_sensor(&self) -> bool {
        self.tool.is_none() && self.has_a_signal()
    }

    pub(crate) fn has_a_signal(&self) -> bool {
        self.never.is_none() && self.stands_for.is_none()
    }

    /// The choices that some words name, in the catalog's order. A longer phrase hides those within it.
    pub fn choices_in(&self, words: &Utterance) -> Vec<&str> {
        let Kind::Choice(choices) = &self.kind else { return Vec::new() };
        let (mut found, mut at) = (BTreeSet::new(), 0);
        while at < words.len() {
            let longest = self.choice_words.longest_at(words, at);
            found.extend(longest.map(|(&index, _)| index));
            at = longest.map_or(at + 1, |(_, end)| end);
        }
        found.into_iter().map(|index| choices[index].value.as_str()).collect()
    }

    /// Whether some of its calls need a user's yes.
    pub fn is_sensitive(&self) -> bool {
        self.confirm.is_some()
    }

    /// Whether some of its calls are refused or need a yes, so that no other skill may write its signal.
    pub(crate) fn has_rules(&self) -> bool {
        self.is_sensitive() || self.front_seats_only.is_some() || !self.forbid.is_empty()
    }

    /// The values that it takes, in English.
    pub fn values(&self) -> String {
        self.kind.to_string()
    }

    pub fn signals(&self, zones: &[Zone]) -> Vec<String> {
        if self.zones.is_empty() {
            return vec![self.signal.clone()];
        }
        zones.iter().map(|zone| format!("{}.{}", self.signal, zone.name())).collect()
    }

    pub fn zones_for(&self, named: Option<Corners>, speaker: Seat, turns_off: bool) -> Vec<Zone> {
        let corners = named.unwrap_or(match self.unnamed {
            DefaultZones::Front => Corners::FRONT,
            DefaultZones::Speaker if !turns_off => speaker.into(),
            DefaultZones::Speaker | DefaultZones::All => Corners::ALL,
        });
        self.zones.iter().copied().filter(|zone| zone.corners().meets(corners)).collect()
    }

    pub fn fault(&self, message: String) -> Fault {
        Fault { file: self.file.clone(), line: self.line, message: format!("{}: {message}", self.id) }
    }
}
