//! What erasing a user takes out of a car that others use too, and what it leaves them.

use glovebox_core::ToolCall;
use glovebox_service::access::Principal;
use glovebox_store::{Page, Tenant};
use glovebox_vehicle::{Caller, Visitor};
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
        self.app.chat.privacy().erase_user(&Principal::default(), "ann").await.unwrap();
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
    let export = car.app.chat.privacy().export_user(&Principal::default(), "bob").await.unwrap();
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
    let visitor =
        Visitor { tenant: Tenant::default(), vehicle_id: "default".into(), key_id: None, seat: Default::default() };
    let call: ToolCall =
        serde_json::from_value(json!({"tool": "set_home", "arguments": {"value": "Quokka Street"}})).unwrap();
    car.app.garage.call(&Caller { user_id: Some("ann".into()), ..visitor.next_call() }, &call).await;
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
