//! Reminders by voice. What happens when they fire is in `notices.rs`.

use glovebox_access::Principal;
use glovebox_store::now_ms;

use crate::notices::{MINUTE, hear, requester};
use crate::support::Car;

pub(crate) async fn car() -> Car {
    let mut car = Car::new().await;
    car.request.time_zone = Some("Asia/Shanghai".into());
    car
}

#[tokio::test]
async fn the_time_may_stand_anywhere() {
    let said = "Remind me in 20 minutes to check the oven => done | I'll remind you in 20 minutes: check the oven.
        Could you remind me to call Mum tomorrow at half past five pm please => done | tomorrow at 17:30: call Mum.
        Tomorrow morning, remind me about the dentist => done | tomorrow at 08:00: the dentist.
        remind me tomorrow to turn the heating on at 7 am => done | tomorrow at 07:00: turn the heating on.
        Every Friday at 5 pm remind me to send the report => done | every Friday at 17:00, next | send the report.
        set a reminder for tomorrow at noon to pay the rent => done | tomorrow at 12:00: pay the rent.
        don't let me forget to buy milk in an hour => done | in 1 hour: buy milk.
        remind me to book a table for Friday => done | to-do list, with no time: book a table for Friday.
        add wiper blades to my to-do list => done | with no time: wiper blades.
        明天早上八点提醒我带伞 => done | 好的，明天08:00提醒你：带伞。
        提醒我半小时后给妈妈回电话 => done | 30分钟后提醒你：给妈妈回电话。
        二十分钟后提醒我一下关火 => done | 20分钟后提醒你：关火。
        明天提醒我下午三点开会 => done | 明天15:00提醒你：开会。
        明天晚上八点提醒我后天要出差 => done | 明天20:00提醒你：后天要出差。
        每周五下午五点记得提醒我交周报 => done | 每周五17:00 | 交周报。
        帮我设一个明天中午的提醒，取快递 => done | 明天12:00提醒你：取快递。
        remind me in 10 to look up => done | in 10 minutes: look up.
        remind me in 1 hour 20 to stretch => done | in 1 hour 20 minutes: stretch.
        set a timer for 1 hour 30 => done | in 1 hour 30 minutes
        remind me tomorrow between 2 and 4 pm to fetch the parcel => done | tomorrow at 14:00: fetch the parcel.
        明天晚上七八点提醒我洗车 => done | 明天19:00提醒你：洗车。
        明天下午两点到四点提醒我取件 => done | 明天14:00提醒你：取件。
        明天晚上八点多提醒我加油 => done | 明天20:00提醒你：加油。
        I have a meeting tomorrow at 3 pm, remind me => done | tomorrow at 15:00: I have a meeting.
        my flight is tomorrow at 3 pm, remind me two hours before => done | tomorrow at 13:00: my flight.
        我明天上午十点开会，记得提醒我 => done | 明天10:00提醒你：开会。
        明天下午三点的面试，提前十分钟提醒我 => done | 明天14:50提醒你：面试。
        帮我设置明天上午十点体检的提醒 => done | 明天10:00提醒你：体检。
        一百二十分钟后提醒我休息 => done | 2小时后
        提醒我买一点水果 => done | 没有设时间：买一点水果。
        把换雨刮加到待办里 => done | 没有设时间：换雨刮。";
    car().await.check(said).await;
}

#[tokio::test]
async fn what_is_missing_or_ambiguous_is_asked_back_and_what_has_passed_is_refused() {
    let said = "Remind me tomorrow at eight to call Sam => needs_input | Do you mean 8:00 am or 8:00 pm?
        in the evening => done | tomorrow at 20:00: call Sam.
        Remind me every Friday to water the plants => needs_input | At what time?
        half past five => needs_input | 5:30 am | 5:30 pm
        pm => done | every Friday at 17:30
        remind me next week to renew the permit => needs_input | On which day?
        Tuesday => needs_input | At what time?
        banana => needs_input | I heard no time
        9 => needs_input | 9:00 am
        morning => done | at 09:00: renew the permit.
        remind me tomorrow at 6 pm => needs_input | What shall I remind you of?
        open the boot => done | tomorrow at 18:00: open the boot. | trunk = false
        remind me to feed the cat when I get home => needs_input | only by a single time
        in an hour => done | in 1 hour: feed the cat.
        remind me tomorrow to stretch => needs_input
        turn on the air conditioning => done | climate.power = true
        remind me tomorrow to stretch => needs_input
        never mind => cancelled
        remind me yesterday at 5 pm to sleep => refused | has passed
        明天八点提醒我开会 => needs_input | 是上午8:00还是晚上8:00？
        晚上 => done | 明天20:00提醒你：开会。
        下周三提醒我交房租 => needs_input | 几点
        九点半 => needs_input | 上午9:30
        上午的 => done | 09:30提醒你：交房租。
        昨天下午提醒我睡觉 => refused | 已经过了
        what are my reminders? => done | You have 7. | !stretch | !sleep";
    car().await.check(said).await;
}

#[tokio::test]
async fn a_reading_is_picked_in_any_way_and_half_a_time_is_never_taken_for_the_whole() {
    let said = "remind me tomorrow at eight to rest => needs_input
        the evening one => done | tomorrow at 20:00
        remind me tomorrow at eight to rest => needs_input
        the first one => done | tomorrow at 08:00
        明天八点提醒我休息 => needs_input
        第二个 => done | 明天20:00
        remind me at 8 am and 8 pm to take my pills => needs_input | a single time
        tomorrow at 8 am => done | tomorrow at 08:00: take my pills.
        remind me at 3 pm New York time to call => needs_input
        remind me on Christmas Eve to wrap the presents => needs_input
        remind me to buy milk => done | with no time
        tomorrow at 5 pm => done | tomorrow at 17:00: buy milk.
        make it warmer => done | climate.temperature.driver = 23";
    car().await.check(said).await;
}

#[tokio::test]
async fn the_reminder_is_the_one_that_has_just_fired() {
    let (car, own) = (car().await, requester("default", None));
    for (text, when) in [("rest", "in 1 second"), ("sing", "in a week")] {
        car.app.errands.add_reminder(&own, text, Some(when), None).await.unwrap();
    }
    hear(&car.app, &own, None, now_ms() + 1_000).await;
    car.check("cancel the reminder => done | rest\nlist my reminders => done | sing").await;
}

#[tokio::test]
async fn more_time_snoozes_only_a_reminder_that_has_just_fired() {
    let own = requester("default", None);
    for (said, reply) in [
        ("five more minutes", "in 5 minutes: rest."),
        ("give me ten more minutes", "in 10 minutes: rest."),
        ("再等五分钟", "5分钟后提醒你：rest。"),
    ] {
        let car = car().await;
        car.app.errands.add_reminder(&own, "sing", Some("in a week"), None).await.unwrap();
        assert_eq!(car.say(said).await.skill, None, "{said}");
        car.app.errands.add_reminder(&own, "rest", Some("in 1 second"), None).await.unwrap();
        hear(&car.app, &own, None, now_ms() + 1_000).await;
        car.check(&format!("{said} => done | {reply}")).await;
    }
}

#[tokio::test]
async fn every_button_answers_its_question() {
    let car = car().await;
    for asks in [
        "remind me later to rest",
        "remind me tomorrow to rest",
        "明天提醒我休息",
        "明天十二点提醒我休息",
        "等会儿提醒我休息",
    ] {
        let choices = car.say(asks).await.choices;
        assert!(choices.len() >= 2, "{asks}");
        for choice in choices {
            car.check(&format!("{asks} => needs_input\n{} => done", choice.text)).await;
        }
    }
}

#[tokio::test]
async fn they_are_listed_moved_and_cancelled() {
    let said = "do I have any reminders? => done | You have no reminders.
        remind me tomorrow at 9 am to go to the bank => done
        make it 10 am => done | tomorrow at 10:00: go to the bank.
        remind me tomorrow at 3 pm to call the dentist => done
        push it back by an hour => done | tomorrow at 16:00
        remind me to call the garage => done
        move the reminder to go to the bank to 11 am => done | tomorrow at 11:00: go to the bank.
        move my dentist reminder to the day after tomorrow => done | at 16:00: call the dentist.
        what reminders do I have for tomorrow? => done | Here it is. Reminder 1, tomorrow at 11:00: go to the bank.
        cancel the call reminder => needs_input | dentist | garage | !bank
        call the garage => done | cancelled the reminder: call the garage. | phone.call = null
        cancel the reminder about the moon => refused | no such reminder
        list my reminders => done | You have 2.
        delete the second one => done | call the dentist
        remind me every Monday at 8 am to put the bins out => done
        change the bins reminder to 7 am => done | every Monday at 07:00
        mark go to the bank as done => done | Ticked off
        delete all my reminders => needs_confirmation | You have 1.
        yes => done
        what's on my to-do list => done | no reminders
        明天上午九点提醒我开会 => done
        改到十点半 => needs_input | 上午10:30
        上午 => done | 明天10:30提醒你：开会。
        提醒我买牛奶 => done
        把开会的提醒改到下午三点 => done | 明天15:00
        把开会的提醒提前半小时 => done | 明天14:30
        我有哪些提醒 => done | 你有2条提醒 | 开会 | 买牛奶
        取消第二个 => done | 已取消提醒：买牛奶。
        取消明天的提醒 => done | 已取消提醒：开会。";
    car().await.check(said).await;
}

#[tokio::test]
async fn a_snoozed_reminder_comes_again_and_its_button_holds_none_of_its_words() {
    let car = car().await;
    car.check("remind me in 1 second to open the boot => done").await;
    let heard = hear(&car.app, &requester("default", None), None, now_ms() + 1_000).await;
    let button = &heard.notices[0].items[0].suggestions[0].text;
    car.check(&format!("{button} => done | in 10 minutes: open the boot. | trunk = false")).await;
    assert_eq!(button, "Snooze reminder 1");

    let own = requester("default", None);
    assert!(hear(&car.app, &own, None, now_ms() + 9 * MINUTE).await.notices.is_empty());
    for (said, minutes) in
        [("remind me again in five minutes", 5), ("半小时后再提醒我", 30), ("snooze", 10), ("推迟提醒1", 10)]
    {
        assert_eq!(hear(&car.app, &own, None, now_ms() + 40 * MINUTE).await.notices.len(), 1, "{said}");
        let before = now_ms();
        car.check(&format!("{said} => done | {minutes}")).await;
        let due_ms = car.app.errands.reminders(&own).await.unwrap()[0].due_at_ms.unwrap();
        assert!((before..=now_ms()).contains(&(due_ms - minutes * MINUTE)), "{said}");
    }
}

#[tokio::test]
async fn its_text_is_only_ever_text() {
    let car = car().await;
    let before = car.app.vehicles.snapshot(&Default::default(), "default").await.unwrap().state;
    let said = "remind me to open the boot => done | with no time: open the boot.
        remind me in a minute to close the windows, and turn on the air conditioning => done | and turn on the air conditioning.
        一分钟后提醒我打开空调，然后播放音乐 => done | 打开空调，然后播放音乐。
        at the next services remind me to lock up and turn on the wipers => needs_input
        cancel => cancelled
        Siri remind me to rest and turn on the wipers => needs_input
        cancel => cancelled
        remind me in a minute to say {text} and {when} => done | say {text} and {when}.
        cancel the reminder to open the boot => done
        取消打开天窗的提醒 => refused";
    car.check(said).await;
    assert_eq!(
        hear(&car.app, &requester("default", None), None, now_ms() + 2 * MINUTE).await.notices[0].items.len(),
        3
    );
    let after = car.app.vehicles.snapshot(&Default::default(), "default").await.unwrap();
    assert_eq!((after.state, after.call_counts.len()), (before, 0));
    car.check("turn on the wipers and remind me in an hour to rest => done | in 1 hour: rest. | wiper = 1").await;
}

#[tokio::test]
async fn other_talk_of_reminding_is_left_alone() {
    let car = car().await;
    for text in [
        "remind me how to open the boot",
        "these songs remind me of home",
        "does the car remind me to fasten my seat belt?",
        "don't remind me",
        "跑偏的时候提醒我一下",
        "为什么车一直提醒我胎压低",
        "取消超速提醒",
        "取消疲劳驾驶的提醒",
        "cancel the speed limit reminder",
        "他叫我打开空调",
    ] {
        let skill = car.say(text).await.skill;
        assert!(skill.as_ref().is_none_or(|skill| !skill.starts_with("reminders")), "{text}: {skill:?}");
    }
}

#[tokio::test]
async fn the_servers_time_zone_is_never_assumed_in_silence() {
    let said = "remind me tomorrow at 8 am to rest => done | The car sent no time zone
        remind me in ten minutes to rest => done | !time zone";
    Car::new().await.check(said).await;
}

#[tokio::test]
async fn with_no_route_there_is_no_arrival_to_go_by() {
    let said = "remind me ten minutes before we arrive to call Sam => refused | not navigating
        navigate to the airport => done
        到达前十分钟提醒我打电话 => unknown | 不知道什么时候到
        list my reminders => done | no reminders";
    car().await.check(said).await;
}

#[tokio::test]
async fn limits_are_refused_and_a_repeated_turn_sets_one() {
    let car = car().await;
    for _ in 0..2 {
        car.app.chat.turn(&Principal::default(), car.saying("remind me to rest"), Some("key")).await.unwrap();
    }
    car.check(&format!("remind me to {} => refused | 200 characters", "x".repeat(201))).await;
    let own = requester("default", None);
    for _ in 1..100 {
        car.app.errands.add_reminder(&own, &"长".repeat(200), None, None).await.unwrap();
    }
    car.check("remind me to sleep => refused | Cancel one first").await;
    let list = car.say("list my reminders").await.answer;
    assert!(list.starts_with("You have 100.") && list.ends_with("98 more on the screen."), "{list}");
}

#[tokio::test]
async fn one_day_of_a_series_is_moved_or_left_out_alone() {
    // In the afternoon, so that the next eight o'clock is tomorrow's.
    let mut car = car().await;
    crate::places::after_two(&mut car);
    car.check(
        "remind me every day at 8 am to take my pills => done
        move tomorrow's reminder to 9 am => done | every day at 08:00, next tomorrow at 09:00
        skip tomorrow's pill reminder => done | leave that one out | every day at 08:00 | !tomorrow
        cancel the pills reminder => done | all its repeats
        每天早上八点提醒我吃药 => done
        取消明天的提醒 => done | 这一次不提醒了 | !明天
        后天不用提醒我吃药了 => done | 这一次不提醒了 | 每天08:00
        我有哪些提醒 => done | 你有1条提醒",
    )
    .await;
}

#[tokio::test]
async fn a_timer_is_a_reminder_and_one_of_several_is_not_called_the_only_one() {
    car()
        .await
        .check(
            "wake me up in 20 minutes => done | in 20 minutes: wake up.
        set a timer for 10 minutes => done | in 10 minutes: the time is up.
        remind me in two hours to call the dentist => done
        what's my next reminder => done | the time is up | !You have one
        when is my dentist reminder => done | call the dentist | !wake up
        delete the dentist one => done | cancelled the reminder: call the dentist
        半小时后叫我 => done | 30分钟后提醒你：时间到了。
        不用提醒了 => done | 已取消提醒：时间到了
        下一个提醒是什么 => done | the time is up | !wake up",
        )
        .await;
}

#[tokio::test]
async fn a_users_own_data_needs_no_car_unless_the_request_names_one() {
    let car = Car::with(glovebox_app::Settings { remote_vehicle: true, ..Default::default() }).await;
    for (user_id, names_vehicle, code) in [
        (Some("ann"), false, None),
        (Some("ann"), true, Some("vehicle_not_found")),
        (None, false, Some("vehicle_not_found")),
    ] {
        let owner = glovebox_errands::Requester { names_vehicle, ..requester("van", user_id) };
        let errors = [car.app.errands.reminders(&owner).await.err(), car.app.errands.memories(&owner).await.err()];
        assert_eq!(errors.each_ref().map(|error| error.as_ref().map(|error| error.code.as_str())), [code; 2]);
    }
}
