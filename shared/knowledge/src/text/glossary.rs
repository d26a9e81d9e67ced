//! Names for one thing in both languages, from `data/`.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::terms::{TermCounts, Token, key_terms, tokens};
use crate::Language;

/// No name has more words or characters.
const MAX_NAME_TOKENS: usize = 9;

pub(super) static GLOSSARY: LazyLock<Glossary> = LazyLock::new(Glossary::built_in);

pub(super) struct Glossary {
    entries: Vec<Entry>,
    by_name: HashMap<String, Vec<usize>>,
}

pub(super) struct Entry {
    pub names: Vec<Name>,
    /// A part or a feature of a car, as against an everyday word.
    pub is_part: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Name {
    pub text: String,
    pub language: Language,
    /// A text holds the name if it has all of these.
    pub terms: Vec<String>,
}

impl Name {
    pub(crate) fn new(text: &str) -> Self {
        Self::of(&tokens(text), text.to_owned())
    }

    pub(crate) fn is_in(&self, terms: &TermCounts) -> bool {
        self.terms.iter().all(|term| terms.count(term) > 0)
    }

    pub(super) fn of(tokens: &[Token], text: String) -> Self {
        Self { language: Language::of(&text), terms: key_terms(tokens), text }
    }
}

impl Glossary {
    fn built_in() -> Self {
        let mut glossary = Self { entries: Vec::new(), by_name: HashMap::new() };
        let files = [(include_str!("../../data/parts.txt"), true), (include_str!("../../data/words.txt"), false)];
        for (file, is_part) in files {
            for line in file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
                let mut names = Vec::new();
                for text in line.split([',', '|']).map(str::trim) {
                    let tokens = tokens(text);
                    glossary.by_name.entry(key(&tokens)).or_default().push(glossary.entries.len());
                    names.push(Name::of(&tokens, text.to_owned()));
                }
                glossary.entries.push(Entry { names, is_part });
            }
        }
        glossary
    }

    /// The longest name that `tokens` begin with: its length, and each entry that has it.
    pub(super) fn longest_at(&self, tokens: &[Token]) -> Option<(usize, Vec<&Entry>)> {
        (1..=MAX_NAME_TOKENS.min(tokens.len())).rev().find_map(|length| {
            let places = self.by_name.get(&key(&tokens[..length]))?;
            Some((length, places.iter().map(|&place| &self.entries[place]).collect()))
        })
    }
}

fn key(tokens: &[Token]) -> String {
    tokens.iter().map(Token::text).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entry_has_both_languages_and_every_name_can_be_found() {
        for entry in &GLOSSARY.entries {
            for language in [Language::En, Language::Zh] {
                assert!(entry.names.iter().any(|name| name.language == language), "{:?}", entry.names);
            }
            for name in &entry.names {
                assert!(!name.terms.is_empty() && tokens(&name.text).len() <= MAX_NAME_TOKENS, "{name:?}");
            }
        }
    }
}
