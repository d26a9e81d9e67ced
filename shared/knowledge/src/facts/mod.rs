//! A manual's fact sheet: what it gives for each specification of the catalog, and what an operator has pinned.

mod draw;
mod pins;
mod sheet;

pub use pins::{MAX_PINS, NewPin, Pin};
pub use sheet::{Fact, FactSheet, FactTopic};
