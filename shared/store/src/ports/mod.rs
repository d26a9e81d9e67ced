//! The ports, and the records that pass through them. Times are milliseconds since the Unix epoch.

mod base_state;
mod blobs;
mod conversations;
mod history;
mod index;
mod library;
mod records;
mod vehicles;

pub use base_state::BaseState;
pub(crate) use base_state::{BASE_STATES, restore_state};
pub use blobs::*;
pub use conversations::*;
pub use history::*;
pub use index::*;
pub use library::*;
pub use records::*;
pub use vehicles::*;
