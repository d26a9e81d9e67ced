//! What goes into a search, and what comes out.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Clearance, Error, Figure, Result};

pub const MAX_QUERY_CHARS: usize = 2000;
pub const MAX_TOP_K: u32 = 50;
const DEFAULT_TOP_K: u32 = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct RetrieveRequest {
    #[schema(min_length = 1, max_length = 2000)]
    pub query: String,
    /// How many passages to give at most.
    #[schema(minimum = 1, maximum = 50, default = 5)]
    pub top_k: Option<u32>,
    /// Only the manuals of this car model.
    pub model: Option<String>,
    /// Only the document with this name or id.
    pub document: Option<String>,
    /// `false` is faster, and ranks worse.
    #[schema(default = true)]
    pub rerank: Option<bool>,
    /// The routes to use, of which `bm25` or `dense` must be one. The default is all.
    pub routes: Option<Vec<Route>>,
    /// The reader's, which no request can state.
    #[serde(skip)]
    pub clearance: Clearance,
}

impl RetrieveRequest {
    pub fn check(&self) -> Result<()> {
        if self.query.trim().is_empty() {
            return Err(Error::invalid("blank_query", "the query is blank"));
        }
        if self.query.chars().count() > MAX_QUERY_CHARS {
            let message = format!("the query is longer than {MAX_QUERY_CHARS} characters");
            return Err(Error::invalid("query_too_long", message));
        }
        if self.top_k.is_some_and(|top_k| !(1..=MAX_TOP_K).contains(&top_k)) {
            return Err(Error::invalid("bad_top_k", format!("top_k must be from 1 to {MAX_TOP_K}")));
        }
        if !self.uses(Route::Bm25) && !self.uses(Route::Dense) {
            return Err(Error::invalid("bad_routes", "routes must hold bm25 or dense"));
        }
        Ok(())
    }

    pub(crate) fn uses(&self, route: Route) -> bool {
        let is_off = route == Route::Rerank && self.rerank == Some(false);
        !is_off && self.routes.as_ref().is_none_or(|routes| routes.contains(&route))
    }

    pub(crate) fn top_k(&self) -> usize {
        self.top_k.unwrap_or(DEFAULT_TOP_K) as usize
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Retrieval {
    /// What was searched for. A follow-up stands here in full.
    #[serde(default)]
    pub query: String,
    /// The id of the topic that the question was recognised as, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub topic: Option<String>,
    pub latency_ms: f64,
    /// The routes that had a part in the result.
    pub source: Vec<Route>,
    /// Best first.
    pub pack: Vec<Evidence>,
    /// What was left out or degraded, and why.
    pub notes: Vec<String>,
    pub timings: Timings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = RetrievalRoute)]
pub enum Route {
    Bm25,
    Dense,
    Rerank,
}

/// A passage that was found.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Evidence {
    /// The document's name.
    pub document: String,
    pub document_id: String,
    /// The document's, whose pages stay readable after a newer one has come.
    pub version: Option<u32>,
    /// Whether the document is the built-in manual of a made-up car.
    pub sample: bool,
    /// Whether the page is an image, whose text was read by OCR and may have errors.
    #[serde(default)]
    pub scanned: bool,
    /// Counts from 1 in the file.
    pub page: u32,
    pub page_end: u32,
    /// The page number as printed.
    pub page_label: Option<String>,
    /// The headings above the passage.
    pub section: String,
    pub text: String,
    #[serde(default)]
    pub figures: Vec<Figure>,
    /// The estimated probability that it is the best answer. The scores of a result add up to at most 1, but a pin has 1.
    pub score: f32,
    /// Its place, from 1, in the route that found it.
    pub bm25_rank: Option<u32>,
    pub dense_rank: Option<u32>,
    /// Its place by the reranker's verdict alone, if the reranker read it.
    pub rerank_rank: Option<u32>,
}

/// The time of each route, with its wait for the models.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = RetrievalTimings)]
pub struct Timings {
    pub bm25_ms: f64,
    pub dense_ms: f64,
    pub rerank_ms: f64,
}
