//! A module for each command, and what several commands need: the store, the app and the ingest pipeline.

pub(crate) mod ask;
pub(crate) mod backup;
pub(crate) mod docs;
pub(crate) mod doctor;
mod dry_run;
pub(crate) mod eval;
pub(crate) mod ingest;
pub(crate) mod keys;
mod lazy_manuals;
pub(crate) mod llm;
pub(crate) mod privacy;
pub(crate) mod serve;
pub(crate) mod services;
pub(crate) mod skills;
pub(crate) mod tools;

use std::collections::BTreeSet;
use std::process::ExitCode;

use glovebox_app::App;
use glovebox_pipelines::ingest::Ingest;
use glovebox_store::{Store, Tenant};
use serde_json::json;

use crate::args::{Backend, Global, Sample};

async fn store(global: &Global) -> glovebox_error::Result<Store> {
    let store = match global.backend {
        Backend::Embedded => Store::embedded(&global.settings().data_folder()?)?,
        Backend::Aws => global.stack.store(global.settings()).await?,
    };
    glovebox_privacy::upgrade(&store, &global.tenant(), |store| global.settings().privacy(store)).await?;
    Ok(store)
}

pub(crate) async fn upgrade(global: &Global) -> anyhow::Result<ExitCode> {
    store(global).await?;
    global.succeed(&json!({"up_to_date": true}), || "The store is up to date.".into())
}

pub(crate) async fn pull_models(global: &Global) -> anyhow::Result<ExitCode> {
    let models = global.settings().open_models()?;
    models.pull().await?;
    let folder = models.folder();
    global.succeed(&json!({"folder": folder}), || format!("The models are ready in {}", folder.display()))
}

async fn open(global: &Global) -> glovebox_error::Result<App> {
    App::on(store(global).await?, &global.settings()).await
}

fn pipeline(app: &App) -> Ingest {
    Ingest::new(app.store.clone(), app.models.clone())
}

fn groups(names: Option<Vec<String>>) -> glovebox_error::Result<Option<BTreeSet<String>>> {
    names.map(|names| glovebox_knowledge::groups(names.iter().map(String::as_str))).transpose()
}

/// Commands need no manual, so a sample that cannot be stored stops nothing.
async fn install_sample(app: &App, tenant: &Tenant, sample: &Sample) {
    if !sample.no_sample
        && let Err(error) = pipeline(app).install_sample(tenant).await
    {
        tracing::warn!("the sample manual could not be stored: {error}");
    }
}
