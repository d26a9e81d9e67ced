//! The handlers of the errands that `skills/errands/` declares.
//!
//! Each topic is a folder of `topics/` with a [`Handler`], and one line in `registry.rs`. Topics share `common/`,
//! `external/` and `time/`, and none of those imports a topic.
//!
//! A handler never operates the car. It returns tool calls in its report, and they pass the gate like any other.

mod api;
mod common;
mod error;
mod external;
mod handler;
mod privacy;
mod registry;
mod services;
pub mod time;
mod topics;

pub use api::{ErrandApi, Requester};
use common::Call;
pub use common::{Guests, Owner, OwnerRequest, TripAlert, TripSource, VehicleContext};
pub use error::{Error, Result};
use handler::{Handler, PersonalData};
pub use registry::ErrandRegistry;
pub use services::{ServiceCheck, Services};
pub use topics::mcp::{ServerStatus, Servers, ToolChange, ToolState, ToolStatus};
pub use topics::{memory, notices, reminders};
