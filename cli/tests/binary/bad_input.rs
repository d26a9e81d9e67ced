use serde_json::json;

use crate::support::*;

#[track_caller]
fn check(reply: Reply, status: u16, code: &str, says: &str) {
    let problem = reply.json();
    assert_eq!(
        (reply.status, reply.media_type.as_str(), &problem["code"]),
        (status, "application/problem+json", &json!(code)),
        "{problem}"
    );
    assert!(problem["detail"].as_str().unwrap().contains(says), "{problem}");
}

#[test]
fn a_bad_request_gets_a_problem_that_names_the_cause() {
    let home = Home::new();
    let server = home.serve();
    let before = server.get("/api/v1/vehicle/state").body;
    let text = |text: String| json!({"text": text}).to_string().into_bytes();
    for (body, status, code, says) in [
        (b"".to_vec(), 400, "empty_body", "empty"),
        (b"{".to_vec(), 400, "malformed_json", "line 1"),
        (b"{\"text\": \"\xB4\xF2\xBF\xAA\"}".to_vec(), 400, "not_utf8", "UTF-8"),
        (b"[\"hello\"]".to_vec(), 422, "invalid_request", "object"),
        (b"{}".to_vec(), 422, "invalid_request", "text"),
        (br#"{"text": "hi", "session_id": 7}"#.to_vec(), 422, "invalid_request", "session_id"),
        (br#"{"text": "hi", "seat": "roof"}"#.to_vec(), 422, "invalid_request", "rear_left"),
        (br#"{"text": "hi", "vehicle_id": ""}"#.to_vec(), 422, "invalid_id", "vehicle_id"),
        (br#"{"text": "hi", "vehicleId": "van"}"#.to_vec(), 422, "invalid_request", "vehicleId"),
        (text(" \u{3000}\n".into()), 422, "blank_text", "blank"),
        (text("开".repeat(2_001)), 413, "text_too_long", "2000"),
        (text("a".repeat(66_000)), 413, "body_too_large", "64 KiB"),
    ] {
        for path in ["/api/v1/chat", "/api/v1/chat/stream"] {
            check(server.send("POST", path, &[JSON], &body), status, code, says);
        }
    }
    let patch = |path, body: &[u8]| server.send("PATCH", path, &[JSON], body);
    check(patch("/api/v1/vehicle/state", br#"{"hud": true, "wiper": 9}"#), 422, "invalid_signal", "wiper takes 0 to 3");
    check(patch("/api/v1/vehicle/state", br#"{"warp": 1}"#), 422, "invalid_signal", "warp");
    check(patch("/api/v1/vehicle/state?vehicleId=x", br#"{"hud": true}"#), 422, "invalid_query", "vehicleId");
    check(
        server.send("POST", "/api/v1/chat", &[("content-type", "text/plain")], b"{}"),
        415,
        "unsupported_media_type",
        "application/json",
    );
    check(server.post("/api/v1/ingest", json!({})), 415, "unsupported_media_type", "multipart");
    check(server.post("/api/v1/retrieve", json!({"query": "tyre", "top_k": 0})), 422, "bad_top_k", "top_k");
    check(server.get("/api/v1/chat"), 405, "method_not_allowed", "GET");
    check(server.get("/nowhere"), 404, "not_found", "/nowhere");
    check(server.get("/api/v1/jobs/%FF"), 400, "invalid_path", "UTF-8");
    check(server.send("GET", "/health", &[("origin", "https://site.example")], b""), 403, "foreign_origin", "origin");
    assert_eq!(server.get("/api/v1/vehicle/state").body, before);

    assert_eq!(
        server.send("POST", "/api/v1/chat", &[JSON], "\u{FEFF}{\"message\": \"hello\"}".as_bytes()).json()["route"],
        "chat"
    );
    assert_eq!(server.say(&"开".repeat(2_000))["outcome"], "unknown");
}

#[test]
fn a_misspelt_name_is_refused_with_the_nearest_known_one_and_runs_nothing() {
    let home = Home::new();
    let server = home.serve();
    for path in ["/api/v1/chat", "/api/v1/chat/stream"] {
        for (name, meant) in [
            ("vehicleid", "vehicle_id"),
            ("vehicle", "vehicle_id"),
            ("car_id", "vehicle_id"),
            ("userid", "user_id"),
            ("session", "session_id"),
            ("timezone", "time_zone"),
        ] {
            let reply = server.post(path, json!({"text": "next song", name: "car-9"}));
            check(reply, 422, "invalid_request", &format!("field {name:?} (did you mean {meant:?}?)"));
        }
        let reply = server.post(&format!("{path}?vehicle_id=car-9"), json!({"text": "next song"}));
        check(reply, 422, "invalid_query", r#"Send "vehicle_id" in the body"#);
    }
    check(
        server.post("/api/v1/chat", json!({"text": "hi", "warp": 9})),
        422,
        "invalid_request",
        r#""warp"; this takes"#,
    );
    check(server.get("/api/v1/memories?user=ann"), 422, "invalid_query", r#"did you mean "user_id""#);
    let forget = |body: &[u8]| server.send("DELETE", "/api/v1/memories", &[JSON], body);
    check(forget(br#"{"user_id": "ann"}"#), 422, "invalid_request", r#"Send "user_id" in the query"#);
    check(forget(b"user_id=ann"), 422, "invalid_request", "takes no body");
    assert_eq!(forget(b"{}").status, 200);
    let nested = json!({"trace_id": "t", "vote": "up", "expected": {"page": [1]}});
    check(server.post("/api/v1/feedback", nested), 422, "invalid_request", r#"expected: unknown field "page" (did"#);
    assert_eq!(server.get("/api/v1/vehicle/state").json()["call_counts"], json!({}));
}

#[test]
fn every_route_with_data_refuses_an_unknown_parameter_and_an_unknown_field() {
    let home = Home::new();
    let server = home.serve();
    let api = server.get("/openapi.json").json();
    for (route, item) in api["paths"].as_object().unwrap() {
        for (method, operation) in item.as_object().unwrap() {
            let (method, path) = (method.to_uppercase(), route.replace("{number}", "1").replace(['{', '}'], ""));
            if operation.get("security").is_none() {
                continue;
            }
            check(server.send(&method, &format!("{path}?zzz=1"), &[], b""), 422, "invalid_query", "zzz");
            if operation["requestBody"]["content"].get(JSON.1).is_some() && route != "/mcp" {
                let code = if route == "/api/v1/vehicle/state" { "invalid_signal" } else { "invalid_request" };
                check(server.send(&method, &path, &[JSON], br#"{"zzz": 1}"#), 422, code, "zzz");
            } else if operation.get("requestBody").is_none() {
                check(server.send(&method, &path, &[JSON], br#"{"zzz": 1}"#), 422, "invalid_request", "no body");
            }
        }
    }
    for lenient in ["/health?probe=1", "/?vehicle=van", "/openapi.json?v=2"] {
        assert_eq!(server.get(lenient).status, 200, "{lenient}");
    }
}

#[test]
fn a_bad_file_fails_with_its_cause_and_leaves_the_stored_version() {
    let home = Home::new();
    let server = home.serve();
    server.ingest("manual.md", leaflet(45).as_bytes());
    let before = server.get("/api/v1/documents").body;

    check(server.upload("manual.md", b""), 422, "empty", "empty");
    let job = server.ingest("manual.md", b"%PDF-1.7\n1 0 obj\n<< /Type /Catalog");
    assert_eq!((&job["status"], &job["error_code"]), (&json!("failed"), &json!("truncated_pdf")));

    assert_eq!(server.get("/api/v1/documents").body, before);
    assert_eq!(server.say(LEAFLET_QUESTION)["outcome"], "answered");
}
