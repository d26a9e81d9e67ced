//! Vectors for passages, at ingest or when a question first needs them.

use glovebox_models::{ModelError, Models, Priority};
use glovebox_store::{Passage, SearchScope, Store, Vectors};

use super::indexed::with_headings;
use crate::{Error, Result};

/// The code of the error for a full queue.
pub const MODELS_BUSY: &str = "models_busy";

/// A model's result, or why the work must go on without that model.
pub type Degraded<T> = std::result::Result<T, String>;

pub(crate) fn busy() -> Error {
    Error::unavailable(MODELS_BUSY, ModelError::Busy)
}

/// A missing model degrades the search. An overloaded or broken one fails the call.
pub(super) fn degrade_if_missing<T>(result: std::result::Result<T, ModelError>) -> Result<Degraded<T>> {
    match result {
        Ok(value) => Ok(Ok(value)),
        Err(ModelError::Busy) => Err(busy()),
        Err(error @ ModelError::Internal(_)) => Err(Error::unavailable("models_failed", error)),
        Err(error) => Ok(Err(error.to_string())),
    }
}

/// Embeds passages of one revision, at a lower priority than questions.
pub async fn embed_passages(models: &Models, revision: &str, passages: &[Passage]) -> Result<Degraded<Vectors>> {
    let embedded = models.embed_for_search(passages.iter().map(with_headings).collect(), Priority::Bulk).await;
    Ok(degrade_if_missing(embedded)?.map(|vectors| Vectors {
        revision: revision.to_owned(),
        embedder: models.search_space(),
        by_number: passages.iter().map(|passage| passage.number).zip(vectors).collect(),
    }))
}

/// Gives at most `limit` passages the vector that they lack, and says how many.
pub(crate) async fn fill_vectors(
    store: &Store,
    models: &Models,
    scope: &SearchScope,
    limit: u32,
) -> Result<Degraded<u32>> {
    let lacking = store.index.without_vectors(scope, &models.search_space(), limit).await?;
    for passages in lacking.chunk_by(|a, b| a.revision == b.revision) {
        match embed_passages(models, &passages[0].revision, passages).await? {
            Ok(vectors) => store.index.put_vectors(&scope.tenant, vectors).await?,
            Err(cause) => return Ok(Err(cause)),
        }
    }
    Ok(Ok(lacking.len() as u32))
}
