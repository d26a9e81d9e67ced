//! A backup's list of its files, in the form that `sha256sum --check` reads.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use sha2::{Digest, Sha256};

use super::{damaged, files_in};
use crate::files::{unless_absent, write_whole};
use crate::{RECORDS, Result, StoreError};

const LIST: &str = "SHA256SUMS";

pub(super) fn write(folder: &Path) -> Result<()> {
    let line = |name: &String| Ok(format!("{}  {name}\n", sha256(&folder.join(name))?));
    let lines = files_in(folder)?.iter().map(line).collect::<Result<String>>()?;
    Ok(write_whole(&folder.join(LIST), lines.as_bytes())?)
}

/// False if the folder has no list. Originals are left to a check against the hashes of their uploads.
pub(super) fn verify(folder: &Path) -> Result<bool> {
    let path = folder.join(LIST);
    let list = unless_absent(fs::read(&path)).map_err(|error| StoreError::from(error).at(&path))?;
    let Some(list) = list else { return Ok(false) };
    let list = String::from_utf8_lossy(&list);
    let lines: Option<Vec<_>> = list.lines().map(|line| line.split_once("  ")).collect();
    // The records sort after the blobs, so a list that is cut short lacks them.
    let lines = lines.filter(|lines| lines.iter().any(|(_, name)| *name == RECORDS));
    for (sum, name) in lines.ok_or_else(|| damaged(format!("{LIST} is damaged")))? {
        if name.ends_with("/original") {
            continue;
        }
        if !folder.join(name).is_file() {
            return Err(damaged(format!("{name} is missing")));
        }
        if sha256(&folder.join(name))? != sum {
            let advice = format!("If that is because it was used as a data folder, delete its {LIST}");
            return Err(damaged(format!("{name} has changed since the backup was made. {advice}")));
        }
    }
    Ok(true)
}

pub(super) fn sha256(path: &Path) -> Result<String> {
    file_sha256(path).map_err(|error| StoreError::from(error).at(path))
}

/// A file's SHA-256 in hex, without holding the file in memory.
pub fn file_sha256(path: &Path) -> io::Result<String> {
    let mut file = BufReader::with_capacity(1 << 18, File::open(path)?);
    let mut hasher = Sha256::new();
    while !file.fill_buf()?.is_empty() {
        hasher.update(file.buffer());
        file.consume(file.buffer().len());
    }
    Ok(hex::encode(hasher.finalize()))
}
