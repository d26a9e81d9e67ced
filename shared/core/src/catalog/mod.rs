//! Skills as data: the YAML of `skills/`, checked and compiled.

mod check;
mod clock;
mod compile;
mod examples;
mod form;
mod kind;
mod link;
mod pattern;
mod personal;
mod position;
mod profile;
mod replies;
mod schema;
mod skill;
mod source;
mod vocabulary;

use std::collections::BTreeMap;
use std::fmt;

use serde_json::Value;
use sha2::{Digest, Sha256};

pub(crate) use clock::Dial;
pub use clock::LocalTime;
pub use examples::Example;
pub(crate) use form::{Form, Frame, Implied, Strength, Words};
pub(crate) use kind::{Kind, Range, Unit};
pub use pattern::expand;
pub use personal::texts_in;
pub use position::POSITION;
pub use profile::PROFILE;
use profile::Profile;
pub(crate) use replies::{Phrases, Replies, Say};
pub(crate) use skill::When;
pub use skill::{Group, Skill};
pub(crate) use source::{Place, WordLists, parse};
pub(crate) use vocabulary::Term;

use crate::errand::Errands;
use crate::recall::Calibration;
use crate::safety::Safety;
use crate::understand::{self, Lexicon};
use crate::{Seat, State};

/// The catalog's files as they were when Glovebox was built: each a path within the folder, and its text.
pub const BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/skills.rs"));

/// The built-in file that `text` replaces, if it differs. It gives the replies that a catalog leaves out.
pub(crate) fn built_in_for(file: &str, text: &str) -> Option<&'static str> {
    BUILT_IN.iter().find(|&&(name, own)| name == file && own != text).map(|(_, own)| *own)
}

pub struct Catalog {
    hash: String,
    skills: Vec<Skill>,
    /// For each signal, the skill that declares it.
    signals: BTreeMap<String, usize>,
    profiles: BTreeMap<String, Profile>,
    pub(crate) errands: Errands,
    pub(crate) safety: Safety,
    pub(crate) lexicon: Lexicon,
    pub(crate) replies: Replies,
    calibration: Calibration,
    recall_file: String,
    pub(crate) clock: clock::Clock,
    /// By path, unread until an LLM is set up.
    pub(crate) llm_files: BTreeMap<String, String>,
}

/// A mistake in a catalog.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Fault {
    pub file: String,
    pub line: u64,
    pub message: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.file, self.line, self.message)
    }
}

impl Catalog {
    /// Compiles files given as in [`BUILT_IN`], or says all that is wrong with them.
    pub fn compile(files: &[(&str, &str)]) -> Result<Self, Vec<Fault>> {
        let mut files: Vec<_> = files.iter().map(|&(name, text)| (name, text.trim_start_matches('\u{FEFF}'))).collect();
        files.sort_unstable();
        let mut hasher = Sha256::new();
        // By lines, so that the hash does not depend on the line endings of a checkout.
        for line in files.iter().flat_map(|(name, text)| std::iter::once(*name).chain(text.lines())) {
            hasher.update(line);
            hasher.update("\n");
        }
        compile::catalog(&files, hex::encode(&hasher.finalize()[..8]))
    }

    /// The examples that are not understood as their own skill: a word of one skill may shadow another's.
    pub fn check_examples(&self) -> Vec<Fault> {
        let mut faults = Vec::from_iter(self.recall_examples().err());
        faults.extend(self.danger_examples().err());
        faults.extend(crate::llm::Guide::of(self).err());
        faults.extend(self.check_errand_examples());
        for skill in &self.skills {
            for example in skill.examples.items() {
                let sentence = understand::sentence(self, example, Seat::Driver, None);
                let found: Vec<_> = sentence.requests().map(|request| request.skill.as_str()).collect();
                if found != [skill.id.as_str()] || sentence.pieces.len() > 1 {
                    faults.push(skill.fault(format!("the example {example:?} is read as {found:?}")));
                }
                let mut errands = self.errands_said(example, Seat::Driver).into_iter().map(|said| said.errand);
                if let Some(errand) = errands.find(|errand| errand.always_outranks_commands()) {
                    faults.push(errand.fault(format!("it takes {example:?} from {}", skill.id)));
                }
            }
        }
        faults
    }

    pub fn hash(&self) -> &str {
        &self.hash
    }

    pub fn calibration(&self) -> &Calibration {
        &self.calibration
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
        if let Some(checked) = Self::check_position(signal, value) {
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
