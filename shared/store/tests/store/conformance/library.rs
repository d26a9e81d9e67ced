use futures_util::future::join_all;
use glovebox_store::{
    DocumentEntry, DocumentRecord, HeldRecord, JobPurpose, JobRecord, JobState, Store, Tenant, Version,
};
use serde_json::json;

super::on_every_back_end!(
    one_of_racing_publishes_wins_with_its_job,
    an_ended_job_neither_changes_nor_publishes,
    an_entry_outlasts_its_document,
    only_open_jobs_lapse,
    tenants_share_no_library,
);

pub(crate) fn entry(writes: i64, revision: &str) -> DocumentEntry {
    let current = Version {
        number: 1,
        revision: revision.into(),
        sha256: "00".into(),
        source: Some("manuals/手册.pdf".into()),
        chunker: 1,
        language: "zh".into(),
        pages: 2,
        passages: 3,
        has_scans: false,
        published_at_ms: 1_000,
        restored_from: Some(1),
        groups: Some(["dealers".into()].into()),
        failed_chunker: 2,
    };
    let held = HeldRecord {
        revision: "held".into(),
        asked_at_us: 6,
        pages: 1,
        characters: 4,
        current_characters: 900,
        excerpt: "禁止访问".into(),
        held_at_ms: 2_000,
        groups: Some(["dealers".into()].into()),
    };
    let document = DocumentRecord {
        pins: vec![glovebox_store::PinRecord { quote: "It holds 40 l.".into(), ..Default::default() }],
        name: "手册.pdf".into(),
        model: None,
        sample: false,
        groups: ["workshop".into()].into(),
        current,
        earlier: vec![],
        held: Some(held),
    };
    DocumentEntry { document_id: "d".into(), writes, asked_at_us: 5, document: Some(document) }
}

fn job(id: &str, state: JobState) -> JobRecord {
    JobRecord {
        id: id.into(),
        document_id: "d".into(),
        name: "手册.pdf".into(),
        model: None,
        sha256: "00".into(),
        source: None,
        groups: None,
        purpose: JobPurpose::Upload,
        is_sample: false,
        asked_at_us: 5,
        state,
    }
}

fn running(id: &str, lease_until_ms: i64) -> JobRecord {
    job(id, JobState::Running { lease_until_ms })
}

fn done(id: &str) -> JobRecord {
    job(id, JobState::Done { report: json!({"pages": 2}) })
}

async fn one_of_racing_publishes_wins_with_its_job(store: &Store, tenant: &Tenant) {
    let (port, ids) = (&store.library, ["a", "b", "c", "d"]);
    for id in ids {
        port.put_job(tenant, running(id, 9)).await.unwrap();
    }
    let results = join_all(ids.map(|id| port.publish(tenant, entry(0, id), Some(done(id))))).await;
    assert_eq!(results.iter().filter(|result| result.is_ok()).count(), 1);
    for (id, result) in ids.into_iter().zip(results) {
        let expected = if result.is_ok() { done(id) } else { running(id, 9) };
        assert_eq!(port.job(tenant, id).await.unwrap(), Some(expected));
        assert_eq!(port.entry(tenant, "d").await.unwrap() == entry(1, id), result.is_ok());
        assert!(result.err().is_none_or(|error| error.is_conflict()));
    }
}

async fn an_ended_job_neither_changes_nor_publishes(store: &Store, tenant: &Tenant) {
    let port = &store.library;
    let failed = job("j", JobState::Failed { code: "interrupted".into(), message: "gone".into() });
    port.put_job(tenant, failed.clone()).await.unwrap();
    assert!(port.put_job(tenant, running("j", 9)).await.unwrap_err().is_conflict());
    assert!(port.publish(tenant, entry(0, "j"), Some(done("j"))).await.unwrap_err().is_conflict());
    assert_eq!(port.job(tenant, "j").await.unwrap(), Some(failed));
    assert_eq!(port.entries(tenant).await.unwrap(), []);
}

async fn an_entry_outlasts_its_document(store: &Store, tenant: &Tenant) {
    let port = &store.library;
    assert_eq!(
        port.entry(tenant, "d").await.unwrap(),
        DocumentEntry { document_id: "d".into(), ..DocumentEntry::default() }
    );
    port.publish(tenant, entry(0, "a"), None).await.unwrap();
    port.publish(tenant, DocumentEntry { document: None, ..entry(1, "a") }, None).await.unwrap();
    assert!(port.publish(tenant, entry(1, "stale"), None).await.unwrap_err().is_conflict());
    assert_eq!(port.entries(tenant).await.unwrap(), [DocumentEntry { document: None, ..entry(2, "a") }]);
}

async fn only_open_jobs_lapse(store: &Store, tenant: &Tenant) {
    let port = &store.library;
    let queued = job("queued", JobState::Queued { lease_until_ms: 9 });
    for job in [queued.clone(), running("renewed", 9), running("renewed", 10), running("done", 9), done("done")] {
        port.put_job(tenant, job).await.unwrap();
    }
    assert_eq!(port.lapsed_jobs(tenant, 10).await.unwrap(), [queued]);
}

async fn tenants_share_no_library(store: &Store, tenant: &Tenant) {
    let (port, other) = (&store.library, &super::new_tenant());
    port.publish(tenant, entry(0, "a"), Some(running("j", 9))).await.unwrap();
    assert_eq!(port.entries(other).await.unwrap(), []);
    assert_eq!(port.job(other, "j").await.unwrap(), None);
    assert_eq!(port.lapsed_jobs(other, 10).await.unwrap(), []);
    port.publish(other, entry(0, "b"), None).await.unwrap();
    assert_eq!(port.entry(tenant, "d").await.unwrap(), entry(1, "a"));
}
