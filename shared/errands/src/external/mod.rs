//! What the topics that call outside services share.

pub(crate) mod endpoint;
pub(crate) mod idempotency;
pub(crate) mod sanitize;
pub(crate) mod settings;

use glovebox_catalog::Card;

/// Why a request to an outside service has no result.
#[derive(Debug, thiserror::Error)]
pub(crate) enum SendError {
    /// The service never got the request, or turned it down.
    #[error("{0}")]
    Rejected(String),
    /// The service may have carried it out.
    #[error("{0}")]
    Lost(String),
}

/// Marks a card with the service that has just supplied its facts.
pub(crate) fn attributed(card: Card, source: &str, is_demo: bool) -> Card {
    Card { source: Some(source.into()), at: Some(format!("{:.0}", jiff::Timestamp::now())), is_demo, ..card }
}
