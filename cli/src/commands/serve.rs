use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use async_trait::async_trait;
use axum::serve::ListenerExt;
use glovebox_functions::Exposure;
use glovebox_models::{Model, Status};
use glovebox_pipelines::ingest::Ingest;
use glovebox_service::{App, JobRunner};
use glovebox_store::Tenant;
use serde_json::json;
use tokio::net::TcpListener;

use crate::args::{Address, Global, Serve};

/// How long open requests get to end after a signal.
const DRAIN: Duration = Duration::from_secs(10);

pub(crate) async fn run(global: &Global, args: Serve) -> anyhow::Result<ExitCode> {
    let listener = bind(&args.address).await?;
    let address = listener.local_addr()?;
    let app = super::open(global).await?;
    super::install_sample(&app, &args.sample).await;
    app.models.pull_in_background();
    tokio::spawn(complete_vectors(app.clone()));

    let exposure = if address.ip().is_loopback() { Exposure::Loopback } else { Exposure::Network };
    if exposure == Exposure::Network {
        tracing::warn!(
            "there is no access control: whoever reaches {address} can operate every car and change the manuals"
        );
    }
    let router = glovebox_functions::whole(&app, Arc::new(InProcess(super::pipeline(&app))), exposure);
    let url = format!("http://{address}");
    global.output().show(&json!({"url": url}), || {
        format!("Listening on {url}, with a simulated car. The API is described at {url}/openapi.json")
    })?;

    // Events are small writes, which must not wait for one another's acknowledgement.
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    tokio::select! {
        served = axum::serve(listener, router).with_graceful_shutdown(stop_signal()) => served?,
        () = async { stop_signal().await; tokio::time::sleep(DRAIN).await } => tracing::warn!("stopped with requests still open"),
    }
    Ok(ExitCode::SUCCESS)
}

pub(super) async fn bind(Address { host, port }: &Address) -> anyhow::Result<TcpListener> {
    TcpListener::bind((host.as_str(), *port)).await.with_context(|| format!("cannot listen on {host}:{port}"))
}

struct InProcess(Ingest);

#[async_trait]
impl JobRunner for InProcess {
    async fn start(&self, tenant: &Tenant, job_id: &str) -> glovebox_service::Result<()> {
        let (pipeline, tenant, job_id) = (self.0.clone(), tenant.clone(), job_id.to_owned());
        tokio::spawn(async move {
            match pipeline.run(&tenant, &job_id, |_| {}).await {
                Ok(job) => {
                    tracing::info!(job_id, name = ?job.name, status = ?job.status, error = job.error, "an ingest ended")
                }
                Err(error) => tracing::error!(job_id, %error, "an ingest ended, and could not record how"),
            }
        });
        Ok(())
    }
}

/// Gives vectors to manuals that were ingested without the models. The sample alone waits for a first question.
async fn complete_vectors(app: App) {
    let tenant = Tenant::default();
    while matches!(app.models.status(Model::Embedder), Status::Downloading) {
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
    let has_a_manual =
        app.manuals.documents(&tenant).await.is_ok_and(|all| all.iter().any(|document| !document.sample));
    if let Status::Missing(cause) = app.models.status(Model::Embedder) {
        tracing::warn!("the manuals are searched by words alone: {cause}");
    } else if has_a_manual && let Err(error) = app.knowledge.complete_vectors(&tenant).await {
        tracing::warn!("some passages have no vector yet: {error}");
    }
}

pub(crate) async fn stop_signal() {
    #[cfg(unix)]
    if let Ok(mut terminate) = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate()) {
        return tokio::select! {
            Ok(()) = tokio::signal::ctrl_c() => {}
            _ = terminate.recv() => {}
        };
    }
    if tokio::signal::ctrl_c().await.is_err() {
        std::future::pending().await
    }
}
