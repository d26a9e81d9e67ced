use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use glovebox_app::{App, Settings};
use glovebox_knowledge::{RetrieveRequest, Route};
use glovebox_llm::{LlmSettings, RetrievalSettings};
use glovebox_scripted::{Reply, Scripted};
use glovebox_store::Tenant;
use serde_json::{Value, json};

use crate::{Car, MANUAL};

/// To it, "luggage" means the roof rack.
fn server(is_down: Arc<AtomicBool>) -> Scripted {
    Scripted::new(move |request| {
        let is_luggage = |text: &Value| ["luggage", "rack"].iter().any(|word| text.as_str().unwrap().contains(word));
        let each = |field: &str| request.body[field].as_array().into_iter().flatten().map(is_luggage).enumerate();
        let data =
            each("input").map(|(index, is)| json!({"index": index, "embedding": [u8::from(is), u8::from(!is), 1]}));
        let results =
            each("documents").map(|(index, is)| json!({"index": index, "relevance_score": if is { 0.9 } else { 0.1 }}));
        match is_down.load(Ordering::SeqCst) {
            true => Reply::error(404, "gone"),
            false => Reply::json(json!({"data": Vec::from_iter(data), "results": Vec::from_iter(results)})),
        }
    })
}

fn endpoints(url: &str, model: &str) -> LlmSettings {
    let retrieval = RetrievalSettings {
        embedding_base_url: Some(url.into()),
        embedding_model: Some(model.into()),
        embedding_dimensions: Some(3),
        rerank_url: Some(format!("{url}/rerank")),
        rerank_model: Some("r".into()),
        ..RetrievalSettings::default()
    };
    LlmSettings { retrieval, ..LlmSettings::default() }
}

#[tokio::test]
async fn search_uses_endpoints_keeps_their_vectors_apart_and_says_when_they_are_down() {
    let is_down = Arc::new(AtomicBool::new(false));
    let server = server(is_down.clone());
    let url = server.url.clone();
    let car = Car::set_up(server, |settings| settings.llm = endpoints(&url, "first")).await;
    let (tenant, request) =
        (Tenant::default(), RetrieveRequest { query: "luggage".into(), ..RetrieveRequest::default() });
    let found = car.app.knowledge.retrieve(&tenant, request.clone()).await.unwrap();
    assert_eq!((found.source, found.pack[0].page), (vec![Route::Dense, Route::Rerank], 2));

    let embedded =
        || car.requests().iter().filter_map(|request| Some(request.body["input"].as_array()?.len())).sum::<usize>();
    let before = embedded();
    car.ingest(&tenant, &MANUAL.replace("75", "70")).await;
    assert_eq!(embedded() - before, 1, "only the passage that changed");

    let (data, models) = (Some(car.folder.path().into()), Some(car.folder.path().join("none")));
    let settings = Settings {
        data,
        models,
        offline: true,
        llm: endpoints(&url, "second"),
        built_in: glovebox_builtin::BUILT_IN,
        ..Settings::default()
    };
    assert_eq!(App::embedded(&settings).await.unwrap().knowledge.check(&tenant).await.unwrap().vectors, 0);

    is_down.store(true, Ordering::SeqCst);
    let found = car.app.knowledge.retrieve(&tenant, RetrieveRequest { query: "rack".into(), ..request }).await.unwrap();
    assert_eq!(found.source, [Route::Bm25]);
    assert!(found.notes[0].contains("status 404: gone"), "{:?}", found.notes);
    assert!(!car.app.readiness().await.checks["embedder"].ok);
}
