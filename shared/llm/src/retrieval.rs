//! Vectors and relevance from endpoints, in place of the built-in models.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::endpoint::Endpoint;
use crate::retry::{Patient, Request};
use crate::{LlmSettings, SettingError};

/// DashScope takes no more.
const BATCH: u16 = 10;
/// Both send their JSON as it is, and async-openai has no call of its own for reranking.
const POST: Request = |client, body| Box::pin(async move { client.embeddings().create_byot(body).await });

struct Batched {
    endpoint: Patient,
    model: String,
    batch: usize,
}

impl Batched {
    fn new(endpoint: Endpoint, model: &str, batch: Option<u16>, timeout: Duration) -> Self {
        Self { endpoint: Patient::new(endpoint, timeout), model: model.into(), batch: batch.unwrap_or(BATCH).into() }
    }
}

fn needed<T>(value: Option<T>, variable: &str, beside: &str) -> Result<T, SettingError> {
    value.ok_or_else(|| SettingError(format!("{beside} needs {variable} beside it")))
}

/// The items of a reply in the order of the request, which a server need not keep.
fn in_order<'a>(items: &'a Value, field: &str, count: usize) -> Result<Vec<&'a Value>, String> {
    let items = items.as_array().map(Vec::as_slice).unwrap_or_default();
    // Gemini leaves out an index of 0, and some servers every index.
    let is_numbered = items.iter().any(|item| item["index"].is_number());
    let by_number = |index: usize| items.iter().find(|item| item["index"].as_u64().unwrap_or(0) == index as u64);
    let item = |index| Some(&if is_numbered { by_number(index) } else { items.get(index) }?[field]);
    (0..count).map(item).collect::<Option<_>>().ok_or_else(|| format!("its reply does not hold {count} results"))
}

pub struct Embeddings {
    server: Batched,
    dimensions: usize,
}

impl Embeddings {
    /// None if no endpoint is set.
    pub fn new(settings: &LlmSettings) -> Result<Option<Self>, SettingError> {
        const URL: &str = "GLOVEBOX_EMBEDDING_BASE_URL";
        let own = &settings.retrieval;
        let Some(url) = &own.embedding_base_url else { return Ok(None) };
        let endpoint = Endpoint::at_base(URL, url, own.embedding_api_key.as_ref())?;
        let model = needed(own.embedding_model.as_ref(), "GLOVEBOX_EMBEDDING_MODEL", URL)?;
        let dimensions = needed(own.embedding_dimensions, "GLOVEBOX_EMBEDDING_DIMENSIONS", URL)?.into();
        Ok(Some(Self { server: Batched::new(endpoint, model, own.embedding_batch, settings.timeout()), dimensions }))
    }

    pub fn model(&self) -> &str {
        &self.server.model
    }

    pub fn dimensions(&self) -> usize {
        self.dimensions
    }

    /// Why the last call failed.
    pub fn trouble(&self) -> Option<String> {
        self.server.endpoint.trouble()
    }

    /// One vector of unit length for each text.
    pub async fn embed(&self, texts: &[String]) -> Result<Vec<Vec<f32>>, String> {
        let mut vectors = Vec::new();
        for batch in texts.chunks(self.server.batch) {
            let body = json!({"model": self.server.model, "input": batch, "encoding_format": "float"});
            let reply = self.server.endpoint.send(POST, body).await?;
            for vector in in_order(&reply["data"], "embedding", batch.len())? {
                let vector = Vec::<f32>::deserialize(vector).map_err(|_| "its vectors are not lists of numbers")?;
                if vector.len() != self.dimensions {
                    return Err(format!("set GLOVEBOX_EMBEDDING_DIMENSIONS to {}, its vectors' length", vector.len()));
                }
                let length = vector.iter().map(|part| part * part).sum::<f32>().sqrt();
                if !length.is_normal() {
                    return Err("it gave a vector with no direction".into());
                }
                vectors.push(vector.iter().map(|part| part / length).collect());
            }
        }
        Ok(vectors)
    }
}

pub struct Reranking(Batched);

impl Reranking {
    /// None if no endpoint is set.
    pub fn new(settings: &LlmSettings) -> Result<Option<Self>, SettingError> {
        const URL: &str = "GLOVEBOX_RERANK_URL";
        let own = &settings.retrieval;
        let Some(url) = &own.rerank_url else { return Ok(None) };
        let endpoint = Endpoint::at_route(URL, url, own.rerank_api_key.as_ref())?;
        let model = needed(own.rerank_model.as_ref(), "GLOVEBOX_RERANK_MODEL", URL)?;
        Ok(Some(Self(Batched::new(endpoint, model, own.rerank_batch, settings.timeout()))))
    }

    pub fn model(&self) -> &str {
        &self.0.model
    }

    /// Why the last call failed.
    pub fn trouble(&self) -> Option<String> {
        self.0.endpoint.trouble()
    }

    /// One logit for each passage. Most servers give probabilities, and llama.cpp gives logits.
    pub async fn rerank(&self, query: &str, passages: &[String]) -> Result<Vec<f32>, String> {
        let mut scores = Vec::new();
        for batch in passages.chunks(self.0.batch) {
            let body = json!({"model": self.0.model, "query": query, "documents": batch, "top_n": batch.len()});
            let reply = self.0.endpoint.send(POST, body).await?;
            for score in in_order(&reply["results"], "relevance_score", batch.len())? {
                scores.push(score.as_f64().ok_or("its scores are not numbers")?);
            }
        }
        let are_shares = scores.iter().all(|score| (0.0..=1.0).contains(score));
        let logit = |score: f64| if are_shares { (score / (1.0 - score)).ln() } else { score };
        Ok(scores.into_iter().map(|score| logit(score).clamp(-12.0, 12.0) as f32).collect())
    }
}
