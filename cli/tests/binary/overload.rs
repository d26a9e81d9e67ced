//! A full queue for the models, as a client of the router that `glovebox serve` mounts sees it.

use std::sync::Arc;
use std::task::{Context, Waker};

use async_trait::async_trait;
use glovebox_app::{App, JobRunner, Settings};
use glovebox_functions::{Bundle, Exposure, Guard};
use glovebox_models::Model;
use glovebox_pipelines::ingest::Ingest;
use glovebox_store::Tenant;
use serde_json::{Value, json};

struct NoJobs;

#[async_trait]
impl JobRunner for NoJobs {
    async fn start(&self, _: &Tenant, _: &str) -> glovebox_error::Result<()> {
        unreachable!("nothing is uploaded")
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_full_queue_refuses_questions_with_503_and_stops_no_command() {
    let folder = tempfile::tempdir().unwrap();
    let models = std::env::var_os("GLOVEBOX_MODELS").map(Into::into);
    let app = App::embedded(&Settings {
        data: Some(folder.path().into()),
        models,
        built_in: glovebox_builtin::BUILT_IN,
        ..Settings::default()
    })
    .await
    .unwrap();
    Ingest::new(app.store.clone(), app.models.clone()).install_sample(&Tenant::default()).await.unwrap();
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    let router = glovebox_functions::router(
        &app,
        Arc::new(NoJobs),
        Guard::new(&app.history, Exposure::Loopback),
        Bundle::BuiltIn(&[]),
    );
    tokio::spawn(axum::serve(listener, router).into_future());
    let agent: ureq::Agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
    let post = |route: &str, key: &str, body: Value| {
        let request = agent.post(format!("http://{address}/api/v1/{route}")).header("idempotency-key", key);
        let mut response = request.content_type("application/json").send(body.to_string()).unwrap();
        let body: Value = serde_json::from_slice(&response.body_mut().read_to_vec().unwrap()).unwrap();
        (response.status().as_u16(), body.get("outcome").unwrap_or(&body["code"]).as_str().unwrap().to_owned())
    };
    // A call keeps its place for as long as nobody polls it again, so what follows waits for no inference.
    let call = || Box::pin(app.models.rerank(Model::EnglishReranker, "a", vec!["b".into()]));
    let mut waiting: Vec<_> = (0..100).map(|_| call()).collect();
    for call in &mut waiting {
        let _ = call.as_mut().poll(&mut Context::from_waker(Waker::noop()));
    }

    let (question, busy) = ("How do I use the tyre repair kit?", (503, "models_busy".to_owned()));
    assert_eq!(post("chat", "1", json!({"text": question})), busy);
    assert_eq!(post("retrieve", "2", json!({"query": question})), busy);
    assert_eq!(post("chat", "3", json!({"text": "turn on the AC"})), (200, "done".into()));
    // An error would have the client say it again.
    assert_eq!(post("chat", "4", json!({"text": format!("Louder. {question}")})), (200, "partial".into()));

    drop(waiting);
    assert_eq!(post("chat", "1", json!({"text": question})), (200, "answered".into()));
}
