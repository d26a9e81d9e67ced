//! The catalog: the built-in one is sound, and a fault in another is found with its file and line.

use glovebox_builtin::BUILT_IN;
use glovebox_catalog::{Catalog, POSITION, READ_TOOL, State, ToolCall};
use serde_json::json;

use crate::support::{CATALOG, Car};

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
    let files: Vec<_> = BUILT_IN.files.iter().copied().chain([("extra.yaml", extra)]).collect();
    Catalog::compile(&files, &[]).map_err(|faults| faults.iter().map(ToString::to_string).collect())
}

#[test]
fn every_example_is_read_as_its_own_skill() {
    let faults: Vec<_> = glovebox_nlu::check_examples(&CATALOG).iter().map(ToString::to_string).collect();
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
    let faults = glovebox_nlu::check_examples(&with(&EXTRA.replace("turn on the kettle", "turn on the AC")).unwrap());
    assert_eq!(
        faults[0].to_string(),
        r#"extra.yaml:3: kettle: the example "turn on the AC" is read as ["climate.power"]"#
    );
}

#[test]
fn a_skill_may_be_written_in_one_language() {
    let catalog = with(&EXTRA.replace(", zh: 打开水壶", "").replace(", zh: 水壶", "")).unwrap();
    assert_eq!(glovebox_nlu::check_examples(&catalog), []);
    assert_eq!(Car::of(&catalog).say("kettle on").answer, "Done: the kettle is on. (Simulated car.)");
    assert_eq!(Car::of(&catalog).say("打开kettle").answer, "好的，kettle已打开。（模拟车辆）");
}

#[test]
fn the_built_in_catalog_is_what_its_files_compile_to() {
    let compiled = Catalog::compile(BUILT_IN.files, &[]).unwrap();
    for example in CATALOG.skills().iter().flat_map(|skill| skill.examples.items()) {
        assert_eq!(Car::of(&compiled).say(example).answer, Car::of(&CATALOG).say(example).answer);
    }
}

#[test]
fn a_position_is_checked_and_kept_from_the_reading_tool() {
    let [latitude, longitude] = POSITION;
    assert_eq!(CATALOG.check_value(longitude, &json!(-122.5)), Ok(json!(-122.5)));
    assert_eq!(CATALOG.check_value(latitude, &json!(null)), Ok(json!(null)));
    let refusal = "position.latitude takes -90 to 90, or null, not 121.4";
    assert_eq!(CATALOG.check_value(latitude, &json!(121.4)), Err(refusal.into()));

    let state = CATALOG.complete(State::from([(latitude.into(), json!(31.2))]));
    assert_eq!((state.get(latitude), state.get(longitude)), (Some(&json!(31.2)), None));
    let read = CATALOG.read(&ToolCall { tool: READ_TOOL.into(), arguments: Default::default() }, state).unwrap();
    assert!(read.contains_key("speed") && !read.contains_key(latitude));
}
