//! What opening does to the embedded store's files, and how processes share them.

use std::path::Path;

use glovebox_store::{
    DAY_MS, ErrorKind, IndexStats, OwnerFilter, Page, Passage, Posting, Retention, SearchScope, Store, Subject, Tenant,
    TurnList, Vectors, now_ms,
};
use serde_json::Value;
use tempfile::TempDir;

/// A folder with a fixture's records.
pub(crate) fn copy_of(fixture: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../cli/tests/fixtures");
    std::fs::copy(fixtures.join(fixture).join("glovebox.db"), folder.path().join("glovebox.db")).unwrap();
    folder
}

#[tokio::test]
async fn the_migration_from_format_3_keeps_each_turn_and_session() {
    let folder = copy_of("format-3-users");
    let db = rusqlite::Connection::open(folder.path().join("glovebox.db")).unwrap();
    // What an erasure leaves of a session whose id is "gone", and a turn that never finished.
    db.execute_batch(
        r#"INSERT INTO sessions VALUES ('default', char(10) || '283bb9deef02e6843abfb538efa1eca70801bd8a701c3f98191e123496339247', 0, '{"vehicle_id":"van","forgotten_at_ms":1}');
           INSERT INTO turns VALUES ('default', '0', 'open', 1, 1, 'key', '{}', '["step"]', NULL);"#,
    )
    .unwrap();
    let sql = "SELECT trace_id, request, envelope FROM turns WHERE envelope IS NOT NULL";
    let before: Vec<(String, String, String)> =
        db.prepare(sql).unwrap().query_map([], |row| row.try_into()).unwrap().map(Result::unwrap).collect();
    drop(db);

    let store = Store::embedded(folder.path()).unwrap();

    let tenant = &Tenant::default();
    assert_eq!(before.len(), 8);
    for (trace_id, request, envelope) in before {
        let turn = store.conversations.turn(tenant, &trace_id).await.unwrap().unwrap();
        let expected = [request, envelope].map(|json| serde_json::from_str::<Value>(&json).unwrap());
        assert_eq!([turn.request, turn.envelope.unwrap()], expected);
        assert_eq!(store.conversations.session(tenant, &turn.session_id).await.unwrap().version, 2);
    }
    assert_eq!(store.conversations.turn_by_key(tenant, "key").await.unwrap().unwrap().plan[0], "step");
    assert_eq!(store.conversations.session(tenant, "gone").await.unwrap().vehicle_id(), Some("van"));
    let anns = OwnerFilter { user_id: Some("ann"), vehicle_id: Some("van") };
    let sessions = store.history.find_turns(tenant, TurnList::Sessions, anns, Page::of("", 9)).await.unwrap();
    assert_eq!(sessions.items.len(), 2);
    assert_eq!(
        store.history.turns_of(tenant, &Subject::Vehicle("bus".into()), Page::of("", 9)).await.unwrap().len(),
        4
    );
    let outline = store.history.outlines(tenant, Page::newest(1, None)).await.unwrap().remove(0);
    assert_eq!((outline.text.unwrap().as_str(), outline.outcome.unwrap().as_str()), ("call Dad", "done"));
}

#[tokio::test]
async fn the_packed_rows_of_format_4_are_read() {
    let folder = copy_of("format-4");
    let store = Store::embedded(folder.path()).unwrap();
    let tenant = &Tenant::default();
    let last = store.history.last_turn(tenant, "s").await.unwrap().unwrap();
    assert_eq!(last.request["memory"]["last_answer"], "Done: the volume is at 5. (Simulated car.)");
    let envelope = store.conversations.turn(tenant, &last.trace_id).await.unwrap().unwrap().envelope.unwrap();
    assert_eq!(envelope["answer"], "Done: the temperature is at 24 °C. (Simulated car.)");
    let signals = ["media.volume", "climate.temperature.driver", "battery.level"];
    assert_eq!(signals.map(|signal| &envelope["vehicle_state"][signal]), [5, 24, 72]);
    assert_eq!(store.conversations.session(tenant, "s").await.unwrap().memory["last_answer"], envelope["answer"]);
}

#[tokio::test]
async fn a_sweep_shrinks_a_new_and_a_migrated_file() {
    for folder in [tempfile::tempdir().unwrap(), copy_of("format-3")] {
        let store = Store::embedded(folder.path()).unwrap();
        let size = || std::fs::metadata(folder.path().join("glovebox.db")).unwrap().len();
        for number in 0..300 {
            let mut claim = crate::conformance::claim(&number.to_string(), &number.to_string(), 1);
            claim.turn.at_ms = now_ms();
            claim.turn.request = crate::conformance::noise(8_000).into();
            store.conversations.claim(&Tenant::default(), claim).await.unwrap();
        }
        store.history.sweep(Retention::default(), now_ms()).await.unwrap();
        assert!(size() > 2_000_000, "{}", size());
        store.history.sweep(Retention::default(), now_ms() + 31 * DAY_MS).await.unwrap();
        assert!(size() < 200_000, "{}", size());
    }
}

#[test]
fn a_newer_or_an_unreleased_format_is_refused_untouched() {
    for (format, kind, advice) in
        [(99, ErrorKind::NewerFormat, "upgrade Glovebox"), (2, ErrorKind::Unavailable, "before the first release")]
    {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("glovebox.db");
        rusqlite::Connection::open(&path).unwrap().pragma_update(None, "user_version", format).unwrap();
        let before = std::fs::read(&path).unwrap();

        let error = Store::embedded(folder.path()).err().unwrap();

        let message = error.to_string();
        assert_eq!(error.kind(), kind);
        assert!(message.contains(&format!("format {format}")) && message.contains(advice), "{message}");
        assert_eq!(std::fs::read(&path).unwrap(), before);
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[test]
fn a_file_that_is_no_database_is_named() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("glovebox.db"), "not a database, and long enough to have a header").unwrap();
    let error = Store::embedded(folder.path()).err().unwrap();
    assert_eq!(error.kind(), ErrorKind::Corrupt);
    assert!(error.to_string().contains("glovebox.db"), "{error}");
}

#[test]
fn several_may_create_one_store_at_once() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| Store::embedded(folder.path()).map(drop).unwrap());
        }
    });
}

fn posting(number: u32, text: &str) -> Posting {
    let passage = Passage { revision: "r".into(), number, text: text.into(), ..Passage::default() };
    Posting { passage, terms: text.split(' ').map(Into::into).collect() }
}

fn scope() -> SearchScope {
    SearchScope { tenant: Tenant::default(), revisions: vec!["r".into()] }
}

#[tokio::test]
async fn an_index_of_an_unreleased_format_is_refused_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("index.db");
    rusqlite::Connection::open(&path).unwrap().pragma_update(None, "user_version", 1).unwrap();
    let before = std::fs::read(&path).unwrap();

    let error = Store::embedded(folder.path()).unwrap().index.stats(&scope(), "e").await.unwrap_err().to_string();

    assert!(error.contains("format 1") && error.contains("glovebox reindex"), "{error}");
    assert_eq!(std::fs::read(&path).unwrap(), before);
}

#[tokio::test]
async fn the_index_ranks_as_fts5_does() {
    let texts = ["tyre tyre wear", "胎压 check", "胎压 tyre of the spare wheel", "a", "b", "c", "d"];
    let db = rusqlite::Connection::open_in_memory().unwrap();
    db.execute_batch("CREATE VIRTUAL TABLE terms USING fts5(joined, tokenize = 'ascii')").unwrap();
    for row in (0..).zip(texts) {
        db.execute("INSERT INTO terms (rowid, joined) VALUES (?1, ?2)", row).unwrap();
    }
    let sql = "SELECT rowid, -bm25(terms) FROM terms WHERE terms MATCH 'tyre OR 胎压' ORDER BY rank";
    let expected: Vec<(u32, f32)> =
        db.prepare(sql).unwrap().query_map([], |row| row.try_into()).unwrap().map(Result::unwrap).collect();
    let folder = tempfile::tempdir().unwrap();
    let index = Store::embedded(folder.path()).unwrap().index;
    index
        .add(&Tenant::default(), (0..).zip(texts).map(|(number, text)| posting(number, text)).collect())
        .await
        .unwrap();

    let hits = index.by_terms(&scope(), &["tyre".into(), "胎压".into()], 9).await.unwrap();

    assert_eq!((hits.len(), expected.len()), (3, 3));
    for (hit, (number, score)) in hits.iter().zip(expected) {
        assert!(hit.passage.number == number && (hit.score - score).abs() < 1e-5, "{hit:?}, not {number}: {score}");
    }
}

#[tokio::test]
async fn a_search_sees_each_write_of_another_process() {
    let folder = tempfile::tempdir().unwrap();
    let [reader, writer] = [(); 2].map(|()| Store::embedded(folder.path()).unwrap().index);
    let (tenant, stats) = (Tenant::default(), async || reader.stats(&scope(), "e").await.unwrap());
    for number in 0..2 {
        writer.add(&tenant, vec![posting(number, "fuse")]).await.unwrap();
        assert_eq!(stats().await, IndexStats { passages: number + 1, vectors: number });
        let vectors = Vectors { revision: "r".into(), embedder: "e".into(), by_number: vec![(number, vec![1.0])] };
        writer.put_vectors(&tenant, vectors).await.unwrap();
        assert_eq!(stats().await, IndexStats { passages: number + 1, vectors: number + 1 });
    }
    writer.remove(&tenant, "r").await.unwrap();
    assert_eq!(stats().await, IndexStats::default());
}
