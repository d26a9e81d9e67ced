use glovebox_catalog::State;

use super::Bus;

/// A car that does at once what it is told.
pub struct SimulatedBus(pub State);

impl Bus for SimulatedBus {
    fn read(&mut self) -> State {
        self.0.clone()
    }

    fn set(&mut self, signals: &State) -> Result<(), String> {
        if let Some(missing) = signals.keys().find(|signal| !self.0.contains_key(*signal)) {
            return Err(format!("this car has no {missing}"));
        }
        self.0.extend(signals.clone());
        Ok(())
    }
}
