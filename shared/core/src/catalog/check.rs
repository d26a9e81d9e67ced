//! Questions that want a sensor's reading judged: "is my tyre pressure OK?"

use serde::Deserialize;

use super::source::WordLists;
use crate::Text;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CheckSource {
    names: WordLists,
    verdicts: WordLists,
    around: WordLists,
    manual: Text,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Name,
    Verdict,
    Around,
}

pub(crate) struct Check {
    words: Vec<(String, Part)>,
    /// Asks the manual what the reading should be.
    pub manual: Text,
}

impl Check {
    pub(super) fn new(CheckSource { names, verdicts, around, manual }: CheckSource) -> Result<Self, String> {
        let mut words = Vec::new();
        for (lists, part) in [(names, Part::Name), (verdicts, Part::Verdict), (around, Part::Around)] {
            words.extend(lists.words()?.iter().map(|word| (letters(word), part)));
        }
        match words.iter().any(|(word, _)| word.is_empty()) {
            true => Err("a word of its check has no letter".into()),
            false => Ok(Self { words, manual }),
        }
    }

    /// A name and then a verdict, and no word of any other meaning: "is it OK to drive on low tyres?" is none.
    pub(crate) fn is_asked_by(&self, sentence: &str) -> bool {
        let mut parts = spelt_by(&self.words, sentence).unwrap_or_default();
        parts.retain(|part| *part != Part::Around);
        parts.dedup();
        parts == [Part::Name, Part::Verdict]
    }
}

/// What each word stands for, if the sentence is wholly of these words.
pub(super) fn spelt_by<T: Copy>(words: &[(String, T)], sentence: &str) -> Option<Vec<T>> {
    let (sentence, mut parts) = (letters(sentence), Vec::new());
    let mut rest = sentence.as_str();
    while !rest.is_empty() {
        let (word, part) =
            words.iter().filter(|(word, _)| rest.starts_with(word)).max_by_key(|(word, _)| word.len())?;
        parts.push(*part);
        rest = &rest[word.len()..];
    }
    Some(parts)
}

pub(super) fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
