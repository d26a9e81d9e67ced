//! What Glovebox understands, decides and says. No I/O, no async runtime and no clock: callers bring the time and
//! the car's state, and get back what is needed as values.
//!
//! A turn is [`dialogue::plan`], then the caller's tool calls and manual look-up, then [`dialogue::conclude`].
//! [`policy::judge`] is the one gate.

mod action;
pub mod catalog;
pub mod dialogue;
pub mod errand;
mod language;
pub mod llm;
pub mod policy;
pub mod recall;
pub mod safety;
mod state;
mod tool;
mod understand;
mod wording;
mod zone;

pub use action::{Action, Change};
pub use catalog::Catalog;
pub use language::{Language, Text};
pub use state::State;
pub use tool::{READ_TOOL, Status, ToolCall, ToolResult, ToolSpec, normalize_arguments};
pub use understand::Word;
pub use zone::{Seat, Zone};
