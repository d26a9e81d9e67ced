//! Compiles frames into the steps that a sentence is run through.

use std::collections::HashMap;
use std::mem::{replace, take};

use glovebox_text::{Text, Utterance, Variants, expand};

use crate::errand::{Constant, Program, Step};

/// How deep word lists may stand in each other, which also ends a list that names itself.
const MAX_NESTED: usize = 8;
/// Counted with every named list written out. It bounds the time that matching a sentence can take.
const MAX_STEPS: usize = 50_000;

/// Compiles the frames of one topic.
pub(super) struct Compiler<'a> {
    program: &'a mut Program,
    variants: &'a Variants,
    /// Looks a word list up by its name.
    lists: &'a dyn Fn(&str) -> Option<&'a Text>,
    /// For each word list that is compiled: its first step, and its count of steps if it were written out.
    compiled: HashMap<String, (usize, usize)>,
    /// The steps of the list that is being compiled.
    steps: Vec<Step>,
    called_steps: usize,
}

impl<'a> Compiler<'a> {
    pub(super) fn new(
        program: &'a mut Program,
        variants: &'a Variants,
        lists: &'a dyn Fn(&str) -> Option<&'a Text>,
    ) -> Self {
        Self { program, variants, lists, compiled: HashMap::new(), steps: Vec::new(), called_steps: 0 }
    }

    /// Gives the index of their first step in the program, as `word_list` does.
    pub(super) fn frames(&mut self, frames: &Text) -> Result<usize, String> {
        Ok(self.add(frames, 0)?.0)
    }

    pub(super) fn word_list(&mut self, name: &str) -> Result<usize, String> {
        Ok(self.compiled_list(name, 0)?.0)
    }

    fn compiled_list(&mut self, name: &str, depth: usize) -> Result<(usize, usize), String> {
        if let Some(&compiled) = self.compiled.get(name) {
            return Ok(compiled);
        }
        let compiled = self.add((self.lists)(name).ok_or_else(|| format!("there is no word list {name:?}"))?, depth)?;
        self.compiled.insert(name.into(), compiled);
        Ok(compiled)
    }

    fn add(&mut self, frames: &Text, depth: usize) -> Result<(usize, usize), String> {
        let outer_steps = take(&mut self.steps);
        let outer_called = take(&mut self.called_steps);
        let result = self.list(frames, depth);
        let steps = replace(&mut self.steps, outer_steps);
        let size = steps.len() + replace(&mut self.called_steps, outer_called);
        result.map(|()| (self.program.add(steps), size))
    }

    fn list(&mut self, frames: &Text, depth: usize) -> Result<(), String> {
        let frames = frames.iter().flat_map(|(_, list)| list.split([',', '，'])).map(str::trim);
        let either = self.push(Step::Jump(0));
        let mut options = Vec::new();
        for frame in frames.filter(|frame| !frame.is_empty()) {
            let spelt = with_whole_words(frame);
            let mut rest = spelt.as_str();
            let start = self.steps.len();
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
        let mut options = Vec::new();
        let mut start = self.steps.len();
        loop {
            let (literal, tail) = rest.split_at(rest.find(['(', '|', ')', '{', '<', ':', '：']).unwrap_or(rest.len()));
            let words = Utterance::new(literal, self.variants);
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
            let value = serde_json::from_str(value).unwrap_or_else(|_| value.into());
            self.push(Step::Set(Box::new(Constant { slot: name.into(), value })));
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
        if depth >= MAX_NESTED || self.called_steps > MAX_STEPS {
            return Err(format!("the word list {name:?} stands within itself, or too often in others"));
        }
        let (start, size) = self.compiled_list(name, depth + 1)?;
        self.called_steps += size;
        self.steps.push(Step::Call(start));
        Ok(())
    }

    fn push(&mut self, step: Step) -> usize {
        self.steps.push(step);
        self.steps.len() - 1
    }

    /// `options` are each one's first step, and the jump that ends it.
    fn join(&mut self, either: usize, options: &[(usize, usize)]) {
        // Most groups offer no choice, and need neither of their two steps.
        if options.len() == 1 {
            self.steps.pop();
            self.steps.remove(either);
            return;
        }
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
    let mut spelt = String::new();
    let mut rest = frame;
    while let Some(first) = rest.chars().next() {
        let mut end = 0;
        let mut parts = 0;
        while let Some(length) = part(&rest[end..]) {
            end += length;
            parts += 1;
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
    use glovebox_text::Language;
    use serde_json::{Value, json};

    use super::*;
    use crate::errand::Frames;

    fn frames(list: &str, variants: &Variants) -> Result<(Program, usize), String> {
        let text = |list: &str| Text::from_iter([(Language::En, list.into())]);
        let named = [("nth", text("first{n=1}, second{n=2}, 第{n:number}个")), ("loop", text("<loop>"))];
        let lists = |name: &str| named.iter().find(|(own, _)| *own == name).map(|(_, list)| list);
        let mut program = Program::default();
        let start = Compiler::new(&mut program, variants, &lists).frames(&text(list))?;
        Ok((program, start))
    }

    fn read(list: &str, text: &str) -> Result<Value, String> {
        let mut variants = Variants::default();
        variants.add("開开")?;
        let utterance = Utterance::new(text, &variants);
        let (program, start) = &frames(list, &variants)?;
        Ok(json!(Frames { program, start: *start }.read(&utterance, 0, |end, _| utterance.ends_at(end))))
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
        let (program, start) = &frames("{w} a {x} a {y} a {z}", &Variants::default()).unwrap();
        let mut tries = 0;
        Frames { program, start: *start }.read(&Utterance::plain(&"a ".repeat(1_000)), 0, |_, _| {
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
