use futures_util::future::join_all;
use glovebox_store::{Approval, CallRecord, Claim, Store, Tenant, VehicleRecord};
use serde_json::json;

use super::history::newest;

super::on_every_back_end!(
    a_vehicle_is_written_only_at_its_version,
    one_of_racing_commits_of_a_call_wins,
    an_approval_expires_and_is_spent_once,
    a_failed_commit_writes_nothing,
    the_audit_is_newest_first,
    tenants_share_no_vehicle,
);

fn vehicle(version: i64, fan: u8) -> VehicleRecord {
    VehicleRecord { version, signals: [("fan".into(), json!(fan))].into(), call_counts: [("set_fan".into(), 1)].into() }
}

pub(crate) fn call(call_id: &str, approved: bool) -> CallRecord {
    CallRecord {
        key_id: None,
        event: glovebox_store::AuditEvent::Run,
        call_id: call_id.into(),
        vehicle_id: "car".into(),
        user_id: None,
        trace_id: "t".into(),
        at_ms: 1_000,
        tool: "set_fan".into(),
        arguments: json!({"value": 2}),
        approved,
        result: json!({"status": "success"}),
    }
}

async fn approve(store: &Store, tenant: &Tenant, call_id: &str) -> Approval {
    let CallRecord { call_id, vehicle_id, tool, arguments, .. } = call(call_id, true);
    let approval = Approval { call_id, vehicle_id, tool, arguments, expires_at_ms: 2_000 };
    let claim = Claim { approvals: vec![approval.clone()], ..super::conversations::claim("t", "s", 1) };
    store.conversations.claim(tenant, claim).await.unwrap();
    approval
}

async fn a_vehicle_is_written_only_at_its_version(store: &Store, tenant: &Tenant) {
    let port = &store.vehicles;
    assert_eq!(port.vehicle(tenant, "car").await.unwrap(), VehicleRecord::default());
    port.put_vehicle(tenant, "car", vehicle(0, 1)).await.unwrap();
    assert!(port.put_vehicle(tenant, "car", vehicle(0, 2)).await.unwrap_err().is_conflict());
    port.put_vehicle(tenant, "car", vehicle(1, 3)).await.unwrap();
    assert_eq!(port.vehicle(tenant, "car").await.unwrap(), vehicle(2, 3));
}

async fn one_of_racing_commits_of_a_call_wins(store: &Store, tenant: &Tenant) {
    let port = &store.vehicles;
    let results = join_all((0..8).map(|_| port.commit_call(tenant, call("c", false), None))).await;
    assert_eq!(results.iter().filter(|result| result.is_ok()).count(), 1);
    assert_eq!(port.call(tenant, "c").await.unwrap(), Some(call("c", false)));
}

async fn an_approval_expires_and_is_spent_once(store: &Store, tenant: &Tenant) {
    let port = &store.vehicles;
    let approval = approve(store, tenant, "c").await;
    assert_eq!(port.approval(tenant, "c", 2_000).await.unwrap(), Some(approval));
    assert_eq!(port.approval(tenant, "c", 2_001).await.unwrap(), None);
    port.commit_call(tenant, call("c", true), Some(vehicle(0, 2))).await.unwrap();
    assert_eq!(port.approval(tenant, "c", 1_000).await.unwrap(), None);
    assert_eq!(port.vehicle(tenant, "car").await.unwrap(), vehicle(1, 2));
}

async fn a_failed_commit_writes_nothing(store: &Store, tenant: &Tenant) {
    let port = &store.vehicles;
    approve(store, tenant, "stale").await;
    for (call, version) in [(call("stale", true), 7), (call("unapproved", true), 0)] {
        let id = call.call_id.clone();
        assert!(port.commit_call(tenant, call, Some(vehicle(version, 2))).await.unwrap_err().is_conflict());
        assert_eq!(port.call(tenant, &id).await.unwrap(), None);
    }
    assert!(port.approval(tenant, "stale", 1_000).await.unwrap().is_some());
    assert_eq!(port.vehicle(tenant, "car").await.unwrap(), VehicleRecord::default());
}

async fn the_audit_is_newest_first(store: &Store, tenant: &Tenant) {
    let port = &store.vehicles;
    for (id, vehicle_id, at_ms) in [("b", "car", 2), ("c", "car", 3), ("a", "car", 1), ("x", "van", 4)] {
        let call = CallRecord { at_ms, vehicle_id: vehicle_id.into(), ..call(id, false) };
        port.commit_call(tenant, call, None).await.unwrap();
    }
    let ids: Vec<_> = store
        .history
        .audit(tenant, Some("car"), newest(2))
        .await
        .unwrap()
        .into_iter()
        .map(|call| call.call_id)
        .collect();
    assert_eq!(ids, ["c", "b"]);
}

async fn tenants_share_no_vehicle(store: &Store, tenant: &Tenant) {
    let (port, other) = (&store.vehicles, &super::new_tenant());
    approve(store, tenant, "approved").await;
    port.commit_call(tenant, call("c", false), Some(vehicle(0, 2))).await.unwrap();
    assert_eq!(port.vehicle(other, "car").await.unwrap(), VehicleRecord::default());
    assert_eq!(port.approval(other, "approved", 0).await.unwrap(), None);
    assert_eq!(port.call(other, "c").await.unwrap(), None);
    assert_eq!(store.history.audit(other, None, newest(9)).await.unwrap(), []);
    assert!(port.commit_call(other, call("approved", true), None).await.unwrap_err().is_conflict());
}
