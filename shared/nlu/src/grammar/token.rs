//! Cuts an utterance into the lexicon's words.

use std::ops::Range;

use glovebox_catalog::{Lexicon, Role, Roles, Sense, Skill, Term};
use glovebox_text::{Node, Number, ROOT, UnitId, Utterance, is_han};

use super::mishearing;

#[derive(Clone)]
pub(super) struct Token<'a> {
    pub roles: Roles,
    pub terms: &'a [Term],
    pub number: f64,
    /// Its bytes in the sentence.
    pub span: Range<usize>,
    pub is_han: bool,
}

impl Token<'_> {
    pub(super) fn has(&self, any: impl Into<Roles>) -> bool {
        self.roles.has(any)
    }

    pub(super) fn is_any(&self, terms: &[Term]) -> bool {
        self.terms.iter().any(|term| terms.contains(term))
    }

    /// Whether one of the skill's names would start after this word.
    pub(super) fn leads_to(&self, skill: &Skill) -> bool {
        let mut sure = skill.words.frames.iter().filter(|frame| !frame.is_a_guess);
        sure.any(|frame| frame.lead.is_some_and(|lead| self.terms.contains(&lead)))
    }

    /// Whether it is more than a word of grammar.
    pub(super) fn is_content(&self) -> bool {
        self.has(Role::Unknown | Role::Elsewhere) || !self.terms.is_empty()
    }

    /// Whether the grammar makes nothing of it, though it may change what is meant: "of", "no more".
    pub(super) fn is_passed_over(&self) -> bool {
        self.has(Role::Filler | Role::Unwanted)
            && self.terms.is_empty()
            && !self
                .has(Roles::OPERATIONS | Roles::ZONES | Role::Opener | Role::Polite | Role::Softener | Role::Article)
    }

    pub(super) fn is_one_character(&self) -> bool {
        self.is_han && self.span.len() <= '字'.len_utf8()
    }

    /// Whether it means nothing to a skill that has none of its terms.
    pub(super) fn is_only_a_term(&self) -> bool {
        self.roles.without(Role::Opener | Role::Property | Role::Excess) == Roles::NONE
    }
}

/// The first word that counts.
pub(super) fn opening<'a>(tokens: &'a [Token<'a>]) -> Option<&'a Token<'a>> {
    tokens.iter().find(|token| !token.has(Roles::IDLE) || token.has(Role::Opener))
}

pub(super) fn roles_of(tokens: &[Token]) -> Roles {
    tokens.iter().fold(Roles::NONE, |roles, token| roles | token.roles)
}

#[derive(Clone, Copy)]
enum Found {
    Word(Node),
    Number(Number),
    Unknown,
}

const UNKNOWN_COST: usize = 1_000;
const MISHEARD_COST: usize = 600;

/// Leaves the least unknown, and then makes the fewest words. Takes time linear in the text.
pub(super) fn tokens<'a>(lexicon: &'a Lexicon, utterance: &Utterance) -> Vec<Token<'a>> {
    Search::new(lexicon, utterance, Vec::new()).tokens()
}

/// The same without stutters, and with one unit of a word allowed to only sound or look right.
pub(super) fn repaired_tokens<'a>(lexicon: &'a Lexicon, utterance: &Utterance) -> Vec<Token<'a>> {
    let utterance = utterance.without_stutters();
    let alike = utterance.units().map(|unit| mishearing::alike(lexicon, unit)).collect();
    Search::new(lexicon, &utterance, alike).tokens()
}

struct Search<'a, 'u> {
    lexicon: &'a Lexicon,
    utterance: &'u Utterance<'u>,
    ids: Vec<Option<UnitId>>,
    /// For each unit, those that it may have been misheard for. Empty in an exact search.
    alike: Vec<Vec<UnitId>>,
}

impl<'a, 'u> Search<'a, 'u> {
    fn new(lexicon: &'a Lexicon, utterance: &'u Utterance<'u>, alike: Vec<Vec<UnitId>>) -> Self {
        let ids = utterance.units().map(|unit| lexicon.words.unit_id(unit)).collect();
        Self { lexicon, utterance, ids, alike }
    }

    fn tokens(&self) -> Vec<Token<'a>> {
        let best = self.cheapest_cuts();
        let mut tokens: Vec<Token> = Vec::new();
        let mut start = 0;
        while start < self.ids.len() {
            let (_, found, end) = best[start];
            let span = self.utterance.bytes(start..end);
            let is_han = self.utterance.unit(end - 1).starts_with(is_han);
            let token = |roles, terms, number| Token { roles, terms, number, span: span.clone(), is_han };
            match (found, tokens.last_mut()) {
                (Found::Unknown, Some(last)) if last.has(Role::Unknown) && !last.has(Role::Part) => {
                    last.span.end = span.end
                }
                (Found::Unknown, _) => tokens.push(token(Role::Unknown.into(), &[], 0.0)),
                (Found::Number(Number { value, is_share }), _) => {
                    let roles = if is_share { Role::Number | Role::Percent } else { Role::Number.into() };
                    tokens.push(token(roles, &[], value));
                }
                // The colon of 18:30 puts a request off.
                (Found::Word(_), _) if self.utterance.unit(start) == ":" && !self.utterance.is_pause(start) => {
                    tokens.push(token(Role::Condition.into(), &[], 0.0));
                }
                (Found::Word(node), Some(last)) if last.roles == Role::Unknown.into() && self.has_no_meaning(node) => {
                    last.span.end = span.end;
                }
                (Found::Word(node), _) => {
                    // "One" may be a figure after all.
                    let figure = self.utterance.number(start).filter(|(_, own)| *own == end);
                    let figure = figure.map_or(0.0, |(number, _)| number.value);
                    tokens
                        .extend(self.lexicon.senses(node).iter().map(|sense| token(sense.roles, &sense.terms, figure)));
                }
            }
            start = end;
        }
        tokens
    }

    /// For each unit: the cost from there to the end, the word that starts there, and the unit after that word.
    fn cheapest_cuts(&self) -> Vec<(usize, Found, usize)> {
        let Self { utterance, ids, alike, .. } = self;
        let mut best = vec![(0, Found::Unknown, 0); ids.len() + 1];
        for start in (0..ids.len()).rev() {
            let mut choice = (best[start + 1].0 + UNKNOWN_COST, Found::Unknown, start + 1);
            let mut consider = |found, end: usize, cost: usize| {
                if best[end].0 + cost <= choice.0 {
                    choice = (best[end].0 + cost, found, end);
                }
            };
            if let Some((number, end)) = utterance.number(start) {
                consider(Found::Number(number), end, 1);
            }
            let path = || self.walk(ROOT, ids[start], start + 1);
            for (node, end) in self.drawn_out(start).into_iter().chain(path()) {
                let senses = self.lexicon.senses(node);
                if senses.iter().any(|sense| sense.roles.has(Role::Unknown)) {
                    // No cheaper than its parts, so that it takes no character from a word: 播放心太软.
                    let unknown = ids[start..end].iter().filter(|&&id| !self.is_a_word(id)).count();
                    consider(Found::Word(node), end, unknown * UNKNOWN_COST + (end - start - unknown).min(2));
                } else if !senses.is_empty() {
                    consider(Found::Word(node), end, 1);
                }
            }
            for (node, at) in std::iter::once((ROOT, start)).chain(path()).take_while(|(_, at)| *at < alike.len()) {
                for (node, end) in alike[at].iter().flat_map(|&id| self.walk(node, Some(id), at + 1)) {
                    // One character sounds like too many others.
                    let is_long = end > start + 1 || utterance.unit(at).is_ascii();
                    if is_long && self.may_be_misheard(node) {
                        consider(Found::Word(node), end, MISHEARD_COST);
                    }
                }
            }
            best[start] = choice;
        }
        best
    }

    /// The nodes along the edge `first` of `node`, and then along the units from `rest` on, each with the unit after it.
    fn walk(&self, node: Node, first: Option<UnitId>, rest: usize) -> impl Iterator<Item = (Node, usize)> {
        let ids = std::iter::once(first).chain(self.ids[rest..].iter().copied());
        self.lexicon.words.walk(node, ids).zip(rest..)
    }

    /// Verbs as Chinese draws them out, each with its end: 抬一抬, 加加热, 除个雾.
    fn drawn_out(&self, start: usize) -> Vec<(Node, usize)> {
        const INFIXES: [&[&str]; 5] = [&["个"], &["下"], &["一", "下"], &["点"], &["上"]];
        let verb = self.utterance.unit(start);
        let mut found = Vec::new();
        let head = self.lexicon.words.walk(ROOT, [self.ids[start]]).next().filter(|_| verb.starts_with(is_han));
        let Some(head) = head else { return found };
        let after = |infix: &[&str]| {
            let follows = infix.iter().zip(start + 1..).all(|(unit, at)| self.utterance.unit(at) == *unit);
            follows.then_some(start + 1 + infix.len())
        };
        for end in [&[verb][..], &["一", verb]].into_iter().filter_map(after) {
            found.extend(self.walk(ROOT, self.ids[start], end));
        }
        for at in INFIXES.into_iter().filter_map(after) {
            found.extend(self.lexicon.words.walk(head, self.ids.get(at).copied()).map(|node| (node, at + 1)));
        }
        let is_a_verb = |sense: &Sense| {
            let is_split = self.utterance.unit(start + 1) == "个" && !sense.terms.is_empty();
            (is_split || sense.roles.has(Role::Opener | Role::Property)) && !sense.roles.has(Role::Filler)
        };
        found.retain(|(node, _)| self.lexicon.senses(*node).iter().any(is_a_verb));
        found
    }

    fn is_a_word(&self, unit: Option<UnitId>) -> bool {
        self.lexicon.words.walk(ROOT, [unit]).any(|node| !self.lexicon.senses(node).is_empty())
    }

    /// A word that is listed only so that its parts are not read: 开心 holds no 开.
    fn has_no_meaning(&self, node: Node) -> bool {
        matches!(self.lexicon.senses(node), [only] if only.roles == Role::Unknown.into())
    }

    /// Only a word that names a thing or an operation is worth a repair.
    fn may_be_misheard(&self, node: Node) -> bool {
        let senses = self.lexicon.senses(node);
        senses.iter().any(|sense| !sense.terms.is_empty() || sense.roles.has(Roles::ZONES | Role::Set))
    }
}
