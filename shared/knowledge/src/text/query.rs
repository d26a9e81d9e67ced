//! What a question is about, in the terms of either language.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;
use std::sync::LazyLock;

use super::glossary::{GLOSSARY, Name};
use super::measure::Measure;
use super::phrases::{asks_permission, negates};
use super::terms::{TermCounts, Token, fold, key_terms, listed_words, terms, tokens, tokens_with_ranges};
use crate::Language;

/// Bounds the work that one long question can cause.
const MAX_CONCEPTS: usize = 48;
const MAX_OWN_TERMS: usize = 200;
/// The longest filler word, in Chinese characters.
const MAX_FILLER_CHARS: usize = 4;
// The usual constants of BM25.
const K1: f32 = 1.2;
const B: f32 = 0.75;

static FILLERS: LazyLock<HashSet<String>> = LazyLock::new(|| {
    listed_words(include_str!("../../data/filler_words.txt")).map(|word| spelled(&tokens(word))).collect()
});

#[derive(Debug)]
pub(crate) struct Query {
    pub language: Language,
    pub concepts: Vec<Concept>,
    /// The kinds of figure that would answer it.
    pub measures: Vec<&'static Measure>,
    /// That of its topic, once that is known: "will it pull my caravan?" asks for a mass.
    pub topic_measure: Option<&'static Measure>,
    pub asks_permission: bool,
    pub asks_how: bool,
    is_negated: bool,
    own_terms: Vec<String>,
}

/// A word of the question, with its other names.
#[derive(Debug, Default)]
pub(crate) struct Concept {
    /// The name in the question, and then its synonyms.
    names: Vec<Name>,
    /// Where it stands in the [folded](fold) question.
    pub(super) bytes: Range<usize>,
    /// Whether the glossary has it.
    pub is_in_glossary: bool,
    /// A part or a feature of a car, as against an everyday word.
    pub is_part: bool,
    /// How much it tells passages apart. All weigh the same until [`Query::weigh`].
    pub weight: f32,
    /// Whether the manuals have it under none of its names.
    pub is_absent: bool,
}

impl Query {
    pub(crate) fn new(text: &str) -> Self {
        let own_terms = terms(text).into_iter().take(MAX_OWN_TERMS).collect();
        let (tokens, bytes): (Vec<_>, Vec<_>) = tokens_with_ranges(&fold(text)).into_iter().unzip();
        let measures = Measure::asked_by(&tokens);
        let asks_how =
            measures.is_empty() && ["how ", "怎么", "怎样", "如何"].iter().any(|how| fold(text).contains(how));
        let mut query = Self {
            language: Language::of(text),
            concepts: Vec::new(),
            measures,
            topic_measure: None,
            asks_permission: asks_permission(text),
            asks_how,
            is_negated: negates(text),
            own_terms,
        };
        let mut unknown_from = 0;
        let mut at = 0;
        while at < tokens.len() {
            let rest = &tokens[at..];
            let (length, entries) = GLOSSARY.longest_at(rest).unwrap_or_default();
            let skipped = filler_length(rest);
            if length == 0 && skipped == 0 {
                at += 1;
                continue;
            }
            query.add_unknown(&tokens[unknown_from..at], &bytes[unknown_from..at]);
            if length > skipped {
                let others = entries.iter().flat_map(|entry| entry.names.iter().cloned());
                let names = [Name::of(&rest[..length], spelled(&rest[..length]))].into_iter().chain(others);
                let is_part = entries.iter().all(|entry| entry.is_part);
                query.add(names, bytes[at].start..bytes[at + length - 1].end, is_part);
            }
            at += length.max(skipped);
            unknown_from = at;
        }
        query.add_unknown(&tokens[unknown_from..], &bytes[unknown_from..]);
        query
    }

    fn add_unknown(&mut self, tokens: &[Token], bytes: &[Range<usize>]) {
        for term in key_terms(tokens) {
            let first = tokens.iter().position(|token| term.starts_with(&token.text())).unwrap_or(0);
            let length = if matches!(tokens[first], Token::Han(_)) { term.chars().count() } else { 1 };
            let bytes = bytes[first].start..bytes[(first + length).min(bytes.len()) - 1].end;
            self.add([Name { language: Language::of(&term), terms: vec![term.clone()], text: term }], bytes, false);
        }
    }

    fn add(&mut self, all_names: impl IntoIterator<Item = Name>, bytes: Range<usize>, is_part: bool) {
        let mut names: Vec<Name> = Vec::new();
        for name in all_names {
            match names.iter_mut().find(|known| known.terms == name.terms) {
                Some(known) => known.text = name.text,
                None => names.push(name),
            }
        }
        let is_new = self.concepts.iter().all(|known| known.names[0].terms != names[0].terms);
        if is_new && self.concepts.len() < MAX_CONCEPTS {
            let is_in_glossary = names.len() > 1;
            self.concepts.push(Concept { names, bytes, is_in_glossary, is_part, weight: 1.0, ..Concept::default() });
        }
    }

    /// Whether the text has the kind of figure that the topic has, or else one that the words ask for. None if neither does.
    pub(crate) fn has_its_figure(&self, text: &str) -> Option<bool> {
        let by_words = || (!self.measures.is_empty()).then(|| self.finds_figure_in(text));
        self.topic_measure.map(|measure| measure.is_given_in(text) || self.finds_figure_in(text)).or_else(by_words)
    }

    /// The terms of every name, in the order in which [`Query::weigh`] wants their counts.
    pub(crate) fn names(&self) -> Vec<Vec<String>> {
        self.concepts.iter().flat_map(|concept| &concept.names).map(|name| name.terms.clone()).collect()
    }

    /// Weighs each concept by how many of the `passages` hold it, and drops the synonyms that occur in none.
    pub(crate) fn weigh(&mut self, frequencies: &[u32], passages: u32) {
        let mut frequencies = frequencies.iter().copied();
        for concept in &mut self.concepts {
            let counted: Vec<_> = concept.names.drain(..).zip(&mut frequencies).collect();
            let found = counted.iter().map(|(_, count)| count).sum::<u32>().min(passages);
            concept.is_absent = found == 0;
            concept.weight = ((passages as f32 + 1.0) / (found as f32 + 0.5)).ln();
            let kept = counted.into_iter().enumerate().filter(|(place, (_, count))| *place == 0 || *count > 0);
            concept.names = kept.map(|(_, (name, _))| name).collect();
        }
    }

    /// The question's own terms, and those of its other names.
    pub(crate) fn search_terms(&self) -> Vec<String> {
        let others = self.concepts.iter().flat_map(|concept| &concept.names).flat_map(|name| &name.terms);
        self.own_terms.iter().chain(others).cloned().collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// BM25 over concepts. Over terms, a word with five names would count five times.
    pub(crate) fn bm25(&self, terms: &TermCounts, usual_length: f32) -> f32 {
        let saturation = K1 * (1.0 - B + B * terms.len() / usual_length.max(1.0));
        let score = |concept: &Concept| {
            let count = concept.count(terms) as f32;
            concept.weight * count / (count + saturation)
        };
        self.concepts.iter().map(score).sum()
    }

    /// The share of the question, by weight, that a text has: from 0 to 1.
    pub(crate) fn share_in(&self, terms: &TermCounts) -> f32 {
        let held: f32 = self.concepts.iter().filter(|concept| concept.is_in(terms)).map(|concept| concept.weight).sum();
        held / self.concepts.iter().map(|concept| concept.weight).sum::<f32>().max(f32::EPSILON)
    }

    /// The share of the question, by weight, that neither the manuals nor the glossary know: from 0 to 1.
    pub(crate) fn unknown_share(&self) -> f32 {
        // A character on its own is mostly a verb of speech, or the rest of a word that was recognised.
        let is_unknown =
            |concept: &&Concept| concept.is_absent && !concept.is_in_glossary && concept.said().chars().count() > 1;
        let strange: f32 = self.concepts.iter().filter(is_unknown).map(|concept| concept.weight).sum();
        strange / self.concepts.iter().map(|concept| concept.weight).sum::<f32>().max(f32::EPSILON)
    }

    /// Whether it asks how, and of nothing but the heading's subject and the car.
    pub(crate) fn asks_only_how_to(&self, heading: &str) -> bool {
        let heading = TermCounts::from(terms(&format!("{heading} car 车")));
        self.asks_how && self.concepts.iter().all(|concept| concept.is_in(&heading))
    }

    pub(crate) fn finds_figure_in(&self, text: &str) -> bool {
        self.measures.iter().any(|measure| measure.is_given_in(text))
    }

    /// The share of a heading's words that the question has, under any name: from 0 to 1.
    pub(crate) fn share_of(&self, heading: &str) -> f32 {
        let terms = key_terms(&tokens(heading));
        let names = self.concepts.iter().flat_map(|concept| &concept.names).flat_map(|name| &name.terms);
        let is_named = |term: &&String| self.own_terms.contains(term) || names.clone().any(|own| own == *term);
        terms.iter().filter(is_named).count() as f32 / terms.len().max(1) as f32
    }

    /// Whether both have the same words, under whichever names.
    pub(crate) fn asks_the_same(&self, other: &Self) -> bool {
        let is_within = |one: &Self, other: &Self| {
            one.concepts.iter().all(|own| other.concepts.iter().any(|theirs| own.shares_a_name_with(theirs)))
        };
        let manner = |query: &Self| (query.asks_how, query.asks_permission, query.is_negated);
        !self.concepts.is_empty() && manner(self) == manner(other) && is_within(self, other) && is_within(other, self)
    }
}

impl Concept {
    /// The same under each of its names.
    pub(crate) fn key(&self) -> String {
        self.names.iter().map(|name| name.terms.join(" ")).min().unwrap_or_default()
    }

    fn shares_a_name_with(&self, other: &Self) -> bool {
        self.names.iter().any(|own| other.names.iter().any(|theirs| own.terms == theirs.terms))
    }

    pub(crate) fn name_in(&self, language: Language) -> Option<&str> {
        self.names.iter().find(|name| name.language == language).map(|name| name.text.as_str())
    }

    pub(crate) fn said(&self) -> &str {
        &self.names[0].text
    }

    pub(crate) fn is_in(&self, terms: &TermCounts) -> bool {
        self.count(terms) > 0
    }

    fn count(&self, terms: &TermCounts) -> u32 {
        let count = |name: &Name| name.terms.iter().map(|term| terms.count(term)).min();
        self.names.iter().filter_map(count).max().unwrap_or(0)
    }
}

/// How many of the first tokens say nothing of the subject.
fn filler_length(tokens: &[Token]) -> usize {
    let longest = if matches!(tokens.first(), Some(Token::Han(_))) { MAX_FILLER_CHARS.min(tokens.len()) } else { 1 };
    match tokens.first() {
        None => 0,
        Some(Token::Break | Token::Word { is_stop_word: true, .. }) => 1,
        Some(_) => (1..=longest).rev().find(|&length| FILLERS.contains(&spelled(&tokens[..length]))).unwrap_or(0),
    }
}

fn spelled(tokens: &[Token]) -> String {
    tokens.iter().map(Token::text).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_question_is_its_longest_names_without_its_fillers() {
        for (text, said) in [
            ("What's the tyre pressure of my Zephyr?", "tyre pressure|zephyr"),
            ("请问後備箱怎么打开？", "后备箱|打开"),
            ("what is it?", ""),
        ] {
            assert_eq!(Query::new(text).concepts.iter().map(Concept::said).collect::<Vec<_>>().join("|"), said);
        }
    }
}
