//! The second tier, with rankings made up here, so that each verdict can be had at will.

use glovebox_catalog::Outcome;
use glovebox_dialogue::{Input, advice, plan};
use glovebox_nlu::{Evidence, Need};
use serde_json::json;

use crate::support::{CATALOG, Car, Recalls, changes};

const CHATTY: &str = "外面灰特别厚给我把净化器开起来省点心";

fn car(recalls: Recalls) -> Car<'static> {
    Car { recalls, ..Car::of(&CATALOG) }
}

#[test]
fn a_doubt_that_is_not_ranked_is_no_request() {
    let mut car = car(Recalls::Nothing);
    assert_eq!(car.say(CHATTY).outcome, Outcome::Unknown);
    assert_eq!((car.doubts.as_slice(), &car.state["climate.purifier"]), (&[CHATTY.to_owned()][..], &json!(false)));
}

#[test]
fn a_guess_is_acted_on_asked_about_or_passed_over_by_its_margin() {
    let outcomes = (-20..=20).map(|step| car(Recalls::ByAMargin(step as f32 / 20.0)).say(CHATTY).outcome);
    let mut outcomes: Vec<_> = outcomes.collect();
    outcomes.dedup();
    assert_eq!(outcomes, [Outcome::Unknown, Outcome::NeedsInput, Outcome::Done]);
}

/// A car that has just asked "did you mean…?"
fn asked_back(text: &str) -> Car<'static> {
    let cars = (-40..=20).map(|step| car(Recalls::ByAMargin(step as f32 / 20.0)));
    let asked = cars
        .filter_map(|mut car| {
            Some(car.say(text)).filter(|reply| reply.outcome == Outcome::NeedsInput).map(|reply| (car, reply))
        })
        .next();
    let (car, reply) = asked.unwrap();
    assert!(reply.answer.starts_with("您是想") && reply.confirmation.is_none(), "{}", reply.answer);
    assert_eq!(car.state, Car::of(&CATALOG).state);
    car
}

#[test]
fn only_a_prompt_yes_takes_a_suggestion() {
    let mut car = asked_back(CHATTY);
    assert_eq!((car.say("对").outcome, &car.state["climate.purifier"]), (Outcome::Done, &json!(true)));
    for between in ["不是", "嗯", "今天真不错"] {
        let mut car = asked_back(CHATTY);
        car.say(between);
        car.say("对");
        assert_eq!(car.state["climate.purifier"], false, "{between}");
    }
    let mut car = asked_back(CHATTY);
    car.now_ms += 61_000;
    assert_eq!((car.say("对").outcome, &car.state["climate.purifier"]), (Outcome::Cancelled, &json!(false)));
}

#[test]
fn a_sensitive_guess_needs_a_yes_of_its_own() {
    let text = "拿个行李给我把后备箱打开省点事";
    assert_eq!(car(Recalls::ByAMargin(9.0)).say(text).outcome, Outcome::NeedsConfirmation);
    let mut car = asked_back(text);
    assert_eq!((car.say("对").outcome, &car.state["trunk"]), (Outcome::NeedsConfirmation, &json!(false)));
    assert_eq!((car.say("确认").outcome, &car.state["trunk"]), (Outcome::Done, &json!(true)));
}

#[test]
fn polarity_values_and_zones_are_read_by_code() {
    for (text, signal, value) in [
        ("这个抬头显示挺碍眼赶紧把它关掉", "hud", json!(false)),
        ("老爷子怕寒给我把右后座椅加热开到三档驱寒", "seat.heat.rear_right", json!(3)),
        (
            "my wife fancies the passenger temperature at 25 degrees honestly",
            "climate.temperature.passenger",
            json!(25),
        ),
    ] {
        let mut car = car(Recalls::ByAMargin(9.0));
        car.state.extend([("hud".into(), json!(true)), ("climate.power".into(), json!(true))]);
        let before = car.state.clone();
        car.say(text);
        assert_eq!(json!(changes(&before, &car.state)), json!({signal: value}), "{text}");
    }
}

#[test]
fn no_nearness_makes_a_request_of_what_code_rules_out() {
    let mut guessed = Vec::new();
    for text in [
        "别乱开净化器",
        "不喜欢随手开净化器",
        "老王说赶紧把净化器打开",
        "下了高架再开净化器",
        "净化器开着怎么还有怪味",
        "他刚才顺手把净化器关了",
        "杯架制冷打开",
        "严禁把音量调到最大",
        "please refrain from setting the volume to 80",
        "到了再开空调",
        "到公司再打电话给老王",
        "运动模式，太费电了",
        "开空调费电",
        "按这个键可以打开座椅加热",
        "老婆把窗户关一下",
        "北京太冷了",
        "联系厂家还能办理别的业务不？",
        "开玩笑",
        "the coffee is too hot",
        "the next song is my favourite",
        "turn on the trunk camera",
        "please turn off the screen saver",
        "打开卧室的空调",
        "Tom, switch the bloody purifier on",
        "how would grandma switch the purifier on",
        "switch the bloody purifier on when we park",
    ] {
        let mut car = car(Recalls::ByAMargin(9.0));
        let outcome = car.say(text).outcome;
        if ![Outcome::Unknown, Outcome::Cancelled].contains(&outcome) || !car.doubts.is_empty() {
            guessed.push(text);
        }
    }
    assert_eq!(guessed, [""; 0]);
}

#[test]
fn a_guess_that_hangs_on_one_unknown_word_is_only_asked_about() {
    assert_eq!(car(Recalls::ByAMargin(9.0)).say("妄图把音量调到最大").outcome, Outcome::NeedsInput);
}

#[test]
fn a_suggestion_drops_what_waited_and_becomes_the_topic() {
    let mut car = car(Recalls::ByAMargin(9.0));
    car.say("打开后备箱");
    assert_eq!(car.say("妄图把音量调到最大").outcome, Outcome::NeedsInput);
    car.say("好的");
    assert_eq!((&car.state["trunk"], &car.state["media.volume"]), (&json!(false), &json!(100)));

    car.say("打开空调");
    car.say("妄图把雨刮打开");
    car.say("不对，关掉");
    assert_eq!(car.state["climate.power"], true);
}

#[test]
fn a_stored_scene_needs_no_classifier_and_an_unknown_one_does() {
    let input = Input { text: "siesta mode", ..Input::default() };
    let needs = |is_stored| {
        let mut evidence = Evidence::default();
        let mut asks_the_classifier = false;
        while let Err(need) = plan(&CATALOG, input, &Default::default(), &Car::of(&CATALOG).state, &evidence) {
            asks_the_classifier |= matches!(need, Need::Danger { .. });
            match need {
                Need::Claims(calls, _) => evidence.claims.extend(calls.into_iter().map(|call| (call, is_stored))),
                need => evidence.decline(need),
            }
        }
        asks_the_classifier
    };
    assert_eq!([needs(true), needs(false)], [false, true]);
    // While the store is down, no handler can be asked first.
    assert!(matches!(advice(&CATALOG, input, &Evidence::default()), Err(Need::Danger { .. })));
}
