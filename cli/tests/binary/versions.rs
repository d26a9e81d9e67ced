//! What keeps a good manual answering: refusals, holds, rollbacks, and checks of the stored files.

use serde_json::{Value, json};

use crate::keyed::*;
use crate::support::*;

const PDF: &[u8] = include_bytes!("../../../shared/documents/tests/fixtures/leaflet.en.pdf");
const ERROR_PAGE: &[u8] = b"<html><head><title>403</title></head><body><h1>403 Forbidden</h1></body></html>";
const OLDER_CHUNKER: &str = "json_set(record, '$.current.chunker', 3)";

fn rewrite_documents(home: &Home, record: &str) {
    let db = rusqlite::Connection::open(home.0.path().join("data/glovebox.db")).unwrap();
    db.execute(&format!("UPDATE documents SET record = {record}"), []).unwrap();
}

fn manual(kilograms: u32) -> String {
    let hooks: String = (1..40).map(|number| format!("Hook {number} folds away when it is not in use.\n\n")).collect();
    format!("{}\x0C# Hooks\n\n{hooks}", leaflet(kilograms))
}

#[track_caller]
fn assert_load(server: &Server, kilograms: u32) {
    let best = server.post("/api/v1/retrieve", json!({"query": LEAFLET_QUESTION})).json()["pack"][0]["text"].take();
    assert_eq!(best, format!("The bike rack carries at most {kilograms} kg."));
}

fn only_document(server: &Server) -> Value {
    let documents = server.get("/api/v1/documents").json()["documents"].take();
    documents.as_array().unwrap().iter().find(|document| document["sample"] == false).unwrap().clone()
}

#[test]
fn an_error_page_under_a_manuals_name_replaces_nothing() {
    let home = Home::new();
    let server = home.serve();
    server.ingest("manual.pdf", PDF);
    let before = only_document(&server);
    for body in [ERROR_PAGE, b"Forbidden", br#"{"message": "Forbidden"}"#] {
        let job = server.ingest("manual.pdf", body);
        assert_eq!([&job["status"], &job["error_code"]], ["failed", "wrong_format"], "{job}");
    }
    home.write("manual.pdf", ERROR_PAGE);
    for args in [&["ingest", "manual.pdf"][..], &["ingest", "--dry-run", "manual.pdf"]] {
        let ran = home.run(args);
        assert!(ran.code == 1 && ran.stderr.contains("named .pdf, but is a web page"), "{}", ran.stderr);
    }
    assert_eq!(only_document(&server), before);
}

#[test]
fn a_version_that_loses_most_of_its_text_waits_to_be_accepted_and_can_be_rolled_back() {
    let home = Home::new();
    let server = home.serve();
    let path = format!("/api/v1/documents/{}", text(&server.ingest("car.md", manual(30).as_bytes())["document_id"]));
    let decide =
        |job: &Value, verb| server.send("POST", &format!("/api/v1/jobs/{}/{verb}", text(&job["job_id"])), &[], b"");

    let first = server.ingest("car.md", b"Forbidden");
    assert_eq!([&first["status"], &first["error_code"], &first["report"]["outcome"]], ["failed", "held", "held"]);
    let held = only_document(&server)["held"].take();
    assert_eq!(
        [&held["job_id"], &held["excerpt"], &held["characters"]],
        [&first["job_id"], &json!("Forbidden"), &json!(9)]
    );
    assert_load(&server, 30);
    assert_eq!(decide(&first, "discard").json()["held"], Value::Null);
    assert!(!home.0.path().join("data/blobs/default/revisions").join(text(&first["job_id"])).exists());

    let second = server.ingest("car.md", leaflet(45).as_bytes());
    assert_eq!(decide(&first, "accept").json()["code"], "not_held");
    let accepted = server.ended(&decide(&second, "accept"));
    assert_eq!([&accepted["status"], &accepted["report"]["version"]], [&json!("done"), &json!(2)]);
    assert_eq!(only_document(&server)["held"], Value::Null);
    assert_load(&server, 45);

    let roll_back = |version: u32| server.post(&format!("{path}/rollback"), json!({"version": version}));
    assert_eq!(roll_back(3).json()["code"], "version_not_found");
    assert_eq!(server.ended(&roll_back(1))["report"]["version"], 3);
    assert_load(&server, 30);
    assert_eq!(server.ended(&roll_back(1))["report"]["outcome"], "unchanged");
    // A rollback is asked for by a person, and is not held however much it loses.
    assert_eq!(server.ended(&roll_back(2))["report"]["outcome"], "updated");
    assert_eq!(
        each(&server.get(&format!("{path}/versions")).json()["versions"], "restored_from"),
        json!([2, 1, null, null])
    );
}

#[test]
fn the_command_line_accepts_discards_and_rolls_back() {
    let home = Home::new();
    let answer = || text(&home.json(&["ask", LEAFLET_QUESTION])["answer"]);
    home.write("car.md", manual(30));
    let id = text(&home.json(&["ingest", "car.md"])["jobs"][0]["document_id"]);
    assert!(home.run(&["docs", "rollback", &id]).stderr.contains("no earlier version"));

    home.write("car.md", leaflet(45));
    let ran = home.run(&["ingest", "car.md"]);
    assert!(ran.code == 1 && ran.stderr.contains(&format!("glovebox docs accept {id}")), "{}", ran.stderr);
    assert!(home.run(&["docs", "list"]).stdout.contains("an upload is held"));
    assert_eq!(home.json(&["docs", "discard", &id])["version"], 1);
    assert!(home.run(&["docs", "accept", &id]).stderr.contains("no upload of car.md is held"));

    home.run(&["ingest", "car.md"]);
    home.json(&["reindex"]);
    assert!(answer().contains("30 kg"));
    assert_eq!(home.json(&["docs", "accept", &id])["jobs"][0]["report"]["version"], 2);
    assert!(answer().contains("45 kg"));
    assert_eq!(home.json(&["docs", "rollback", &id])["jobs"][0]["report"]["version"], 3);
    assert!(answer().contains("30 kg"));
    assert!(home.run(&["docs", "versions", &id]).stdout.contains("rollback to version 1"));
}

#[test]
fn only_a_key_for_the_whole_fleets_manuals_sees_and_decides_what_is_held() {
    let home = Home::new();
    let server = home.serve();
    let id = text(&server.ingest("car.md", manual(30).as_bytes())["document_id"]);
    let job = text(&server.ingest("car.md", b"Secret")["job_id"]);
    let driver = home.client(&server, "chat", &[]);
    let car = home.client(&server, ALL, &["--vehicle", "van"]);
    assert!(!driver.get("/documents").to_string().contains("Secret"));
    assert!(home.client(&server, "ingest", &[]).get("/documents").to_string().contains("Secret"));
    for path in [format!("jobs/{job}/accept"), format!("jobs/{job}/discard"), format!("documents/{id}/rollback")] {
        for client in [&driver, &car] {
            assert_eq!(client.send("POST", &format!("/api/v1/{path}"), &json!({"version": 1})).status, 403, "{path}");
        }
    }
}

#[test]
fn a_damaged_original_fails_doctor_and_reindex_until_its_file_is_ingested_again() {
    let home = Home::new();
    home.write("car.md", leaflet(45));
    home.write("jack.md", "The jack is under the floor.");
    let job = text(&home.json(&["ingest", "car.md", "jack.md"])["jobs"][0]["job_id"]);
    home.write(&format!("data/blobs/default/revisions/{job}/original"), leaflet(55));

    let doctor = home.run(&["doctor", "--port", "0"]);
    assert!(doctor.code == 1 && doctor.stdout.contains("car.md, version 1, is lost or damaged"), "{}", doctor.stdout);
    let reindex = home.run(&["reindex"]);
    assert!(
        reindex.code == 1 && reindex.stderr.contains("car.md: the stored file is lost or damaged"),
        "{}",
        reindex.stderr
    );
    assert!(reindex.stdout.contains("jack.md: indexed anew"), "{}", reindex.stdout);
    assert!(text(&home.json(&["ask", LEAFLET_QUESTION])["answer"]).contains("45 kg"));

    assert!(home.run(&["ingest", "car.md"]).stderr.contains("this upload has replaced it"));
    assert_eq!(home.json(&["doctor", "--port", "0"])["ok"], true);
    home.json(&["reindex"]);
}

#[test]
fn a_manual_of_an_older_release_is_read_again_unasked() {
    let home = Home::new();
    home.write("car.md", "# Fuel\n\nThe fuel tank holds 52<sup>3</sup> litres.");
    home.json(&["ingest", "car.md"]);
    let age = || {
        rewrite_documents(&home, OLDER_CHUNKER);
        assert_eq!(home.json(&["docs", "list"])["documents"][0]["outdated"], true);
    };
    age();
    for sentence in [
        "volume 5",
        "I smell smoke",
        "my brakes have failed. How much does the fuel tank hold?",
        "call an ambulance. How much does the fuel tank hold?",
    ] {
        home.json(&["ask", sentence]);
        assert_eq!(home.json(&["docs", "list"])["documents"][0]["outdated"], true, "{sentence}");
    }
    assert!(text(&home.json(&["ask", "How much does the fuel tank hold?"])["answer"]).contains("52 [3] litres"));
    assert_eq!(home.json(&["docs", "list"])["documents"][0]["outdated"], false);
    age();
    let server = home.serve();
    assert_eq!(
        eventually(|| Some(only_document(&server)).filter(|document| document["outdated"] == false))["version"],
        1
    );
}

#[test]
fn a_manual_that_cannot_be_read_again_is_tried_once() {
    let home = Home::new();
    home.write("car.md", leaflet(45));
    let job = text(&home.json(&["ingest", "car.md"])["jobs"][0]["job_id"]);
    home.write(&format!("data/blobs/default/revisions/{job}/original"), "rot");
    rewrite_documents(&home, OLDER_CHUNKER);
    let is_tried = || {
        let ran = home.run(&["ask", LEAFLET_QUESTION]);
        assert!(ran.stdout.contains("45 kg") && ran.stderr.contains("glovebox reindex"), "{}", ran.stderr);
        ran.stderr.contains("lost or damaged")
    };
    assert_eq!([is_tried(), is_tried()], [true, false]);
    rewrite_documents(&home, "json_set(record, '$.current.failed_chunker', 3)");
    assert!(is_tried());
    home.json(&["ingest", "car.md"]);
    assert_eq!(home.json(&["reindex"])["jobs"][0]["report"]["outcome"], "rebuilt");
}

#[test]
fn a_sample_that_cannot_be_stored_holds_up_no_command_and_no_emergency() {
    let home = Home::new();
    home.json(&["ask", "--no-sample", LEAFLET_QUESTION]);
    let index = rusqlite::Connection::open(home.0.path().join("data/index.db")).unwrap();
    index.execute_batch("BEGIN IMMEDIATE").unwrap();
    // A write to the locked index gives up after ten seconds.
    let is_prompt = |start: std::time::Instant| start.elapsed().as_secs() < 10;
    for (sentence, field, value) in [("volume 5", "outcome", "done"), ("the car is on fire", "urgency", "emergency")] {
        let start = std::time::Instant::now();
        assert_eq!(home.json(&["ask", sentence])[field], value);
        assert!(is_prompt(start), "{sentence}");
    }
    let start = std::time::Instant::now();
    assert_eq!(home.serve().say("volume 6")["outcome"], "done");
    assert!(is_prompt(start));
}

#[test]
fn a_limited_version_stays_limited_when_it_is_read_or_rolled_back_to() {
    let home = Home::new();
    let ingest = |kilograms, groups| {
        home.write("car.md", leaflet(kilograms));
        text(&home.json(&["ingest", "car.md", "--groups", groups])["jobs"][0]["document_id"])
    };
    let [id, ..] = [ingest(30, "dealers"), ingest(45, "workshop,fleet"), ingest(60, "")];
    let groups = || home.json(&["docs", "list"])["documents"][0]["groups"].take();
    let server = home.serve();
    let [driver, mechanic] = [&[][..], &["--groups", "workshop"]].map(|more| home.client(&server, ALL, more));
    let reads = |client: &Client, version: u32| {
        let path = |part| format!("/api/v1/documents/{id}/{part}?version={version}");
        ["pages/1", "original"].map(|part| client.send("GET", &path(part), &Value::Null).status)
    };
    assert_eq!([reads(&driver, 3), reads(&driver, 2), reads(&mechanic, 2)], [[200; 2], [404; 2], [200; 2]]);

    home.json(&["docs", "rollback", &id]);
    assert_eq!(groups(), json!(["fleet", "workshop"]));
    assert!(!driver.say(LEAFLET_QUESTION).to_string().contains("45 kg"));
    home.json(&["docs", "rollback", &id, "3"]);
    assert_eq!(groups(), json!(["fleet", "workshop"]));
    ingest(75, "workshop,sales");
    home.json(&["docs", "rollback", &id, "2"]);
    assert_eq!(groups(), json!(["workshop"]));
    assert!(home.run(&["docs", "rollback", &id, "1"]).stderr.contains("dealers"));
    home.json(&["docs", "rollback", &id, "1", "--for-groups", ""]);
    assert_eq!(groups(), json!([]));

    rewrite_documents(&home, "json_remove(record, '$.earlier[2].groups')");
    assert_eq!([reads(&driver, 3), reads(&mechanic, 3)], [[404; 2]; 2]);
    let roll_back = |body| driver.send("POST", &format!("/api/v1/documents/{id}/rollback"), &body);
    assert_eq!(roll_back(json!({"version": 3})).json()["code"], "groups_needed");
    assert_eq!(roll_back(json!({"version": 3, "groups": ["sales"]})).status, 202);
    eventually(|| (groups() == json!(["sales"])).then_some(()));
}

#[test]
fn an_accepted_upload_opens_neither_itself_nor_the_manual() {
    for (before, named, meanwhile) in [("", "workshop", ""), ("workshop", "", "workshop"), ("workshop", "-", "")] {
        let home = Home::new();
        home.write("car.md", manual(30));
        let id = text(&home.json(&["ingest", "car.md", "--groups", before])["jobs"][0]["document_id"]);
        home.write("car.md", leaflet(45));
        home.run(&["ingest", "car.md", "--groups", named][..if named == "-" { 2 } else { 4 }]);
        let change = json!({"groups": [meanwhile]}).to_string();
        assert_eq!(
            home.serve().send("PATCH", &format!("/api/v1/documents/{id}"), &[JSON], change.as_bytes()).status,
            200
        );
        home.json(&["docs", "accept", &id]);
        assert_eq!(home.json(&["docs", "list"])["documents"][0]["groups"], json!(["workshop"]));
    }
}
