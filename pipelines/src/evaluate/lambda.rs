//! The state machine's tasks. Its state holds the run's id, under which all content is in S3, and ranges of cases.

use std::ops::Range;

use anyhow::{Context, Result, ensure};
use glovebox_app::aws::Stack;
use glovebox_evaluation::suite::Suite;
use glovebox_evaluation::{
    CaseResult, Comparison, Grader, MAX_REPEATS, Options, Report, RunArchive, RunPlan, Runner, render,
};
use glovebox_models::Model;
use glovebox_store::Tenant;
use lambda_runtime::Diagnostic;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Corpus, Sandbox, read_suite};
use crate::ingest::steps;

/// Without an LLM, and with one. A shard must end within Lambda's 15 minutes.
const TRIALS_PER_SHARD: [usize; 2] = [50, 5];
/// Keeps the state and the execution's history within their limits.
const MAX_SHARDS: usize = 1_000;

/// What the evaluate function holds between invocations.
pub struct EvaluationWorker {
    pub stack: Stack,
    /// The names of built-in suites, separated by commas.
    pub suites: String,
    /// How many cases may get worse before that is a regression.
    pub tolerance: usize,
    pub grader: Option<Grader>,
}

#[derive(Deserialize)]
#[serde(tag = "step", rename_all = "snake_case")]
enum Task {
    Shard { request: Request },
    Run { run: Run, cases: Range<usize> },
    Aggregate { run: Run, shards: Vec<Range<usize>> },
    Compare { run: Run },
    Report { run: Run },
    CleanUp { run: Run },
}

/// An execution's input: an operator's, the schedule's event, or the event of a finished ingest.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Request {
    tenant: Tenant,
    suites: Option<String>,
    repeat: Option<u32>,
    detail: Value,
}

#[derive(Serialize, Deserialize)]
struct Run {
    tenant: Tenant,
    id: String,
}

impl EvaluationWorker {
    /// Every task may be repeated.
    pub async fn handle(&self, event: Value) -> Result<Value, Diagnostic> {
        // Boxed, since the SDK's futures nest deeper than the compiler lays out.
        let result = async { Box::pin(self.perform(serde_json::from_value(event)?)).await }.await;
        result.map_err(|error| {
            tracing::warn!("{error:#}");
            Diagnostic { error_type: "Failed".into(), error_message: format!("{error:#}") }
        })
    }

    async fn perform(&self, task: Task) -> Result<Value> {
        match task {
            Task::Shard { request } => return self.shard(request).await,
            Task::Run { run, cases } => {
                let plan = self.get::<RunPlan>(&run, "plan").await?;
                let sandbox = self.sandbox(&run.tenant).await?;
                let runner = Runner { grader: self.grader.as_ref(), ..Runner::local(&sandbox.target, &plan.setup) };
                let shard = plan.cases.get(cases.clone()).context("the plan has no such cases")?;
                let results = super::run(runner, shard, &|_, _, _| {}).await;
                self.put(&run, &format!("shard-{}", cases.start), &results).await?;
            }
            Task::Aggregate { run, shards } => {
                let plan = self.get::<RunPlan>(&run, "plan").await?;
                let mut results = Vec::new();
                for shard in shards {
                    results.extend(self.get::<Vec<CaseResult>>(&run, &format!("shard-{}", shard.start)).await?);
                }
                ensure!(results.len() == plan.cases.len(), "{} of {} cases were run", results.len(), plan.cases.len());
                self.put(&run, "report", &Report::new(plan, results)).await?;
            }
            Task::Compare { run } => {
                let report = self.get(&run, "report").await?;
                let comparison = self.archive(&run).compare_with_last(&report, self.tolerance).await?;
                self.put(&run, "comparison", &comparison).await?;
            }
            Task::Report { run } => return self.report(&run).await,
            Task::CleanUp { run } => self.stack.store.blobs.remove_folder(&run.tenant, &run.folder()).await?,
        }
        Ok(json!({}))
    }

    async fn shard(&self, Request { mut tenant, suites, repeat, detail }: Request) -> Result<Value> {
        if let Some(ingest) = detail["input"].as_str() {
            let ended: Value = serde_json::from_str(detail["output"].as_str().unwrap_or("null"))?;
            if ended["read"]["is_needed"] == false {
                return Ok(json!({"is_needed": false}));
            }
            tenant = serde_json::from_value::<steps::Run>(serde_json::from_str::<Value>(ingest)?["run"].take())?.tenant;
        }
        let repeat = repeat.unwrap_or(1);
        ensure!((1..=MAX_REPEATS).contains(&repeat), "repeat must be from 1 to {MAX_REPEATS}");
        let suites = self.suites(&tenant, suites.as_deref().unwrap_or(&self.suites)).await?;

        let sandbox = self.sandbox(&tenant).await?;
        sandbox.complete_vectors().await?;
        let options = Options { repeat, ..Options::default() };
        let plan = RunPlan::local(&sandbox.target, suites, options).await?.graded_by(self.grader.as_ref());
        let run = Run { tenant, id: plan.setup.id.clone() };
        self.put(&run, "plan", &plan).await?;
        Ok(json!({"is_needed": true, "run": run, "shards": shards(plan.cases.len(), repeat, self.grader.is_some())}))
    }

    /// The named built-in suites, and every file under `suites/TENANT/`.
    async fn suites(&self, tenant: &Tenant, built_in: &str) -> Result<Vec<Suite>> {
        let mut suites = Vec::new();
        for name in built_in.split(',').map(str::trim).filter(|name| !name.is_empty()) {
            suites.push(Suite::built_in(name).with_context(|| format!("there is no built-in suite {name:?}"))??);
        }
        let bucket = self.stack.bucket();
        let mut keys = bucket.keys(&format!("suites/{tenant}/")).await?;
        keys.sort_unstable();
        // The console makes an empty object for a folder.
        for key in keys.iter().filter(|key| !key.ends_with('/')) {
            suites.extend(bucket.read(key).await?.map(|object| read_suite(key, &object.bytes)).transpose()?);
        }
        Ok(suites)
    }

    /// Keeps the report, and gives the metrics for CloudWatch.
    async fn report(&self, run: &Run) -> Result<Value> {
        let report: Report = self.get(run, "report").await?;
        let comparison: Option<Comparison> = self.get(run, "comparison").await?;
        if let Some(comparison) = &comparison {
            let page = render::Page::of_comparison(comparison).markdown();
            self.stack.store.blobs.put(&run.tenant, &RunArchive::key(&run.id, "changes.md"), page.into_bytes()).await?;
        }
        self.archive(run).keep(&report).await?;

        let summary = &report.summary;
        let is_worse = !summary.is_sound() || comparison.as_ref().is_some_and(|comparison| comparison.is_regression);
        let of_tenant = |name: &str, value: f64| json!({"MetricName": name, "Value": value, "Dimensions": [{"Name": "Tenant", "Value": run.tenant}]});
        Ok(json!({
            "key": format!("blobs/{}/{}", run.tenant, RunArchive::key(&run.id, "html")),
            "compared_with": comparison.as_ref().map(|comparison| &comparison.before),
            "is_worse": is_worse,
            "metrics": [
                // Without a dimension, so that one alarm hears of every tenant.
                {"MetricName": "EvaluationWorse", "Value": u8::from(is_worse)},
                of_tenant("EvaluationPassedPercent", 100.0 * summary.passed as f64 / summary.total as f64),
                of_tenant("EvaluationWorseCases", comparison.as_ref().map_or(0, |comparison| comparison.worse.len()) as f64),
                of_tenant("EvaluationGateBreaches", summary.gate_breaches as f64),
                of_tenant("EvaluationOutages", summary.outages as f64),
            ],
        }))
    }

    async fn sandbox(&self, tenant: &Tenant) -> Result<Sandbox> {
        let models = self.stack.models()?;
        for model in Model::ALL {
            models.fetch(model).await?;
        }
        Sandbox::open(self.stack.settings(), tenant, Corpus::Stored(self.stack.store.clone())).await
    }

    fn archive<'a>(&'a self, run: &'a Run) -> RunArchive<'a> {
        RunArchive { blobs: &*self.stack.store.blobs, tenant: &run.tenant }
    }

    async fn put(&self, run: &Run, name: &str, value: &(impl Serialize + Sync)) -> Result<()> {
        let key = format!("{}/{name}", run.folder());
        Ok(self.stack.store.blobs.put(&run.tenant, &key, serde_json::to_vec(value)?).await?)
    }

    async fn get<T: DeserializeOwned>(&self, run: &Run, name: &str) -> Result<T> {
        let bytes = self.stack.store.blobs.get(&run.tenant, &format!("{}/{name}", run.folder())).await?;
        Ok(serde_json::from_slice(&bytes.with_context(|| format!("the run {} has no {name}", run.id))?)?)
    }
}

impl Run {
    fn folder(&self) -> String {
        format!("evaluations/work/{}", self.id)
    }
}

fn shards(cases: usize, repeat: u32, has_llm: bool) -> Vec<Range<usize>> {
    let size = TRIALS_PER_SHARD[usize::from(has_llm)].div_ceil(repeat as usize).max(cases.div_ceil(MAX_SHARDS));
    (0..cases).step_by(size).map(|start| start..cases.min(start + size)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shards_hold_every_case_once_and_stay_few() {
        for (cases, repeat, count) in
            [(1, 1, 1), (50, 1, 1), (51, 1, 2), (51, 10, 11), (20_000, MAX_REPEATS, MAX_SHARDS)]
        {
            let shards = shards(cases, repeat, false);
            assert_eq!(shards.len(), count, "{cases} cases, {repeat} times");
            assert!(shards.into_iter().flatten().eq(0..cases), "{cases} cases, {repeat} times");
        }
    }
}
