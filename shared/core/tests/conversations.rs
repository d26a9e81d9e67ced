//! Conversations as data. Each file of `tests/conversations/` holds many, parted by blank lines.
//!
//! | Line | Meaning |
//! |---|---|
//! | `TEXT => OUTCOME SIGNAL=JSON ...` | a turn, and every signal that it changes; `*` in a name stands for the rest |
//! | `given SIGNAL=JSON ...` | sets signals |
//! | `says TEXT` | the last answer holds this |
//! | `consults TEXT` | the last turn asked the manual this |
//! | `seat NAME`, `wait SECONDS` | who speaks; the time moves on |
#![cfg(test)]

mod support;

use glovebox_core::State;
use serde_json::{Value, json};
use support::{CATALOG, Car, changes};

#[test]
fn commands() {
    check(include_str!("conversations/commands.txt"));
}

#[test]
fn what_is_no_command() {
    check(include_str!("conversations/no_command.txt"));
}

#[test]
fn rules() {
    check(include_str!("conversations/rules.txt"));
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
                if json!(conclusion.outcome) != outcome.replace("confirmed", "done")
                    || found != values(signals, &before)
                {
                    failures.push(format!("{line}\n    got {:?} {}: {answer}", conclusion.outcome, json!(found)));
                }
            }
            (None, Some(("given", signals))) => {
                given.extend(values(signals, &car.state));
                car.state.extend(values(signals, &car.state));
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
