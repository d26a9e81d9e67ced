//! Missing models, and an index that is lost or broken.

use futures_util::FutureExt;
use glovebox_error::ErrorKind;
use glovebox_knowledge::{JobStatus, Outcome, Route};

use super::{Glovebox, LOAD_QUESTION, leaflet};

#[tokio::test]
async fn without_the_models_words_are_searched_and_vectors_come_later() {
    let glovebox = Glovebox::without_models();
    let report = glovebox.add("rack.md", None, &leaflet(30)).await;
    assert!(report.vectors == 0 && report.contents.warnings[0].contains("words only"), "{report:?}");
    let retrieval = glovebox.retrieve(LOAD_QUESTION).await;
    assert_eq!(retrieval.source, [Route::Bm25]);
    assert!(retrieval.notes[0].contains("embedder") && retrieval.notes[1].contains("reranker"), "{retrieval:?}");

    let glovebox = glovebox.with_models().await;
    let retrieval = glovebox.retrieve("the bike rack").await;
    assert_eq!((retrieval.source, retrieval.notes), (vec![Route::Bm25, Route::Dense, Route::Rerank], vec![]));
    assert_eq!(glovebox.knowledge.check(&glovebox.tenant).await.unwrap().vectors, 2);
}

#[tokio::test]
async fn one_question_does_not_wait_for_all_the_vectors_of_a_long_manual() {
    let glovebox = Glovebox::without_models();
    let long: String = (0..300).map(|n| format!("# Part {n}\n\nIt fits.\n\n")).collect();
    glovebox.add("long.md", None, &(long + &leaflet(30))).await;
    let glovebox = glovebox.with_models().await;

    let retrieval = glovebox.retrieve(LOAD_QUESTION).await;

    assert_eq!(retrieval.source, [Route::Bm25, Route::Rerank]);
    assert!(retrieval.notes[0].contains("vectors are incomplete"), "{retrieval:?}");
    let health = glovebox.knowledge.check(&glovebox.tenant).await.unwrap();
    assert!((1..health.passages / 2).contains(&health.vectors), "{health:?}");
    glovebox.knowledge.complete_vectors(&glovebox.tenant).await.unwrap();
    assert!(glovebox.retrieve(LOAD_QUESTION).await.source.contains(&Route::Dense));
}

#[tokio::test]
async fn a_lost_or_broken_index_is_an_error_until_it_is_rebuilt() {
    type Damage = fn(Vec<u8>) -> Option<Vec<u8>>;
    let damages: [Damage; 4] = [
        |_| None,
        |_| Some(b"not a database, and long enough to have a header".to_vec()),
        |bytes| Some(bytes[..bytes.len() / 2].to_vec()),
        |bytes| Some([&bytes[..4096], &vec![0xff; bytes.len() - 4096]].concat()),
    ];
    for damage in damages {
        let glovebox = Glovebox::without_models();
        let Glovebox { manuals, knowledge, tenant, .. } = &glovebox;
        glovebox.add("rack.md", Some("Van"), &leaflet(30)).await;
        glovebox.add("rack.md", Some("Van"), &leaflet(45)).await;
        let (id, blobs) = (manuals.documents(tenant).await.unwrap().remove(0).id, glovebox.blobs().len());
        let path = glovebox.folder.join("index.db");
        match damage(std::fs::read(&path).unwrap()) {
            Some(bytes) => std::fs::write(&path, bytes).unwrap(),
            None => std::fs::remove_file(&path).unwrap(),
        }

        for error in [glovebox.ask(LOAD_QUESTION, None).await.unwrap_err(), knowledge.check(tenant).await.unwrap_err()]
        {
            assert!(error.kind == ErrorKind::Unavailable && error.message.contains("glovebox reindex"), "{error:?}");
        }
        let jobs = glovebox.beside().ingest.reindex(tenant, |_, _| {}).await.unwrap();

        assert_eq!(jobs[0].report.as_ref().unwrap().outcome, Outcome::Rebuilt);
        assert!(glovebox.extract(LOAD_QUESTION).await.text.contains("45 kg"));
        let documents = manuals.documents(tenant).await.unwrap();
        assert_eq!((documents.len(), &documents[0].id, documents[0].version), (1, &id, 2));
        assert_eq!(glovebox.blobs().len(), blobs);
    }
}

#[tokio::test]
async fn a_broken_index_fails_an_ingest_cleanly_and_lets_documents_be_removed() {
    let glovebox = Glovebox::without_models();
    glovebox.add("rack.md", None, &leaflet(30)).await;
    let blobs = glovebox.blobs();
    std::fs::write(glovebox.folder.join("index.db"), "not a database, and long enough to have a header").unwrap();

    let job = glovebox.run(&glovebox.submit("rack.md", leaflet(45)).await).await;

    assert!(job.status == JobStatus::Failed && job.error.unwrap().contains("glovebox reindex"));
    assert_eq!(glovebox.blobs(), blobs);
    glovebox.manuals.remove(&glovebox.tenant, &job.document_id).await.unwrap();
    assert!(glovebox.knowledge.check(&glovebox.tenant).await.is_err());
}

#[tokio::test]
async fn too_many_searches_at_once_are_refused_before_they_start() {
    let glovebox = Glovebox::without_models();
    glovebox.add("rack.md", None, &leaflet(30)).await;
    // Not spawned, so that each holds its place until it is polled again.
    let request = glovebox_knowledge::RetrieveRequest { query: LOAD_QUESTION.into(), ..Default::default() };
    let search = || glovebox.knowledge.retrieve(&glovebox.tenant, request.clone());
    let mut running: Vec<_> = (0..24).map(|_| Box::pin(search())).collect();
    assert!(running.iter_mut().all(|search| search.as_mut().now_or_never().is_none()));

    assert_eq!(search().now_or_never().unwrap().unwrap_err().code, glovebox_knowledge::MODELS_BUSY);

    assert!(futures_util::future::join_all(running).await.iter().all(Result::is_ok));
    assert!(glovebox.extract(LOAD_QUESTION).await.text.contains("30 kg"));
}

#[tokio::test]
async fn a_full_queue_is_an_error_of_its_own() {
    let prepared = Glovebox::without_models().with_models().await;
    prepared.add("rack.md", None, &leaflet(30)).await;
    // A queue of its own, so that the other tests do not find it full.
    let models = super::models(glovebox_models::default_folder().unwrap(), false);
    let glovebox = Glovebox::open(&prepared.folder, models.clone());
    // A call keeps its place for as long as nobody polls it again.
    let mut waiting: Vec<_> =
        (0..100).map(|_| Box::pin(models.rerank(glovebox_models::Model::Reranker, "a", vec!["b".into()]))).collect();
    for call in &mut waiting {
        call.as_mut().now_or_never();
    }

    assert_eq!(glovebox.ask(LOAD_QUESTION, None).await.unwrap_err().code, glovebox_knowledge::MODELS_BUSY);

    drop(waiting);
    assert!(glovebox.extract(LOAD_QUESTION).await.text.contains("30 kg"));
}
