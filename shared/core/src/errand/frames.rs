//! Sentence frames, such as `remind me (to|about) {what}`, as a small program that a sentence is run through.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use serde_json::Value;

use super::{Arguments, Spoken};
use crate::catalog::expand;
use crate::state::number;
use crate::understand::Lexicon;

/// How deep word lists may stand in each other, which also ends a list that names itself.
const MOST_NESTED: usize = 8;
const MOST_STEPS: usize = 50_000;

#[derive(Default)]
pub(crate) struct Frames {
    steps: Vec<Step>,
    /// For each step, the [`bit`]s of the words that may come next, so that most options need not be tried.
    next_words: Vec<u128>,
}

/// Jumps count from their own step, so that a word list is compiled once and then copied.
#[derive(Clone)]
pub(super) enum Step {
    Unit(Arc<str>),
    Pause,
    /// Tries each of these steps in turn.
    Either(Arc<[usize]>),
    Jump(usize),
    /// One word or more, the fewest first.
    Free,
    Number(Arc<str>),
    Set(Arc<str>, Arc<Value>),
    Open,
    Close(Arc<str>),
}

/// Gives a word list's frames in both languages.
pub(super) type Lists<'a, 'words> = &'a dyn Fn(&str) -> Option<[&'words str; 2]>;

/// The word lists of one topic that have been compiled.
pub(super) type Compiled = HashMap<String, Vec<Step>>;

fn bit(word: &str) -> u128 {
    1 << (word.bytes().fold(0_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x9E37_79B1)) >> 25)
}

impl Frames {
    pub(super) fn compile(
        frames: [&str; 2],
        lists: Lists,
        compiled: &mut Compiled,
        lexicon: &Lexicon,
    ) -> Result<Self, String> {
        let mut compiler = Compiler { steps: Vec::new(), lists, compiled, lexicon };
        compiler.list(frames, 0)?;
        let mut next_words = vec![u128::MAX; compiler.steps.len() + 1];
        for (at, step) in compiler.steps.iter().enumerate().rev() {
            next_words[at] = match step {
                Step::Unit(unit) => bit(unit),
                Step::Either(options) => options.iter().fold(0, |words, option| words | next_words[at + option]),
                Step::Jump(by) => next_words[at + by],
                Step::Free | Step::Number(_) => u128::MAX,
                Step::Pause | Step::Set(..) | Step::Open | Step::Close(_) => next_words[at + 1],
            };
        }
        Ok(Self { steps: compiler.steps, next_words })
    }

    pub(super) fn slots(&self) -> impl Iterator<Item = &str> {
        self.steps
            .iter()
            .filter_map(|step| match step {
                Step::Number(slot) | Step::Set(slot, _) | Step::Close(slot) => Some(&**slot),
                _ => None,
            })
            .filter(|slot| !slot.is_empty())
    }

    /// The slots of the first frame that starts at the unit `start` and ends where `may_end` allows. That is told
    /// whether free text ends there.
    pub(crate) fn read(
        &self,
        spoken: &Spoken,
        start: usize,
        may_end: impl FnMut(usize, bool) -> bool,
    ) -> Option<Arguments> {
        let mut run = Run { frames: self, spoken, may_end, found: Vec::new(), tried: Vec::new() };
        if self.steps.is_empty() || !run.go(0, start, false) {
            return None;
        }
        let (mut slots, mut starts) = (Arguments::new(), Vec::new());
        for (step, Range { start, end }) in run.found {
            let (slot, value) = match &self.steps[step] {
                Step::Close(slot) => (slot, spoken.text(starts.pop().unwrap_or(end)..end).into()),
                Step::Number(slot) => (slot, spoken.number(start).map_or(Value::Null, |(value, _)| number(value))),
                Step::Set(slot, value) => (slot, Value::clone(value)),
                _ => {
                    starts.push(spoken.skip_marks(start));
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
    pub(crate) fn ends(&self, spoken: &Spoken, start: usize) -> Vec<usize> {
        let mut ends = Vec::new();
        self.read(spoken, start, |end, _| {
            ends.push(end);
            false
        });
        ends
    }
}

struct Run<'a, F> {
    frames: &'a Frames,
    spoken: &'a Spoken<'a>,
    may_end: F,
    /// The steps that give slots, each with its units.
    found: Vec<(usize, Range<usize>)>,
    /// For each step of free text, the unit after which every end has failed. This keeps a run linear in the sentence.
    tried: Vec<(usize, usize)>,
}

impl<F: FnMut(usize, bool) -> bool> Run<'_, F> {
    fn go(&mut self, step: usize, at: usize, ends_free: bool) -> bool {
        let known = self.found.len();
        self.try_from(step, at, ends_free) || {
            self.found.truncate(known);
            false
        }
    }

    fn try_from(&mut self, mut step: usize, mut at: usize, mut ends_free: bool) -> bool {
        let (spoken, Frames { steps, next_words }) = (self.spoken, self.frames);
        while let Some(own) = steps.get(step) {
            let word = spoken.skip_marks(at);
            match own {
                Step::Unit(unit) if spoken.unit(word) == &**unit => (at, ends_free) = (word + 1, false),
                Step::Pause if spoken.pauses_at(at) => {}
                Step::Unit(_) | Step::Pause => return false,
                Step::Either(options) => {
                    let word = bit(spoken.unit(word));
                    return options
                        .iter()
                        .any(|by| next_words[step + by] & word != 0 && self.go(step + by, at, ends_free));
                }
                Step::Jump(by) => step += by - 1,
                Step::Free => return self.free(step, word),
                Step::Number(_) => {
                    let Some((_, end)) = spoken.number(word) else { return false };
                    self.found.push((step, word..end));
                    (at, ends_free) = (end, false);
                }
                Step::Set(..) | Step::Open | Step::Close(_) => self.found.push((step, at..at)),
            }
            step += 1;
        }
        (self.may_end)(at, ends_free)
    }

    fn free(&mut self, step: usize, start: usize) -> bool {
        let spoken = self.spoken;
        let tried = self.tried.iter().filter(|(own, _)| *own == step).map(|(_, from)| *from).min();
        let last_words = (start..tried.unwrap_or(spoken.len())).filter(|&at| spoken.skip_marks(at) == at);
        if last_words.into_iter().any(|last| self.go(step + 1, last + 1, true)) {
            return true;
        }
        if tried.is_none_or(|from| start < from) {
            self.tried.push((step, start));
        }
        false
    }
}

struct Compiler<'a, 'words> {
    steps: Vec<Step>,
    lists: Lists<'a, 'words>,
    compiled: &'a mut Compiled,
    lexicon: &'a Lexicon,
}

impl Compiler<'_, '_> {
    fn list(&mut self, frames: [&str; 2], depth: usize) -> Result<(), String> {
        let frames = frames.iter().flat_map(|list| list.split([',', '，'])).map(str::trim);
        let either = self.push(Step::Jump(0));
        let mut options = Vec::new();
        for frame in frames.filter(|frame| !frame.is_empty()) {
            let spelt = with_whole_words(frame);
            let (mut rest, start) = (spelt.as_str(), self.steps.len());
            self.group(&mut rest, depth).map_err(|why| if depth == 0 { format!("{why} in {frame:?}") } else { why })?;
            if !rest.is_empty() {
                return Err(format!("a ')' has no '(' in {frame:?}"));
            }
            options.push((start, self.push(Step::Jump(0))));
        }
        self.join(either, &options);
        Ok(())
    }

    /// Reads up to a closing bracket or the end.
    fn group(&mut self, rest: &mut &str, depth: usize) -> Result<(), String> {
        let either = self.push(Step::Jump(0));
        let (mut options, mut start) = (Vec::new(), self.steps.len());
        loop {
            let (literal, tail) = rest.split_at(rest.find(['(', '|', ')', '{', '<', ':', '：']).unwrap_or(rest.len()));
            let words = Spoken::new(self.lexicon, literal);
            let units = (0..words.len()).filter(|&at| words.skip_marks(at) == at);
            self.steps.extend(units.map(|at| Step::Unit(words.unit(at).into())));
            let mark = tail.chars().next().filter(|&mark| mark != ')');
            *rest = &tail[mark.map_or(0, char::len_utf8)..];
            match mark {
                Some('(') => {
                    self.group(rest, depth)?;
                    *rest = rest.strip_prefix(')').ok_or("a '(' has no ')'")?;
                }
                Some('{') => self.slot(until(rest, '}')?, depth)?,
                Some('<') => self.named(until(rest, '>')?, depth)?,
                Some(':' | '：') => self.steps.push(Step::Pause),
                _ => {
                    options.push((start, self.push(Step::Jump(0))));
                    start = self.steps.len();
                    if mark.is_none() {
                        self.join(either, &options);
                        return Ok(());
                    }
                }
            }
        }
    }

    fn slot(&mut self, slot: &str, depth: usize) -> Result<(), String> {
        if let Some((name, value)) = slot.split_once('=') {
            self.push(Step::Set(name.into(), Arc::new(serde_json::from_str(value).unwrap_or_else(|_| value.into()))));
            return Ok(());
        }
        let (name, list) = slot.split_once(':').unwrap_or((slot, ""));
        if list == "number" {
            self.push(Step::Number(name.into()));
            return Ok(());
        }
        self.push(Step::Open);
        if list.is_empty() {
            self.steps.push(Step::Free)
        } else {
            self.named(list, depth)?
        }
        self.push(Step::Close(name.into()));
        Ok(())
    }

    fn named(&mut self, name: &str, depth: usize) -> Result<(), String> {
        if depth >= MOST_NESTED || self.steps.len() > MOST_STEPS {
            return Err(format!("the word list {name:?} stands within itself, or too often in others"));
        }
        if let Some(steps) = self.compiled.get(name) {
            self.steps.extend_from_slice(steps);
            return Ok(());
        }
        let start = self.steps.len();
        self.list((self.lists)(name).ok_or_else(|| format!("there is no word list {name:?}"))?, depth + 1)?;
        self.compiled.insert(name.into(), self.steps[start..].to_vec());
        Ok(())
    }

    fn push(&mut self, step: Step) -> usize {
        self.steps.push(step);
        self.steps.len() - 1
    }

    /// `options` are each one's first step, and the jump that ends it.
    fn join(&mut self, either: usize, options: &[(usize, usize)]) {
        self.steps[either] = Step::Either(options.iter().map(|(start, _)| start - either).collect());
        let end = self.steps.len();
        options.iter().for_each(|&(_, jump)| self.steps[jump] = Step::Jump(end - jump));
    }
}

fn until<'a>(rest: &mut &'a str, close: char) -> Result<&'a str, String> {
    let (inside, tail) = rest.split_once(close).ok_or_else(|| format!("a '{close}' is missing"))?;
    *rest = tail;
    Ok(inside.trim())
}

/// Spells out a Latin word that holds brackets, since a sentence is read by whole words: `spot(s|)` is `(spots|spot)`.
fn with_whole_words(frame: &str) -> String {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    // The bytes of the letters, or of the brackets around nothing but words, that a text starts with.
    let part = |text: &str| match text.strip_prefix('(') {
        Some(group) => {
            let after = group.trim_start_matches(|c| is_letter(c) || "| '".contains(c));
            after.strip_prefix(')').map(|after| text.len() - after.len())
        }
        None => Some(text.len() - text.trim_start_matches(is_letter).len()).filter(|&length| length > 0),
    };
    let (mut spelt, mut rest) = (String::new(), frame);
    while let Some(first) = rest.chars().next() {
        let (mut end, mut parts) = (0, 0);
        while let Some(length) = part(&rest[end..]) {
            (end, parts) = (end + length, parts + 1);
        }
        let (word, after) = rest.split_at(end.max(first.len_utf8()));
        match (parts > 1).then(|| expand(word)) {
            Some(Ok(words)) => spelt.extend(["(", &words.join("|"), ")"]),
            _ => spelt.push_str(word),
        }
        rest = after;
    }
    spelt
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn read(frames: &str, text: &str) -> Result<Value, String> {
        let lexicon = Lexicon::new("開开")?;
        let lists = |name: &str| match name {
            "nth" => Some(["first{n=1}, second{n=2}", "第{n:number}个"]),
            "loop" => Some(["<loop>", ""]),
            _ => None,
        };
        let spoken = Spoken::new(&lexicon, text);
        let frames = Frames::compile([frames, ""], &lists, &mut Compiled::new(), &lexicon)?;
        Ok(json!(frames.read(&spoken, 0, |end, _| spoken.skip_marks(end) == spoken.len())))
    }

    #[test]
    fn slots_are_read() {
        for (frames, text, slots) in [
            ("find (a|) {what} spot(s|)", "Find a Quiet, shady spot!", json!({"what": "Quiet, shady"})),
            ("(un|)pin( it|) {x}", "unpin it now", json!({"x": "now"})),
            ("(son|best friend)(s|) {x}", "best friend's house", json!({"x": "house"})),
            ("the <nth> one, <nth>", "第十二个", json!({"n": 12})),
            ("the {which:nth} one", "the second one", json!({"n": 2, "which": "second"})),
            ("开{name}:{steps}", "開8:30的会：播放“晴天”。", json!({"name": "8:30的会", "steps": "播放“晴天”"})),
            ("find {what} spot", "find spot", json!(null)),
            ("spot(s|)", "spot s", json!(null)),
        ] {
            assert_eq!(read(frames, text), Ok(slots), "{frames}");
        }
    }

    #[test]
    fn a_long_sentence_does_not_multiply_the_tries() {
        let (lexicon, text, mut tries) = (Lexicon::new("").unwrap(), "a ".repeat(1_000), 0);
        let frames = Frames::compile(["{w} a {x} a {y} a {z}", ""], &|_| None, &mut Compiled::new(), &lexicon).unwrap();
        frames.read(&Spoken::new(&lexicon, &text), 0, |_, _| {
            tries += 1;
            false
        });
        assert_eq!(tries, 994);
    }

    #[test]
    fn a_broken_frame_is_named() {
        for broken in ["a (b", "a) b", "a {b", "<nowhere>", "<loop>"] {
            assert!(read(broken, "").unwrap_err().contains(broken), "{broken}");
        }
    }
}
