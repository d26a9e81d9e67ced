//! Whether a copy is a whole store of Glovebox.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use rusqlite::Connection;
use serde::de::IgnoredAny;

use super::{damaged, files_in, open};
use crate::sqlite::{Schema, connect};
use crate::{DocumentRecord, Result};

/// SQLite takes an empty file for a new database, and Glovebox would make any other program's its own.
pub(super) fn is_sound(path: &Path) -> Result<()> {
    if path.metadata()?.len() == 0 {
        return Err(damaged("the file is empty"));
    }
    let db = open(path)?;
    if db.pragma_query_value(None, "user_version", |row| row.get::<_, i64>(0))? <= 0 {
        return Err(not_ours());
    }
    match db.query_row("PRAGMA integrity_check(1)", [], |row| row.get::<_, String>(0))? {
        verdict if verdict == "ok" => Ok(()),
        verdict => Err(damaged(format!("the file is damaged: {verdict}"))),
    }
}

/// Brings a sound file of Glovebox to the newest format.
pub(super) fn migrate(path: &Path, schema: &Schema) -> Result<()> {
    is_sound(path)?;
    let (applied, _) = schema.split(&open(path)?)?;
    let expected = Connection::open_in_memory()?;
    expected.execute_batch(&applied.concat())?;
    if !tables(&expected)?.is_subset(&tables(&open(path)?)?) {
        return Err(not_ours());
    }
    connect(path, schema).map(drop)
}

/// For a backup without checksums: each manual's pages are all there.
pub(super) fn has_its_pages(records: &Path, blobs: &Path) -> Result<()> {
    for (tenant, document) in documents(&open(records)?)? {
        for version in document.versions() {
            let folder = blobs.join(&tenant).join("revisions").join(&version.revision).join("pages");
            if count_pages(&folder)? < version.pages as usize {
                let name = &document.name;
                let number = version.number;
                let folder = folder.display();
                return Err(damaged(format!("pages of {name}, version {number}, are missing or damaged in {folder}")));
            }
        }
    }
    Ok(())
}

/// Every document, with its tenant.
pub(super) fn documents(db: &Connection) -> Result<Vec<(String, DocumentRecord)>> {
    let mut query = db.prepare("SELECT tenant, record FROM documents")?;
    let mut documents = Vec::new();
    for row in query.query_map([], |row| <(String, String)>::try_from(row))? {
        let (tenant, record) = row?;
        documents.extend(serde_json::from_str::<Option<DocumentRecord>>(&record)?.map(|document| (tenant, document)));
    }
    Ok(documents)
}

fn count_pages(folder: &Path) -> Result<usize> {
    let mut count = 0;
    for name in files_in(folder)? {
        let json = fs::read(folder.join(name))?;
        count += serde_json::from_slice::<Vec<IgnoredAny>>(&json).map_or(0, |pages| pages.len());
    }
    Ok(count)
}

fn tables(db: &Connection) -> Result<BTreeSet<String>> {
    let mut query = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'")?;
    Ok(query.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
}

fn not_ours() -> crate::StoreError {
    damaged("the file is no database of Glovebox")
}
