//! All that Glovebox keeps, behind ports. Every row belongs to a [`Tenant`].
//!
//! A port's doc comments are its contract, and `tests/store/conformance` holds every adapter to them.

#[cfg(feature = "aws")]
pub mod aws;
pub mod backup;
mod blocking;
mod clearance;
mod clock;
mod collection;
mod error;
mod files;
mod ports;
mod quantise;
mod retry;
mod sqlite;
mod tenant;

use std::path::Path;
use std::sync::Arc;

pub use clearance::Clearance;
pub use clock::{EARLIEST_MS, id_prefix, is_postdated, is_recent, milliseconds, new_id, now_ms, timestamp};
pub use collection::Collection;
pub use error::{ErrorKind, Result, StoreError};
pub use ports::*;
pub use retry::retry_on_conflict;
pub use tenant::Tenant;

const RECORDS: &str = "glovebox.db";
const INDEX: &str = "index.db";
const BLOBS: &str = "blobs";

/// One adapter for each port. Cheap to clone.
#[derive(Clone)]
pub struct Store {
    pub conversations: Arc<dyn Conversations>,
    pub vehicles: Arc<dyn Vehicles>,
    pub library: Arc<dyn Library>,
    pub history: Arc<dyn HistoryStore>,
    pub records: Arc<dyn Records>,
    pub counters: Arc<dyn Counters>,
    pub blobs: Arc<dyn Blobs>,
    pub index: Arc<dyn Index>,
}

impl Store {
    /// Opens the embedded store in `folder`, and creates it if there is none. Processes may share a folder.
    ///
    /// A store of a newer format is refused untouched. The index is not opened before it is needed.
    pub fn embedded(folder: &Path) -> Result<Self> {
        files::create_private_folder(folder)?;
        Self::on_sqlite(&folder.join(RECORDS), folder)
    }

    /// A store for one use, whose records stay in memory. Blobs and the index go into `folder`, if there are any.
    pub fn scratch(folder: &Path) -> Result<Self> {
        Self::on_sqlite(Path::new(":memory:"), folder)
    }

    fn on_sqlite(records: &Path, folder: &Path) -> Result<Self> {
        let tables = Arc::new(sqlite::Database::open(records, &sqlite::RECORDS_SCHEMA)?);
        Ok(Self {
            conversations: tables.clone(),
            vehicles: tables.clone(),
            history: tables.clone(),
            records: tables.clone(),
            counters: tables.clone(),
            library: tables,
            blobs: Arc::new(files::Files(folder.join(BLOBS))),
            index: Arc::new(sqlite::SearchIndex::new(folder.join(INDEX))),
        })
    }
}
