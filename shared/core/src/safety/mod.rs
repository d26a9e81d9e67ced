//! The safety layer: tells a sentence that reports a danger, or asks for an emergency call, from all others.
//!
//! It knows no danger by name. They, their words and their advice stand in the catalog's `safety/` folder, and
//! nothing here needs a model.

mod calls;
mod commands;
mod compile;
mod regions;
mod scan;

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};

pub(crate) use calls::CallIntent;
pub(crate) use compile::Phrases;
pub use regions::Locale;
pub(crate) use regions::Service;
pub(crate) use scan::{DangerMatch, Scan};

use crate::catalog::{Fault, Term};
use crate::understand::Lexicon;
use crate::{Catalog, Text};

/// `emergency` is danger to life now, and `warning` is to stop or act soon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Urgency {
    Emergency,
    Warning,
}

pub(crate) struct Safety {
    /// Gravest first.
    pub dangers: Vec<Danger>,
    /// Which of them a bare call for help tells of.
    pub unnamed: usize,
    /// The skills that place a call and switch the hazard lights.
    pub phone: String,
    pub hazard_lights: String,
    pub phrases: Phrases,
    /// Words that make a heading one about equipment or for rescuers, though it names the danger.
    pub not_titles: Vec<String>,
    pub regions: regions::Regions,
    /// The classifier's score from which a sentence is taken for a danger, and that for a question or a past event.
    pub alarm_from: f32,
    pub strict_alarm_from: f32,
    lexicon: Lexicon,
    calls: BTreeMap<Service, Wording>,
    examples_file: String,
}

/// `docs/using/emergencies.md` describes each field.
pub struct Danger {
    pub id: String,
    pub urgency: Urgency,
    pub(crate) advice: Text,
    pub(crate) call: Option<Service>,
    pub(crate) offers_hazard_lights: bool,
    pub(crate) titles: Vec<String>,
    pub(crate) has_many_pages: bool,
    /// Picks among those pages, in place of the sentence.
    pub(crate) question: Option<Text>,
    wording: Wording,
}

/// The ways to say one thing.
struct Wording {
    /// Each is word lists that must follow each other closely.
    signs: Vec<Vec<Term>>,
    /// Words that say it only as a whole sentence.
    alone: Term,
}

/// A word list that code asks for by name. `safety/dangers.yaml` says what each is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cue {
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

/// A sentence that the classifier learns from.
#[derive(Debug, PartialEq)]
pub struct Example {
    /// An index into [`Catalog::dangers`]. None for a sentence that tells of no danger.
    pub danger: Option<usize>,
    pub text: String,
}

/// A danger that the classifier sees in a sentence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Suspicion {
    /// An index into [`Catalog::dangers`].
    pub danger: usize,
    /// About 1 for a plain danger, and about 0 for a plain other sentence.
    pub score: f32,
}

impl Cue {
    /// The terms of the other word lists start here.
    const MAX_COUNT: u32 = 64;

    fn term(self) -> Term {
        Term(self as u32)
    }
}

impl Catalog {
    /// Gravest first.
    pub fn dangers(&self) -> &[Danger] {
        &self.safety.dangers
    }

    /// Read only when they are needed, so that a start does not pay for them. The skills' own count as calm.
    pub fn danger_examples(&self) -> Result<Vec<Example>, Fault> {
        let mut examples = compile::examples(&self.safety)?;
        let of_skills = self.recall_examples()?.into_iter().filter(|example| example.skill.is_some());
        examples.extend(of_skills.map(|example| Example { danger: None, text: example.text }));
        let mut seen = HashSet::new();
        examples.retain(|example| seen.insert(example.text.clone()));
        Ok(examples)
    }

    /// Whether a manual's text says that something is normal or harmless.
    pub fn reassures(&self, text: &str) -> bool {
        Scan::new(self, text).has(Cue::Reassuring)
    }
}
