//! The signals as JSON Schema.

use serde_json::{Map, Value, json};

use crate::kind::{MAX_LIST_ITEMS, MAX_TEXT_CHARS};
use crate::{Catalog, Kind, PROFILE, number};

impl Catalog {
    /// For each signal, the values that [`check_value`](Self::check_value) takes.
    pub fn signal_schemas(&self) -> Map<String, Value> {
        let signals = self.signals.iter().map(|(signal, &owner)| (signal.clone(), schema(&self.skills[owner].kind)));
        signals.chain([(PROFILE.into(), json!({"enum": Vec::from_iter(self.profiles())}))]).collect()
    }
}

fn schema(kind: &Kind) -> Value {
    let text = |types| json!({"type": types, "pattern": r"\S", "maxLength": MAX_TEXT_CHARS});
    match kind {
        Kind::Switch => json!({"type": "boolean"}),
        Kind::Number(range) => {
            let mut schema = json!({"type": "number", "minimum": number(range.min), "maximum": number(range.max)});
            if range.grain != 0.0 {
                schema["multipleOf"] = number(range.grain);
            }
            schema
        }
        Kind::Choice(choices) => json!({"enum": Vec::from_iter(choices.iter().map(|choice| &choice.value))}),
        Kind::Text => text(json!(["string", "null"])),
        Kind::List => json!({"type": "array", "items": text(json!("string")), "maxItems": MAX_LIST_ITEMS}),
        Kind::Counter => json!({"type": "integer", "minimum": i32::MIN, "maximum": i32::MAX}),
        Kind::Trigger => json!({"type": "integer", "minimum": 0, "maximum": u32::MAX}),
    }
}
