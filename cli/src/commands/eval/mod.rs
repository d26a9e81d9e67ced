//! `glovebox eval`.

mod args;
mod reports;

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use glovebox_evaluation::render::Page;
use glovebox_evaluation::suite::{MAX_BYTES, Suite};
use glovebox_evaluation::target::HttpTarget;
use glovebox_evaluation::{Baseline, Comparison, Grader, Options, Report, RunArchive, RunPlan, Runner};
use glovebox_knowledge::Upload;
use glovebox_pipelines::evaluate::{self, Corpus, Sandbox};
use glovebox_store::Tenant;
use serde_json::json;

pub(crate) use args::Eval;

use args::Format;

use super::store;
use crate::args::Global;
use crate::output;
use crate::progress::ProgressLine;
use crate::sources::Source;

pub(crate) async fn run(global: &Global, mut args: Eval) -> Result<ExitCode> {
    if let Some(command) = args.command.take() {
        return reports::run(global, command, args.tolerate).await;
    }
    // Dropping the run removes its scratch folder.
    tokio::select! {
        ended = measure(global, args) => ended,
        _ = tokio::signal::ctrl_c() => bail!("the run was interrupted, and no report is kept"),
    }
}

async fn measure(global: &Global, args: Eval) -> Result<ExitCode> {
    // The arguments are checked first, so that a mistake does not cost a run.
    let formats = args.out.iter().map(|path| Format::of_file(path)).collect::<Result<Vec<_>>>()?;
    let baseline = match &args.baseline {
        Some(run) => Some(reports::baseline(global, run).await?),
        None => None,
    };
    let suites = suites(&args.suites)?;
    let files = tokio::task::block_in_place(|| manuals(&args.manual))?;
    let grader = Grader::new(&global.settings().llm, args.judge.as_deref())?;
    let store = store(global).await?;
    let tenant = global.tenant();
    let run = Run { global, args: &args, grader: grader.as_ref() };
    let report = match &args.url {
        Some(url) => of_server(run, url, suites, &files).await?,
        None => {
            // Built-in questions are about the sample, and a user's own about the user's manuals.
            let has_manuals = store.library.entries(&tenant).await?.iter().any(|entry| entry.document.is_some());
            let corpus = if !files.is_empty() {
                Corpus::Files(files)
            } else if has_manuals && suites.iter().any(|suite| !suite.is_built_in) {
                Corpus::Stored(store.clone())
            } else {
                Corpus::Sample
            };
            of_this_process(run, &tenant, suites, corpus).await?
        }
    };
    let Some(report) = report else { return Ok(ExitCode::SUCCESS) };

    let history = RunArchive { blobs: &*store.blobs, tenant: &tenant };
    let summary = &report.summary;
    global.output().show(&report, || Page::of_summary(summary).text())?;
    history.keep(&report).await.context("the report cannot be kept")?;
    for (path, format) in args.out.iter().zip(formats) {
        std::fs::write(path, format.render(&report)?).with_context(|| path.display().to_string())?;
    }
    let comparison = match &baseline {
        Some(baseline) => Some(Comparison::of(baseline, &Baseline::of(&report), args.tolerate)?),
        None => history.compare_with_last(&report, args.tolerate).await?,
    };
    match &comparison {
        Some(comparison) if global.json => eprint!("{}", Page::of_comparison(comparison).text()),
        Some(comparison) => global.output().show(&(), || format!("\n{}", Page::of_comparison(comparison).text()))?,
        None => {}
    }
    eprintln!("Every case: glovebox eval render {} --format html > report.html", summary.setup.id);
    let has_regressed = baseline.is_some() && comparison.is_some_and(|comparison| comparison.is_regression);
    Ok(output::status(summary.is_sound() && !has_regressed))
}

struct Run<'a> {
    global: &'a Global,
    args: &'a Eval,
    grader: Option<&'a Grader>,
}

/// None under `--check`.
async fn of_server(run: Run<'_>, url: &str, suites: Vec<Suite>, files: &[Upload]) -> Result<Option<Report>> {
    let Run { global, args, grader } = run;
    let server = HttpTarget::new(url, args.key.as_deref(), tokio::task::block_in_place(|| Corpus::pages(files))?)?;
    let catalog = global.settings().load_catalog()?;
    let plan = RunPlan::new(&catalog, &server, suites, options(args)).await?.graded_by(grader);
    if args.check {
        return checked(global, &plan);
    }
    let runner = Runner { catalog: &catalog, target: &server, setup: &plan.setup, grader };
    let progress_line = ProgressLine::default();
    let results =
        evaluate::run(runner, &plan.cases, &|stage, done, total| progress_line.steps(stage, done, total)).await;
    Ok(Some(Report::new(plan, results)))
}

/// None under `--check`.
async fn of_this_process(run: Run<'_>, tenant: &Tenant, suites: Vec<Suite>, corpus: Corpus) -> Result<Option<Report>> {
    let Run { global, args, grader } = run;
    let mut settings = global.settings();
    let progress_line = ProgressLine::default();
    let progress = |stage: &str, done, total| progress_line.steps(stage, done, total);
    settings.offline |= args.check;
    if !settings.offline
        && let Err(error) = settings.open_models()?.pull().await
    {
        tracing::warn!("the run goes without a model: {error}");
    }
    // A model that arrived during the run would mix two configurations in one report.
    settings.offline = true;
    progress("Indexing the manuals", 0, 0);
    let sandbox = Sandbox::open(&settings, tenant, corpus.clone()).await?;
    let plan = RunPlan::local(&sandbox.target, suites, options(args)).await?.graded_by(grader);
    if args.check {
        return checked(global, &plan);
    }
    sandbox.complete_vectors().await?;
    let runner = Runner { grader, ..Runner::local(&sandbox.target, &plan.setup) };
    let mut results = evaluate::run(runner, &plan.cases, &progress).await;
    evaluate::sweep(runner, &settings, tenant, corpus, &mut results, &progress).await?;
    Ok(Some(Report::new(plan, results)))
}

fn checked(global: &Global, plan: &RunPlan) -> Result<Option<Report>> {
    ensure!(plan.left_out.is_empty(), "{}", plan.left_out.join("\n"));
    let cases = plan.cases.len();
    let uncovered = &plan.uncovered_skills;
    let text = || format!("{cases} cases, and no fault. {} skills have no case.", uncovered.len());
    global.output().show(&json!({"cases": cases, "uncovered_skills": uncovered}), text).map(|()| None)
}

fn options(args: &Eval) -> Options {
    let chunk_sizes = std::collections::BTreeSet::from_iter(args.chunk_sizes.iter().copied()).into_iter().collect();
    Options { repeat: args.repeat, retrieval: !args.no_retrieval, chunk_sizes, allow_examples: args.allow_examples }
}

fn suites(named: &[PathBuf]) -> Result<Vec<Suite>> {
    if named.is_empty() {
        return Suite::built_in_names().filter_map(Suite::built_in).collect();
    }
    named.iter().map(|path| path.to_str().and_then(Suite::built_in).unwrap_or_else(|| suite_file(path))).collect()
}

fn suite_file(path: &Path) -> Result<Suite> {
    let name = path.display().to_string();
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    let built_in = || Vec::from_iter(Suite::built_in_names()).join(", ");
    read.with_context(|| format!("{name} is no built-in suite ({}), and cannot be read", built_in()))?;
    evaluate::read_suite(&name, &bytes)
}

/// Blocks.
fn manuals(paths: &[PathBuf]) -> Result<Vec<Upload>> {
    let sources = paths.iter().map(|path| Source::all_in(path)).collect::<Result<Vec<_>>>()?.concat();
    let mut names = std::collections::HashSet::new();
    let read = |source: &Source| {
        ensure!(names.insert(source.name().to_lowercase()), "two manuals are called {}", source.name());
        source.read().with_context(|| source.to_string())
    };
    sources.iter().map(read).collect()
}
