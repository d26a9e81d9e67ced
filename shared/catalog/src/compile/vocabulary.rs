//! Gives names to word lists, and fills the lexicon with them.

use std::collections::HashMap;

use glovebox_text::{Matcher, Text, Utterance, Variants};

use super::source::WordTable;
use crate::{Fault, Lexicon, Location, Role, Roles, Sense, Skill, Term};

/// Parts joined by `+`.
#[derive(Default)]
pub(super) struct Parts {
    pub terms: Vec<Term>,
    pub roles: Roles,
}

pub(super) struct Vocabulary<'a> {
    pub variants: &'a Variants,
    words: Matcher<Vec<Sense>>,
    term_names: Vec<String>,
    terms: HashMap<String, Term>,
    pub faults: Vec<Fault>,
}

impl<'a> Vocabulary<'a> {
    pub(super) fn new(variants: &'a Variants) -> Self {
        Self { variants, words: Matcher::default(), term_names: Vec::new(), terms: HashMap::new(), faults: Vec::new() }
    }

    pub(super) fn into_lexicon(self, skills: &[Skill]) -> Lexicon {
        Lexicon::new(self.words, self.term_names, skills)
    }

    pub(super) fn term(&self, name: &str) -> Option<Term> {
        self.terms.get(name).copied()
    }

    pub(super) fn add_roles(&mut self, file: &str, table: &WordTable) {
        for (names, words) in table {
            let location = Location::of(file, words);
            match self.parts(names) {
                Ok(Parts { terms, roles }) if terms.is_empty() => {
                    self.add_words(location, &words.value, &[Sense { roles, ..Sense::default() }]);
                }
                _ => self.faults.push(location.fault(format!("{names:?} names no role"))),
            }
        }
    }

    pub(super) fn add_terms(&mut self, file: &str, table: &WordTable, roles: Roles) {
        for (name, words) in table.iter().filter(|(name, _)| !name.contains('+')) {
            let location = Location::of(file, words);
            // Only some words of a term may be sure verbs: 播放 is, and 放 is not.
            match self.term(name).filter(|_| roles.has(Role::Opener)) {
                Some(term) => self.add_words(location, &words.value, &[Sense { roles, terms: vec![term] }]),
                None => self.add_term(location, name, &words.value, roles),
            }
        }
    }

    pub(super) fn add_term(&mut self, location: Location, name: &str, words: &Text, roles: Roles) {
        if self.terms.contains_key(name) || Role::named(name).is_some() {
            return self.faults.push(location.fault(format!("the name {name:?} is taken by another term or a role")));
        }
        let term = Term(self.terms.len() as u32);
        self.terms.insert(name.into(), term);
        self.term_names.push(name.into());
        self.add_words(location, words, &[Sense { roles, terms: vec![term] }]);
    }

    /// A blend is one word with the meanings of several, such as 后挡 for `rear + windshield`.
    pub(super) fn add_blends(&mut self, file: &str, table: &WordTable) {
        for (names, words) in table.iter().filter(|(name, _)| name.contains('+')) {
            let location = Location::of(file, words);
            let senses =
                names.split('+').map(|name| self.parts(name).map(|Parts { terms, roles }| Sense { roles, terms }));
            match senses.collect::<Result<Vec<_>, _>>() {
                Ok(senses) => self.add_words(location, &words.value, &senses),
                Err(why) => self.faults.push(location.fault(why)),
            }
        }
    }

    pub(super) fn parts(&self, names: &str) -> Result<Parts, String> {
        let mut parts = Parts::default();
        for name in names.split('+').map(str::trim) {
            match (Role::named(name), self.term(name)) {
                (Some(role), _) => parts.roles |= role,
                (None, Some(term)) => parts.terms.push(term),
                (None, None) => return Err(format!("{name:?} is neither a term nor a role")),
            }
        }
        Ok(parts)
    }

    fn add_words(&mut self, location: Location, words: &Text, senses: &[Sense]) {
        let added = words.words().and_then(|words| words.iter().try_for_each(|word| self.add_word(word, senses)));
        self.faults.extend(added.err().map(|why| location.fault(why)));
    }

    fn add_word(&mut self, word: &str, senses: &[Sense]) -> Result<(), String> {
        let known = self.words.entry(&phrase(word, self.variants))?;
        match (&mut known[..], senses) {
            ([], _) => *known = senses.to_vec(),
            // A meaning outweighs being listed as having none.
            ([only], _) if only.roles.has(Role::Unknown) => *known = senses.to_vec(),
            (_, [new]) if new.roles.has(Role::Unknown) => {}
            ([only], [new]) => {
                only.roles |= new.roles;
                only.terms.extend(&new.terms);
                only.terms.dedup();
            }
            (known, _) if known == senses => {}
            _ => return Err(format!("{word:?} is a blend, and has another meaning too")),
        }
        Ok(())
    }
}

/// A word of a list, cut as a sentence is. A list is separated by commas, so it spells the comma out.
pub(super) fn phrase<'a>(word: &'a str, variants: &Variants) -> Utterance<'a> {
    Utterance::new(if word == "COMMA" { "," } else { word }, variants)
}

/// Gives the words of each list that list's value.
pub(super) fn matcher<T: Copy + Default>(lists: &[(&Text, T)], variants: &Variants) -> Result<Matcher<T>, String> {
    let mut matcher = Matcher::default();
    for (list, value) in lists {
        for word in list.words()? {
            *matcher.entry(&phrase(&word, variants))? = *value;
        }
    }
    Ok(matcher)
}
