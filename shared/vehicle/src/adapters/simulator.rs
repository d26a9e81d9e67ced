use crate::{Caller, Cleared, Dispatch, StoredVehicle, Vehicle};

/// A car that does at once what it is told. Its state is the stored record and nothing else.
pub struct Simulator;

impl Vehicle for Simulator {
    fn is_simulated(&self) -> bool {
        true
    }

    fn dispatch(&self, _: &Caller, action: &Cleared, vehicle: &mut StoredVehicle) -> Dispatch {
        vehicle.signals.extend(action.writes().clone());
        Dispatch::Done
    }
}
