//! Speaking first, with the time passed in.

use std::sync::{Arc, Mutex};

use async_trait::async_trait;
use glovebox_access::Principal;
use glovebox_app::App;
use glovebox_builtin::BUILT_IN;
use glovebox_catalog::Catalog;
use glovebox_errands::notices::Delivery;
use glovebox_errands::reminders::Reminders;
use glovebox_errands::{Error, Owner, OwnerRequest, Requester, Result, TripAlert, TripSource, VehicleContext};
use glovebox_store::{Page, Tenant, now_ms};
use glovebox_text::Language;
use serde_json::json;

use crate::reminders::car;
use crate::support::Car;

pub(crate) const MINUTE: i64 = 60_000;
const DAY: i64 = 24 * 60 * MINUTE;
const NOTHING: [&str; 0] = [];

pub(crate) fn requester(vehicle_id: &str, user_id: Option<&str>) -> Requester {
    Requester { vehicle_id: vehicle_id.into(), user_id: user_id.map(Into::into), ..Requester::default() }
}

pub(crate) async fn hear(app: &App, requester: &Requester, after: Option<&str>, at_ms: i64) -> Delivery {
    app.errands.notices(requester, after.map(|after| after.parse().unwrap()), at_ms).await.unwrap()
}

fn texts(delivery: &Delivery) -> Vec<String> {
    delivery.notices.iter().map(|notice| notice.text.clone()).collect()
}

/// A client of the default car that keeps its cursor.
struct Client<'a> {
    car: &'a Car,
    reminders: Reminders,
    start_ms: i64,
    cursor: Option<i64>,
}

impl<'a> Client<'a> {
    fn of(car: &'a Car, trips: Option<Arc<dyn TripSource>>) -> Self {
        Self {
            car,
            reminders: Reminders::new(&car.app.store, trips.unwrap_or_else(|| Arc::new(Scripted::default()))),
            start_ms: now_ms(),
            cursor: None,
        }
    }

    async fn ask<T>(&self, seconds: i64, ask: impl AsyncFnOnce(&OwnerRequest) -> T) -> T {
        let App { catalog, vehicles, .. } = &self.car.app;
        let tenant = &Tenant::default();
        let request = OwnerRequest {
            catalog,
            tenant,
            owner: Owner::vehicle("default"),
            vehicle_id: "default",
            car: vehicles.snapshot(tenant, "default").await.unwrap().state,
            language: None,
            time_zone: None,
            now_ms: self.start_ms + seconds * 1_000,
        };
        ask(&request).await
    }

    async fn at(&mut self, seconds: i64) -> Vec<String> {
        let look = async |request: &OwnerRequest<'_>| {
            self.reminders.notices(&self.car.app.vehicles, request, self.cursor).await
        };
        let delivery = self.ask(seconds, look).await.unwrap();
        self.cursor = delivery.cursor.parse().ok();
        texts(&delivery)
    }

    async fn remind(&self, text: &str, when: &str) {
        self.ask(0, async |request| self.reminders.add(request, text, Some(when), None).await).await.unwrap();
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_reminder_fires_once_across_a_restart_and_racing_instances() {
    let car = car().await;
    car.check("remind me in 20 minutes to check the oven => done").await;
    let (own, due_ms) = (requester("default", None), now_ms() + 20 * MINUTE);
    let apps = [car.restarted().await, car.restarted().await];
    assert_eq!(apps[0].errands.fire_reminders(due_ms - MINUTE).await.unwrap(), 0);

    let mut fired = tokio::task::JoinSet::new();
    for (app, late) in apps.iter().cycle().cloned().zip(0..8) {
        fired.spawn(async move { app.errands.fire_reminders(due_ms + late).await.unwrap() });
    }
    assert_eq!(fired.join_all().await.into_iter().sum::<usize>(), 1);
    assert_eq!(car.app.errands.reminders(&own).await.unwrap()[0].status, "due");

    let mut heard = tokio::task::JoinSet::new();
    for (app, late) in apps.iter().cycle().cloned().zip(10..18) {
        let own = own.clone();
        heard.spawn(async move { hear(&app, &own, None, due_ms + late).await });
    }
    let heard = heard.join_all().await;
    assert!(heard.iter().all(|it| texts(it) == ["Reminder: check the oven."] && it.cursor == heard[0].cursor));
    assert_eq!(texts(&hear(&apps[1], &own, Some(&heard[0].cursor), due_ms + MINUTE).await), NOTHING);
    assert_eq!(texts(&hear(&car.restarted().await, &own, None, due_ms + DAY).await), NOTHING);
    assert!(car.app.errands.reminders(&own).await.unwrap().is_empty());
}

const YEAR_S: i64 = 365 * DAY / 1_000;

impl Client<'_> {
    async fn due(&self, seconds: i64) -> Vec<Option<i64>> {
        let shown = self.ask(seconds, async |request| self.reminders.list(request).await).await.unwrap();
        shown.iter().map(|reminder| reminder.due_at_ms).collect()
    }
}

#[tokio::test]
async fn a_clock_that_was_ahead_moves_and_loses_no_reminder() {
    let car = car().await;
    let mut client = Client::of(&car, None);
    client.remind("rest", "every day at 8 am").await;
    client.remind("pay", "in 3 days").await;
    let due = client.due(0).await;
    for days in [0, 2] {
        assert_eq!(client.at(YEAR_S + days * DAY / 1_000).await.len(), 1);
    }
    assert_eq!(client.due(1).await, due);
    assert_eq!(client.at(1).await, NOTHING);

    let seconds = |at_ms: Option<i64>| (at_ms.unwrap() - client.start_ms) / 1_000 + 1;
    let (first_s, second_s) = (seconds(due[0]), seconds(due[1]));
    assert_eq!(car.app.errands.fire_reminders(due[0].unwrap()).await.unwrap(), 1);
    assert_eq!(client.at(first_s).await, ["Reminder: rest."]);
    assert!(client.at(second_s).await[0].contains("Reminder: pay."));
}

#[tokio::test]
async fn a_clock_that_was_behind_repeats_no_reminder_and_an_unset_one_times_none() {
    let car = car().await;
    let mut client = Client::of(&car, None);
    client.remind("pay", "in 5 minutes").await;
    assert_eq!(client.at(300).await, ["Reminder: pay."]);
    let in_1970 = 60 - client.start_ms / 1_000;
    for seconds in [400, in_1970, 500, -YEAR_S, 600] {
        assert_eq!(client.at(seconds).await, NOTHING, "{seconds}");
    }
    let added = client
        .ask(in_1970, async |request| client.reminders.add(request, "go", Some("in 5 minutes"), None).await)
        .await;
    assert_eq!(added.unwrap_err().code, "clock_not_set");
}

#[tokio::test]
async fn a_clock_that_was_ahead_mutes_no_alert() {
    let car = car().await;
    let mut client = Client::of(&car, None);
    for seconds in [YEAR_S, 3_600] {
        car.set(json!({"tyre.pressure.front_left": 1.0})).await;
        assert_eq!(client.at(seconds).await.len(), 1, "{seconds}");
        car.set(json!({"tyre.pressure.front_left": 2.9})).await;
        assert_eq!(client.at(seconds + 1).await, NOTHING);
    }
}

#[tokio::test]
async fn the_history_is_swept_only_by_a_time_that_has_stood_for_an_hour() {
    let car = car().await;
    car.say("Set the volume to 5").await;
    let (tenant, now, ahead) = (&Tenant::default(), now_ms(), now_ms() + 400 * DAY);
    let left_after = async |checks: Vec<i64>| {
        for at_ms in checks {
            car.app.history.sweep_if_trusted(at_ms).await.unwrap();
        }
        let history = &car.app.store.history;
        let turns = history.turns(tenant, None, Page::of("", 9)).await.unwrap();
        (turns.len(), history.audit(tenant, None, Page::of("", 9)).await.unwrap().len())
    };
    assert_eq!(left_after([[ahead; 12], [now; 12], [ahead; 12], [now; 12]].concat()).await, (1, 1));
    assert_eq!(left_after(vec![now + 31 * DAY; 25]).await, (0, 1));
}

#[tokio::test]
async fn a_lost_reply_loses_nothing_and_what_was_cancelled_meanwhile_is_not_said() {
    let (car, own) = (car().await, requester("default", None));
    car.check("remind me in a minute to rest => done\nremind me in a minute to sing => done").await;
    let (cursor, later_ms) = (hear(&car.app, &own, None, now_ms()).await.cursor, now_ms() + MINUTE);
    let lost = hear(&car.app, &own, Some(&cursor), later_ms).await;
    assert_eq!(texts(&lost), ["Reminder: rest. Reminder: sing."]);
    car.check("cancel the reminder to sing => done").await;
    let again = hear(&car.app, &own, Some(&cursor), later_ms + 1).await;
    assert_eq!((texts(&again), &again.cursor), (vec!["Reminder: rest.".into()], &lost.cursor));
    assert_eq!(texts(&hear(&car.app, &own, Some("999999999999999"), later_ms + 2).await), ["Reminder: rest."]);
}

#[tokio::test]
async fn one_that_repeats_is_said_once_for_all_the_times_that_were_missed() {
    let car = car().await;
    let mut client = Client::of(&car, None);
    client.remind("stretch", "every two hours").await;
    assert_eq!(client.at(7_199).await, NOTHING);
    assert_eq!(client.at(7_200).await, ["Reminder: stretch."]);
    let late = client.at(10 * 7_200 + 60).await;
    assert!(late.len() == 1 && late[0].starts_with("A reminder that was due "), "{late:?}");
    assert_eq!(client.at(11 * 7_200 - 1).await, NOTHING);
    assert_eq!(client.at(11 * 7_200).await, ["Reminder: stretch."]);
}

#[tokio::test]
async fn a_users_reminders_follow_them_reach_no_other_and_are_erased_with_them() {
    let mut car = car().await;
    car.request.user_id = Some("ann".into());
    car.check("一分钟后提醒我买礼物 => done\nremind me in a week to wrap it => done\n提醒我写贺卡 => done").await;
    car.request.user_id = Some("ben".into());
    car.check("list my reminders => done | no reminders\ncancel reminder 1 => refused").await;
    let later_ms = now_ms() + MINUTE;
    let stranger = Requester { tenant: "other".to_owned().try_into().unwrap(), ..requester("default", Some("ann")) };
    for other in [requester("default", Some("ben")), requester("default", None), requester("ann", None), stranger] {
        assert_eq!(texts(&hear(&car.app, &other, None, later_ms).await), NOTHING);
    }
    let ann = requester("hired", Some("ann"));
    assert_eq!(texts(&hear(&car.app, &ann, None, later_ms).await), ["提醒：买礼物。"]);

    let wakes = async || car.app.store.records.list(&Tenant::system(), "reminder-wake", Page::of("", 9)).await.unwrap();
    assert_eq!(wakes().await.len(), 1);
    car.app.privacy.erase_user(&Principal::default(), "ann").await.unwrap();
    assert_eq!(wakes().await.len(), 0);
    assert_eq!(texts(&hear(&car.app, &ann, None, later_ms + 8 * DAY).await), NOTHING);
}

#[tokio::test]
async fn a_time_that_was_brought_forward_does_not_come_as_well() {
    let (car, own) = (car().await, requester("default", None));
    let due = async || car.app.errands.reminders(&own).await.unwrap()[0].due_at_ms.unwrap();
    car.check("remind me every six hours to rest => done\nbring reminder 1 forward by an hour => done").await;
    let early_ms = due().await;
    assert_eq!(car.app.errands.fire_reminders(early_ms).await.unwrap(), 1);
    let then = Client { start_ms: early_ms, ..Client::of(&car, None) };
    assert_eq!(then.due(0).await, [Some(early_ms + 7 * 60 * MINUTE)]);
}

#[tokio::test]
async fn a_snooze_counts_from_the_hearing_and_revives_nothing_old() {
    let car = car().await;
    let mut client = Client { start_ms: now_ms() - 10 * 60 * MINUTE, ..Client::of(&car, None) };
    client.remind("sing", "in 1 second").await;
    client.remind("take the pills", "every eight hours").await;
    assert_eq!(client.at(1).await, ["Reminder: sing."]);
    car.app.errands.fire_reminders(client.start_ms + 8 * 60 * MINUTE).await.unwrap();
    assert_eq!(client.at(36_000).await.len(), 1);
    let said = "snooze reminder 2 => done | in 10 minutes: take the pills.
        remind me tomorrow at 5 pm to call Sam => done
        snooze it for an hour => done | tomorrow at 18:00: call Sam.";
    car.check(said).await;
}

#[tokio::test]
async fn an_old_cursor_does_not_hear_what_another_car_has_received() {
    let car = car().await;
    let mut client = Client::of(&car, None);
    client.remind("rest", "in 1 second").await;
    assert_eq!((client.at(1).await.len(), client.at(2).await.len()), (1, 0));
    for (seconds, notices) in [(3, 1), (3_600, 0), (4, 0)] {
        client.cursor = Some(0);
        assert_eq!(client.at(seconds).await.len(), notices, "{seconds}");
    }
}

#[tokio::test]
async fn a_full_book_keeps_a_reminder_that_nobody_has_heard() {
    let (car, own) = (car().await, requester("default", None));
    for when in [Some("in 1 second")].into_iter().chain([None; 99]) {
        car.app.errands.add_reminder(&own, "rest", when, None).await.unwrap();
    }
    car.app.errands.fire_reminders(now_ms() + MINUTE).await.unwrap();
    assert_eq!(car.app.errands.add_reminder(&own, "sing", None, None).await.unwrap_err().code, "too_many_reminders");
    hear(&car.app, &own, None, now_ms() + MINUTE).await;
    assert_eq!(car.app.errands.add_reminder(&own, "sing", None, None).await.unwrap().id, "101");
}

struct Hanging;

#[async_trait]
impl TripSource for Hanging {
    async fn arrival_ms(&self, _: &VehicleContext<'_>) -> Result<Option<i64>> {
        std::future::pending().await
    }

    async fn alerts(&self, _: &VehicleContext<'_>, _: Language) -> Result<Vec<TripAlert>> {
        std::future::pending().await
    }
}

#[tokio::test]
async fn a_provider_that_hangs_holds_up_no_other_notice() {
    let car = car().await;
    car.set(json!({"tyre.pressure.front_left": 1.6})).await;
    assert_eq!(Client::of(&car, Some(Arc::new(Hanging))).at(0).await, ["Tyre pressure is low: front left 1.6 bar."]);
}

#[tokio::test]
async fn what_comes_together_is_one_notice_and_no_repeat_is_said() {
    let car = car().await;
    let mut client = Client::of(&car, None);
    client.remind("rest", "in 10 seconds").await;
    assert_eq!(client.at(0).await, NOTHING);
    car.set(json!({"tyre.pressure.front_left": 1.6, "tyre.pressure.rear_left": 2.1})).await;
    assert_eq!(
        client.at(10).await,
        ["Tyre pressure is low: front left 1.6 bar and rear left 2.1 bar. Reminder: rest."]
    );
    car.set(json!({"tyre.pressure.front_left": 1.5, "tyre.pressure.rear_left": 2.3})).await;
    assert_eq!(client.at(20).await, NOTHING);
    // A reading that wavers about the limit is no news, and another tyre is.
    car.set(json!({"tyre.pressure.rear_left": 2.1, "tyre.pressure.rear_right": 2})).await;
    assert_eq!(client.at(30).await, ["Tyre pressure is low: rear right 2 bar."]);
    assert_eq!(client.at(610).await, ["Tyre pressure is low: rear left 2.1 bar."]);
    assert_eq!(client.at(7_200).await, NOTHING);
    assert_eq!(client.at(2 * 86_400).await.len(), 1, "the next drive hears of it again");
}

#[tokio::test]
async fn at_speed_only_the_urgent_is_said_and_a_reminder_waits_two_minutes_at_most() {
    let car = car().await;
    let mut client = Client::of(&car, None);
    client.remind("rest", "in 10 seconds").await;
    client.remind("sing", "in 100 seconds").await;
    car.set(json!({"speed": 120, "gear": "D", "tyre.pressure.front_left": 1.6})).await;
    assert_eq!(client.at(10).await, ["Tyre pressure is low: front left 1.6 bar."]);
    car.set(json!({"speed": 50})).await;
    assert_eq!(client.at(20).await, ["Reminder: rest."]);
    car.set(json!({"speed": 120})).await;
    assert_eq!(client.at(100).await, NOTHING);
    assert_eq!(client.at(219).await, NOTHING);
    assert_eq!(client.at(220).await, ["Reminder: sing."]);
}

#[tokio::test]
async fn a_window_is_told_of_on_locking_and_not_to_one_who_has_just_opened_it() {
    const OPEN: [&str; 1] = ["The car is locked. Still open: the driver's window."];
    let car = car().await;
    let mut client = Client::of(&car, None);
    assert_eq!(client.at(0).await, NOTHING);
    car.check("open the window => needs_confirmation\nyes => done").await;
    assert_eq!(client.at(1).await, NOTHING);
    assert_eq!(client.at(300).await, NOTHING);
    assert_eq!(client.at(301).await, OPEN);
    car.set(json!({"door.locked": false})).await;
    assert_eq!(client.at(302).await, NOTHING);
    car.set(json!({"door.locked": true})).await;
    assert_eq!(client.at(303).await, OPEN);
    car.set(json!({"gear": "D"})).await;
    assert_eq!(client.at(304).await, NOTHING);
}

#[tokio::test]
async fn an_alert_suggests_and_is_checked_again_on_delivery() {
    for language in [Language::En, Language::Zh] {
        let car = car().await;
        let own = Requester { language: Some(language), ..requester("default", None) };
        car.set(json!({"window.rear_left": 40, "sunroof": 50})).await;
        let first = hear(&car.app, &own, None, now_ms()).await;
        let [window, sunroof] = &first.notices[0].items[..] else { panic!("{first:?}") };
        assert!(car.app.vehicles.snapshot(&Tenant::default(), "default").await.unwrap().call_counts.is_empty());
        car.check(&format!("{} => done | window.rear_left = 0", window.suggestions[0].text)).await;
        assert_eq!(texts(&hear(&car.app, &own, None, now_ms()).await), [sunroof.text.as_str()]);
        car.check(&format!("{} => done | sunroof = 0", sunroof.suggestions[0].text)).await;
        assert_eq!(texts(&hear(&car.app, &own, None, now_ms()).await), NOTHING);
    }
}

#[tokio::test]
async fn a_look_that_finds_nothing_new_writes_nothing() {
    let car = car().await;
    car.set(json!({"tyre.pressure.front_left": 1.6})).await;
    let mut client = Client::of(&car, None);
    let version = async || {
        car.app.store.records.get(&Tenant::default(), "reminders", "vehicle:default").await.unwrap().unwrap().version
    };
    assert_eq!((client.at(0).await.len(), client.at(1).await.len()), (1, 0));
    let before = version().await;
    for seconds in 2..20 {
        client.at(seconds).await;
    }
    assert_eq!(version().await, before);
}

#[test]
fn an_alert_on_a_misspelt_signal_is_a_fault_of_the_catalog() {
    let misspelt = |text: &str| text.replace("window.rear_left: {en: the", "window.back_left: {en: the");
    let texts: Vec<_> = BUILT_IN.files.iter().map(|(name, text)| (*name, misspelt(text))).collect();
    let files: Vec<_> = texts.iter().map(|(name, text)| (*name, text.as_str())).collect();
    let faults = glovebox_errands::notices::check(&Catalog::compile(&files, &[]).unwrap());
    let expected =
        "errands/notices.yaml:1: the alerts: the alert open_window names window.back_left, which is no signal";
    assert_eq!(faults.iter().map(ToString::to_string).collect::<Vec<_>>(), [expected]);
}

/// The arrival and the alerts of a trip, or none while its provider is down.
#[derive(Default)]
struct Scripted(Mutex<Option<(i64, Vec<TripAlert>)>>);

impl Scripted {
    fn set(&self, arrives_ms: i64, kinds: &[&'static str]) {
        let alert = |&kind: &&'static str| TripAlert { kind, key: "a".into(), text: kind.into(), suggestion: None };
        *self.0.lock().unwrap() = Some((arrives_ms, kinds.iter().map(alert).collect()));
    }

    fn get(&self) -> Result<(i64, Vec<TripAlert>)> {
        self.0.lock().unwrap().clone().ok_or(Error::Catalog("down".into()))
    }
}

#[async_trait]
impl TripSource for Scripted {
    async fn arrival_ms(&self, _: &VehicleContext<'_>) -> Result<Option<i64>> {
        Ok(Some(self.get()?.0))
    }

    async fn alerts(&self, _: &VehicleContext<'_>, _: Language) -> Result<Vec<TripAlert>> {
        Ok(self.get()?.1)
    }
}

#[tokio::test]
async fn reminders_follow_the_arrival_and_the_trips_alerts_pass_the_same_engine() {
    let (car, trips) = (car().await, Arc::new(Scripted::default()));
    let mut client = Client::of(&car, Some(trips.clone()));
    car.set(json!({"nav.active": true, "speed": 120})).await;
    trips.set(client.start_ms + 30 * MINUTE, &["bad_weather", "short_range"]);
    client.remind("call Sam", "ten minutes before we arrive").await;
    client.remind("find the ticket", "five minutes before we arrive").await;
    client.remind("take the cake", "when we arrive").await;
    assert_eq!(client.at(0).await, ["short_range"]);
    car.set(json!({"speed": 40})).await;
    assert_eq!(client.at(1).await, ["bad_weather"]);

    trips.set(client.start_ms + 45 * MINUTE, &[]);
    assert_eq!(client.reminders.fire_due(&car.app.vehicles, client.start_ms + 20 * MINUTE).await.unwrap(), 0);
    assert_eq!(client.at(34 * 60).await, NOTHING);
    assert_eq!(client.at(35 * 60).await, ["Reminder: call Sam."]);
    *trips.0.lock().unwrap() = None;
    assert_eq!(client.at(40 * 60).await, ["Reminder: find the ticket."]);
    car.set(json!({"nav.active": false})).await;
    assert_eq!(client.at(41 * 60).await, ["The trip has ended. Reminder: take the cake."]);
}
