//! A manual's fact sheet and its pins, by the API and by the command line.

use serde_json::{Value, json};

use crate::keyed::*;
use crate::support::*;

const QUESTION: &str = "Which colour is the carrier?";
const QUOTE: &str = "The rack is black.";

fn ingest(home: &Home, more: &[&str]) -> String {
    home.write("rack.md", leaflet(45));
    text(&home.json(&[&["ingest", "rack.md"], more].concat())["jobs"][0]["document_id"])
}

#[test]
fn a_pin_answers_its_question_and_is_stale_once_its_quote_is_gone() {
    let home = Home::new();
    let path = format!("/api/v1/documents/{}", ingest(&home, &[]));
    let server = home.serve();
    let pin = |body| server.post(&format!("{path}/pins"), body);
    let sheet = || server.get(&format!("{path}/facts")).json();
    assert_eq!([&sheet()["drawn"], &sheet()["pins"]], [&json!(false), &json!([])]);
    assert_eq!(pin(json!({"page": 1, "quote": QUOTE})).json()["code"], "bad_pin");
    assert_eq!(pin(json!({"question": QUESTION, "page": 2, "quote": QUOTE})).json()["code"], "quote_not_found");

    let pinned = pin(json!({"question": QUESTION, "page": 1, "quote": QUOTE}));

    assert_eq!((pinned.status, &sheet()["pins"]), (201, &json!([pinned.json()])));
    assert_eq!(server.post("/api/v1/retrieve", json!({"query": QUESTION})).json()["pack"][0]["text"], QUOTE);
    server.ingest("rack.md", leaflet(45).replace("black", "green").as_bytes());
    assert_eq!(sheet()["pins"][0]["stale"], true);
    let unpin = || server.send("DELETE", &format!("{path}/pins/{}", text(&pinned.json()["id"])), &[], b"");
    assert_eq!((unpin().status, &sheet()["pins"]), (200, &json!([])));
    assert_eq!(unpin().json()["code"], "pin_not_found");
}

#[test]
fn only_a_manuals_readers_see_its_facts_and_only_its_keepers_pin() {
    let home = Home::new();
    let path = format!("/api/v1/documents/{}", ingest(&home, &["--groups", "workshop"]));
    let server = home.serve();
    let driver = home.client(&server, "chat", &[]);
    let mechanic = home.client(&server, "chat", &["--groups", "workshop"]);
    let keeper = home.client(&server, "ingest", &[]);
    let facts = format!("{path}/facts");
    assert_eq!([&driver, &mechanic].map(|client| client.send("GET", &facts, &Value::Null).status), [404, 200]);
    let pin = json!({"question": QUESTION, "page": 1, "quote": QUOTE});
    let pins = format!("{path}/pins");
    assert_eq!([&mechanic, &keeper].map(|client| client.send("POST", &pins, &pin).status), [403, 201]);
}

#[test]
fn the_command_line_pins_lists_and_unpins() {
    let home = Home::new();
    let id = ingest(&home, &[]);
    assert_eq!(home.run(&["docs", "pin", &id, "1", QUOTE]).code, 2);
    let pin = text(&home.json(&["docs", "pin", &id, "1", QUOTE, "--question", QUESTION])["id"]);
    let printed = home.run(&["docs", "facts", &id]).stdout;
    assert!(["not drawn", &pin, QUESTION, QUOTE].iter().all(|part| printed.contains(part)), "{printed}");
    home.json(&["docs", "unpin", &id, &pin]);
    assert_eq!(home.json(&["docs", "facts", &id])["pins"], json!([]));
}
