//! The implementations of the [`Vehicle`](crate::Vehicle) port, one a file.

mod remote;
mod simulator;

pub use remote::Remote;
pub use simulator::Simulator;
