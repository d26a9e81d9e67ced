//! Spaces the requests to each provider. A limit covers all instances together, so the next free slot is in the store.

use std::time::Duration;

use glovebox_store::{Collection, DAY_MS, Result, Store, Tenant, is_postdated, now_ms};

/// A request with less time than this before its deadline is not worth sending.
const MIN_ANSWER_MS: i64 = 300;
const MAX_BACKOFF_MS: i64 = 10 * 60_000;

/// The time of the next free slot, by provider.
pub(super) struct RateLimiter(Collection<i64>);

impl RateLimiter {
    pub(super) fn new(store: &Store) -> Self {
        Self(Collection::new(store, "provider-pace"))
    }

    /// Waits for a slot. Returns false at once, and takes none, if none is free before the deadline.
    pub(super) async fn acquire(&self, provider: &str, interval_ms: i64, deadline_ms: i64) -> Result<bool> {
        let mut slot_ms = None;
        let take = |free_at: i64| {
            slot_ms = Some(free_at).filter(|at| at + MIN_ANSWER_MS <= deadline_ms);
            slot_ms.map_or(free_at, |at| at + interval_ms)
        };
        self.update(provider, take).await?;
        let Some(slot_ms) = slot_ms else { return Ok(false) };
        tokio::time::sleep(Duration::from_millis((slot_ms - now_ms()).max(0).unsigned_abs())).await;
        Ok(true)
    }

    /// Call it after a refusal: providers block a client that keeps asking.
    pub(super) async fn back_off(&self, provider: &str, ms: i64) -> Result<()> {
        self.update(provider, |free_at| free_at.max(now_ms() + ms.min(MAX_BACKOFF_MS))).await
    }

    async fn update(&self, provider: &str, mut change: impl FnMut(i64) -> i64) -> Result<()> {
        // A slot beyond the longest back-off was stored by a clock that was ahead.
        let is_possible = |free_at: &i64| !is_postdated(free_at - MAX_BACKOFF_MS, now_ms());
        let change = |free_at: Option<i64>| change(now_ms().max(free_at.filter(is_possible).unwrap_or_default()));
        self.0.update(&Tenant::system(), provider, Some(now_ms() + DAY_MS), change).await.map(drop)
    }
}
