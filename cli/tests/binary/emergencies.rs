//! Dangers beside a manual, a broken store and another's catalog, and what is said aloud.

use serde_json::{Value, json};

use crate::support::Home;

const MANUAL: &str = "# Airbags\n\nSmoke and a burning smell may follow a deployment. This is normal.\n\x0c\
    # Fire extinguisher\n\nThe extinguisher is under the seat, in case of fire or smoke.\n\x0c\
    # In case of fire\n\nLeave the vehicle, and warn others.\n\x0c\
    # Key\n\nIf the battery light of the key is on, replace its battery.\n\x0c\
    # Warning lights\n\n| Light | Meaning |\n|---|---|\n| Seat belt | Fasten it |\n| Battery | The alternator is not charging |\n| Oil pressure | The warning lamp for too little of it |\n\x0c\
    # Overheating\n\nSome steam after rain is normal.\n\x0c\
    # Crash tests\n\nThe car has five stars.\n\x0c\
    # Washing\n\n1. Close the windows\n2. Rinse from the top\n";

fn pages(envelope: &Value) -> Vec<&Value> {
    envelope["citations"].as_array().unwrap().iter().map(|citation| &citation["page"]).collect()
}

#[test]
fn only_the_page_on_that_danger_is_added_and_never_one_that_reassures() {
    let home = Home::new();
    home.write("manual.md", MANUAL);
    home.json(&["ingest", "manual.md"]);
    for (text, urgency, outcome, cited) in [
        ("I can smell something burning", "warning", "answered", vec![3]),
        ("The battery light is on, what does that mean?", "warning", "answered", vec![5]),
        ("the oil can just lit up, can I get home on it", "warning", "answered", vec![5]),
        ("The engine is overheating", "warning", "chat", vec![]),
        ("We have crashed", "emergency", "chat", vec![]),
        ("The brakes are gone", "emergency", "chat", vec![]),
    ] {
        let envelope = home.json(&["ask", text]);
        let found = json!([envelope["urgency"], envelope["outcome"], pages(&envelope)]);
        assert_eq!(found, json!([urgency, outcome, cited]), "{}", envelope["answer"]);
        assert!(!envelope["answer"].as_str().unwrap().contains("normal"));
        assert!(!envelope["speech"].as_str().unwrap().contains("page"));
    }
    let envelope = home.json(&["ask", "What about washing?"]);
    assert_eq!(envelope["speech"], "Close the windows. Rinse from the top.");
    assert_eq!(envelope["urgency"], Value::Null);
}

#[test]
fn the_page_is_in_the_drivers_language_where_there_is_a_choice() {
    let home = Home::new();
    for (text, manual) in [("The road ahead is flooded", "aster-e1.en.md"), ("车里进水了", "aster-e1.zh.md")] {
        assert_eq!(home.json(&["ask", text])["citations"][0]["document"], manual);
    }
}

#[test]
fn the_advice_is_given_while_the_store_fails() {
    let home = Home::new();
    home.json(&["ask", "hello"]);
    let store = rusqlite::Connection::open(home.0.path().join("data/glovebox.db")).unwrap();
    store.execute_batch("CREATE TRIGGER broken BEFORE INSERT ON turns BEGIN SELECT * FROM nowhere; END").unwrap();
    assert_eq!(home.run(&["ask", "hello"]).stdout, "");
    let ran = home.run(&["--region", "GB", "ask", "the car is on fire, call the fire brigade"]);
    assert!(
        ran.stdout.starts_with("Stop,") && ran.stdout.ends_with("Call 999 from your own phone.\n"),
        "{}",
        ran.stdout
    );
    assert_eq!(ran.code, 1);
}

#[test]
fn a_catalog_without_the_safety_folder_or_a_phrase_gets_the_built_in_ones() {
    let home = Home::new();
    home.run(&["skills", "export", "own"]);
    std::fs::remove_dir_all(home.0.path().join("own/safety")).unwrap();
    let replies = std::fs::read_to_string(home.0.path().join("own/language/replies.yaml")).unwrap();
    let kept: Vec<_> = replies.lines().filter(|line| !line.starts_with("  thanks:")).collect();
    home.write("own/language/replies.yaml", kept.join("\n").replace("Hello.", "Howdy."));
    let ask = |text| home.json(&["--skills", "own", "ask", text]);
    assert_eq!(ask("the throttle is stuck")["urgency"], "emergency");
    assert_eq!(
        json!([ask("thanks")["answer"], ask("hello")["answer"]]),
        json!(["You're welcome.", "Howdy. What can I do for you?"])
    );
}
