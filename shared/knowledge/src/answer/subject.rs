//! Keeps an answer to the parts of a manual that are about one subject, by what their headings say.

use glovebox_store::Passage;
use glovebox_text::Subject;

use crate::search::Candidate;
use crate::text::{TermCounts, terms_and_stop_words};

/// A row names what it is about in its first cells.
const ROW_TITLE_CHARS: usize = 60;

/// Keeps the candidates whose title names the subject.
pub(super) fn keep(subject: &Subject, candidates: &mut Vec<Candidate>) {
    let terms_of = |titles: &[String]| titles.iter().map(|title| terms_and_stop_words(title)).collect::<Vec<_>>();
    let titles = terms_of(&subject.titles);
    let not_titles = terms_of(&subject.not_titles);
    candidates.retain(|candidate| {
        let own = TermCounts::from(terms_and_stop_words(&title_of(subject, &candidate.passage)));
        let is_named = |title: &Vec<String>| !title.is_empty() && title.iter().all(|term| own.count(term) > 0);
        titles.iter().any(is_named) && !not_titles.iter().any(is_named)
    });
}

fn title_of(subject: &Subject, passage: &Passage) -> String {
    let row = passage.text.chars().take(if passage.is_row && !subject.is_read_whole { ROW_TITLE_CHARS } else { 0 });
    format!("{}\n{}", passage.headings.last().map_or("", String::as_str), String::from_iter(row))
}
