//! The gate before a real car, whose end of the mailbox the tests play.

use glovebox_store::Page;
use glovebox_vehicle::adapters::Remote;
use glovebox_vehicle::mailbox::Command;

use super::*;

impl Rig {
    async fn parked() -> Self {
        let rig = Self::new(Remote).await;
        rig.report(json!({"speed": 0, "trunk": false, "media.volume": 30}), None).await;
        rig
    }

    async fn report(&self, state: Value, sequence: Option<u64>) -> Vec<String> {
        let state = serde_json::from_value(state).unwrap();
        self.gate.vehicles().report(&Tenant::default(), "car", &state, sequence).await.unwrap().into_keys().collect()
    }

    async fn next_command(&self) -> Command {
        self.gate.vehicles().commands(&Tenant::default(), "car", now_ms(), 60_000).await.unwrap().remove(0)
    }

    async fn ack(&self, id: &str, status: &str, state: Value) {
        let ack = serde_json::from_value(json!({"id": id, "status": status, "state": state})).unwrap();
        self.gate.vehicles().acknowledge(&Tenant::default(), "car", ack).await.unwrap();
    }

    /// The process that sends it dies before the car answers.
    async fn open_the_trunk_and_die(&self) {
        self.approve(approval("c")).await;
        let (caller, call) = (caller("c"), open_trunk());
        tokio::select! {
            result = self.gate.call(&caller, &call) => panic!("it did not wait: {result:?}"),
            command = self.next_command() => assert_eq!(json!(command.set), json!({"trunk": true})),
        }
    }

    /// Each entry's event, user and whether it had a yes.
    async fn audit(&self) -> Value {
        let audit = self.store.history.audit(&Tenant::default(), None, Page::of("", 99)).await.unwrap();
        audit.iter().map(|entry| json!([entry.event, entry.user_id, entry.approved])).collect()
    }
}

#[tokio::test]
async fn what_a_car_does_is_audited_though_nobody_waits_any_more() {
    let rig = Rig::parked().await;
    rig.open_the_trunk_and_die().await;
    for _ in 0..2 {
        rig.ack("c", "done", json!({"trunk": true})).await;
    }
    assert_eq!(rig.audit().await, json!([["sent", "ann", true], ["run", "ann", true]]));
    let retry = rig.call("c", &open_trunk()).await;
    assert_eq!((retry.status, json!(retry.before)), (Status::Success, json!({"trunk": false})));
}

#[tokio::test]
async fn a_retry_is_not_refused_while_the_car_may_still_act() {
    let rig = Rig::parked().await;
    rig.open_the_trunk_and_die().await;
    rig.report(json!({"speed": 30, "trunk": true}), None).await;
    let (late, call) = (Caller { deadline_ms: 0, ..caller("c") }, open_trunk());
    let answer = async {
        tokio::time::sleep(std::time::Duration::from_millis(100)).await;
        rig.ack("c", "done", json!({"trunk": true})).await;
    };
    assert_eq!(tokio::join!(rig.gate.call(&late, &call), answer).0.status, Status::Success);
    assert_eq!(rig.get("speed").await, 30);
}

#[tokio::test]
async fn a_retry_hears_what_the_car_answered() {
    for (status, trunk, code, event) in [
        ("done", false, Code::NotConfirmed, "not_confirmed"),
        ("unknown", true, Code::NotConfirmed, "not_confirmed"),
        ("refused", false, Code::NotNow, "refused"),
        ("expired", false, Code::Expired, "refused"),
    ] {
        let rig = Rig::parked().await;
        rig.open_the_trunk_and_die().await;
        rig.ack("c", status, json!({"trunk": trunk})).await;
        assert_eq!((rig.call("c", &open_trunk()).await.code, &rig.audit().await[1][0]), (Some(code), &json!(event)));
    }
}

#[tokio::test]
async fn silence_is_not_confirmed_and_a_late_answer_is_added() {
    let rig = Rig::parked().await;
    let hurried = Caller { deadline_ms: now_ms() + 2_000, ..caller("c") };
    let result = rig.gate.call(&hurried, &tool("set_volume", json!({"value": 9}))).await;
    assert_eq!(
        (result.code, result.simulated, rig.get("media.volume").await),
        (Some(Code::NotConfirmed), false, json!(30))
    );
    rig.ack("c", "done", json!({"media.volume": 9})).await;
    let events = ["sent", "not_confirmed", "run"].map(|event| json!([event, "ann", false]));
    assert_eq!((rig.audit().await, rig.get("media.volume").await), (json!(events), json!(9)));
}

#[tokio::test]
async fn racing_steps_stay_two() {
    let (rig, louder) = (Rig::parked().await, tool("set_volume", json!({"by": 1})));
    let car = async {
        for _ in 0..2 {
            let Command { id, set, .. } = rig.next_command().await;
            tokio::time::sleep(std::time::Duration::from_millis(100)).await;
            rig.ack(&id, "done", json!(set)).await;
        }
    };
    tokio::join!(rig.call("a", &louder), rig.call("b", &louder), car);
    assert_eq!(rig.get("media.volume").await, 32);
}

#[tokio::test]
async fn a_report_that_was_overtaken_is_dropped_and_an_odd_signal_alone() {
    let rig = Rig::parked().await;
    assert_eq!(rig.report(json!({"speed": 30, "wiper": 9, "warp": 1}), Some(8)).await, ["warp", "wiper"]);
    rig.report(json!({"speed": 0}), Some(7)).await;
    assert_eq!(
        json!(rig.gate.vehicles().snapshot(&Tenant::default(), "car").await.unwrap().state),
        json!({"speed": 30})
    );

    rig.report(json!({"speed": "broken"}), Some(9)).await;
    assert_eq!(
        rig.call("c", &open_trunk()).await.reason.unwrap().get(glovebox_text::Language::En),
        "the car's speed is not known"
    );
}

#[tokio::test]
async fn a_step_starts_from_a_reading_between_two_steps() {
    let rig = Rig::parked().await;
    assert!(rig.report(json!({"climate.temperature.driver": 21.3_f32}), None).await.is_empty());
    let car = async {
        let Command { id, set, .. } = rig.next_command().await;
        assert_eq!(json!(set), json!({"climate.power": true, "climate.temperature.driver": 22.5}));
        rig.ack(&id, "done", json!({"climate.power": true, "climate.temperature.driver": 22.4})).await;
    };
    let warmer = tool("set_temperature", json!({"by": 1, "zones": ["driver"]}));
    let result = tokio::join!(rig.call("c", &warmer), car).0;
    assert_eq!((result.status, &result.before["climate.temperature.driver"]), (Status::Success, &json!(21.3)));
    assert_eq!(result.unreported, ["climate.power"]);
}

#[tokio::test]
async fn no_step_starts_from_what_the_car_has_not_reported() {
    let rig = Rig::parked().await;
    let result = rig.call("c", &tool("set_temperature", json!({"by": 1}))).await;
    assert_eq!((result.status, result.code), (Status::NeedsInput, Some(Code::NeedsValue)));
    assert_eq!(result.reason.unwrap().get(glovebox_text::Language::En), "the car has not reported the temperature");
    assert_eq!(rig.gate.vehicles().commands(&Tenant::default(), "car", now_ms(), 0).await.unwrap(), []);
}
