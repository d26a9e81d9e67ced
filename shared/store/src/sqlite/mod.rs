//! The embedded adapters, on SQLite.

mod conversations;
mod database;
mod erasure;
mod history;
mod index;
mod library;
mod packed;
mod records;
mod schema;
mod sweep;
mod vehicles;

pub(crate) use database::{Database, connect};
pub(crate) use index::{INDEX_SCHEMA, SearchIndex};
pub(crate) use schema::Schema;

/// Of the records that cannot be rebuilt from anything else.
pub(crate) const RECORDS_SCHEMA: Schema =
    Schema { oldest: 3, scripts: &[include_str!("format-3.sql"), include_str!("format-4.sql")] };
