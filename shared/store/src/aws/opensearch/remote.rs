//! The index on the server: finding it, and creating it.

use std::collections::BTreeMap;

use aws_config::SdkConfig;
use opensearch::http::Method;
use serde::de::IgnoredAny;
use serde_json::Value;
use tokio::sync::Mutex;

use super::client::{Body, Client, READ_LIMIT, WRITE_LIMIT};
use super::mapping;
use super::vectors::VectorSearch;
use crate::Result;
use crate::aws::SearchSettings;
use crate::aws::failure::unavailable;

pub(super) const NO_INDEX: &str = "index_not_found_exception";

pub(super) struct Remote {
    pub client: Client,
    pub name: String,
    dimensions: usize,
    /// What the index was when last inspected.
    known: Mutex<Option<VectorSearch>>,
}

impl Remote {
    pub(super) fn new(settings: SearchSettings, config: &SdkConfig) -> Result<Self> {
        // In a path, other characters could name several indexes, or an API.
        let allowed = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b"-_".contains(&byte);
        let name = &settings.index;
        if !name.starts_with(|first: char| first.is_ascii_alphanumeric()) || !name.bytes().all(allowed) {
            let cause = format!("{name:?} is no index name: begin with a-z or 0-9, and go on with those, '-' and '_'");
            return Err(unavailable("OpenSearch", cause));
        }
        let client = Client::new(&settings, config)?;
        Ok(Self { client, name: settings.index, dimensions: settings.dimensions, known: Mutex::default() })
    }

    /// Asks the server. `None` if there is no index.
    pub(super) async fn inspect(&self) -> Result<Option<VectorSearch>> {
        let reply = self.client.send(Method::Get, &format!("{}/_mapping", self.name), Body::None, READ_LIMIT).await?;
        let found = if reply.is_error(NO_INDEX) {
            Ok(None)
        } else {
            // The key is another name if ours is an alias.
            let indexes: BTreeMap<String, Value> = self.client.parse(&reply)?;
            indexes.values().next().map(|index| mapping::read(&self.name, &index["mappings"])).transpose()
        };
        *self.known.lock().await = found.as_ref().ok().copied().flatten();
        found
    }

    /// Asks the server only until it has found the index, so that a search is one request.
    pub(super) async fn for_reading(&self) -> Result<Option<VectorSearch>> {
        let known = *self.known.lock().await;
        if known.is_some() { Ok(known) } else { self.inspect().await }
    }

    /// Always asks: a write to an index that was deleted would make one with a guessed mapping.
    pub(super) async fn for_writing(&self) -> Result<VectorSearch> {
        if let Some(vectors) = self.inspect().await? {
            return Ok(vectors);
        }
        let definition = mapping::definition(self.best_on_offer().await?);
        let reply = self.client.send(Method::Put, &self.name, Body::Json(definition), WRITE_LIMIT).await?;
        if !reply.is_error("resource_already_exists_exception") {
            self.client.parse::<IgnoredAny>(&reply)?;
        }
        self.inspect().await?.ok_or_else(|| self.client.error("the index was deleted as soon as it was made"))
    }

    /// What a new index would use.
    pub(super) async fn best_on_offer(&self) -> Result<VectorSearch> {
        let reply = self.client.send(Method::Get, "_cat/plugins?format=json", Body::None, READ_LIMIT).await?;
        let plugins: Vec<Value> = self.client.parse(&reply)?;
        let has_knn = plugins.iter().any(|plugin| plugin["component"] == "opensearch-knn");
        Ok(if has_knn { VectorSearch::Knn { dimensions: self.dimensions } } else { VectorSearch::Exact })
    }
}
