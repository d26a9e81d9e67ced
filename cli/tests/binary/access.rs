use std::time::Duration;

use serde_json::{Value, json};

use crate::keyed::*;
use crate::support::*;

const PUBLIC: [&str; 2] = ["/health", "/ready"];
/// Stands in all that the first tenant says and stores.
const SECRET: &str = "zanzibar";

/// A request that works for the tenant whose things these ids name.
fn request(method: &str, route: &str, ids: &Value, api: &Value) -> (String, Value) {
    let kind = route.split('/').nth(3).unwrap_or_default();
    let path = route.replace("{id}", ids[kind].as_str().unwrap_or("s")).replace("{name}", &text(&ids["figure"]));
    let path = path.replace("{number}", "1").replace("{vehicle_id}", "van").replace("{pin_id}", &text(&ids["pin"]));
    let mut body = json!({
        "text": "what did you say?", "session_id": "s", "query": "bike rack load", "trace_id": ids["traces"],
        "vote": "up", "groups": [], "approve": false, "id": "x", "status": "done", "version": 1,
    });
    let schema =
        api["paths"][route][method.to_lowercase()]["requestBody"]["content"][JSON.1]["schema"]["$ref"].as_str();
    let schema = schema.and_then(|name| api.pointer(&name[1..]));
    body.as_object_mut()
        .unwrap()
        .retain(|name, _| schema.is_some_and(|schema| schema["properties"].get(name).is_some()));
    let search = json!({"name": "search_manual", "arguments": {"query": "bike rack load"}});
    match (method, route) {
        (_, "/api/v1/notices/stream") => (path + "?wait_ms=0", Value::Null),
        ("GET" | "DELETE", _) => (path, Value::Null),
        (_, "/api/v1/documents/{id}/pins") => {
            (path, json!({"question": "rack colour", "page": 1, "quote": "The rack is black."}))
        }
        (_, "/mcp") => (path, json!({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": search})),
        (_, "/api/v1/vehicle/state") => (path, json!({"speed": 7})),
        _ => (path, body),
    }
}

#[test]
fn every_route_turns_away_no_key_a_wrong_scope_and_an_expired_key_and_shows_another_tenant_nothing() {
    let home = Home::new();
    let server = home.serve();
    let expired = home.client(&server, ALL, &["--tenant", "a", "--expires", "1s"]);
    let [owner, stranger] = ["a", "b"].map(|tenant| home.client(&server, ALL, &["--tenant", tenant]));
    let single: Vec<_> = ALL.split(',').map(|scope| (scope, home.client(&server, scope, &["--tenant", "b"]))).collect();

    let pixel = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
    let manual = format!("{}\nIt is from {SECRET}.\n\n![rack](data:image/png;base64,{pixel})\n", leaflet(45));
    home.write(&format!("{SECRET}.md"), manual);
    let job = home.json(&["ingest", "--tenant", "a", &format!("{SECRET}.md")])["jobs"][0].take();
    let figure = owner.ok("POST", "/retrieve", json!({"query": SECRET}))["pack"][0]["figures"][0]["name"].take();
    let waiting = owner.tool("set_trunk", json!({"value": true}))["approval"]["id"].take();
    let trace_id = owner.say(&format!("navigate to {SECRET}"))["trace_id"].take();
    home.write("suite.jsonl", json!({"text": format!("Where is {SECRET}?"), "outcome": "done"}).to_string());
    let run = home.json(&["eval", "--tenant", "a", "suite.jsonl"])["id"].take();
    owner.say(&format!("What is the weather in {SECRET}?"));
    let document = text(&job["document_id"]);
    let pin = home.json(&["docs", "pin", "--tenant", "a", &document, "1", "The rack is black.", "--question", "paint"]);
    let ids = json!({
        "jobs": job["job_id"], "documents": job["document_id"], "figure": figure, "approvals": waiting,
        "traces": trace_id, "users": "ann", "evaluations": run, "pin": pin["id"],
    });
    let owned = || ["/traces", "/audit", "/documents", "/approvals", "/vehicle/state"].map(|path| owner.get(path));
    let before = owned();
    eventually(|| (expired.send("GET", "/api/v1/stats", &Value::Null).status == 401).then_some(()));

    let (api, mut walked) = (server.get("/openapi.json").json(), Vec::new());
    for (route, item) in api["paths"].as_object().unwrap() {
        for (method, operation) in item.as_object().unwrap() {
            let (method, at) = (method.to_uppercase(), format!("{method} {route}"));
            let (path, body) = request(&method, route, &ids, &api);
            let keyless = server.send(&method, &path, &[], b"");
            if PUBLIC.contains(&route.as_str()) {
                assert!(keyless.status == 200 && !keyless.body.contains("documents"), "{at}: {}", keyless.body);
                continue;
            }
            assert_eq!((keyless.status, &keyless.json()["code"]), (401, &json!("missing_key")), "{at}");
            assert_eq!(expired.send(&method, &path, &body).json()["code"], "expired_key", "{at}");
            let enough = each(&operation["security"], "key");
            let wrong = single.iter().filter(|(scope, _)| !enough.as_array().unwrap().contains(&json!([scope])));
            let refusals: Vec<_> =
                wrong.map(|(_, client)| client.send(&method, &path, &body).json()["code"].take()).collect();
            assert!(refusals.len() >= 2 && refusals.iter().all(|code| code == "missing_scope"), "{at}: {refusals:?}");

            let reply = stranger.send(&method, &path, &body);
            let names_a_thing = ["/jobs/", "/documents/", "/traces/", "/approvals/", "/evaluations/", "/feedback"]
                .iter()
                .any(|part| route.contains(part));
            assert!(if names_a_thing { reply.status == 404 } else { reply.status < 500 }, "{at}: {}", reply.body);
            for private in [SECRET, &owner.id, &text(&trace_id), &text(&waiting)] {
                assert!(!reply.body.to_lowercase().contains(private), "{at} shows {private}: {}", reply.body);
            }
            walked.extend(names_a_thing.then_some((method, path, body)));
        }
    }
    assert_eq!(owned(), before);
    assert_eq!(owner.get("/stats")["turns"], 2);
    // So each 404 was for the tenant, and not for a request that could never work.
    walked.sort_by_key(|(method, path, _)| (method == "DELETE", !path.contains("/pins/")));
    assert!(walked.len() >= 9);
    for (method, path, body) in walked {
        let reply = owner.send(&method, &path, &body);
        // Only the job's own tenant learns that it holds nothing.
        assert!(reply.status < 300 || reply.json()["code"] == "not_held", "{method} {path}: {}", reply.body);
    }
}

#[test]
fn the_first_key_closes_a_running_server_for_good() {
    let home = Home::new();
    let refused = home.run(&["serve", "--host", "0.0.0.0", "--port", "0"]);
    assert!(refused.code == 1 && refused.stderr.contains("glovebox keys create"), "{}", refused.stderr);
    let server = home.serve();
    assert_eq!(server.get("/api/v1/documents").status, 200);

    let client = home.client(&server, "chat", &[]);
    let bearer = format!("Bearer {}", client.key);
    let ask = || server.send("GET", "/api/v1/documents", &[("authorization", &bearer), ("host", "cars.example")], b"");
    assert_eq!((server.get("/api/v1/documents").status, ask().status), (401, 200));
    assert!(!home.holds(client.key.rsplit('_').next().unwrap()) && home.holds(&client.id));

    home.json(&["keys", "revoke", &client.id]);
    assert_eq!(ask().json()["code"], "revoked_key");
    assert_eq!(each(&home.json(&["keys", "list"])["keys"], "status"), json!(["revoked"]));
    assert_eq!(home.serve().get("/api/v1/documents").status, 401);
}

#[test]
fn a_key_bound_to_a_vehicle_reaches_no_other() {
    let home = Home::new();
    let server = home.serve();
    let [van, bus] = ["van", "bus"].map(|id| home.client(&server, ALL, &["--vehicle", id]));
    let trace_id = text(&van.say("open the trunk")["trace_id"]);
    let waiting = text(&van.tool("set_trunk", json!({"value": true}))["approval"]["id"]);
    for (method, path, body, status) in [
        ("POST", "/api/v1/chat", json!({"text": "yes", "vehicle_id": "van"}), 403),
        ("POST", "/api/v1/chat", json!({"text": "yes", "session_id": "s"}), 403),
        ("GET", "/api/v1/vehicle/state?vehicle_id=van", Value::Null, 403),
        ("PATCH", "/api/v1/vehicle/state?vehicle_id=van", json!({"speed": 9}), 403),
        ("POST", "/mcp?vehicle_id=van", json!({}), 403),
        ("POST", "/api/v1/car/poll?vehicle_id=van", json!({}), 403),
        ("GET", "/api/v1/audit?vehicle_id=van", Value::Null, 403),
        ("DELETE", "/api/v1/users/ann", Value::Null, 403),
        ("GET", &format!("/api/v1/traces/{trace_id}"), Value::Null, 404),
        ("POST", &format!("/api/v1/approvals/{waiting}"), json!({"approve": true}), 404),
    ] {
        assert_eq!(bus.send(method, path, &body).status, status, "{method} {path}");
    }
    for (path, list) in [
        ("/traces", "traces"),
        ("/audit", "entries"),
        ("/approvals", "approvals"),
        ("/sessions/s/messages", "messages"),
    ] {
        assert_eq!(bus.get(path)[list], json!([]), "{path}");
    }
    assert_eq!(bus.ok("POST", "/sessions/s/cancel", Value::Null)["cancelled"], false);
    assert_eq!(van.say("yes")["vehicle_state"]["trunk"], true);
    assert_eq!(bus.get("/vehicle/state")["state"]["trunk"], false);
}

#[test]
fn a_manual_of_a_group_is_hidden_from_other_keys_by_every_way() {
    let home = Home::new();
    home.write("open.md", "# Bike rack\n\nThe rack is black.\n");
    home.write("workshop.md", leaflet(45));
    home.json(&["ingest", "open.md"]);
    let id = text(&home.json(&["ingest", "workshop.md", "--groups", "Workshop,dealer"])["jobs"][0]["document_id"]);
    // A next version keeps the groups.
    home.write("workshop.md", leaflet(4_711));
    home.json(&["ingest", "workshop.md"]);
    let server = home.serve();
    let (mechanic, driver) =
        (home.client(&server, ALL, &["--groups", "workshop"]), home.client(&server, "chat,mcp", &[]));

    let ways = |client: &Client| {
        [
            client.get("/sessions/s/messages"),
            client.say("what did you say?")["answer"].take(),
            client.ok("POST", "/retrieve", json!({"query": LEAFLET_QUESTION, "document": id})),
            client.tool("search_manual", json!({"query": LEAFLET_QUESTION})),
            client.mcp("resources/read", json!({"uri": format!("glovebox://manuals/{id}/pages/2")})),
            client.say(LEAFLET_QUESTION),
            client.send("GET", &format!("/api/v1/documents/{id}/pages/2"), &Value::Null).json(),
            client.send("GET", &format!("/api/v1/documents/{id}/original"), &Value::Null).body.into(),
        ]
        .map(|reply| reply.to_string().contains("4711 kg"))
    };
    mechanic.say(LEAFLET_QUESTION);
    assert_eq!((ways(&mechanic), ways(&driver)), ([true; 8], [false; 8]));
    let cleared = json!({"query": LEAFLET_QUESTION, "clearance": "all"});
    assert_eq!(driver.send("POST", "/api/v1/retrieve", &cleared).status, 422);
    // Had the filter come after the limit, nothing would be left.
    let best = driver.ok("POST", "/retrieve", json!({"query": LEAFLET_QUESTION, "top_k": 1}));
    assert_eq!(each(&best["pack"], "document"), json!(["open.md"]));
    assert!(!driver.get("/documents").to_string().contains("workshop.md"));

    mechanic.ok("PATCH", &format!("/documents/{id}"), json!({"groups": []}));
    assert!(ways(&driver)[2]);
}

#[test]
fn a_rate_is_shared_by_instances_and_wrong_keys_are_limited() {
    let home = Home::new();
    let servers = [home.serve(), home.serve()];
    let (limited, admin) = (home.client(&servers[0], "chat", &["--rate", "3"]), home.client(&servers[0], "admin", &[]));
    let ask = |n: usize, key: &str| servers[n % 2].send("GET", "/api/v1/documents", &[("x-api-key", key)], b"");
    let replies = [1, 2, 3, 4].map(|n| ask(n, &limited.key));
    assert_eq!(replies.each_ref().map(|reply| reply.status), [200, 200, 200, 429]);
    assert!((1..=60).contains(&replies[3].headers["retry-after"].to_str().unwrap().parse().unwrap()));
    assert!(replies[3].headers.contains_key("x-process-time-ms"));
    assert_eq!(limited.send("GET", "/health", &Value::Null).status, 200);

    let statuses: Vec<_> = (0..21).map(|n| ask(n, "gbx_000000000000_guess").status).collect();
    assert_eq!(statuses[19..], [401, 429]);
    assert_eq!(admin.get("/stats")["limits"], json!({"rate": 1}));
}

#[test]
#[ignore = "long: .ci/long runs it"]
fn a_slow_client_is_cut_off() {
    use std::io::{Read, Write};

    let home = Home::new();
    let server = home.serve();
    let head = |path: &str, kind: &str| {
        format!("POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: {kind}\r\nContent-Length: 999\r\n\r\n")
    };
    let form = head("/api/v1/ingest", "multipart/form-data; boundary=p");
    let streams =
        [("POST /api/v1/chat HT".into(), ""), (head("/api/v1/chat", JSON.1), "HTTP/1.1 408"), (form, "HTTP/1.1 408")]
            .map(|(sent, status)| {
                let mut stream = std::net::TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
                stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
                stream.write_all(sent.as_bytes()).unwrap();
                (stream, status)
            });
    for (mut stream, status) in streams {
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        assert!(reply.starts_with(status), "{reply}");
    }
}
