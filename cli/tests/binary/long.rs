use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::json;

use crate::support::*;

#[test]
#[ignore = "long: .ci/long runs it"]
fn a_turn_killed_at_any_moment_and_retried_runs_exactly_once() {
    const ROUNDS: u64 = 60;
    let home = Home::new();
    let survivor = home.serve();
    for round in 0..ROUNDS {
        let doomed = home.serve();
        let (key, body) =
            (round.to_string(), json!({"text": "next song and turn on the HUD", "session_id": "s"}).to_string());

        let mut stream = TcpStream::connect(doomed.url.trim_start_matches("http://")).unwrap();
        let head = format!(
            "POST /api/v1/chat HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nIdempotency-Key: {key}"
        );
        write!(stream, "{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len()).unwrap();
        std::thread::sleep(Duration::from_micros(round * 400));
        drop(doomed);

        let envelope =
            survivor.send("POST", "/api/v1/chat", &[JSON, ("idempotency-key", &key)], body.as_bytes()).json();
        assert_eq!(
            (&envelope["outcome"], &envelope["vehicle_state"]["media.index"]),
            (&json!("done"), &json!(round + 1))
        );
    }
    assert_eq!(
        survivor.get("/api/v1/vehicle/state").json()["call_counts"],
        json!({"skip_track": ROUNDS, "set_hud": ROUNDS})
    );
}

#[test]
#[ignore = "long: .ci/long runs it"]
fn a_manual_at_the_page_limit_is_read_and_one_past_it_is_refused() {
    let home = Home::new();
    let page =
        |number: u32| format!("## Part {number}\n\nTighten the bolt of part x{number}y to {number} newton metres.\n");
    let manual = |pages: u32| (1..=pages).map(page).collect::<Vec<_>>().join("\x0C");
    let server = home.serve();
    assert_eq!(server.ingest("long.md", manual(5_000).as_bytes())["report"]["pages"], 5_000);
    assert_eq!(server.ingest("long.md", manual(5_001).as_bytes())["error_code"], "too_many_pages");
    assert_eq!(
        server.post("/api/v1/retrieve", json!({"query": "bolt of part x4321y"})).json()["pack"][0]["page"],
        4_321
    );

    // Announced and never sent: the refusal must not wait for the bytes.
    let mut stream = TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
    let head = "POST /api/v1/ingest HTTP/1.1\r\nHost: localhost\r\nContent-Type: multipart/form-data; boundary=part";
    write!(stream, "{head}\r\nContent-Length: {}\r\n\r\n", 201 << 20).unwrap();
    let mut status = [0; 12];
    stream.read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 413");
}
