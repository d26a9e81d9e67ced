//! What the routes check and their types cannot say, written into the OpenAPI file.

use glovebox_catalog::Catalog;
use serde_json::{Value, json};

pub(crate) fn constrained(mut api: Value, catalog: &Catalog) -> Value {
    let schemas = &mut api["components"]["schemas"];
    schemas["Signals"] = json!({
        "type": "object", "description": "Signals of this server's catalog, with their values.",
        "properties": catalog.signal_schemas(), "additionalProperties": false,
    });
    schemas["McpMessage"] = mcp_message();
    for (name, more) in bodies() {
        merge(&mut schemas[name], more);
    }
    for (route, method, name) in [("/api/v1/vehicle/state", "patch", "Signals"), ("/mcp", "post", "McpMessage")] {
        api["paths"][route][method]["requestBody"]["content"]["application/json"]["schema"] = reference(name);
    }
    let items = api["paths"].as_object_mut().into_iter().flat_map(|paths| paths.values_mut());
    let mut bodies = Vec::new();
    for operation in items.filter_map(Value::as_object_mut).flat_map(|item| item.values_mut()) {
        bodies.extend(body_schemas(operation).map(str::to_owned));
        for stated in operation.get_mut("parameters").and_then(Value::as_array_mut).into_iter().flatten() {
            let more = parameter(stated["name"].as_str().unwrap_or_default());
            merge(&mut stated["schema"], more);
        }
    }
    // MCP's messages are another's protocol, and may hold more.
    for name in bodies.iter().filter(|name| *name != "McpMessage") {
        api["components"]["schemas"][name]["additionalProperties"] = false.into();
    }
    api
}

/// The names of the schemas of an operation's request body.
pub(super) fn body_schemas(operation: &Value) -> impl Iterator<Item = &str> {
    let contents = operation["requestBody"]["content"].as_object().into_iter().flat_map(|content| content.values());
    contents.filter_map(|content| content["schema"]["$ref"].as_str()?.rsplit('/').next())
}

fn merge(schema: &mut Value, more: Value) {
    match more {
        Value::Object(fields) => fields.into_iter().for_each(|(name, value)| merge(&mut schema[name], value)),
        value => *schema = value,
    }
}

fn reference(name: &str) -> Value {
    json!({"$ref": format!("#/components/schemas/{name}")})
}

/// The constraints on an id that a client chose.
fn id() -> Value {
    json!({"minLength": 1, "maxLength": 128, "pattern": r"^[^\x00-\x1f\x7f-\x9f]+$"})
}

fn parameter(name: &str) -> Value {
    match name {
        "vehicle_id" | "session_id" | "user_id" | "Idempotency-Key" => id(),
        "group" => json!({"enum": ["vehicle", "media", "navigation"]}),
        "event" => json!({"enum": [
            "asked", "confirmed", "cancelled", "refused", "sent", "run", "not_confirmed",
            "erased", "exported", "wiped", "linked", "unlinked",
        ]}),
        _ => json!({}),
    }
}

/// The request bodies' schemas, each with what it gains.
fn bodies() -> [(&'static str, Value); 9] {
    let words = json!({"pattern": r"\S"});
    let routes = json!({"contains": {"enum": ["bm25", "dense"]}});
    let group = r"[^\x00-\x2c./:-@\[-^`{-\x7f]{0,64}";
    let turn = json!({
        "properties": {
            "text": words, "session_id": id(), "vehicle_id": id(), "user_id": id(), "routes": routes,
            "time_zone": {"pattern": "^[A-Za-z0-9_+-]+(/[A-Za-z0-9_+-]+)*$"}, "region": {"examples": ["GB", "CN"]}, "provider": {"examples": ["none"]},
        },
        "examples": [
            {"text": "Open the trunk", "session_id": "trip", "vehicle_id": "car-1", "user_id": "ann"},
            {"text": "胎压应该是多少？", "seat": "passenger", "time_zone": "Asia/Shanghai"},
        ],
    });
    let search = json!({"query": words, "routes": routes});
    let change = json!({"groups": {"items": {"pattern": format!("^{group}$")}}});
    let upload = json!({
        "model": {"maxLength": 255, "pattern": r"^[^\x00-\x1f\x7f-\x9f]*$"},
        "groups": {"pattern": format!("^{group}(, ?{group})*$"), "examples": ["workshop,dealer"]},
    });
    [
        ("TurnRequest", turn),
        ("RetrieveRequest", json!({"properties": search, "examples": [{"query": "tyre pressure", "top_k": 3}]})),
        ("LlmPreference", json!({"examples": [{"provider": "none"}, {"provider": null}]})),
        ("Feedback", json!({"properties": {"trace_id": {"pattern": "^[0-9a-f]{32}$"}}})),
        ("Expectation", json!({"properties": {"state": {"anyOf": [reference("Signals"), {"type": "null"}]}}})),
        ("DocumentChange", json!({"properties": change, "examples": [{"groups": ["workshop"]}]})),
        ("UploadForm", json!({"properties": upload, "oneOf": [{"required": ["file"]}, {"required": ["url"]}]})),
        ("CarPoll", json!({"examples": [{"state": {"speed": 0, "trunk": false}, "sequence": 7, "wait_ms": 0}]})),
        ("CarAcknowledgement", json!({"properties": {"id": {"pattern": "^[0-9a-f]{32}:[0-9]+$"}}})),
    ]
}

fn mcp_message() -> Value {
    let call = json!({"name": "set_fan", "arguments": {"value": 3}});
    json!({
        "type": "object", "description": "A JSON-RPC request, or without `id` a notification.",
        "required": ["jsonrpc", "method"],
        "properties": {
            "jsonrpc": {"const": "2.0"}, "id": {"type": ["string", "integer"]},
            "method": {"type": "string"}, "params": {"type": "object"},
        },
        "examples": [
            {"jsonrpc": "2.0", "id": 1, "method": "tools/list"},
            {"jsonrpc": "2.0", "id": 2, "method": "tools/call", "params": call},
        ],
    })
}
