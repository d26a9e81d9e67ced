//! Reminders and notices over HTTP.

use serde_json::{Value, json};

use crate::support::{Home, JSON, Server, eventually};

fn remind(server: &Server, query: &str, body: Value) -> Value {
    server.post(&format!("/api/v1/reminders{query}"), body).json()
}

#[test]
fn a_reminder_outlives_its_server_and_reaches_a_poll_and_a_stream() {
    let home = Home::new();
    assert_eq!(home.serve().say("Remind me in 1 second to open the boot")["outcome"], "done");
    let server = home.serve();
    // A list fires nothing, so this is the server's own doing.
    eventually(|| (server.get("/api/v1/reminders").json()["reminders"][0]["status"] == "due").then_some(()));

    let stream = server.get("/api/v1/notices/stream?wait_ms=20000");
    let polled = server.get("/api/v1/notices").json();
    let (cursor, notice) = (polled["cursor"].as_str().unwrap(), &polled["notices"][0]);
    assert_eq!(notice["text"], "Reminder: open the boot.");
    stream.assert_is_an_event_stream();
    assert!(stream.body.ends_with(&format!("event: notice\nid: {cursor}\ndata: {notice}\n\n")), "{}", stream.body);

    remind(&server, "", json!({"text": "two\u{2028}lines <b>", "when": "in 1 second"}));
    let resumed = server.send("GET", "/api/v1/notices/stream?wait_ms=20000", &[("last-event-id", cursor)], b"").body;
    assert!(resumed.contains("lines <b>") && !resumed.contains("boot"), "{resumed}");
    let cursor = server.get(&format!("/api/v1/notices?after={cursor}")).json()["cursor"].take();
    let idle = server.get(&format!("/api/v1/notices?after={}&wait_ms=50", cursor.as_str().unwrap())).json();
    assert_eq!(idle, json!({"notices": [], "cursor": cursor}));
    assert_eq!(server.get("/api/v1/vehicle/state").json()["call_counts"], json!({}));
}

#[test]
fn reminders_are_set_moved_and_cancelled_by_route() {
    let home = Home::new();
    let (server, ann) = (home.serve(), "?user_id=ann&time_zone=Asia/Shanghai");
    let body = json!({"text": "Send the report", "when": "every Friday at 5 pm"}).to_string();
    let path = format!("/api/v1/reminders{ann}");
    let [first, again] =
        [(); 2].map(|()| server.send("POST", &path, &[JSON, ("idempotency-key", "k")], body.as_bytes()));
    assert_eq!((first.status, first.json()), (201, again.json()));
    for other in [json!({"text": "Rest", "when": "every Friday at 5 pm"}), json!({"text": "Send the report"})] {
        let reply = server.send("POST", &path, &[JSON, ("idempotency-key", "k")], other.to_string().as_bytes());
        assert_eq!((reply.status, &reply.json()["code"]), (422, &json!("idempotency_key_reused")), "{other}");
    }
    let hour_in_utc = |reminder: &Value| reminder["due_at_ms"].as_i64().unwrap() / 3_600_000 % 24;
    assert_eq!((hour_in_utc(&first.json()), &first.json()["repeats"]), (9, &json!(true)));

    let moved = server.send("PATCH", "/api/v1/reminders/1?user_id=ann", &[JSON], br#"{"when": "4 pm"}"#).json();
    assert!(
        moved["when"].as_str().unwrap().starts_with("every Friday at 16:00") && hour_in_utc(&moved) == 8,
        "{moved}"
    );
    assert_eq!(server.get(&path).json(), json!({"reminders": [moved]}));
    assert_eq!(server.send("DELETE", "/api/v1/reminders/1?user_id=ben", &[], b"").json()["code"], "reminder_not_found");
    assert_eq!(server.send("DELETE", "/api/v1/reminders/1?user_id=ann", &[], b"").status, 200);

    for (query, body, code) in [
        (ann, json!({"text": " "}), "invalid_text"),
        (ann, json!({"text": "a", "when": "soup"}), "invalid_time"),
        (ann, json!({"text": "a", "when": "tomorrow at 8"}), "ambiguous_time"),
        (ann, json!({"text": "a", "when": "2020-01-01T08:00"}), "past_time"),
        (ann, json!({"text": "a", "when": "when we arrive"}), "no_arrival_time"),
        ("", json!({"text": "a", "user_id": "ann"}), "invalid_request"),
        ("?user=ann", json!({"text": "a"}), "invalid_query"),
        ("?time_zone=Mars", json!({"text": "a"}), "unknown_time_zone"),
    ] {
        assert_eq!(remind(&server, query, body)["code"], code);
    }
    assert_eq!(server.get(&path).json(), json!({"reminders": []}));
    for (query, code) in [("after=x", "invalid_cursor"), ("wait_ms=20001", "invalid_query"), ("user_id=", "invalid_id")]
    {
        assert_eq!(server.get(&format!("/api/v1/notices?{query}")).json()["code"], code);
        assert_eq!(server.get(&format!("/api/v1/notices/stream?{query}")).json()["code"], code);
    }
}

#[test]
fn a_retry_gets_its_reminder_even_if_the_first_requests_time_was_not_recorded() {
    let home = Home::new();
    let send = |key, body: Value| {
        home.serve().send("POST", "/api/v1/reminders", &[JSON, ("idempotency-key", key)], body.to_string().as_bytes())
    };
    let pills = json!({"text": "Pills", "when": "tomorrow at 9 am"});
    let first = send("a", pills.clone()).json();
    let db = rusqlite::Connection::open(home.0.path().join("data/glovebox.db")).unwrap();
    let forget = "UPDATE records SET body = replace(body, 'request_when', 'other') WHERE body LIKE '%request_when%'";
    assert_eq!(db.execute(forget, []).unwrap(), 1);
    assert_eq!(send("a", pills.clone()).json(), first);
    assert_eq!(send("a", json!({"text": "Rest"})).status, 422);
    assert_eq!([send("b", json!({"text": "Pills"})).status, send("b", pills).status], [201, 422]);
}
