use glovebox_catalog::Outcome;
use glovebox_history::TurnRequest;
use glovebox_llm::{MAX_TOKENS_IN, Messages};
use glovebox_nlu::Tier;
use serde_json::json;

use crate::{Car, VAGUE, act, assert_noted, calls};

#[tokio::test]
async fn what_the_grammar_settles_costs_no_call() {
    let car = Car::told(["{}"]).await;
    for text in [
        "set the temperature to 21",
        "open the trunk",
        "yes",
        "hello",
        "续航还有多少",
        "Turn on the wipers, such a downpour",
        "what's the weather today",
    ] {
        car.say(text).await;
    }
    assert_eq!(car.requests().len(), 0);
}

#[tokio::test]
async fn the_model_sees_a_short_list_and_its_choice_runs_and_can_be_undone() {
    let car = Car::told([act(json!([{"skill": "climate.fan", "do": "up"}]))]).await;
    let before = car.say("hello").await.vehicle_state;
    let envelope = car.say(VAGUE).await;
    assert_eq!((envelope.outcome, envelope.trace.tier), (Outcome::Done, Tier::Llm));
    assert_eq!(calls(&envelope), [r#"set_fan {"by":1}"#]);

    let request = &car.requests()[0];
    let listed = &request.body["response_format"]["json_schema"]["schema"]["properties"]["steps"]["items"];
    assert_eq!(listed["properties"]["skill"]["enum"], json!(envelope.trace.short_list));
    assert!(envelope.trace.short_list.len() <= 12 && !request.system().contains("trunk:"));
    assert_eq!(request.data()["said"], VAGUE);
    assert_eq!(car.say("undo").await.vehicle_state, before);
}

#[tokio::test]
async fn beside_a_settled_command_it_gets_only_the_rest() {
    let car = Car::told([act(json!([{"skill": "climate.fan", "do": "up"}]))]).await;
    let envelope = car.say("Turn on the headlights. Work your magic on the fan").await;
    assert_eq!((envelope.outcome, envelope.tool_calls.len()), (Outcome::Done, 2), "{envelope:?}");
    assert_eq!(car.requests()[0].data()["said"], VAGUE);
}

#[tokio::test]
async fn one_repair_is_allowed_and_no_second() {
    let (wrong, right) =
        (act(json!([{"skill": "climate.fan", "do": "on"}])), act(json!([{"skill": "climate.fan", "do": "up"}])));
    let car =
        Car::told([wrong.to_string(), right.to_string(), "Gladly!".into(), wrong.to_string(), right.to_string()]).await;
    assert_eq!(car.ask(VAGUE).await.outcome, Outcome::Done);
    assert!(car.requests()[1].data()["fault"][0]["is_wrong"].as_str().unwrap().contains("climate.fan can only"));

    let envelope = car.ask(VAGUE).await;
    assert_eq!((envelope.outcome, car.requests().len()), (Outcome::Unknown, 4));
    assert_noted(&envelope, "wrong twice");
}

#[tokio::test]
async fn a_value_is_used_only_if_the_user_gave_it() {
    let set = |skill, value| json!({"skill": skill, "do": "set", "value": value});
    let temperature = |value| set("climate.temperature", json!(value));
    let cases = [
        ("Conjure a temperature of twenty-three", temperature(23), Outcome::Done, "23 °C"),
        ("Conjure a temperature of 72", temperature(72), Outcome::Done, "22 °C"),
        ("Conjure a temperature of 45", temperature(45), Outcome::Refused, "the range is"),
        ("Conjure a temperature of 45", temperature(30), Outcome::NeedsInput, "?"),
        ("Conjure a cosy temperature", temperature(24), Outcome::NeedsInput, "?"),
        ("Conjure some volume", json!({"skill": "media.volume", "do": "up", "value": 60}), Outcome::Done, "35"),
        ("Conjure some volume", json!({"skill": "media.volume", "do": "max"}), Outcome::NeedsInput, "Did you mean"),
        ("Conjure navigation, Elm Park it is", set("nav.destination", json!("elm park")), Outcome::Done, "Elm Park"),
        ("Conjure navigation, Elm Park it is", set("nav.destination", json!("Oak Park")), Outcome::NeedsInput, "?"),
        ("Conjure a wild drive mode", set("drive.mode", json!("sport")), Outcome::NeedsInput, "Did you mean"),
        (
            "Conjure the window",
            json!({"skill": "window", "do": "off", "zones": ["rear_left"]}),
            Outcome::NeedsInput,
            "Did you mean",
        ),
    ];
    let car = Car::told(cases.iter().map(|(_, step, ..)| act(json!([step])))).await;
    for (number, (text, _, outcome, words)) in cases.iter().enumerate() {
        let envelope = car.ask(text).await;
        assert_eq!((envelope.outcome, car.requests().len()), (*outcome, number + 1), "{text}: {envelope:?}");
        assert!(envelope.answer.contains(words), "{text}: {}", envelope.answer);
        assert_eq!(envelope.tool_calls.is_empty(), *outcome != Outcome::Done, "{text}");
    }
}

#[tokio::test]
async fn small_talk_is_the_models_and_the_time_is_the_clocks() {
    let talk = |say| json!({"kind": "chat", "say": say});
    let replies =
        [talk("I enjoy every trip with you."), talk("It is 3 o'clock."), json!({"kind": "date", "say": "It is 1999."})];
    let car = Car::told(replies).await;
    let envelope = car.ask("Do you enjoy our trips?").await;
    assert_eq!((envelope.outcome, &*envelope.answer), (Outcome::Chat, "I enjoy every trip with you."));

    let year = || jiff::ZonedDateTime::now().year().to_string();
    let (before, answer) = (year(), car.ask("Where are we in the calendar?").await.answer);
    assert!(answer.starts_with("Today is") && (answer.contains(&before) || answer.contains(&year())), "{answer}");

    let time = || jiff::Timestamp::now().in_tz("Asia/Shanghai").unwrap().strftime("现在是%-H点%M分。").to_string();
    let request = TurnRequest {
        text: "请问现在几点了？".into(),
        time_zone: Some("Asia/Shanghai".into()),
        ..TurnRequest::default()
    };
    let (before, answer) = (time(), car.turn(request).await.0.answer);
    assert!([before, time()].contains(&answer), "{answer}");
    assert_eq!(car.requests().len(), 3);
}

#[tokio::test]
async fn history_is_ten_turns_at_most_and_goes_first_when_the_budget_is_tight() {
    let car = Car::told([json!({"kind": "none"})]).await;
    for volume in 1..=12 {
        car.say(&format!("set the volume to {volume}")).await;
    }
    car.say(VAGUE).await;
    let history = car.requests()[0].data()["history"].clone();
    assert_eq!((history.as_array().unwrap().len(), &history[0]["said"]), (10, &json!("set the volume to 12")));

    assert_eq!(car.say(&format!("空调{}", "鑫".repeat(1_998))).await.outcome, Outcome::Unknown);
    let request = car.requests().pop().unwrap();
    let messages = Messages { system: request.system().into(), user: request.data().to_string() };
    assert!(messages.tokens(Some(&request.body["response_format"]["json_schema"]["schema"])) <= MAX_TOKENS_IN);
    assert!(request.data()["history"].is_null() && request.system().contains("climate."));
}
