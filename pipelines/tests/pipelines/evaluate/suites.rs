use std::collections::HashSet;

use glovebox_evaluation::suite::{Case, CaseKind, Checker};
use glovebox_text::Language;

use super::*;

fn built_in() -> Vec<Suite> {
    Suite::built_in_names().map(|name| Suite::built_in(name).unwrap().unwrap()).collect()
}

#[tokio::test]
async fn the_built_in_suites_are_large_enough_and_have_no_fault() {
    let plan = RunPlan::local(&sandbox().await.target, built_in(), Options::default()).await.unwrap();
    assert_eq!(plan.left_out, [""; 0]);
    for (kind, least) in [(CaseKind::Command, 300), (CaseKind::Dialogue, 60), (CaseKind::Question, 100)] {
        for language in [Language::En, Language::Zh] {
            let cases = plan.cases.iter().filter(|case| (case.kind, case.language) == (kind, language));
            assert!(cases.count() >= least / 2, "{kind:?} in {language:?}");
        }
    }
}

#[test]
fn no_built_in_command_was_used_for_calibration() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../evaluation/commands")).unwrap();
    let text: String = files.filter_map(|file| std::fs::read_to_string(file.unwrap().path()).ok()).collect();
    let tuned: HashSet<_> =
        text.lines().filter_map(|line| Some(Checker::letters(line.split_once(" => ")?.0))).collect();
    assert!(tuned.len() > 1000);
    let openers = built_in().into_iter().flat_map(|suite| suite.cases).map(|mut case| case.steps.remove(0).text);
    assert_eq!(openers.filter(|text| tuned.contains(&Checker::letters(text))).collect::<Vec<_>>(), [""; 0]);
}

#[tokio::test]
async fn labels_that_cannot_be_right_are_refused_by_line() {
    let sandbox = sandbox().await;
    let example = sandbox.target.app.catalog.skills()[0].examples.items().next().unwrap().to_uppercase();
    let repeat = format!(r#"{{"text": "{example}!", "state": {{}}}}"#);
    for (line, fault) in [
        (r#"{"text": "a", "pages": [17, 3], "answer": "2.9 bar"}"#, "the gold page 3 of"),
        (r#"{"text": "a", "pages": [25]}"#, "has a page 25"),
        (r#"{"text": "a", "pages": [1], "document": "b.pdf"}"#, "\"b.pdf\" is not among the manuals"),
        (&repeat, "repeats an example of the catalog"),
        (r#"{"text": "a", "skill": "kettle"}"#, "there is no skill \"kettle\""),
        (r#"{"text": "a", "state": {"kettle.*": true}}"#, "there is no signal \"kettle.*\""),
        (r#"{"text": "a", "state": {"climate.fan": 99}}"#, "climate.fan takes"),
        (r#"{"text": "a", "state": {"climate.fan": {"over": 3}}}"#, "a label is a value"),
        (r#"{"text": "a", "outcome": "failed"}"#, "an outage"),
        (r#"{"text": "a", "stat": {}}"#, "unknown field `stat`"),
        (r#"{"text": "a"}"#, "expects nothing"),
        (r#"{"turns": [{"text": "a", "state": {}}, {"state": {}}]}"#, "turn 2: `text` is missing"),
        (r#"{"text": "a", "state": {},}"#, "this is no JSON, at column 27"),
        (r#"{"text": "b", "state": {}}"#, "line 1 is called \"b\" too"),
    ] {
        let suite = format!("{{\"text\": \"b\", \"state\": {{}}}}\n\n{line}");
        let refusal = plan(&sandbox, &suite, Options::default()).await.unwrap_err().to_string();
        assert!(refusal.starts_with("own.jsonl:3: ") && refusal.contains(fault), "{refusal}");
    }
    plan(&sandbox, &repeat, Options { allow_examples: true, ..Options::default() }).await.unwrap();
}

#[test]
fn a_spreadsheet_reads_like_json_lines_however_it_was_saved() {
    let json = r#"
        {"id": 1, "text": "热一点, \"快\"", "state": {"climate.temperature.*": {"above": 22}}, "slots": {"zones": ["driver", "rear"]}}
        {"id": 2, "turns": [{"text": "a", "given": {"speed": 5, "gear": "D"}, "outcome": "refused"}, {"text": "b", "confirm": true, "state": {"trunk": true}}]}
        {"text": "c", "pages": [3, 4], "answer": ["25 kg", "lid"]}"#;
    let rows = [
        ["ID", "Text ", "given", "state", "slots", "outcome", "confirm", "pages", "answer", ""],
        ["1", "\"热一点, \"\"快\"\"\"", "", "climate.temperature.*>22", "\"zones=driver,rear\"", "", "", "", "", ""],
        [""; 10],
        ["2", "a", "\"speed=5; gear=D\"", "", "", "Refused", "FALSE", "", "", ""],
        ["2", "b", "", "trunk=true", "", "", "TRUE", "", "", ""],
        ["", "c", "", "", "", "", "", "\"3;4\"", "\"25 kg; lid\"", ""],
    ];
    let sheet = |delimiter: &str| rows.map(|row| row.join(delimiter) + "\r\n").concat();
    let cases = |name, bytes: &[u8]| {
        let cases = evaluate::read_suite(name, bytes).unwrap().cases.into_iter();
        cases.map(|case| Case { line: 0, ..case }).collect::<Vec<_>>()
    };
    for bytes in [
        format!("\u{FEFF}{}", sheet(",")).into_bytes(),
        format!("sep=;\r\nOur cases\r\n\r\n{}", sheet(";")).into_bytes(),
        format!("\u{FEFF}{}", sheet("\t")).encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        assert_eq!(cases("own.csv", &bytes), cases("own.jsonl", json.as_bytes()));
    }
}

#[test]
fn a_spreadsheets_faults_come_with_their_lines() {
    for (text, expected) in [
        (
            "text,pages\n\"a\nb\",1\n\nc,x\nd,1,e\n",
            "own.csv:5: pages: \"x\" is no page number\nown.csv:6: \"e\" stands in a column that has no name",
        ),
        ("text,sate\na,\n", "own.csv:1: sate: unknown field `sate`"),
        ("sentence,state\na,trunk=true\n", "own.csv:1: this is neither JSON Lines, nor CSV with a column `text`"),
        ("text,state\n", "own.csv holds no case"),
    ] {
        let refusal = Suite::parse("own.csv", text).err().unwrap().to_string();
        assert!(refusal.starts_with(expected), "{refusal}");
    }
}

#[tokio::test]
async fn a_command_that_names_no_state_is_judged_by_its_skill() {
    let sandbox = sandbox().await;
    let suite = "id,text,skill\nright,please set the fan to 5,climate.fan\nwrong,please set the fan to 5,wiper\n";
    let report = run(&sandbox, &sandbox.target, plan(&sandbox, suite, Options::default()).await.unwrap()).await;
    assert_eq!(red(&report), [("wrong", FaultKind::WrongAction)]);
}
