//! That `glovebox bench` runs and what it reports, and never how fast.

use serde_json::Value;

use crate::support::{Home, leaflet, run};

fn figure(report: &Value, id: &str) -> f64 {
    let found = report["figures"].as_array().unwrap().iter().find(|figure| figure["id"] == id);
    found.and_then(|figure| figure["value"].as_f64()).unwrap_or_else(|| panic!("no {id} in {}", report["figures"]))
}

#[test]
fn a_users_manual_is_measured_in_stores_that_are_removed_afterwards() {
    let home = Home::new();
    home.write("rack.md", leaflet(45));
    let asked = |pages| format!("{{\"question\": \"How much can the bike rack carry?\", \"pages\": {pages}}}\r\n");
    home.write("questions.jsonl", format!("\u{feff}{}\r\n{}{}", asked("[2]"), asked("[7]"), asked("[]")));
    let mut command = home.command(&["bench", "--manual", "rack.md", "--questions", "questions.jsonl"]);
    command.args(["--quick", "--json", "--scratch", "."]).env_remove("GLOVEBOX_MODELS").env_remove("GLOVEBOX_OFFLINE");

    let ran = run(&mut command, "");

    assert_eq!(ran.code, 0, "{}", ran.stderr);
    let report: Value = serde_json::from_str(&ran.stdout).unwrap();
    assert_eq!((&report["questions"], figure(&report, "hit_percent")), (&2.into(), 50.0));
    for id in ["parse_zh_us", "command_ms", "ingest_s", "first_answer_ms", "questions_rate", "commands_busy_p99_ms"] {
        assert!(figure(&report, id) > 0.0, "{id}");
    }
    assert!(report["warnings"].to_string().contains("--quick"));
    assert_eq!(std::fs::read_dir(home.0.path()).unwrap().count(), 2);
}

#[test]
fn without_the_models_commands_are_measured_and_questions_are_not() {
    let home = Home::new();
    let ran = home.run(&["bench", "commands", "--quick"]);
    assert!(ran.code == 0 && ran.stdout.contains("A command turn over HTTP"), "{}", ran.stderr);
    let ran = home.run(&["bench", "questions"]);
    assert!(ran.code == 1 && ran.stderr.contains("glovebox models pull"), "{}", ran.stderr);
}

#[test]
fn the_history_and_the_other_features_are_measured_if_named() {
    let report = Home::new().json(&["bench", "history", "features", "--quick"]);
    for id in ["audit_of_user_ms", "unanswered_ms", "sweep_freed_mb", "scene_sse_large_ms", "replay_small_ms"] {
        assert!(figure(&report, id) > 0.0, "{id}");
    }
}

#[test]
fn a_bad_file_of_questions_is_named_with_its_line() {
    let home = Home::new();
    home.write("questions.jsonl", "{\"question\": \"Why?\", \"pages\": [1]}\n\nWhy not?\n");
    let ran = home.run(&["bench", "--questions", "questions.jsonl"]);
    assert!(ran.code == 1 && ran.stderr.contains("questions.jsonl: line 3"), "{}", ran.stderr);
}
