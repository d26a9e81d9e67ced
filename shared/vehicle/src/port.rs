use glovebox_core::State;

use crate::{Caller, Cleared};

/// Where a cleared action goes.
pub trait Vehicle: Send + Sync {
    fn is_simulated(&self) -> bool;

    /// Puts the action into what is `stored` of the vehicle. It counts once the gate has written that, with the audit
    /// entry, so that no vehicle acts unaudited.
    fn take(&self, caller: &Caller, action: &Cleared, stored: &mut State) -> Taken;
}

pub enum Taken {
    Done,
    /// The car has yet to fetch it, and must begin by then.
    Sent {
        deadline_ms: i64,
    },
    /// An earlier command is changing the same signals. The action is to be judged again after that one.
    NotYet,
}

/// A car that does at once what it is told. Its state is the stored record and nothing else.
pub struct Simulator;

impl Vehicle for Simulator {
    fn is_simulated(&self) -> bool {
        true
    }

    fn take(&self, _: &Caller, action: &Cleared, stored: &mut State) -> Taken {
        stored.extend(action.writes().clone());
        Taken::Done
    }
}
