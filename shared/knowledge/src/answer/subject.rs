//! Keeps an answer to the parts of a manual that are about one subject, by what their headings say.

use glovebox_store::Passage;
use glovebox_text::Subject;

use crate::search::{Search, title};
use crate::text::{TermCounts, terms_and_stop_words};
use crate::topics::POSSIBLE_TOPIC;

/// Keeps the candidates whose title names the subject.
pub(super) fn keep(subject: &Subject, search: &mut Search) {
    search.keep(|candidate| is_in_the_title(subject, &candidate.passage));
}

/// Whether the best candidate's title names the subject, or its text has the manual's words for the question's topic.
pub(super) fn fits_the_best(subject: &Subject, search: &Search) -> bool {
    search.candidates.first().is_some_and(|best| {
        is_in_the_title(subject, &best.passage)
            || search.topic_at(POSSIBLE_TOPIC).is_some_and(|topic| topic.is_named_in(&best.terms))
    })
}

/// A page on something else is neither shown nor cited beside a danger's.
pub(super) fn drop_other_rivals(subject: &Subject, search: &mut Search) {
    let mut is_the_best = true;
    search.candidates.retain(|found| std::mem::take(&mut is_the_best) || is_in_the_title(subject, &found.passage));
}

fn names_any(titles: &[String], text: &str) -> bool {
    let own = TermCounts::from(terms_and_stop_words(text));
    let mut titles = titles.iter().map(|title| terms_and_stop_words(title));
    titles.any(|title| !title.is_empty() && title.iter().all(|term| own.count(term) > 0))
}

fn is_in_the_title(subject: &Subject, passage: &Passage) -> bool {
    let title = title(passage, !subject.is_read_whole);
    names_any(&subject.titles, &title) && !names_any(&subject.not_titles, &title)
}
