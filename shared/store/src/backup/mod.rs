//! Copies of an embedded store, made and put back while other processes use it.

mod check;
mod checksums;
mod originals;
mod restore;
mod source;

use std::fs;
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};

pub use checksums::file_sha256;
pub use originals::DamagedOriginal;
pub use restore::Restore;
use source::Source;

use crate::files::{create_private_folder, unless_absent, write_whole};
use crate::{BLOBS, ErrorKind, INDEX, RECORDS, Result, StoreError};

const MAX_ATTEMPTS: usize = 5;
const BUSY_TIMEOUT: Duration = Duration::from_secs(30);

/// Copies the store in `from` as it is at one moment. The folder `to` is new, and gets its name only once it is whole.
///
/// It writes nothing in a store that no process has open. It gives the originals that are not as they were uploaded.
pub fn backup(from: &Path, to: &Path) -> Result<Vec<DamagedOriginal>> {
    check_is_store(from)?;
    if to.exists() {
        return Err(refused("it is there already: name a new folder").at(to));
    }
    let to = std::path::absolute(to)?;
    let parent = to.parent().unwrap_or(&to);
    if parent.canonicalize().map_err(|error| StoreError::from(error).at(parent))?.starts_with(from.canonicalize()?) {
        return Err(refused("a backup cannot lie inside the store").at(&to));
    }
    for _ in 0..MAX_ATTEMPTS {
        let scratch = tempfile::tempdir_in(parent).map_err(|error| StoreError::from(error).at(parent))?;
        let copy = scratch.path().join("store");
        create_private_folder(&copy)?;
        let records = Source::copy(from, &copy, RECORDS)?;
        check::is_sound(&copy.join(RECORDS)).map_err(|error| error.at(&from.join(RECORDS)))?;
        if from.join(INDEX).is_file() {
            Source::copy(from, &copy, INDEX)?;
        }
        copy_files(&from.join(BLOBS), &copy.join(BLOBS), &[])?;
        // A manual that was replaced or removed meanwhile has lost blobs and passages that the copy's records name.
        if records.has_the_documents_of(&copy.join(RECORDS))? {
            let damaged = originals::damaged(&copy.join(RECORDS), &copy.join(BLOBS))?;
            checksums::write(&copy)?;
            fs::rename(copy, to)?;
            return Ok(damaged);
        }
    }
    Err(refused("manuals kept changing while they were copied: try again"))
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

fn damaged(why: impl Into<String>) -> StoreError {
    StoreError::new(ErrorKind::Corrupt, why.into())
}

fn open(path: &Path) -> Result<Connection> {
    let connection = Connection::open_with_flags(path, OpenFlags::default() - OpenFlags::SQLITE_OPEN_URI)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    Ok(connection)
}

/// What vanishes meanwhile is left out, and so are files that are still being written.
fn copy_files(from: &Path, to: &Path, except: &[&str]) -> Result<()> {
    for name in files_in(from)?.into_iter().filter(|name| !except.contains(&name.as_str())) {
        let source = from.join(&name);
        if let Some(bytes) = unless_absent(fs::read(&source)).map_err(|error| StoreError::from(error).at(&source))? {
            write_whole(&to.join(&name), &bytes).map_err(|error| StoreError::from(error).at(&to.join(&name)))?;
        }
    }
    Ok(())
}

/// The paths from `folder` to all files below it, joined by `/`, but for hidden ones. There may be no such folder.
fn files_in(folder: &Path) -> Result<Vec<String>> {
    let entries = unless_absent(fs::read_dir(folder)).map_err(|error| StoreError::from(error).at(folder))?;
    let mut names = Vec::new();
    for entry in entries.into_iter().flatten() {
        let entry = entry?;
        match entry.file_name().to_string_lossy() {
            name if name.starts_with('.') => {}
            name if entry.path().is_dir() => {
                names.extend(files_in(&entry.path())?.iter().map(|inner| format!("{name}/{inner}")));
            }
            name => names.push(name.into()),
        }
    }
    names.sort_unstable();
    Ok(names)
}
