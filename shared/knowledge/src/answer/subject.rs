//! Keeps an answer to the parts of a manual that are about one subject, by what their headings say.

use glovebox_store::Passage;
use glovebox_text::Subject;

use crate::search::{Search, title};
use crate::text::{TermCounts, terms_and_stop_words};
use crate::topics::POSSIBLE_TOPIC;

/// Keeps the candidates whose title names the subject.
pub(super) fn keep(subject: &Subject, search: &mut Search) {
    drop_look_alikes(subject, search);
    search.keep(|candidate| names_any(&subject.titles, &title_of(subject, &candidate.passage)));
}

pub(super) fn drop_look_alikes(subject: &Subject, search: &mut Search) {
    search.keep(|candidate| !names_any(&subject.not_titles, &title_of(subject, &candidate.passage)));
}

/// Whether the best candidate's title names the subject, or its text has the manual's words for the question's topic.
pub(super) fn fits_the_best(subject: &Subject, search: &Search) -> bool {
    search.candidates.first().is_some_and(|best| {
        names_any(&subject.titles, &title_of(subject, &best.passage))
            || search.topic_at(POSSIBLE_TOPIC).is_some_and(|topic| topic.is_named_in(&best.terms))
    })
}

fn names_any(titles: &[String], text: &str) -> bool {
    let own = TermCounts::from(terms_and_stop_words(text));
    let mut titles = titles.iter().map(|title| terms_and_stop_words(title));
    titles.any(|title| !title.is_empty() && title.iter().all(|term| own.count(term) > 0))
}

fn title_of(subject: &Subject, passage: &Passage) -> String {
    title(passage, !subject.is_read_whole)
}
