//! Runs what a model proposed: a small graph of tasks, in waves, each through the planner like any other request.

use std::ops::Range;

use glovebox_catalog::{Catalog, Kind, Outcome, State, Status, ToolCall, ToolResult, is_active};
use glovebox_nlu::llm::{Proposal, ShortList};
use glovebox_nlu::{ErrandRequest, Intent, Meaning, Query, Task, Tier};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::planner::Planner;
use crate::{Input, Plan};

const MAX_ROUNDS: usize = 6;

/// A plan that may still grow. Calls are only ever appended, so each keeps its id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Agenda {
    pub plan: Plan,
    items: Vec<Item>,
    rounds: usize,
    wants_more: bool,
    /// An errand that the model has chosen, and that is not yet planned.
    #[serde(default)]
    errand: Option<ToolCall>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Item {
    task: Task,
    /// The indices of its calls in the plan, once it is planned. Empty if it was refused, skipped or asked about.
    calls: Option<Range<usize>>,
}

/// The moment at which an agenda goes on.
#[derive(Clone, Copy)]
pub struct PlanContext<'a> {
    pub catalog: &'a Catalog,
    pub input: Input<'a>,
    /// The car with `results` in it.
    pub state: &'a State,
    /// The results of all the plan's calls so far.
    pub results: &'a [ToolResult],
}

impl Agenda {
    pub fn new(plan: Plan) -> Self {
        Self { plan, items: Vec::new(), rounds: 0, wants_more: true, errand: None }
    }

    pub fn wants_a_decision(&self) -> bool {
        self.wants_more && self.items.iter().all(|item| item.calls.is_some())
    }

    /// The error is sent back to the model.
    pub fn check(&self, list: &ShortList, reply: &Value, results: &[ToolResult]) -> Result<Proposal, String> {
        let readings = self.items.iter().filter(|item| item.task.request.intent == Intent::Read);
        let states = readings.flat_map(|item| item.results(results)).flat_map(|result| result.state.values());
        let read: Vec<_> = states.filter_map(Value::as_f64).collect();
        list.check(reply, (self.rounds > 0).then_some(&read))
    }

    /// What the model is told of its tasks, latest first. A title or an address may say anything, and is withheld.
    pub fn report(&self, catalog: &Catalog, results: &[ToolResult]) -> Vec<Value> {
        let report = |item: &Item| {
            let skill = catalog.skill(&item.task.request.skill)?;
            let signals = skill.signals(&skill.zones);
            let state = item.results(results).iter().flat_map(|result| &result.state);
            let shown = |value: &Value| match skill.kind {
                Kind::Text | Kind::List => is_active(value).into(),
                _ => skill.kind.accept_reading(value).unwrap_or_default(),
            };
            let state = state.filter(|(signal, _)| signals.contains(signal));
            let state: State = state.map(|(signal, value)| (signal.clone(), shown(value))).collect();
            let deed = if item.task.request.intent == Intent::Read { "read" } else { "change" };
            Some(json!({"skill": skill.id, "did": deed, "ok": item.has_succeeded(results), "state": state}))
        };
        self.items.iter().rev().filter_map(report).collect()
    }

    /// Takes a round's decision. The error says why the loop stops instead.
    pub fn accept(&mut self, proposal: Proposal, moment: PlanContext) -> Result<(), &'static str> {
        let meaning = proposal.interpretation.map(|interpretation| interpretation.meaning);
        if matches!(&meaning, Some(Meaning::Tasks { tasks, .. }) if self.repeats(tasks)) {
            return Err("it repeated a call");
        }
        let is_first = self.rounds == 0;
        self.rounds += 1;
        self.wants_more = false;
        match meaning {
            Some(Meaning::Errand(errand)) => self.errand = Some(errand.call),
            _ if self.plan.unparsed().is_some_and(|unparsed| unparsed.is_for_elsewhere) => return Ok(()),
            Some(Meaning::Tasks { tasks, wants_more, question }) => {
                if is_first {
                    let query = question.map(|text| Meaning::Question(Query { text, was_an_order: false }));
                    self.replace_unparsed(query, moment);
                }
                let base = self.items.len();
                self.items.extend(tasks.into_iter().map(|mut task| {
                    let readings = task.condition.iter_mut().map(|condition| &mut condition.reading);
                    task.after.iter_mut().chain(readings).for_each(|place| *place += base);
                    Item { task, calls: None }
                }));
                self.wants_more = wants_more;
            }
            Some(meaning) if is_first => self.replace_unparsed(Some(meaning), moment),
            _ => return Ok(()),
        }
        self.plan.understanding.tier = Tier::Llm;
        Ok(())
    }

    fn replace_unparsed(&mut self, meaning: Option<Meaning>, moment: PlanContext) {
        self.edit(moment, |planner| {
            planner.drop_unparsed();
            // A request that the grammar has settled beside these words stays the topic.
            let topic = planner.plan.memory.topic.take();
            meaning.into_iter().for_each(|meaning| planner.serve(meaning));
            planner.plan.memory.topic = topic;
        });
    }

    pub fn check_the_budget(&self) -> Result<(), String> {
        if self.rounds < MAX_ROUNDS { Ok(()) } else { Err(format!("it has had its {MAX_ROUNDS} rounds")) }
    }

    /// Whether a model's steps have become part of the plan.
    pub fn has_begun(&self) -> bool {
        !self.items.is_empty()
    }

    /// The skills of the steps that are not yet planned.
    pub fn waiting(&self) -> impl Iterator<Item = &str> {
        self.items.iter().filter(|item| item.calls.is_none()).map(|item| item.task.request.skill.as_str())
    }

    /// Ends the agenda. If it has begun and is unfinished, the reply says so.
    pub fn stop(&mut self, moment: PlanContext) {
        self.errand = None;
        let is_unfinished = std::mem::take(&mut self.wants_more) || self.waiting().next().is_some();
        self.items.iter_mut().for_each(|item| _ = item.calls.get_or_insert(0..0));
        if self.has_begun() && is_unfinished {
            self.edit(moment, |planner| planner.say(Outcome::Unknown, &planner.wording.phrases().unfinished, &[]));
        }
    }

    /// Plans the tasks that can go on side by side. False once none is left.
    pub fn advance(&mut self, moment: PlanContext) -> bool {
        if let Some(call) = self.errand.take() {
            let errand = ErrandRequest { call, is_available: true, before: None, after: None };
            self.replace_unparsed(Some(Meaning::Errand(errand)), moment);
            return true;
        }
        let domain = |item: &Item| moment.catalog.skill(&item.task.request.skill).map(|skill| &skill.domain);
        let is_ready = |&at: &usize| {
            let item = &self.items[at];
            let mut open = self.items[..at].iter().enumerate().filter(|(_, earlier)| earlier.calls.is_none());
            // Skills of one domain switch each other on and off, so they keep their order.
            let waits =
                open.any(|(own, earlier)| item.needs().any(|need| need == own) || domain(earlier) == domain(item));
            item.calls.is_none() && !waits
        };
        let wave: Vec<_> = (0..self.items.len()).filter(is_ready).collect();
        for &at in &wave {
            let item = self.items[at].clone();
            let results = moment.results;
            let first = self.plan.calls().count();
            let may_go_on = item.needs().all(|need| self.items[need].has_succeeded(results));
            let is_met = item.task.condition.as_ref().is_none_or(|condition| {
                let read = self.items[condition.reading].results(results);
                read.iter().flat_map(|result| result.state.values()).any(|value| condition.holds(value))
            });
            let request = &item.task.request;
            self.edit(moment, |planner| match planner.wording.phrases() {
                phrases if !may_go_on => planner.report_skipped(request, Outcome::Refused, &phrases.step_failed),
                phrases if !is_met => planner.report_skipped(request, Outcome::Cancelled, &phrases.condition_unmet),
                _ if item.task.is_a_guess => planner.suggest(request, None),
                _ => planner.request(request),
            });
            self.items[at].calls = Some(first..self.plan.calls().count());
        }
        // What comes next may hang on the driver's answer.
        self.wants_more &= self.items.is_empty() || !self.plan.memory.is_waiting();
        !wave.is_empty()
    }

    /// A condition reads anew what an earlier round has read, and that is no repeat.
    fn repeats(&self, tasks: &[Task]) -> bool {
        let is_for_a_condition =
            |at| tasks.iter().flat_map(|task| &task.condition).any(|condition| condition.reading == at);
        let is_known = |task: &Task| self.items.iter().any(|item| item.task.request == task.request);
        tasks.iter().enumerate().any(|(at, task)| is_known(task) && !is_for_a_condition(at))
    }

    fn edit(&mut self, moment: PlanContext, change: impl FnOnce(&mut Planner)) {
        let mut planner = Planner::resume(moment.catalog, moment.input, std::mem::take(&mut self.plan), moment.state);
        change(&mut planner);
        self.plan = planner.finish();
    }
}

impl Item {
    fn needs(&self) -> impl Iterator<Item = usize> {
        self.task.after.iter().copied().chain(self.task.condition.as_ref().map(|condition| condition.reading))
    }

    fn results<'a>(&self, all: &'a [ToolResult]) -> &'a [ToolResult] {
        self.calls.clone().and_then(|calls| all.get(calls)).unwrap_or_default()
    }

    fn has_succeeded(&self, all: &[ToolResult]) -> bool {
        let results = self.results(all);
        !results.is_empty() && results.iter().all(|result| result.status == Status::Success)
    }
}
