//! A manual as the API shows it.

use std::collections::BTreeSet;

use glovebox_store::{DocumentEntry, HeldRecord, timestamp};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Raise it whenever the same file would give other passages or other terms.
pub const CHUNKER_VERSION: u32 = 6;

/// A manual that can be searched.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Document {
    /// The same for all its versions.
    pub id: String,
    pub name: String,
    /// The car model that it describes.
    pub model: Option<String>,
    /// Counts from 1.
    pub version: u32,
    pub pages: u32,
    pub passages: u32,
    /// `en` or `zh`.
    pub language: String,
    /// Whether this is the built-in manual of a made-up car.
    pub sample: bool,
    /// Only keys in one of these read it. With none, all do.
    pub groups: BTreeSet<String>,
    /// Of the original file.
    pub sha256: String,
    /// The path or address that it was read from. An upload has none.
    pub source: Option<String>,
    /// Whether another release of Glovebox indexed it, so that it needs `glovebox reindex`.
    pub outdated: bool,
    #[schema(format = DateTime)]
    pub published_at: String,
    /// Shown only to a key with the scope `ingest`.
    pub held: Option<HeldUpload>,
}

/// An upload with less than half of the manual's text. It answers nothing until it is accepted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct HeldUpload {
    /// The job to accept or discard.
    pub job_id: String,
    pub pages: u32,
    pub characters: u64,
    /// Those of the version that it would have replaced.
    pub current_characters: u64,
    /// The start of its text.
    pub excerpt: String,
    #[schema(format = DateTime)]
    pub held_at: String,
}

impl Document {
    pub(super) fn of(entry: DocumentEntry) -> Option<Self> {
        let record = entry.document?;
        let held = record.held.map(|held| {
            let HeldRecord { revision: job_id, pages, characters, current_characters, excerpt, held_at_ms, .. } = held;
            HeldUpload { job_id, pages, characters, current_characters, excerpt, held_at: timestamp(held_at_ms) }
        });
        Some(Self {
            id: entry.document_id,
            name: record.name,
            model: record.model,
            version: record.current.number,
            pages: record.current.pages,
            passages: record.current.passages,
            language: record.current.language,
            sample: record.sample,
            groups: record.groups,
            sha256: record.current.sha256,
            source: record.current.source,
            outdated: record.current.chunker != CHUNKER_VERSION,
            published_at: timestamp(record.current.published_at_ms),
            held,
        })
    }
}
