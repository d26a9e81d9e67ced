use std::collections::HashMap;
use std::process::ExitCode;

use anyhow::bail;
use glovebox_knowledge::{Job, JobStatus, Outcome, Upload};
use glovebox_service::App;
use glovebox_store::Tenant;
use serde_json::{Value, json};

use crate::args::{Global, Ingest};
use crate::output;
use crate::progress::Meter;
use crate::sources::Source;

pub(crate) async fn run(global: &Global, args: Ingest) -> anyhow::Result<ExitCode> {
    let sources = args.sources.iter().map(|given| Source::all_in(given)).collect::<anyhow::Result<Vec<_>>>()?.concat();
    let mut names = HashMap::new();
    for source in &sources {
        if let Some(other) = names.insert(source.name().to_lowercase(), source) {
            bail!(
                "{other} and {source} have one name, so the second would replace the first: rename one, or ingest each with its own --model"
            );
        }
    }
    let app = super::open(global).await?;
    let mut results = Vec::new();
    for source in sources {
        results.push((source.to_string(), ingest(&app, source, args.model.clone()).await));
    }
    report(global, results)
}

pub(crate) async fn reindex(global: &Global) -> anyhow::Result<ExitCode> {
    let (app, meter) = (super::open(global).await?, Meter::default());
    let jobs = super::pipeline(&app).reindex(&Tenant::default(), |name, progress| meter.ingest(name, progress)).await?;
    report(global, jobs.into_iter().map(|job| (job.name.clone(), Ok(job))).collect())
}

async fn ingest(app: &App, source: Source, model: Option<String>) -> anyhow::Result<Job> {
    let (tenant, name, meter) = (Tenant::default(), source.name(), Meter::default());
    let bytes = tokio::task::spawn_blocking(move || source.read()).await??;
    let job = app.manuals.submit(&tenant, Upload { name, model, bytes }).await?;
    Ok(super::pipeline(app).run(&tenant, &job.job_id, |progress| meter.ingest(&job.name, progress)).await?)
}

/// One bad file fails the command, and stops none of the others.
fn report(global: &Global, results: Vec<(String, anyhow::Result<Job>)>) -> anyhow::Result<ExitCode> {
    let (mut jobs, mut lines, mut is_ok) = (Vec::<Value>::new(), Vec::new(), true);
    for (source, result) in results {
        let error = match &result {
            Ok(job) => job.error.clone(),
            Err(error) => Some(format!("{error:#}")),
        };
        is_ok &= result.as_ref().is_ok_and(|job| job.status == JobStatus::Done);
        if let Some(error) = &error {
            eprintln!("error: {source}: {error}");
        }
        if let Ok(job @ Job { report: Some(report), .. }) = &result {
            report.warnings.iter().for_each(|warning| eprintln!("warning: {source}: {warning}"));
            let what = match report.outcome {
                Outcome::Added => "added as",
                Outcome::Updated => "updated to",
                Outcome::Unchanged => "unchanged at",
                Outcome::Rebuilt => "indexed anew at",
                Outcome::Superseded => "overtaken by a later change, now at",
            };
            let size = format!("{} pages, {} passages", report.pages, report.passages);
            lines.push(format!("{}: {what} version {}, {size}, id {}", job.name, report.version, job.document_id));
        }
        jobs.push(
            result.map_or_else(|_| json!({"name": source, "status": "failed", "error": error}), |job| json!(job)),
        );
    }
    if global.json || !lines.is_empty() {
        global.output().show(&json!({"jobs": jobs}), || lines.join("\n"))?;
    }
    Ok(output::status(is_ok))
}
