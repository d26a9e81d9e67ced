//! What opening does to the embedded store's files, and how processes share them.

use glovebox_store::{Census, ErrorKind, Passage, Posting, Scope, Store, Tenant, Vectors};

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

fn scope() -> Scope {
    Scope { tenant: Tenant::default(), revisions: vec!["r".into()] }
}

#[tokio::test]
async fn an_index_of_an_unreleased_format_is_refused_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("index.db");
    rusqlite::Connection::open(&path).unwrap().pragma_update(None, "user_version", 1).unwrap();
    let before = std::fs::read(&path).unwrap();

    let error = Store::embedded(folder.path()).unwrap().index.census(&scope(), "e").await.unwrap_err().to_string();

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
    let (tenant, census) = (Tenant::default(), async || reader.census(&scope(), "e").await.unwrap());
    for number in 0..2 {
        writer.add(&tenant, vec![posting(number, "fuse")]).await.unwrap();
        assert_eq!(census().await, Census { passages: number + 1, vectors: number });
        let vectors = Vectors { revision: "r".into(), embedder: "e".into(), by_number: vec![(number, vec![1.0])] };
        writer.put_vectors(&tenant, vectors).await.unwrap();
        assert_eq!(census().await, Census { passages: number + 1, vectors: number + 1 });
    }
    writer.remove(&tenant, "r").await.unwrap();
    assert_eq!(census().await, Census::default());
}
