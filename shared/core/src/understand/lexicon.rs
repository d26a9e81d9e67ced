//! Every word of the catalog in one trie, and the cutting of a sentence into those words.

use std::collections::HashMap;
use std::ops::Range;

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
    variants: HashMap<char, char>,
    unit_ids: HashMap<String, u32>,
    edges: HashMap<(u32, u32), u32>,
    /// For each node: nothing, a word's sense, or the senses that a blend stands for.
    senses: Vec<Vec<Sense>>,
    /// For each term, the skills that use it.
    skills: Vec<Vec<usize>>,
    /// The skills with a form that needs no term.
    unnamed_skills: Vec<usize>,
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
        self.roles.without(Role::Opener | Role::Property) == Roles::NONE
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
            unit_ids: HashMap::new(),
            edges: HashMap::new(),
            senses: vec![Vec::new()],
            skills: Vec::new(),
            unnamed_skills: Vec::new(),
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

    /// Cuts `text` so that the least is unknown, and then into the fewest words. Takes time linear in the text.
    pub(super) fn tokens(&self, text: &str) -> Vec<Token<'_>> {
        const UNKNOWN_COST: usize = 1_000;
        let units = Units::new(text, &self.variants);
        let ids: Vec<_> = (0..units.len()).map(|index| self.unit_ids.get(units.get(index)).copied()).collect();
        let mut best = vec![(0, Found::Unknown, 0); units.len() + 1];
        for start in (0..units.len()).rev() {
            let mut choice = (best[start + 1].0 + UNKNOWN_COST, Found::Unknown, start + 1);
            let mut consider = |found, end: usize| {
                if best[end].0 < choice.0 {
                    choice = (best[end].0 + 1, found, end);
                }
            };
            if let Some((number, end)) = number::read(&units, start) {
                consider(Found::Number(number), end);
            }
            let mut node = 0;
            for (end, id) in ids.iter().enumerate().skip(start) {
                let Some(&next) = id.and_then(|id| self.edges.get(&(node, id))) else { break };
                node = next;
                if !self.senses[node as usize].is_empty() {
                    consider(Found::Word(node), end + 1);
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
                (Found::Unknown, Some(last)) if last.has(Role::Unknown) => last.span.end = span.end,
                (Found::Unknown, _) => tokens.push(token(Role::Unknown.into(), &[], 0.0)),
                (Found::Number(Number { value, is_share }), _) => {
                    tokens.push(token(
                        if is_share { Role::Number | Role::Percent } else { Role::Number.into() },
                        &[],
                        value,
                    ));
                }
                (Found::Word(node), _) => {
                    tokens.extend(self.senses[node as usize].iter().map(|sense| token(sense.roles, &sense.terms, 0.0)));
                }
            }
            start = end;
        }
        tokens
    }
}
