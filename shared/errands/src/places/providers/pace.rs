//! Spaces the requests to a provider. Its limit is on all instances together, so the next free moment is in the store.

use std::time::Duration;

use glovebox_store::{Collection, DAY_MS, Store, Tenant, is_postdated, now_ms};

use crate::places::ports::{Fault, Provider, Trouble};

/// A request that could only start later than this before its deadline is not worth sending.
const LEAST_ANSWER_MS: i64 = 300;
const MOST_REST_MS: i64 = 10 * 60_000;

/// By provider.
pub(in crate::places) struct Pace(Collection<i64>);

impl Pace {
    pub(in crate::places) fn new(store: &Store) -> Self {
        Self(Collection::new(store, "provider-pace"))
    }

    async fn change(&self, provider: Provider, mut change: impl FnMut(i64) -> i64) -> Result<(), Fault> {
        let (system, kept) = (Tenant::system(), Some(now_ms() + DAY_MS));
        // No rest is that long, so a later moment comes from a clock that was ahead.
        let is_possible = |free_at: &i64| !is_postdated(free_at - MOST_REST_MS, now_ms());
        let change = |free_at: Option<i64>| change(now_ms().max(free_at.filter(is_possible).unwrap_or_default()));
        Ok(self.0.update(&system, provider.name(), kept, change).await.map(drop)?)
    }

    /// Waits for a turn. If none comes before the deadline, it fails at once and takes none.
    pub(super) async fn turn(&self, provider: Provider, interval_ms: i64, deadline_ms: i64) -> Result<(), Fault> {
        let mut turn_ms = None;
        self.change(provider, |free_at| {
            turn_ms = Some(free_at).filter(|at| at + LEAST_ANSWER_MS <= deadline_ms);
            turn_ms.map_or(free_at, |at| at + interval_ms)
        })
        .await?;
        let turn_ms = turn_ms.ok_or(Fault::Provider(provider, Trouble::Resting))?;
        tokio::time::sleep(Duration::from_millis((turn_ms - now_ms()).max(0).unsigned_abs())).await;
        Ok(())
    }

    /// After a refusal: providers block a client that keeps asking.
    pub(super) async fn rest(&self, provider: Provider, ms: i64) -> Result<(), Fault> {
        self.change(provider, |free_at| free_at.max(now_ms() + ms.min(MOST_REST_MS))).await
    }
}
