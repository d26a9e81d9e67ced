//! A tool's definition as its server lists it, and the operator's approval of that definition.

use std::collections::BTreeMap;

use glovebox_store::{Collection, Record, Store, StoreError, Tenant};
use rmcp::model::Tool;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::external::idempotency::digest;

/// Includes the description, since an LLM reads it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Definition {
    pub description: String,
    pub input_schema: Value,
    output_schema: Value,
    annotations: Value,
}

/// One value that differs from the approved definition. Null means absent.
#[derive(Debug, Serialize)]
pub struct ToolChange {
    pub path: String,
    pub approved: Value,
    pub now: Value,
}

impl Definition {
    pub(super) fn of(tool: &Tool) -> Self {
        Self {
            description: tool.description.as_deref().unwrap_or_default().into(),
            input_schema: json!(tool.input_schema),
            output_schema: json!(tool.output_schema),
            annotations: json!(tool.annotations),
        }
    }

    /// The arguments that every call must have.
    pub(super) fn required(&self) -> impl Iterator<Item = &str> {
        self.input_schema["required"].as_array().into_iter().flatten().filter_map(Value::as_str)
    }

    pub(super) fn fingerprint(&self) -> String {
        digest(&json!(self.leaves()))
    }

    pub(super) fn changes_since(&self, approved: &Self) -> Vec<ToolChange> {
        let mut before = approved.leaves();
        let mut changes = Vec::new();
        for (path, now) in self.leaves() {
            match before.remove(&path) {
                Some(approved) if approved == now => {}
                approved => changes.push(ToolChange { path, approved: approved.unwrap_or_default(), now }),
            }
        }
        changes.extend(before.into_iter().map(|(path, approved)| ToolChange { path, approved, now: Value::Null }));
        changes
    }

    /// Each value by its JSON pointer, so that the order of keys makes no difference.
    fn leaves(&self) -> BTreeMap<String, Value> {
        let mut leaves = BTreeMap::new();
        let mut open = vec![(String::new(), json!(self))];
        while let Some((path, value)) = open.pop() {
            let below = |key: &str| format!("{path}/{}", key.replace('~', "~0").replace('/', "~1"));
            match value {
                Value::Object(all) if !all.is_empty() => open.extend(all.into_iter().map(|(k, v)| (below(&k), v))),
                Value::Array(mut names) if path.ends_with("/required") || path.ends_with("/enum") => {
                    // Some servers build these lists from a set, in a different order at each start.
                    names.sort_by_key(ToString::to_string);
                    leaves.insert(path, names.into());
                }
                leaf => _ = leaves.insert(path, leaf),
            }
        }
        leaves
    }
}

/// The approved definitions, keyed by `SERVER.TOOL`. They are the operator's, and so apply to every tenant.
pub(super) struct ApprovedTools(Collection<Definition>);

impl ApprovedTools {
    pub(super) fn new(store: &Store) -> Self {
        Self(Collection::new(store, "outside-tool"))
    }

    pub(super) async fn get(&self, id: &str) -> Result<Option<Definition>, StoreError> {
        Ok(self.0.get(&Tenant::default(), id).await?.map(|record| record.body))
    }

    /// Trust on first use: an allow-listed tool is approved as it is first seen.
    pub(super) async fn get_or_approve(&self, id: &str, seen: &Definition) -> Result<Definition, StoreError> {
        if let Some(approved) = self.get(id).await? {
            return Ok(approved);
        }
        let first = Record { key: id.into(), version: 0, expires_at_ms: None, body: seen };
        match self.0.put(&Tenant::default(), first).await {
            Ok(()) => {
                tracing::info!(tool = id, fingerprint = seen.fingerprint(), "an outside tool was first seen");
                Ok(seen.clone())
            }
            Err(error) if error.is_conflict() => self.get(id).await?.ok_or(error),
            Err(error) => Err(error),
        }
    }

    pub(super) async fn set(&self, id: &str, definition: &Definition) -> Result<(), StoreError> {
        self.0.set(&Tenant::default(), id, definition, None).await
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with(input_schema: &str) -> Definition {
        let tool = format!(r#"{{"name": "t", "inputSchema": {input_schema}}}"#);
        Definition::of(&serde_json::from_str(&tool).unwrap())
    }

    #[test]
    fn only_a_change_of_meaning_changes_the_fingerprint() {
        let first = with(r#"{"required": ["a", "b"], "properties": {"a": {}, "b": {}}}"#);
        let reordered = with(r#"{"properties": {"b": {}, "a": {}}, "required": ["b", "a"]}"#);
        assert_eq!(first.fingerprint(), reordered.fingerprint());

        let changed = with(r#"{"required": ["a", "b"], "properties": {"a": {}, "pin": {}}}"#);
        assert_ne!(first.fingerprint(), changed.fingerprint());
        let paths: Vec<_> = changed.changes_since(&first).into_iter().map(|change| change.path).collect();
        assert_eq!(paths, ["/input_schema/properties/pin", "/input_schema/properties/b"]);
    }
}
