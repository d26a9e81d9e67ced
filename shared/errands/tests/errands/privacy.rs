//! What erasing a user takes out of a car that others use too, and what it leaves them.

use glovebox_access::Principal;
use glovebox_app::Settings;
use glovebox_catalog::ToolCall;
use glovebox_store::{Page, Tenant};
use glovebox_tools::ExternalHost;
use glovebox_vehicle::Caller;
use serde_json::json;

use crate::places::{self, OPEN};
use crate::support::Car;

impl Car {
    /// In the user's own session.
    async fn check_as(&mut self, user_id: &str, conversation: &str) {
        (self.request.user_id, self.request.session_id) = (Some(user_id.into()), Some(user_id.into()));
        self.check(conversation).await;
    }

    /// Erases Ann, and checks that these words, which stood in the store's files, are gone from them.
    async fn erase_ann(&self, words: &[&str]) {
        let found = || {
            let files = std::fs::read_dir(self.settings.data.as_ref().unwrap()).unwrap();
            // By another process, since closing a file here would drop SQLite's locks on it.
            let all = std::process::Command::new("cat").args(files.map(|file| file.unwrap().path())).output().unwrap();
            let all = String::from_utf8_lossy(&all.stdout).into_owned();
            words.iter().copied().filter(|word| all.contains(word)).collect::<Vec<_>>()
        };
        assert_eq!(found(), words);
        self.app.privacy.erase_user(&Principal::default(), "ann").await.unwrap();
        assert_eq!(found(), [""; 0]);
    }
}

#[tokio::test]
async fn a_users_texts_leave_the_car_and_all_that_others_took_over() {
    let mut car = Car::new().await;
    car.check_as(
        "ann",
        "Set my home address to 12 Quokka Street => done
        Take me home => done
        Add a stop at Numbat Lane => done
        Call Wombat => done
        Play Echidna Blues => done",
    )
    .await;
    car.check_as(
        "bob",
        "Add a stop at the bakery => done | Numbat
        Start navigation => done | Quokka
        Create a calm mode: play some jazz => done
        Calm mode => done
        Call Dad => done
        Undo => done | Wombat
        Hang up => done",
    )
    .await;
    car.erase_ann(&["Quokka", "Numbat", "Wombat", "Echidna"]).await;
    car.check(
        r#"Undo => chat | phone.call = null | nav.destination = null | nav.active = false | media.playing = true
        Exit calm mode => done | nav.waypoints = ["the bakery"] | !Echidna
        Take me home => needs_input"#,
    )
    .await;
    let export = car.app.privacy.export_user(&Principal::default(), "bob").await.unwrap();
    assert!(export.turns[1].answer.as_ref().unwrap().contains("navigating to “[erased]”"), "{}", json!(export.turns));
}

#[tokio::test]
async fn what_another_has_said_too_and_the_cars_own_home_stay() {
    let mut car = Car::new().await;
    car.check("Set my home address to 9 Dock Road => done").await;
    car.check_as("ann", "Take me home => done | 9 Dock Road \n Call Mom => done").await;
    car.check_as("bob", "Call Mom => done").await;
    car.erase_ann(&[]).await;
    car.check(r#"Thanks => chat | nav.destination = null | nav.home = "9 Dock Road" | phone.call = "Mom""#).await;
}

#[tokio::test]
async fn a_home_that_a_user_wrote_to_the_car_goes_with_the_destination_that_another_made_of_it() {
    let mut car = Car::new().await;
    let visitor = ExternalHost {
        tenant: Tenant::default(),
        vehicle_id: "default".into(),
        key_id: None,
        seat: Default::default(),
    };
    let call: ToolCall =
        serde_json::from_value(json!({"tool": "set_home", "arguments": {"value": "Quokka Street"}})).unwrap();
    car.app.chat.gate.call(&Caller { user_id: Some("ann".into()), ..visitor.next_call() }, &call).await;
    car.check_as("bob", "Take me home => done | Quokka").await;
    car.erase_ann(&["Quokka"]).await;
    car.check("Say that again => chat | !Quokka \n Take me home => needs_input | nav.destination = null").await;
}

#[tokio::test]
async fn a_users_places_go_and_those_of_the_trip_under_way_stay() {
    let (mut car, _atlas) = places::car(OPEN).await;
    car.check_as("ann", "Navigate to Hill Library => done").await;
    car.check_as("bob", "When will we arrive? => done \n Navigate to Rye Bakery => done").await;
    car.erase_ann(&["Hill Library"]).await;
    let notes = car.app.store.records.list(&Tenant::default(), "trip-notes", Page::of("", 9)).await.unwrap();
    assert_eq!(notes[0].body["pins"].as_array().unwrap().len(), 1);
    car.check("When will we arrive? => done | 10 km").await;
}

#[tokio::test]
async fn a_text_from_a_clock_that_was_ahead_is_erased_from_later_rows() {
    let (mut car, tenant) = (Car::new().await, &Tenant::default());
    let call: ToolCall =
        serde_json::from_value(json!({"tool": "navigate", "arguments": {"value": "Quokka Street"}})).unwrap();
    let visitor =
        ExternalHost { tenant: tenant.clone(), vehicle_id: "default".into(), key_id: None, seat: Default::default() };
    let ahead = Caller { user_id: Some("ann".into()), call_id: "f".repeat(32), ..visitor.next_call() };
    car.app.chat.gate.call(&ahead, &call).await;
    car.check_as("bob", "Start navigation => done | Quokka \n Navigate to the airport => done").await;
    car.erase_ann(&["Quokka"]).await;
    car.check(r#"Undo => chat | nav.destination = "the airport""#).await;
}

#[tokio::test]
async fn a_text_that_the_user_was_the_last_to_ask_for_leaves_the_car() {
    let mut car = Car::new().await;
    car.check_as("bob", "Call Mom => done \n Hang up => done").await;
    car.check_as("ann", "Call Mom => done").await;
    car.erase_ann(&[]).await;
    car.check("Thanks => chat | phone.call = null").await;
    let export = car.app.privacy.export_user(&Principal::default(), "bob").await.unwrap();
    assert_eq!(export.audit[0].arguments, json!({"value": "Mom"}));
}

#[tokio::test]
async fn a_wipe_leaves_nothing_for_a_users_scene_to_put_back() {
    let mut car = Car::new().await;
    car.check_as("ann", "Navigate to Quokka Street => done").await;
    car.check_as("bob", "Create a shop mode: navigate to the mall => done \n Shop mode => done").await;
    car.app.privacy.wipe_vehicle(&Principal::default(), "default").await.unwrap();
    car.check("Navigate to the mall => done").await;
    assert_eq!(car.say("Exit shop mode").await.vehicle_state["nav.destination"], "the mall");
    car.check("List my scenes => done | shop").await;
}

#[tokio::test]
async fn a_real_car_is_told_again_and_ever_less_often_while_it_holds_an_erased_text() {
    let car = Car::with(Settings { remote_vehicle: true, ..Settings::default() }).await;
    let (vehicles, records, tenant) = (&car.app.vehicles, &car.app.store.vehicles, &Tenant::default());
    let state = serde_json::from_value(json!({"nav.destination": "Quokka Street"})).unwrap();
    vehicles.report(tenant, "van", &state, None).await.unwrap();
    vehicles.reset(tenant, "van").await.unwrap();
    for (seconds_later, is_told) in [(0, true), (0, false), (11, true), (11, false), (10, true)] {
        let mut record = records.vehicle(tenant, "van").await.unwrap();
        let sent_at_ms = &mut record.signals.get_mut("_link").unwrap()["erased"][0]["sent_at_ms"];
        *sent_at_ms = json!(sent_at_ms.as_i64().unwrap() - seconds_later * 1_000);
        records.put_vehicle(tenant, "van", record).await.unwrap();

        vehicles.report(tenant, "van", &state, None).await.unwrap();
        let commands = vehicles.commands(tenant, "van", 0, 0).await.unwrap();
        assert_eq!(commands.len(), usize::from(is_told), "{seconds_later} s later");
        for command in commands {
            let refusal = serde_json::from_value(json!({"id": command.id, "status": "refused"})).unwrap();
            vehicles.acknowledge(tenant, "van", refusal).await.unwrap();
        }
    }
}
