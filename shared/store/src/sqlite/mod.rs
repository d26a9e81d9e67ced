//! The embedded adapters, on SQLite.

mod conversations;
mod database;
mod index;
mod library;
mod vehicles;

use std::path::Path;

use database::Database;
pub(crate) use index::SearchIndex;

use crate::Result;

/// The records that cannot be rebuilt from anything else.
pub(crate) struct Records(Database);

impl Records {
    pub(crate) fn open(path: &Path) -> Result<Self> {
        Database::open(path, &[include_str!("records.sql")]).map(Self)
    }
}
