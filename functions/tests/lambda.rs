//! Whole events from `infra/events` through each function's entry, on the embedded store.

use glovebox_app::{App, Settings};
use glovebox_catalog::{Status, ToolCall};
use glovebox_functions::lambda::{self, Handler};
use glovebox_functions::{Exposure, Guard};
use glovebox_store::{Tenant, now_ms};
use glovebox_tools::{rpc_request, rpc_result};
use glovebox_vehicle::Caller;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tempfile::TempDir;

async fn app() -> (App, TempDir) {
    let folder = tempfile::tempdir().expect("a folder");
    let (data, models) = (Some(folder.path().join("data")), Some(folder.path().join("models")));
    (
        App::embedded(&Settings {
            data,
            models,
            offline: true,
            built_in: glovebox_builtin::BUILT_IN,
            ..Settings::default()
        })
        .await
        .expect("an app"),
        folder,
    )
}

fn key(app: &App) -> Guard {
    Guard::new(&app.history, lambda::exposure("true", &hex::encode(Sha256::digest("example-key"))).expect("a digest"))
}

fn event(name: &str) -> Value {
    let path = format!("{}/../infra/events/{name}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_slice(&std::fs::read(path).expect("a fixture")).expect("JSON")
}

/// The REST fixture with another path and these headers.
fn post(path: &str, headers: Value, body: &str) -> Value {
    let mut event = event("chat-rest");
    event["path"] = path.into();
    (event["headers"], event["multiValueHeaders"], event["body"]) = (headers, json!({}), body.into());
    event
}

async fn send(entry: &Handler, event: Value) -> (u64, Value) {
    let reply = entry.handle(event).await.expect("a reply");
    assert_eq!(reply["isBase64Encoded"], false, "the gateway would not decode it");
    let body = reply["body"].as_str().expect("a body");
    (reply["statusCode"].as_u64().expect("a status"), serde_json::from_str(body).unwrap_or_else(|_| body.into()))
}

#[tokio::test]
async fn chat_takes_both_gateways_and_a_plain_request() {
    let (app, _folder) = app().await;
    let chat = lambda::chat(app.chat.clone(), key(&app));
    let direct = chat.handle(event("chat-direct")).await.unwrap();
    for envelope in [send(&chat, event("chat-rest")).await.1, send(&chat, event("chat-http")).await.1, direct] {
        assert_eq!(envelope["vehicle_state"]["climate.temperature.driver"].as_f64(), Some(24.0), "{envelope}");
    }
    assert_eq!(chat.handle(json!({"text": " "})).await.unwrap_err().code, "blank_text");
}

#[tokio::test]
async fn an_unknown_name_is_refused_by_both_ways_in() {
    let (app, _folder) = app().await;
    let chat = lambda::chat(app.chat.clone(), key(&app));
    let refusal = chat.handle(json!({"text": "next song", "car_id": "van"})).await.unwrap_err();
    assert!(refusal.message.contains(r#"did you mean "vehicle_id""#), "{refusal}");
    let mut by_gateway = event("chat-http");
    by_gateway["rawQueryString"] = "vehicle_id=van".into();
    let (status, problem) = send(&chat, by_gateway).await;
    assert_eq!((status, &problem["code"]), (422, &json!("invalid_query")));
}

#[tokio::test]
async fn a_stream_names_its_charset_and_is_not_to_be_buffered() {
    let (app, _folder) = app().await;
    let chat = lambda::chat(app.chat.clone(), key(&app));
    let headers = json!({"X-API-Key": "example-key", "Content-Type": "application/json"});
    let reply = chat.handle(post("/api/v1/chat/stream", headers, r#"{"text": "下一首"}"#)).await.unwrap();
    assert_eq!(reply["multiValueHeaders"]["content-type"], json!(["text/event-stream; charset=utf-8"]));
    assert_eq!(reply["multiValueHeaders"]["x-accel-buffering"], json!(["no"]));
    assert!(reply["body"].as_str().unwrap().contains("模拟车辆"), "{reply}");
}

#[tokio::test]
async fn a_query_arrives_as_it_was_sent() {
    let (app, _folder) = app().await;
    let tool = lambda::tool(app.mcp.clone(), key(&app));
    for name in ["tool-rest", "tool-http"] {
        assert_eq!(send(&tool, event(name)).await.1["vehicle_id"], "车 1+1", "{name}");
    }
}

#[tokio::test]
async fn the_gateway_needs_the_key() {
    let (app, _folder) = app().await;
    let chat = lambda::chat(app.chat.clone(), key(&app));
    for (headers, code) in [(json!({}), "missing_key"), (json!({"X-API-Key": "example-kex"}), "wrong_key")] {
        for path in ["/api/v1/chat", "/unknown"] {
            let (status, problem) = send(&chat, post(path, headers.clone(), "{}")).await;
            assert_eq!((status, &problem["code"]), (401, &json!(code)), "{path}");
        }
    }
}

#[test]
fn only_the_word_false_turns_the_key_off() {
    assert_eq!(lambda::exposure("false", "").ok(), Some(Exposure::Anyone));
    for (is_required, sha256) in [("true", ""), ("true", "abcd"), ("", ""), ("no", "")] {
        assert!(lambda::exposure(is_required, sha256).is_err(), "{is_required:?} {sha256:?}");
    }
}

#[tokio::test]
async fn a_caller_is_believed_only_by_direct_invoke() {
    let (app, _folder) = app().await;
    let (tenant, tool) = (Tenant::default(), lambda::tool(app.mcp.clone(), Guard::new(&app.history, Exposure::Anyone)));
    let envelope = lambda::chat(app.chat.clone(), key(&app)).handle(event("chat-direct")).await.unwrap();
    let call: ToolCall = serde_json::from_value(envelope["tool_calls"][0].clone()).unwrap();
    let caller = Caller {
        key_id: None,
        is_bound: false,
        tenant: tenant.clone(),
        vehicle_id: "named".into(),
        user_id: None,
        trace_id: "t".into(),
        call_id: "t:01".into(),
        deadline_ms: now_ms() + 600_000,
        talk: Default::default(),
    };
    let request = rpc_request(&caller, &call);
    let runs = async |id| app.vehicles.snapshot(&tenant, id).await.unwrap().call_counts.values().sum::<u64>();

    let headers =
        json!({"Host": "a", "Content-Type": "application/json", "Accept": "application/json, text/event-stream"});
    let mut by_gateway = post("/mcp", headers, &request.to_string());
    assert_eq!(send(&tool, by_gateway.clone()).await.0, 200);
    assert_eq!((runs("default").await, runs("named").await), (1, 0));
    by_gateway["headers"] = 5.into();
    assert_eq!(tool.handle(by_gateway).await.unwrap_err().code, "bad_event");

    for _ in 0..2 {
        assert_eq!(rpc_result(tool.handle(request.clone()).await).status, Status::Success);
    }
    assert_eq!((runs("default").await, runs("named").await), (1, 1));
    assert!(tool.handle(event("tool-direct")).await.unwrap()["result"]["tools"].is_array());
}

#[test]
fn a_reply_that_is_no_result_is_not_a_success() {
    let replies = [Err("timed out"), Ok(json!({"error": {"message": "no such tool"}})), Ok(json!({"result": {}}))];
    for reply in replies {
        assert_eq!(json!(rpc_result(reply).code), "not_confirmed");
    }
}
