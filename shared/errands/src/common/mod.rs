//! What the topics share: the call, its owner, per-owner storage, the catalog's wording, and the clock.

mod call;
pub(crate) mod clock;
mod owner;
mod owner_store;
mod phrasebook;
pub(crate) mod text;
mod trip;

pub(crate) use call::{Call, tool_call};
pub(crate) use owner::USER_PREFIX;
pub use owner::{Guests, Owner, OwnerRequest};
pub(crate) use owner_store::OwnerStore;
pub(crate) use phrasebook::Phrasebook;
pub use trip::{TripAlert, TripSource, VehicleContext};
