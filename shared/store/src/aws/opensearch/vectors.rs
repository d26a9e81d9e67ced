//! The two ways to store and search vectors.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::Result;
use crate::aws::failure::unavailable;
use crate::quantise::quantise;

/// The plugin's limit.
const MAX_NEIGHBOURS: u32 = 10_000;

/// Gives the k-NN plugin's score for a cosine, since a score may not be negative.
const EXACT_SCORE: &str = "
    BytesRef stored = doc['vector_bytes'].value;
    List query = params.vector;
    int length = (int) Math.min(stored.length, query.size());
    double dot = 0;
    for (int i = 0; i < length; i++) { dot += stored.bytes[stored.offset + i] * (double) query.get(i); }
    return Math.max(0, (1 + dot * doc['vector_scale'].value) / 2);";

/// Chosen when the index is created, and kept in its mapping.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(tag = "method", rename_all = "snake_case")]
pub(super) enum VectorSearch {
    Knn { dimensions: usize },
    Exact,
}

impl VectorSearch {
    pub(super) fn describe(self) -> &'static str {
        match self {
            Self::Knn { .. } => "OpenSearch, with a k-NN field for vectors",
            Self::Exact => "OpenSearch, with exact script scoring of vectors",
        }
    }

    pub(super) fn properties(self) -> Value {
        match self {
            Self::Knn { dimensions } => {
                let method = json!({"name": "hnsw", "engine": "lucene", "space_type": "cosinesimil"});
                json!({"vector": {"type": "knn_vector", "dimension": dimensions, "method": method}})
            }
            Self::Exact => json!({
                "vector_bytes": {"type": "binary", "doc_values": true},
                "vector_scale": {"type": "float", "index": false},
            }),
        }
    }

    /// What a passage's document holds of its vector.
    pub(super) fn fields(self, embedder: &str, vector: &[f32]) -> Result<Value> {
        Ok(match self {
            Self::Knn { dimensions } => json!({"embedder": embedder, "vector": padded(vector, dimensions)?}),
            Self::Exact => {
                let (scale, bytes) = quantise(vector);
                json!({"embedder": embedder, "vector_bytes": BASE64_STANDARD.encode(bytes), "vector_scale": scale})
            }
        })
    }

    /// The filter stands inside the query, so that it comes before the limit.
    pub(super) fn query(self, filter: Value, vector: &[f32], limit: u32) -> Result<Value> {
        Ok(match self {
            Self::Knn { dimensions } => {
                let k = limit.min(MAX_NEIGHBOURS);
                json!({"knn": {"vector": {"vector": padded(vector, dimensions)?, "k": k, "filter": filter}}})
            }
            Self::Exact => {
                let script = json!({"source": EXACT_SCORE, "params": {"vector": vector}});
                json!({"script_score": {"query": filter, "script": script}})
            }
        })
    }
}

pub(super) fn cosine(score: f32) -> f32 {
    2.0 * score - 1.0
}

/// Zeros change no cosine, so one field serves every embedder that fits.
fn padded(vector: &[f32], dimensions: usize) -> Result<Vec<f32>> {
    if vector.len() > dimensions {
        let cause = format!("a vector has {} dimensions, and the k-NN field {dimensions}", vector.len());
        return Err(unavailable("OpenSearch", cause));
    }
    let mut padded = vector.to_vec();
    padded.resize(dimensions, 0.0);
    Ok(padded)
}
