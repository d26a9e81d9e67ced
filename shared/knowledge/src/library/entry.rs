//! A document's entry in the store: changing it, and finding its versions.

use glovebox_store::{DocumentEntry, DocumentRecord, Store, Tenant, Version};

use super::blobs::Revision;
use crate::{Error, Result};

/// Applies `change` to the entry, again if another writer comes first. Then removes the revisions that the entry no
/// longer has. Gives the entry before and after.
pub(crate) async fn update(
    store: &Store,
    tenant: &Tenant,
    document_id: &str,
    change: impl Fn(&mut DocumentEntry) -> Result<()>,
) -> Result<(DocumentEntry, DocumentEntry)> {
    loop {
        let before = store.library.entry(tenant, document_id).await?;
        let mut after = before.clone();
        change(&mut after)?;
        if after == before {
            return Ok((before, after));
        }
        match store.library.publish(tenant, after.clone(), None).await {
            Err(error) if error.is_conflict() => continue,
            written => written?,
        }
        let [old, kept] =
            [&before, &after].map(|entry| entry.document.as_ref().map(DocumentRecord::revisions).unwrap_or_default());
        for id in old {
            if !kept.contains(&id) {
                Revision { store, tenant, id }.remove().await;
            }
        }
        return Ok((before, after));
    }
}

pub(super) fn find_version(document: &DocumentRecord, number: u32) -> Result<&Version> {
    document.versions().find(|version| version.number == number).ok_or_else(|| {
        let message = format!("{} has the versions 1 to {}", document.name, document.current.number);
        Error::not_found("version_not_found", message)
    })
}

pub(crate) fn no_document(id: &str) -> Error {
    Error::not_found("document_not_found", format!("there is no document with the id {id:?}"))
}
