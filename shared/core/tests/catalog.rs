//! The catalog: the built-in one is sound, and a fault in another is found with its file and line.
#![cfg(test)]

mod support;

use glovebox_core::Catalog;
use glovebox_core::catalog::BUILT_IN;
use serde_json::json;
use support::{CATALOG, Car};

const EXTRA: &str = "\
group: vehicle
skills:
  - id: kettle
    tool: set_kettle
    name: {en: kettle, zh: 水壶}
    examples: {en: turn on the kettle, zh: 打开水壶}
    words: {en: kettle, zh: 水壶}
";

fn with(extra: &str) -> Result<Catalog, Vec<String>> {
    let files: Vec<_> = BUILT_IN.iter().copied().chain([("extra.yaml", extra)]).collect();
    Catalog::compile(&files).map_err(|faults| faults.iter().map(ToString::to_string).collect())
}

#[test]
fn every_example_is_read_as_its_own_skill() {
    let faults: Vec<_> = CATALOG.check_examples().iter().map(ToString::to_string).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_new_switch_needs_only_yaml() {
    let catalog = with(EXTRA).unwrap();
    assert!(catalog.tools().iter().any(|tool| tool.name == "set_kettle"));
    assert_ne!(catalog.hash(), CATALOG.hash());
    let mut car = Car::of(&catalog);
    assert_eq!(car.say("please switch the kettle on").answer, "Done: the kettle is on. (Simulated car.)");
    assert_eq!(car.state["kettle"], json!(true));
    car.say("把水壶关了");
    assert_eq!(car.state["kettle"], json!(false));
}

#[test]
fn a_file_saved_on_windows_reads_the_same() {
    let saved = format!("\u{FEFF}{}", EXTRA.replace('\n', "\r\n"));
    assert_eq!(with(&saved).unwrap().hash(), with(EXTRA).unwrap().hash());
}

#[test]
fn a_fault_names_its_file_and_line() {
    for (added, line, says) in [
        ("    colour: red\n", 8, "colour"),
        ("    named_by: kettle + spout\n", 8, "\"spout\" is neither a term nor a role"),
        ("    with: (heat\n", 8, "has no ')'"),
        ("    implies: {sideways: kettle}\n", 8, "\"sideways\" is not on, off"),
        ("    range: {min: 5, max: 1}\n", 3, "min below max"),
        ("    start: 7\n", 3, "the start value 7 is not true or false"),
        ("    style: loud\n", 3, "no style \"loud\""),
        ("    replies: {on: {en: '{pot} boils', zh: 开了}}\n", 3, "{pot}"),
        ("    also: [{when: on, set: {steam: true}}]\n", 3, "no signal \"steam\""),
        ("    also: [{when: on, set: {trunk: true}}]\n", 3, "past that signal's own rules"),
        ("    also: [{when: on, set: {speed: 0}}]\n", 3, "past that signal's own rules"),
    ] {
        let faults = with(&format!("{EXTRA}{added}")).err().unwrap();
        assert!(faults.len() == 1 && faults[0].starts_with(&format!("extra.yaml:{line}: ")), "{added}: {faults:?}");
        assert!(faults[0].contains(says), "{faults:?}");
    }
    let faults = with(&EXTRA.replace("set_kettle", "set_fan")).err().unwrap();
    assert_eq!(faults, ["extra.yaml:3: kettle: the tool name \"set_fan\" is taken"]);
}

#[test]
fn an_example_that_lands_elsewhere_is_a_fault() {
    let faults = with(&EXTRA.replace("turn on the kettle", "turn on the AC")).unwrap().check_examples();
    assert_eq!(
        faults[0].to_string(),
        r#"extra.yaml:3: kettle: the example "turn on the AC" is read as ["climate.power"]"#
    );
}
