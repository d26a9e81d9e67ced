//! Sentence frames, such as `remind me (to|about) {what}`, as a small program that a sentence is run through.

use std::ops::Range;

use glovebox_text::Utterance;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Arguments, number};

/// In a set of words: the list may end here, so any word may follow.
const END: u128 = 1;

/// The frames of all errands and word lists. A list is compiled once, and called from wherever it is named.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Program {
    steps: Vec<Step>,
    /// For each step, the [`bit`]s of the words that may come next, so that most options need not be tried.
    next_words: Vec<u128>,
}

/// One list of frames.
#[derive(Clone, Copy)]
pub struct Frames<'a> {
    pub(crate) program: &'a Program,
    pub(crate) start: usize,
}

/// `Either` and `Jump` count from their own step.
#[derive(Serialize, Deserialize)]
pub(crate) enum Step {
    Unit(Box<str>),
    Pause,
    /// Tries each of these steps in turn.
    Either(Box<[usize]>),
    Jump(usize),
    /// Runs the list that starts at this step.
    Call(usize),
    Return,
    /// One word or more, the fewest first.
    Free,
    Number(Box<str>),
    Set(Box<Constant>),
    Open,
    Close(Box<str>),
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Constant {
    pub slot: String,
    #[serde(with = "crate::json_text")]
    pub value: Value,
}

fn bit(word: &str) -> u128 {
    let hash = word.bytes().fold(0_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x9E37_79B1));
    1 << (hash >> 25).max(1)
}

impl Program {
    /// Adds a list, after those that it calls. Gives its first step.
    pub(crate) fn add(&mut self, steps: Vec<Step>) -> usize {
        let start = self.steps.len();
        self.steps.extend(steps.into_iter().chain([Step::Return]));
        self.next_words.resize(self.steps.len(), 0);
        for at in (start..self.steps.len()).rev() {
            let next = &self.next_words;
            self.next_words[at] = match &self.steps[at] {
                Step::Unit(unit) => bit(unit),
                Step::Either(options) => options.iter().fold(0, |words, option| words | next[at + option]),
                Step::Jump(by) => next[at + by],
                Step::Call(list) if next[*list] & END == 0 => next[*list],
                Step::Call(list) => next[*list] & !END | next[at + 1],
                Step::Return => END,
                Step::Free | Step::Number(_) => !END,
                Step::Pause | Step::Set(_) | Step::Open | Step::Close(_) => next[at + 1],
            };
        }
        start
    }

    /// The names of the slots that the list at `start` may fill.
    pub(crate) fn slots(&self, start: usize) -> Vec<&str> {
        let steps = self.steps[start..].iter().take_while(|step| !matches!(step, Step::Return));
        let slots = steps.flat_map(|step| match step {
            Step::Number(slot) | Step::Close(slot) => vec![&**slot],
            Step::Set(constant) => vec![constant.slot.as_str()],
            Step::Call(list) => self.slots(*list),
            _ => Vec::new(),
        });
        slots.filter(|slot| !slot.is_empty()).collect()
    }
}

impl Frames<'_> {
    /// The slots of the first frame that starts at the unit `start` and ends where `may_end` allows.
    /// `may_end` is given the end, and whether the frame ends in free text.
    pub fn read(
        &self,
        utterance: &Utterance,
        start: usize,
        may_end: impl FnMut(usize, bool) -> bool,
    ) -> Option<Arguments> {
        let mut run = Run { program: self.program, utterance, may_end, found: Vec::new(), tried: Vec::new() };
        if !run.go(self.start, None, start, false) {
            return None;
        }
        let mut slots = Arguments::new();
        let mut starts = Vec::new();
        for (step, Range { start, end }) in run.found {
            let (slot, value): (&str, _) = match &self.program.steps[step] {
                Step::Close(slot) => (slot, utterance.excerpt(starts.pop().unwrap_or(end)..end).into()),
                Step::Number(slot) => {
                    (slot, utterance.number(start).map_or(Value::Null, |(read, _)| number(read.value)))
                }
                Step::Set(constant) => (&constant.slot, constant.value.clone()),
                _ => {
                    starts.push(utterance.skip_marks(start));
                    continue;
                }
            };
            if !slot.is_empty() && value != "" {
                slots.insert(slot.to_string(), value);
            }
        }
        Some(slots)
    }

    /// Wherever a frame that starts at `start` may end.
    pub fn ends(&self, utterance: &Utterance, start: usize) -> Vec<usize> {
        let mut ends = Vec::new();
        self.read(utterance, start, |end, _| {
            ends.push(end);
            false
        });
        ends
    }
}

/// Where to go on once a list has ended.
struct Caller<'a> {
    step: usize,
    outer: Option<&'a Caller<'a>>,
}

struct Run<'a, F> {
    program: &'a Program,
    utterance: &'a Utterance<'a>,
    may_end: F,
    /// The steps that give slots, each with its units.
    found: Vec<(usize, Range<usize>)>,
    /// For each step of free text with its callers, the unit after which every end has failed. This keeps a run linear
    /// in the sentence.
    tried: Vec<(Vec<usize>, usize)>,
}

impl<F: FnMut(usize, bool) -> bool> Run<'_, F> {
    fn go(&mut self, step: usize, caller: Option<&Caller>, at: usize, ends_free: bool) -> bool {
        let known = self.found.len();
        let matches = self.try_from(step, caller, at, ends_free);
        if !matches {
            self.found.truncate(known);
        }
        matches
    }

    fn try_from(&mut self, mut step: usize, caller: Option<&Caller>, mut at: usize, mut ends_free: bool) -> bool {
        let Self { utterance, program: Program { steps, next_words }, .. } = *self;
        loop {
            let word = utterance.skip_marks(at);
            match &steps[step] {
                Step::Unit(unit) if utterance.unit(word) == &**unit => (at, ends_free) = (word + 1, false),
                Step::Pause if utterance.pauses_at(at) => {}
                Step::Unit(_) | Step::Pause => return false,
                Step::Either(options) => {
                    let word = bit(utterance.unit(word)) | END;
                    let mut possible = options.iter().filter(|&by| next_words[step + by] & word != 0);
                    return possible.any(|by| self.go(step + by, caller, at, ends_free));
                }
                Step::Jump(by) => step += by - 1,
                Step::Call(list) => {
                    return self.try_from(*list, Some(&Caller { step: step + 1, outer: caller }), at, ends_free);
                }
                Step::Return => {
                    let Some(caller) = caller else { return (self.may_end)(at, ends_free) };
                    return self.try_from(caller.step, caller.outer, at, ends_free);
                }
                Step::Free => return self.free(step, caller, word),
                Step::Number(_) => {
                    let Some((_, end)) = utterance.number(word) else { return false };
                    self.found.push((step, word..end));
                    (at, ends_free) = (end, false);
                }
                Step::Set(_) | Step::Open | Step::Close(_) => self.found.push((step, at..at)),
            }
            step += 1;
        }
    }

    fn free(&mut self, step: usize, caller: Option<&Caller>, start: usize) -> bool {
        let utterance = self.utterance;
        let callers = std::iter::successors(caller, |caller| caller.outer).map(|caller| caller.step);
        let path: Vec<_> = callers.chain([step]).collect();
        let tried = self.tried.iter().filter(|(own, _)| *own == path).map(|(_, from)| *from).min();
        let next_words = self.program.next_words[step + 1];
        let may_follow = |last: usize| next_words & (bit(utterance.unit(utterance.skip_marks(last + 1))) | END) != 0;
        let mut last_words = (start..tried.unwrap_or(utterance.len())).filter(|&at| utterance.skip_marks(at) == at);
        if last_words.any(|last| may_follow(last) && self.go(step + 1, caller, last + 1, true)) {
            return true;
        }
        if tried.is_none_or(|from| start < from) {
            self.tried.push((path, start));
        }
        false
    }
}
