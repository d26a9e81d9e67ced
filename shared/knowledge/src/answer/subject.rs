//! Keeps an answer to the parts of a manual that are about one subject, by what their headings say.

use glovebox_store::Passage;
use serde::{Deserialize, Serialize};

use crate::search::Candidate;
use crate::text::{Terms, terms_and_stop_words};

/// A row names what it is about in its first cells.
const ROW_TITLE_CHARS: usize = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Subject {
    /// A heading, or the start of a row, must have all the words of one of these, and of none of `not_titles`.
    pub titles: Vec<String>,
    pub not_titles: Vec<String>,
    /// Read the first such section from its start, whatever the question, and by words alone.
    pub is_read_whole: bool,
}

impl Subject {
    pub(super) fn keep(&self, candidates: &mut Vec<Candidate>) {
        let terms_of = |titles: &[String]| titles.iter().map(|title| terms_and_stop_words(title)).collect::<Vec<_>>();
        let (titles, not_titles) = (terms_of(&self.titles), terms_of(&self.not_titles));
        candidates.retain(|candidate| {
            let own = Terms::from(terms_and_stop_words(&self.title_of(&candidate.passage)));
            let is_named = |title: &Vec<String>| !title.is_empty() && title.iter().all(|term| own.count(term) > 0);
            titles.iter().any(is_named) && !not_titles.iter().any(is_named)
        });
    }

    fn title_of(&self, passage: &Passage) -> String {
        let row = passage.text.chars().take(if passage.is_row && !self.is_read_whole { ROW_TITLE_CHARS } else { 0 });
        format!("{}\n{}", passage.headings.last().map_or("", String::as_str), String::from_iter(row))
    }
}
