//! What a question is about, in the terms of either language.

use std::collections::{BTreeSet, HashSet};

use super::Language;
use super::glossary::{GLOSSARY, Name};
use super::terms::{Token, is_stop_word, telling_terms, terms, tokens};

/// Bounds the work that one long question can cause.
const MAX_CONCEPTS: usize = 48;
const LONGEST_STOP_WORD: usize = 4;

#[derive(Debug)]
pub(crate) struct Query {
    pub text: String,
    pub language: Language,
    pub concepts: Vec<Concept>,
}

/// A word of the question, with its other names.
#[derive(Debug)]
pub(crate) struct Concept {
    /// The question's own comes first.
    pub names: Vec<Name>,
    pub is_thing: bool,
    /// How much it tells passages apart. All weigh the same until [`Query::weigh`].
    pub weight: f32,
    /// Whether the manuals have it under none of its names.
    pub is_absent: bool,
}

impl Query {
    pub(crate) fn new(text: &str) -> Self {
        let mut query = Self { text: text.to_owned(), language: Language::of(text), concepts: Vec::new() };
        let tokens = tokens(text);
        let (mut unknown_from, mut at) = (0, 0);
        while at < tokens.len() {
            let rest = &tokens[at..];
            let (length, entries) = GLOSSARY.longest_at(rest).unwrap_or_default();
            let skipped = stop_word_length(rest);
            if length == 0 && skipped == 0 {
                at += 1;
                continue;
            }
            query.add_unknown(&tokens[unknown_from..at]);
            if length > skipped {
                let others = entries.iter().flat_map(|entry| entry.names.iter().cloned());
                let names = [Name::of(&rest[..length], spelled(&rest[..length]))].into_iter().chain(others);
                query.add(names, entries.iter().all(|entry| entry.is_thing));
            }
            at += length.max(skipped);
            unknown_from = at;
        }
        query.add_unknown(&tokens[unknown_from..]);
        query
    }

    fn add_unknown(&mut self, tokens: &[Token]) {
        for term in telling_terms(tokens) {
            self.add([Name { language: Language::of(&term), terms: vec![term.clone()], text: term }], false);
        }
    }

    fn add(&mut self, all_names: impl IntoIterator<Item = Name>, is_thing: bool) {
        let mut names: Vec<Name> = Vec::new();
        for name in all_names {
            match names.iter_mut().find(|known| known.terms == name.terms) {
                Some(known) => known.text = name.text,
                None => names.push(name),
            }
        }
        let is_new = self.concepts.iter().all(|known| known.names[0].terms != names[0].terms);
        if is_new && self.concepts.len() < MAX_CONCEPTS {
            self.concepts.push(Concept { names, is_thing, weight: 1.0, is_absent: false });
        }
    }

    /// The terms of every name, in the order in which [`Query::weigh`] wants their counts.
    pub(crate) fn names(&self) -> Vec<Vec<String>> {
        self.concepts.iter().flat_map(|concept| &concept.names).map(|name| name.terms.clone()).collect()
    }

    /// Learns from how many of the `passages` hold each name, and forgets the other names that none does.
    pub(crate) fn weigh(&mut self, frequencies: &[u32], passages: u32) {
        let mut frequencies = frequencies.iter().copied();
        for concept in &mut self.concepts {
            let mut counted: Vec<_> = concept.names.drain(..).zip(&mut frequencies).collect();
            let found = counted.iter().map(|(_, count)| count).sum::<u32>().min(passages);
            concept.is_absent = found == 0;
            concept.weight = ((passages as f32 + 1.0) / (found as f32 + 0.5)).ln();
            if let Some(others) = counted.get_mut(1..) {
                others.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
            }
            let kept = counted.into_iter().enumerate().filter(|(place, (_, count))| *place == 0 || *count > 0);
            concept.names = kept.map(|(_, (name, _))| name).collect();
        }
    }

    /// The question's own terms, and those of its other names.
    pub(crate) fn search_terms(&self) -> Vec<String> {
        let mut all: BTreeSet<String> = self.names().into_iter().flatten().collect();
        all.extend(telling_terms(&tokens(&self.text)).into_iter().take(2 * MAX_CONCEPTS));
        all.into_iter().collect()
    }

    /// The share of the question, by weight, that a text holds: from 0 to 1.
    pub(crate) fn coverage(&self, text: &str) -> f32 {
        let language = Language::of(text);
        let terms: HashSet<String> = terms(text).into_iter().collect();
        let (mut held, mut all) = (0.0, f32::EPSILON);
        for concept in &self.concepts {
            let is_held = concept.names.iter().any(|name| name.terms.iter().all(|term| terms.contains(term)));
            // A word that the glossary cannot translate says nothing about a text in the other language.
            if is_held || language == self.language || concept.names.iter().any(|name| name.language == language) {
                all += concept.weight;
            }
            if is_held {
                held += concept.weight;
            }
        }
        held / all
    }

    /// The question's words as a manual in `language` has them, where that differs from how they were said.
    pub(crate) fn gloss(&self, language: Language) -> Vec<&str> {
        let names =
            self.concepts.iter().filter_map(|concept| concept.names.iter().find(|name| name.language == language));
        names.map(|name| name.text.as_str()).collect()
    }
}

fn stop_word_length(tokens: &[Token]) -> usize {
    match tokens.first() {
        Some(Token::Han(_)) => {
            let lengths = 1..=LONGEST_STOP_WORD.min(tokens.len());
            lengths.rev().find(|&length| is_stop_word(&spelled(&tokens[..length]))).unwrap_or(0)
        }
        Some(Token::Word { is_stop_word: false, .. }) | None => 0,
        Some(_) => 1,
    }
}

fn spelled(tokens: &[Token]) -> String {
    tokens.iter().map(Token::text).collect()
}
