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

use std::path::Path;

use database::Database;
pub(crate) use database::connect;
pub(crate) use index::{INDEX_SCHEMA, SearchIndex};
pub(crate) use schema::Schema;

use crate::Result;

/// The records that cannot be rebuilt from anything else.
pub(crate) struct Tables(Database);

pub(crate) const RECORDS_SCHEMA: Schema =
    Schema { oldest: 3, scripts: &[include_str!("format-3.sql"), include_str!("format-4.sql")] };

impl Tables {
    pub(crate) fn open(path: &Path) -> Result<Self> {
        Database::open(path, &RECORDS_SCHEMA).map(Self)
    }
}
