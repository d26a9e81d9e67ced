//! The kind of figure that a question asks for, and whether a text gives one. Neither model knows a unit.

use std::sync::LazyLock;

use super::glossary::key;
use super::terms::{Token, tokens};

type Phrases = Vec<String>;

/// For each kind, the words that ask for it and its units.
static KINDS: LazyLock<Vec<(Phrases, Phrases)>> = LazyLock::new(|| {
    let lines = include_str!("../../data/measures.txt").lines().filter(|line| !line.starts_with('#'));
    let phrases = |list: &str| list.split(',').map(|phrase| spaced(&tokens(phrase))).collect();
    lines.filter_map(|line| line.split_once('|')).map(|(cues, units)| (phrases(cues), phrases(units))).collect()
});

/// The units that would answer a question.
#[derive(Debug)]
pub(crate) struct Measure(Vec<&'static str>);

impl Measure {
    pub(super) fn asked_by(question: &[Token]) -> Option<Self> {
        let question = spaced(question);
        let kinds = KINDS.iter().filter(|(cues, _)| cues.iter().any(|cue| question.contains(cue)));
        let units: Vec<_> = kinds.flat_map(|(_, units)| units).map(String::as_str).collect();
        (!units.is_empty()).then_some(Self(units))
    }

    /// A number with such a unit, or with one in a head: `Length (mm): 4,690`.
    pub(crate) fn is_given_in(&self, text: &str) -> bool {
        if !text.contains(char::is_numeric) {
            return false;
        }
        let text = spaced(&tokens(text));
        let is_unit = |(at, unit): (usize, &str)| {
            let before = &text[..at];
            let after = &text[at + unit.len()..];
            let is_in_brackets = (before.ends_with('.') || before.ends_with(". in")) && after.starts_with('.');
            before.ends_with(char::is_numeric) || (is_in_brackets && unit.trim().len() > 1)
        };
        self.0.iter().any(|unit| text.match_indices(unit).any(is_unit))
    }
}

/// With a space around each token, so that a phrase is found only as whole words.
fn spaced(tokens: &[Token]) -> String {
    format!(" {} ", key(tokens))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_counts_only_in_a_unit_that_was_asked_for() {
        for (question, text, expected) in [
            ("How fast may I go?", "Keep below 80 km/h.", Some(true)),
            ("How fast may I go?", "Drive 80 km first.", Some(false)),
            ("How many amps is it?", "Rating: 15A", Some(true)),
            ("How many amps is it?", "1. A fuse may blow.", Some(false)),
            ("How wide is it?", "Size (in mm) – Width: 1,850", Some(true)),
            ("玻璃水能加多少", "容量为 3.5 升。", Some(true)),
            ("Where is the jack?", "It weighs 2 kg.", None),
        ] {
            assert_eq!(Measure::asked_by(&tokens(question)).map(|asked| asked.is_given_in(text)), expected, "{text}");
        }
    }
}
