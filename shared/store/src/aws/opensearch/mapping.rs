//! How the index is defined, and what its definition tells a later reader.

use serde::Deserialize;
use serde_json::{Value, json};

use super::vectors::VectorSearch;
use crate::Result;
use crate::aws::failure::{newer_format, unavailable};

const FORMAT: u64 = 1;

// BM25 as SQLite's FTS5 has it. Lucene's own gives common terms more weight, and the fusion would notice.
const TERM_WEIGHT: &str = "
    double idf = Math.log((field.docCount - term.docFreq + 0.5) / (term.docFreq + 0.5));
    return query.boost * Math.max(idf, 0.000001);";
const TERM_SCORE: &str = "
    double usual = (double) field.sumTotalTermFreq / field.docCount;
    return weight * doc.freq * 2.2 / (doc.freq + 1.2 * (0.25 + 0.75 * doc.length / usual));";

pub(super) fn definition(vectors: VectorSearch) -> Value {
    let mut settings = json!({
        // Shards would each weigh terms by their own passages.
        "number_of_shards": 1,
        "auto_expand_replicas": "0-1",
        "similarity": {
            "fts5_bm25": {"type": "scripted", "weight_script": {"source": TERM_WEIGHT}, "script": {"source": TERM_SCORE}},
        },
    });
    if let VectorSearch::Knn { .. } = vectors {
        settings["knn"] = json!(true);
    }
    let mut properties = vectors.properties();
    for name in ["tenant", "revision", "embedder"] {
        properties[name] = json!({"type": "keyword"});
    }
    properties["number"] = json!({"type": "long"});
    properties["passage"] = json!({"type": "object", "enabled": false});
    // The terms come ready made. As text and not as keywords, they are counted.
    properties["terms"] =
        json!({"type": "text", "analyzer": "keyword", "index_options": "freqs", "similarity": "fts5_bm25"});
    let meta = json!({"glovebox_format": FORMAT, "vectors": vectors});
    json!({"settings": {"index": settings}, "mappings": {"dynamic": "strict", "_meta": meta, "properties": properties}})
}

/// Takes the `mappings` of an index that exists, and refuses one that this release must not touch.
pub(super) fn read(index: &str, mappings: &Value) -> Result<VectorSearch> {
    let meta = &mappings["_meta"];
    match meta["glovebox_format"].as_u64() {
        Some(found) if found > FORMAT => Err(newer_format(&format!("the OpenSearch index {index}"), found, FORMAT)),
        Some(_) => Ok(VectorSearch::deserialize(&meta["vectors"])?),
        None => {
            let cause = format!("Glovebox did not make the index {index}. Name another, or delete it");
            Err(unavailable("OpenSearch", cause))
        }
    }
}
