//! The commands that read reports, and run nothing.

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;
use glovebox_evaluation::render::Page;
use glovebox_evaluation::{Baseline, Comparison, Report, RunArchive};
use serde_json::json;

use super::args::{Format, Reports};
use crate::args::Global;
use crate::output;

pub(super) async fn run(global: &Global, command: Reports, tolerance: usize) -> Result<ExitCode> {
    match command {
        Reports::List => list(global).await,
        Reports::Render { run, format } => {
            let text = format.render(&read(global, &run, Report::parse, |report| report).await?)?;
            if global.json && matches!(format, Format::Json | Format::Baseline) {
                return global.succeed(&serde_json::from_str::<serde_json::Value>(&text)?, String::new);
            }
            global.succeed(&text, || text.clone())
        }
        Reports::Compare { before, after } => {
            let before = baseline(global, &before).await?;
            let comparison = Comparison::of(&before, &baseline(global, &after).await?, tolerance)?;
            global.output().show(&comparison, || Page::of_comparison(&comparison).text())?;
            Ok(output::status(!comparison.is_regression))
        }
    }
}

async fn list(global: &Global) -> Result<ExitCode> {
    let store = super::store(global).await?;
    let tenant = global.tenant();
    let history = RunArchive { blobs: &*store.blobs, tenant: &tenant };
    let mut runs = Vec::new();
    for id in history.ids().await? {
        runs.extend(history.summary(&id).await.inspect_err(|error| eprintln!("warning: {error:#}")));
    }
    let head = ["RUN", "PASSED", "GATE BREACHES", "OUTAGES", "TARGET", "SUITES"].map(str::to_owned);
    let rows = runs.iter().map(|run| {
        let passed = format!("{}/{}", run.passed, run.total);
        let target = run.setup.target.name.clone();
        let suites = Vec::from_iter(run.setup.suites.keys().cloned()).join(", ");
        [run.setup.id.clone(), passed, run.gate_breaches.to_string(), run.outages.to_string(), target, suites]
    });
    global.succeed(&json!({"runs": runs}), || output::table(std::iter::once(head).chain(rows)))
}

pub(super) async fn baseline(global: &Global, run: &Path) -> Result<Baseline> {
    read(global, run, Baseline::parse, |report| Baseline::of(&report)).await
}

/// Reads the file of that name, or else the stored run.
async fn read<T>(global: &Global, run: &Path, of_file: fn(&str) -> Result<T>, of_kept: fn(Report) -> T) -> Result<T> {
    let name = run.display().to_string();
    if run.exists() || run.extension().is_some() {
        let bytes = std::fs::read(run).with_context(|| name.clone())?;
        return of_file(&glovebox_pipelines::evaluate::read_text(&name, &bytes)?).context(name);
    }
    let store = super::store(global).await?;
    let tenant = global.tenant();
    let history = RunArchive { blobs: &*store.blobs, tenant: &tenant };
    match history.ids().await?.iter().find(|id| name == "last" || name == **id) {
        Some(id) => history.report(id).await.map(of_kept),
        None => bail!("{name:?} is no file and no kept run; `glovebox eval list` names the runs"),
    }
}

impl Format {
    /// The format that the file's extension names. Fails if its folder does not exist.
    pub(super) fn of_file(path: &Path) -> Result<Self> {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        ensure!(folder.is_none_or(Path::is_dir), "the folder of {} does not exist", path.display());
        let format = path.extension().and_then(|extension| Self::from_str(extension.to_str()?, true).ok());
        format.with_context(|| format!("{} must end in .json, .md or .html", path.display()))
    }

    pub(super) fn render(self, report: &Report) -> Result<String> {
        Ok(match self {
            Self::Markdown => Page::of_report(report).markdown(),
            Self::Html => Page::of_report(report).html(),
            Self::Json => serde_json::to_string(report)?,
            Self::Baseline => Baseline::of(report).to_json()?,
        })
    }
}
