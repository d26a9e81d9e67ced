//! Lets a turn's short steps past inference.
//!
//! A turn wakes a thread some twenty times, and on busy cores each would wait for the end of a time slice. A lower
//! priority for inference would not shorten that, and would leave it behind every other program too.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

/// Several times as long as a command takes.
const TURN_MS: u64 = 20;

/// Of the whole process, as the threads of inference are.
static UNTIL_MS: AtomicU64 = AtomicU64::new(0);

/// For the next moment, inference offers its cores to other threads between its steps.
pub fn give_way() {
    UNTIL_MS.store(now_ms() + TURN_MS, Ordering::Relaxed);
}

/// Called every fraction of a millisecond of inference.
pub(crate) fn offer_core() {
    if now_ms() < UNTIL_MS.load(Ordering::Relaxed) {
        std::thread::yield_now();
    }
}

fn now_ms() -> u64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_millis() as u64
}
