//! A backup is checked and made ready beside the store, which changes only then.

use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::source::{Source, replace};
use super::{DamagedOriginal, check, check_is_store, checksums, copy_files, open, originals};
use crate::files::create_private_folder;
use crate::sqlite::{INDEX_SCHEMA, RECORDS_SCHEMA};
use crate::{BLOBS, ErrorKind, INDEX, RECORDS, Result, Store, StoreError};

/// A backup that is found whole. Dropping it leaves the store as it was.
pub struct Restore {
    /// The backup's records, in a copy. What is written to it is restored with them.
    pub staged: Store,
    /// The store that is to be replaced.
    pub present: Store,
    /// If not, the backup has none that can be used, and the manuals are to be indexed anew.
    pub has_an_index: bool,
    pub damaged_originals: Vec<DamagedOriginal>,
    from: PathBuf,
    to: PathBuf,
    scratch: TempDir,
}

impl Restore {
    /// Writes nothing in `from`, which may be read-only.
    pub fn prepare(from: &Path, to: &Path) -> Result<Self> {
        check_is_store(from)?;
        create_private_folder(to)?;
        let scratch = tempfile::tempdir_in(to).map_err(|error| StoreError::from(error).at(to))?;
        let has_an_index = stage(from, scratch.path()).map_err(|error| {
            let cause = format!("{} cannot be restored, and nothing has changed: {error}", from.display());
            StoreError::new(error.kind(), cause)
        })?;
        let present = Store::embedded(to).map_err(|error| {
            StoreError::new(error.kind(), format!("{error}. To replace this store, move it away first"))
        })?;
        let mut damaged_originals = originals::damaged(&scratch.path().join(RECORDS), &from.join(BLOBS))?;
        for original in &mut damaged_originals {
            original.sound_copy_kept = original.is_sound_in(&to.join(BLOBS))?;
        }
        let staged = Store::embedded(scratch.path())?;
        Ok(Self { staged, present, has_an_index, damaged_originals, from: from.into(), to: to.into(), scratch })
    }

    /// Makes the store what is staged, but for its audit and its records of the `kept` kinds, which win over the
    /// backup's. The records change last, and all at once.
    ///
    /// If it fails midway, the records are as they were, and the index may be the backup's: run it again.
    pub fn commit(&self, kept: &[&str]) -> Result<()> {
        let put_back = |name| replace(&open(&self.scratch.path().join(name))?, &self.to.join(name));
        let sound_here = self.damaged_originals.iter().filter(|original| original.sound_copy_kept);
        let sound_here: Vec<_> = sound_here.map(|original| original.path.as_str()).collect();
        copy_files(&self.from.join(BLOBS), &self.to.join(BLOBS), &sound_here)?;
        if self.has_an_index {
            put_back(INDEX).map_err(|error| error.at(&self.to.join(INDEX)))?;
        }
        self.carry_over(kept)?;
        put_back(RECORDS).map_err(|error| error.at(&self.to.join(RECORDS)))
    }

    /// Both stores have the present format. Entries keep their order, which the sweep goes by.
    fn carry_over(&self, kinds: &[&str]) -> Result<()> {
        let db = open(&self.scratch.path().join(RECORDS))?;
        let present = std::path::absolute(self.to.join(RECORDS))?;
        // An entry that has become anonymous must not stay readable in the file.
        db.pragma_update(None, "secure_delete", true)?;
        db.execute("ATTACH CAST(?1 AS TEXT) AS present", [present.as_os_str().as_encoded_bytes()])?;
        for kind in kinds {
            db.execute("INSERT OR REPLACE INTO main.records SELECT * FROM present.records WHERE kind = ?1", [kind])?;
        }
        Ok(db.execute_batch(
            "INSERT INTO main.calls SELECT * FROM present.calls WHERE true ORDER BY rowid
             ON CONFLICT DO UPDATE SET record = excluded.record WHERE record IS NOT excluded.record",
        )?)
    }
}

/// Copies and checks the backup. Returns whether it has a usable index.
fn stage(from: &Path, scratch: &Path) -> Result<bool> {
    let has_checksums = checksums::verify(from)?;
    Source::copy(from, scratch, RECORDS)?;
    check::migrate(&scratch.join(RECORDS), &RECORDS_SCHEMA).map_err(|error| error.at(Path::new(RECORDS)))?;
    if !has_checksums {
        check::has_its_pages(&scratch.join(RECORDS), &from.join(BLOBS))?;
    }
    if !from.join(INDEX).is_file() {
        return Ok(false);
    }
    Source::copy(from, scratch, INDEX)?;
    match check::migrate(&scratch.join(INDEX), &INDEX_SCHEMA) {
        Err(error) if error.kind() == ErrorKind::Corrupt => Ok(false),
        migrated => migrated.map(|()| true).map_err(|error| error.at(Path::new(INDEX))),
    }
}
