//! One folder for each topic of `skills/errands/`.

pub(crate) mod desk;
pub(crate) mod mcp;
pub mod memory;
pub mod notices;
pub(crate) mod places;
pub mod reminders;
pub(crate) mod scenes;
