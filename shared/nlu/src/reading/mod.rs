//! What the trained reader makes of a sentence, and how that becomes requests. `training/labels.md` explains the labels.

mod no_request;
mod request;
mod settle;
mod zones;

use std::ops::Range;
use std::sync::Arc;

pub(crate) use settle::{Settled, settle};

/// How likely a clause's kind must be for words to skip the manual, to count as that kind, and to be tried as a request.
const SURE: f32 = 0.9;
const LIKELY: f32 = 0.5;
const POSSIBLE: f32 = 0.1;
/// From this probability, words that may put a request off or take it back are not passed over.
const DOUBT: f32 = 0.25;

/// A set of zones has a bit for each corner of the car, and one for the speaker.
pub const ZONE_SETS: usize = 32;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReaderInput {
    pub text: String,
    /// What the last turn did or asked for: the skill's English name, and a verb.
    pub last_turn: Option<String>,
    /// The bytes of quotations and of the catalog's longer names, within which no clause starts.
    pub names: Vec<Range<usize>>,
}

#[derive(Clone, Debug)]
pub struct Reading {
    pub clauses: Vec<ReadClause>,
}

#[derive(Clone, Debug)]
pub struct ReadClause {
    pub bytes: Range<usize>,
    /// The probability of the less sure of the cuts at its ends.
    pub cut: f32,
    pub marks: Vec<Marked>,
    /// Probabilities, in the order of [`ClauseKind::ALL`] and [`Verb::ALL`], and by each set of zones.
    pub kinds: Vec<f32>,
    pub verbs: Vec<f32>,
    pub zones: Vec<f32>,
    /// Logits for what it is about: each skill of the catalog, the last turn's skill, or none.
    pub skills: Vec<f32>,
    pub last_turn: f32,
    pub no_skill: f32,
    /// For each skill, whether the model was trained on any of its examples.
    pub is_trained: Arc<[bool]>,
}

#[derive(Clone, Debug)]
pub struct Marked {
    pub mark: Mark,
    pub bytes: Range<usize>,
    pub probability: f32,
}

macro_rules! labels {
    ($(#[$doc:meta])* $name:ident: $($label:ident),*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum $name { $($label),* }

        impl $name {
            /// In the order of the model's outputs.
            pub const ALL: [Self; [$(Self::$label),*].len()] = [$(Self::$label),*];
        }
    };
}

labels! {
    /// What some words of a clause stand for.
    Mark: Thing, Zone, Value, Name, Time
}

labels! {
    /// What a clause is for.
    ClauseKind: Request, Correction, Reason, Dropped, Except, Later, Question, Service, Danger, Aside, Remark, Thanks, Undo, Cancel
}

labels! {
    /// What a request asks for, whatever its words.
    Verb: On, Off, Up, Down, Set, Max, Min, Half, Next, Change, Read, Keep
}

impl Reading {
    /// How likely its least fitting clause is to be of any of these kinds.
    fn least(&self, kinds: &[ClauseKind]) -> f32 {
        self.clauses.iter().map(|clause| clause.is(kinds)).fold(1.0, f32::min)
    }

    /// How likely a clause is to be a request. It cannot have been dropped for what is only a reason.
    fn is_asked(&self, at: usize) -> f32 {
        use ClauseKind::*;
        let (clause, later) = (&self.clauses[at], &self.clauses[at + 1..]);
        let stands = !later.is_empty() && later.iter().all(|later| later.is(&[Reason, Thanks]) >= SURE);
        let dropped = Some(clause.is(&[Dropped])).filter(|&dropped| stands && dropped < DOUBT);
        clause.is(&[Request, Correction]) + dropped.unwrap_or_default()
    }

    fn most(&self, kinds: &[ClauseKind]) -> f32 {
        self.clauses.iter().map(|clause| clause.is(kinds)).fold(0.0, f32::max)
    }
}

impl ReadClause {
    fn is_timed(&self) -> bool {
        // In "take me to the airport by five", the time is that of the arrival.
        let is_of_the_name = self.span_of(Mark::Name).is_some() && self.is(&[ClauseKind::Later]) < DOUBT;
        self.span_of(Mark::Time).is_some() && !is_of_the_name
    }

    fn asks_for_a_state(&self) -> bool {
        self.is(&[ClauseKind::Request]) >= LIKELY && self.verbs[Verb::Read as usize] >= SURE
    }

    /// Whether it holds a zone or a value and no thing, as a part does that was wrongly cut off a request.
    fn has_a_stray(&self, mark: Mark) -> bool {
        self.span_of(mark).is_some() && self.span_of(Mark::Thing).is_none() && self.is(&[ClauseKind::Request]) >= DOUBT
    }

    /// The probability that it is of any of these kinds.
    fn is(&self, kinds: &[ClauseKind]) -> f32 {
        kinds.iter().map(|&kind| self.kinds[kind as usize]).sum()
    }

    fn marked(&self, mark: Mark) -> impl DoubleEndedIterator<Item = &Marked> {
        self.marks.iter().filter(move |marked| marked.mark == mark)
    }

    /// From the first words with this mark to the last.
    fn span_of(&self, mark: Mark) -> Option<Range<usize>> {
        Some(self.marked(mark).next()?.bytes.start..self.marked(mark).next_back()?.bytes.end)
    }
}

pub fn softmax(logits: impl Iterator<Item = f32> + Clone) -> Vec<f32> {
    let largest = logits.clone().fold(f32::MIN, f32::max);
    let weights = logits.map(|logit| (logit - largest).exp());
    let sum: f32 = weights.clone().sum();
    weights.map(|weight| weight / sum).collect()
}

/// The likeliest of some options, and its share of their weight. Equal options count together.
fn likeliest<T: PartialEq>(options: Vec<(Option<T>, f32)>) -> Option<(T, f32)> {
    let total: f32 = options.iter().map(|(_, weight)| weight).sum();
    let weight_of =
        |option: &Option<T>| options.iter().filter(|(other, _)| other == option).map(|(_, weight)| weight).sum();
    let weights: Vec<f32> = options.iter().map(|(option, _)| weight_of(option)).collect();
    let options = options.into_iter().zip(weights).filter_map(|((option, _), weight)| Some((option?, weight / total)));
    options.rev().max_by(|a, b| a.1.total_cmp(&b.1))
}
