//! A sliding window of one minute, exact to the second, which all instances share.

use std::sync::Arc;

use glovebox_error::Result;
use glovebox_store::{Counters, Counts, Page, Store, Tenant};

const KIND: &str = "window";
const SECONDS: i64 = 60;

/// A row of counters for each subject and minute, with a sum for each second. Cheap to clone.
#[derive(Clone)]
pub struct RateLimiter(Arc<dyn Counters>);

impl RateLimiter {
    pub fn new(store: &Store) -> Self {
        Self(store.counters.clone())
    }

    /// Counts a request of `subject`, or gives the seconds until one would be admitted. A refused one does not count.
    pub async fn admit(&self, subject: &str, limit: u32, now_ms: i64) -> Result<Option<u32>> {
        let system = Tenant::system();
        let second = now_ms / 1_000;
        let row_of = |minute: i64| format!("{subject} {minute:010}");
        let own_row = row_of(second / SECONDS);
        let own_sum = second.to_string();
        let page = Page { after: Some(row_of(second / SECONDS - 2)), ..Page::of(format!("{subject} "), 3) };
        let mut counts: Counts = self.0.rows(&system, KIND, page).await?.into_iter().flat_map(|(_, row)| row).collect();
        // Reading first spares the store a write for each request of a flood.
        if let Some(wait) = wait(&counts, second, limit) {
            return Ok(Some(wait));
        }
        let add =
            |n| self.0.add(&system, KIND, &own_row, [(own_sum.clone(), n)].into(), Some(now_ms + 3 * SECONDS * 1_000));
        counts.extend(add(1).await?);
        *counts.entry(own_sum.clone()).or_default() -= 1;
        let wait = wait(&counts, second, limit);
        if wait.is_some() {
            add(-1).await?;
        }
        Ok(wait)
    }
}

/// The window is this second and the 59 before it.
fn wait(counts: &Counts, now: i64, limit: u32) -> Option<u32> {
    let mut taken = 0;
    let newest_first = counts.iter().rev().filter_map(|(second, count)| Some((second.parse::<i64>().ok()?, count)));
    let (full_since, _) =
        newest_first.filter(|(second, _)| (now - SECONDS + 1..now + SECONDS).contains(second)).find(|(_, count)| {
            taken += **count;
            taken >= i64::from(limit)
        })?;
    Some((full_since + SECONDS - now) as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(flavor = "multi_thread")]
    async fn the_window_slides_over_the_turn_of_a_minute_for_all_instances() {
        let folder = tempfile::tempdir().unwrap();
        let instances = [0, 1].map(|_| RateLimiter::new(&Store::embedded(folder.path()).unwrap()));
        let at = |second: i64| (1_800_000_000 + second) * 1_000;
        let steps = [(50, None), (59, None), (61, None), (62, Some(48)), (109, Some(1)), (110, None), (112, Some(7))];
        for (n, (second, wait)) in steps.into_iter().enumerate() {
            assert_eq!(instances[n % 2].admit("key a", 3, at(second)).await.unwrap(), wait, "at {second}");
        }
        let race = (0..20).map(|n| instances[n % 2].admit("key b", 5, at(62)));
        let waits = futures_util::future::try_join_all(race).await.unwrap();
        assert_eq!(waits.iter().filter(|wait| wait.is_none()).count(), 5);
    }
}
