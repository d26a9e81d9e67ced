//! `glovebox ingest` and `glovebox reindex`.

use std::collections::HashMap;
use std::process::ExitCode;

use anyhow::bail;
use glovebox_app::App;
use glovebox_knowledge::{Contents, Job, JobStatus, Outcome, Upload};
use glovebox_pipelines::ingest::{Preview, Progress, preview};
use glovebox_store::Tenant;
use serde_json::{Value, json};

use crate::args::{Global, Ingest};
use crate::output;
use crate::progress::ProgressLine;
use crate::sources::Source;

pub(crate) async fn run(global: &Global, args: Ingest) -> anyhow::Result<ExitCode> {
    let sources = args.sources.iter().map(|given| Source::all_in(given)).collect::<anyhow::Result<Vec<_>>>()?.concat();
    if args.dry_run {
        return dry_run(global, &sources);
    }
    let mut names = HashMap::new();
    for source in &sources {
        if let Some(other) = names.insert(source.name().to_lowercase(), source) {
            let advice = "rename one, or ingest each with its own --model";
            bail!("{other} and {source} have one name, so the second would replace the first: {advice}");
        }
    }
    let groups = super::groups(args.groups)?;
    let app = super::open(global).await?;
    let tenant = global.tenant();
    let mut results = Vec::new();
    for source in sources {
        let labels = Upload { model: args.model.clone(), groups: groups.clone(), ..Upload::default() };
        results.push((source.to_string(), ingest(&app, &tenant, source, labels).await));
    }
    report(global, results)
}

pub(crate) async fn reindex(global: &Global) -> anyhow::Result<ExitCode> {
    let app = super::open(global).await?;
    let progress_line = ProgressLine::default();
    let pipeline = super::pipeline(&app).with_fact_sheets();
    let jobs = pipeline.reindex(&global.tenant(), |name, step| progress_line.ingest(name, step)).await?;
    report(global, jobs.into_iter().map(|job| (job.name.clone(), Ok(job))).collect())
}

/// Reads the manuals that an older release stored again. One that fails keeps answering as it was.
pub(super) async fn reindex_outdated(app: &App, tenant: &Tenant, progress: impl Fn(&str, Progress) + Send + Sync) {
    let jobs = super::pipeline(app).reindex_outdated(tenant, progress).await.unwrap_or_else(|error| {
        tracing::warn!("the manuals of an older release could not be read again: {error}");
        Vec::new()
    });
    for Job { name, error, .. } in jobs {
        match error {
            Some(error) => {
                tracing::warn!("{name} stays as an older release read it, until `glovebox reindex` succeeds: {error}")
            }
            None => tracing::info!("{name} was read again, since an older release had stored it"),
        }
    }
}

pub(super) async fn run_queued(global: &Global, app: &App, job: Job) -> anyhow::Result<ExitCode> {
    let ended = run_job(app, &global.tenant(), &job).await;
    report(global, vec![(job.name, ended)])
}

async fn run_job(app: &App, tenant: &Tenant, job: &Job) -> anyhow::Result<Job> {
    let progress_line = ProgressLine::default();
    let pipeline = super::pipeline(app).with_fact_sheets();
    Ok(pipeline.run(tenant, &job.job_id, |progress| progress_line.ingest(&job.name, progress)).await?)
}

async fn ingest(app: &App, tenant: &Tenant, source: Source, labels: Upload) -> anyhow::Result<Job> {
    let file = tokio::task::spawn_blocking(move || source.read()).await??;
    let job = app.manuals.submit(tenant, Upload { model: labels.model, groups: labels.groups, ..file }).await?;
    run_job(app, tenant, &job).await
}

/// One bad file fails the command, and stops none of the others.
fn report(global: &Global, results: Vec<(String, anyhow::Result<Job>)>) -> anyhow::Result<ExitCode> {
    let mut jobs = Vec::<Value>::new();
    let mut lines = Vec::new();
    let mut is_ok = true;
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
            report.contents.warnings.iter().for_each(|warning| eprintln!("warning: {source}: {warning}"));
            let what = match report.outcome {
                Outcome::Added => "added as",
                Outcome::Updated => "updated to",
                Outcome::Unchanged => "unchanged at",
                Outcome::Rebuilt => "indexed anew at",
                Outcome::Held => {
                    eprintln!("note: run `glovebox docs accept {0}` or `glovebox docs discard {0}`", job.document_id);
                    "held back from replacing"
                }
                Outcome::Superseded => "overtaken by a later change, now at",
            };
            let mut size = summary(&report.contents);
            if report.vectors_reused > 0 {
                size += &format!(", {} of the passages unchanged", report.vectors_reused);
            }
            lines.push(format!("{}: {what} version {}, {size}, id {}", job.name, report.version, job.document_id));
        }
        let failed = json!({"name": source, "status": "failed", "error": error});
        jobs.push(result.map_or(failed, |job| json!(job)));
    }
    if global.json || !lines.is_empty() {
        global.output().show(&json!({"jobs": jobs}), || lines.join("\n"))?;
    }
    Ok(output::status(is_ok))
}

fn summary(contents: &Contents) -> String {
    let counted = |count: u32, thing: &str| format!("{count} {thing}{}", if count == 1 { "" } else { "s" });
    let pages = counted(contents.pages, "page");
    let passages = counted(contents.passages, "passage");
    let Contents { format: Some(format), pages_read, pages_empty, pages_scanned, .. } = contents else {
        return format!("{pages}, {passages}");
    };
    let tables = counted(contents.tables, "table");
    let figures = counted(contents.figures, "figure");
    let by_ocr =
        if contents.pages_ocr > 0 { format!(", {} of them by OCR", contents.pages_ocr) } else { String::new() };
    let kinds = format!("{pages_read} read{by_ocr}, {pages_empty} empty, {pages_scanned} scanned");
    format!("{pages} of {format} ({kinds}), {passages}, {tables}, {figures}")
}

/// Opens no store, and loads no model.
fn dry_run(global: &Global, sources: &[Source]) -> anyhow::Result<ExitCode> {
    let mut files = Vec::<Value>::new();
    let mut text = String::new();
    let mut is_ok = true;
    for source in sources {
        let name = source.name();
        let progress_line = ProgressLine::default();
        let mut progress = |done, total| progress_line.ingest(&name, Progress::Reading { done, total });
        match tokio::task::block_in_place(|| anyhow::Ok(preview(&name, &source.read()?.bytes, &mut progress)?)) {
            Ok(Preview { report, language, passages }) => {
                report.warnings.iter().for_each(|warning| eprintln!("warning: {source}: {warning}"));
                for passage in &passages {
                    let printed = passage.page_label.as_ref().map(|label| format!(", printed {label}"));
                    let figures = (passage.figures > 0).then(|| format!(", figures: {}", passage.figures));
                    let place =
                        format!("page {}{}{}", passage.page, printed.unwrap_or_default(), figures.unwrap_or_default());
                    text += &format!("[{place}] {}\n{}\n\n", passage.section, passage.text);
                }
                text += &format!("{name}: {}. Nothing was stored.\n\n", summary(&report));
                files.push(json!({"name": name, "language": language, "report": report, "passages": passages}));
            }
            Err(error) => {
                is_ok = false;
                eprintln!("error: {source}: {error:#}");
                files.push(json!({"name": name, "error": format!("{error:#}")}));
            }
        }
    }
    if global.json || !text.is_empty() {
        global.output().show(&json!({"dry_run": true, "files": files}), || text)?;
    }
    Ok(output::status(is_ok))
}
