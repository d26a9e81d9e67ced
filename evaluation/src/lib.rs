//! Measures Glovebox from the outside: labelled cases are said to a [`Target`], and judged by what it replies and by
//! the car's state, which is read back separately.
//!
//! A run is [`RunPlan::new`], then [`Runner::run`] for any share of the cases, then [`Report::new`]. Those steps hand
//! each other plain data, so one process or a state machine may order them.

mod archive;
mod compare;
mod grader;
mod judge;
mod plan;
pub mod render;
mod report;
mod runner;
pub mod suite;
pub mod target;

pub use archive::RunArchive;
pub use compare::{Baseline, Comparison, Flip};
pub use grader::{Grader, Grades};
pub use judge::{Fault, FaultKind};
pub use plan::{MAX_REPEATS, Options, RunPlan, Setup};
pub use report::{CaseResult, Figure, Report, Search, Summary, Trial, TurnResult, Unit};
pub use runner::Runner;
pub use target::Target;

const FORMAT: u32 = glovebox_history::EVALUATION_FORMAT;

fn short_hash(bytes: impl AsRef<[u8]>) -> String {
    use sha2::Digest;
    hex::encode(&sha2::Sha256::digest(bytes)[..8])
}

/// A variant's name as JSON has it, with spaces.
fn word(variant: impl serde::Serialize) -> String {
    serde_json::json!(variant).as_str().unwrap_or_default().replace('_', " ")
}

/// Reads a report or a part of one. A newer format is refused.
fn read_versioned<T: serde::de::DeserializeOwned>(text: &str) -> anyhow::Result<T> {
    use anyhow::Context;

    #[derive(serde::Deserialize)]
    struct Versioned {
        format: u32,
    }
    let Versioned { format } = serde_json::from_str(text).context("this is no JSON report of `glovebox eval`")?;
    anyhow::ensure!(format <= FORMAT, "this report has the format {format}, and needs a newer Glovebox");
    serde_json::from_str(text).context("this is no whole report of `glovebox eval`")
}
