//! The folder of one run, with its stores. The user's own store and settings have no part in it.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use anyhow::{Context, ensure};
use serde_json::Value;
use tempfile::TempDir;

use super::manual::Manual;
use super::samples::timed;

pub(super) struct Scratch {
    pub manual: Manual,
    pub is_quick: bool,
    pub interrupted: Arc<AtomicBool>,
    folder: TempDir,
    models: PathBuf,
    /// A store that holds the manual and nothing else.
    stocked: OnceLock<PathBuf>,
}

impl Scratch {
    pub(super) fn new(parent: Option<&Path>, models: &Path, manual: Manual, is_quick: bool) -> anyhow::Result<Self> {
        let parent = std::path::absolute(parent.map_or_else(std::env::temp_dir, Into::into))?;
        let folder = TempDir::with_prefix_in("glovebox-bench-", &parent)
            .with_context(|| format!("cannot make a scratch folder in {}", parent.display()))?;
        let models = std::path::absolute(models)?;
        Ok(Self { manual, is_quick, interrupted: Arc::default(), folder, models, stocked: OnceLock::new() })
    }

    /// How often to do what a full run does `times` times.
    pub(super) fn times(&self, times: usize) -> usize {
        if self.is_quick { times.div_ceil(50) } else { times }
    }

    pub(super) fn go_on(&self) -> anyhow::Result<()> {
        ensure!(!self.interrupted.load(Ordering::Relaxed), "interrupted");
        Ok(())
    }

    pub(super) fn new_folder(&self) -> anyhow::Result<PathBuf> {
        Ok(TempDir::new_in(self.folder.path())?.keep())
    }

    /// This binary on the store `data`, with no setting but the models' folder.
    pub(super) fn glovebox(&self, data: &Path) -> anyhow::Result<Command> {
        self.go_on()?;
        let mut command = Command::new(std::env::current_exe()?);
        for (name, _) in std::env::vars_os().filter(|(name, _)| name.as_encoded_bytes().starts_with(b"GLOVEBOX_")) {
            command.env_remove(name);
        }
        command.current_dir(self.folder.path()).stdin(Stdio::null()).stderr(File::create(self.log())?);
        command.args(["--offline", "--json", "--models"]).arg(&self.models).arg("--data").arg(data);
        Ok(command)
    }

    /// Adds what the latest child wrote last, where that is an error or a panic.
    pub(super) fn explain(&self, error: anyhow::Error) -> anyhow::Error {
        let log = std::fs::read_to_string(self.log()).unwrap_or_default();
        match log.rfind("panicked at").or(log.rfind("error: ")) {
            Some(at) => anyhow::anyhow!("{error:#}. The measured process said: {}", log[at..].trim_end()),
            None => error,
        }
    }

    fn log(&self) -> PathBuf {
        self.folder.path().join("stderr")
    }

    /// Ingests the manual into a new store, and gives the milliseconds of the whole process and the job's report.
    pub(super) fn ingest(&self) -> anyhow::Result<(f64, Value)> {
        let (data, file) = (self.new_folder()?, self.new_folder()?.join(&self.manual.name));
        std::fs::write(&file, &self.manual.bytes)?;
        let (ms, output) = timed(|| Ok(self.glovebox(&data)?.arg("ingest").arg(&file).output()?))?;
        let mut reply: Value = serde_json::from_slice(&output.stdout).context("the ingest ended without a report")?;
        let cause = reply["error"].as_str().or(reply["jobs"][0]["error"].as_str()).unwrap_or_default();
        ensure!(output.status.success(), "{} could not be ingested: {cause}", self.manual.name);
        let report = reply["jobs"][0]["report"].take();
        ensure!(report["vectors"] == report["passages"], "the ingest left out vectors: {}", report["warnings"]);
        self.stocked.get_or_init(|| data);
        Ok((ms, report))
    }

    /// A new store with the manual in it.
    pub(super) fn stocked(&self) -> anyhow::Result<PathBuf> {
        if self.stocked.get().is_none() {
            self.ingest()?;
        }
        let (original, copy) = (self.stocked.get().context("no store has the manual")?, self.new_folder()?);
        for entry in walkdir::WalkDir::new(original).min_depth(1) {
            let entry = entry?;
            let target = copy.join(entry.path().strip_prefix(original)?);
            match entry.file_type().is_dir() {
                true => std::fs::create_dir(target)?,
                false => drop(std::fs::copy(entry.path(), target)?),
            }
        }
        Ok(copy)
    }
}
