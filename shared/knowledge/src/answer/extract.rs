//! The answer's text and its citations, each checked against its page.

use glovebox_store::{Passage, Store};

use super::choice::Choice;
use super::excerpt::Excerpt;
use super::spoken::spoken;
use super::{Citation, Extract, Thread};
use crate::library::Revision;
use crate::search::Shelf;
use crate::{Error, Figure, Language, Result};

/// A longer heading is a sentence that was mistaken for one.
const MAX_HEADING_CHARS: usize = 60;
/// Marks where the manual's text was left out.
const GAP: &str = " …";

pub(super) async fn extract(store: &Store, shelf: &Shelf, question: &str, choice: Choice<'_>) -> Result<Extract> {
    let Choice { excerpts, cited } = choice;
    let mut citations = Vec::new();
    for of_a_page in cited.chunk_by(|a, b| a.passage.page == b.passage.page) {
        citations.push(cite(store, shelf, of_a_page).await?);
    }
    let mut last = &excerpts[0];
    while let Some(next) = excerpts.iter().find(|next| goes_on(last, next)) {
        last = next;
    }
    let Passage { revision, number, text, .. } = last.passage;
    let thread =
        Thread { question: question.to_owned(), revision: revision.clone(), passage: *number, offset: last.bytes.end };
    Ok(Extract {
        text: joined(&excerpts),
        spoken: spoken(&excerpts),
        language: Language::of(text),
        sample: citations[0].sample,
        citations,
        thread,
        index_version: shelf.scope().revisions.join(","),
    })
}

fn goes_on(excerpt: &Excerpt, next: &Excerpt) -> bool {
    let (own, other) = (excerpt.passage, next.passage);
    own.section == other.section && (own.number..=own.number + 1).contains(&other.number) && excerpt.leads_to(next)
}

/// Each section under its heading and in reading order, the first excerpt's before the others.
pub(super) fn joined(excerpts: &[Excerpt]) -> String {
    let mut ordered: Vec<_> = excerpts.iter().collect();
    let place = |section| excerpts.iter().position(|excerpt| excerpt.passage.section == section);
    // Rows are in no order that matters, and the best is to be heard first.
    let within = |own: &Excerpt| (!excerpts[0].passage.is_row).then_some((own.passage.number, own.bytes.start));
    ordered.sort_by_key(|excerpt| (place(excerpt.passage.section), within(excerpt)));
    let mut text = String::new();
    for section in ordered.chunk_by(|a, b| a.passage.section == b.passage.section) {
        if let Some(heading) = heading(section[0].passage).filter(|heading| !section[0].text().starts_with(heading)) {
            text += &format!("{heading}\n");
        }
        for (place, excerpt) in section.iter().enumerate() {
            let has_gap = section.get(place + 1).map_or(excerpt.is_cut_short(), |next| !excerpt.leads_to(next));
            text += &format!("{}{}\n", excerpt.text(), if has_gap { GAP } else { "" });
        }
    }
    text.pop();
    text
}

fn heading(passage: &Passage) -> Option<&str> {
    passage.headings.last().map(String::as_str).filter(|heading| heading.chars().count() <= MAX_HEADING_CHARS)
}

/// The most that [`joined`] adds for one excerpt: its heading, two line breaks, and a gap on either side.
pub(super) fn frame_chars(passage: &Passage) -> usize {
    heading(passage).map_or(0, |heading| heading.chars().count()) + 2 + 2 * GAP.chars().count()
}

/// Checks all the excerpts, which are of one page, and quotes the first.
async fn cite(store: &Store, shelf: &Shelf, excerpts: &[Excerpt<'_>]) -> Result<Citation> {
    let passage = excerpts[0].passage;
    let manual = shelf.manual(&passage.revision)?;
    let page = Revision { store, tenant: &shelf.tenant, id: &passage.revision }.page(passage.page).await?;
    if !excerpts.iter().all(|excerpt| page.text.contains(excerpt.text())) {
        let (name, page) = (&manual.record.name, passage.page);
        let message = format!("the search index disagrees with page {page} of {name}. Run `glovebox reindex`");
        return Err(Error::unavailable("quote_not_on_page", message));
    }
    Ok(Citation {
        document: manual.record.name.clone(),
        document_id: manual.id.clone(),
        version: Some(manual.record.current.number),
        sample: manual.record.sample,
        section: passage.headings.join(" > "),
        page: passage.page,
        page_label: passage.page_label.clone(),
        quote: excerpts[0].text().to_owned(),
        figures: Figure::all(&manual.id, &passage.figures),
    })
}
