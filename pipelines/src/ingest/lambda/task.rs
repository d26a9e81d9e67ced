//! The state machine's tasks. Its state holds the job's id, under which all content is in S3, and ranges.

use std::ops::Range;

use glovebox_error::{Error, Result};
use glovebox_knowledge::{Knowledge, Manuals};
use glovebox_models::Model;
use glovebox_store::{JobState, Tenant};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{IngestWorker, LEASE};
use crate::ingest::Ingest;
use crate::ingest::steps::{self, Run};

/// Keeps the state and the execution's history small, however long the manual is.
const MAX_SHARES: usize = 100;
/// Each share of scanned pages fetches the whole file and loads the models, which a single page would not repay.
const MIN_SCANS_PER_SHARE: usize = 4;
/// Where [`steps::embed`] leaves its warning for [`steps::publish`].
const WARNING: &str = "warning";

/// `InstallSample` is no state, but an operator's request for the sample manual.
#[derive(Deserialize)]
#[serde(tag = "step", rename_all = "snake_case")]
pub(super) enum Task {
    Read { run: Run },
    Recognise { run: Run, pages: Range<usize> },
    Assemble { run: Run },
    Chunk { run: Run },
    Embed { run: Run, batches: Range<usize> },
    Index { run: Run, batches: Range<usize> },
    Publish { run: Run },
    DrawFacts { run: Run },
    Fail { run: Run, failure: CaughtError },
    InstallSample,
}

/// What a `Catch` hands on.
#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
pub(super) struct CaughtError {
    error: String,
    #[serde(default)]
    cause: String,
}

impl IngestWorker {
    pub(super) async fn perform(&self, task: Task) -> Result<Value> {
        let store = &self.store;
        let models = &self.models.models;
        match task {
            Task::Read { run } => {
                self.renew_lease(&run).await?;
                let is_needed = !steps::finish_if_redundant(store, &run).await?;
                let scanned = if is_needed { steps::read(store, &run, |_, _| {}).await? } else { None };
                let scanned = scanned.map_or(0, |(pages, _)| pages);
                let shares = shares(scanned, MIN_SCANS_PER_SHARE);
                return Ok(json!({"is_needed": is_needed, "has_scans": scanned > 0, "shares": shares}));
            }
            Task::Recognise { run, pages } => {
                self.renew_lease(&run).await?;
                self.models.fetch_ocr().await?;
                steps::recognise(store, models, &run, pages, |_| {}).await?;
            }
            Task::Assemble { run } => {
                self.renew_lease(&run).await?;
                steps::assemble(store, &run, None).await?;
            }
            Task::Chunk { run } => {
                self.renew_lease(&run).await?;
                run.revision(store).put_work(WARNING, &None::<String>).await?;
                let batches = steps::chunk(store, models, &run, glovebox_documents::PASSAGE_CHARS).await?;
                return Ok(json!({"shares": shares(batches, 1)}));
            }
            Task::Embed { run, batches } => {
                self.renew_lease(&run).await?;
                self.models.fetch(Model::Embedder).await?;
                for batch in batches {
                    if let Some(warning) = steps::embed(store, models, &run, batch).await? {
                        run.revision(store).put_work(WARNING, &warning).await?;
                        break;
                    }
                }
            }
            Task::Index { run, batches } => {
                self.renew_lease(&run).await?;
                for batch in batches {
                    steps::index(store, &run, batch).await?;
                }
            }
            // A repeat finds the job done, and its work gone.
            Task::Publish { run } => {
                self.renew_lease(&run).await?;
                if !steps::finish_if_redundant(store, &run).await? {
                    steps::publish(store, &run, run.revision(store).work(WARNING).await?).await?;
                }
                // A held upload fails its execution, so that the alarm tells of one that came by the bucket.
                let job = Manuals::new(store.clone()).job(&run.tenant, &run.job_id).await?;
                if let Some((code, cause)) = job.error_code.zip(job.error) {
                    return Err(Error::invalid(&code, cause));
                }
            }
            Task::DrawFacts { run } => Box::pin(self.draw_facts(&run)).await?,
            Task::Fail { run, failure } => run.jobs(store).fail(&run.job_id, &failure.cause()).await?,
            Task::InstallSample => self.install_sample().await?,
        }
        Ok(json!({}))
    }

    /// Marks the job as running for another lease. One that has failed meanwhile gets no further step.
    async fn renew_lease(&self, run: &Run) -> Result<()> {
        let jobs = run.jobs(&self.store);
        match jobs.get(&run.job_id).await?.state {
            JobState::Failed { code, message } => return Err(Error::invalid(&code, message)),
            JobState::Queued { .. } => jobs.start(&run.job_id).await?,
            JobState::Running { .. } | JobState::Done { .. } => {}
        }
        jobs.renew(&run.job_id, LEASE).await
    }

    /// The job has ended, and so needs no lease. Another try would not bring the models that the bucket lacks.
    async fn draw_facts(&self, run: &Run) -> Result<()> {
        let job = run.jobs(&self.store).get(&run.job_id).await?;
        for model in [Model::Embedder, Model::Reranker, Model::EnglishReranker] {
            self.models.fetch(model).await?;
        }
        let knowledge = Knowledge::new(self.store.clone(), self.models.models.clone());
        match knowledge.draw_fact_sheet(&run.tenant, &job.document_id).await {
            Err(error) if error.code == "models_missing" => Err(Error::invalid(&error.code, &error.message)),
            drawn => drawn.map(drop),
        }
    }

    /// Also makes the sample's vectors, which would otherwise count against the first question's time limit.
    async fn install_sample(&self) -> Result<()> {
        let store = &self.store;
        let models = &self.models.models;
        let tenant = Tenant::default();
        Ingest::new(store.clone(), models.clone()).install_sample(&tenant).await?;
        self.models.fetch(Model::Embedder).await?;
        match Knowledge::new(store.clone(), models.clone()).complete_vectors(&tenant).await {
            Err(error) if error.code == "models_missing" => Ok(()),
            completed => completed,
        }
    }
}

impl CaughtError {
    /// The step's own error, or else what Lambda or Step Functions said, as of a timeout.
    fn cause(&self) -> Error {
        let fault: Value = serde_json::from_str(&self.cause).unwrap_or_default();
        let message = fault["errorMessage"].as_str().unwrap_or(&self.cause);
        match (self.error.as_str(), message.split_once(": ")) {
            ("Rejected" | "Unavailable", Some((code, message))) => Error::unavailable(code, message),
            _ => Error::unavailable("step_failed", format!("a step ended with {}: {message}", self.error)),
        }
    }
}

/// Splits batches or pages among the iterations of a Map.
fn shares(count: usize, min_size: usize) -> Vec<Range<usize>> {
    let size = count.div_ceil(MAX_SHARES).max(min_size);
    (0..count).step_by(size).map(|start| start..count.min(start + size)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shares_hold_every_batch_once_and_stay_few() {
        for batches in [1, 99, 100, 101, 199, 7_001] {
            let shares = shares(batches, 1);
            assert!(shares.len() <= MAX_SHARES, "{batches}");
            assert!(shares.into_iter().flatten().eq(0..batches), "{batches}");
        }
        assert_eq!(shares(9, MIN_SCANS_PER_SHARE), [0..4, 4..8, 8..9]);
    }

    #[test]
    fn every_step_waits_out_an_outage_gives_up_on_a_hang_and_keeps_its_lease() {
        const MAX_STEP_S: u64 = 900;
        let machine: Value = serde_json::from_str(include_str!("../../../../infra/ingest.asl.json")).unwrap();
        let within = |map: &str| &machine["States"][map]["ItemProcessor"]["States"];
        let states = [&machine["States"], within("Each share of scans"), within("Each share")];
        let states = states.into_iter().flat_map(|states| states.as_object().unwrap());
        let steps: Vec<_> = states.filter(|(_, state)| state["Type"] == "Task").collect();
        assert_eq!(steps.len(), 9);
        for (name, step) in steps {
            let retriers = step["Retry"].as_array().unwrap();
            let of = |error: &str| {
                let takes = |name: &Value| name == error || name == "States.ALL";
                retriers.iter().find(|retrier| retrier["ErrorEquals"].as_array().unwrap().iter().any(takes)).unwrap()
            };
            assert_eq!(of("Rejected")["MaxAttempts"], 0, "{name}");
            assert!(step["TimeoutSeconds"].as_u64().unwrap() < MAX_STEP_S, "{name}");
            assert_eq!(of("States.Timeout")["MaxAttempts"], 1, "{name}");
            for (error, least_s) in [("Unavailable", 600), ("Lambda.TooManyRequestsException", 3_600)] {
                assert_eq!(of(error)["JitterStrategy"], "FULL", "{name}: {error}");
                assert!(longest_wait_s(of(error)) >= least_s, "{name}: {error}");
            }
            assert!(MAX_STEP_S + retriers.iter().map(longest_wait_s).sum::<u64>() < LEASE.as_secs(), "{name}");
        }
    }

    #[test]
    fn the_fact_sheet_follows_publishing_and_cannot_fail_the_execution() {
        let machine: Value = serde_json::from_str(include_str!("../../../../infra/ingest.asl.json")).unwrap();
        let next = |from: &Value| &machine["States"][from["Next"].as_str().unwrap()];
        let draw = next(&machine["States"]["Publish"]);
        let run = Run { tenant: Tenant::default(), job_id: "job".into() };
        let task = serde_json::from_value(json!({"step": draw["Parameters"]["step"], "run": run})).unwrap();
        assert!(matches!(task, Task::DrawFacts { .. }));
        assert_eq!(draw["Catch"][0]["ErrorEquals"], json!(["States.ALL"]));
        assert_eq!(next(&draw["Catch"][0])["Type"], "Succeed");
    }

    /// Over all its retries, with the defaults of Step Functions.
    fn longest_wait_s(retrier: &Value) -> u64 {
        let field = |name, default| retrier[name].as_u64().unwrap_or(default);
        let grown = |wait: &u64| Some((wait * field("BackoffRate", 2)).min(field("MaxDelaySeconds", u64::MAX)));
        let waits = std::iter::successors(Some(field("IntervalSeconds", 1)), grown);
        waits.take(field("MaxAttempts", 3) as usize).sum()
    }

    #[test]
    fn a_failed_job_keeps_the_cause_of_its_step() {
        let cause = |error: &str, cause: &str| {
            let cause = CaughtError { error: error.into(), cause: cause.into() }.cause();
            (cause.code, cause.message)
        };
        let own = r#"{"errorType": "Rejected", "errorMessage": "damaged: the file: is cut off"}"#;
        assert_eq!(cause("Rejected", own), ("damaged".into(), "the file: is cut off".into()));
        let foreign = r#"{"errorMessage": "RequestId: 7 timed out"}"#;
        let message = "a step ended with Sandbox.Timedout: RequestId: 7 timed out";
        assert_eq!(cause("Sandbox.Timedout", foreign), ("step_failed".into(), message.into()));
    }
}
