use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use async_trait::async_trait;
use glovebox_access::Principal;
use glovebox_catalog::{Outcome, ToolCall, ToolResult};
use glovebox_history::TurnRequest;
use glovebox_scripted::{Reply, Scripted};
use glovebox_tools::Tools;
use glovebox_turn::Chat;
use glovebox_vehicle::Caller;
use serde_json::{Value, json};

use crate::{Car, VAGUE, act, assert_noted, calls, in_session};

const CHARGE: &str = "if the battery is under 30%, set the charge limit to 90 and take me home";

fn charge_and_go_home() -> Value {
    let when = json!({"skill": "battery.level", "is": "below", "value": 30});
    act(json!([
        {"skill": "charge.limit", "do": "set", "value": 90, "when": when},
        {"skill": "nav.go_home", "do": "on", "when": when},
    ]))
}

#[tokio::test]
async fn code_judges_a_condition() {
    for text in [CHARGE, "如果电量低于30%，就把充电上限设为90并导航回家"] {
        let car = Car::told([charge_and_go_home()]).await;
        car.set(json!({"battery.level": 30, "nav.home": "1 Elm Street"})).await;
        let unmet = car.ask(text).await;
        assert_eq!(calls(&unmet), [r#"get_vehicle_state {"signals":["battery.level"]}"#], "{unmet:?}");

        car.set(json!({"battery.level": 29})).await;
        let met = car.say(text).await;
        assert_eq!(
            (met.outcome, &met.vehicle_state["nav.destination"]),
            (Outcome::NeedsConfirmation, &json!("1 Elm Street"))
        );
        assert_eq!([&met.vehicle_state["charge.limit"], &car.say("yes").await.vehicle_state["charge.limit"]], [80, 90]);
        assert_eq!(car.requests().len(), 2);
        assert!(car.requests()[0].system().contains(r#""is":"below""#), "an example with a condition");
    }
}

#[tokio::test]
async fn independent_steps_run_side_by_side_and_a_dependent_one_after_them() {
    let up = |skill, after: &[u8]| json!({"skill": skill, "do": "up", "after": after});
    let car = Car::told([act(json!([up("climate.fan", &[]), up("media.volume", &[]), up("sunshade", &[1, 2])]))]).await;
    let (envelope, events) = car.turn(in_session("Conjure the fan, conjure the volume, conjure the sunshade")).await;
    assert_eq!(envelope.outcome, Outcome::Done, "{envelope:?}");
    let names: Vec<_> = events.iter().map(|event| event.name).skip(1).take(6).collect();
    assert_eq!(names, ["tool_call", "tool_call", "tool_result", "tool_result", "tool_call", "tool_result"]);
}

#[tokio::test]
async fn a_condition_holds_in_a_later_round_too() {
    let read = json!({"kind": "act", "steps": [{"skill": "battery.level", "do": "read"}], "more": true});
    let bare = act(json!([{"skill": "nav.go_home", "do": "on"}]));
    for (battery, second, destination) in [(80, bare, Value::Null), (20, charge_and_go_home(), json!("Elm Street"))] {
        let car = Car::told([&read, &second]).await;
        car.set(json!({"battery.level": battery, "nav.home": "Elm Street"})).await;
        assert_eq!(car.ask(CHARGE).await.vehicle_state["nav.destination"], destination);
    }
}

#[tokio::test]
async fn a_step_whose_condition_the_model_left_out_is_only_offered() {
    let car = Car::told([act(json!([{"skill": "charge.limit", "do": "set", "value": 90}]))]).await;
    let envelope = car.ask(CHARGE).await;
    assert_eq!((envelope.outcome, envelope.tool_calls.len(), envelope.confirmation), (Outcome::NeedsInput, 0, None));
}

#[tokio::test]
async fn a_negation_holds_a_step_back_unless_it_is_the_conditions_own() {
    let when = json!({"skill": "light.low_beam", "is": "off"});
    let car = Car::told([act(json!([{"skill": "wiper", "do": "up", "when": when}]))]).await;
    for (text, outcome) in [
        ("If the headlights are off, don't speed up the wipers", Outcome::NeedsInput),
        ("If the headlights are off don't speed up the wipers", Outcome::NeedsInput),
        ("If the headlights are not on, speed up the wipers", Outcome::Done),
    ] {
        assert_eq!(car.ask(text).await.outcome, outcome, "{text}");
    }
}

#[tokio::test]
async fn what_follows_a_refused_step_does_not_run() {
    let steps =
        json!([{"skill": "charge.limit", "do": "set", "value": 5}, {"skill": "climate.fan", "do": "up", "after": [1]}]);
    let envelope = Car::told([act(steps)]).await.ask("Conjure a charge limit of 5, thereupon conjure the fan").await;
    assert_eq!((envelope.outcome, envelope.tool_calls.len()), (Outcome::Refused, 0));
    assert!(envelope.answer.contains("since the step before it is not done"), "{}", envelope.answer);
}

#[tokio::test]
async fn a_later_round_may_use_a_number_that_was_read() {
    let step =
        |deed, zone, value| json!([{"skill": "climate.temperature", "do": deed, "zones": [zone], "value": value}]);
    let read = json!({"kind": "act", "steps": step("read", "driver", Value::Null), "more": true});
    let car = Car::told([read, act(step("set", "passenger", json!(19.5)))]).await;
    car.set(json!({"climate.temperature.driver": 19.5})).await;
    let envelope = car.ask("Conjure the driver temperature over onto the passenger").await;
    assert_eq!(
        (envelope.outcome, &envelope.vehicle_state["climate.temperature.passenger"]),
        (Outcome::Done, &json!(19.5))
    );
    assert_eq!(car.requests()[1].data()["results"][0]["state"], json!({"climate.temperature.driver": 19.5}));
}

#[tokio::test]
async fn the_loop_stops_on_a_repeated_call_after_six_rounds_and_at_four_calls_a_round() {
    let set = |value| json!({"skill": "media.volume", "do": "set", "value": value});
    let more = |steps: Vec<Value>| json!({"kind": "act", "steps": steps, "more": true});
    for (replies, tool_calls, why) in [
        (vec![more(vec![set(1)])], 1, "it repeated a call"),
        ((1..=8).map(|value| more(vec![set(value)])).collect(), 6, "it has had its 6 rounds"),
        (vec![more((1..=4).map(set).collect())], 0, "give at most 3 steps"),
    ] {
        let envelope = Car::told(replies).await.ask("Conjure the volume through 1, 2, 3, 4, 5, 6, 7, 8").await;
        assert_eq!(envelope.tool_calls.len(), tool_calls, "{envelope:?}");
        assert_eq!(envelope.outcome, if tool_calls == 0 { Outcome::Unknown } else { Outcome::Partial });
        assert_noted(&envelope, why);
    }
}

/// The process dies just after a call has run.
struct Dies(Arc<dyn Tools>);

#[async_trait]
impl Tools for Dies {
    async fn call(&self, caller: &Caller, call: &ToolCall) -> ToolResult {
        self.0.call(caller, call).await;
        std::panic::resume_unwind(Box::new(()))
    }
}

#[tokio::test]
async fn a_retry_runs_what_the_model_chose_once_and_does_not_ask_it_again() {
    let car = Car::told([act(json!([{"skill": "climate.fan", "do": "up"}])), json!({"kind": "none"})]).await;
    let fan = car.say("hello").await.vehicle_state["climate.fan"].as_i64().unwrap();
    let dying = Chat { tools: Arc::new(Dies(car.app.chat.tools.clone())), ..car.app.chat.clone() };
    tokio::spawn(async move { dying.turn(&Principal::default(), in_session(VAGUE), Some("key")).await })
        .await
        .unwrap_err();

    let envelope = car.app.chat.turn(&Principal::default(), in_session(VAGUE), Some("key")).await.unwrap();
    assert_eq!((envelope.outcome, &envelope.vehicle_state["climate.fan"]), (Outcome::Done, &json!(fan + 1)));
    assert_eq!(car.requests().len(), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_cancel_while_the_model_thinks_stops_its_plan() {
    let stage = Arc::new(AtomicUsize::new(0));
    let seen = stage.clone();
    let car = Car::with(Scripted::new(move |_| {
        seen.store(1, Ordering::SeqCst);
        while seen.load(Ordering::SeqCst) != 2 {
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        Reply::says(act(json!([{"skill": "climate.fan", "do": "up"}])))
    }))
    .await;
    let cancel = async {
        crate::eventually(|| stage.load(Ordering::SeqCst) == 1).await;
        car.app.chat.cancel(&Default::default(), "s").await.unwrap();
        stage.store(2, Ordering::SeqCst);
    };
    let (envelope, ()) = tokio::join!(car.say(VAGUE), cancel);
    assert_eq!(envelope.tool_calls, []);
    assert_noted(&envelope, "the conversation has moved on");
}

#[tokio::test]
async fn the_way_home_that_a_model_chose_is_the_users_own() {
    let car = Car::told([charge_and_go_home()]).await;
    car.set(json!({"battery.level": 29, "nav.home": "1 Elm Street"})).await;
    let as_ann = |text| TurnRequest { user_id: Some("ann".into()), ..in_session(text) };
    car.turn(as_ann("Set my home address to 9 Dock Road")).await;
    let state = car.turn(as_ann(CHARGE)).await.0.vehicle_state;
    assert_eq!([&state["nav.destination"], &state["nav.home"]], ["9 Dock Road", "1 Elm Street"]);
    assert!(car.requests().iter().all(|request| !request.body.to_string().contains("Dock")));
}
