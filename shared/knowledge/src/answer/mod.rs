//! From a search to a short extract, or to none.

mod abstain;
mod choice;
mod excerpt;
mod extract;
mod reply;
mod spoken;
mod subject;
mod support;

use glovebox_models::Models;
use glovebox_store::{Passage, Store};
pub use reply::{Answer, Citation, Extract, Finding, Question, Thread};
pub use subject::Subject;
pub use support::gist;

use crate::search::{Search, Shelf};
use crate::{Language, Result};

/// In passages: more than an answer holds, and about as long as a procedure gets.
const NEARBY: u32 = 8;

/// Goes on with a search only as far as an answer is still possible: most of what is asked has none.
pub(crate) async fn find(
    search: &mut Search<'_>,
    models: &Models,
    subject: Option<&Subject>,
    max_chars: usize,
) -> Result<Finding> {
    if let Some(thing) = abstain::unknown_thing(&search.query) {
        search.note(format!("searched by words only: the manual never names {thing:?}"));
        return Ok(Finding::NotSaid);
    }
    if search.query.concepts.is_empty() {
        search.note("searched by words only: the question has no subject".into());
        return Ok(Finding::NotSaid);
    }
    search.by_meaning(models).await?;
    if let Some(subject) = subject {
        subject.keep(&mut search.candidates);
    }
    if abstain::is_hopeless(search) {
        search.note("not reranked: nothing in the manual is near the question".into());
        return Ok(Finding::NotSaid);
    }
    search.rerank(models).await?;
    match search.candidates.first() {
        Some(best) if abstain::answers(search, best) => {
            let (shelf, passage) = (search.shelf, &best.passage);
            let around = passage.number.saturating_sub(NEARBY)..passage.number + NEARBY;
            let neighbours = search.store.index.passages(&shelf.tenant, &passage.revision, around).await?;
            let choice = choice::answer(search, best, &neighbours, max_chars);
            Ok(Finding::Extract(extract::extract(search.store, shelf, &search.request.query, choice).await?))
        }
        _ => Ok(Finding::NotSaid),
    }
}

/// The start of the first section on a subject, in a manual of this language if there is a choice.
pub(crate) async fn first_section(
    search: &mut Search<'_>,
    subject: &Subject,
    language: Language,
    max_chars: usize,
) -> Result<Finding> {
    subject.keep(&mut search.candidates);
    search.candidates.sort_by_key(|found| Language::of(&found.passage.text) != language);
    let (store, shelf) = (search.store, search.shelf);
    let passages = || search.candidates.iter().map(|found| &found.passage);
    let is_of_the_best = |passage: &&Passage| passages().next().is_some_and(|best| best.revision == passage.revision);
    let Some(first) = passages().filter(is_of_the_best).min_by_key(|passage| passage.number) else {
        return Ok(Finding::NotSaid);
    };
    let around = first.number.saturating_sub(NEARBY)..first.number + NEARBY;
    let mut section = store.index.passages(&shelf.tenant, &first.revision, around).await?;
    section.retain(|passage| passage.section == first.section);
    match choice::rest(&section, 0, max_chars) {
        Some(choice) => Ok(Finding::Extract(extract::extract(store, shelf, &search.request.query, choice).await?)),
        None => Ok(Finding::NotSaid),
    }
}

/// The section goes on where the answer before stopped.
pub(crate) async fn read_on(store: &Store, shelf: &Shelf, thread: &Thread, max_chars: usize) -> Result<Finding> {
    let numbers = thread.passage..thread.passage.saturating_add(NEARBY);
    let passages = store.index.passages(&shelf.tenant, &thread.revision, numbers).await?;
    match choice::rest(&passages, thread.offset, max_chars) {
        Some(choice) => Ok(Finding::Extract(extract::extract(store, shelf, &thread.question, choice).await?)),
        None => Ok(Finding::NoMore),
    }
}
