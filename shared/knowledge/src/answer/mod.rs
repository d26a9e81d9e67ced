//! From a search to a short extract, or to none.

mod abstain;
mod excerpt;
mod extract;
mod reply;

use glovebox_models::Models;
pub use reply::{Answer, Citation, Extract, Finding, Question};

use crate::Result;
use crate::search::Search;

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
    match search.candidates.first() {
        Some(best) if abstain::answers(search, best) => {
            Ok(Finding::Extract(extract::extract(search, best, max_chars).await?))
        }
        _ => Ok(Finding::NotSaid),
    }
}
