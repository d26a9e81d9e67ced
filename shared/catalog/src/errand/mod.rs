//! Errands: skills that are no signal of the car, such as a reminder or a search for places.
//!
//! Their phrases, slots, scopes and replies are declared in `errands/`, a file for each topic.

mod frames;
mod slot;
mod tool;

use std::collections::BTreeMap;
use std::ops::Range;

use glovebox_text::{Language, Text};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Arguments, Catalog, Fault, Location, Wording};

pub use frames::Frames;
pub(crate) use frames::{Constant, Program, Step};
pub use slot::{Follows, Scope, Slot, SlotType, in_order};

/// The topic whose word lists and replies every other may use.
pub(crate) const COMMON: &str = "common";

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Errands {
    pub all: Vec<Errand>,
    pub topics: BTreeMap<String, TopicData>,
    pub program: Program,
}

/// `docs/adapting/errands.md` describes each field.
#[derive(Serialize, Deserialize)]
pub struct Errand {
    pub id: String,
    /// The name of its file, without the folder and the ending.
    pub topic: String,
    pub tool: String,
    pub name: Text,
    pub about: String,
    pub examples: Text,
    /// In the order in which they are asked for.
    pub slots: Vec<(String, Slot)>,
    pub scopes: Vec<Scope>,
    pub card: Option<String>,
    pub needs: Option<String>,
    pub writes: bool,
    pub confirm: Option<Text>,
    /// Whether the service that it needs is set up.
    pub is_available: bool,
    /// The first step of its frames in the catalog's program.
    pub(crate) frames: usize,
    pub follows: Option<Follows>,
    pub yields: bool,
    pub is_doubtful: bool,
    pub is_exact: bool,
    pub is_a_last_resort: bool,
    pub instead_of: Vec<String>,
    pub after: Vec<String>,
    pub(crate) line: u64,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct TopicData {
    /// Each list's first step in the program.
    pub words: BTreeMap<String, usize>,
    pub replies: BTreeMap<String, Text>,
    #[serde(with = "crate::json_text")]
    pub settings: Value,
}

/// What an errand's report has asked the conversation to keep, such as the list that "the second one" refers to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ErrandContext {
    pub topic: String,
    pub context: Value,
    pub at_ms: i64,
    /// No other turn has come since.
    pub is_fresh: bool,
}

/// What a file of errands holds for their handler.
#[derive(Clone, Copy)]
pub struct Topic<'a> {
    catalog: &'a Catalog,
    name: &'a str,
    data: &'a TopicData,
}

/// The catalog lacks a reply or a word list that a handler needs.
#[derive(Debug)]
pub struct MissingEntry(pub String);

impl Errand {
    pub fn may(&self, scope: Scope) -> bool {
        self.scopes.contains(&scope)
    }

    /// Whether a matching phrase is enough to run it, with no kept context and no claim by its handler.
    pub fn is_unconditional(&self) -> bool {
        !self.is_doubtful && self.follows.is_none()
    }

    pub fn fault(&self, why: String) -> Fault {
        Location { file: &format!("errands/{}.yaml", self.topic), line: self.line }.fault(format!("{}: {why}", self.id))
    }

    pub fn slot(&self, name: &str) -> Option<&Slot> {
        self.slots.iter().find(|(own, _)| own == name).map(|(_, slot)| slot)
    }
}

impl Catalog {
    pub fn errands(&self) -> &[Errand] {
        &self.errands.all
    }

    pub fn errand(&self, id: &str) -> Option<&Errand> {
        self.errands().iter().find(|errand| errand.id == id)
    }

    pub fn errand_of_tool(&self, tool: &str) -> Option<&Errand> {
        self.errands().iter().find(|errand| errand.tool == tool)
    }

    /// An errand that depends on a kept list is left out, since a model does not see the list.
    pub fn errands_for_a_model(&self) -> impl Iterator<Item = &Errand> {
        let stands_alone = |errand: &&Errand| errand.follows.is_none() && errand.instead_of.is_empty();
        self.errands().iter().filter(|errand| errand.is_available && errand.may(Scope::Llm)).filter(stands_alone)
    }

    pub fn topic(&self, name: &str) -> Result<Topic<'_>, MissingEntry> {
        let found = self.errands.topics.get_key_value(name);
        let (name, data) = found.ok_or_else(|| MissingEntry(format!("the catalog has no errands/{name}.yaml")))?;
        Ok(Topic { catalog: self, name, data })
    }

    /// Makes available the errands that need one of these services.
    pub fn with_services(mut self, services: &[String]) -> Self {
        for errand in &mut self.errands.all {
            errand.is_available = errand.needs.as_ref().is_none_or(|service| services.contains(service));
        }
        self
    }

    /// One of the word lists of `errands/common.yaml`.
    pub fn common_phrases(&self, list: &str) -> Option<Frames<'_>> {
        self.errands.topics.get(COMMON)?.words.get(list).map(|&start| self.frames(start))
    }

    /// The ways to ask for an errand.
    pub fn phrases_of(&self, errand: &Errand) -> Frames<'_> {
        self.frames(errand.frames)
    }

    fn frames(&self, start: usize) -> Frames<'_> {
        Frames { program: &self.errands.program, start }
    }

    /// "a, b and c"
    pub fn list(&self, items: &[String], language: Language) -> String {
        let wording = Wording { catalog: self, language };
        wording.list(items, &wording.phrases().and)
    }
}

impl<'a> Topic<'a> {
    pub fn settings(self) -> &'a Value {
        &self.data.settings
    }

    pub fn say(self, reply: &str, language: Language, values: &[(&str, &str)]) -> Result<String, MissingEntry> {
        let common = self.catalog.errands.topics.get(COMMON);
        let found = self.data.replies.get(reply).or_else(|| common?.replies.get(reply));
        Ok(found.ok_or_else(|| self.lacks("reply", reply))?.fill(language, values))
    }

    /// The slots, if all of `text` is one of the list's frames.
    pub fn parse(self, list: &str, text: &str) -> Result<Option<Arguments>, MissingEntry> {
        let utterance = self.catalog.utterance(text);
        Ok(self.frames(list)?.read(&utterance, 0, |end, _| utterance.ends_at(end)))
    }

    /// The bytes and the slots of the longest of the list's frames in `text`.
    pub fn find(self, list: &str, text: &str) -> Result<Option<(Range<usize>, Arguments)>, MissingEntry> {
        let utterance = self.catalog.utterance(text);
        let frames = self.frames(list)?;
        let starts = (0..utterance.len()).filter(|&start| utterance.skip_marks(start) == start);
        let spans = starts.filter_map(|start| Some(start..frames.ends(&utterance, start).into_iter().max()?));
        let longest = spans.filter(|span| !span.is_empty()).min_by_key(|span| usize::MAX - span.len());
        Ok(longest.and_then(|span| {
            let slots = frames.read(&utterance, span.start, |end, _| end == span.end)?;
            Some((utterance.bytes(span), slots))
        }))
    }

    fn frames(self, list: &str) -> Result<Frames<'a>, MissingEntry> {
        let own = self.data.words.get(list).map(|&start| self.catalog.frames(start));
        own.or_else(|| self.catalog.common_phrases(list)).ok_or_else(|| self.lacks("word list", list))
    }

    fn lacks(self, kind: &str, name: &str) -> MissingEntry {
        MissingEntry(format!("errands/{}.yaml has no {kind} {name:?}", self.name))
    }
}
