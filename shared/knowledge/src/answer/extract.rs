//! The answer's text and its citations, each checked against its page.

use glovebox_store::{Passage, Store};

use super::excerpt::{Excerpt, joined};
use super::selection::Selection;
use super::spoken::spoken;
use super::{Citation, Extract, Finding, Thread};
use crate::library::Revision;
use crate::search::Corpus;
use crate::{Error, Figure, Language, Result};

pub(super) async fn extract(
    store: &Store,
    corpus: &Corpus,
    question: &str,
    selection: Selection<'_>,
) -> Result<Finding> {
    let Selection { excerpts, cited } = selection;
    let mut citations = Vec::new();
    for of_a_page in cited.chunk_by(|a, b| a.passage.page == b.passage.page) {
        citations.push(cite(store, corpus, of_a_page).await?);
    }
    let mut last = &excerpts[0];
    while let Some(next) = excerpts.iter().find(|next| goes_on(last, next)) {
        last = next;
    }
    let Passage { revision, number, text, .. } = last.passage;
    let thread =
        Thread { question: question.to_owned(), revision: revision.clone(), passage: *number, offset: last.bytes.end };
    Ok(Finding::Extract(Extract {
        text: joined(&excerpts),
        spoken: spoken(&excerpts),
        language: Language::of(text),
        sample: citations[0].sample,
        citations,
        thread,
        index_version: corpus.scope().revisions.join(","),
    }))
}

fn goes_on(excerpt: &Excerpt, next: &Excerpt) -> bool {
    let own = excerpt.passage;
    let other = next.passage;
    own.section == other.section && (own.number..=own.number + 1).contains(&other.number) && excerpt.leads_to(next)
}

/// Checks all the excerpts, which are of one page, and quotes the first.
async fn cite(store: &Store, corpus: &Corpus, excerpts: &[Excerpt<'_>]) -> Result<Citation> {
    let passage = excerpts[0].passage;
    let manual = corpus.manual(&passage.revision)?;
    let page = Revision { store, tenant: &corpus.tenant, id: &passage.revision }.page(passage.page).await?;
    if !excerpts.iter().all(|excerpt| page.text.contains(excerpt.text())) {
        let name = &manual.record.name;
        let page = passage.page;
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
