//! Conversations as data. Each file of `tests/conversations/` holds many, parted by blank lines.
//!
//! | Line | Meaning |
//! |---|---|
//! | `TEXT => OUTCOME SIGNAL=JSON ...` | a turn, and every signal that it changes; `*` in a name stands for the rest |
//! | `TEXT => nothing` | nothing runs or waits for a confirmation, whatever the reader makes of it |
//! | `given SIGNAL=JSON ...` | sets signals |
//! | `unreported SIGNAL ...` | a real car has not reported these |
//! | `says TEXT` | the last answer holds this |
//! | `consults TEXT` | the last turn asked the manual this |
//! | `seat NAME`, `wait SECONDS` | who speaks; the time moves on |

use glovebox_catalog::{Outcome, State};
use glovebox_dialogue::{Input, SessionState, choices, plan_offline};
use glovebox_text::Language;
use serde_json::{Value, json};

use crate::support::{CATALOG, Car, changes, read};

#[test]
fn commands() {
    check(include_str!("../conversations/commands.txt"));
}

#[test]
fn what_is_no_command() {
    check(include_str!("../conversations/no_command.txt"));
}

#[test]
fn real_speech() {
    check(include_str!("../conversations/speech.txt"));
}

#[test]
fn rules() {
    check(include_str!("../conversations/rules.txt"));
}

#[test]
fn what_a_real_car_reports() {
    check(include_str!("../conversations/real_car.txt"));
}

#[test]
fn every_choice_answers_its_question() {
    let names = CATALOG.skills().iter().map(|skill| &skill.name);
    let vague = names.flat_map(|name| {
        [format!("change the {}", name.get(Language::En)), format!("调一下{}", name.get(Language::Zh))]
    });
    let mut answered = 0;
    for text in vague.chain(["Turn up the AC".into(), "开灯".into()]) {
        let mut asked = Car::of(&CATALOG);
        asked.say(&text);
        // The "no" to a guess serves nothing.
        for choice in choices(&CATALOG, &asked.memory, asked.seat)
            .into_iter()
            .filter(|one| !["No", "取消", "不是"].contains(&&*one.text))
        {
            let mut car = Car { memory: asked.memory.clone(), ..Car::of(&CATALOG) };
            let reply = car.say(&choice.text);
            let is_served = matches!(reply.outcome, Outcome::Done | Outcome::NeedsConfirmation | Outcome::Refused);
            assert!(is_served, "{text}: {choice:?} got {}", reply.answer);
            answered += 1;
        }
    }
    assert!(answered > 500, "{answered}");
}

#[test]
fn choices_are_round_values_and_things() {
    let labels = |text| {
        let mut car = Car::of(&CATALOG);
        car.say(text);
        choices(&CATALOG, &car.memory, car.seat).into_iter().map(|choice| choice.label).collect::<Vec<_>>().join("|")
    };
    assert_eq!(labels("Change the temperature"), "16 °C|18 °C|20 °C|22 °C|24 °C|26 °C|28 °C|30 °C");
    assert_eq!(labels("调一下天窗"), "关闭天窗|25%|50%|75%|100%");
    assert_eq!(labels("Turn up the AC"), "The temperature|The fan");
    assert_eq!([labels("帮我导航"), labels("Open the trunk")], ["", ""]);
}

#[track_caller]
fn check(file: &str) {
    let failures: Vec<_> = file.split("\n\n").filter_map(|conversation| hold(conversation).err()).collect();
    assert!(failures.is_empty(), "{} failed:\n{}", failures.len(), failures.join("\n"));
}

fn hold(conversation: &str) -> Result<(), String> {
    let mut lines = conversation.lines().peekable();
    // Under a heading that starts with "# Each", every turn has a car of its own.
    let is_a_list = lines.peek().is_some_and(|line| line.starts_with("# Each"));
    let (mut car, mut answer, mut failures) = (Car::of(&CATALOG), String::new(), Vec::new());
    let mut given = State::new();
    for line in lines.filter(|line| !line.starts_with('#')) {
        match (line.split_once(" => "), line.split_once(' ')) {
            (Some((text, expected)), _) => {
                if is_a_list {
                    car = Car::of(&CATALOG);
                    car.state.extend(given.clone());
                }
                let (outcome, signals) = expected.split_once(' ').unwrap_or((expected, ""));
                let before = car.state.clone();
                let mut conclusion = car.say(text);
                if outcome == "confirmed" && conclusion.confirmation.is_some() && car.state == before {
                    conclusion = car.say("yes");
                } else if outcome == "confirmed" {
                    failures.push(format!("{line}\n    did not wait for a yes"));
                }
                answer = conclusion.answer;
                let mut found = changes(&before, &car.state);
                // That a setting switches its unit on has a case of its own.
                found.retain(|signal, _| {
                    !signal.ends_with(".power") || signals.contains(signal.as_str()) || signals.is_empty()
                });
                let is_idle = matches!(
                    conclusion.outcome,
                    Outcome::Unknown | Outcome::Chat | Outcome::Cancelled | Outcome::NeedsInput
                );
                if !(json!(conclusion.outcome) == outcome.replace("confirmed", "done")
                    || (outcome == "nothing" && is_idle))
                    || found != values(signals, &car.state)
                {
                    failures.push(format!("{line}\n    got {:?} {}: {answer}", conclusion.outcome, json!(found)));
                }
            }
            (None, Some(("given", signals))) => {
                given.extend(values(signals, &car.state));
                car.state.extend(values(signals, &car.state));
            }
            (None, Some(("unreported", signals))) => {
                let unknown =
                    values(&signals.split(' ').map(|name| format!("{name}=0 ")).collect::<String>(), &car.state);
                car.state.retain(|signal, _| !unknown.contains_key(signal));
            }
            (None, Some(("says", part))) if answer.contains(part) => {}
            (None, Some(("consults", question))) if car.asked.as_deref() == Some(question) => {}
            (None, Some(("seat", seat))) => car.seat = serde_json::from_value(json!(seat)).unwrap(),
            (None, Some(("wait", seconds))) => car.now_ms += seconds.parse::<i64>().unwrap() * 1_000,
            _ => failures.push(format!("{line}\n    does not hold of {answer:?}, {:?}", car.asked)),
        }
    }
    if failures.is_empty() { Ok(()) } else { Err(failures.join("\n")) }
}

fn values(mut pairs: &str, state: &State) -> State {
    let mut values = State::new();
    while let Some((name, rest)) = pairs.split_once('=') {
        let mut stream = serde_json::Deserializer::from_str(rest).into_iter::<Value>();
        let value = stream.next().unwrap().unwrap();
        let is_named = |signal: &&String| {
            name.trim().strip_suffix('*').map_or(*signal == name.trim(), |start| signal.starts_with(start))
        };
        let signals: Vec<_> = state.keys().filter(is_named).collect();
        assert!(!signals.is_empty(), "{name} is no signal");
        values.extend(signals.into_iter().map(|signal| (signal.clone(), value.clone())));
        pairs = &rest[stream.byte_offset()..];
    }
    values
}

#[test]
fn every_plain_command_is_found_after_a_danger() {
    let mut lost = Vec::new();
    for skill in CATALOG.skills().iter().filter(|skill| skill.tool.is_some()) {
        for example in skill.examples.items() {
            let text = format!("{}, {example}", if example.is_ascii() { "The engine is on fire" } else { "车着火了" });
            let input = Input { text: &text, ..Input::default() };
            let plan = plan_offline(&CATALOG, input, &SessionState::default(), &CATALOG.complete(State::new()), read);
            assert!(plan.alert().is_some(), "{text}");
            let is_served = plan.skill().is_some();
            let mut car = Car::of(&CATALOG);
            let (before, reply) = (car.state.clone(), car.say(example));
            if (car.state != before || reply.confirmation.is_some()) && !is_served {
                lost.push(example);
            }
        }
    }
    // Beside a danger, a complaint may be its symptom.
    assert_eq!(lost, ["I'm freezing", "太热了", "前挡起雾了", "屏幕太亮了", "it's too loud"]);
}
