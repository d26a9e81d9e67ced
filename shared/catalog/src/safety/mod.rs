//! The catalog's `safety/` folder: dangers, the words that tell of them, their advice, and emergency numbers.

mod regions;

use std::collections::BTreeMap;

use glovebox_text::{Matcher, Text, Utterance};
use serde::{Deserialize, Serialize};

use crate::{Catalog, Term};

pub(crate) use regions::Regions;
pub use regions::{Locale, Numbers, Service};

/// `emergency` is danger to life now, and `warning` is to stop or act soon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Urgency {
    Emergency,
    Warning,
}

#[derive(Serialize, Deserialize)]
pub struct Safety {
    /// Gravest first.
    pub dangers: Vec<Danger>,
    /// The index of the danger that a bare call for help stands for.
    pub unnamed: usize,
    /// The skills that place a call and switch the hazard lights.
    pub phone: String,
    pub hazard_lights: String,
    pub phrases: Phrases,
    /// Words that make a heading one about equipment or for rescuers, though it names the danger.
    pub not_titles: Vec<String>,
    pub regions: Regions,
    /// The classifier's thresholds for a danger. The strict one applies to questions and to past events.
    pub alarm_from: f32,
    pub strict_alarm_from: f32,
    /// The ways to ask for each service.
    pub calls: BTreeMap<Service, Phrasing>,
    /// Each word's index into `lists`.
    pub(crate) words: Matcher<u32>,
    /// The word lists that a word is in.
    pub(crate) lists: Vec<Vec<Term>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phrases {
    pub offer: Text,
    pub offer_both: Text,
    pub hazard_lights: Text,
    pub call: Text,
    pub call_yourself: Text,
}

/// `docs/using/emergencies.md` describes each field.
#[derive(Serialize, Deserialize)]
pub struct Danger {
    pub id: String,
    pub urgency: Urgency,
    pub advice: Text,
    pub call: Option<Service>,
    pub offers_hazard_lights: bool,
    pub titles: Vec<String>,
    pub has_many_pages: bool,
    /// What the manual is asked, in place of the driver's sentence, to pick among those pages.
    pub question: Option<Text>,
    pub phrasing: Phrasing,
}

/// The ways to say one thing.
#[derive(Serialize, Deserialize)]
pub struct Phrasing {
    /// Each is word lists that must follow each other closely.
    pub signs: Vec<Vec<Term>>,
    /// Words that say it only as a whole sentence.
    pub alone: Term,
}

/// A word list that code asks for by name. `safety/dangers.yaml` says what each is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    Harmless,
    Filler,
    Denial,
    Supposing,
    SupposingAfter,
    Quoting,
    But,
    Past,
    Now,
    AllClear,
    Order,
    Verb,
    Hedge,
    Indirect,
    Sequel,
    Clause,
    Dial,
    NotACall,
    Asking,
    Retraction,
    CallThem,
    WhatNow,
    Reassuring,
}

impl Cue {
    /// The terms of the other word lists start here.
    pub(crate) const MAX_COUNT: u32 = 64;

    pub fn term(self) -> Term {
        Term(self as u32)
    }
}

impl Catalog {
    /// Gravest first.
    pub fn dangers(&self) -> &[Danger] {
        &self.safety.dangers
    }
}

impl Safety {
    /// Each word list with a phrase in the utterance, and that phrase's units, in the order of their starts.
    pub fn find_all(&self, utterance: &Utterance) -> Vec<(Term, std::ops::Range<usize>)> {
        let found = self.words.find_all(utterance);
        found.flat_map(|(&at, units)| self.lists[at as usize].iter().map(move |&term| (term, units.clone()))).collect()
    }
}

impl Danger {
    pub fn position(dangers: &[Self], id: &str) -> Result<usize, String> {
        dangers.iter().position(|danger| danger.id == id).ok_or_else(|| format!("there is no danger {id:?}"))
    }
}
