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
    match search.candidates.first() {
        Some(best) if abstain::answers(search, best) => {
            let corpus = search.corpus;
            let passage = &best.passage;
            let around = passage.number.saturating_sub(NEARBY)..passage.number + NEARBY;
            let neighbours = search.store.index.passages(&corpus.tenant, &passage.revision, around).await?;
            let selection = selection::answer(search, best, &neighbours, max_chars);
            Ok(Finding::Extract(extract::extract(search.store, corpus, &search.request.query, selection).await?))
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
    subject::keep(subject, &mut search.candidates);
    search.candidates.sort_by_key(|found| Language::of(&found.passage.text) != language);
    let store = search.store;
    let corpus = search.corpus;
    let passages = || search.candidates.iter().map(|found| &found.passage);
    let is_of_the_best = |passage: &&Passage| passages().next().is_some_and(|best| best.revision == passage.revision);
    let Some(first) = passages().filter(is_of_the_best).min_by_key(|passage| passage.number) else {
        return Ok(Finding::NotSaid);
    };
    let around = first.number.saturating_sub(NEARBY)..first.number + NEARBY;
    let mut section = store.index.passages(&corpus.tenant, &first.revision, around).await?;
    section.retain(|passage| passage.section == first.section);
    match selection::rest(&section, 0, max_chars) {
        Some(selection) => {
            Ok(Finding::Extract(extract::extract(store, corpus, &search.request.query, selection).await?))
        }
        None => Ok(Finding::NotSaid),
    }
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
    match selection::rest(&passages, thread.offset, max_chars) {
        Some(selection) => Ok(Finding::Extract(extract::extract(store, corpus, &thread.question, selection).await?)),
        None => Ok(Finding::NoMore),
    }
}
