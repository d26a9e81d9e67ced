//! One moment of a SQLite file, also where nothing can be written beside it.
//!
//! SQLite reads a file with a write-ahead log only if it can write that log's index. A read-only folder and a full disk
//! both forbid that, so a file that no process has open is copied byte for byte.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};

use super::{MAX_ATTEMPTS, open, refused};
use crate::files::beside;
use crate::{Result, StoreError};

const LOG: &str = "-wal";
const LOG_INDEX: &str = "-shm";

/// A file that has been copied.
pub(super) enum Source {
    InUse(Connection),
    Closed(PathBuf, Stamp),
}

/// The lengths and times of a file and of its log. Any write changes it.
type Stamp = [Option<(u64, SystemTime)>; 2];

impl Source {
    /// Copies the file `name` into the folder `to`, which has none of that name.
    pub(super) fn copy(from: &Path, to: &Path, name: &str) -> Result<Self> {
        let from = from.join(name);
        let to = to.join(name);
        Self::try_copy(&from, &to).map_err(|error| {
            StoreError::new(error.kind(), format!("{} cannot be copied to {}: {error}", from.display(), to.display()))
        })
    }

    fn try_copy(from: &Path, to: &Path) -> Result<Self> {
        for _ in 0..MAX_ATTEMPTS {
            if let Some(connection) = open_if_in_use(from) {
                replace(&connection, to)?;
                return Ok(Self::InUse(connection));
            }
            let before = stamp(from);
            match copy_bytes(from, to, before[1].is_some()) {
                _ if stamp(from) != before => remove(to)?,
                copied => return Ok(copied.map(|()| Self::Closed(from.into(), before))?),
            }
        }
        Err(refused("another process kept writing it: try again"))
    }

    /// Whether no document has changed since `copy` was made.
    pub(super) fn has_the_documents_of(&self, copy: &Path) -> Result<bool> {
        let writes = |db: &Connection| {
            db.query_row("SELECT coalesce(sum(writes), 0) FROM documents", [], |row| row.get::<_, i64>(0))
        };
        Ok(match self {
            Self::InUse(connection) => writes(connection)? == writes(&open(copy)?)?,
            Self::Closed(path, before) => stamp(path) == *before,
        })
    }
}

/// In one step, and so under one read transaction, which holds up no writer.
pub(super) fn replace(from: &Connection, to: &Path) -> Result<()> {
    match Backup::new(from, &mut open(to)?)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => Err(refused("another process kept the store locked: try again")),
    }
}

/// None if no process has the file open, or if SQLite cannot read it where it is.
fn open_if_in_use(path: &Path) -> Option<Connection> {
    let connection = beside(path, LOG_INDEX).exists().then(|| open(path))?.ok()?;
    connection.query_row("SELECT count(*) FROM sqlite_schema", [], |_| Ok(())).ok()?;
    Some(connection)
}

/// The copy does not take over the permissions.
fn copy_bytes(from: &Path, to: &Path, has_a_log: bool) -> io::Result<()> {
    for suffix in [""].into_iter().chain(has_a_log.then_some(LOG)) {
        let mut copy = File::create(beside(to, suffix))?;
        io::copy(&mut File::open(beside(from, suffix))?, &mut copy)?;
        copy.sync_all()?;
    }
    // Closing it folds the log into the file. Whether that file is sound is the caller's question.
    if has_a_log {
        drop(open(to).map(|db| db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()))));
    }
    Ok(())
}

fn remove(path: &Path) -> io::Result<()> {
    [beside(path, LOG), path.into()].into_iter().filter(|path| path.exists()).try_for_each(fs::remove_file)
}

fn stamp(path: &Path) -> Stamp {
    ["", LOG].map(|suffix| {
        let metadata = fs::metadata(beside(path, suffix)).ok().filter(|metadata| metadata.len() > 0)?;
        Some((metadata.len(), metadata.modified().ok()?))
    })
}
