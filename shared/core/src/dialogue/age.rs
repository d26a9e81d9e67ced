//! How old something is, by a clock that may have been set back since.

/// How far the good clocks of two instances may differ.
const MAX_SKEW_MS: i64 = 5_000;

/// Whether something happened at most `limit_ms` ago. What is dated ahead did not: its age is unknown.
pub(super) fn is_recent(at_ms: i64, now_ms: i64, limit_ms: i64) -> bool {
    (-MAX_SKEW_MS..=limit_ms).contains(&now_ms.saturating_sub(at_ms))
}
