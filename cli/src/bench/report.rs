//! The figures of a run, with the machine that they are of.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::scratch::Scratch;
use crate::output::table;

#[derive(Serialize)]
pub(super) struct Report {
    version: &'static str,
    machine: String,
    /// Those of the models. `RAYON_NUM_THREADS` sets fewer than the machine has.
    threads: usize,
    manual: String,
    questions: usize,
    /// Why the figures are not to be quoted.
    warnings: Vec<&'static str>,
    figures: Vec<Figure>,
    /// What another program needs to do the same work, and to check that it did.
    pub workload: BTreeMap<String, serde_json::Value>,
}

#[derive(Serialize)]
struct Figure {
    /// For programs. Its last word is the unit.
    id: String,
    what: String,
    /// `None` if it could not be measured.
    value: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    beside: Option<Ratio>,
}

#[derive(Serialize)]
struct Ratio {
    id: String,
    times: f64,
}

impl Report {
    pub(super) fn new(scratch: &Scratch) -> Self {
        let warnings = [
            (cfg!(debug_assertions), "this is a debug build, and far slower than that of `cargo build --release`"),
            (scratch.is_quick, "--quick takes too few samples, and fewer passages"),
        ];
        Self {
            version: env!("CARGO_PKG_VERSION"),
            machine: machine(),
            threads: rayon::current_num_threads(),
            manual: scratch.manual.name.clone(),
            questions: scratch.manual.questions.len(),
            warnings: warnings.into_iter().filter_map(|(applies, warning)| applies.then_some(warning)).collect(),
            figures: Vec::new(),
            workload: BTreeMap::new(),
        }
    }

    pub(super) fn add(&mut self, id: &str, what: &str, value: impl Into<Option<f64>>) {
        self.figures.push(Figure { id: id.into(), what: what.into(), value: value.into(), beside: None });
    }

    /// Adds a figure with its ratio to the one added last.
    pub(super) fn add_beside_last(&mut self, id: &str, what: &str, value: Option<f64>) {
        let beside =
            self.figures.last().and_then(|last| Some(Ratio { id: last.id.clone(), times: value? / last.value? }));
        self.figures.push(Figure { id: id.into(), what: what.into(), value, beside });
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { version, machine, threads, manual, questions, .. } = self;
        writeln!(formatter, "Glovebox {version} on {machine}, with {threads} threads for the models")?;
        writeln!(formatter, "Manual: {manual}, with {questions} questions\n")?;
        let row = |figure: &Figure| {
            let beside = figure.beside.as_ref().map(|ratio| format!("{:.2} times the line above", ratio.times));
            [figure.what.clone(), figure.amount(), beside.unwrap_or_default()]
        };
        write!(formatter, "{}", table(self.figures.iter().map(row)))?;
        self.warnings.iter().try_for_each(|warning| write!(formatter, "\nwarning: {warning}"))
    }
}

impl Figure {
    fn amount(&self) -> String {
        let Some(value) = self.value else { return "not measured".into() };
        let unit = match self.id.rsplit('_').next().unwrap_or_default() {
            "count" => return format!("{value:.0}"),
            "percent" => return format!("{value:.1}%"),
            "us" => "µs",
            "kb" => "KB",
            "mb" => "MB",
            "rate" => "a second",
            unit => unit,
        };
        let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
        format!("{value:.decimals$} {unit}")
    }
}

fn machine() -> String {
    let about = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let name = about.lines().find_map(|line| Some(line.strip_prefix("model name")?.split_once(':')?.1.trim()));
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    format!("{cores} cores of {} ({})", name.unwrap_or(std::env::consts::ARCH), std::env::consts::OS)
}
