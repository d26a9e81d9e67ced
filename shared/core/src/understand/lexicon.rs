//! Every word of the catalog in one trie, and the cutting of a sentence into those words.

use std::ops::Range;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::mishearing::Likenesses;
use super::number::{self, Number};
use super::units::Units;
use super::{Role, Roles};
use crate::catalog::{Skill, Term};
use crate::language::is_han;

/// A word has all of its roles, and any one of its terms.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Sense {
    pub roles: Roles,
    pub terms: Vec<Term>,
}

pub(crate) struct Lexicon {
    variants: FxHashMap<char, char>,
    unit_ids: FxHashMap<String, u32>,
    edges: FxHashMap<(u32, u32), u32>,
    /// For each node: nothing, a word's sense, or the senses that a blend stands for.
    senses: Vec<Vec<Sense>>,
    /// For each term, the skills that use it.
    skills: Vec<Vec<usize>>,
    /// The skills with a form that needs no term.
    unnamed_skills: Vec<usize>,
    /// By term.
    pub term_names: Vec<String>,
    likenesses: OnceLock<Likenesses>,
}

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

    /// Whether it is more than a word of grammar.
    pub(super) fn is_matter(&self) -> bool {
        self.has(Role::Unknown | Role::Elsewhere) || !self.terms.is_empty()
    }

    pub(super) fn is_one_character(&self) -> bool {
        self.is_han && self.span.len() <= '字'.len_utf8()
    }

    /// Whether it means nothing to a skill that has none of its terms.
    pub(super) fn is_only_a_term(&self) -> bool {
        self.roles.without(Role::Opener | Role::Property | Role::Excess) == Roles::NONE
    }
}

pub(super) fn roles_of(tokens: &[Token]) -> Roles {
    tokens.iter().fold(Roles::NONE, |roles, token| roles | token.roles)
}

#[derive(Clone, Copy)]
enum Found {
    Word(u32),
    Number(Number),
    Unknown,
}

impl Lexicon {
    pub(crate) fn new(variant_pairs: &str) -> Result<Self, String> {
        let pair = |pair: &str| match pair.chars().collect::<Vec<_>>()[..] {
            [variant, usual] => Ok((variant, usual)),
            _ => Err(format!("{pair:?} is not a pair of characters")),
        };
        Ok(Self {
            variants: variant_pairs.split_whitespace().map(pair).collect::<Result<_, _>>()?,
            unit_ids: FxHashMap::default(),
            edges: FxHashMap::default(),
            senses: vec![Vec::new()],
            skills: Vec::new(),
            unnamed_skills: Vec::new(),
            term_names: Vec::new(),
            likenesses: OnceLock::new(),
        })
    }

    pub(crate) fn add(&mut self, word: &str, senses: &[Sense]) -> Result<(), String> {
        // A list is parted by commas, so it spells the comma out.
        let units = Units::new(if word == "COMMA" { "," } else { word }, &self.variants);
        let mut node = 0;
        for unit in (0..units.len()).map(|index| units.get(index)) {
            let new_id = self.unit_ids.len() as u32;
            let id =
                self.unit_ids.get(unit).copied().unwrap_or_else(|| *self.unit_ids.entry(unit.into()).or_insert(new_id));
            node = *self.edges.entry((node, id)).or_insert_with(|| {
                self.senses.push(Vec::new());
                self.senses.len() as u32 - 1
            });
        }
        match (&mut self.senses[node as usize][..], senses) {
            _ if node == 0 => return Err(format!("{word:?} holds no word")),
            ([], _) => self.senses[node as usize] = senses.to_vec(),
            // A meaning outweighs being listed as having none.
            ([known], _) if known.roles.has(Role::Unknown) => self.senses[node as usize] = senses.to_vec(),
            (_, [new]) if new.roles.has(Role::Unknown) => {}
            ([known], [new]) => {
                known.roles |= new.roles;
                known.terms.extend(&new.terms);
                known.terms.dedup();
            }
            (known, _) if known == senses => {}
            _ => return Err(format!("{word:?} is a blend, and has another meaning too")),
        }
        Ok(())
    }

    pub(crate) fn index(&mut self, skills: &[Skill]) {
        for (index, words) in skills.iter().map(|skill| &skill.words).enumerate() {
            let in_forms = words.forms.iter().flat_map(|form| &form.terms);
            let leads = words.frames.iter().flat_map(|frame| frame.lead.iter().chain(&frame.trail));
            for term in in_forms.chain(&words.neutral).chain(words.choices.iter().map(|(term, _)| term)).chain(leads) {
                let slot = term.0 as usize;
                self.skills.resize(self.skills.len().max(slot + 1), Vec::new());
                self.skills[slot].push(index);
                self.skills[slot].dedup();
            }
            if words.forms.iter().any(|form| form.terms.is_empty()) {
                self.unnamed_skills.push(index);
            }
        }
    }

    pub(super) fn skills_of(&self, term: &Term) -> &[usize] {
        self.skills.get(term.0 as usize).map_or(&[], Vec::as_slice)
    }

    pub(super) fn unnamed_skills(&self) -> &[usize] {
        &self.unnamed_skills
    }

    pub(crate) fn units(&self, text: &str) -> Units {
        Units::new(text, &self.variants)
    }

    /// Each term of every word that stands anywhere in the units, in the order of their starts.
    pub(crate) fn find_all(&self, units: &Units) -> Vec<(Term, Range<usize>)> {
        let (ids, mut found) = (self.ids(units), Vec::new());
        for start in 0..ids.len() {
            for (node, more) in self.walk(0, ids[start], &ids[start + 1..]) {
                let terms = self.senses[node as usize].iter().flat_map(|sense| &sense.terms);
                found.extend(terms.map(|&term| (term, start..start + 1 + more)));
            }
        }
        found
    }

    fn ids(&self, units: &Units) -> Vec<Option<u32>> {
        (0..units.len()).map(|index| self.unit_ids.get(units.get(index)).copied()).collect()
    }

    /// Cuts `text` so that the least is unknown, and then into the fewest words. Takes time linear in the text.
    pub(super) fn tokens(&self, text: &str) -> Vec<Token<'_>> {
        self.cut(&Units::new(text, &self.variants), None)
    }

    /// The same without stutters, and with a word allowed one character that only sounds or looks right.
    pub(super) fn repaired_tokens(&self, text: &str) -> Vec<Token<'_>> {
        let likenesses = self.likenesses.get_or_init(|| Likenesses::of(&self.unit_ids));
        self.cut(&Units::new(text, &self.variants).without_stutters(), Some(likenesses))
    }

    /// Each word that starts with the edge `first` of `node` and goes on with `rest`: its node, and its count of `rest`.
    fn walk(&self, node: u32, first: Option<u32>, rest: &[Option<u32>]) -> impl Iterator<Item = (u32, usize)> {
        let ids = std::iter::once(first).chain(rest.iter().copied());
        let nodes = ids.scan(node, |node, id| self.edges.get(&(*node, id?)).map(|&next| (*node = next, next).1));
        nodes.zip(0..)
    }

    /// Verbs as Chinese draws them out, each with its end: 抬一抬, 加加热, 除个雾.
    fn drawn_out(&self, units: &Units, ids: &[Option<u32>], start: usize) -> impl Iterator<Item = (u32, usize)> {
        const INFIXES: [&[&str]; 5] = [&["个"], &["下"], &["一", "下"], &["点"], &["上"]];
        let verb = units.get(start);
        let head = self.walk(0, ids[start], &[]).next().filter(|_| verb.starts_with(is_han));
        let follows = move |infix: &[&str]| infix.iter().zip(start + 1..).all(|(unit, at)| units.get(at) == *unit);
        let mut found = Vec::new();
        if let Some((head, _)) = head {
            for end in [&[verb][..], &["一", verb]]
                .into_iter()
                .filter(|again| follows(again))
                .map(|again| start + 1 + again.len())
            {
                found.extend(self.walk(0, ids[start], &ids[end..]).map(|(node, more)| (node, end + more)));
            }
            for at in INFIXES.into_iter().filter(|infix| follows(infix)).map(|infix| start + 1 + infix.len()) {
                found.extend(self.walk(head, ids.get(at).copied().flatten(), &[]).map(|(node, _)| (node, at + 1)));
            }
        }
        let is_a_verb = move |sense: &Sense| {
            let is_split = units.get(start + 1) == "个" && !sense.terms.is_empty();
            (is_split || sense.roles.has(Role::Opener | Role::Property)) && !sense.roles.has(Role::Filler)
        };
        found.into_iter().filter(move |(node, _)| self.senses[*node as usize].iter().any(is_a_verb))
    }

    fn is_a_word(&self, unit: Option<u32>) -> bool {
        self.walk(0, unit, &[]).any(|(node, _)| !self.senses[node as usize].is_empty())
    }

    /// A word that is listed only so that its parts are not read: 开心 holds no 开.
    fn is_an_aside(&self, node: u32) -> bool {
        matches!(&self.senses[node as usize][..], [only] if only.roles == Role::Unknown.into())
    }

    /// Only what names a thing or an operation is worth a repair.
    fn may_be_misheard(&self, node: u32) -> bool {
        self.senses[node as usize]
            .iter()
            .any(|sense| !sense.terms.is_empty() || sense.roles.has(Roles::ZONES | Role::Set))
    }

    fn cut(&self, units: &Units, likenesses: Option<&Likenesses>) -> Vec<Token<'_>> {
        const UNKNOWN_COST: usize = 1_000;
        const MISHEARD_COST: usize = 600;
        let alike: Vec<_> =
            likenesses.iter().flat_map(|all| (0..units.len()).map(|at| all.like(units.get(at)))).collect();
        let ids = self.ids(units);
        let mut best = vec![(0, Found::Unknown, 0); units.len() + 1];
        for start in (0..units.len()).rev() {
            let mut choice = (best[start + 1].0 + UNKNOWN_COST, Found::Unknown, start + 1);
            let mut consider = |found, end: usize, cost: usize| {
                if best[end].0 + cost <= choice.0 {
                    choice = (best[end].0 + cost, found, end);
                }
            };
            if let Some((number, end)) = number::read(units, start) {
                consider(Found::Number(number), end, 1);
            }
            let path = || self.walk(0, ids[start], &ids[start + 1..]).map(|(node, more)| (node, start + 1 + more));
            for (node, end) in self.drawn_out(units, &ids, start).chain(path()) {
                if self.senses[node as usize].iter().any(|sense| sense.roles.has(Role::Unknown)) {
                    // No cheaper than its parts, so that it takes no character from a word: 播放心太软.
                    let unknown = ids[start..end].iter().filter(|&&id| !self.is_a_word(id)).count();
                    consider(Found::Word(node), end, unknown * UNKNOWN_COST + (end - start - unknown).min(2));
                } else if !self.senses[node as usize].is_empty() {
                    consider(Found::Word(node), end, 1);
                }
            }
            for (node, at) in std::iter::once((0, start)).chain(path()).take_while(|(_, at)| *at < alike.len()) {
                for (node, more) in alike[at].iter().flat_map(|&id| self.walk(node, Some(id), &ids[at + 1..])) {
                    // One character sounds like too many others.
                    let is_long = at + more > start || units.get(at).is_ascii();
                    if is_long && self.may_be_misheard(node) {
                        consider(Found::Word(node), at + 1 + more, MISHEARD_COST);
                    }
                }
            }
            best[start] = choice;
        }

        let mut tokens: Vec<Token> = Vec::new();
        let mut start = 0;
        while start < units.len() {
            let (_, found, end) = best[start];
            let (span, is_han) = (units.original(start..end), units.get(end - 1).starts_with(is_han));
            let token = |roles, terms, number| Token { roles, terms, number, span: span.clone(), is_han };
            match (found, tokens.last_mut()) {
                (Found::Unknown, Some(last)) if last.has(Role::Unknown) && !last.has(Role::Part) => {
                    last.span.end = span.end
                }
                (Found::Unknown, _) => tokens.push(token(Role::Unknown.into(), &[], 0.0)),
                (Found::Number(Number { value, is_share }), _) => {
                    tokens.push(token(
                        if is_share { Role::Number | Role::Percent } else { Role::Number.into() },
                        &[],
                        value,
                    ));
                }
                (Found::Word(node), Some(last)) if last.roles == Role::Unknown.into() && self.is_an_aside(node) => {
                    last.span.end = span.end;
                }
                (Found::Word(node), _) => {
                    // "One" may be a figure after all.
                    let figure = number::read(units, start)
                        .filter(|(_, own)| *own == end)
                        .map_or(0.0, |(number, _)| number.value);
                    tokens.extend(
                        self.senses[node as usize].iter().map(|sense| token(sense.roles, &sense.terms, figure)),
                    );
                }
            }
            start = end;
        }
        tokens
    }
}
