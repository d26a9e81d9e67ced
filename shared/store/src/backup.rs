//! Copies of an embedded store, made and put back while other processes use it.

use std::fs;
use std::path::Path;
use std::time::Duration;

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags};

use crate::files::{create_private_folder, write_whole};
use crate::{BLOBS, ErrorKind, INDEX, RECORDS, Result, Store, StoreError};

const MOST_ATTEMPTS: usize = 5;
const BUSY_TIMEOUT: Duration = Duration::from_secs(30);

/// Copies the store in `from` as it is at one moment. The folder `to` is new, and gets its name only once it is whole.
pub fn backup(from: &Path, to: &Path) -> Result<()> {
    check_is_store(from)?;
    if to.exists() {
        return Err(refused("it is there already: name a new folder").at(to));
    }
    let to = std::path::absolute(to)?;
    let parent = to.parent().unwrap_or(&to);
    if parent.canonicalize().map_err(|error| StoreError::from(error).at(parent))?.starts_with(from.canonicalize()?) {
        return Err(refused("a backup cannot lie inside the store").at(&to));
    }
    for _ in 0..MOST_ATTEMPTS {
        let scratch = tempfile::tempdir_in(parent).map_err(|error| StoreError::from(error).at(parent))?;
        let copy = scratch.path().join("store");
        create_private_folder(&copy)?;
        copy_database(from, &copy, RECORDS)?;
        copy_database(from, &copy, INDEX)?;
        copy_files(&from.join(BLOBS), &copy.join(BLOBS))?;
        // A manual that was replaced or removed meanwhile has lost blobs and passages that the copy's records name.
        if documents(from)? == documents(&copy)? {
            return Ok(fs::rename(copy, to)?);
        }
    }
    Err(refused("manuals kept changing while they were copied: try again"))
}

/// Makes the store in `to` what the backup in `from` holds, but for its audit and its records of the kind
/// `kept`, which win over the backup's. The records change last, and all at once.
///
/// If it fails midway, the records are as they were, and the index may be the backup's: run it again.
pub fn restore(from: &Path, to: &Path, kept: &str) -> Result<()> {
    check_is_store(from)?;
    // Opening migrates an older backup and refuses a newer one, so a copy is opened and the backup stays as it is.
    create_private_folder(to)?;
    let current = tempfile::tempdir_in(to)?;
    copy_database(from, current.path(), RECORDS)?;
    Store::embedded(current.path()).map_err(|error| error.at(from))?;
    let verdict: String = open(&current.path().join(RECORDS))?.query_row("PRAGMA quick_check", [], |row| row.get(0))?;
    if verdict != "ok" {
        return Err(StoreError::new(ErrorKind::Corrupt, format!("the backup is damaged: {verdict}")).at(from));
    }
    if let Err(error) = Store::embedded(to) {
        return Err(StoreError::new(error.kind(), format!("{error}. To replace this store, move it away first")));
    }
    copy_files(&from.join(BLOBS), &to.join(BLOBS))?;
    copy_database(from, to, INDEX)?;
    carry_over(to, current.path(), kept)?;
    copy_database(current.path(), to, RECORDS)
}

/// Both stores have the present format. Entries keep their order, which the sweep goes by.
fn carry_over(from: &Path, to: &Path, kind: &str) -> Result<()> {
    let (db, present) = (open(&to.join(RECORDS))?, std::path::absolute(from.join(RECORDS))?);
    db.execute("ATTACH CAST(?1 AS TEXT) AS present", [present.as_os_str().as_encoded_bytes()])?;
    db.execute("INSERT OR REPLACE INTO main.records SELECT * FROM present.records WHERE kind = ?1", [kind])?;
    Ok(db.execute_batch(
        "INSERT INTO main.calls SELECT * FROM present.calls WHERE true ORDER BY rowid
         ON CONFLICT DO UPDATE SET record = excluded.record WHERE record IS NOT excluded.record",
    )?)
}

pub fn is_store(folder: &Path) -> bool {
    folder.join(RECORDS).is_file()
}

fn check_is_store(folder: &Path) -> Result<()> {
    if is_store(folder) { Ok(()) } else { Err(refused("there is no store of Glovebox here").at(folder)) }
}

fn refused(why: &str) -> StoreError {
    StoreError::new(ErrorKind::Unavailable, why)
}

fn open(path: &Path) -> Result<Connection> {
    let connection = Connection::open_with_flags(path, OpenFlags::default() - OpenFlags::SQLITE_OPEN_URI)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    Ok(connection)
}

/// In one step, and so under one read transaction, which holds up no writer. The index may not be there yet.
fn copy_database(from: &Path, to: &Path, name: &str) -> Result<()> {
    let (from, to) = (from.join(name), to.join(name));
    let copy = || match Backup::new(&open(&from)?, &mut open(&to)?)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => Err(refused("another process kept the store locked: try again")),
    };
    let named = |error: StoreError| {
        StoreError::new(error.kind(), format!("{} cannot be copied to {}: {error}", from.display(), to.display()))
    };
    if from.is_file() { copy().map_err(named) } else { Ok(()) }
}

/// What vanishes meanwhile is left out, and so are files that are still being written.
fn copy_files(from: &Path, to: &Path) -> Result<()> {
    let copy = || -> std::io::Result<()> {
        if from.is_file() {
            return write_whole(to, &fs::read(from)?);
        }
        for name in fs::read_dir(from)?.map(|entry| entry.map(|entry| entry.file_name())) {
            let name = name?;
            if !name.as_encoded_bytes().starts_with(b".") {
                copy_files(&from.join(&name), &to.join(&name)).map_err(std::io::Error::other)?;
            }
        }
        Ok(())
    };
    match copy() {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(()),
        copied => Ok(copied?),
    }
}

/// Changes whenever a document does.
fn documents(folder: &Path) -> Result<i64> {
    Ok(open(&folder.join(RECORDS))?
        .query_row("SELECT coalesce(sum(writes), 0) FROM documents", [], |row| row.get(0))?)
}
