//! The embedded adapters, on SQLite.

mod conversations;
mod database;
mod history;
mod index;
mod library;
mod records;
mod vehicles;

use std::path::Path;

use database::Database;
pub(crate) use database::connect;
pub(crate) use index::{MIGRATIONS as INDEX_MIGRATIONS, SearchIndex};

use crate::Result;

/// The records that cannot be rebuilt from anything else.
pub(crate) struct Tables(Database);

pub(crate) const RECORD_MIGRATIONS: &[&str] =
    &[include_str!("format-1.sql"), include_str!("format-2.sql"), include_str!("format-3.sql")];

impl Tables {
    pub(crate) fn open(path: &Path) -> Result<Self> {
        Database::open(path, RECORD_MIGRATIONS).map(Self)
    }
}
