use crate::{Caller, Cleared, Dispatch, StoredVehicle, Vehicle};

/// A real car, which fetches its commands from its [`mailbox`](crate::mailbox).
pub struct Remote;

impl Vehicle for Remote {
    fn is_simulated(&self) -> bool {
        false
    }

    fn dispatch(&self, caller: &Caller, action: &Cleared, vehicle: &mut StoredVehicle) -> Dispatch {
        let deadline_ms = vehicle.mailbox.get_or_insert_default().enqueue(caller, action.writes().clone());
        deadline_ms.map_or(Dispatch::Busy, |deadline_ms| Dispatch::Sent { deadline_ms })
    }
}
