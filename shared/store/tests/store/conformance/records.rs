use futures_util::future::join_all;
use glovebox_store::{Collection, Counts, MAX_KEY_BYTES, Page, Record, Store, Tenant, now_ms};
use serde_json::json;

super::on_every_back_end!(
    a_record_is_written_only_at_its_version,
    an_expired_record_was_never_written,
    records_are_listed_by_prefix_in_pages,
    racing_updates_all_count,
    racing_additions_all_count,
    tenants_and_kinds_share_no_record,
);

fn record(key: &str, version: i64) -> Record {
    Record { key: key.into(), version, expires_at_ms: None, body: json!({"of": key, "at": version}) }
}

async fn a_record_is_written_only_at_its_version(store: &Store, tenant: &Tenant) {
    let port = &store.records;
    for key in ["", "车 #1", &"k".repeat(MAX_KEY_BYTES)] {
        assert!(port.put(tenant, "kind", record(key, 1)).await.unwrap_err().is_conflict());
        port.put(tenant, "kind", record(key, 0)).await.unwrap();
        assert!(port.put(tenant, "kind", record(key, 0)).await.unwrap_err().is_conflict());
        port.put(tenant, "kind", record(key, 1)).await.unwrap();
        assert_eq!(port.get(tenant, "kind", key).await.unwrap(), Some(Record { version: 2, ..record(key, 1) }));
        for _ in 0..2 {
            port.delete(tenant, "kind", key).await.unwrap();
        }
        assert_eq!(port.get(tenant, "kind", key).await.unwrap(), None);
    }
    let long = "k".repeat(2 * MAX_KEY_BYTES);
    assert!(!port.put(tenant, "kind", record(&long, 0)).await.unwrap_err().is_conflict());
    assert_eq!(port.get(tenant, "kind", &long).await.unwrap(), None);
}

async fn an_expired_record_was_never_written(store: &Store, tenant: &Tenant) {
    let (port, later) = (&store.records, Some(now_ms() + 600_000));
    port.put(tenant, "kind", Record { expires_at_ms: Some(now_ms() - 1), ..record("a", 0) }).await.unwrap();
    port.put(tenant, "kind", Record { expires_at_ms: later, ..record("b", 0) }).await.unwrap();
    assert_eq!(port.get(tenant, "kind", "a").await.unwrap(), None);
    let live = Record { version: 1, expires_at_ms: later, ..record("b", 0) };
    assert_eq!(port.list(tenant, "kind", Page::of("", 1)).await.unwrap(), [live]);
    assert!(port.put(tenant, "kind", record("a", 1)).await.unwrap_err().is_conflict());
    assert!(port.put(tenant, "kind", record("b", 0)).await.unwrap_err().is_conflict());
    port.put(tenant, "kind", record("a", 0)).await.unwrap();
    assert_eq!(port.get(tenant, "kind", "a").await.unwrap(), Some(Record { version: 1, ..record("a", 0) }));
}

async fn records_are_listed_by_prefix_in_pages(store: &Store, tenant: &Tenant) {
    for key in ["a", "b/", "b/1", "b/2", "b/车", "b0", "c"] {
        store.records.put(tenant, "kind", record(key, 0)).await.unwrap();
    }
    for (after, descending, keys) in [
        (None, false, "b/ b/1"),
        (Some("b/1"), false, "b/2 b/车"),
        (Some("b/车"), false, ""),
        (Some("z"), false, ""),
        (None, true, "b/车 b/2"),
        (Some("b/1"), true, "b/"),
        (Some("z"), true, "b/车 b/2"),
    ] {
        let page = Page { after: after.map(Into::into), descending, ..Page::of("b/", 2) };
        let found = store.records.list(tenant, "kind", page).await.unwrap();
        assert_eq!(found.iter().map(|record| record.key.as_str()).collect::<Vec<_>>().join(" "), keys, "{after:?}");
    }
}

async fn racing_updates_all_count(store: &Store, tenant: &Tenant) {
    let numbers = Collection::<u32>::new(store, "kind");
    for result in join_all((0..8).map(|_| numbers.update(tenant, "n", None, |n| n.unwrap_or(0) + 1))).await {
        result.unwrap();
    }
    assert_eq!(numbers.get(tenant, "n").await.unwrap().unwrap().body, 8);
}

async fn racing_additions_all_count(store: &Store, tenant: &Tenant) {
    let (port, until) = (&store.counters, Some(now_ms() + 600_000));
    let counts = |times: i64| Counts::from([("up".into(), times), ("down: 2".into(), -2 * times)]);
    let sums = join_all((0..8).map(|_| port.add(tenant, "kind", "a", counts(1), until))).await;
    let mut seen: Vec<_> = sums.into_iter().map(|sums| sums.unwrap()["up"]).collect();
    seen.sort();
    assert_eq!(seen, [1, 2, 3, 4, 5, 6, 7, 8]);
    port.add(tenant, "kind", "b", counts(3), None).await.unwrap();
    let rows = port.rows(tenant, "kind", Page::of("", 9)).await.unwrap();
    assert_eq!(rows, [("a".into(), counts(8)), ("b".into(), counts(3))]);
}

async fn tenants_and_kinds_share_no_record(store: &Store, tenant: &Tenant) {
    store.records.put(tenant, "kind", record("a", 0)).await.unwrap();
    store.counters.add(tenant, "kind", "a", Counts::from([("n".into(), 1)]), None).await.unwrap();
    for (tenant, kind) in [(&super::new_tenant(), "kind"), (tenant, "kin")] {
        assert_eq!(store.records.get(tenant, kind, "a").await.unwrap(), None);
        assert_eq!(store.records.list(tenant, kind, Page::of("", 9)).await.unwrap(), []);
        assert_eq!(store.counters.rows(tenant, kind, Page::of("", 9)).await.unwrap(), []);
    }
}
