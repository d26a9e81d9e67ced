//! From a search to a short extract, or to none.

mod abstain;
mod excerpt;
mod extract;
mod reply;

use excerpt::Excerpt;
use glovebox_models::Models;
use glovebox_store::Passage;
pub use reply::{Answer, Citation, Extract, Finding, Question};

use crate::search::{Candidate, Search};
use crate::{Language, Result};

/// Goes on with a search only as far as an answer is still possible: most of what is asked has none.
pub(crate) async fn find(search: &mut Search<'_>, models: &Models, max_chars: usize) -> Result<Finding> {
    if let Some(thing) = abstain::unknown_thing(&search.query) {
        search.note(format!("searched by words only: the manual never names {thing:?}"));
        return Ok(Finding::NotSaid);
    }
    if search.query.concepts.is_empty() {
        search.note("searched by words only: the question has no subject".into());
        return Ok(Finding::NotSaid);
    }
    search.by_meaning(models).await?;
    if abstain::is_hopeless(search) {
        search.note("not reranked: nothing in the manual is near the question".into());
        return Ok(Finding::NotSaid);
    }
    search.rerank(models, 0).await?;
    look_closer(search, models).await?;
    match search.candidates.first() {
        Some(best) if abstain::answers(search, best) => {
            Ok(Finding::Extract(extract::extract(search, best, max_chars).await?))
        }
        _ => Ok(Finding::NotSaid),
    }
}

/// The reranker overlooks one row of a table, so a best passage that falls short is judged again by its best lines.
async fn look_closer(search: &mut Search<'_>, models: &Models) -> Result<()> {
    let doubted = search.candidates.first().filter(|best| best.logit.is_some() && !abstain::answers(search, best));
    let Some(Candidate { passage, logit, .. }) = doubted else { return Ok(()) };
    let chars = if Language::of(&passage.text) == Language::Chinese { 60 } else { 130 };
    let Some(lines) = Excerpt::best(passage, &search.query, chars) else { return Ok(()) };
    let (lines, first) = (Passage { text: lines.text().to_owned(), ..passage.clone() }, *logit);
    let second = search.judge(models, &lines).await?;
    if second > first {
        search.candidates[0].logit = second;
    }
    Ok(())
}
