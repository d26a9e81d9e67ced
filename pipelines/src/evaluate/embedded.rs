//! The order of the steps in one process. Cases run one at a time, so that their times are their own.

use anyhow::Result;
use glovebox_app::Settings;
use glovebox_evaluation::suite::Case;
use glovebox_evaluation::{CaseResult, Runner, Search};
use glovebox_store::Tenant;

use super::{Corpus, Sandbox};

/// After so many cases in a row without any reply, the rest are not tried: each could wait minutes for a server that hangs.
const MAX_UNANSWERED: usize = 10;

/// Is given a stage's name, how many of its cases are done, and their total.
pub type ProgressFn<'a> = &'a (dyn Fn(&str, usize, usize) + Sync);

pub async fn run(runner: Runner<'_>, cases: &[Case], progress: ProgressFn<'_>) -> Vec<CaseResult> {
    let mut results = Vec::new();
    let mut unanswered = 0;
    for case in cases {
        progress("Running the cases", results.len(), cases.len());
        let result = if unanswered < MAX_UNANSWERED { runner.run(case).await } else { runner.give_up(case) };
        unanswered = if result.trials.iter().all(|trial| trial.turns.is_empty()) { unanswered + 1 } else { 0 };
        results.push(result);
    }
    results
}

/// Cuts and indexes the corpus anew at each of the run's chunk sizes, and adds each question's search there.
pub async fn sweep(
    runner: Runner<'_>,
    settings: &Settings,
    tenant: &Tenant,
    corpus: Corpus,
    results: &mut [CaseResult],
    progress: ProgressFn<'_>,
) -> Result<()> {
    let sizes = &runner.setup.options.chunk_sizes;
    if sizes.is_empty() || results.iter().all(|result| result.case.gold().is_none()) {
        return Ok(());
    }
    let corpus = corpus.into_originals(tenant).await?;
    let total = results.len();
    for &size in sizes {
        let way = Search::mode_of_size(size);
        let stage = format!("Searching passages of {way}");
        progress(&stage, 0, total);
        let sandbox = Sandbox::with_passages(settings, tenant, corpus.clone(), size).await?;
        sandbox.complete_vectors().await?;
        let runner = Runner { target: &sandbox.target, ..runner };
        for (done, result) in results.iter_mut().enumerate() {
            progress(&stage, done, total);
            result.searches.extend(runner.search(&result.case, &way, None).await);
        }
    }
    Ok(())
}
