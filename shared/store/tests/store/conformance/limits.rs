//! Sizes, counts and ids at which a back end has to page, pack or escape.

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use glovebox_store::{CallRecord, DocumentEntry, Finish, IndexStats, Session, Store, Tenant, VehicleRecord};
use serde_json::json;

use super::conversations::claim;
use super::history::newest;
use super::index::{add, embed, scope, words};
use super::vehicles::call;

super::on_every_back_end!(
    a_large_envelope_comes_back_whole,
    racing_finishes_agree,
    racing_writers_lose_no_update,
    no_two_ids_share_a_row,
    a_long_audit_is_whole,
    a_large_library_is_whole,
    a_large_folder_is_removed,
    a_long_revision_is_whole,
    an_index_never_written_is_empty,
    racing_first_writes_share_an_index,
);

async fn a_large_envelope_comes_back_whole(store: &Store, tenant: &Tenant) {
    let (port, envelope) = (&store.conversations, json!(["检查胎压。".repeat(50_000), super::noise(400_000)]));
    port.claim(tenant, claim("t", "s", 1)).await.unwrap();
    port.finish(tenant, "t", Finish::new(envelope.clone(), json!("done"))).await.unwrap();
    assert!(port.turn(tenant, "t").await.unwrap().unwrap().envelope == Some(envelope));
}

async fn racing_finishes_agree(store: &Store, tenant: &Tenant) {
    let port = &store.conversations;
    port.claim(tenant, claim("t", "s", 1)).await.unwrap();
    let finish = async |n| port.finish(tenant, "t", Finish::new(json!(n), json!(n))).await.unwrap().unwrap_or(json!(n));
    let envelopes = join_all((0..8).map(finish)).await;
    assert_eq!(envelopes, vec![envelopes[0].clone(); 8]);
    assert_eq!(port.session(tenant, "s").await.unwrap(), Session { version: 2, memory: envelopes[0].clone() });
}

async fn racing_writers_lose_no_update(store: &Store, tenant: &Tenant) {
    let port = &store.vehicles;
    let count = async |n: u8| loop {
        let mut vehicle = port.vehicle(tenant, "car").await.unwrap();
        *vehicle.call_counts.entry("set_fan".into()).or_default() += 1;
        match port.commit_call(tenant, call(&n.to_string(), false), Some(vehicle)).await {
            Err(error) if error.is_conflict() => {}
            committed => break committed.unwrap(),
        }
    };
    join_all((0..8).map(count)).await;
    let VehicleRecord { version, call_counts, .. } = port.vehicle(tenant, "car").await.unwrap();
    assert_eq!((version, call_counts["set_fan"]), (8, 8));
    assert_eq!(store.history.audit(tenant, Some("car"), newest(99)).await.unwrap().len(), 8);
}

async fn no_two_ids_share_a_row(store: &Store, tenant: &Tenant) {
    let long = "长".repeat(1_000);
    let mut ids = ["", "#", "a", "A", "a#", "a#turn#a", "~a", "a b+/%23", &long, &format!("{long}.")].map(String::from);
    ids.sort();
    for id in &ids {
        store.conversations.claim(tenant, claim(id, id, 1)).await.unwrap();
        store
            .library
            .publish(tenant, DocumentEntry { document_id: id.clone(), ..DocumentEntry::default() }, None)
            .await
            .unwrap();
    }
    for id in &ids {
        assert_eq!(store.conversations.turn(tenant, id).await.unwrap(), Some(claim(id, id, 1).turn));
    }
    let entries = store.library.entries(tenant).await.unwrap();
    assert_eq!(entries.into_iter().map(|entry| entry.document_id).collect::<Vec<_>>(), ids);
}

/// DynamoDB's page is 1 MB.
async fn a_long_audit_is_whole(store: &Store, tenant: &Tenant) {
    for at_ms in 0..14 {
        let call = CallRecord { at_ms, result: json!(super::noise(200_000)), ..call(&format!("{at_ms:02}"), false) };
        store.vehicles.commit_call(tenant, call, None).await.unwrap();
    }
    for (limit, oldest) in [(0, 14), (12, 2), (u32::MAX, 0)] {
        let times: Vec<_> =
            store.history.audit(tenant, Some("car"), newest(limit)).await.unwrap().iter().map(|c| c.at_ms).collect();
        assert_eq!(times, (oldest..14).rev().collect::<Vec<_>>());
    }
}

async fn a_large_library_is_whole(store: &Store, tenant: &Tenant) {
    for n in 0..14 {
        let entry = DocumentEntry { document_id: n.to_string(), ..super::library::entry(0, &super::noise(200_000)) };
        store.library.publish(tenant, entry, None).await.unwrap();
    }
    assert_eq!(store.library.entries(tenant).await.unwrap().len(), 14);
}

/// S3's page is 1,000 keys.
async fn a_large_folder_is_removed(store: &Store, tenant: &Tenant) {
    let put = async |n| store.blobs.put(tenant, &format!("a/{n:04}"), vec![]).await.unwrap();
    stream::iter(0..1_002).for_each_concurrent(16, put).await;
    store.blobs.remove_folder(tenant, "a").await.unwrap();
    for key in ["a/0000", "a/0999", "a/1000", "a/1001"] {
        assert_eq!(store.blobs.get(tenant, key).await.unwrap(), None, "{key}");
    }
}

async fn a_long_revision_is_whole(store: &Store, tenant: &Tenant) {
    let (port, scope) = (&store.index, &scope(tenant, "r"));
    add(store, tenant, "r", &["a"; 1_100]).await;
    let numbers: Vec<_> = port.passages(tenant, "r", 5..u32::MAX).await.unwrap().iter().map(|p| p.number).collect();
    assert_eq!(numbers, (5..1_100).collect::<Vec<_>>());
    assert_eq!(port.by_terms(scope, &words("a"), 1_050).await.unwrap().len(), 1_050);
    embed(store, tenant, "r", "e", &[[1.0, 0.0]; 510]).await;
    assert_eq!(port.without_vectors(scope, "e", u32::MAX).await.unwrap().len(), 590);
    port.remove(tenant, "r").await.unwrap();
    assert_eq!(port.stats(scope, "e").await.unwrap(), IndexStats::default());
}

async fn an_index_never_written_is_empty(store: &Store, tenant: &Tenant) {
    let (port, scope) = (&store.index, &scope(tenant, "r"));
    embed(store, tenant, "r", "e", &[[1.0, 0.0]]).await;
    port.remove(tenant, "r").await.unwrap();
    port.reset_if_damaged().await.unwrap();
    assert_eq!(port.by_terms(scope, &words("a"), 9).await.unwrap(), []);
    assert_eq!(port.by_vector(scope, "e", &[1.0, 0.0], 9).await.unwrap(), []);
    assert_eq!(port.frequencies(scope, &[words("a")]).await.unwrap(), [0]);
    assert!(port.describe().await.unwrap().contains("vectors"));
}

async fn racing_first_writes_share_an_index(store: &Store, tenant: &Tenant) {
    join_all(["a", "b", "c", "d"].map(|revision| add(store, tenant, revision, &["text"]))).await;
    assert_eq!(store.index.stats(&scope(tenant, "a b c d"), "e").await.unwrap().passages, 4);
}
