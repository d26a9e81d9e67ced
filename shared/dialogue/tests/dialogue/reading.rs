//! The trained reader beside the grammar.

use glovebox_builtin::BUILT_IN;
use glovebox_catalog::{Catalog, Outcome};
use glovebox_dialogue::{Input, advice, plan};
use glovebox_nlu::{Evidence, Need, Suspicion};
use serde_json::json;

use crate::support::{CATALOG, Car, Reads, changes};

const CHATTY: &str = "外面灰特别厚给我把净化器开起来省点心";

fn car(reads: Reads) -> Car<'static> {
    Car { reads, ..Car::of(&CATALOG) }
}

#[test]
fn only_what_the_grammar_reads_exactly_needs_no_reader() {
    for (text, needs_it) in [
        ("Set the temperature to 22 and turn on the HUD", false),
        ("打开座椅加热，关闭天窗", false),
        ("yes", false),
        ("The engine is on fire, call Dad", false),
        ("Call Dad", true),
        (CHATTY, true),
    ] {
        let mut car = car(Reads::AsTrained);
        car.say(text);
        assert_eq!(car.has_read, needs_it, "{text}");
    }
}

#[test]
fn without_the_reader_a_name_or_a_passed_word_is_asked_back() {
    for text in ["Call Dad", "Turn on the HUD, said the actress"] {
        let mut car = car(Reads::Nothing);
        assert_eq!((car.say(text).outcome, &car.state), (Outcome::NeedsInput, &Car::of(&CATALOG).state), "{text}");
        assert_eq!(car.say("yes").outcome, Outcome::Done, "{text}");
    }
    assert_eq!(car(Reads::Nothing).say(CHATTY).outcome, Outcome::Unknown);
}

#[test]
fn a_request_is_acted_on_asked_about_or_passed_over_by_its_confidence() {
    let outcomes = [0.2, 0.6, 1.0].map(|probability| car(Reads::Doubtfully(probability)).say(CHATTY).outcome);
    assert_eq!(outcomes, [Outcome::Unknown, Outcome::NeedsInput, Outcome::Done]);
}

/// A car that has just asked "did you mean…?"
fn asked_back(text: &str) -> Car<'static> {
    let mut car = car(Reads::Doubtfully(0.6));
    let reply = car.say(text);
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
    assert_eq!(car(Reads::AsTrained).say(text).outcome, Outcome::NeedsConfirmation);
    let mut car = asked_back(text);
    assert_eq!((car.say("对").outcome, &car.state["trunk"]), (Outcome::NeedsConfirmation, &json!(false)));
    assert_eq!((car.say("确认").outcome, &car.state["trunk"]), (Outcome::Done, &json!(true)));
}

#[test]
fn polarity_values_and_zones_are_read_by_code() {
    for (text, signal, value) in [
        ("这个抬头显示挺碍眼赶紧把它关掉", "hud", json!(false)),
        ("老爷子怕寒给我把右后座椅加热开到三档驱寒", "seat.heat.rear_right", json!(3)),
        ("bung the passenger temperature on 25 degrees for my wife", "climate.temperature.passenger", json!(25)),
    ] {
        let mut car = car(Reads::AsTrained);
        car.state.extend([("hud".into(), json!(true)), ("climate.power".into(), json!(true))]);
        let before = car.state.clone();
        car.say(text);
        assert_eq!(json!(changes(&before, &car.state)), json!({signal: value}), "{text}");
    }
}

#[test]
fn talk_that_holds_a_command_does_nothing() {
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
        let mut car = car(Reads::AsTrained);
        if car.say(text).confirmation.is_some() || car.state != Car::of(&CATALOG).state {
            guessed.push(text);
        }
    }
    assert_eq!(guessed, [""; 0]);
}

#[test]
fn a_suggestion_drops_what_waited_and_becomes_the_topic() {
    let mut car = car(Reads::Doubtfully(0.6));
    car.say("打开后备箱");
    assert_eq!(car.say(CHATTY).outcome, Outcome::NeedsInput);
    car.say("好的");
    assert_eq!((&car.state["trunk"], &car.state["climate.purifier"]), (&json!(false), &json!(true)));

    car.say("打开空调");
    car.say(CHATTY);
    car.say("不对，关掉");
    assert_eq!(car.state["climate.power"], true);
}

#[test]
fn a_skill_that_a_catalog_adds_is_found_in_chatter_and_a_lacking_one_is_not() {
    let kettle = "{group: vehicle, skills: [{id: kettle, tool: set_kettle, name: {en: kettle, zh: 烧水壶},
        examples: {en: turn on the kettle, zh: 打开烧水壶}, words: {en: kettle, zh: 烧水壶}}]}";
    let catalog = Catalog::compile(&[BUILT_IN.files, &[("kitchen.yaml", kettle)]].concat(), &[]).unwrap();
    for text in ["im gasping for a brew so bung the kettle on would you", "渴得不行想泡杯茶你帮我把烧水壶弄开吧"]
    {
        let [mut with, mut without] = [&catalog, &CATALOG].map(Car::of);
        assert_eq!((with.say(text).outcome, &with.state["kettle"]), (Outcome::Done, &json!(true)), "{text}");
        assert_eq!((without.say(text).outcome, &without.asked), (Outcome::Unknown, &None), "{text}");
    }
}

#[test]
fn hands_free_ignores_talk_and_nothing_else() {
    for (text, outcome) in [
        ("did you remember to feed the cat before we left", Outcome::Ignored),
        ("你们俩在后面别闹了", Outcome::Ignored),
        ("shut the sunshade im being dazzled", Outcome::Done),
        ("what pressure should the tyres have", Outcome::Unknown),
    ] {
        let mut car = Car { is_hands_free: true, ..Car::of(&CATALOG) };
        assert_eq!(car.say(text).outcome, outcome, "{text}");
    }
}

#[test]
fn a_guess_about_the_rear_changes_the_rear() {
    let mut car = asked_back("后排孩子睡着了麻烦把后排风量给我弄到一档吧亲");
    car.say("对");
    assert_eq!((&car.state["climate.rear.fan"], &car.state["climate.fan"]), (&json!(1), &json!(3)));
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

#[test]
fn a_guess_about_all_the_lights_is_taken_whole() {
    let mut car = car(Reads::Doubtfully(0.6));
    car.state.extend([("light.low_beam".into(), json!(true)), ("light.reading.driver".into(), json!(true))]);
    assert_eq!(car.say("晃得难受麻烦把所有灯都给我关掉吧亲").outcome, Outcome::NeedsInput);
    car.say("对");
    assert_eq!((&car.state["light.low_beam"], &car.state["light.reading.driver"]), (&json!(false), &json!(false)));
}

#[test]
fn a_yes_to_a_guessed_correction_puts_the_first_change_back() {
    let mut car = car(Reads::Doubtfully(0.6));
    car.say("turn on the driver's seat heating");
    assert_eq!(car.say("whoops sorry i meant the passengers").outcome, Outcome::NeedsInput);
    car.say("yes");
    assert_eq!((&car.state["seat.heat.driver"], &car.state["seat.heat.passenger"]), (&json!(0), &json!(2)));
}

#[test]
fn a_name_that_was_asked_for_needs_the_reader_too() {
    for (reads, outcome) in [(Reads::AsTrained, Outcome::Done), (Reads::Nothing, Outcome::NeedsInput)] {
        let mut car = car(reads);
        car.say("make a phone call");
        assert_eq!(car.say("Beatrice").outcome, outcome, "{reads:?}");
    }
}

#[test]
fn a_hesitation_inside_a_name_is_left_out() {
    for (text, name) in
        [("navigate to bristol um temple meads", "bristol temple meads"), ("导航去南京呃南站", "南京南站")]
    {
        let mut car = car(Reads::AsTrained);
        car.say(text);
        assert_eq!(car.state["nav.destination"], name);
    }
}

#[test]
fn hands_free_ignores_a_story_that_is_too_long_to_read() {
    let mut car = Car { is_hands_free: true, ..Car::of(&CATALOG) };
    assert_eq!(car.say(&"and then the plumber told my sister about his holiday ".repeat(9)).outcome, Outcome::Ignored);
}

#[test]
fn an_emergency_that_the_classifier_sees_does_not_wait_for_the_reader() {
    let danger = Some(Some(Suspicion { danger: CATALOG.safety.unnamed, score: 1.0 }));
    let input = Input { text: "grandad has slumped over and gone all grey and clammy", ..Input::default() };
    let mut evidence = Evidence { danger, ..Evidence::default() };
    let plan = loop {
        match plan(&CATALOG, input, &Default::default(), &Car::of(&CATALOG).state, &evidence) {
            Ok(plan) => break plan,
            Err(need) => evidence.decline(need),
        }
    };
    assert!(plan.alert().is_some() && evidence.readings.is_empty());
}
