//! Vectors and relevance from endpoints, in place of the built-in models.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::endpoint::Endpoint;
use crate::retry::RetryingEndpoint;
use crate::{LlmSettings, SettingError};

/// The most that DashScope takes in one request.
const DEFAULT_BATCH: u16 = 10;

fn required<T>(value: Option<T>, variable: &str, beside: &str) -> Result<T, SettingError> {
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
    endpoint: RetryingEndpoint,
    pub model: String,
    batch: usize,
    pub dimensions: usize,
}

impl Embeddings {
    /// None if no endpoint is set.
    pub fn new(settings: &LlmSettings) -> Result<Option<Self>, SettingError> {
        const URL: &str = "GLOVEBOX_EMBEDDING_BASE_URL";
        let retrieval = &settings.retrieval;
        let Some(url) = &retrieval.embedding_base_url else { return Ok(None) };
        let endpoint = Endpoint::new(URL, url, retrieval.embedding_api_key.as_ref())?;
        let model = required(retrieval.embedding_model.clone(), "GLOVEBOX_EMBEDDING_MODEL", URL)?;
        let dimensions = required(retrieval.embedding_dimensions, "GLOVEBOX_EMBEDDING_DIMENSIONS", URL)?.into();
        let endpoint = RetryingEndpoint::new(endpoint, Some("embeddings"), settings.timeout());
        Ok(Some(Self { endpoint, model, batch: retrieval.embedding_batch.unwrap_or(DEFAULT_BATCH).into(), dimensions }))
    }

    /// Why the last call failed.
    pub fn trouble(&self) -> Option<String> {
        self.endpoint.breaker.trouble()
    }

    /// One vector of unit length for each text.
    pub async fn embed(&self, texts: &[String]) -> Result<Vec<Vec<f32>>, String> {
        let mut vectors = Vec::new();
        for batch in texts.chunks(self.batch) {
            let body = json!({"model": self.model, "input": batch, "encoding_format": "float"});
            let reply = self.endpoint.post(body).await?;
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

pub struct Reranking {
    endpoint: RetryingEndpoint,
    pub model: String,
    batch: usize,
}

impl Reranking {
    /// None if no endpoint is set.
    pub fn new(settings: &LlmSettings) -> Result<Option<Self>, SettingError> {
        const URL: &str = "GLOVEBOX_RERANK_URL";
        let retrieval = &settings.retrieval;
        let Some(url) = &retrieval.rerank_url else { return Ok(None) };
        let endpoint = Endpoint::new(URL, url, retrieval.rerank_api_key.as_ref())?;
        let model = required(retrieval.rerank_model.clone(), "GLOVEBOX_RERANK_MODEL", URL)?;
        let endpoint = RetryingEndpoint::new(endpoint, None, settings.timeout());
        Ok(Some(Self { endpoint, model, batch: retrieval.rerank_batch.unwrap_or(DEFAULT_BATCH).into() }))
    }

    /// Why the last call failed.
    pub fn trouble(&self) -> Option<String> {
        self.endpoint.breaker.trouble()
    }

    /// One logit for each passage. Most servers give probabilities, and llama.cpp gives logits.
    pub async fn rerank(&self, query: &str, passages: &[String]) -> Result<Vec<f32>, String> {
        let mut scores = Vec::new();
        for batch in passages.chunks(self.batch) {
            let body = json!({"model": self.model, "query": query, "documents": batch, "top_n": batch.len()});
            let reply = self.endpoint.post(body).await?;
            for score in in_order(&reply["results"], "relevance_score", batch.len())? {
                scores.push(score.as_f64().ok_or("its scores are not numbers")?);
            }
        }
        let are_probabilities = scores.iter().all(|score| (0.0..=1.0).contains(score));
        let logit = |score: f64| if are_probabilities { (score / (1.0 - score)).ln() } else { score };
        Ok(scores.into_iter().map(|score| logit(score).clamp(-12.0, 12.0) as f32).collect())
    }
}
