use std::io::{Read, Write};
use std::net::TcpListener;

use serde_json::json;

use crate::support::*;

#[test]
fn a_first_command_needs_no_model_and_no_download() {
    let home = Home::new();
    let hub = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut command = home.command(&["ask", "Set", "the", "fan", "to", "5"]);
    let ran = run(
        command.env_remove("GLOVEBOX_OFFLINE").env("HF_ENDPOINT", format!("http://{}", hub.local_addr().unwrap())),
        "",
    );
    assert_eq!(
        (ran.code, ran.stdout.as_str(), ran.stderr.as_str()),
        (0, "Done: the fan is at level 5. (Simulated car.)\n", "")
    );
    hub.set_nonblocking(true).unwrap();
    assert!(hub.accept().is_err() && !home.0.path().join("models").exists());
    assert_eq!(home.json(&["docs", "list"])["documents"], json!([]));
    assert_eq!(home.json(&["ask", "How do I change a flat tyre?"])["citations"][0]["sample"], true);
}

#[test]
fn a_conversation_goes_on_by_lines_or_by_session() {
    let home = Home::new();
    let ran = run(&mut home.command(&["ask", "-i", "--no-sample"]), "open the trunk\r\n\r\nyes\r\nopen the frunk\r\n");
    assert_eq!(ran.stdout.lines().nth(1), Some("Done: the trunk is open. (Simulated car.)"));
    assert_eq!(home.json(&["docs", "list"])["documents"], json!([]));

    home.json(&["ask", "--session", "s", "unlock the doors"]);
    assert_eq!(home.json(&["ask", "--session", "s", "--dry-run", "yes"])["tool_calls"][0]["tool"], "set_door_lock");
    assert_eq!(home.json(&["ask", "are the doors locked?"])["vehicle_state"]["door.locked"], true);
    assert_eq!(home.json(&["ask", "--session", "s", "yes"])["vehicle_state"]["door.locked"], false);
}

#[test]
fn one_bad_file_fails_the_command_and_stops_no_other() {
    let home = Home::new();
    home.write("rack.md", leaflet(45));
    home.write("empty.pdf", "");
    let ran = home.run(&["ingest", "empty.pdf", "absent.pdf", "rack.md", "--model", "Aster"]);
    assert_eq!(ran.code, 1);
    assert!(
        ran.stderr.contains("empty.pdf: the file is empty") && ran.stderr.contains("error: absent.pdf: "),
        "{}",
        ran.stderr
    );
    assert!(ran.stdout.starts_with("rack.md: added as version 1, 2 pages"), "{}", ran.stdout);

    assert!(home.run(&["ask", LEAFLET_QUESTION, "--show-evidence"]).stdout.contains("[1] rack.md, page 2"));
    assert_eq!(home.json(&["ask", LEAFLET_QUESTION, "--model", "Other"])["outcome"], "unknown");
    let id = home.json(&["docs", "list"])["documents"][0]["id"].take();
    assert_eq!([0, 1].map(|_| home.run(&["docs", "rm", id.as_str().unwrap()]).code), [0, 1]);
}

#[test]
fn a_manual_is_fetched_from_an_address() {
    let (home, site) = (Home::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let address = format!("http://{}/files/bike%20rack.md?v=2", site.local_addr().unwrap());
    let serving = std::thread::spawn(move || {
        let (mut stream, body) = (site.accept().unwrap().0, leaflet(45));
        assert_ne!(stream.read(&mut [0; 4096]).unwrap(), 0);
        write!(stream, "HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n{body}", body.len()).unwrap();
    });
    let ran = run(home.command(&["ingest", &address]).env("NO_PROXY", "127.0.0.1"), "");
    assert!(ran.stdout.starts_with("bike rack.md: added"), "{}", ran.stderr);
    serving.join().unwrap();
}

#[test]
fn an_exported_catalog_is_checked_and_used() {
    let home = Home::new();
    home.json(&["skills", "export", "own"]);
    assert_eq!(home.json(&["skills", "check", "own"])["hash"], home.json(&["skills", "list"])["hash"]);

    let kettle = "group: vehicle\nskills:\n  - id: kettle\n    tool: set_kettle\n    name: {en: kettle, zh: 水壶}\n    \
                  examples: {en: start the kettle, zh: 打开水壶}\n    words: {en: kettle, zh: 水壶}\n";
    home.write("own/kettle.yaml", kettle);
    assert_eq!(home.json(&["ask", "--skills", "own", "打开水壶"])["vehicle_state"]["kettle"], true);

    home.write("own/kettle.yaml", kettle.replace("tool:", "tol:"));
    let ran = home.run(&["skills", "check", "own"]);
    assert!(ran.code == 1 && ran.stdout.contains("kettle.yaml:4: ") && ran.stdout.contains("tol"), "{}", ran.stdout);
}

#[test]
fn a_flag_wins_over_a_variable_and_that_over_the_env_file() {
    let home = Home::new();
    home.write(".env", "\u{FEFF}# saved on Windows\r\nGLOVEBOX_SEAT=rear_left\r\nGLOVEBOX_DRY_RUN=true\r\n");
    let zone = |command: &mut std::process::Command| run(command.arg("heat my seat"), "").stdout;
    assert!(zone(&mut home.command(&["ask"])).contains("rear_left"));
    assert!(zone(home.command(&["ask"]).env("GLOVEBOX_SEAT", "passenger")).contains("passenger"));
    assert!(zone(home.command(&["ask", "--seat", "driver"]).env("GLOVEBOX_SEAT", "passenger")).contains("driver"));
}

#[test]
fn a_slip_in_the_settings_is_named() {
    let home = Home::new();
    for (file, code, says) in [
        ("# first\nGLOVEBOX_MODEL=My Car\n", 2, ".env:2: "),
        ("GLOVEBOX_SKILLS=\n", 2, "GLOVEBOX_SKILLS is set and empty"),
        ("GLOVEBOX_DRYRUN=true\n", 0, "GLOVEBOX_DRYRUN is no setting"),
        ("GLOVEBOX_LOG=loud\n", 1, "\"loud\" is no log level"),
    ] {
        home.write(".env", file);
        let ran = home.run(&["completions", "bash"]);
        assert!(ran.code == code && ran.stderr.contains(says), "{}", ran.stderr);
    }
    assert!(home.run(&["docs", "list", "--data", ".env", "--log", "error"]).stderr.contains("not a folder"));
}

#[test]
fn doctor_names_a_taken_port_and_missing_models() {
    let (home, taken) = (Home::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let healthy = home.json(&["doctor", "--port", "0"]);
    assert_eq!((&healthy["ok"], &healthy["checks"][2]["status"]), (&json!(true), &json!("warning")));
    let ran = home.run(&["doctor", "--port", &taken.local_addr().unwrap().port().to_string()]);
    assert!(ran.code == 1 && ran.stdout.contains("choose another with --port"), "{}", ran.stdout);
}

#[test]
fn the_exit_status_tells_failure_from_wrong_usage() {
    let home = Home::new();
    assert_eq!(
        [&["ask"][..], &["fly"], &["ask", "hi", "--seat", "roof"], &["ask", " "]].map(|args| home.run(args).code),
        [2, 2, 2, 1]
    );
    assert!(home.run(&["completions", "zsh"]).stdout.starts_with("#compdef glovebox"));
}
