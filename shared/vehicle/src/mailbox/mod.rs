//! What is stored of a real car beside its signals: its open commands, and when it last reported.

mod erased;
mod protocol;

use glovebox_catalog::{Catalog, State};
use glovebox_store::{is_recent, now_ms};
use serde::{Deserialize, Serialize};

pub(crate) use erased::ErasedText;
pub use protocol::{Ack, AckStatus, Command, MAX_WAIT_MS, Mail, Poll};

use crate::caller::{CALL_MS, Caller};

/// After this long without a report, the car's speed counts as unknown, and no read is answered.
pub const FRESH_MS: i64 = 5_000;
/// The extra wait for the acknowledgement of a command that ran at its last moment.
pub(crate) const GRACE_MS: i64 = 1_500;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Mailbox {
    pub reported_at_ms: i64,
    /// The highest sequence number that the car has sent.
    pub sequence: Option<u64>,
    /// Not yet acknowledged, oldest first.
    pub commands: Vec<Command>,
    /// Texts that were erased here, and that the car may still hold.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub erased: Vec<ErasedText>,
}

impl Mailbox {
    /// Also drops a command that was dated by a clock that was ahead.
    pub(crate) fn without_expired_commands(mut self) -> Self {
        self.commands.retain(|command| is_recent(command.deadline_ms - CALL_MS, now_ms(), CALL_MS + GRACE_MS));
        self
    }

    /// Adds a command, and gives its deadline.
    ///
    /// None while an open command sets one of the same signals: two steps from the same value would become one.
    pub(crate) fn enqueue(&mut self, caller: &Caller, set: State) -> Option<i64> {
        if self.commands.iter().flat_map(|open| open.set.keys()).any(|signal| set.contains_key(signal)) {
            return None;
        }
        let deadline_ms = caller.deadline_ms.min(now_ms() + CALL_MS);
        self.erased.retain(|erased| !erased.is_in(&set));
        self.commands.push(Command { id: caller.call_id.clone(), set, deadline_ms, expires_after_ms: 0 });
        Some(deadline_ms)
    }

    pub(crate) fn is_fresh(&self) -> bool {
        is_recent(self.reported_at_ms, now_ms(), FRESH_MS)
    }

    /// Whether a message is older than the stored state. After a silence none is, since the car may have restarted.
    pub(crate) fn is_outdated(&self, sequence: Option<u64>) -> bool {
        self.is_fresh() && sequence.zip(self.sequence).is_some_and(|(own, stored)| own < stored)
    }

    /// Clears the erased texts out of `signals`, and gives the writes that did so.
    pub(crate) fn hide_erased(&self, catalog: &Catalog, signals: &mut State) -> State {
        if self.erased.is_empty() {
            return State::new();
        }
        let writes = catalog.clearing(signals, |signal, text| self.erased.iter().any(|own| own.matches(signal, text)));
        signals.extend(writes.clone());
        writes
    }

    /// As [`hide_erased`](Self::hide_erased), for a whole report. Gives the writes that the car is to be sent now.
    pub(crate) fn hide_erased_in_report(&mut self, catalog: &Catalog, report: &mut State) -> State {
        self.erased.retain(|erased| erased.is_in(report) || is_recent(erased.at_ms, now_ms(), CALL_MS + FRESH_MS));
        let is_due = self.erased.iter().any(|erased| erased.is_due() && erased.is_in(report));
        let writes = self.hide_erased(catalog, report);
        if is_due { writes } else { State::new() }
    }
}
