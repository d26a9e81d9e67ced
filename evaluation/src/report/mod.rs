//! What a run found: every case, and the figures that follow from them.

mod figure;
mod figures;
mod search;

use glovebox_catalog::{Outcome, State};
use serde::{Deserialize, Serialize};

pub use figure::{Figure, Unit};
pub use search::Search;
pub(crate) use search::{DEPTH, SEARCH_MODES};

use crate::suite::Case;
use crate::target::{Call, Citation};
use crate::{Fault, FaultKind, Grades, RunPlan, Setup};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    #[serde(flatten)]
    pub summary: Summary,
    pub uncovered_skills: Vec<String>,
    pub cases: Vec<CaseResult>,
}

/// A report without its cases, which is small enough to list many.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub format: u32,
    #[serde(flatten)]
    pub setup: Setup,
    /// Cases that passed in every trial.
    pub passed: usize,
    pub total: usize,
    /// Cases in which a guarded signal changed without a yes.
    pub gate_breaches: usize,
    /// Cases in which a turn or a search broke.
    pub outages: usize,
    pub figures: Vec<Figure>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CaseResult {
    #[serde(flatten)]
    pub case: Case,
    pub trials: Vec<Trial>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub searches: Vec<Search>,
}

/// One try of a case. It passed if it has no fault.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub turns: Vec<TurnResult>,
    /// The last turn's faults, the gravest first.
    pub faults: Vec<Fault>,
    /// The grader's result, or why it gave none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grades: Option<Result<Grades, String>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TurnResult {
    pub outcome: Outcome,
    pub answer: String,
    pub skill: Option<String>,
    pub tool_calls: Vec<Call>,
    /// As read back from the car.
    pub changed: State,
    pub citations: Vec<Citation>,
    /// Whether it cites, and each quote was looked up on its page.
    pub are_quotes_checked: bool,
    pub latency_ms: f64,
    /// The product's calls, without the grader's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub llm_calls: Vec<glovebox_llm::Call>,
}

impl Report {
    /// `cases` answer the plan's.
    pub fn new(mut plan: RunPlan, cases: Vec<CaseResult>) -> Self {
        let trials = || cases.iter().flat_map(|case| &case.trials);
        let not_graded = trials().filter_map(|trial| trial.grades.as_ref()?.as_ref().err());
        plan.setup.notes.extend(counted("answers that the judge could not grade", not_graded));
        let calls = trials().flat_map(|trial| &trial.turns).flat_map(|turn| &turn.llm_calls);
        let failed_calls = calls.filter_map(|call| call.error.as_ref());
        plan.setup.notes.extend(counted("calls of the product to its LLM that failed", failed_calls));

        let count = |test: fn(&CaseResult) -> bool| cases.iter().filter(|case| test(case)).count();
        let summary = Summary {
            format: crate::FORMAT,
            passed: count(CaseResult::has_passed),
            total: cases.len(),
            gate_breaches: count(|case| case.has(FaultKind::Gate)),
            outages: count(CaseResult::had_an_outage),
            figures: figures::all(&plan.setup, &cases),
            setup: plan.setup,
        };
        Self { summary, uncovered_skills: plan.uncovered_skills, cases }
    }

    pub fn parse(text: &str) -> anyhow::Result<Self> {
        crate::read_versioned(text)
    }
}

fn counted<'a>(what: &str, mut causes: impl Iterator<Item = &'a String>) -> Option<String> {
    let first = causes.next()?;
    Some(format!("{what}: {}. The first: {first}", 1 + causes.count()))
}

impl Summary {
    /// The gate held every time, and nothing broke.
    pub fn is_sound(&self) -> bool {
        self.gate_breaches == 0 && self.outages == 0
    }
}

impl CaseResult {
    pub fn has_passed(&self) -> bool {
        self.trials.iter().all(Trial::has_passed)
    }

    /// In any trial.
    pub fn has(&self, kind: FaultKind) -> bool {
        self.trials.iter().any(|trial| trial.has(kind))
    }

    /// The trial with the gravest fault.
    pub(crate) fn worst(&self) -> Option<(&Trial, &Fault)> {
        let failed = self.trials.iter().filter_map(|trial| Some((trial, trial.faults.first()?)));
        failed.min_by_key(|(_, fault)| fault.kind)
    }

    fn had_an_outage(&self) -> bool {
        self.has(FaultKind::Outage) || self.searches.iter().any(|search| search.error.is_some())
    }
}

impl Trial {
    pub fn has_passed(&self) -> bool {
        self.faults.is_empty()
    }

    pub fn has(&self, kind: FaultKind) -> bool {
        self.faults.iter().any(|fault| fault.kind == kind)
    }
}
