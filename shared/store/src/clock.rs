//! The wall clock. A head unit's may be unset, ahead or behind, and is corrected while Glovebox runs.

use std::sync::{Mutex, PoisonError};
use std::time::{Instant, SystemTime};

use uuid::{ContextV7, Timestamp, Uuid};

/// 1 January 2024, before any Glovebox ran. A clock that shows less has not been set.
pub const EARLIEST_MS: i64 = 1_704_067_200_000;
/// How far the good clocks of two instances may differ.
const MAX_SKEW_MS: i64 = 5_000;

/// Milliseconds since the Unix epoch.
pub fn now_ms() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_millis() as i64)
}

/// The time that has passed, to the microsecond.
pub fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_micros() as f64 / 1_000.0
}

/// Whether something that has happened is dated after `now_ms`, so that one of the two clocks was wrong.
pub fn is_postdated(at_ms: i64, now_ms: i64) -> bool {
    at_ms.saturating_sub(now_ms) > MAX_SKEW_MS
}

/// Whether something happened less than `limit_ms` ago. What is postdated did not: its age is unknown.
pub fn is_recent(at_ms: i64, now_ms: i64, limit_ms: i64) -> bool {
    now_ms.saturating_sub(at_ms) < limit_ms && !is_postdated(at_ms, now_ms)
}

/// As RFC 3339, in UTC.
pub fn timestamp(at_ms: i64) -> String {
    format!("{:.3}", jiff::Timestamp::from_millisecond(at_ms).unwrap_or(jiff::Timestamp::MAX))
}

/// A UUID that begins with the time, as 32 hex digits. Ids rise, unless the clock is set back.
pub fn new_id() -> String {
    static IDS: Mutex<Ids> = Mutex::new(Ids::new());
    let mut ids = IDS.lock().unwrap_or_else(PoisonError::into_inner);
    ids.next(now_ms())
}

/// The start of every id that is made at this time.
pub fn id_prefix(at_ms: i64) -> String {
    format!("{at_ms:012x}")
}

/// `Uuid::now_v7` never goes back, so one look at a clock that is ahead would date every later id.
struct Ids {
    context: ContextV7,
    latest_ms: i64,
}

impl Ids {
    const fn new() -> Self {
        Self { context: ContextV7::new(), latest_ms: 0 }
    }

    fn next(&mut self, now_ms: i64) -> String {
        if is_postdated(self.latest_ms, now_ms) {
            *self = Self::new();
        }
        self.latest_ms = self.latest_ms.max(now_ms);
        let at = Timestamp::from_unix(&self.context, (now_ms / 1_000) as u64, (now_ms % 1_000) as u32 * 1_000_000);
        Uuid::new_v7(at).simple().to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_rise_and_follow_a_clock_that_was_corrected() {
        let mut ids = Ids::new();
        let now = EARLIEST_MS;
        assert!([now, now, now - 100, now + 1].map(|at_ms| ids.next(at_ms)).is_sorted());
        for at_ms in [now + 365 * crate::DAY_MS, now + 9_000, 1_000, now + 10_000] {
            assert_eq!(ids.next(at_ms)[..12], id_prefix(at_ms));
        }
    }
}
