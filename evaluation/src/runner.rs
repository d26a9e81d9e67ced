//! Says a case to the target, and gathers what the judge needs.

use std::time::Instant;

use anyhow::{Result, ensure};
use glovebox_catalog::{Catalog, Outcome};
use glovebox_history::TurnRequest;
use glovebox_knowledge::{Retrieval, RetrieveRequest, Route};

use crate::judge::{CitedPage, Fault, Observed, differing, judge};
use crate::report::{DEPTH, SEARCH_MODES, TurnResult};
use crate::suite::{Case, CaseKind, Step};
use crate::target::{Car, Citation, LocalTarget, Reply, Target};
use crate::{CaseResult, FaultKind, Grader, Search, Setup, Trial};

#[derive(Clone, Copy)]
pub struct Runner<'a> {
    pub catalog: &'a Catalog,
    pub target: &'a dyn Target,
    pub setup: &'a Setup,
    pub grader: Option<&'a Grader>,
}

impl<'a> Runner<'a> {
    /// For the product in this process, with its own catalog.
    pub fn local(target: &'a LocalTarget, setup: &'a Setup) -> Self {
        Self { catalog: &target.app.catalog, target, setup, grader: None }
    }

    /// An outage is a fault of the case, and never ends the run.
    pub async fn run(&self, case: &Case) -> CaseResult {
        let mut trials = Vec::new();
        for _ in 0..self.setup.options.repeat {
            let mut trial = Trial::default();
            if let Err(cause) = self.converse(case, &mut trial).await {
                trial.faults.push(Fault { kind: FaultKind::Outage, detail: format!("{cause:#}") });
            }
            trials.push(trial);
        }
        let mut searches = Vec::new();
        for (way, routes, needs) in SEARCH_MODES {
            if self.setup.options.retrieval && needs.iter().all(|check| self.setup.target.has(check)) {
                searches.extend(self.search(case, way, Some(routes)).await);
            }
        }
        CaseResult { case: case.clone(), trials, searches }
    }

    /// Counts the case as an outage without trying it.
    pub fn give_up(&self, case: &Case) -> CaseResult {
        let fault = Fault { kind: FaultKind::Outage, detail: "not tried: the target had stopped replying".into() };
        let trials = vec![Trial { faults: vec![fault], ..Trial::default() }; self.setup.options.repeat as usize];
        CaseResult { case: case.clone(), trials, searches: Vec::new() }
    }

    /// None unless the case is a question with gold pages.
    pub async fn search(&self, case: &Case, way: &str, routes: Option<&[Route]>) -> Option<Search> {
        let gold = case.gold()?;
        let request = RetrieveRequest {
            query: gold.text.clone(),
            model: case.model.clone(),
            routes: routes.map(<[Route]>::to_vec),
            top_k: Some(DEPTH as u32),
            ..RetrieveRequest::default()
        };
        let found = self.target.retrieve(request).await;
        Some(Search::of(way, gold, found.and_then(|found| check_not_degraded(found, routes.unwrap_or_default()))))
    }

    /// Stops at the first turn with a fault, since the later ones answer a reply that never came.
    async fn converse(&self, case: &Case, trial: &mut Trial) -> Result<()> {
        // Also where a shard is run a second time, no car or session is used twice.
        let id = glovebox_history::evaluation_id();
        let mut before = self.car(&id).await?;
        for step in &case.steps {
            if !step.given.is_empty() {
                self.target.set(&id, &step.given).await?;
                before = self.car(&id).await?;
            }
            let started = Instant::now();
            let reply = self.target.say(self.request(case, step, &id)).await?;
            let latency_ms = started.elapsed().as_micros() as f64 / 1000.0;
            let after = self.car(&id).await?;
            let mut cited = Vec::new();
            for citation in &reply.citations {
                cited.push(self.cited(citation).await?);
            }

            let follows_a_question = trial.turns.last().is_some_and(|turn| turn.outcome == Outcome::NeedsConfirmation);
            let seen = Observed { before: &before, reply: &reply, after: &after, cited: &cited, follows_a_question };
            trial.faults = judge(self.catalog, case, step, &seen);
            let changed = differing(&before.state, &after.state);
            let changed = changed.map(|signal| (signal.into(), after.state.get(signal).cloned().into())).collect();
            let are_quotes_checked =
                !cited.is_empty() && !cited.iter().any(|page| matches!(page, CitedPage::OutOfReach));
            let is_graded = case.kind == CaseKind::Question && !case.is_unanswerable() && !trial.has(FaultKind::Outage);
            if let Some(grader) = self.grader.filter(|_| is_graded) {
                trial.grades = Some(grader.grade(step, &reply).await.map_err(|cause| format!("{cause:#}")));
            }
            let Reply { outcome, answer, skill, citations, tool_calls, trace, .. } = reply;
            trial.turns.push(TurnResult {
                outcome,
                answer,
                skill,
                tool_calls,
                changed,
                citations,
                are_quotes_checked,
                latency_ms,
                llm_calls: trace.llm_calls,
            });
            if !trial.faults.is_empty() {
                break;
            }
            before = after;
        }
        Ok(())
    }

    fn request(&self, case: &Case, step: &Step, id: &str) -> TurnRequest {
        // A user's home and work are not written to the car, where the judge looks.
        let mut expected = case.steps.iter().flat_map(|step| step.state.keys());
        let is_the_cars = expected.any(|signal| ["nav.home", "nav.work"].contains(&signal.as_str()));
        TurnRequest {
            text: step.text.clone(),
            session_id: Some(id.into()),
            vehicle_id: Some(id.into()),
            user_id: (!is_the_cars).then(|| id.into()),
            seat: step.seat,
            model: case.model.clone(),
            ..TurnRequest::default()
        }
    }

    async fn car(&self, id: &str) -> Result<Car> {
        let car = self.target.car(id).await?;
        ensure!(car.is_simulated, "the car is not simulated, so nothing more was said to it");
        Ok(car)
    }

    async fn cited(&self, citation: &Citation) -> Result<CitedPage> {
        let mut manuals = self.setup.target.manuals.iter();
        let manual = manuals.find(|manual| manual.id == citation.document_id && manual.name == citation.document);
        let Some(manual) = manual.filter(|manual| (1..=manual.pages).contains(&citation.page)) else {
            return Ok(CitedPage::Absent);
        };
        Ok(self.target.page(manual, citation.page).await?.map_or(CitedPage::OutOfReach, CitedPage::Text))
    }
}

/// A search that did without a model must not be scored under that model's name.
fn check_not_degraded(found: Retrieval, routes: &[Route]) -> Result<Retrieval> {
    let was_needless = found.notes.iter().any(|note| note.contains("clearly the best"));
    let is_lacking = |route| routes.contains(&route) && !found.source.contains(&route);
    let is_degraded = is_lacking(Route::Dense) || (is_lacking(Route::Rerank) && !was_needless);
    ensure!(!is_degraded, "a route was left out: {}", found.notes.join("; "));
    Ok(found)
}
