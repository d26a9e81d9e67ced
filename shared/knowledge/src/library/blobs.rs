//! The blobs of one revision: its original file, pages, figures, vectors and work files.

use std::collections::BTreeMap;
use std::time::Duration;

use glovebox_store::{DownloadHeaders, FigureRecord, OpenBlob, Store, Tenant};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Report, figure};
use crate::{Error, Fact, Result};

/// Few enough that checking a quote reads little, and enough that a long manual is not thousands of blobs.
const PAGES_PER_BLOB: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PageText {
    /// A block on each line.
    pub text: String,
    /// The page number as printed.
    #[serde(default)]
    pub label: Option<String>,
    /// The lines that are headings, counted from 0.
    #[serde(default)]
    pub headings: Vec<usize>,
    #[serde(default)]
    pub figures: Vec<FigureRecord>,
    /// Set if the page was read by OCR.
    #[serde(default)]
    pub scan: Option<Scan>,
}

/// What is known of a page that was read by OCR.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scan {
    /// The texts of the lines that hold a digit and were read with low confidence.
    pub doubtful: Vec<String>,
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

    pub(super) async fn open_original(self) -> Result<OpenBlob> {
        self.store.blobs.open(self.tenant, &self.key("original")).await?.ok_or_else(|| self.lost("original"))
    }

    pub(super) async fn link_to_original(
        self,
        delivery: &DownloadHeaders,
        lifetime: Duration,
    ) -> Result<Option<String>> {
        Ok(self.store.blobs.link(self.tenant, &self.key("original"), delivery, lifetime).await?)
    }

    pub async fn put_original(self, bytes: Vec<u8>) -> Result<()> {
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

    /// Counts the characters of its `pages`. Lost or damaged blobs count as empty.
    pub async fn characters(self, pages: u32) -> Result<u64> {
        let mut count = 0;
        for blob in 0..(pages as usize).div_ceil(PAGES_PER_BLOB) {
            let bytes = self.find(&format!("pages/{blob}.json")).await?.unwrap_or_default();
            let pages: Vec<PageText> = serde_json::from_slice(&bytes).unwrap_or_default();
            count += pages.iter().map(|page| page.text.chars().count() as u64).sum::<u64>();
        }
        Ok(count)
    }

    /// Gives the figure's name.
    pub async fn put_figure(self, bytes: Vec<u8>, extension: &str) -> Result<String> {
        let name = figure::name(&bytes, extension);
        self.put(&format!("figures/{name}"), bytes).await.map(|()| name)
    }

    pub(super) async fn figure(self, name: &str) -> Result<Option<Vec<u8>>> {
        self.find(&format!("figures/{name}")).await
    }

    /// Keeps a batch's vectors for the next version, each under its passage's fingerprint.
    pub async fn put_vectors(self, batch: usize, vectors: &[([u8; 32], &[f32])]) -> Result<()> {
        let mut bytes = Vec::new();
        for (fingerprint, vector) in vectors {
            bytes.extend(fingerprint);
            bytes.extend(vector.iter().flat_map(|component| component.to_le_bytes()));
        }
        self.put(&format!("vectors/{batch}"), bytes).await
    }

    /// Empty if the batch was not embedded. Vectors of another dimension come under fingerprints that no passage has.
    pub async fn vectors(self, batch: usize, dimension: usize) -> Result<Vec<([u8; 32], Vec<f32>)>> {
        let bytes = self.find(&format!("vectors/{batch}")).await?.unwrap_or_default();
        let records = bytes.chunks_exact(32 + 4 * dimension).filter_map(<[u8]>::split_first_chunk);
        let floats = |bytes: &[u8]| bytes.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
        Ok(records.map(|(fingerprint, vector)| (*fingerprint, floats(vector))).collect())
    }

    /// The facts by topic, or None if they have not been drawn.
    pub(crate) async fn facts(self) -> Result<Option<BTreeMap<String, Vec<Fact>>>> {
        Ok(self.find("facts.json").await?.map(|bytes| serde_json::from_slice(&bytes)).transpose()?)
    }

    pub(crate) async fn put_facts(self, facts: &BTreeMap<String, Vec<Fact>>) -> Result<()> {
        self.put("facts.json", serde_json::to_vec(facts)?).await
    }

    /// Says how many passages the job has to index.
    pub async fn put_total(self, passages: u32) -> Result<()> {
        self.put_work("total", &passages).await
    }

    pub(super) async fn total(self) -> Result<u32> {
        self.work("total").await
    }

    /// Says that the job indexes all its words first, so that its progress is that of its vectors in `space`.
    pub async fn put_awaited_space(self, space: &str) -> Result<()> {
        self.put_work("awaited-space", &space).await
    }

    pub(super) async fn awaited_space(self) -> Result<Option<String>> {
        self.find_work("awaited-space").await
    }

    /// Keeps the report of a job that publishes before it ends, for whoever ends it.
    pub async fn put_early_report(self, report: &Report) -> Result<()> {
        self.put_work("report", report).await
    }

    pub(super) async fn early_report(self) -> Result<Option<Report>> {
        self.find_work("report").await
    }

    async fn find_work<T: DeserializeOwned>(self, name: &str) -> Result<Option<T>> {
        Ok(self.find(&format!("work/{name}.json")).await?.map(|bytes| serde_json::from_slice(&bytes)).transpose()?)
    }

    /// Keeps what one step hands to the next, until the job ends.
    pub async fn put_work(self, name: &str, value: &(impl Serialize + Sync)) -> Result<()> {
        self.put(&format!("work/{name}.json"), serde_json::to_vec(value)?).await
    }

    pub async fn work<T: DeserializeOwned>(self, name: &str) -> Result<T> {
        Ok(serde_json::from_slice(&self.get(&format!("work/{name}.json")).await?)?)
    }

    // These remove only what no search can see any more. A failure wastes space, and so is only logged.

    pub async fn remove_work(self) {
        self.log(self.store.blobs.remove_folder(self.tenant, &self.key("work")).await);
    }

    pub async fn remove_passages(self) {
        self.log(self.store.index.remove(self.tenant, self.id).await);
    }

    pub async fn remove_vectors(self) {
        self.log(self.store.blobs.remove_folder(self.tenant, &self.key("vectors")).await);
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

    pub(super) async fn find(self, name: &str) -> Result<Option<Vec<u8>>> {
        Ok(self.store.blobs.get(self.tenant, &self.key(name)).await?)
    }

    async fn get(self, name: &str) -> Result<Vec<u8>> {
        self.find(name).await?.ok_or_else(|| self.lost(name))
    }

    fn lost(self, name: &str) -> Error {
        let message = format!("the store has lost {}. Remove the manual, and ingest it again", self.key(name));
        Error::unavailable("blob_lost", message)
    }
}
