//! A text that was erased on the server, and that a real car may still hold.
//!
//! The car may be off, and reports the text when it is back. So the text's digest is kept, which hides the text in every
//! report until the car has dropped it. A report that holds the text has the car told to drop it, ever less often.

use glovebox_catalog::{State, texts_in};
use glovebox_store::{is_recent, now_ms};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::caller::CALL_MS;

/// The pause between two clearing commands starts at a command's lifetime, and doubles up to this.
const MAX_PAUSE_MS: i64 = 60 * 60_000;

#[derive(Serialize, Deserialize)]
pub(crate) struct ErasedText {
    digest: String,
    pub(super) at_ms: i64,
    /// How often the car has been told to drop the text.
    #[serde(default)]
    sends: u32,
    #[serde(default)]
    sent_at_ms: i64,
}

impl ErasedText {
    pub(crate) fn new(signal: &str, text: &str) -> Self {
        Self { digest: digest(signal, text), at_ms: now_ms(), sends: 0, sent_at_ms: 0 }
    }

    /// Whether the car is to be told again.
    pub(crate) fn is_due(&self) -> bool {
        let Some(repeats) = self.sends.checked_sub(1) else { return true };
        let pause_ms = CALL_MS.saturating_mul(2_i64.saturating_pow(repeats)).min(MAX_PAUSE_MS);
        !is_recent(self.sent_at_ms, now_ms(), pause_ms)
    }

    pub(crate) fn mark_sent(&mut self) {
        self.sends = self.sends.saturating_add(1);
        self.sent_at_ms = now_ms();
    }

    pub(super) fn matches(&self, signal: &str, text: &str) -> bool {
        digest(signal, text) == self.digest
    }

    pub(super) fn is_in(&self, state: &State) -> bool {
        state.iter().any(|(signal, value)| texts_in(value).iter().any(|text| self.matches(signal, text)))
    }
}

fn digest(signal: &str, text: &str) -> String {
    hex::encode(&Sha256::digest(format!("{signal}\n{text}"))[..16])
}
