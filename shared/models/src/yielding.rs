//! Makes inference yield its cores while a turn runs.
//!
//! A turn wakes a thread about twenty times, and on busy cores each wake-up would wait for the end of a time slice. A
//! lower priority for inference would not shorten that wait, and would put inference behind every other program.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

/// Several times as long as a command takes.
const TURN_MS: u64 = 20;

/// When inference stops yielding. It is global, as the thread pool is.
static UNTIL_MS: AtomicU64 = AtomicU64::new(0);

/// For the next few milliseconds, inference yields to other threads between its steps.
pub fn yield_to_turn() {
    UNTIL_MS.store(now_ms() + TURN_MS, Ordering::Relaxed);
}

/// Called every fraction of a millisecond of inference.
pub(crate) fn maybe_yield() {
    if now_ms() < UNTIL_MS.load(Ordering::Relaxed) {
        std::thread::yield_now();
    }
}

fn now_ms() -> u64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_millis() as u64
}
