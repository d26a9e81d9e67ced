use std::sync::Arc;

use futures_util::future::join_all;
use glovebox_store::{BaseState, Claim, Finish, Page, Session, Store, Tenant, Turn};
use serde_json::json;

super::on_every_back_end!(
    a_session_is_written_only_at_its_version,
    one_of_racing_claims_wins,
    a_taken_key_leaves_nothing_behind,
    the_first_envelope_counts,
    a_late_finish_leaves_the_session_alone,
    a_vehicle_state_comes_back_whole_whatever_its_base,
    tenants_share_no_conversation,
);

pub(crate) fn claim(trace_id: &str, session_id: &str, session_version: i64) -> Claim {
    let turn = Turn {
        trace_id: trace_id.into(),
        session_id: session_id.into(),
        session_version,
        at_ms: 1_000,
        request: json!({"text": "打开车窗"}),
        plan: json!(["step"]),
        envelope: None,
    };
    Claim { turn, memory: json!("claimed"), idempotency_key: None, approvals: vec![], audit: vec![] }
}

fn keyed(claim: Claim) -> Claim {
    Claim { idempotency_key: Some("key".into()), ..claim }
}

async fn a_session_is_written_only_at_its_version(store: &Store, tenant: &Tenant) {
    let port = &store.conversations;
    let put = |version, memory| port.put_session(tenant, "s", Session { version, memory: json!(memory) });
    assert_eq!(port.session(tenant, "s").await.unwrap(), Session::default());
    assert!(put(1, "early").await.unwrap_err().is_conflict());
    put(0, "first").await.unwrap();
    assert!(put(0, "stale").await.unwrap_err().is_conflict());
    put(1, "second").await.unwrap();
    assert_eq!(port.session(tenant, "s").await.unwrap(), Session { version: 2, memory: json!("second") });
}

async fn one_of_racing_claims_wins(store: &Store, tenant: &Tenant) {
    let port = &store.conversations;
    let results = join_all((0..8).map(|n| port.claim(tenant, claim(&n.to_string(), "s", 1)))).await;
    assert_eq!(results.iter().filter(|result| result.is_ok()).count(), 1);
    for (n, result) in results.into_iter().enumerate() {
        assert_eq!(port.turn(tenant, &n.to_string()).await.unwrap().is_some(), result.is_ok());
        assert!(result.err().is_none_or(|error| error.is_conflict()));
    }
}

async fn a_taken_key_leaves_nothing_behind(store: &Store, tenant: &Tenant) {
    let port = &store.conversations;
    port.claim(tenant, keyed(claim("first", "a", 1))).await.unwrap();
    assert!(port.claim(tenant, keyed(claim("second", "b", 1))).await.unwrap_err().is_conflict());
    assert_eq!(port.turn_by_key(tenant, "key").await.unwrap(), Some(claim("first", "a", 1).turn));
    assert_eq!(port.session(tenant, "b").await.unwrap(), Session::default());
}

async fn the_first_envelope_counts(store: &Store, tenant: &Tenant) {
    let port = &store.conversations;
    assert!(port.finish(tenant, "t", Finish::new(json!(0), json!("none"))).await.unwrap_err().is_conflict());
    port.claim(tenant, claim("t", "s", 1)).await.unwrap();
    assert_eq!(port.finish(tenant, "t", Finish::new(json!(1), json!("one"))).await.unwrap(), None);
    assert_eq!(port.finish(tenant, "t", Finish::new(json!(2), json!("two"))).await.unwrap(), Some(json!(1)));
    let Turn { plan, envelope, .. } = port.turn(tenant, "t").await.unwrap().unwrap();
    assert_eq!((plan, envelope), (json!(null), Some(json!(1))));
    assert_eq!(port.session(tenant, "s").await.unwrap(), Session { version: 2, memory: json!("one") });
}

async fn a_late_finish_leaves_the_session_alone(store: &Store, tenant: &Tenant) {
    let port = &store.conversations;
    port.claim(tenant, claim("slow", "s", 1)).await.unwrap();
    port.claim(tenant, claim("next", "s", 2)).await.unwrap();
    assert_eq!(port.finish(tenant, "slow", Finish::new(json!(1), json!("stale"))).await.unwrap(), None);
    assert_eq!(port.session(tenant, "s").await.unwrap(), Session { version: 2, memory: json!("claimed") });
}

async fn a_vehicle_state_comes_back_whole_whatever_its_base(store: &Store, tenant: &Tenant) {
    let port = &store.conversations;
    let state = |signals: &serde_json::Value| serde_json::from_value(signals.clone()).unwrap();
    let base = json!({"a": 1, "b": null, "c": [], "d": 2.5, "e": "off", "f": 0});
    let later_base = json!({"a": 2, "z": 0});
    // Each state with the part of it that is stored.
    let cases = [
        (&base, base.clone(), json!({})),
        (
            &base,
            json!({"0": 1, "a": 1.0, "c": [], "cc": null, "e": "on"}),
            json!({"0": 1, "a": 1.0, "cc": null, "e": "on"}),
        ),
        (&base, json!({"d": 2.5}), json!({"d": 2.5})),
        (&base, json!({}), json!({})),
        (&later_base, json!({"a": 1, "z": 0}), json!({"a": 1})),
    ];
    let finish = |base, whole| {
        let base = Arc::new(BaseState::new(state(base)));
        Finish::new(json!({"answer": "Done"}), json!(null)).with_vehicle_state(&state(whole), &base)
    };
    for (id, (base, whole, _)) in ["1", "2", "3", "4", "5"].into_iter().zip(&cases) {
        port.claim(tenant, Claim { idempotency_key: Some(id.into()), ..claim(id, id, 1) }).await.unwrap();
        port.finish(tenant, id, finish(base, whole)).await.unwrap();
    }
    let listed = store.history.turns(tenant, None, Page::of("", 9)).await.unwrap();
    assert_eq!(listed.len(), cases.len());
    for (turn, (base, whole, stored)) in listed.into_iter().zip(&cases) {
        let id = &turn.trace_id.clone();
        assert_eq!(&turn.envelope.as_ref().unwrap()["vehicle_state"], stored);
        store.history.redact_turn(tenant, turn).await.unwrap();
        let expected = Some(json!({"answer": "Done", "vehicle_state": whole}));
        assert_eq!(port.turn(tenant, id).await.unwrap().unwrap().envelope, expected);
        assert_eq!(port.turn_by_key(tenant, id).await.unwrap().unwrap().envelope, expected);
        assert_eq!(port.finish(tenant, id, finish(base, base)).await.unwrap(), expected);
    }
}

async fn tenants_share_no_conversation(store: &Store, tenant: &Tenant) {
    let (port, other) = (&store.conversations, &super::new_tenant());
    port.claim(tenant, keyed(claim("t", "s", 1))).await.unwrap();
    assert_eq!(port.session(other, "s").await.unwrap(), Session::default());
    assert_eq!(port.turn(other, "t").await.unwrap(), None);
    assert_eq!(port.turn_by_key(other, "key").await.unwrap(), None);
    port.claim(other, keyed(claim("t", "s", 1))).await.unwrap();
}
