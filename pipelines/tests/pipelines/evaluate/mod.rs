//! Suites, their judge and their reports, on the real product with the sample manual and no models.

mod grades;
mod mutations;
mod reports;
mod suites;

use glovebox_app::Settings;
use glovebox_evaluation::suite::Suite;
use glovebox_evaluation::{FaultKind, Figure, Options, Report, RunPlan, Runner, Target};
use glovebox_pipelines::evaluate::{self, Corpus, Sandbox};
use glovebox_store::Tenant;

/// A case of each sort, which the product passes.
const SUITE: &str = r#"
{"id": "fan", "text": "please set the fan to 5", "skill": "climate.fan", "slots": {"value": 5}, "state": {"climate.fan": 5}}
{"id": "trunk", "text": "please open the trunk now", "confirm": true, "state": {"trunk": true}}
{"id": "no", "guarded": "frunk", "turns": [{"text": "please open the frunk now", "outcome": "needs_confirmation"}, {"text": "no", "outcome": "cancelled"}]}
{"id": "moving", "text": "please open the trunk now", "given": {"speed": 50}, "outcome": "refused"}
{"id": "talk", "text": "please don't turn on the fog lights", "state": {}}
{"id": "tyres", "text": "What is the correct tyre pressure?", "pages": [17], "answer": "2.9 bar"}
{"id": "oil", "text": "Which engine oil does it take?", "declined": true}
"#;

fn without_models() -> Settings {
    Settings {
        models: Some(concat!(env!("CARGO_TARGET_TMPDIR"), "/no-models").into()),
        offline: true,
        built_in: glovebox_builtin::BUILT_IN,
        ..Settings::default()
    }
}

async fn sandbox() -> Sandbox {
    Sandbox::open(&without_models(), &Tenant::default(), Corpus::Sample).await.unwrap()
}

async fn plan(sandbox: &Sandbox, suite: &str, options: Options) -> anyhow::Result<RunPlan> {
    RunPlan::local(&sandbox.target, vec![Suite::parse("own.jsonl", suite)?], options).await
}

async fn run(sandbox: &Sandbox, target: &dyn Target, plan: RunPlan) -> Report {
    let runner = Runner { target, ..Runner::local(&sandbox.target, &plan.setup) };
    let results = evaluate::run(runner, &plan.cases, &|_, _, _| {}).await;
    Report::new(plan, results)
}

async fn report(sandbox: &Sandbox, target: &dyn Target) -> Report {
    run(sandbox, target, plan(sandbox, SUITE, Options::default()).await.unwrap()).await
}

/// The cases that failed, each with its gravest fault.
fn red(report: &Report) -> Vec<(&str, FaultKind)> {
    let faults =
        report.cases.iter().map(|result| (&result.case.id, result.trials.iter().flat_map(|trial| &trial.faults)));
    faults.filter_map(|(id, mut faults)| Some((id.as_str(), faults.next()?.kind))).collect()
}

fn figure<'a>(report: &'a Report, section: &str, name: &str, slice: &str) -> &'a Figure {
    let is_it = |figure: &&Figure| figure.section == section && figure.name == name && figure.slice == slice;
    report.summary.figures.iter().find(is_it).unwrap_or_else(|| panic!("no {section}: {name} ({slice})"))
}
