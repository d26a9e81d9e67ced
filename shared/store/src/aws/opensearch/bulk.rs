//! Writes to many passages. OpenSearch answers these with 200 even if they failed.

use std::collections::BTreeMap;

use opensearch::http::Method;
use serde::Deserialize;
use serde_json::{Value, json};

use super::client::{Body, WRITE_LIMIT};
use super::remote::Remote;
use crate::Result;

/// With vectors of 384 floats, well below the 10 MB that the smallest managed domain takes.
const CHANGES_PER_REQUEST: usize = 500;
const MAX_DELETE_PASSES: usize = 5;

#[derive(Clone, Copy)]
pub(super) enum Action {
    /// Leaves a document that is there as it is.
    Create,
    /// Sets fields, and skips a document that is not there.
    Update,
}

#[derive(Deserialize)]
struct BulkReply {
    /// Each under the name of its action.
    items: Vec<BTreeMap<String, Outcome>>,
}

#[derive(Deserialize)]
struct Outcome {
    error: Option<Value>,
}

#[derive(Deserialize)]
struct DeleteReply {
    timed_out: bool,
    version_conflicts: u64,
    failures: Vec<Value>,
}

impl Action {
    fn lines(self, id: &str, fields: &Value) -> String {
        match self {
            Self::Create => format!("{}\n{fields}\n", json!({"create": {"_id": id}})),
            Self::Update => {
                format!("{}\n{}\n", json!({"update": {"_id": id, "retry_on_conflict": 5}}), json!({"doc": fields}))
            }
        }
    }

    fn harmless_error(self) -> &'static str {
        match self {
            Self::Create => "version_conflict_engine_exception",
            Self::Update => "document_missing_exception",
        }
    }
}

impl Remote {
    /// Takes each document's id and fields. They can be searched once this returns.
    pub(super) async fn bulk(&self, action: Action, changes: &[(String, Value)]) -> Result<()> {
        let path = format!("{}/_bulk?refresh=true", self.name);
        for changes in changes.chunks(CHANGES_PER_REQUEST) {
            let lines = changes.iter().map(|(id, fields)| action.lines(id, fields)).collect();
            let reply = self.client.send(Method::Post, &path, Body::Lines(lines), WRITE_LIMIT).await?;
            let BulkReply { items } = self.client.parse(&reply)?;
            let errors = items.iter().flat_map(BTreeMap::values).filter_map(|outcome| outcome.error.as_ref());
            let errors: Vec<_> = errors.filter(|error| error["type"] != action.harmless_error()).collect();
            if let Some(first) = errors.first() {
                let cause = format!("{} of {} passages were not written: {first}", errors.len(), changes.len());
                return Err(self.client.error(cause));
            }
        }
        Ok(())
    }

    pub(super) async fn delete(&self, query: Value) -> Result<()> {
        let path = format!("{}/_delete_by_query?refresh=true&conflicts=proceed", self.name);
        // A pass leaves the passages that got a vector meanwhile.
        for _ in 0..MAX_DELETE_PASSES {
            let reply = self.client.send(Method::Post, &path, Body::Json(json!({"query": query})), WRITE_LIMIT).await?;
            let DeleteReply { timed_out, version_conflicts, failures } = self.client.parse(&reply)?;
            if let Some(first) = failures.first() {
                return Err(self.client.error(format!("passages were not removed: {first}")));
            }
            if !timed_out && version_conflicts == 0 {
                return Ok(());
            }
        }
        Err(self.client.error("passages were not removed: other writes kept getting in the way"))
    }
}
