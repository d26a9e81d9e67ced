//! Where a vehicle's own bus goes.

use glovebox_core::State;

/// What the client needs of a car. The names and values of signals are the catalog's.
pub(super) trait Bus {
    /// Every signal that the car has, as it is now.
    fn read(&mut self) -> State;

    /// Returns once the signals have these values, or says why they will not. The car's own interlocks belong here.
    fn set(&mut self, signals: &State) -> Result<(), String>;
}

/// A car that does at once what it is told.
pub(super) struct Simulated(pub State);

impl Bus for Simulated {
    fn read(&mut self) -> State {
        self.0.clone()
    }

    fn set(&mut self, signals: &State) -> Result<(), String> {
        if let Some(lacking) = signals.keys().find(|signal| !self.0.contains_key(*signal)) {
            return Err(format!("this car has no {lacking}"));
        }
        self.0.extend(signals.clone());
        Ok(())
    }
}
