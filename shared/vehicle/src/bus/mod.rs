//! A vehicle's own bus, on the car's side of the mailbox. A new bus adapter is one more file in this folder.

mod simulated;

use glovebox_catalog::State;

pub use simulated::SimulatedBus;

/// What `glovebox car` needs of a car. The names and values of signals are the catalog's.
pub trait Bus {
    /// Every signal that the car has, as it is now.
    fn read(&mut self) -> State;

    /// Returns once the signals have these values, or says why they will not. The car's own interlocks belong here.
    fn set(&mut self, signals: &State) -> Result<(), String>;
}
