//! The vehicles: their stored state, the gate for signals, and the adapters that carry an action out.
//!
//! An action reaches a [`Vehicle`] only as a [`Cleared`], and only the [`SignalGate`] can make one. The gate lives in
//! this crate, beside the port, because that lets the constructor stay private.
//!
//! A real car fetches its commands from its [`mailbox`], and `glovebox car` puts them on a [`bus`].

mod acknowledge;
pub mod adapters;
mod audit;
pub mod bus;
mod caller;
mod erasure;
mod gate;
pub mod mailbox;
mod record;
mod remote;
mod store;

pub use caller::{CALL_MS, CallContext, Caller};
pub use gate::{BUSY_PAUSE, Cleared, Dispatch, SignalGate, Vehicle};
pub use record::StoredVehicle;
pub use store::{Snapshot, VehicleStore};
