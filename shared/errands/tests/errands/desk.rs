use axum::http::StatusCode;
use glovebox_access::Principal;
use serde_json::{Value, json};

use crate::operator::{Books, Mishap, Operator};
use crate::support::Car;

fn case(id: &str, user_id: &str, status: &str) -> Value {
    json!({"id": id, "user_id": user_id, "title": "Mats", "status": status})
}

async fn signed_in() -> (Car, Operator) {
    let cases = json!([case("A1002", "ann", "shipped"), case("A1001", "ann", "delivered")]);
    let desk = Operator::start(Books { cases, ..Books::default() }).await;
    let mut car = Car::with(desk.settings("desk: {url: URL/desk, key: desk-key, timeout: 4}")).await;
    car.request.user_id = Some("ann".into());
    (car, desk)
}

#[tokio::test]
async fn orders_and_repairs_are_told_in_both_languages_and_never_kept() {
    let (car, desk) = signed_in().await;
    car.check(
        "Where is my order? => done | Mats (A1002): shipped. Mats (A1001): delivered.
        What's the status of order A1001? => done | delivered | !shipped
        track order number 77 => done | None of your orders
        Is my car ready for pickup? => done | A1002
        查一下订单号A1001 => done | delivered | !shipped
        我的订单到哪了 => done | Mats（A1002）：shipped。
        我的车修好了吗 => done | A1002",
    )
    .await;
    let asked = json!({"tenant": "default", "user_id": "ann", "vehicle_id": "default", "language": "zh"});
    assert_eq!(desk.books().requests.last(), Some(&asked));
    assert_eq!(desk.books().authorization.as_deref(), Some("Bearer desk-key"));

    desk.books().cases = json!([case("A1002", "ann", "lost")]);
    desk.books().cases[0]["payment_url"] = "https://pay.example.com/1".into();
    let envelope = car.say("Where is my order?").await;
    assert_eq!(envelope.answer, "Mats (A1002): lost. The link to pay for A1002 is on the screen.");
    assert_eq!(envelope.cards[0].link.as_ref().unwrap().url, "https://pay.example.com/1");
    desk.books().mishaps.push_back(Mishap::Answers(StatusCode::SERVICE_UNAVAILABLE));
    car.check("Where is my order? => failed | !A1002").await;
}

#[tokio::test]
async fn a_cars_key_reaches_the_cases_of_linked_users_only() {
    let ((car, desk), operator) = (signed_in().await, Principal::default());
    let bound = Principal { vehicle: Some("van".into()), ..operator.clone() };
    let ask = async |text| car.app.chat.turn(&bound, car.saying(text), None).await.unwrap().answer;
    assert!(ask("Where is my order?").await.contains("not linked") && ask("我的订单到哪了").await.contains("关联"));
    assert!(desk.books().requests.is_empty());
    car.app.privacy.set_link(&operator, "ann", "van", true).await.unwrap();
    assert!(ask("Where is my order?").await.contains("A1002"));
}

#[tokio::test]
async fn only_the_signed_in_user_hears_of_their_own_cases() {
    let (mut car, desk) = signed_in().await;
    car.request.user_id = None;
    car.check("Where is my order? => refused | sign in\n我要报修 => refused | 登录").await;
    assert_eq!(desk.books().requests.len(), 0);

    // This desk ignores the query, and sends Ann's.
    car.request.user_id = Some("bob".into());
    let envelope = car.say("Where is my order?").await;
    assert_eq!(json!(envelope.outcome), "failed");
    assert!(!json!(envelope).to_string().contains("A1002"));

    car.request.user_id = Some("ann".into());
    for (tenant, outcome) in [("default", "done | A1002"), ("another", "failed | !A1002")] {
        desk.books().cases[0]["tenant"] = tenant.into();
        car.check(&format!("Where is my order? => {outcome}")).await;
    }
}

#[tokio::test]
async fn the_manuals_keep_their_questions_and_the_car_its_commands() {
    let (car, desk) = signed_in().await;
    for text in [
        "How do I file a service ticket?",
        "Can I return my order?",
        "Is my repair under warranty?",
        "When is my next service due?",
        "Is my car ready to drive?",
        "Play the songs in order",
        "Don't file a service ticket",
        "怎么报修",
        "订单可以退货吗",
        "维修的质保期是多久",
        "报修电话是多少",
    ] {
        let skill = car.say(text).await.skill.unwrap_or_default();
        assert!(!skill.starts_with("desk."), "{text}: {skill}");
    }
    assert_eq!(desk.books().requests.len(), 0);
    Car::new().await.check("Where is my order? => unknown | no service").await;
}

#[tokio::test]
async fn a_ticket_is_drafted_and_filed_only_on_a_yes() {
    let (car, desk) = signed_in().await;
    car.check(
        r#"File a service ticket: the mirror rattles => needs_confirmation | "the mirror rattles"
        No => cancelled
        Open a support ticket about card 4111 1111 1111 1111 => refused | card numbers"#,
    )
    .await;
    car.say("Yes").await;
    assert_eq!(desk.books().requests.len(), 0);
    car.check(
        "我要报修 => needs_input | 什么问题
        打开天窗有异响 => needs_confirmation | “打开天窗有异响” | sunroof = 0
        确认 => done | 编号 T1
        Open a service ticket about the seat and the mirror => needs_confirmation
        Yes => done | filed as T2.
        File a service ticket for me => needs_input
        Never mind => cancelled
        我要报修空调不制冷 => needs_confirmation | “空调不制冷”",
    )
    .await;
    assert_eq!(desk.books().tickets[1].1["problem"], "the seat and the mirror");
}

#[tokio::test]
async fn a_lost_reply_is_asked_for_again_under_the_same_key() {
    let (car, desk) = signed_in().await;
    desk.books().mishaps.push_back(Mishap::LosesTheReply);
    car.say("File a service ticket: the mirror rattles").await;
    // The car does not hear the reply either, and sends its request again.
    for _ in 0..2 {
        let envelope = car.app.chat.turn(&Principal::default(), car.saying("yes"), Some("k")).await.unwrap();
        assert_eq!(envelope.answer, "Your ticket is filed as T1.");
    }
    assert_eq!(desk.books().requests.len(), 2);
    car.check("File a service ticket: The mirror rattles! => needs_confirmation\nYes => done | T1, and only once")
        .await;
    assert_eq!(desk.books().tickets.len(), 1);
}

#[tokio::test]
async fn asking_again_in_other_words_and_after_a_restart_files_no_second_ticket() {
    let (mut car, desk) = signed_in().await;
    desk.books().mishaps.extend([Mishap::LosesTheReply, Mishap::Hangs, Mishap::Answers(StatusCode::TOO_MANY_REQUESTS)]);
    let ask = "File a service ticket: the mirror rattles => needs_confirmation\nYes => failed | don't know whether";
    car.check(ask).await;
    car.check(ask).await;
    car.app = car.restarted().await;
    car.check(
        r#"File a service ticket: a noise on the left => needs_confirmation
        Yes => done | did go through, as T1: "the mirror rattles""#,
    )
    .await;
    assert_eq!(desk.books().tickets.len(), 1);
    car.check("File a service ticket: a noise on the left => needs_confirmation\nYes => done | filed as T2.").await;
}

#[tokio::test]
async fn a_ticket_that_the_desk_turns_down_is_said_not_to_be_filed() {
    let (car, desk) = signed_in().await;
    desk.books().mishaps.push_back(Mishap::Answers(StatusCode::UNPROCESSABLE_ENTITY));
    car.check("帮我报修，后视镜有异响 => needs_confirmation\n确认 => failed | 工单未提交").await;
    car.check("帮我报修，后视镜有异响 => needs_confirmation\n确认 => done | 编号 T1。").await;
}

#[tokio::test]
async fn a_draft_that_is_corrected_waits_no_longer() {
    let (car, _desk) = signed_in().await;
    car.check(
        "my window is stuck, can you file a ticket => needs_confirmation | my window is stuck
        no, the wipers squeak => cancelled
        ok => chat | !filed
        空调不制冷，帮我报修 => needs_confirmation | “空调不制冷”
        不对，是雨刮有异响 => cancelled
        open the trunk => needs_confirmation
        no that's wrong => cancelled
        yes => chat | trunk = false",
    )
    .await;
}
