//! Reads. An index that is not there reads as an empty one, and a reply that is not whole is an error.

use std::collections::BTreeMap;

use opensearch::http::Method;
use serde::Deserialize;
use serde_json::{Value, json};

use super::client::{Body, READ_LIMIT};
use super::remote::{NO_INDEX, Remote};
use crate::{Hit, Passage, Result};

const HITS_PER_PAGE: usize = 1_000;

#[derive(Deserialize)]
struct SearchReply {
    timed_out: bool,
    #[serde(rename = "_shards")]
    shards: Shards,
    hits: Hits,
    #[serde(default)]
    aggregations: Value,
}

#[derive(Deserialize)]
struct Shards {
    failed: u32,
}

#[derive(Deserialize)]
struct Hits {
    hits: Vec<Found>,
}

#[derive(Deserialize)]
struct Found {
    #[serde(rename = "_score")]
    score: f32,
    #[serde(rename = "_source")]
    source: Source,
    sort: Value,
}

#[derive(Deserialize)]
struct Source {
    passage: Passage,
}

impl Remote {
    /// Best first, and in reading order where scores are equal.
    pub(super) async fn hits(&self, query: Value, limit: u32) -> Result<Vec<Hit>> {
        let sort = ["_score", "revision", "number"];
        let mut body = json!({"query": query, "sort": sort, "_source": ["passage"], "track_total_hits": false});
        let mut hits = Vec::new();
        while hits.len() < limit as usize {
            let size = HITS_PER_PAGE.min(limit as usize - hits.len());
            body["size"] = json!(size);
            let page = self.search(body.clone()).await?.map(|reply| reply.hits.hits).unwrap_or_default();
            let next = page.get(size - 1).map(|last| last.sort.clone());
            hits.extend(page.into_iter().map(|found| Hit { passage: found.source.passage, score: found.score }));
            let Some(next) = next else { break };
            body["search_after"] = next;
        }
        Ok(hits)
    }

    /// For each filter, how many of the query's passages pass it.
    pub(super) async fn counts(&self, query: Value, filters: Vec<Value>) -> Result<Vec<u32>> {
        let names: Vec<_> = (0..filters.len()).map(|place| place.to_string()).collect();
        if names.is_empty() {
            return Ok(Vec::new());
        }
        let filters: BTreeMap<_, _> = names.iter().zip(filters).collect();
        let body = json!({"size": 0, "query": query, "aggs": {"counts": {"filters": {"filters": filters}}}});
        let Some(reply) = self.search(body).await? else { return Ok(vec![0; names.len()]) };
        let count = |name: &String| u32::deserialize(&reply.aggregations["counts"]["buckets"][name]["doc_count"]);
        names.iter().map(|name| count(name).map_err(|_| self.client.error("its reply lacks a count"))).collect()
    }

    async fn search(&self, body: Value) -> Result<Option<SearchReply>> {
        if self.for_reading().await?.is_none() {
            return Ok(None);
        }
        let path = format!("{}/_search?allow_partial_search_results=false", self.name);
        let reply = self.client.send(Method::Post, &path, Body::Json(body), READ_LIMIT).await?;
        if reply.is_error(NO_INDEX) {
            return Ok(None);
        }
        let reply: SearchReply = self.client.parse(&reply)?;
        if reply.timed_out || reply.shards.failed > 0 {
            return Err(self.client.error("only a part of the index was searched"));
        }
        Ok(Some(reply))
    }
}
