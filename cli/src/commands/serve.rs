//! `glovebox serve`: every router in one process, with its background tasks. A signal drains it.

use std::collections::HashSet;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use async_trait::async_trait;
use glovebox_access::Keys;
use glovebox_app::{App, JobRunner};
use glovebox_functions::{Bundle, Exposure, Guard};
use glovebox_knowledge::MODELS_BUSY;
use glovebox_models::{Model, Status};
use glovebox_pipelines::ingest::Ingest;
use glovebox_store::Tenant;
use serde_json::json;
use tokio::net::TcpListener;
use tokio::sync::watch;

use crate::args::{Address, Global, Sample, Serve};
use crate::listen;

/// How long open requests and ingests get to end after a signal. A real car's command takes up to 12 s.
const DRAIN_TIMEOUT: Duration = Duration::from_secs(20);
/// How often a manual without a fact sheet is looked at, to see whether it has its vectors.
const VECTORS_POLL: Duration = Duration::from_secs(10);

pub(crate) async fn run(global: &Global, args: Serve) -> anyhow::Result<ExitCode> {
    if let Some(folder) = &args.console {
        ensure!(folder.join("index.html").is_file(), "{} is no built console: it has no index.html", folder.display());
    }
    let bundle = args.console.map_or(Bundle::BuiltIn(glovebox_pages::BUNDLE), Bundle::Folder);
    let listener = bind(&args.address).await?;
    let address = listener.local_addr()?;
    let app = super::open(global).await?;
    let exposure = if address.ip().is_loopback() { Exposure::Loopback } else { Exposure::Network };
    ensure!(
        exposure == Exposure::Loopback || Keys::new(&app.store).exist().await?,
        "with no API key, Glovebox listens on loopback only. To serve {address}, make one: glovebox keys create --scopes chat"
    );
    begin_sample(app.clone(), global.tenant(), args.sample).await;
    app.models.pull_in_background();
    tokio::spawn(update_manuals(app.clone(), global.tenant()));
    let history = app.history.clone();
    history.count_in_the_background();
    tokio::spawn(history.clone().keep_sweeping());
    tokio::spawn(app.errands.clone().keep_firing_reminders());

    let pipeline = super::pipeline(&app).with_fact_sheets();
    let jobs = Arc::new(InProcessJobs { pipeline, running: watch::Sender::new(()) });
    let connections = listen::max_connections()?;
    let guard = Guard::new(&history, exposure).with_connections(connections);
    let router = glovebox_functions::router(&app, jobs.clone(), guard.clone(), bundle);
    // Before the address is printed, so that a signal right after it already drains.
    let signal = listen::stop_signal();
    let url = format!("http://{address}");
    let cars = if app.vehicles.is_simulated() { "with a simulated car" } else { "for real cars" };
    let pages = "Open it in a browser; /dashboard is for operators, and /docs describes the API";
    global.output().show(&json!({"url": url}), || format!("Listening on {url}, {cars}. {pages}"))?;

    let stop = async {
        signal.await;
        // Commands under way need their cars to get through.
        if !app.vehicles.is_simulated() {
            let _ = tokio::time::timeout(DRAIN_TIMEOUT, guard.drain()).await;
        }
    };
    let requests = listen::serve_until(stop, listener, connections, router).await;
    let drained = async {
        requests.await;
        guard.drain().await;
        jobs.running.closed().await;
    };
    if tokio::time::timeout(DRAIN_TIMEOUT, drained).await.is_err() {
        tracing::warn!("stopped with requests or ingests still open");
    }
    tokio::join!(history.flush(), history.export());
    Ok(ExitCode::SUCCESS)
}

pub(super) async fn bind(Address { host, port }: &Address) -> anyhow::Result<TcpListener> {
    TcpListener::bind((host.as_str(), *port)).await.with_context(|| format!("cannot listen on {host}:{port}"))
}

struct InProcessJobs {
    pipeline: Ingest,
    /// Each job holds a receiver of it.
    running: watch::Sender<()>,
}

#[async_trait]
impl JobRunner for InProcessJobs {
    async fn start(&self, tenant: &Tenant, job_id: &str) -> glovebox_error::Result<()> {
        let pipeline = self.pipeline.clone();
        let tenant = tenant.clone();
        let job_id = job_id.to_owned();
        let running = self.running.subscribe();
        tokio::spawn(async move {
            let _running = running;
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

/// A first question should find the sample, but a store that is slow to take it must not keep commands waiting.
async fn begin_sample(app: App, tenant: Tenant, sample: Sample) {
    const MAX_WAIT: Duration = Duration::from_secs(3);
    let install = tokio::spawn(async move { super::install_sample(&app, &tenant, &sample).await });
    if tokio::time::timeout(MAX_WAIT, install).await.is_err() {
        tracing::warn!("the sample manual is still being stored");
    }
}

/// Catches up on the manuals of this tenant, and on those of every tenant that has a key.
async fn update_manuals(app: App, tenant: Tenant) {
    let keys = Keys::new(&app.store).list().await.inspect_err(|error| tracing::warn!("no key was read: {error}"));
    let mut tenants: HashSet<_> = keys.into_iter().flatten().map(|key| key.holder.tenant).collect();
    tenants.insert(tenant.clone());
    for tenant in &tenants {
        super::ingest::reindex_outdated(&app, tenant, |_, _| {}).await;
    }
    await_download(&app, Model::Embedder).await;
    if let Status::Missing(cause) = app.models.status(Model::Embedder) {
        return tracing::warn!("the manuals are searched by words alone: {cause}");
    }
    let mut undrawn = Vec::new();
    for tenant in &tenants {
        let documents = app.manuals.documents(tenant).await.unwrap_or_default();
        // The sample alone waits for a first question.
        if documents.iter().any(|document| !document.sample)
            && let Err(error) = app.knowledge.complete_vectors(tenant).await
        {
            tracing::warn!("some passages have no vector yet: {error}");
        }
        undrawn.extend(documents.into_iter().map(|document| (tenant.clone(), document.id)));
    }
    draw_fact_sheets(&app, undrawn).await;
}

/// Draws the fact sheet of each of these documents as soon as it has its vectors.
async fn draw_fact_sheets(app: &App, mut undrawn: Vec<(Tenant, String)>) {
    for model in [Model::Reranker, Model::EnglishReranker] {
        await_download(app, model).await;
    }
    while !undrawn.is_empty() {
        for (tenant, id) in std::mem::take(&mut undrawn) {
            match app.knowledge.draw_fact_sheet(&tenant, &id).await {
                Ok(true) => {}
                Err(error) if error.code != MODELS_BUSY => tracing::warn!(id, "a manual has no fact sheet: {error}"),
                Ok(false) | Err(_) => undrawn.push((tenant, id)),
            }
        }
        tokio::time::sleep(VECTORS_POLL).await;
    }
}

async fn await_download(app: &App, model: Model) {
    while matches!(app.models.status(model), Status::Downloading) {
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
}
