use serde_json::{Value, json};

use crate::support::*;

fn events(server: &Server, text: &str, key: &str) -> Vec<(String, Value)> {
    let body = json!({"text": text}).to_string();
    let reply = server.send("POST", "/api/v1/chat/stream", &[JSON, ("idempotency-key", key)], body.as_bytes());
    reply.assert_is_an_event_stream();
    let event = |block: &str| {
        let (name, data) = block.strip_prefix("event: ")?.split_once("\ndata: ")?;
        Some((name.to_owned(), serde_json::from_str(data).unwrap()))
    };
    reply.body.split("\n\n").filter_map(event).collect()
}

#[test]
fn a_confirmation_and_the_car_outlast_a_kill() {
    let home = Home::new();
    let server = home.serve();
    let asked = server.say("空调调到24度，打开后备箱");
    assert_eq!((&asked["outcome"], &asked["route"]), (&json!("needs_confirmation"), &json!("task")));
    assert_eq!(asked["confirmation"]["actions"], json!([{"skill": "trunk", "arguments": {"value": true}}]));
    assert_eq!(asked["tool_calls"][0]["call_id"], format!("{}:01", asked["trace_id"].as_str().unwrap()));
    drop(server);

    let server = home.serve();
    assert_eq!(server.say("确认")["answer"], "好的，后备箱已打开。（模拟车辆）");
    let car = server.get("/api/v1/vehicle/state").json();
    assert_eq!(
        (&car["state"]["climate.temperature.rear"], &car["state"]["trunk"], &car["mock"]),
        (&json!(24), &json!(true), &json!(true))
    );
    assert_eq!(car["call_counts"], json!({"set_temperature": 1, "set_trunk": 1}));
    assert_eq!(server.get("/api/v1/vehicle/state?vehicle_id=other").json()["state"]["trunk"], false);
}

#[test]
fn a_session_keeps_its_vehicle_until_a_turn_names_another() {
    let home = Home::new();
    let server = home.serve();
    let skips = |car: &str| {
        server.get(&format!("/api/v1/vehicle/state?vehicle_id={car}")).json()["state"]["media.index"].take()
    };
    server.post("/api/v1/chat", json!({"text": "open the trunk", "session_id": "s", "vehicle_id": "van"}));
    assert_eq!(server.say("yes")["vehicle_state"]["trunk"], true);
    server.post("/api/v1/chat/stream", json!({"text": "next song", "session_id": "s"}));
    server.send("POST", "/api/v1/sessions/s/cancel", &[], b"");
    home.json(&["ask", "--session", "s", "--profile", "city", "next song"]);
    assert_eq!(["van", "bus", "default"].map(skips), [2, 0, 0]);
    assert_eq!(server.say("hello")["vehicle_state"]["profile"], "city");

    home.json(&["ask", "--session", "s", "--vehicle-id", "bus", "next song"]);
    server.say("next song");
    assert_eq!(["van", "bus", "default"].map(skips), [2, 2, 0]);
}

#[test]
fn a_turn_without_a_user_is_not_told_the_memories_of_the_one_before() {
    let home = Home::new();
    let server = home.serve();
    let ann =
        |text: &str| server.post("/api/v1/chat", json!({"text": text, "session_id": "s", "user_id": "ann"})).json();
    ann("remember that my locker is 4711");
    assert!(ann("what do you remember?")["answer"].as_str().unwrap().contains("4711"));
    assert!(!server.say("what do you remember?").to_string().contains("4711"));
}

#[test]
fn an_idempotency_key_serves_only_its_own_request() {
    let home = Home::new();
    let server = home.serve();
    let send = |path: &str, body: &Value| {
        server.send("POST", path, &[JSON, ("idempotency-key", "k")], body.to_string().as_bytes())
    };
    let request = json!({"text": "next song", "vehicle_id": "van"});
    let first = send("/api/v1/chat", &request).json();
    for (field, value) in [
        ("text", json!("Lock the doors")),
        ("vehicle_id", Value::Null),
        ("session_id", json!("other")),
        ("user_id", json!("ann")),
        ("seat", json!("passenger")),
        ("model", json!("ES9")),
    ] {
        let mut other = request.clone();
        other[field] = value;
        for reply in ["/api/v1/chat", "/api/v1/chat/stream"].map(|path| send(path, &other)) {
            assert_eq!((reply.status, &reply.json()["code"]), (422, &json!("idempotency_key_reused")), "{other}");
        }
    }
    let in_other_words = json!({"message": "next song", "session_id": first["session_id"], "seat": "driver"});
    for repeat in [request, in_other_words] {
        assert_eq!(send("/api/v1/chat", &repeat).json(), first);
    }
}

#[test]
fn cancel_drops_what_waits_and_patch_moves_the_car() {
    let home = Home::new();
    let server = home.serve();
    server.say("unlock the doors");
    for (session, cancelled) in [("s", true), ("s", false), ("never-seen", false)] {
        let reply = server.send("POST", &format!("/api/v1/sessions/{session}/cancel"), &[], b"");
        assert_eq!((reply.status, &reply.json()["cancelled"]), (200, &json!(cancelled)));
    }
    assert_eq!(server.say("yes")["vehicle_state"]["door.locked"], true);

    assert_eq!(
        server.send("PATCH", "/api/v1/vehicle/state", &[JSON], br#"{"speed": 50.5}"#).json()["state"]["speed"],
        50.5
    );
    assert_eq!(server.say("unlock the doors")["outcome"], "refused");
}

#[test]
fn a_mixed_turn_streams_in_order_and_a_repeat_gets_the_same_events() {
    let home = Home::new();
    let server = home.serve();
    server.ingest("rack.md", leaflet(45).as_bytes());
    let text = format!("Turn up the volume. {LEAFLET_QUESTION}");
    let first = events(&server, &text, "key");
    let names: Vec<_> = first.iter().map(|(name, _)| name.as_str()).collect();
    assert_eq!(
        names,
        ["turn_start", "tool_call", "tool_result", "evidence", "assistant_delta", "citations", "final", "done"]
    );
    let envelope = &first[6].1;
    assert_eq!((&envelope["outcome"], &envelope["citations"][0]["page"]), (&json!("done"), &json!(2)));
    assert_eq!(first[4].1["text"], envelope["answer"]);

    assert_eq!(events(&server, &text, "key"), first);
    assert_eq!(server.get("/api/v1/vehicle/state").json()["state"]["media.volume"], 35);
}

#[test]
fn a_manual_is_cited_replaced_and_removed() {
    let home = Home::new();
    let server = home.serve();
    for (version, kilograms) in [(1, 45), (2, 60)] {
        assert_eq!(server.ingest("车架.md", leaflet(kilograms).as_bytes())["report"]["version"], version);
        let reply = server.say(LEAFLET_QUESTION);
        let answer = reply["answer"].as_str().unwrap();
        assert!(
            answer.starts_with("From the manual, page 2: ") && answer.contains(&format!("at most {kilograms} kg")),
            "{answer}"
        );
        assert_eq!((&reply["outcome"], &reply["citations"][0]["document"]), (&json!("answered"), &json!("车架.md")));
    }
    let found = server.post("/api/v1/retrieve", json!({"query": LEAFLET_QUESTION, "top_k": 1})).json();
    assert_eq!((&found["source"], &found["pack"][0]["page"]), (&json!(["bm25"]), &json!(2)));

    let path = format!("/api/v1/documents/{}", found["pack"][0]["document_id"].as_str().unwrap());
    assert_eq!([0, 1].map(|_| server.send("DELETE", &path, &[], b"").status), [200, 404]);
    assert!(!server.say(LEAFLET_QUESTION)["answer"].as_str().unwrap().contains("60 kg"));
}

#[test]
fn without_the_models_it_is_ready_and_says_so() {
    let home = Home::new();
    let server = home.serve();
    let ready = eventually(|| Some(server.get("/ready")).filter(|reply| reply.status == 200)).json();
    assert_eq!((&ready["status"], &ready["checks"]["embedder"]["ok"]), (&json!("ready"), &json!(false)));
    assert!(ready["checks"]["embedder"]["detail"].as_str().unwrap().contains("lexical"));
    assert_ne!(server.say("How do I use the tyre repair kit?")["trace"]["notes"], json!([]));
}

#[test]
fn with_the_models_the_sample_answers_in_both_languages() {
    let home = Home::new();
    let mut command = home.command(&["serve", "--port", "0", "--json"]);
    command
        .env_remove("GLOVEBOX_OFFLINE")
        .env_remove("GLOVEBOX_MODELS")
        .envs(std::env::var_os("GLOVEBOX_MODELS").map(|folder| ("GLOVEBOX_MODELS", folder)));
    let server = Server::start(&mut command);
    let ready = eventually(|| Some(server.get("/ready")).filter(|reply| reply.status == 200)).json();
    assert_eq!(ready["checks"]["reranker"]["ok"], true, "{ready}");
    for (question, lead) in
        [("What pressure should the tyres have?", "From the sample manual"), ("轮胎气压应该是多少", "示例手册")]
    {
        let reply = server.say(question);
        let answer = reply["answer"].as_str().unwrap();
        assert!(answer.starts_with(lead) && answer.contains("2.9"), "{answer}");
        assert!(reply["trace"]["retrieval"]["source"].as_array().unwrap().contains(&json!("dense")));
    }
    assert_eq!(server.say("Book me a flight to Lisbon")["outcome"], "unknown");
}

#[test]
fn with_a_broken_index_commands_work_and_reindex_mends_it() {
    let home = Home::new();
    home.write("rack.md", leaflet(45));
    home.json(&["ingest", "rack.md"]);
    for log in ["data/index.db-wal", "data/index.db-shm"] {
        let _ = std::fs::remove_file(home.0.path().join(log));
    }
    home.write("data/index.db", "no longer a database, and long enough to have a header");

    let server = home.serve();
    assert_eq!(server.say("turn on the AC")["outcome"], "done");
    assert_eq!(server.say(LEAFLET_QUESTION)["outcome"], "failed");
    let ready = server.get("/ready");
    assert_eq!(
        (ready.status, &ready.json()["checks"]["index"]["ok"], server.get("/health").status),
        (503, &json!(false), 200)
    );
    drop(server);

    let doctor = home.run(&["doctor", "--port", "0"]);
    assert!(doctor.code == 1 && doctor.stdout.contains("glovebox reindex"), "{}", doctor.stdout);
    home.json(&["reindex"]);
    assert_eq!(home.json(&["ask", LEAFLET_QUESTION])["outcome"], "answered");
}

#[test]
fn the_api_is_as_published() {
    let home = Home::new();
    let mut api = home.serve().get("/openapi.json").json();
    // They are the catalog's, and change with every skill.
    let signals = api["components"]["schemas"]["Signals"].as_object_mut().unwrap().remove("properties").unwrap();
    assert_eq!(signals["wiper"], json!({"type": "number", "minimum": 0, "maximum": 3, "multipleOf": 1}));
    insta::assert_json_snapshot!(api);
}
