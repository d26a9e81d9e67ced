//! The answer's text, its speech and its citations, each checked against its page.

use glovebox_store::{Passage, Store};

use super::excerpt::{Excerpt, joined};
use super::selection::Selection;
use super::spoken::{Spoken, spoken};
use super::{Caveat, Citation, Extract, Room, Speech, Thread};
use crate::library::Revision;
use crate::search::Corpus;
use crate::{Error, Figure, Language, Result};

/// The room in speech for "From the sample manual, page 12", and for "No".
const SAMPLE_LEAD_LENGTH: usize = 12;
const NO_LENGTH: usize = 3;

pub(super) async fn extract(
    store: &Store,
    corpus: &Corpus,
    question: &str,
    selection: Selection<'_>,
    room: Room,
) -> Result<Extract> {
    let is_sample = corpus.manual(&selection.excerpts[0].passage.revision)?.record.sample;
    let lead = if is_sample { SAMPLE_LEAD_LENGTH } else { 0 };
    let Spoken { text, parts, end, caveat } = spoken(&selection, room.spoken.saturating_sub(lead + NO_LENGTH));
    let mut speech = Speech { text, caveat, ..Speech::default() };
    let Selection { excerpts, cited, .. } = &selection;
    let mut citations = Vec::new();
    for of_a_page in cited.chunk_by(|a, b| a.passage.page == b.passage.page) {
        let (citation, is_doubtful) = cite(store, corpus, of_a_page, &parts).await?;
        citations.push(citation);
        if is_doubtful {
            speech = Speech { caveat: Some(Caveat::UnclearScan), ..Speech::default() };
        }
    }
    let of_the_best = excerpts.iter().filter(|excerpt| excerpt.passage.section == excerpts[0].passage.section);
    let last_shown = of_the_best.max_by_key(|excerpt| (excerpt.passage.number, excerpt.bytes.end));
    let Passage { revision, number, text, .. } = end.passage;
    let start = (selection.focus[0].passage.number, selection.focus[0].bytes.start);
    let (question, revision) = (question.to_owned(), revision.clone());
    Ok(Extract {
        text: joined(excerpts),
        has_more_steps: last_shown.is_some_and(|last| selection.goes_on_after(last)),
        speech,
        language: Language::of(text),
        citations,
        thread: Thread { question, revision, passage: *number, offset: end.bytes.end, start, has_asked_which: false },
        index_version: corpus.version(),
    })
}

/// Checks all the excerpts, which are of one page, and quotes the first together with what is `said` of that page.
///
/// Also tells whether OCR was unsure of a figure that is said.
pub(super) async fn cite(
    store: &Store,
    corpus: &Corpus,
    excerpts: &[Excerpt<'_>],
    said: &[Excerpt<'_>],
) -> Result<(Citation, bool)> {
    let passage = excerpts[0].passage;
    let manual = corpus.manual(&passage.revision)?;
    let page = Revision { store, tenant: &corpus.tenant, id: &passage.revision }.page(passage.page).await?;
    let place = |excerpt: &Excerpt| {
        let start = page.text.find(&excerpt.passage.text)?;
        Some(start + excerpt.bytes.start..start + excerpt.bytes.end)
    };
    let Some(places) = excerpts.iter().map(place).collect::<Option<Vec<_>>>() else {
        let name = &manual.record.name;
        let page = passage.page;
        let message = format!("the search index disagrees with page {page} of {name}. Run `glovebox reindex`");
        return Err(Error::unavailable("quote_not_on_page", message));
    };
    let said: Vec<_> = said.iter().filter(|part| part.passage.page == passage.page).collect();
    let quoted = said.iter().filter_map(|part| place(part));
    let quoted = quoted.fold(places[0].clone(), |all, own| all.start.min(own.start)..all.end.max(own.end));
    let mut doubtful = page.scan.iter().flat_map(|scan| &scan.doubtful).flat_map(|line| numbers(line));
    // In the other language, any figure of a row may be said.
    let texts = || said.iter().map(|part| if part.passage.is_row { &part.passage.text } else { part.text() });
    let is_doubtful = doubtful.any(|number| texts().flat_map(numbers).any(|own| own == number));
    let citation = Citation {
        document: manual.record.name.clone(),
        document_id: manual.id.clone(),
        version: Some(manual.record.current.number),
        sample: manual.record.sample,
        scanned: page.scan.is_some(),
        section: passage.headings.join(" > "),
        page: passage.page,
        page_label: passage.page_label.clone(),
        quote: page.text[quoted].to_owned(),
        figures: Figure::all(&manual.id, &passage.figures),
    };
    Ok((citation, is_doubtful))
}

pub(crate) fn numbers(text: &str) -> impl Iterator<Item = &str> {
    let runs = text.split(|c: char| !c.is_ascii_digit() && !matches!(c, '.' | ','));
    runs.map(|run| run.trim_matches(['.', ','])).filter(|number| !number.is_empty())
}
