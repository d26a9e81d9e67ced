use glovebox_access::Principal;
use glovebox_history::{AuditFilter, Paging};
use serde_json::json;

use crate::support::Car;

async fn check(conversation: &str) {
    Car::new().await.check(conversation).await;
}

#[tokio::test]
async fn a_liking_is_kept_and_used() {
    check(
        r#"
        My usual temperature => unknown | remember that
        Remember that I like 23 degrees => done | 23 degrees | climate.temperature.driver = 22
        Remember that I prefer the volume at 15 => done | media.volume = 30
        My usual temperature => done | climate.temperature.driver = 23 | media.volume = 30
        Set the volume to my usual => done | media.volume = 15
        Remember I like it at 21 degrees => done
        What do you know about me? => done | 21 degrees | !23
        What's my usual temperature? => done | 21 degrees
        Forget my usual temperature => done
        Set my usual temperature => unknown | climate.temperature.driver = 23
    "#,
    )
    .await;
    check(
        r#"
        记住我喜欢23度 => done | 23度 | climate.temperature.driver = 22
        调到我常用的温度 => done | climate.temperature.driver = 23
        你知道我的哪些信息？ => done | 23度
        忘掉它 => done
        你都记住了什么 => done | 还没有
    "#,
    )
    .await;
}

#[tokio::test]
async fn a_place_is_kept_and_driven_to() {
    check(
        r#"
        Take me to her school => unknown | nav.active = false
        My daughter's school is Oakwood Primary => done | Oakwood Primary | nav.active = false
        Remember that my son's school is at 4 Mill Lane => done
        Take me to her school => done | nav.destination = "Oakwood Primary"
        Navigate to his school and turn on the wipers => done | nav.destination = "4 Mill Lane" | wiper = 1
        Take me to their school => needs_input | daughter's school | son's school
        My daughter's school => done | nav.destination = "Oakwood Primary"
        Take me to Central Park => done | nav.destination = "Central Park"
        Where is my son's school? => done | 4 Mill Lane
        Forget it => done
        What do you know about me? => done | Oakwood | !Mill
    "#,
    )
    .await;
    check(
        r#"
        我女儿的学校是实验小学 => done | 实验小学
        带我去她的学校 => done | nav.destination = "实验小学"
        导航到人民广场 => done
        导航去她学校 => done | nav.destination = "实验小学"
        导航到人民广场 => done
        导航去女儿学校 => done | nav.destination = "实验小学"
        忘掉我女儿的学校 => done
        你知道我什么 => done | 还没有
    "#,
    )
    .await;
}

#[tokio::test]
async fn nothing_is_stored_unasked() {
    let car = Car::new().await;
    for talk in [
        "My daughter's school is closed today",
        "My daughter's school is a good school",
        "I like 23 degrees",
        "Do you remember that I like jazz?",
        "He said remember that I like jazz",
        "我女儿的学校是个好学校",
        "我女儿的学校在放假",
        "我喜欢23度",
    ] {
        car.say(talk).await;
        assert_eq!(
            car.app.errands.memories(&crate::notices::requester("default", None)).await.unwrap().len(),
            0,
            "{talk}"
        );
    }
}

#[tokio::test]
async fn what_is_remembered_runs_nothing_and_forget_it_keeps_its_other_meaning() {
    check(
        r#"
        Remember that I like the wipers on and the hazard lights on => done | wiper = 0 | light.hazard = false
        Open the trunk => needs_confirmation
        Forget it => cancelled
        Forget it => cancelled
        Remember that I parked on level 3 => done
        Forget everything => needs_confirmation
        Hmm => needs_confirmation
        No => cancelled
        Yes => chat
        What do you know about me? => done | wipers | level 3
        Forget it => needs_input
        Forget everything about me => needs_confirmation
        Yes => done | all 2
        What do you know about me? => done | Nothing
    "#,
    )
    .await;
}

#[tokio::test]
async fn home_is_the_users_or_else_the_cars() {
    let mut car = Car::new().await;
    car.check(
        r#"
        Remember that I live at 9 Dock Road => done | nav.home = "9 Dock Road"
        What do you know about me? => done | 9 Dock Road
        Forget my home address => done | nav.home = null
    "#,
    )
    .await;
    car.request.user_id = Some("ann".into());
    car.check(
        r#"
        Set my home address to 12 Elm Street => done | 12 Elm Street | nav.home = null
        What is my home address? => done | 12 Elm Street
        Create an evening mode: take me home => done
        Evening mode => done | nav.destination = "12 Elm Street" | nav.home = null
    "#,
    )
    .await;
    car.request.user_id = None;
    car.check("Take me home => needs_input | !Elm \n Cancel => cancelled").await;
    car.request.user_id = Some("bob".into());
    car.check(
        r#"
        What do you know about me? => done | Nothing
        Take me home => needs_input | !Elm
        Cancel => cancelled
        把家的地址设为幸福路8号 => done | nav.home = null
        我家的地址是什么 => done | 幸福路8号
        导航回家 => done | nav.destination = "幸福路8号" | nav.home = null
        Drive to work => needs_input
        1 Harbour Road => done | nav.destination = "1 Harbour Road" | nav.work = null
        What do you know about me? => done | 1 Harbour Road
    "#,
    )
    .await;
    (car.request.user_id, car.request.vehicle_id) = (Some("ann".into()), Some("hired".into()));
    car.check(r#"Take me home => done | nav.destination = "12 Elm Street" | nav.home = null"#).await;
}

#[tokio::test]
async fn the_audit_keeps_no_remembered_value() {
    let car = Car::new().await;
    car.check("Remember that my locker code is 4711 => done").await;
    let audit = car.app.history.audit(&Principal::default(), &AuditFilter::default(), Paging::default()).await;
    let entries = json!(audit.unwrap().items);
    assert_eq!((&entries[0]["tool"], &entries[0]["arguments"]), (&json!("remember"), &json!({})));
    assert_eq!(entries[0]["result"], json!({"status": "success"}));
}

#[tokio::test]
async fn an_order_after_a_fact_is_run_and_not_kept() {
    check(
        r#"
        remember my dentist is at 5 high street and turn on the wipers => done | “5 high street” | wiper = 1
        记住门禁密码是7788然后打开空调 => done | “7788” | climate.power = true
        Remember that I have to stop and open the trunk => done | trunk = false
    "#,
    )
    .await;
}

#[tokio::test]
async fn facts_are_read_as_people_say_them() {
    check(
        r#"
        Where did I park? => unknown | haven't told me
        Remember I parked on level 3 => done
        Remember I parked on level 5 => done
        Where did I park? => done | level 5 | !level 3
        remember my son goes to hillside high => done | son's school
        Take me to his school => done | nav.destination = "hillside high"
        我儿子在育才中学上学 => done | 儿子的学校
        导航去儿子的学校 => done | nav.destination = "育才中学"
        记一下车停在B2层 => done
        我车停哪了 => done | B2层
    "#,
    )
    .await;
}

#[tokio::test]
async fn a_liking_is_usable_or_refused_and_can_be_taken_back() {
    check(
        r#"
        Remember that I like 23 degrees => done
        Remember that I like 45 degrees => refused | 30 °C
        What temperature do I like? => done | 23 degrees
        Never mind => cancelled
        What is the temperature? => done | 22 °C
        Remember my pin is 1234 => done
        Oh never mind => done | Forgotten
        What do you know about me? => done | 23 degrees | !1234
    "#,
    )
    .await;
}

#[tokio::test]
async fn a_question_and_an_answer_are_one_users() {
    let mut car = Car::new().await;
    let mut speak = async |user: &str, conversation| {
        car.request.user_id = Some(user.into());
        car.check(conversation).await;
    };
    speak("bob", "Remember my locker is 12 => done").await;
    speak("ann", "Remember my locker is 34 => done \n What do you know about me? => done | 34").await;
    speak("bob", "Say that again => chat | !34").await;
    speak("ann", "Forget everything => needs_confirmation").await;
    speak("bob", "Yes => chat \n What do you know about me? => done | 12").await;
}

#[tokio::test]
async fn the_usual_takes_no_condition_and_drops_no_command() {
    check(
        r#"
        Remember that I like the volume at 15 => done
        Set the volume to my usual when we get home => unknown | media.volume = 30
        My usual volume and turn on the wipers => done | media.volume = 15 | wiper = 1
    "#,
    )
    .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn of_racing_retries_of_a_yes_one_runs() {
    let (car, who) = (Car::new().await, Principal::default());
    car.check("Remember my locker is 12 => done \n Forget everything => needs_confirmation").await;
    let apps = [car.restarted().await, car.restarted().await];
    let turns = (0..6).map(|n| apps[n % 2].chat.turn(&who, car.saying("yes"), Some("key")));
    for envelope in futures_util::future::join_all(turns).await {
        assert_eq!(envelope.unwrap().answer, "Forgotten.");
    }
    let filter = AuditFilter { tool: Some("forget_everything".into()), ..AuditFilter::default() };
    let entries = car.app.history.audit(&who, &filter, Paging::default()).await.unwrap().items;
    assert_eq!(
        json!(entries.iter().map(|entry| entry.event).collect::<Vec<_>>()),
        json!(["run", "sent", "confirmed", "asked"])
    );
}
