//! Every word of the catalog, with what it may mean.

use std::sync::OnceLock;

use glovebox_text::{Matcher, Node, UnitId};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::{Roles, Skill, Term};

/// A word has all of these roles, and any one of these terms.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Sense {
    pub roles: Roles,
    pub terms: Vec<Term>,
}

#[derive(Serialize, Deserialize)]
pub struct Lexicon {
    /// Each word's index into `senses`.
    pub words: Matcher<u32>,
    /// A word's one sense, or the several that a blend stands for. Synonyms share an entry.
    senses: Vec<Vec<Sense>>,
    /// For each term, the skills that use it.
    skills: Vec<Vec<usize>>,
    /// The skills with a form that needs no term.
    pub unnamed_skills: Vec<usize>,
    term_names: Vec<String>,
    /// Where the grammar keeps its index of units that sound alike, which it builds for the first unread sentence.
    #[serde(skip)]
    pub by_sound: OnceLock<FxHashMap<String, Vec<(String, UnitId)>>>,
}

impl Lexicon {
    pub(crate) fn new(words: Matcher<Vec<Sense>>, term_names: Vec<String>, skills: &[Skill]) -> Self {
        let (words, senses) = words.interned();
        let mut by_term = vec![Vec::new(); term_names.len()];
        let mut unnamed_skills = Vec::new();
        for (index, words) in skills.iter().map(|skill| &skill.words).enumerate() {
            let in_forms = words.forms.iter().flat_map(|form| &form.terms);
            let leads = words.frames.iter().flat_map(|frame| frame.lead.iter().chain(&frame.trail));
            for term in in_forms.chain(&words.neutral).chain(words.choices.iter().map(|(term, _)| term)).chain(leads) {
                by_term[term.0 as usize].push(index);
                by_term[term.0 as usize].dedup();
            }
            if words.forms.iter().any(|form| form.terms.is_empty()) {
                unnamed_skills.push(index);
            }
        }
        Self { words, senses, skills: by_term, unnamed_skills, term_names, by_sound: Default::default() }
    }

    /// Empty where no word ends.
    pub fn senses(&self, node: Node) -> &[Sense] {
        self.words.value(node).map_or(&[], |&index| &self.senses[index as usize])
    }

    /// Indices into [`Catalog::skills`](crate::Catalog::skills).
    pub fn skills_of(&self, term: &Term) -> &[usize] {
        &self.skills[term.0 as usize]
    }

    pub fn name_of(&self, term: Term) -> &str {
        &self.term_names[term.0 as usize]
    }
}
