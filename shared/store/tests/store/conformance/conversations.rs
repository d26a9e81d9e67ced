use futures_util::future::join_all;
use glovebox_store::{Claim, Session, Store, Tenant, Turn};
use serde_json::json;

super::on_every_back_end!(
    a_session_is_written_only_at_its_version,
    one_of_racing_claims_wins,
    a_taken_key_leaves_nothing_behind,
    the_first_envelope_counts,
    a_late_finish_leaves_the_session_alone,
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
    assert!(port.finish(tenant, "t", json!(0), json!("none")).await.unwrap_err().is_conflict());
    port.claim(tenant, claim("t", "s", 1)).await.unwrap();
    assert_eq!(port.finish(tenant, "t", json!(1), json!("one")).await.unwrap(), json!(1));
    assert_eq!(port.finish(tenant, "t", json!(2), json!("two")).await.unwrap(), json!(1));
    assert_eq!(port.turn(tenant, "t").await.unwrap().unwrap().envelope, Some(json!(1)));
    assert_eq!(port.session(tenant, "s").await.unwrap(), Session { version: 2, memory: json!("one") });
}

async fn a_late_finish_leaves_the_session_alone(store: &Store, tenant: &Tenant) {
    let port = &store.conversations;
    port.claim(tenant, claim("slow", "s", 1)).await.unwrap();
    port.claim(tenant, claim("next", "s", 2)).await.unwrap();
    assert_eq!(port.finish(tenant, "slow", json!(1), json!("stale")).await.unwrap(), json!(1));
    assert_eq!(port.session(tenant, "s").await.unwrap(), Session { version: 2, memory: json!("claimed") });
}

async fn tenants_share_no_conversation(store: &Store, tenant: &Tenant) {
    let (port, other) = (&store.conversations, &super::new_tenant());
    port.claim(tenant, keyed(claim("t", "s", 1))).await.unwrap();
    assert_eq!(port.session(other, "s").await.unwrap(), Session::default());
    assert_eq!(port.turn(other, "t").await.unwrap(), None);
    assert_eq!(port.turn_by_key(other, "key").await.unwrap(), None);
    port.claim(other, keyed(claim("t", "s", 1))).await.unwrap();
}
