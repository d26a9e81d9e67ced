use std::path::Path;

use serde_json::json;

use crate::keyed::*;
use crate::support::*;

#[test]
fn a_live_store_is_backed_up_and_put_back() {
    let home = Home::new();
    let server = home.serve();
    let id = text(&server.ingest("rack.md", leaflet(45).as_bytes())["document_id"]);
    server.say("next song");
    home.json(&["backup", "copy"]);
    assert!(home.run(&["backup", "copy"]).stderr.contains("there already"));

    server.say("next song");
    assert_eq!(server.send("DELETE", &format!("/api/v1/documents/{id}"), &[], b"").status, 200);
    server.ingest("other.md", leaflet(99).as_bytes());
    assert!(text(&server.say(LEAFLET_QUESTION)["answer"]).contains("99 kg"));
    assert!(home.run(&["restore", "copy"]).stderr.contains("--force"));
    assert!(home.run(&["restore", "models", "--force"]).stderr.contains("no store"));
    home.json(&["restore", "copy", "--force"]);
    home.json(&["restore", "copy", "--data", "elsewhere"]);

    for turn in [server.say(LEAFLET_QUESTION), home.json(&["ask", LEAFLET_QUESTION, "--data", "elsewhere"])] {
        assert!(text(&turn["answer"]).contains("45 kg"), "{turn}");
        assert_eq!(turn["vehicle_state"]["media.index"], 1);
    }
}

/// `fixtures/README.md` says how it was made. It is never made again: a new format gets a new one beside it.
#[test]
fn a_store_of_format_3_is_read() {
    let (home, fixture) = (Home::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures"));
    let read = |name: &str| std::fs::read_to_string(fixture.join(name)).unwrap();
    for file in walkdir::WalkDir::new(fixture.join("format-3")).into_iter().map(Result::unwrap) {
        let to = home.0.path().join("data").join(file.path().strip_prefix(fixture.join("format-3")).unwrap());
        if file.file_type().is_dir() { std::fs::create_dir(to) } else { std::fs::copy(file.path(), to).map(drop) }
            .unwrap();
    }
    home.json(&["reindex"]);
    let server = Server::start(&mut home.command(&[
        "serve",
        "--port",
        "0",
        "--json",
        "--retention-days",
        "60000",
        "--audit-days",
        "60000",
    ]));
    let client = Client { server: &server, id: String::new(), key: read("format-3.key").trim().into() };
    let said = each(&client.get("/traces")["traces"], "text");
    assert_eq!([&said[0], &said[1], &said[4]], ["yes", "open the trunk", "create a nap mode: volume 5"]);
    let events = each(&client.get("/audit")["entries"], "event");
    assert_eq!(events, json!(["run", "confirmed", "asked", "run", "run", "run"]));
    assert_eq!(client.get("/reminders?user_id=ann")["reminders"][0]["text"], "send the report");
    for (text, signal, value) in
        [("nap mode", "media.volume", 5), ("my usual temperature", "climate.temperature.driver", 23)]
    {
        let turn = client.ok("POST", "/chat", json!({"text": text, "user_id": "ann"}));
        assert_eq!(turn["vehicle_state"][signal], value, "{turn}");
    }
    let turn = client.say(LEAFLET_QUESTION);
    assert!(text(&turn["answer"]).contains("45 kg") && turn["vehicle_state"]["trunk"] == true, "{turn}");
}
