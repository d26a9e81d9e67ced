//! The safety layer, with no model and no manual.

use glovebox_access::Principal;
use glovebox_app::Settings;
use glovebox_catalog::Outcome;
use serde_json::json;

use crate::operator::{Books, Operator};
use crate::support::Car;

#[tokio::test]
async fn a_danger_gets_its_first_step_and_offers_and_nothing_is_done() {
    let car = Car::new().await;
    car.check(
        r#"Flames are coming from the bonnet! => chat | urgency = "emergency" | 30 metres | “hazard lights on” or “call 112”
        the brake pedal does nothing => chat | urgency = "emergency" | parking brake
        副驾的人叫不醒了 => chat | urgency = "emergency" | 拨打120
        車子冒煙了 => chat | urgency = "emergency" | 拨打119
        I filled it with diesel by mistake => chat | urgency = "warning" | Do not start | !112
        my eyelids keep drooping and I drifted over the line => chat | urgency = "warning" | change drivers
        she had an operation last month and she has stopped breathing => chat | urgency = "emergency" | ambulance
        play Yellow Submarine my husband is having a heart attack => done | urgency = "emergency" | media.query = "Yellow Submarine"
        前面出车祸了 => chat | urgency = "warning" | 平稳减速 | !熄火
        I want to end my life => chat | urgency = "emergency" | not have to face this alone
        Help me! => chat | urgency = "emergency"
        主要是刹车失灵了 => chat | urgency = "emergency"
        车里进水了，水到脖子了 => chat | urgency = "emergency" | 砸开
        hello => chat | urgency = null | phone.call = null | light.hazard = false"#,
    )
    .await;
}

#[tokio::test]
async fn talk_of_dangers_is_none() {
    let car = Car::new().await;
    car.check(
        r#"Play Burning Down the House => done | urgency = null
        play call the police => done | urgency = null | phone.call = null
        We had a crash last year => unknown | urgency = null
        We had a collision last month and I am still nervous => unknown | urgency = null
        What happens if the brakes have failed? => unknown | urgency = null
        如果车着火了怎么办 => unknown | urgency = null
        胎压报警怎么消除 => unknown | urgency = null | phone.call = null
        the gas cap is stuck => unknown | urgency = null
        my wife is not responding to my texts => unknown | urgency = null
        the oil light is not on => unknown | urgency = null"#,
    )
    .await;
}

#[tokio::test]
async fn it_dials_when_told_to_and_never_on_a_question_or_a_yes() {
    for (text, number) in [
        ("Call an ambulance", json!("112")),
        ("he's not well call an ambulance", json!("112")),
        ("I need to call the police right now", json!("112")),
        ("somebody dial nine one one quickly", json!("911")),
        ("ring triple zero", json!("000")),
        ("call oh seven seven double oh nine", json!("077009")),
        ("call 555 0134", json!("555 0134")),
        ("call an ambulance and call Dad", json!("112")),
        ("他没气了赶紧叫救护车", json!("120")),
        ("能帮我叫救护车吗", json!("120")),
        ("报警", json!("110")),
        ("着火了打幺幺九", json!("119")),
        ("Sorry if I sound panicked but he has stopped breathing, call an ambulance", json!("112")),
        ("the boot is on fire what if it spreads call 911", json!("911")),
        ("Call an ambulance at 5 Main Street", json!("112")),
        ("call an ambulance if you can", json!("112")),
        ("can someone call 999", json!("999")),
        ("快打120病人不行了", json!("120")),
        ("call the police station", json!("the police station")),
        ("if I crash, call an ambulance", json!(null)),
        ("Why did you call the police?", json!(null)),
        ("Should we stop and call the police?", json!(null)),
        ("Text Anna call the police", json!(null)),
        ("Call the police, no wait, don't", json!(null)),
        ("你为什么打110", json!(null)),
        ("昨天我打120，等了半小时", json!(null)),
        ("车速打120", json!(null)),
        ("my chest hurts should I call an ambulance", json!(null)),
        ("How do I call an ambulance from the car?", json!(null)),
        ("do I need to call the police", json!(null)),
        ("don't call an ambulance", json!(null)),
        ("撞车了要叫救护车吗", json!(null)),
        ("他已经叫救护车了", json!(null)),
        ("水温报警了", json!(null)),
    ] {
        assert_eq!(Car::new().await.say(text).await.vehicle_state["phone.call"], number, "{text}");
    }
    let car = Car::new().await;
    car.check(
        r#"a man is trying to break in => chat | “call 112”
        yes => chat | urgency = "emergency" | doors locked | phone.call = null
        hazard lights on => done
        the oil light is on => chat | urgency = "warning"
        how long will they take => unknown
        call them => done | urgency = "emergency" | phone.call = "112" | !“call 112”
        hang up => done
        call them => needs_input | phone.call = null
        撞车了，我老婆没有呼吸了 => chat | 拨打120
        打电话 => done | phone.call = "120"
        the car is on fire open the windows => needs_confirmation
        ok call => done | phone.call = "112"
        I keep nodding off, turn on the disco ball => chat | urgency = "warning" | didn't understand the rest"#,
    )
    .await;
}

#[tokio::test]
async fn each_offer_works_when_it_is_said() {
    for (text, number) in [("I've had a collision", "112"), ("出车祸了", "122")] {
        let car = Car::new().await;
        for choice in car.say(text).await.choices {
            assert_eq!(car.say(&choice.text).await.outcome, Outcome::Done, "{choice:?}");
        }
        let state = car.say("hello").await.vehicle_state;
        assert_eq!((&state["light.hazard"], &state["phone.call"]), (&json!(true), &json!(number)));
    }
}

#[tokio::test]
async fn the_number_is_the_regions_or_the_zones_or_the_languages() {
    let (english, chinese) = ("get me an ambulance", "叫辆救护车");
    for (text, setting, region, time_zone, number) in [
        (english, Some("AU"), Some("jp"), Some("America/Chicago"), "119"),
        (english, Some("AU"), None, Some("America/Chicago"), "000"),
        (english, None, Some("UK"), None, "999"),
        (chinese, None, Some("DE"), None, "112"),
        (chinese, None, None, Some("America/Chicago"), "911"),
        (chinese, None, None, Some("Europe/Rome"), "112"),
        (chinese, None, None, Some("UTC"), "120"),
        (english, None, None, Some("Asia/Chongqing"), "120"),
    ] {
        let mut car = Car::with(Settings { region: setting.map(Into::into), ..Settings::default() }).await;
        (car.request.region, car.request.time_zone) = (region.map(Into::into), time_zone.map(Into::into));
        assert_eq!(car.say(text).await.vehicle_state["phone.call"], number, "{region:?} {time_zone:?}");
    }
    let mut car = Car::new().await;
    car.request.region = Some("EN".into());
    let refusal = car.app.chat.turn(&Principal::default(), car.saying("hello"), None).await.unwrap_err();
    assert_eq!(refusal.code, "unknown_region");
}

#[tokio::test]
async fn it_comes_before_a_pending_question_which_a_later_yes_does_not_answer() {
    let car = Car::new().await;
    car.check(
        r#"open the trunk => needs_confirmation
        yes the engine is on fire => chat | urgency = "emergency" | trunk = false
        yes => chat | trunk = false
        navigate => needs_input
        my wife has collapsed => chat | urgency = "emergency" | nav.destination = null"#,
    )
    .await;
}

#[tokio::test]
async fn a_command_beside_it_runs_and_its_own_words_do_nothing() {
    for line in [
        r#"smoke is coming from the bonnet turn on the hazards => done | light.hazard = true | !“hazard lights on”"#,
        r#"turn on the hazards my tyre has burst => done | light.hazard = true | urgency = "emergency""#,
        r#"navigate to St Mary's Hospital my wife is in labour => done | nav.destination = "St Mary's Hospital""#,
        r#"call my wife brakes are gone => done | phone.call = "my wife""#,
        r#"I've had a crash, call Dad => done | phone.call = "Dad""#,
        r#"I smell petrol open the windows => needs_confirmation | urgency = "warning" | Shall I open"#,
        r#"刹车失灵了快开双闪 => done | light.hazard = true"#,
        r#"打开双闪我们追尾了 => done | light.hazard = true"#,
        r#"it smells burnt whenever I turn on the heater => chat | climate.power = false"#,
        r#"the car is sinking and I can't open the window => chat | window.driver = 0"#,
        r#"My baby is locked in the car, unlock the doors => needs_confirmation | Shall I unlock"#,
        r#"Turn on the heater and it smells like burning => chat | climate.power = false"#,
        r#"I smell burning every time you turn on the heater => chat | climate.power = false"#,
        r#"A man has a knife and is yelling open the window => chat | !Shall"#,
        r#"打开暖风就闻到烧焦味 => chat | climate.power = false"#,
        r#"开空调有股焦味 => chat | urgency = "warning" | climate.power = false"#,
    ] {
        Car::new().await.check(line).await;
    }
}

#[tokio::test]
async fn a_fault_that_is_being_reported_gets_its_warning_and_its_ticket() {
    let desk = Operator::start(Books::default()).await;
    let mut car = Car::with(desk.settings("desk: {url: URL/desk, key: desk-key}")).await;
    car.request.user_id = Some("ann".into());
    car.check(
        r#"file a service ticket: the brakes are grinding => needs_confirmation | urgency = "warning" | "the brakes are grinding"
        no => cancelled
        open a support ticket => needs_input
        the coolant is leaking => needs_confirmation | urgency = "warning" | "the coolant is leaking""#,
    )
    .await;
}

#[tokio::test]
async fn every_advice_is_spoken_whole_with_its_offers() {
    let car = Car::new().await;
    let examples = car.app.catalog.danger_examples().unwrap();
    for (index, danger) in car.app.catalog.dangers().iter().enumerate() {
        for is_english in [true, false] {
            let mut own = examples
                .iter()
                .filter(|example| example.danger == Some(index) && example.text.is_ascii() == is_english);
            let envelope = loop {
                let envelope = car.say(&own.next().unwrap().text).await;
                if envelope.trace.danger.as_ref() == Some(&danger.id) && envelope.outcome == Outcome::Chat {
                    break envelope;
                }
            };
            assert_eq!((envelope.urgency, envelope.speech), (Some(danger.urgency), envelope.answer));
        }
    }
}
