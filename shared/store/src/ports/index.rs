//! The port for the search index.

use std::ops::Range;

use async_trait::async_trait;
use serde::{Deserialize, Serialize};

use crate::{Result, Tenant};

/// A piece of a manual, short enough to be ranked.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Passage {
    pub revision: String,
    /// Its place in the revision, in reading order from 0.
    pub number: u32,
    /// Equal for the passages of one section.
    pub section: u32,
    /// The headings above it, outermost first.
    pub headings: Vec<String>,
    pub page: u32,
    /// The page number as printed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub page_label: Option<String>,
    pub text: String,
    /// Whether it is a table's row, which means something only from its start.
    pub is_row: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub figures: Vec<FigureRecord>,
}

/// A picture among its revision's blobs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FigureRecord {
    pub name: String,
    pub caption: Option<String>,
}

/// A passage with the terms that find it. A term is lower-case letters and digits, and is matched as it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Posting {
    pub passage: Passage,
    pub terms: Vec<String>,
}

/// Vectors of unit length for passages of one revision, by passage number.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vectors {
    pub revision: String,
    pub embedder: String,
    pub by_number: Vec<(u32, Vec<f32>)>,
}

/// The passages that a read may see: a tenant's, of these revisions. It is applied before any limit.
#[derive(Clone, Debug)]
pub struct SearchScope {
    pub tenant: Tenant,
    pub revisions: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hit {
    pub passage: Passage,
    pub score: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct IndexStats {
    pub passages: u32,
    /// The passages that have a vector of the given embedder.
    pub vectors: u32,
}

/// Passages, found by their terms or their vectors. A read sees every write that has returned.
///
/// All of it can be made again from the [`Blobs`](crate::Blobs). A passage has at most one vector, which is stored
/// with the name of its embedder and counts for no other.
#[async_trait]
pub trait Index: Send + Sync {
    /// Adds passages. One that is there already stays as it is, so that a step can be repeated.
    async fn add(&self, tenant: &Tenant, postings: Vec<Posting>) -> Result<()>;

    /// Sets vectors, and skips those whose passage is not there.
    async fn put_vectors(&self, tenant: &Tenant, vectors: Vectors) -> Result<()>;

    /// Removes a revision's passages, if it has any.
    async fn remove(&self, tenant: &Tenant, revision: &str) -> Result<()>;

    /// Passages with any of the terms, best first by BM25. No term is read as query syntax.
    async fn by_terms(&self, scope: &SearchScope, terms: &[String], limit: u32) -> Result<Vec<Hit>>;

    /// The nearest passages, best first by cosine, which is right to 0.01.
    async fn by_vector(&self, scope: &SearchScope, embedder: &str, vector: &[f32], limit: u32) -> Result<Vec<Hit>>;

    /// For each group of terms, how many passages have them all.
    async fn frequencies(&self, scope: &SearchScope, groups: &[Vec<String>]) -> Result<Vec<u32>>;

    /// A range of a revision's passages, in reading order.
    async fn passages(&self, tenant: &Tenant, revision: &str, numbers: Range<u32>) -> Result<Vec<Passage>>;

    /// Passages that lack a vector of this embedder.
    async fn without_vectors(&self, scope: &SearchScope, embedder: &str, limit: u32) -> Result<Vec<Passage>>;

    async fn stats(&self, scope: &SearchScope, embedder: &str) -> Result<IndexStats>;

    /// Names the engine and how it searches vectors, for an operator.
    async fn describe(&self) -> Result<String>;

    /// Replaces a damaged index, of every tenant, with an empty one, and leaves a sound one alone.
    ///
    /// An adapter that cannot tell damage from an outage fails instead.
    async fn reset_if_damaged(&self) -> Result<()>;
}
