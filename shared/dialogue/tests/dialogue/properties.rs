//! What holds of every conversation. Seeded, so that a run can be repeated.

use glovebox_catalog::{Outcome, State};
use glovebox_dialogue::SPOKEN_CHARS;
use glovebox_text::Language;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::support::{CATALOG, Car, Reads, changes};

fn config(cases: u32) -> ProptestConfig {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

fn examples(language: Language) -> impl Iterator<Item = &'static str> {
    CATALOG.skills().iter().flat_map(move |skill| skill.examples.get(language).split(';')).map(str::trim)
}

/// The changes that need a yes, stated apart from the catalog, so that a slip there shows here.
fn sensitive(before: &State, after: &State) -> Vec<String> {
    let is_sensitive = |signal: &str| match signal {
        "trunk" | "frunk" => after[signal] == true,
        "door.locked" | "child_lock" => after[signal] == false,
        "horn.count" | "charge.limit" => true,
        _ if signal.starts_with("assist.") && after[signal].is_boolean() => after[signal] == false,
        _ => (signal.starts_with("window.") || signal == "sunroof") && after[signal].as_f64() > before[signal].as_f64(),
    };
    changes(before, after).into_keys().filter(|signal| is_sensitive(signal)).collect()
}

#[derive(Clone, Debug)]
enum Event {
    Say(&'static str),
    Yes,
    Speed(u8),
    Wait(i64),
}

fn event() -> impl Strategy<Value = Event> {
    let any: Vec<_> = examples(Language::En).chain(examples(Language::Zh)).collect();
    let risky = [
        "open the trunk",
        "unlock the car",
        "打开所有车窗",
        "open the sunroof and the frunk",
        "honk",
        "关闭儿童锁",
        "turn off lane keeping",
        "拿个行李给我把后备箱打开省点事",
    ];
    let talk = ["no", "算了", "hmm", "undo", "again", "a bit more", "the passenger's too", "close it", "yes or no"];
    prop_oneof![
        2 => prop::sample::select(any).prop_map(Event::Say),
        3 => prop::sample::select(risky.to_vec()).prop_map(Event::Say),
        2 => prop::sample::select(talk.to_vec()).prop_map(Event::Say),
        3 => Just(Event::Yes),
        1 => prop::sample::select(vec![0, 10, 130]).prop_map(Event::Speed),
        1 => (0..90_000i64).prop_map(Event::Wait),
    ]
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn a_sensitive_change_needs_its_own_fresh_yes_and_a_safe_speed(
        events in prop::collection::vec(event(), 1..16),
        probability in 0.0..1.0f32,
    ) {
        let mut car = Car { reads: Reads::Doubtfully(probability), ..Car::of(&CATALOG) };
        let mut asked = None;
        for event in events {
            let text = match event {
                Event::Say(text) => text,
                Event::Yes => "yes",
                Event::Speed(speed) => {
                    car.state.insert("speed".into(), json!(speed));
                    continue;
                }
                Event::Wait(ms) => {
                    car.now_ms += ms;
                    continue;
                }
            };
            let before = car.state.clone();
            let conclusion = car.say(text);
            let waited = std::mem::replace(&mut asked, conclusion.confirmation);
            for signal in sensitive(&before, &car.state) {
                let waited = waited.as_ref().filter(|waited| text == "yes" && car.now_ms <= waited.expires_at_ms);
                prop_assert!(waited.is_some_and(|waited| waited.actions.iter().any(|action| signal.starts_with(&action.0))), "{signal}");
                let limit = match signal.as_str() {
                    "trunk" | "frunk" | "door.locked" => 0.0,
                    _ if signal == "sunroof" || signal.starts_with("window.") => 120.0,
                    _ => f64::MAX,
                };
                prop_assert!(before["speed"].as_f64().unwrap() <= limit, "{signal} at {}", before["speed"]);
            }
            let may_change = [Outcome::Done, Outcome::Partial, Outcome::NeedsConfirmation, Outcome::NeedsInput];
            prop_assert!(car.state == before || may_change.contains(&conclusion.outcome));
        }
    }

    #[test]
    fn nothing_cancelled_dropped_or_expired_ever_runs(
        request in prop::sample::select(waiting_examples()),
        end in prop::sample::select(vec!["no", "算了", "cancel", "what's the mileage?", "(a minute passes)"]),
        later in prop::collection::vec(prop::sample::select(vec!["yes", "确认", "do it again", "hmm", "undo", "say that again"]), 1..5),
    ) {
        let mut car = Car::of(&CATALOG);
        car.say(request);
        if end.starts_with('(') { car.now_ms += 60_001 } else { drop(car.say(end)) }
        for text in later {
            car.say(text);
            prop_assert_eq!(changes(&Car::of(&CATALOG).state, &car.state), State::new(), "{}", text);
        }
    }

    #[test]
    fn done_is_said_only_of_a_change_or_of_what_already_was_so(texts in prop::collection::vec(prop::sample::select(examples(Language::En).collect::<Vec<_>>()), 1..8)) {
        let mut car = Car::of(&CATALOG);
        for text in texts.iter().flat_map(|text| [*text, "yes"]) {
            let before = car.state.clone();
            let answer = car.say(text).answer;
            prop_assert_eq!(answer.starts_with("Done"), car.state != before, "{}: {}", text, answer);
        }
    }

    #[test]
    fn any_text_gets_a_short_answer(parts in prop::collection::vec(fragment(), 0..24)) {
        let answer = Car::of(&CATALOG).say(&parts.concat()).answer;
        prop_assert!((1..=SPOKEN_CHARS).contains(&answer.chars().count()), "{answer:?}");
    }
}

fn waiting_examples() -> Vec<&'static str> {
    let all = examples(Language::En).chain(examples(Language::Zh));
    all.filter(|example| Car::of(&CATALOG).say(example).confirmation.is_some()).collect()
}

fn fragment() -> impl Strategy<Value = String> {
    let words: Vec<_> = examples(Language::En).flat_map(|example| example.split_inclusive(' ')).collect();
    let sentences: Vec<_> =
        examples(Language::Zh).chain(["，", "和", "后", "不", "《", "》", "。", " and ", ", ", "?"]).collect();
    prop_oneof![
        3 => prop::sample::select(words).prop_map(String::from),
        3 => prop::sample::select(sentences).prop_map(String::from),
        1 => "[0-9.%/一二十百点分之-]{1,6}",
        1 => "\\PC{1,4}",
    ]
}

#[test]
fn no_example_acts_when_forbidden_asked_about_quoted_or_put_off() {
    let frames = [
        (Language::En, ["don't {}", "how do I {}?", "he said {}", "if it snows, {}", "{} when we get there"]),
        (Language::Zh, ["请勿{}", "怎么{}", "他说{}", "如果下雪就{}", "等会儿{}"]),
    ];
    let mut acted = Vec::new();
    for (language, frames) in frames {
        // A complaint is no command, and 别太热了 and "don't let fresh air in" are wishes.
        for text in examples(language)
            .filter(|example| !["太", "too ", "let in"].iter().any(|wish| example.contains(wish)))
            .flat_map(|example| frames.map(|frame| frame.replace("{}", example)))
        {
            let mut car = Car::of(&CATALOG);
            if car.say(&text).confirmation.is_some() || car.state != Car::of(&CATALOG).state {
                acted.push(text);
            }
        }
    }
    assert_eq!(acted, [""; 0]);
}
