//! The port through which an action reaches a vehicle.

use glovebox_catalog::State;
use glovebox_catalog::policy::Effect;

use crate::caller::Caller;
use crate::record::StoredVehicle;

/// An action that has passed the gate. Its field is private to the gate, so no other code can make one.
pub struct Cleared {
    pub(super) effect: Effect,
}

impl Cleared {
    /// The values that the signals are to have.
    pub fn writes(&self) -> &State {
        &self.effect.writes
    }
}

/// Where a cleared action goes. [`adapters`](crate::adapters) holds the implementations.
pub trait Vehicle: Send + Sync {
    fn is_simulated(&self) -> bool;

    /// Puts the action into the vehicle's record. The action counts once the gate has written the record together with
    /// the audit entry, so that no vehicle acts unaudited.
    fn dispatch(&self, caller: &Caller, action: &Cleared, vehicle: &mut StoredVehicle) -> Dispatch;
}

pub enum Dispatch {
    Done,
    /// The car has yet to fetch the command, and must begin it by then.
    Sent {
        deadline_ms: i64,
    },
    /// An earlier command is changing the same signals. The gate judges the action again after that one.
    Busy,
}
