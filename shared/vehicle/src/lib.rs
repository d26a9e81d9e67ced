//! The way to a vehicle. Every call comes over MCP to the [`ToolServer`], and through the gate in [`Garage::call`].

mod caller;
mod client;
mod erasure;
mod errands;
mod garage;
mod gate;
pub mod message;
mod port;
pub mod remote;
mod server;

pub use caller::{CALL_MS, Caller, Talk, Visitor};
pub use client::{McpClient, McpError, Tools};
pub use errands::{ErrandCall, Errands};
pub use garage::{Garage, GarageError, Snapshot};
pub use gate::Cleared;
pub use glovebox_store::now_ms;
pub use port::{Simulator, Taken, Vehicle};
pub use server::{ToolServer, reply};
