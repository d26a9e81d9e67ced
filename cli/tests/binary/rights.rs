//! What must not widen a key's rights, or outlast them.

use serde_json::{Value, json};

use crate::keyed::*;
use crate::support::*;

#[test]
fn the_groups_of_an_ingest_reach_no_key_and_a_misspelt_field_publishes_nothing() {
    let home = Home::new();
    let server = home.serve();
    let form = "--p\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a.md\"\r\n\r\nSecret.\r\n\
                --p\r\nContent-Disposition: form-data; name=\"group\"\r\n\r\nworkshop\r\n--p--\r\n";
    let kind = ("content-type", "multipart/form-data; boundary=p");
    let reply = server.send("POST", "/api/v1/ingest", &[kind], form.as_bytes());
    assert!(
        reply.status == 422 && text(&reply.json()["detail"]).contains(r#"did you mean "groups""#),
        "{}",
        reply.body
    );

    let made = run(home.command(&["keys", "create", "--scopes", "mcp,admin"]).env("GLOVEBOX_GROUPS", "workshop"), "");
    assert!(made.stderr.contains("can approve its own calls"), "{}", made.stderr);
    assert_eq!(home.json(&["keys", "list"])["keys"][0]["groups"], json!([]));
}

#[test]
fn a_bound_key_changes_nothing_of_the_fleet_and_has_its_own_idempotency_keys() {
    let home = Home::new();
    let server = home.serve();
    let cars = ["van", "bus"].map(|id| home.client(&server, ALL, &["--vehicle", id]));
    let manual = format!("/documents/{}", text(&cars[0].get("/documents")["documents"][0]["id"]));
    for (method, path) in [("PATCH", &*manual), ("DELETE", &manual), ("POST", "/ingest"), ("PATCH", "/llm")] {
        let reply = cars[0].send(method, &format!("/api/v1{path}"), &json!({"groups": []}));
        assert_eq!(reply.json()["code"], "wrong_vehicle", "{method} {path}");
    }
    for car in cars.iter().chain(&cars) {
        let headers = [JSON, ("x-api-key", &car.key), ("idempotency-key", "1")];
        let turn = server.send("POST", "/api/v1/chat", &headers, br#"{"text": "next song"}"#).json();
        assert_eq!(turn["vehicle_state"]["media.index"], 1, "{turn}");
        assert_eq!(car.get("/vehicle/state")["call_counts"], json!({"skip_track": 1}));
    }
}

#[test]
fn a_revoked_key_loses_its_waiting_calls_and_is_limited_by_address() {
    let home = Home::new();
    let server = home.serve();
    let (host, admin) = (home.client(&server, "mcp", &[]), home.client(&server, "admin", &[]));
    let id = text(&host.tool("set_trunk", json!({"value": true}))["approval"]["id"]);
    home.json(&["keys", "revoke", &host.id]);
    assert_eq!(admin.get("/approvals")["approvals"], json!([]));
    assert_eq!(admin.send("POST", &format!("/api/v1/approvals/{id}"), &json!({"approve": true})).status, 404);

    let statuses: Vec<_> = (0..121).map(|_| host.send("POST", "/mcp", &Value::Null).status).collect();
    assert_eq!(statuses[119..], [401, 429]);
}

#[test]
fn a_restore_keeps_the_keys_and_the_audit() {
    let home = Home::new();
    let server = home.serve();
    server.say("next song");
    home.json(&["backup", "keyless"]);
    let (kept, leaked) = (home.client(&server, ALL, &[]), home.client(&server, ALL, &[]));
    home.json(&["backup", "keyed"]);
    home.json(&["keys", "revoke", &leaked.id]);
    kept.say("set the fan to 5");
    for backup in ["keyed", "keyless"] {
        home.json(&["restore", backup, "--force"]);
        assert_eq!(leaked.send("GET", "/api/v1/audit", &Value::Null).json()["code"], "revoked_key");
        assert_eq!(each(&kept.get("/audit")["entries"], "tool"), json!(["set_fan", "skip_track"]));
    }
    assert_eq!(home.serve().get("/api/v1/audit").status, 401);
}

#[cfg(unix)]
#[test]
fn the_store_and_its_backups_are_their_owners_alone() {
    use std::os::unix::fs::PermissionsExt;

    let home = Home::new();
    home.json(&["keys", "list"]);
    home.json(&["backup", "copy"]);
    home.json(&["restore", "copy", "--data", "elsewhere"]);
    for folder in ["data", "copy", "elsewhere"] {
        assert_eq!(home.0.path().join(folder).metadata().unwrap().permissions().mode() & 0o777, 0o700, "{folder}");
    }
}
