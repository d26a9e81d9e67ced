//! The kinds of figure that a question asks for, and where a text gives one. No model knows a unit.

use std::ops::Range;
use std::sync::{LazyLock, OnceLock};

use regex::{Regex, RegexBuilder};

use super::phrases::{Phrase, find};
use super::terms::{Token, tokens};

const NUMBER: &str = r"[0-9]+(?:[.,][0-9]+)*(?: ?(?:[-–~～±]|to|至) ?[0-9]+(?:[.,][0-9]+)*)?";
/// What keeps a unit from being the start of a word, or of another unit.
const UNIT_END: &str = r"(?:$|[^a-z/]|/[^a-z])";

static MEASURES: LazyLock<Vec<Measure>> = LazyLock::new(|| {
    let lines = include_str!("../../data/measures.txt").lines().filter(|line| !line.starts_with('#'));
    let measure = |line: &'static str| {
        let (name, rest) = line.split_once(" | ")?;
        let (cues, units) = rest.split_once(" | ")?;
        Some(Measure { name, cues: cues.split(',').map(tokens).collect(), units, pattern: OnceLock::new() })
    };
    lines.filter_map(measure).collect()
});

#[derive(Debug)]
pub(crate) struct Measure {
    name: &'static str,
    cues: Vec<Phrase>,
    units: &'static str,
    /// Compiled when a question first needs it.
    pattern: OnceLock<Regex>,
}

/// A value that a text gives.
#[derive(Debug, PartialEq)]
pub(crate) struct Quantity {
    /// As it is written, with its unit even if that stands in a head before it.
    pub text: String,
    pub bytes: Range<usize>,
}

impl Measure {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        MEASURES.iter().find(|measure| measure.name == name)
    }

    pub(super) fn asked_by(question: &[Token]) -> Vec<&'static Self> {
        MEASURES.iter().filter(|measure| measure.cues.iter().any(|cue| find(question, cue).is_some())).collect()
    }

    pub(crate) fn is_given_in(&self, text: &str) -> bool {
        self.pattern().is_match(text)
    }

    /// Each number with such a unit after it, or with one in its head: `Length (mm): 4,690`.
    pub(crate) fn quantities(&self, text: &str) -> Vec<Quantity> {
        let quantity = |found: regex::Captures| match (found.name("value"), found.name("number"), found.name("unit")) {
            (Some(value), ..) => Some(Quantity { text: value.as_str().into(), bytes: value.range() }),
            (_, Some(number), Some(unit)) => {
                Some(Quantity { text: format!("{} {}", number.as_str(), unit.as_str()), bytes: number.range() })
            }
            _ => None,
        };
        self.pattern().captures_iter(text).filter_map(quantity).collect()
    }

    fn pattern(&self) -> &Regex {
        self.pattern.get_or_init(|| {
            let units = self.units;
            let pattern = match units.strip_prefix('=') {
                Some(value) => format!(r"(?-u:\b)(?<value>{value})(?:$|[^a-z0-9])"),
                // The last form, "Radius in mm, as per ISO 7401: 4900", has a figure, though not one that can be picked out.
                None => format!(
                    r"(?<value>{NUMBER} ?(?:{units})){UNIT_END}|[(（](?:in |单位[:：] ?)?(?<unit>{units})[)）][^0-9.\n]{{0,100}}(?<number>{NUMBER})|(?-u:\b)in (?:{units}) [^.\n]*[0-9]"
                ),
            };
            RegexBuilder::new(&pattern).case_insensitive(true).build().expect("the tests compile every measure")
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_counts_only_in_a_unit_that_was_asked_for() {
        for (question, text, expected) in [
            ("How fast may I go?", "Keep below 80 km/h.", "80 km/h"),
            ("How fast may I go?", "Drive 80 km first.", ""),
            ("How far?", "Keep below 80 km/h.", ""),
            ("How many amps is it?", "Rating: 15A", "15A"),
            ("How many amps is it?", "1. A fuse may blow.", ""),
            ("How wide is it?", "Size (in mm) – Width: 1,850", "1,850 mm"),
            ("How tight?", "Tighten to 80 ft-lb (108 N·m).", "80 ft-lb|108 N·m"),
            ("玻璃水能加多少", "容量为 3.5 升。", "3.5 升"),
            ("Which viscosity?", "Use SAE 5W-30.", "5W-30"),
            ("Where is the jack?", "It weighs 2 kg.", ""),
        ] {
            let found = Measure::asked_by(&tokens(question)).into_iter().flat_map(|asked| asked.quantities(text));
            assert_eq!(found.map(|found| found.text).collect::<Vec<_>>().join("|"), expected, "{text}");
        }
    }

    #[test]
    fn every_measure_compiles_and_finds_nothing_in_prose() {
        assert!(MEASURES.len() > 20 && !MEASURES.iter().any(|measure| measure.is_given_in("Close the door.")));
    }
}
