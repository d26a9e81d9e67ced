//! What the grammar can tell of a sentence that it could not read. An LLM's reading is held against this.

use std::collections::BTreeSet;
use std::ops::Range;

use glovebox_catalog::Role::*;
use glovebox_catalog::{Catalog, Corners, Roles, Seat, Skill, Term};

use super::scope::Scopes;
use super::token::{Token, roles_of};
use super::{Sentence, corners};

pub(crate) struct Cues {
    pub roles: Roles,
    /// Its conditions, and all else. Where no pause parts them, each is the whole sentence.
    pub conditions: Part,
    pub order: Part,
    pub corners: Corners,
    pub stance: Stance,
    pub is_a_question: bool,
    /// Its parts between pauses and "and"s.
    pub clauses: Vec<String>,
    terms: BTreeSet<Term>,
}

pub(crate) struct Part {
    pub roles: Roles,
    pub numbers: Vec<f64>,
    terms: BTreeSet<Term>,
}

impl Part {
    fn of(tokens: &[Token]) -> Self {
        let numbers = tokens.iter().filter(|token| token.has(Number) || token.number != 0.0).map(|token| token.number);
        Self { roles: roles_of(tokens), numbers: numbers.collect(), terms: terms(tokens) }
    }

    pub(crate) fn names(&self, catalog: &Catalog, skill: &Skill) -> bool {
        let mut named = self.terms.iter().flat_map(|term| catalog.lexicon.skills_of(term));
        named.any(|&at| catalog.skills()[at].id == skill.id)
    }
}

/// How far a sentence may be taken for an order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stance {
    Order,
    /// An order, once its condition is seen to hold.
    Conditional,
    /// It denies, asks, tells of someone else, or puts something off.
    Doubtful,
    /// It quotes, or asks how.
    NoOrder,
}

impl Cues {
    /// Of a text by itself.
    pub(crate) fn of(catalog: &Catalog, text: &str, speaker: Seat) -> Self {
        Sentence::new(catalog, &catalog.utterance(text), speaker).cues()
    }

    pub(super) fn new(sentence: &Sentence) -> Self {
        let Sentence { tokens, speaker, .. } = sentence;
        let text = sentence.text();
        let roles = roles_of(tokens);
        let words: Vec<_> = tokens.iter().map(|token| token.roles).collect();
        let named = corners::read(&words, *speaker, tokens.iter().any(|token| token.is_han), None);
        let clause = |part: &[Token]| Some(text[part.first()?.span.start..part.last()?.span.end].to_owned());
        let (mut order, mut conditions) = (tokens.clone(), Vec::new());
        while let Some(words) = condition(&order) {
            conditions.extend(order.drain(words));
        }
        let is_parted = !conditions.is_empty() && order.iter().any(Token::is_content);
        let [order, conditions] = [&order, &conditions].map(|part| Part::of(if is_parted { part } else { tokens }));
        Self {
            roles,
            conditions,
            order,
            corners: if roles.has(All) && !roles.has(Except) { Corners::ALL } else { named.unwrap_or(Corners::NONE) },
            stance: stance(tokens),
            is_a_question: is_a_question(roles),
            clauses: tokens.split(|token| token.has(Roles::JOINS)).filter_map(clause).collect(),
            terms: terms(tokens),
        }
    }

    /// For each skill, how much the sentence's words speak of it. A word of many skills says little of each.
    pub(crate) fn mentions(&self, catalog: &Catalog) -> Vec<f32> {
        let mut mentions = vec![0.0; catalog.skills().len()];
        for skills in self.terms.iter().map(|term| catalog.lexicon.skills_of(term)) {
            skills.iter().for_each(|&skill| mentions[skill] += (skills.len() as f32).sqrt().recip());
        }
        mentions
    }

    pub(crate) fn names_a_thing(&self) -> bool {
        !self.terms.is_empty()
    }

    pub(crate) fn names_the_choice(&self, skill: &Skill, value: &str) -> bool {
        skill.words.choices.iter().any(|(term, choice)| choice == value && self.terms.contains(term))
    }

    /// By what their words stand for, and so across languages. A shared condition counts most, and 0 is none.
    pub(crate) fn likeness(&self, other: &Self) -> f32 {
        let telling = Roles::GOVERNING | Roles::NEGATIONS | Roles::DIRECTIONS | How | Someone | Then | Too;
        let share = |shared: usize, all: usize| shared as f32 / all.max(1) as f32;
        let (own, others) = (self.roles.only(telling), other.roles.only(telling));
        let by_things = share(self.terms.intersection(&other.terms).count(), self.terms.union(&other.terms).count());
        let is_governed_alike = own.only(others).has(Roles::GOVERNING);
        f32::from(u8::from(is_governed_alike)) + share(own.only(others).count(), (own | others).count()) + by_things
    }
}

fn terms(tokens: &[Token]) -> BTreeSet<Term> {
    tokens.iter().flat_map(|token| token.terms).copied().collect()
}

/// From the first "if" or "when" to the next pause.
fn condition(tokens: &[Token]) -> Option<Range<usize>> {
    let start = tokens.iter().position(|token| token.has(Condition))?;
    Some(start..(start + 1..tokens.len()).find(|&at| tokens[at].has(Roles::BREAKS | Then)).unwrap_or(tokens.len()))
}

fn is_a_question(roles: Roles) -> bool {
    roles.has(Roles::QUESTIONS | QuestionMark) && (!roles.has(Polite) || roles.has(How))
}

fn stance(tokens: &[Token]) -> Stance {
    let roles = roles_of(tokens);
    let is_warned = roles.has(Roles::NEGATIONS | Someone | Past | Sequel | Permission) || is_a_question(roles);
    match condition(tokens) {
        _ if roles.has(Quote | How) => Stance::NoOrder,
        // What a condition itself denies, as in "if it is not on", is no warning.
        Some(Range { start, end }) => {
            let rest = [&tokens[..start], &tokens[end..]].concat();
            let has_the_order = rest.iter().any(Token::is_content);
            let is_an_order =
                if has_the_order { matches!(stance(&rest), Stance::Order | Stance::Conditional) } else { !is_warned };
            if is_an_order { Stance::Conditional } else { Stance::Doubtful }
        }
        None if is_warned || Scopes::of(tokens).is_none_or(Scopes::holds_a_verb_back) => Stance::Doubtful,
        None => Stance::Order,
    }
}
