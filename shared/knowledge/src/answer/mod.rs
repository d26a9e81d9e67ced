//! From a search to a short extract, or to none.

mod excerpt;
mod extract;
mod figure;
mod grounding;
mod lead;
mod readable;
mod reply;
mod selection;
mod spoken;
mod subject;
pub(crate) mod verdict;

pub(crate) use extract::numbers;
use glovebox_store::{Passage, Store};
use glovebox_text::spoken_length;
pub use grounding::{gist, ties_its_figures};
pub use reply::{Answer, Caveat, Citation, Extract, Finding, Question, Room, Speech, StatedFigure, Thread};

use self::excerpt::Excerpt;
use self::extract::{cite, extract};
use self::verdict::Verdict;
use crate::search::{Corpus, Search};
use crate::text::{forbids, is_warning};
use crate::{Language, Result, Subject};

/// How many passages around the best are loaded: more than an answer holds, and enough for a long procedure.
const NEARBY: u32 = 12;

/// Runs the costlier routes only while an answer is still possible, since most questions have none.
pub(crate) async fn find(search: &mut Search<'_>, subject: Option<&Subject>, room: Room) -> Result<Finding> {
    if search.query.concepts.is_empty() {
        search.note("searched by words only: the question has no subject".into());
        return Ok(Finding::NotSaid);
    }
    search.by_meaning().await?;
    if subject.is_none() && search.keep_pinned().await? {
        return answer(search, room).await;
    }
    if subject.is_none() && verdict::names_no_lamp(search) {
        return Ok(which(search, Vec::new()));
    }
    verdict::drop_other_variants(search);
    if verdict::is_hopeless(search) {
        search.note("not reranked: nothing in the manual is near the question".into());
        return Ok(Finding::NotSaid);
    }
    search.rerank(search.contenders()).await?;
    verdict::rule_out_chance_hits(search);
    match verdict::of(search) {
        Verdict::Answer if subject.is_none_or(|subject| subject::fits_the_best(subject, search)) => {
            subject.into_iter().for_each(|subject| subject::drop_other_rivals(subject, search));
            lead::choose(search);
            answer(search, room).await
        }
        // A danger's advice is followed by a page or by nothing.
        _ if subject.is_some() => Ok(Finding::NotSaid),
        Verdict::Which(options) => Ok(which(search, options)),
        Verdict::Perhaps => {
            let best = &search.candidates[0];
            let sentence = Excerpt { passage: &best.passage, bytes: best.best_sentence(&search.query) };
            Ok(Finding::Perhaps(cite(search.store, search.corpus, &[sentence], &[]).await?.0))
        }
        Verdict::Answer | Verdict::NotSaid => Ok(Finding::NotSaid),
    }
}

fn which(search: &Search, options: Vec<String>) -> Finding {
    let thread = Thread { question: search.request.query.clone(), has_asked_which: true, ..Thread::default() };
    Finding::Which { options, thread }
}

async fn answer(search: &Search<'_>, room: Room) -> Result<Finding> {
    let (best, question) = (&search.candidates[0], &search.request.query);
    let neighbours = around(search, &best.passage).await?;
    let selection = selection::answer(search, &neighbours, room.chars);
    let is_a_no = verdict::is_a_no(search, selection.focus[0].text());
    let figure = figure::in_the_drivers_language(search, &selection.focus[0]);
    let beside_the_sentence = figure.as_ref().filter(|figure| figure.needs_the_sentence);
    let spoken = room.spoken.saturating_sub(beside_the_sentence.map_or(0, StatedFigure::spoken_length));
    let mut extract = extract(search.store, search.corpus, question, selection, Room { spoken, ..room }).await?;
    let speech = &mut extract.speech;
    let is_clear = speech.caveat != Some(Caveat::UnclearScan);
    speech.is_a_no = is_a_no && is_clear;
    // The figure must not crowd out the sentence that it needs.
    speech.figure = figure.filter(|own| is_clear && (!own.needs_the_sentence || spoken_length(&speech.text) <= spoken));
    // The figure is said in place of the sentences, and so of any warning among them.
    let is_alone = speech.figure.as_ref().is_some_and(|figure| !figure.needs_the_sentence);
    if is_alone && speech.text.lines().any(|line| forbids(line) || is_warning(line)) {
        speech.caveat = Some(Caveat::Warning);
    }
    Ok(Finding::Extract(Box::new(extract)))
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
    room: Room,
) -> Result<Finding> {
    subject::keep(subject, search);
    search.candidates.sort_by_key(|found| Language::of(&found.passage.text) != language);
    let passages = || search.candidates.iter().map(|found| &found.passage);
    let is_of_the_best = |passage: &&Passage| passages().next().is_some_and(|best| best.revision == passage.revision);
    let Some(first) = passages().filter(is_of_the_best).min_by_key(|passage| passage.number) else {
        return Ok(Finding::NotSaid);
    };
    let mut section = around(search, first).await?;
    section.retain(|passage| passage.section == first.section);
    let Some(selection) = selection::rest(&section, (0, 0), room.chars) else { return Ok(Finding::NotSaid) };
    Ok(Finding::Extract(Box::new(extract(search.store, search.corpus, &search.request.query, selection, room).await?)))
}

/// Continues the section after what was last said aloud, so that a driver who only listens misses no step.
pub(crate) async fn continue_section(
    store: &Store,
    corpus: &Corpus,
    thread: &Thread,
    is_again: bool,
    room: Room,
) -> Result<Finding> {
    let (number, offset) = if is_again { thread.start } else { (thread.passage, thread.offset) };
    let numbers = number.saturating_sub(NEARBY)..number.saturating_add(NEARBY);
    let passages = store.index.passages(&corpus.tenant, &thread.revision, numbers).await?;
    let place = passages.partition_point(|passage| passage.number < number);
    let Some(selection) = selection::rest(&passages, (place, offset), room.chars) else {
        return Ok(Finding::NoMore);
    };
    Ok(Finding::Extract(Box::new(extract(store, corpus, &thread.question, selection, room).await?)))
}
