use glovebox_catalog::{LocalTime, Locale, Seat};
use glovebox_nlu::Readers;
use glovebox_text::FollowUp;

/// How far the clocks of two healthy instances may differ.
const MAX_SKEW_MS: i64 = 5_000;

/// A sentence, and who has said it where and when.
#[derive(Clone, Copy, Default)]
pub struct Input<'a> {
    pub text: &'a str,
    pub seat: Seat,
    pub vehicle_id: &'a str,
    pub locale: Locale<'a>,
    pub now_ms: i64,
    pub local_time: LocalTime,
    /// What the sentence would be if it came right after an answer from the manual.
    pub follow_up: Option<FollowUp>,
    /// Talk that is not meant for the car is then ignored.
    pub is_hands_free: bool,
    pub readers: Readers,
}

impl Input<'_> {
    /// Whether something happened at most `limit_ms` ago. A time in the future does not count as recent.
    pub(crate) fn is_recent(self, at_ms: i64, limit_ms: i64) -> bool {
        (-MAX_SKEW_MS..=limit_ms).contains(&self.now_ms.saturating_sub(at_ms))
    }
}
