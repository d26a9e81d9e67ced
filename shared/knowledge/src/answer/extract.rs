use glovebox_store::Store;

use super::{Citation, Extract};
use crate::library::Revision;
use crate::search::{Ranking, Shelf};
use crate::text::sentences;
use crate::{Language, Result};

pub(crate) async fn extract(
    store: &Store,
    shelf: &Shelf,
    ranking: &Ranking,
    max_chars: usize,
) -> Result<Option<Extract>> {
    let Some(best) = ranking.candidates.first().map(|best| &best.passage) else { return Ok(None) };
    let manual = shelf.manual(&best.revision)?;
    let page = Revision { store, tenant: &shelf.tenant, id: &best.revision }.page(best.page).await?;
    let text: String = best.text.chars().take(max_chars).collect();
    let Some(quote) = text.lines().flat_map(sentences).find(|quote| page.text.contains(quote)) else { return Ok(None) };
    let citation = Citation {
        document: manual.record.name.clone(),
        document_id: manual.id.clone(),
        sample: manual.record.sample,
        section: best.headings.join(" > "),
        page: best.page,
        page_label: page.label,
        quote: quote.to_owned(),
    };
    Ok(Some(Extract { language: Language::of(&text), text, sample: manual.record.sample, citations: vec![citation] }))
}
