//! What only the AWS back end must show, against the same servers.

mod stack;

use aws_sdk_dynamodb::types::AttributeValue;
use glovebox_store::{Approval, Claim, ErrorKind, Hit, IndexStats, Page, Session, Subject, Tenant};
use opensearch::indices::IndicesPutMappingParts;
use serde_json::json;
pub(crate) use stack::Stack;

use crate::conformance::conversations::claim;
use crate::conformance::index::{add, embed, scope, words};

macro_rules! on_a_stack {
    ($($case:ident),* $(,)?) => {
        mod only {
            $(
                #[tokio::test(flavor = "multi_thread")]
                #[ignore = "needs localstack/services"]
                async fn $case() {
                    let stack = super::Stack::create().await;
                    super::$case(&stack, &glovebox_store::Tenant::default()).await;
                    stack.delete().await;
                }
            )*
        }
    };
}

on_a_stack!(
    a_newer_row_is_refused_untouched,
    released_turns_are_listed_and_wiped_with_new_ones,
    a_record_too_large_writes_nothing,
    every_row_of_a_turn_is_swept_in_its_time,
    blobs_share_the_bucket_with_any_key,
    scores_are_those_of_the_embedded_index,
    a_newer_index_is_refused_untouched,
    a_deleted_index_is_empty_and_is_made_anew,
);

async fn rows(stack: &Stack) -> Vec<std::collections::HashMap<String, AttributeValue>> {
    stack.dynamodb.scan().table_name(&stack.name).send().await.unwrap().items.unwrap()
}

async fn a_newer_row_is_refused_untouched(stack: &Stack, tenant: &Tenant) {
    let port = &stack.store.conversations;
    port.put_session(tenant, "s", Session::default()).await.unwrap();
    let mut row = rows(stack).await.remove(0);
    row.insert("format".into(), AttributeValue::N("99".into()));
    stack.dynamodb.put_item().table_name(&stack.name).set_item(Some(row.clone())).send().await.unwrap();

    let read = port.session(tenant, "s").await.unwrap_err();
    let write = port.claim(tenant, claim("t", "s", 2)).await.unwrap_err();

    for error in [read, write] {
        assert!(error.kind() == ErrorKind::NewerFormat && error.to_string().contains("format 99"), "{error}");
    }
    assert_eq!(rows(stack).await, [row]);
}

async fn released_turns_are_listed_and_wiped_with_new_ones(stack: &Stack, tenant: &Tenant) {
    stack.put_released_rows().await;
    let mut new = claim("f", "new", 1);
    new.turn.request = json!({"vehicle_id": "default"});
    stack.store.conversations.claim(tenant, new).await.unwrap();
    let history = &stack.store.history;
    let car = &Subject::Vehicle("default".into());
    let newest = history.turns_of(tenant, car, Page::newest(2, None)).await.unwrap();
    assert_eq!((newest[0].trace_id.as_str(), &newest[1].request["text"]), ("f", &json!("yes")));
    assert_eq!(history.turns(tenant, None, Page::of("", 9)).await.unwrap().len(), 7);

    assert_eq!(history.erase(tenant, car, &[]).await.unwrap().trace_ids.len(), 6);

    let mut left = Vec::from_iter(rows(stack).await.iter().map(|row| row["pk"].as_s().unwrap().clone()));
    left.retain(|key| ["#turn", "#idempotency", "#user"].iter().any(|kind| key.contains(kind)));
    left.sort();
    assert_eq!(left, ["default#turn#0", "default#turns", "default#turns#open"]);
}

async fn a_record_too_large_writes_nothing(stack: &Stack, tenant: &Tenant) {
    let claim = Claim { memory: json!(crate::conformance::noise(900_000)), ..claim("t", "s", 1) };
    let error = stack.store.conversations.claim(tenant, claim).await.unwrap_err();
    assert!(!error.is_conflict() && error.to_string().contains("an item holds 400 KB"), "{error}");
    assert_eq!(rows(stack).await, []);
}

async fn every_row_of_a_turn_is_swept_in_its_time(stack: &Stack, tenant: &Tenant) {
    let [call_id, vehicle_id, tool] = ["c", "car", "unlock"].map(String::from);
    let approval = Approval { call_id, vehicle_id, tool, arguments: json!({}), expires_at_ms: 2_000 };
    stack.store.conversations.claim(tenant, Claim { approvals: vec![approval], ..claim("t", "s", 1) }).await.unwrap();
    let rows = rows(stack).await;
    let in_30_days = (glovebox_store::now_ms() + 30 * glovebox_store::DAY_MS) / 1000;
    for row in &rows {
        let due = if row["pk"].as_s().unwrap() == "default#approval#c" { 3_602 } else { in_30_days };
        let swept_at: i64 = row["expires_at"].as_n().unwrap().parse().unwrap();
        assert!((due - 600..=due).contains(&swept_at), "{row:?}");
    }
    assert_eq!(rows.len(), 5);
}

async fn blobs_share_the_bucket_with_any_key(stack: &Stack, tenant: &Tenant) {
    let [stray, upload] = ["blobs/default/old/a b+手册.pdf", "old/a b+手册.pdf"];
    for key in [stray, upload] {
        stack.s3.put_object().bucket(&stack.name).key(key).body(vec![1].into()).send().await.unwrap();
    }
    stack.store.blobs.put(tenant, "new/original", vec![1]).await.unwrap();
    stack.store.blobs.remove_folder(tenant, "old").await.unwrap();
    assert_eq!(stack.object_keys().await, ["blobs/default/new/original", upload]);
}

async fn scores_are_those_of_the_embedded_index(stack: &Stack, tenant: &Tenant) {
    let (embedded, _folder) = crate::conformance::embedded();
    let texts =
        ["the tyre", "the tyre the tyre wear", "the 胎压 of a tyre", "the 胎压", "the fuse", "the a b", "c", "d"];
    let mut found = Vec::new();
    for store in [&embedded, &stack.store] {
        add(store, tenant, "r", &texts).await;
        let mut hits = store.index.by_terms(&scope(tenant, "r"), &words("the tyre 胎压"), 9).await.unwrap();
        embed(store, tenant, "r", "e", &[[0.28, 0.96], [-0.6, 0.8], [0.8, -0.6], [-1.0, 0.0]]).await;
        hits.extend(store.index.by_vector(&scope(tenant, "r"), "e", &[1.0, 0.0], 9).await.unwrap());
        assert_eq!(hits.len(), 10);
        found.push(hits);
    }
    let alike = |(a, b): (&Hit, &Hit)| a.passage == b.passage && (a.score - b.score).abs() < 1e-4;
    assert!(found[0].iter().zip(&found[1]).all(alike), "{found:#?}");
}

async fn a_newer_index_is_refused_untouched(stack: &Stack, tenant: &Tenant) {
    let (port, indices, names) = (&stack.store.index, stack.opensearch.indices(), [stack.name.as_str()]);
    let mark = async |format: u32| {
        let meta = json!({"_meta": {"glovebox_format": format, "vectors": {"method": "exact"}}});
        let reply = indices.put_mapping(IndicesPutMappingParts::Index(&names)).body(meta).send().await;
        reply.unwrap().error_for_status_code().unwrap();
    };
    add(&stack.store, tenant, "r", &["a"]).await;
    mark(99).await;
    assert_eq!(port.remove(tenant, "r").await.unwrap_err().kind(), ErrorKind::NewerFormat);
    assert_eq!(port.add(tenant, vec![]).await.unwrap_err().kind(), ErrorKind::NewerFormat);
    assert_eq!(port.reset_if_damaged().await.unwrap_err().kind(), ErrorKind::NewerFormat);
    assert_eq!(port.stats(&scope(tenant, "r"), "e").await.unwrap_err().kind(), ErrorKind::NewerFormat);
    mark(1).await;
    assert_eq!(port.stats(&scope(tenant, "r"), "e").await.unwrap().passages, 1);
}

async fn a_deleted_index_is_empty_and_is_made_anew(stack: &Stack, tenant: &Tenant) {
    let (store, scope) = (&stack.store, &scope(tenant, "r"));
    add(store, tenant, "r", &["a"]).await;
    stack.delete_index().await;
    assert_eq!(store.index.stats(scope, "e").await.unwrap(), IndexStats::default());
    add(store, tenant, "r", &["b"]).await;
    embed(store, tenant, "r", "e", &[[1.0, 0.0]]).await;
    assert_eq!(store.index.by_vector(scope, "e", &[1.0, 0.0], 9).await.unwrap().len(), 1);
}
