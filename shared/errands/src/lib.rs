//! The handlers of the errands that `skills/errands/` declares. Each topic is a [`Capability`].
//!
//! A handler never operates the car. It hands calls on in its report, and they pass the gate like any other.

mod api;
mod call;
mod capabilities;
mod desk;
mod error;
mod http;
pub mod memory;
pub mod notices;
mod outside;
mod own;
mod owner;
mod personal;
mod places;
pub mod reminders;
mod scenes;
mod services;
pub mod when;
mod write_keys;

pub use api::{ErrandApi, Requester};
pub use call::Call;
pub use capabilities::{Capabilities, Capability};
pub use error::{Error, Result};
pub use outside::{Change, ServerStatus, Servers, ToolState, ToolStatus};
pub use own::Own;
pub use owner::{Guests, Owner};
pub use services::{ServiceCheck, Services};
