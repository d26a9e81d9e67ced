//! Wires the other crates together, and does a turn's I/O. It knows nothing of HTTP or of the command line.

pub mod access;
mod app;
#[cfg(feature = "aws")]
pub mod aws;
pub mod catalog;
pub mod chat;
mod error;
pub mod hosts;
pub mod ledger;
pub mod llm;
mod ports;
pub mod privacy;
mod readiness;
mod settings;
pub mod telemetry;
pub mod web;

pub use app::App;
pub use error::{Error, ErrorKind, Result, check_id};
pub use glovebox_llm::LlmSettings;
pub use ports::{Answers, JobRunner, Passages};
pub use readiness::{Check, Readiness, Status, index_detail};
pub use settings::Settings;

/// What an operator sets up outside the car.
pub mod services {
    pub use glovebox_errands::{Change, ServerStatus, Services, ToolState};
}

/// The car of a request that names none.
pub const DEFAULT_VEHICLE: &str = "default";
