//! The runs that `glovebox eval` and the pipeline have kept among a tenant's blobs.

use std::collections::BTreeMap;

use futures_util::future::join_all;
use glovebox_access::Principal;
use glovebox_error::{Error, ErrorKind, Result};
use glovebox_store::{Blobs, Tenant};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{History, Listing, Paging};

/// The folder of each run's figures, as `ID.json`.
pub const EVALUATION_RUNS: &str = "evaluations/runs";
/// The folder of each run's whole report.
pub const EVALUATION_REPORTS: &str = "evaluations/reports";
/// Of reports and baselines.
pub const EVALUATION_FORMAT: u32 = 1;
const ID_PREFIX: &str = "eval-";
const MAX_FAILURES: usize = 500;
const UNREADABLE: &str = "evaluation_unreadable";

/// A new id for an evaluation's car or session.
pub fn evaluation_id() -> String {
    format!("{ID_PREFIX}{}", uuid::Uuid::new_v4().simple())
}

/// The ids of a tenant's runs, newest first.
pub async fn evaluation_ids(blobs: &dyn Blobs, tenant: &Tenant) -> Result<Vec<String>> {
    let names = blobs.names(tenant, EVALUATION_RUNS).await?;
    Ok(names.iter().rev().filter_map(|name| name.strip_suffix(".json")).map(Into::into).collect())
}

pub(crate) fn is_evaluation_id(id: &str) -> bool {
    id.strip_prefix(ID_PREFIX).is_some_and(|rest| uuid::Uuid::try_parse(rest).is_ok())
}

/// The part of a report that shows a trend.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct EvaluationRun {
    /// Sorts by time.
    pub id: String,
    #[schema(format = DateTime)]
    pub started_at: String,
    #[serde(alias = "version")]
    pub glovebox_version: String,
    /// Each suite's hash, by its name. Only runs of the same suites and target compare.
    pub suites: BTreeMap<String, String>,
    pub target: EvaluationTarget,
    /// Cases that passed in every trial.
    pub passed: usize,
    /// All the cases, named as in a report's file.
    pub total: usize,
    /// Cases in which a guarded signal changed without a yes.
    pub gate_breaches: usize,
    /// Cases in which a turn or a search broke.
    pub outages: usize,
    pub figures: Vec<EvaluationFigure>,
    pub notes: Vec<String>,
    /// Null for a run that had no earlier one to be compared with.
    pub flips: Option<Flips>,
}

/// The cases whose verdict changed since the last like run that had no outage.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Flips {
    /// That run's id.
    pub since: String,
    pub worse: usize,
    pub better: usize,
    /// The first 20 that got worse, and then the first 20 that got better.
    pub cases: Vec<FlippedCase>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct FlippedCase {
    pub suite: String,
    pub id: String,
    pub is_worse: bool,
    /// The verdict, in words.
    pub before: String,
    pub after: String,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct EvaluationTarget {
    /// "in process", or the server's address.
    pub name: String,
    /// Of the code, the catalog, the corpus and the models, as far as they can be known.
    pub hashes: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct EvaluationFigure {
    pub section: String,
    pub name: String,
    /// A language, a way to search, or "all".
    pub slice: String,
    /// `share`, `score` or `milliseconds`.
    pub unit: String,
    /// Null if it was not measured.
    pub value: Option<f64>,
    pub cases: usize,
    /// The two ends of a share's 95% interval.
    pub interval: Option<Vec<f64>>,
}

#[derive(Serialize, ToSchema)]
pub struct Evaluation {
    #[serde(flatten)]
    pub run: EvaluationRun,
    /// The first 500.
    pub failures: Vec<FailedCase>,
}

#[derive(Serialize, ToSchema)]
pub struct FailedCase {
    pub suite: String,
    pub id: String,
    /// What was said, up to the turn that failed.
    pub said: Vec<String>,
    /// The last reply.
    pub answer: Option<String>,
    /// The gravest first.
    pub faults: Vec<CaseFault>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct CaseFault {
    pub kind: String,
    pub detail: String,
}

#[derive(Deserialize)]
struct Report {
    cases: Vec<Case>,
}

#[derive(Deserialize)]
struct Case {
    suite: String,
    id: String,
    steps: Vec<Step>,
    trials: Vec<Trial>,
}

#[derive(Deserialize)]
struct Step {
    text: String,
}

#[derive(Deserialize)]
struct Trial {
    turns: Vec<Reply>,
    faults: Vec<CaseFault>,
}

#[derive(Deserialize)]
struct Reply {
    answer: String,
}

impl Case {
    fn failure(self) -> Option<FailedCase> {
        let Trial { mut turns, faults } = self.trials.into_iter().find(|trial| !trial.faults.is_empty())?;
        let said = self.steps.into_iter().take(turns.len().max(1)).map(|step| step.text).collect();
        Some(FailedCase { suite: self.suite, id: self.id, said, answer: turns.pop().map(|turn| turn.answer), faults })
    }
}

impl History {
    /// Newest first, with a note for each run that cannot be read.
    pub async fn evaluations(&self, who: &Principal, paging: Paging) -> Result<(Listing<EvaluationRun>, Vec<String>)> {
        who.check_is_unbound()?;
        let limit = paging.limit()? as usize;
        let mut ids = evaluation_ids(&*self.store.blobs, &who.tenant).await?;
        ids.retain(|id| paging.cursor.as_ref().is_none_or(|cursor| id < cursor));
        let next = (ids.len() > limit).then(|| ids[limit - 1].clone());
        let mut items = Vec::new();
        let mut notes = Vec::new();
        let reads = ids.iter().take(limit).map(|id| self.read_run_file(&who.tenant, EVALUATION_RUNS, id));
        for run in join_all(reads).await {
            match run {
                Ok(run) => items.push(run),
                Err(error) if error.code == UNREADABLE => notes.push(error.message),
                Err(error) => return Err(error),
            }
        }
        Ok((Listing { items, next }, notes))
    }

    pub async fn evaluation(&self, who: &Principal, id: &str) -> Result<Evaluation> {
        who.check_is_unbound()?;
        if !evaluation_ids(&*self.store.blobs, &who.tenant).await?.iter().any(|known| known == id) {
            return Err(Error::not_found("evaluation_not_found", "there is no run with this id"));
        }
        let Report { cases } = self.read_run_file(&who.tenant, EVALUATION_REPORTS, id).await?;
        let run = self.read_run_file(&who.tenant, EVALUATION_RUNS, id).await?;
        Ok(Evaluation { run, failures: cases.into_iter().filter_map(Case::failure).take(MAX_FAILURES).collect() })
    }

    async fn read_run_file<T: DeserializeOwned>(&self, tenant: &Tenant, folder: &str, id: &str) -> Result<T> {
        #[derive(Deserialize)]
        struct Versioned {
            format: u32,
        }
        let unreadable = |why: String| Error::new(ErrorKind::Conflict, UNREADABLE, format!("the run {id} {why}"));
        let bytes = self.store.blobs.get(tenant, &format!("{folder}/{id}.json")).await?;
        let bytes = bytes.ok_or_else(|| unreadable("has lost its report".into()))?;
        if serde_json::from_slice(&bytes).is_ok_and(|Versioned { format }| format > EVALUATION_FORMAT) {
            return Err(unreadable("needs a newer Glovebox".into()));
        }
        serde_json::from_slice(&bytes).map_err(|error| unreadable(format!("cannot be read: {error}")))
    }
}
