//! What a trip tells the engine that speaks first.

use glovebox_scripted::atlas::Answer;
use glovebox_store::now_ms;

use crate::notices::{MINUTE, hear, requester};
use crate::places::{OPEN, car, move_south};
use crate::support::Car;

/// A client that keeps its cursor.
struct Ears<'a>(&'a Car, Option<String>);

impl Ears<'_> {
    async fn after(&mut self, minutes: i64) -> String {
        let requester = requester("default", None);
        let delivery = hear(&self.0.app, &requester, self.1.as_deref(), now_ms() + minutes * MINUTE).await;
        self.1 = Some(delivery.cursor);
        delivery.notices.into_iter().map(|notice| notice.text).collect()
    }
}

#[tokio::test]
async fn a_range_that_falls_short_is_told_without_asking_a_provider() {
    let (car, atlas) = car(&["nominatim", "osrm"]).await;
    let mut ears = Ears(&car, None);
    car.check("Navigate to Midvale => done").await;
    atlas.visits();
    assert_eq!(ears.after(0).await, "");
    move_south(&car, 30.0).await;
    car.check(r#"set {"battery.range": 150, "battery.level": 30}"#).await;
    let heard = ears.after(1).await;
    assert!(heard.contains("The range is 150 km, too little for the 170 km to Midvale"), "{heard}");
    assert!(heard.contains("OSRM") && heard.contains("simulated position"), "{heard}");
    assert!(atlas.visits().is_empty());
    car.check(r#"Plan charging stops => done | nav.waypoints = ["Volt Point, 14 Elm Street, Homeby"]"#).await;
    assert_eq!(ears.after(20).await, "");
}

#[tokio::test]
async fn bad_weather_ahead_is_told_with_its_source_and_fetched_once() {
    let (car, atlas) = car(OPEN).await;
    let mut ears = Ears(&car, None);
    car.check("Navigate to Midvale => done").await;
    let heard = ears.after(0).await;
    assert!(heard.contains("heavy snow about 180 km ahead") && heard.contains("Open-Meteo"), "{heard}");
    atlas.visits();
    let other = car.restarted().await;
    for minute in 1..4 {
        hear(&other, &requester("default", None), ears.1.as_deref(), now_ms() + minute * MINUTE).await;
    }
    assert!(atlas.visits().is_empty());
}

#[tokio::test]
async fn a_broken_provider_is_not_asked_at_every_poll() {
    let (car, atlas) = car(OPEN).await;
    let mut ears = Ears(&car, None);
    atlas.answer("osrm", Answer::text(500, ""));
    car.check("Navigate to Farport => partial").await;
    atlas.visits();
    for _ in 0..3 {
        assert_eq!(ears.after(0).await, "");
    }
    assert_eq!(atlas.visits().len(), 1);
    atlas.mend();
    assert!(ears.after(2).await.contains("700 km to Farport"));
}

#[tokio::test]
async fn a_reminder_before_the_arrival_waits_for_the_car() {
    let (car, _atlas) = car(OPEN).await;
    let mut ears = Ears(&car, None);
    car.check("Navigate to the airport => done\nRemind me to call Sam ten minutes before we arrive => done").await;
    assert_eq!(ears.after(35).await, "", "the car has not moved");
    move_south(&car, 31.0).await;
    assert!(ears.after(36).await.contains("call Sam"));
}
