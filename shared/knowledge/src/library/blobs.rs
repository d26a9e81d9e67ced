//! Where a revision's blobs are.

use glovebox_store::{Store, Tenant};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{KnowledgeError, Result};

/// Few enough that checking a quote reads little, and enough that a long manual is not thousands of blobs.
const PAGES_PER_BLOB: usize = 32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PageText {
    /// The page number as printed.
    pub label: Option<String>,
    pub text: String,
}

/// All that one job stores. Nothing of it is seen before the job publishes its id.
#[derive(Clone, Copy)]
pub struct Revision<'a> {
    pub store: &'a Store,
    pub tenant: &'a Tenant,
    pub id: &'a str,
}

impl Revision<'_> {
    pub async fn original(self) -> Result<Vec<u8>> {
        self.get("original").await
    }

    pub(super) async fn put_original(self, bytes: Vec<u8>) -> Result<()> {
        self.put("original", bytes).await
    }

    /// Takes every page of the file, in order.
    pub async fn put_pages(self, pages: &[PageText]) -> Result<()> {
        for (blob, pages) in pages.chunks(PAGES_PER_BLOB).enumerate() {
            self.put(&format!("pages/{blob}.json"), serde_json::to_vec(pages)?).await?;
        }
        Ok(())
    }

    /// `number` counts from 1.
    pub async fn page(self, number: u32) -> Result<PageText> {
        let place = (number as usize).saturating_sub(1);
        let name = format!("pages/{}.json", place / PAGES_PER_BLOB);
        let pages: Vec<PageText> = serde_json::from_slice(&self.get(&name).await?)?;
        pages.into_iter().nth(place % PAGES_PER_BLOB).ok_or_else(|| self.lost(&name))
    }

    /// Keeps what one step hands to the next, until the job ends.
    pub async fn put_work(self, name: &str, value: &(impl Serialize + Sync)) -> Result<()> {
        self.put(&format!("work/{name}.json"), serde_json::to_vec(value)?).await
    }

    pub async fn work<T: DeserializeOwned>(self, name: &str) -> Result<T> {
        Ok(serde_json::from_slice(&self.get(&format!("work/{name}.json")).await?)?)
    }

    // What follows removes only what no search can see any more. A failure wastes space, and so is only logged.

    pub async fn remove_work(self) {
        self.log(self.store.blobs.remove_folder(self.tenant, &self.key("work")).await);
    }

    pub async fn remove_passages(self) {
        self.log(self.store.index.remove(self.tenant, self.id).await);
    }

    pub async fn remove(self) {
        self.log(self.store.blobs.remove_folder(self.tenant, &self.folder()).await);
        self.remove_passages().await;
    }

    fn log(self, removal: glovebox_store::Result<()>) {
        if let Err(error) = removal {
            tracing::warn!(%error, revision = self.id, "what is no longer needed could not be removed");
        }
    }

    fn folder(self) -> String {
        format!("revisions/{}", self.id)
    }

    fn key(self, name: &str) -> String {
        format!("{}/{name}", self.folder())
    }

    async fn put(self, name: &str, bytes: Vec<u8>) -> Result<()> {
        Ok(self.store.blobs.put(self.tenant, &self.key(name), bytes).await?)
    }

    async fn get(self, name: &str) -> Result<Vec<u8>> {
        self.store.blobs.get(self.tenant, &self.key(name)).await?.ok_or_else(|| self.lost(name))
    }

    fn lost(self, name: &str) -> KnowledgeError {
        let message = format!("the store has lost {}. Remove the manual, and ingest it again", self.key(name));
        KnowledgeError::unavailable("blob_lost", message)
    }
}
