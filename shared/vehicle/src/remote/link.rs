//! What is stored of a real car beside its signals.

use glovebox_core::State;
use glovebox_store::{is_recent, now_ms};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Command, FRESH_MS, GRACE_MS};
use crate::CALL_MS;
use crate::erasure::ErasedText;

/// Among the stored signals, so that the mailbox, the state and the audit entry are one write.
const LINK: &str = "_link";

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Link {
    pub reported_at_ms: i64,
    /// The highest of the car's.
    pub sequence: Option<u64>,
    /// Not yet acknowledged, oldest first.
    pub commands: Vec<Command>,
    /// What the car may still hold of that which was erased here.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub erased: Vec<ErasedText>,
}

impl Link {
    /// Leaves only the signals. None if the car has never reported.
    pub(crate) fn take(stored: &mut State) -> Option<Self> {
        let mut link: Self = serde_json::from_value(stored.remove(LINK)?).ok()?;
        // A command from a clock that was ahead must not wait for its day.
        link.commands.retain(|command| is_recent(command.deadline_ms - CALL_MS, now_ms(), CALL_MS + GRACE_MS));
        Some(link)
    }

    pub(crate) fn put(self, stored: &mut State) {
        stored.insert(LINK.into(), json!(self));
    }

    pub(crate) fn is_fresh(&self) -> bool {
        is_recent(self.reported_at_ms, now_ms(), FRESH_MS)
    }

    /// Whether the car read this before what is stored. After a silence any number counts, as the car may have restarted.
    pub(super) fn has_overtaken(&self, sequence: Option<u64>) -> bool {
        self.is_fresh() && sequence.zip(self.sequence).is_some_and(|(own, stored)| own < stored)
    }
}
