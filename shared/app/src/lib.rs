//! Reads the settings, and wires the other crates together. It knows nothing of HTTP or of the command line.

mod app;
#[cfg(feature = "aws")]
pub mod aws;
pub mod catalog;
mod readiness;
mod settings;
pub mod telemetry;
mod wiring;

pub use app::App;
pub use glovebox_llm::LlmSettings;
pub use readiness::{Check, Readiness, Status, index_detail};
pub use settings::Settings;
pub use wiring::JobRunner;
