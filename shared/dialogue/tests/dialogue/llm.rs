//! The checks of what a model writes, with no server.

use std::sync::LazyLock;

use glovebox_builtin::BUILT_IN;
use glovebox_catalog::{Catalog, LocalTime, READ_TOOL, Seat, State, ToolResult, policy};
use glovebox_dialogue::{Agenda, Input, PlanContext, Rank, SessionState};
use glovebox_nlu::llm::{Guide, ShortList};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::support::CATALOG;

static GUIDE: LazyLock<Guide> = LazyLock::new(|| Guide::of(&CATALOG).unwrap());
const NOW: LocalTime = LocalTime { year: 2027, month: 3, day: 14, weekday: 7, hour: 9, minute: 5 };

fn input(text: &str) -> Input<'_> {
    Input { text, local_time: NOW, ..Input::default() }
}

#[test]
fn a_figure_stands_in_the_evidence_only_with_its_unit() {
    for (sentence, evidence, expected) in [
        ("每1万公里或12个月保养", "Service every 10,000 km or 12 months.", &[true, true][..]),
        ("Wait thirty seconds", "等待30秒", &[true]),
        ("等待三十分钟", "Wait 30 seconds.", &[false]),
        ("Use 2.50 bar", "Druck: 2,5 bar", &[true]),
        ("Use 36 bar", "2.5 bar (36 psi)", &[false]),
        ("It is 4690 mm long", "Length (mm): 4,690", &[true]),
        ("It is 4690 cm long", "Length (mm): 4,690", &[false]),
        ("Charge from 20% to 80%", "Keep it at 20 to 80 per cent.", &[true, true]),
        ("Keep below 80 km", "Keep below 80 km/h.", &[false]),
        ("It works at 20 °C", "It works down to -20 °C.", &[false]),
        ("拧下五个螺母", "Remove the four nuts.", &[false]),
        ("In bar it is 42", "2.9 bar (42 psi)", &[false]),
        ("See page 3, 第九页", "3. Wait.", &[false, false]),
        ("行驶5千公里，250千帕", "After 5 km, 250 kPa.", &[false, true]),
        ("Wait half an hour", "Wait 1 hour.", &[false]),
        ("按一下三角形按钮, one of them", "Press the switch.", &[]),
    ] {
        assert_eq!(GUIDE.guards.figures_borne_out(sentence, evidence), expected, "{sentence}");
    }
}

#[test]
fn a_prohibition_may_not_become_a_permission() {
    let sentences = ["You may tow it with a rope.", "Avoid a rope.", "不能用绳子拖车。"];
    assert_eq!(
        sentences.map(|sentence| GUIDE.guards.reverses(sentence, "Never tow it with a rope.")),
        [true, false, false]
    );
}

#[test]
fn the_clock_answers_only_a_sentence_that_asks_nothing_else() {
    let state = CATALOG.complete(State::new());
    for (text, expected) in [
        ("Can you tell me what time it is?", Some("It is 9:05.")),
        ("今天星期几", Some("今天是2027年3月14日，星期日。")),
        ("What's today's date", Some("Today is Sunday, 14 March 2027.")),
        ("What time is it in Lima?", None),
        ("几点到", None),
    ] {
        let plan = glovebox_dialogue::plan_offline(&CATALOG, input(text), &SessionState::default(), &state, |_| None);
        assert_eq!(plan.remarks().next().filter(|_| plan.ranking[0].rank == Rank::Clock), expected, "{text}");
    }
}

#[test]
fn a_hint_with_a_wrong_reply_is_a_fault_with_its_line() {
    let hints = "# Hints\n- hint: x\n  said: boil it\n  reply: {kind: act, steps: [{skill: kettle, do: up}]}\n";
    let files: Vec<_> = BUILT_IN
        .files
        .iter()
        .map(|&(name, text)| (name, if name == "llm/hints.yaml" { hints } else { text }))
        .collect();
    let faults = glovebox_nlu::check_examples(&Catalog::compile(&files, &[]).unwrap());
    assert_eq!(faults[0].to_string(), "llm/hints.yaml:2: its reply: step 1: \"kettle\" is not among the listed skills");
}

fn step() -> impl Strategy<Value = (Index, &'static str, Value, bool)> {
    let values = vec![Value::Null, Value::Null, json!(100), json!(-1e300), json!("Bob"), json!(true), json!([])];
    (any::<Index>(), select(vec!["on", "off", "set", "up", "max", "read"]), select(values), any::<bool>())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_a_model_proposes_no_call_needs_or_has_an_approval(
        thing in select(vec!["trunk", "door lock", "windows", "sunroof", "charge limit", "horn", "lane keeping"]),
        steps in prop::collection::vec(step(), 1..3),
    ) {
        let (text, mut state) = (format!("Conjure the {thing} for Bob, 100 at the most"), CATALOG.complete(State::new()));
        let mut agenda = Agenda::new(glovebox_dialogue::plan_offline(&CATALOG, input(&text), &SessionState::default(), &state, |_| None));
        let mut list = ShortList::new(&CATALOG, &GUIDE, &text, Seat::Driver, agenda.plan.language());
        list.fill(&[], std::iter::empty());
        let ids = list.ids();
        let steps = steps.iter().enumerate().map(|(at, (skill, deed, value, follows))| {
            json!({"skill": skill.get(&ids), "do": deed, "value": value, "after": (*follows && at > 0).then_some([at])})
        });
        let Ok(proposal) = agenda.check(&list, &json!({"kind": "act", "steps": Vec::from_iter(steps)}), &[]) else { return Ok(()) };
        let mut results = Vec::new();
        agenda.accept(proposal, PlanContext { catalog: &CATALOG, input: input(&text), state: &state, results: &[] }).unwrap();
        while agenda.advance(PlanContext { catalog: &CATALOG, input: input(&text), state: &state, results: &results }) {
            for planned in agenda.plan.calls().skip(results.len()) {
                prop_assert_eq!(planned.approved_until_ms, None);
                if planned.call.tool != READ_TOOL {
                    let effect = policy::judge(&CATALOG, &state, &CATALOG.action(&planned.call).unwrap(), Seat::Driver).unwrap();
                    prop_assert!(!effect.needs_approval);
                    state.extend(effect.writes);
                }
                results.push(ToolResult::read(State::new()));
            }
        }
    }

    #[test]
    fn every_figure_of_a_text_stands_in_that_text(text in "([0-9.,%/ \\-]|km|bar|half|万|点|分之|十|三|⑦|\\PC){0,24}") {
        prop_assert!(!GUIDE.guards.figures_borne_out(&text, &text).contains(&false));
    }
}
