//! Whether the stored originals are still the files that were uploaded.

use glovebox_store::Tenant;
use sha2::{Digest, Sha256};

use super::{Manuals, Revision};
use crate::{Error, Result};

/// A version whose original is lost or altered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damage {
    pub name: String,
    pub version: u32,
    /// Whether it is the version that answers.
    pub is_current: bool,
}

impl Manuals {
    /// Reads the original of every version, one at a time.
    pub async fn damaged_originals(&self, tenant: &Tenant) -> Result<Vec<Damage>> {
        let mut damaged = Vec::new();
        for document in self.store.library.entries(tenant).await?.into_iter().filter_map(|entry| entry.document) {
            for version in document.earlier.iter().chain([&document.current]) {
                let revision = Revision { store: &self.store, tenant, id: &version.revision };
                if revision.original_matching(&version.sha256).await?.is_none() {
                    let is_current = version.number == document.current.number;
                    damaged.push(Damage { name: document.name.clone(), version: version.number, is_current });
                }
            }
        }
        Ok(damaged)
    }
}

impl Revision<'_> {
    /// The original, or an error unless it has this hash.
    pub async fn verified_original(self, sha256: &str) -> Result<Vec<u8>> {
        let message = "the stored file is lost or damaged: it is not the one that was uploaded. Ingest that file again";
        self.original_matching(sha256).await?.ok_or_else(|| Error::invalid("original_damaged", message))
    }

    /// Replaces a lost or altered original with that of `upload`, which has this hash. Says whether it had to.
    pub async fn repair_original(self, sha256: &str, upload: Revision<'_>) -> Result<bool> {
        if self.original_matching(sha256).await?.is_some() {
            return Ok(false);
        }
        self.put_original(upload.verified_original(sha256).await?).await.map(|()| true)
    }

    async fn original_matching(self, sha256: &str) -> Result<Option<Vec<u8>>> {
        let Some(bytes) = self.find("original").await? else { return Ok(None) };
        let (found, bytes) = tokio::task::spawn_blocking(move || (hex::encode(Sha256::digest(&bytes)), bytes)).await?;
        Ok((found == sha256).then_some(bytes))
    }
}
