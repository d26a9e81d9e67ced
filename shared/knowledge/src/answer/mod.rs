//! From a search to a short extract, or to none.

mod abstain;
mod excerpt;
mod extract;
mod grounding;
mod reply;
mod selection;
mod spoken;
mod subject;

use glovebox_models::Models;
use glovebox_store::{Passage, Store};
pub use grounding::gist;
pub use reply::{Answer, Citation, Extract, Finding, Question, Thread};

use self::extract::extract;
use crate::search::{Corpus, Search};
use crate::{Language, Result, Subject};

/// How many passages around the best are loaded: more than an answer holds, and enough for a long procedure.
const NEARBY: u32 = 8;

/// Runs the costlier routes only while an answer is still possible, since most questions have none.
pub(crate) async fn find(
    search: &mut Search<'_>,
    models: &Models,
    subject: Option<&Subject>,
    max_chars: usize,
) -> Result<Finding> {
    if let Some(thing) = abstain::unknown_part(&search.query) {
        search.note(format!("searched by words only: the manual never names {thing:?}"));
        return Ok(Finding::NotSaid);
    }
    if search.query.concepts.is_empty() {
        search.note("searched by words only: the question has no subject".into());
        return Ok(Finding::NotSaid);
    }
    search.by_meaning(models).await?;
    if let Some(subject) = subject {
        subject::keep(subject, &mut search.candidates);
    }
    if abstain::is_hopeless(search) {
        search.note("not reranked: nothing in the manual is near the question".into());
        return Ok(Finding::NotSaid);
    }
    search.rerank(models).await?;
    let Some(best) = search.candidates.first().filter(|best| abstain::answers(search, best)) else {
        return Ok(Finding::NotSaid);
    };
    let neighbours = around(search, &best.passage).await?;
    let selection = selection::answer(search, best, &neighbours, max_chars);
    extract(search.store, search.corpus, &search.request.query, selection).await
}

async fn around(search: &Search<'_>, passage: &Passage) -> Result<Vec<Passage>> {
    let numbers = passage.number.saturating_sub(NEARBY)..passage.number + NEARBY;
    Ok(search.store.index.passages(&search.corpus.tenant, &passage.revision, numbers).await?)
}

/// The start of the first section on a subject, in a manual of this language if there is a choice.
pub(crate) async fn first_section(
    search: &mut Search<'_>,
    subject: &Subject,
    language: Language,
    max_chars: usize,
) -> Result<Finding> {
    subject::keep(subject, &mut search.candidates);
    search.candidates.sort_by_key(|found| Language::of(&found.passage.text) != language);
    let passages = || search.candidates.iter().map(|found| &found.passage);
    let is_of_the_best = |passage: &&Passage| passages().next().is_some_and(|best| best.revision == passage.revision);
    let Some(first) = passages().filter(is_of_the_best).min_by_key(|passage| passage.number) else {
        return Ok(Finding::NotSaid);
    };
    let mut section = around(search, first).await?;
    section.retain(|passage| passage.section == first.section);
    let Some(selection) = selection::rest(&section, 0, max_chars) else { return Ok(Finding::NotSaid) };
    extract(search.store, search.corpus, &search.request.query, selection).await
}

/// Continues the section where the previous answer stopped.
pub(crate) async fn continue_section(
    store: &Store,
    corpus: &Corpus,
    thread: &Thread,
    max_chars: usize,
) -> Result<Finding> {
    let numbers = thread.passage..thread.passage.saturating_add(NEARBY);
    let passages = store.index.passages(&corpus.tenant, &thread.revision, numbers).await?;
    let Some(selection) = selection::rest(&passages, thread.offset, max_chars) else { return Ok(Finding::NoMore) };
    extract(store, corpus, &thread.question, selection).await
}
