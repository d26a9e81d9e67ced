//! Whether a copy's originals are the files that were uploaded. A manual answers without them, so damage stops nothing.

use std::fmt;
use std::path::Path;

use serde::Serialize;

use super::check::documents;
use super::checksums::sha256;
use super::open;
use crate::{JobRecord, Result};

/// An uploaded file that is lost or altered in a backup.
#[derive(Debug, Serialize)]
pub struct DamagedOriginal {
    pub tenant: String,
    pub name: String,
    /// None for a held upload.
    pub version: Option<u32>,
    /// Whether the store that is restored to has the sound file, which stays.
    pub sound_copy_kept: bool,
    /// Below the folder of blobs.
    #[serde(skip)]
    pub(super) path: String,
    #[serde(skip)]
    sha256: String,
}

impl DamagedOriginal {
    pub(super) fn is_sound_in(&self, blobs: &Path) -> Result<bool> {
        let file = blobs.join(&self.path);
        Ok(file.is_file() && sha256(&file)? == self.sha256)
    }
}

impl fmt::Display for DamagedOriginal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let which = self.version.map_or("its held upload".into(), |number| format!("version {number}"));
        write!(out, "the original of {}, {which}, of the tenant {}, is lost or damaged", self.name, self.tenant)
    }
}

pub(super) fn damaged(records: &Path, blobs: &Path) -> Result<Vec<DamagedOriginal>> {
    let db = open(records)?;
    let mut damaged = Vec::new();
    for (tenant, document) in documents(&db)? {
        let mut files: Vec<_> =
            document.versions().map(|it| (Some(it.number), &it.revision, it.sha256.clone())).collect();
        if let Some(held) = &document.held {
            let query = "SELECT record FROM jobs WHERE tenant = ?1 AND id = ?2";
            let job: String = db.query_row(query, [&tenant, &held.revision], |row| row.get(0))?;
            files.push((None, &held.revision, serde_json::from_str::<JobRecord>(&job)?.sha256));
        }
        for (version, revision, sha256) in files {
            let path = format!("{tenant}/revisions/{revision}/original");
            let tenant = tenant.clone();
            let name = document.name.clone();
            let original = DamagedOriginal { tenant, name, version, sound_copy_kept: false, path, sha256 };
            if !original.is_sound_in(blobs)? {
                damaged.push(original);
            }
        }
    }
    Ok(damaged)
}
