use std::fs;
use std::path::{Path, PathBuf};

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

/// Each file below `folder`, with its bytes.
fn contents(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let files = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().map(|file| file.unwrap().into_path());
    files.filter(|file| file.is_file()).map(|file| (file.clone(), fs::read(file).unwrap())).collect()
}

#[test]
fn a_backup_that_is_not_whole_is_refused_and_changes_nothing() {
    let home = Home::new();
    home.write("rack.md", leaflet(45));
    home.json(&["ingest", "rack.md"]);
    home.json(&["backup", "copy"]);
    home.json(&["ask", "next song"]);
    let [data, copy] = ["data", "copy"].map(|name| home.0.path().join(name));
    let (store, backup) = (contents(&data), contents(&copy));
    let file = |name: &str| backup.iter().find(|(path, _)| path.ends_with(name)).unwrap();
    let changed = |name: &str, at: usize, bytes: &[u8]| {
        let mut own = file(name).1.clone();
        own[at..at + bytes.len()].copy_from_slice(bytes);
        Some(own)
    };
    // A SQLite file has its `user_version` in bytes 60 to 63, and the root of its first table on its second page.
    let cases = [
        ("glovebox.db", Some(Vec::new()), "is empty"),
        ("glovebox.db", Some(file("glovebox.db").1[..8192].to_vec()), "malformed"),
        ("glovebox.db", changed("glovebox.db", 4096, &[0xFF; 64]), "glovebox.db"),
        ("glovebox.db", Some(b"<html>403 Forbidden</html>".repeat(9)), "not a database"),
        ("glovebox.db", Some(file("index.db").1.clone()), "before the first release"),
        (
            "glovebox.db",
            Some([&file("index.db").1[..63], &[3], &file("index.db").1[64..]].concat()),
            "no database of Glovebox",
        ),
        ("glovebox.db", changed("glovebox.db", 63, &[0]), "no database of Glovebox"),
        ("glovebox.db", changed("glovebox.db", 63, &[99]), "upgrade Glovebox"),
        ("index.db", changed("index.db", 63, &[99]), "upgrade Glovebox"),
        ("pages/0.json", None, "rack.md, version 1"),
    ];
    for (name, bytes, why) in cases {
        let path = &file(name).0;
        bytes.map_or_else(|| fs::remove_file(path), |bytes| fs::write(path, bytes)).unwrap();
        for why in [name, why] {
            let ran = home.run(&["restore", "copy", "--force"]);
            assert!(ran.code == 1 && ran.stdout.is_empty() && ran.stderr.contains(why), "{why}: {}", ran.stderr);
            assert!(contents(&data) == store, "{why}");
            // The second time it is a backup without checksums.
            let _ = fs::remove_file(copy.join("SHA256SUMS"));
        }
        backup.iter().for_each(|(path, bytes)| fs::write(path, bytes).unwrap());
    }
    assert!(home.run(&["restore", "copy", "--force"]).code == 0 && contents(&copy) == backup);

    home.write("data/glovebox.db", "");
    assert!(home.run(&["backup", "of-nothing"]).stderr.contains("is empty"));
}

#[test]
fn a_damaged_original_is_named_stops_nothing_and_replaces_no_sound_one() {
    let home = Home::new();
    let [first, _] = [30, 45].map(|kilograms| {
        home.write("rack.md", leaflet(kilograms));
        text(&home.json(&["ingest", "rack.md"])["jobs"][0]["job_id"])
    });
    let original = |store: &str| home.0.path().join(format!("{store}/blobs/default/revisions/{first}/original"));
    let warns = |args: &[&str], is_kept: bool| {
        let ran = home.run(&[args, &["--json"]].concat());
        assert!(ran.code == 0 && ran.stderr.contains("rack.md, version 1, of the tenant default"), "{}", ran.stderr);
        assert_eq!(
            serde_json::from_str::<serde_json::Value>(&ran.stdout).unwrap()["damaged_originals"],
            json!([{"tenant": "default", "name": "rack.md", "version": 1, "sound_copy_kept": is_kept}])
        );
    };
    assert_eq!(home.json(&["backup", "rotted"])["damaged_originals"], json!([]));
    fs::write(original("rotted"), "rot").unwrap();
    fs::write(original("data"), "rot").unwrap();
    warns(&["backup", "of-rot"], false);
    fs::write(original("data"), leaflet(30)).unwrap();
    for backup in ["rotted", "of-rot"] {
        warns(&["restore", backup, "--force"], true);
        assert_eq!(fs::read_to_string(original("data")).unwrap(), leaflet(30));
    }
    fs::remove_file(home.0.path().join("rotted/SHA256SUMS")).unwrap();
    fs::remove_file(original("rotted")).unwrap();
    warns(&["restore", "rotted", "--data", "elsewhere"], false);
    assert!(text(&home.json(&["ask", LEAFLET_QUESTION, "--data", "elsewhere"])["answer"]).contains("45 kg"));
}

#[test]
fn the_store_of_a_killed_server_is_backed_up_with_its_log() {
    let home = Home::new();
    home.serve().say("next song");
    fs::remove_file(home.0.path().join("data/glovebox.db-shm")).unwrap();
    let before = contents(&home.0.path().join("data"));
    home.json(&["backup", "copy"]);
    assert!(contents(&home.0.path().join("data")) == before);
    home.json(&["restore", "copy", "--data", "elsewhere"]);
    assert_eq!(home.json(&["ask", "next song", "--data", "elsewhere"])["vehicle_state"]["media.index"], 2);
}

/// `fixtures/README.md` says how it was made. It is never made again: a new format gets a new one beside it.
#[test]
fn a_store_of_format_3_is_read() {
    let (home, fixture) = (Home::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures"));
    let read = |name: &str| std::fs::read_to_string(fixture.join(name)).unwrap();
    home.json(&["restore", fixture.join("format-3").to_str().unwrap()]);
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
    assert_eq!(events, json!(["linked", "run", "confirmed", "asked", "run", "run", "run"]));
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
