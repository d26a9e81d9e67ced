//! The one moment by which all of a turn's calls to other functions have ended.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use glovebox_store::now_ms;

/// How long API Gateway waits, however long the function may run.
const GATEWAY_MS: i64 = 29_000;
/// For storing the turn, and replying.
const RESERVE_MS: i64 = 3_000;

/// The deadline of the current invocation. Lambda gives an instance one at a time, so clones share it.
#[derive(Clone, Default)]
pub struct Deadline(Arc<AtomicI64>);

impl Deadline {
    /// Starts an invocation that Lambda stops at `stop_ms`, in milliseconds since the Unix epoch.
    pub fn begin(&self, stop_ms: u64) {
        let stop_ms = i64::try_from(stop_ms).unwrap_or(i64::MAX).min(now_ms() + GATEWAY_MS);
        self.0.store(stop_ms - RESERVE_MS, Ordering::Relaxed);
    }

    pub(super) fn left(&self) -> Duration {
        Duration::from_millis(u64::try_from(self.0.load(Ordering::Relaxed) - now_ms()).unwrap_or(0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn calls_end_before_the_gateway_or_lambda_gives_up() {
        let deadline = Deadline::default();
        for (lambda_s, left_s) in [(900, 26), (29, 26), (10, 7), (1, 0)] {
            deadline.begin(now_ms() as u64 + lambda_s * 1_000);
            let left = deadline.left().as_secs_f64();
            assert!((f64::from(left_s) - 2.0..=f64::from(left_s)).contains(&left), "{lambda_s} s leave {left} s");
        }
    }
}
