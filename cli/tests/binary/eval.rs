use serde_json::{Value, json};

use crate::support::{Home, LEAFLET_QUESTION, leaflet};

fn home_with_a_suite() -> Home {
    let home = Home::new();
    home.write("rack.md", leaflet(40));
    let rows = format!("please set the fan to 5,climate.fan=5,,\n{LEAFLET_QUESTION},,2,40 kg\n");
    home.write("own.csv", format!("text,state,pages,answer\n{rows}"));
    home
}

fn value(report: &Value, name: &str) -> Value {
    report["figures"].as_array().unwrap().iter().find(|figure| figure["name"] == name).unwrap()["value"].clone()
}

#[test]
fn a_changed_manual_shows_as_a_regression_and_the_stores_cars_stay_untouched() {
    let home = home_with_a_suite();
    home.json(&["ingest", "rack.md"]);
    let records = || std::fs::read(home.0.path().join("data/glovebox.db")).unwrap();
    let report = home.json(&["eval", "own.csv", "--out", "good.json", "--out", "good.html"]);
    assert_eq!((&report["passed"], &report["target"]["manuals"][0]["name"]), (&json!(2), &json!("rack.md")));
    let log = std::fs::read(home.0.path().join("data/glovebox.db-wal")).unwrap_or_default();
    assert!(![records(), log].concat().windows(5).any(|bytes| bytes == b"eval-"));
    let html = std::fs::read_to_string(home.0.path().join("good.html")).unwrap();
    assert_eq!(home.run(&["eval", "render", "--format", "html"]).stdout, html);

    // The answer still stands on its page, where no search finds it.
    home.write("rack.md", "# Bike rack\n\nThe bike rack can carry much.\n\x0C## Other\n\n40 kg\n");
    let later = ["eval", "own.csv", "--manual", "rack.md"];
    let ran = home.run(&later);
    assert!(
        ran.code == 0 && ran.stdout.contains("REGRESSION: of 2 cases, 1 got worse"),
        "{}{}",
        ran.stdout,
        ran.stderr
    );
    assert_eq!(home.run(&[&later[..], &["--baseline", "good.json"]].concat()).code, 1);

    let compared = home.run(&["eval", "compare", "good.json", "last"]);
    assert!(compared.code == 1 && compared.stdout.contains(LEAFLET_QUESTION), "{}", compared.stdout);
    assert!(compared.stdout.contains("What changed: corpus."), "{}", compared.stdout);
    assert_eq!(home.run(&["eval", "compare", "last", "good.json"]).code, 0);
    assert_eq!(home.json(&["eval", "list"])["runs"][2]["id"], report["id"]);
}

#[test]
fn a_server_is_measured_with_cars_of_its_own() {
    let home = home_with_a_suite();
    let server = home.serve();
    server.ingest("rack.md", leaflet(40).as_bytes());
    let report = home.json(&["eval", "own.csv", "--url", &server.url]);
    assert_eq!((&report["passed"], value(&report, "quote on page")), (&json!(2), Value::Null));
    let report = home.json(&["eval", "own.csv", "--url", &server.url, "--manual", "rack.md"]);
    assert_eq!(value(&report, "quote on page"), 1.0);
    assert_eq!(server.get("/api/v1/vehicle/state").json()["call_counts"], json!({}));

    let ran = home.run(&["eval", "questions", "--url", &server.url]);
    assert!(ran.code == 1 && ran.stderr.contains("is not among the manuals that answer"), "{}", ran.stderr);
}

#[test]
fn a_slip_in_the_arguments_is_named_before_any_run() {
    let home = home_with_a_suite();
    for (args, cause) in [
        (&["eval", "comands"][..], "comands is no built-in suite (commands, dialogues, errands, questions)"),
        (&["eval", "own.csv", "--out", "report.pdf"], "must end in .json, .md or .html"),
        (&["eval", "own.csv", "--baseline", "own.csv"], "this is no JSON report"),
        (&["eval", "own.csv", "--url", "localhost"], "must look like http://"),
        (&["eval", "own.csv"], "own.csv:3: the gold page 2 of"),
        (&["eval", "render"], "is no file and no kept run"),
    ] {
        let ran = home.run(args);
        assert!(ran.code == 1 && ran.stderr.contains(cause), "{}", ran.stderr);
    }
}
