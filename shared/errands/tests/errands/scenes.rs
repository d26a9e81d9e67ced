use glovebox_access::Principal;
use glovebox_catalog::Outcome;
use glovebox_nlu::CommandScript;
use serde_json::json;

use crate::support::Car;

const NAP: &str = "Create a nap mode: close the windows, 24 degrees, ambient light off";

async fn check(conversation: &str) {
    Car::new().await.check(conversation).await;
}

#[tokio::test]
async fn a_scene_is_saved_run_and_left() {
    check(r#"
        set {"window.driver": 40, "ambient.power": true}
        Create a nap mode: close the windows, 24 degrees, ambient light off => done | close all the windows | 24 °C | window.driver = 40
        Nap mode => done | window.driver = 0 | climate.temperature.rear = 24 | ambient.power = false | climate.power = true
        Set the passenger's temperature to 26 => done
        Exit nap mode => needs_confirmation | climate.temperature.driver = 22 | climate.temperature.passenger = 26 | ambient.power = true
        Yes => done | window.driver = 40 | window.passenger = 0
        Exit nap mode => cancelled | not on
    "#).await;
    check(
        r#"
        set {"ambient.power": true}
        创建午休模式：关闭车窗，温度24度，关闭氛围灯 => done | 已保存“午休模式” | ambient.power = true
        午休模式 => done | climate.temperature.driver = 24 | ambient.power = false
        进入午休模式 => done
        退出午休模式 => done | climate.temperature.driver = 22 | ambient.power = true | climate.power = false
    "#,
    )
    .await;
}

#[tokio::test]
async fn leaving_does_not_undo_the_user_by_a_side_effect() {
    check(
        r#"
        Create a warm mode: 26 degrees => done
        Start warm mode => done | climate.power = true
        Turn off the air conditioning => done
        Exit warm mode => done | climate.temperature.driver = 22 | climate.power = false
    "#,
    )
    .await;
}

#[tokio::test]
async fn a_scene_passes_the_gate_each_time() {
    check(
        r#"
        Create a loading mode: open the trunk and turn on the hazard lights => done | trunk = false
        Loading mode => needs_confirmation | trunk = false | light.hazard = true
        No => cancelled | trunk = false
        set {"speed": 50, "gear": "D", "light.hazard": false}
        Loading mode => partial | moving | trunk = false | light.hazard = true
        Undo => done | light.hazard = false
    "#,
    )
    .await;
}

#[tokio::test]
async fn nothing_is_saved_of_a_scene_that_is_partly_wrong() {
    check(
        r#"
        Create a nap mode: close the windows, 45 degrees => refused | 30 °C | saved nothing
        Create a nap mode: close the windows, summon a pony => refused | summon a pony
        Create a nap mode: turn on the fridge => refused | no fridge
        Create a nap mode: how much range is left => refused
        List my scenes => done | no scenes
        Nap mode => unknown
    "#,
    )
    .await;
}

#[tokio::test]
async fn a_name_never_shadows_a_command() {
    check(
        r#"
        Create a sport mode: volume 60 => refused | already means something
        创建运动模式：音量调到60 => refused | 已经是一条指令
        Create a scene called open the trunk: volume 60 => refused
        Create a scene called yes: volume 60 => refused
        Sport mode => done | drive.mode = "sport" | media.volume = 30
        Create a good morning mode: volume 60 => done
        Good morning => chat | media.volume = 30
        Good morning mode => done | media.volume = 60
    "#,
    )
    .await;
}

#[tokio::test]
async fn scenes_are_listed_edited_and_deleted() {
    check(
        r#"
        Create a scene => needs_input | called
        Movie night => needs_input | Movie night
        Close the sunshade and set the volume to 50 => done | media.volume = 30
        Add seat heating level 1 to movie night => done | seat
        Remove the volume from movie night => done | !volume
        What does movie night do? => done | sunshade | seat
        Create a scene called movie night: volume 10 => needs_input | already
        Yes => done | !sunshade
        新建一个周末模式 => needs_input
        打开阅读灯 => done | light.reading.driver = false
        在周末模式里加上音量调到20 => done | 音量
        把周末模式改成音量调到15 => done | !阅读灯
        我有哪些场景 => done | Movie night | 周末模式
        删除周末模式 => done
        Delete movie night => done
        What scenes do I have? => done | no scenes
    "#,
    )
    .await;
}

#[tokio::test]
async fn a_scene_is_its_users_own_and_is_erased_with_them() {
    let mut car = Car::new().await;
    car.request.user_id = Some("ann".into());
    assert_eq!(car.say(NAP).await.cards[0].rows.len(), 3);
    car.request.vehicle_id = Some("another".into());
    car.check("Nap mode => done").await;
    car.request.user_id = Some("bob".into());
    car.check("Nap mode => unknown").await;
    car.app.privacy.erase_user(&Principal::default(), "ann").await.unwrap();
    car.request.user_id = Some("ann".into());
    car.check("Nap mode => unknown").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn racing_retries_run_a_scene_once() {
    let (car, who) = (Car::new().await, Principal::default());
    car.check("Create a party mode: louder, next song => done").await;
    let apps = [car.restarted().await, car.restarted().await];
    let turns = (0..6).map(|n| apps[n % 2].chat.turn(&who, car.saying("party mode"), Some("key")));
    for envelope in futures_util::future::join_all(turns).await {
        assert_eq!(envelope.unwrap().outcome, Outcome::Done);
    }
    car.check("Hello => chat | media.volume = 35 | media.index = 1").await;
}

#[tokio::test]
async fn a_replay_stores_nothing() {
    let car = Car::new().await;
    let created = car.say(NAP).await;
    car.check("Delete nap mode => done").await;
    let replay = car.app.chat.replay(&Principal::default(), &created.trace_id).await.unwrap();
    assert_eq!(json!(replay.replay.outcome), "refused");
    car.check("List my scenes => done | no scenes").await;
}

#[tokio::test]
async fn an_errand_stands_beside_commands_but_not_under_a_condition() {
    check(r#"
        Volume 20, and create a calm mode: volume 5, ambient light on => done | Saved | media.volume = 20 | ambient.power = false
        List my scenes and turn on the wipers => done | calm mode | wiper = 1
        If it rains, create a wet mode: volume 7 => unknown | media.volume = 20
        He said, delete calm mode => unknown
        List my scenes => done | calm mode | !wet
    "#).await;
}

#[tokio::test]
async fn a_scene_is_made_without_punctuation_and_runs_nothing() {
    check(r#"
        create a nap mode close the windows 24 degrees ambient light off => done | Saved “nap mode” | windows | 24 °C | ambient | climate.power = false
        i want a cosy mode with seat heating on and volume 5 => done | Saved | media.volume = 30
        create a scene called zen set the volume to 8 => done | Saved “zen” | media.volume = 30
        when i say movie time close the sunshade => done | Saved “movie time”
        设置一个周末模式锁车门音量5 => done | 已保存 | media.volume = 30
        以后我说上工就把音量调到50 => done | 已保存“上工” | media.volume = 30
        上工 => done | media.volume = 50
        Make it sport mode, and set the volume to 12 => done | media.volume = 12 | !Saved
    "#).await;
}

#[tokio::test]
async fn what_is_said_of_a_scene_is_not_done_to_the_car() {
    check(
        r#"
        Volume 20 => done
        创建午休模式：温度24度 => done
        把午休模式的温度改成18度 => done | 18度 | climate.temperature.driver = 22
        别开午休模式 => unknown | climate.temperature.driver = 22
        Create a nap mode: 25 degrees => done
        Change the temperature in nap mode to 21 => done | 21 °C | climate.temperature.driver = 22
        Delete nap mode no wait keep it => unknown | changed nothing
        Open the trunk => needs_confirmation
        Put on nap mode => done | climate.temperature.driver = 21 | media.playing = false
        Yes => chat | trunk = false
        Rename nap mode to doze mode => done
        Undo that => refused | media.volume = 20 | climate.temperature.driver = 21
        Exit doze mode and turn on the wipers => done | climate.temperature.driver = 22 | wiper = 1
        Doze mode and volume 7 => done | climate.temperature.driver = 21 | media.volume = 7
        Delete all my scenes => needs_confirmation
        Yes => done
        List my scenes => done | no scenes
    "#,
    )
    .await;
}

#[tokio::test]
async fn later_words_win_and_a_missed_yes_can_be_made_up_for() {
    check(r#"
        set {"window.driver": 40}
        Create a nap mode: close the windows, 24 degrees, volume 5 => done
        Nap mode, volume 7 and the passenger's temperature to 26 => done | media.volume = 7 | climate.temperature.driver = 24 | climate.temperature.passenger = 26
        Exit nap mode => needs_confirmation
        No => cancelled | window.driver = 0
        Exit nap mode => needs_confirmation
        Yes => done | window.driver = 40
        Create an airy mode: close all the windows halfway => done | all the windows | 50
    "#).await;
}

#[tokio::test]
async fn a_scene_opens_no_lock_for_a_rear_seat() {
    let mut car = Car::new().await;
    car.check(
        "Create a picnic mode: unlock the doors => done
         Create a school mode: turn on the child lock => done
         Start school mode => done | child_lock = true",
    )
    .await;
    car.request.seat = Some(glovebox_catalog::Seat::RearLeft);
    car.check(
        "Start picnic mode => refused | front seat | door.locked = true
         Exit school mode => refused | front seat | child_lock = true
         Yes => chat | child_lock = true | door.locked = true",
    )
    .await;
}

#[tokio::test]
async fn leaving_puts_back_a_reading_and_names_what_was_not_reported() {
    let catalog = &Car::new().await.app.vehicles.catalog;
    let state = |state| serde_json::from_value::<glovebox_catalog::State>(state).unwrap();
    let before = state(json!({"media.volume": 30.4}));
    let after = state(json!({"media.volume": 10.2, "ambient.power": false}));
    let script = |car| CommandScript { catalog, language: Default::default(), seat: Default::default(), car };
    let steps = script(&before).compile("volume 10, ambient light off").unwrap();
    let trail = script(&before).trail(&steps, &Default::default());
    assert_eq!(json!(script(&after).way_back(&trail)), json!([{"tool": "set_volume", "arguments": {"value": 30}}]));
    assert!(script(&after).not_restorable(&trail).unwrap().starts_with("I can't put back the ambient light"));
}
