//! Tool calls: the [`Gate`] that every call passes, and MCP on both sides of it.
//!
//! The caller comes from the transport, never from a tool's arguments, and a call runs once for its id.

mod client;
mod errands;
mod gate;
mod pending;
mod server;

pub use client::{McpClient, McpError, rpc_request, rpc_result};
pub use errands::{ErrandCall, Errands};
pub use gate::{Gate, Tools};
pub use pending::{PendingCall, Verdict};
pub use server::{ExternalHost, ToolServer, reply};
