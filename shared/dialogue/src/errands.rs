//! Errands that take the place of a command, and the calls that follow an errand's report.

use glovebox_catalog::{
    Action, Arguments, Catalog, Change, Errand, ErrandContext, Outcome, Scope, Seat, State, ToolCall, ToolResult,
    policy,
};
use glovebox_nlu::{Evidence, Need};
use serde_json::Value;

use crate::memory::OpenQuestion;
use crate::plan::Step;
use crate::planner::Planner;
use crate::{Input, Plan, PlannedCall};

/// The slot of an errand that is also offered questions about a skill's state.
const READ: &str = "read";

impl Plan {
    /// Replaces each command that an errand's handler claims with that errand, such as "go home" for a known user.
    pub fn with_stand_ins(
        mut self,
        catalog: &Catalog,
        input: Input,
        evidence: &Evidence,
        is_offered: impl Fn(&str) -> bool,
    ) -> Result<Self, Need> {
        let run = self.steps.iter().filter_map(run_command);
        let asked = self.memory.pending.iter().flat_map(|pending| &pending.open).filter_map(open_command);
        let commands = run.chain(asked).map(|(skill, value)| (skill, "value", value.map(Value::from)));
        let reads = self.steps.iter().filter_map(read).map(|skill| (skill, READ, Some(true.into())));
        let mut claimed = Vec::new();
        let mut unasked = Vec::new();
        for (skill, slot, value) in commands.chain(reads).filter(|(skill, ..)| is_offered(skill)) {
            let wants = |errand: &&Errand| errand.is_available && errand.instead_of.iter().any(|own| own == skill);
            let takes = |errand: &&Errand| slot != READ || errand.slot(READ).is_some();
            for errand in catalog.errands().iter().filter(wants).filter(takes) {
                let arguments = [("skill", Some(skill.into())), (slot, value.clone())].into_iter();
                let call = errand.call(arguments.filter_map(|(name, value)| Some((name.into(), value?))).collect());
                match evidence.is_claimed(&call) {
                    Some(true) => claimed.push((errand, call)),
                    Some(false) => {}
                    None => unasked.push(call),
                }
            }
        }
        if !unasked.is_empty() {
            return Err(Need::Claims(unasked, self.language()));
        }
        claimed.into_iter().for_each(|(errand, call)| self.stand_in(errand, call, input.now_ms));
        Ok(self)
    }

    /// Does nothing if another errand has taken that command's place already.
    fn stand_in(&mut self, errand: &Errand, call: ToolCall, now_ms: i64) {
        let text = |name| call.arguments.get(name).and_then(Value::as_str);
        let command = text("skill").map(|skill| (skill, text("value")));
        let is_a_read = call.arguments.contains_key(READ);
        let is_meant = |step: &Step| if is_a_read { read(step) == text("skill") } else { run_command(step) == command };
        let running = self.steps.iter().position(is_meant);
        let mut open = self.memory.pending.iter().flat_map(|pending| &pending.open);
        let asked = open.position(|open| !is_a_read && open_command(open) == command);
        let step = Step::errand(errand.id.clone(), PlannedCall { call, approved_until_ms: None }, now_ms);
        if let Some(at) = running {
            self.steps[at] = step;
        } else if let Some((at, pending)) = asked.zip(self.memory.pending.as_mut()) {
            pending.open.remove(at);
            self.memory.pending.take_if(|pending| pending.is_empty());
            self.steps.push(step);
        }
    }

    pub fn waiting_errand(&self) -> Option<&ToolCall> {
        self.memory.waiting_errand()
    }

    /// What the conversation keeps for the errands' calls.
    pub fn kept(&self, input: Input) -> Option<&ErrandContext> {
        self.memory.kept(input)
    }

    /// Whether its sentence must not be shown to an LLM later.
    pub fn is_private(&self, catalog: &Catalog) -> bool {
        self.errands().any(|id| catalog.errand(id).is_none_or(|errand| !errand.may(Scope::Llm)))
    }

    /// Whether the results may lead to more calls. Nearly every turn leaves here.
    pub fn may_continue(&self, catalog: &Catalog, results: &[ToolResult]) -> bool {
        self.errands().next().is_some() || self.sequels(catalog, results).next().is_some()
    }

    /// The plan with the calls that the errands' reports hand on, or else with the errands that follow what was done.
    /// None if there are neither.
    pub fn continued(&self, catalog: &Catalog, input: Input, state: &State, results: &[ToolResult]) -> Option<Self> {
        let mut plan = self.clone();
        let mut handed_on = Vec::new();
        // Last first, so that each knows what the sentence's later commands have written.
        let mut later = State::new();
        let steps = plan.steps.iter_mut().filter(|step| step.call().is_some());
        for (step, result) in steps.zip(results).collect::<Vec<_>>().into_iter().rev() {
            match (step, &result.report) {
                (Step::Errand { is_followed: is_followed @ false, .. }, Some(report)) => {
                    *is_followed = !report.then.is_empty();
                    handed_on.splice(0..0, report.then.iter().map(|call| (call, later.clone())));
                }
                (Step::Run { .. }, _) => later = result.state.clone().into_iter().chain(later).collect(),
                _ => {}
            }
        }
        let sequels: Vec<_> = self.sequels(catalog, results).filter(|_| handed_on.is_empty()).collect();
        if handed_on.is_empty() && sequels.is_empty() {
            return None;
        }
        let mut planner = Planner::resume(catalog, input, plan, state);
        for (call, later) in handed_on {
            match catalog.action(call) {
                Ok(action) => not_overruled(catalog, state, input.seat, action, &later)
                    .into_iter()
                    .for_each(|left| planner.act(left, None)),
                Err(_) => planner.say(Outcome::Refused, &catalog.replies.phrases.no_such_call, &[("tool", &call.tool)]),
            }
        }
        sequels.into_iter().for_each(|errand| planner.errand(errand.call(Arguments::new()), None));
        Some(planner.finish())
    }

    fn errands(&self) -> impl Iterator<Item = &str> {
        self.steps.iter().filter_map(|step| if let Step::Errand { id, .. } = step { Some(id.as_str()) } else { None })
    }

    fn sequels<'a>(&self, catalog: &'a Catalog, results: &[ToolResult]) -> impl Iterator<Item = &'a Errand> {
        let was_written = move |signal: &String| {
            let mut calls = self.steps.iter().filter(|step| step.call().is_some()).zip(results);
            calls.any(|(step, result)| matches!(step, Step::Run { .. }) && result.state.contains_key(signal))
        };
        catalog.errands().iter().filter(move |errand| {
            errand.is_available && errand.after.iter().any(was_written) && self.errands().all(|id| id != errand.id)
        })
    }
}

/// An errand's calls run last, and must not override later commands: "nap mode, and volume 7".
fn not_overruled(catalog: &Catalog, state: &State, seat: Seat, mut action: Action, later: &State) -> Option<Action> {
    let skill = catalog.skill(&action.skill)?;
    let had_zones = !action.zones.is_empty();
    action.zones.retain(|&zone| skill.signals(&[zone]).iter().all(|signal| !later.contains_key(signal)));
    let writes = policy::judge(catalog, state, &action, seat).map(|effect| effect.writes).unwrap_or_default();
    let overrules = writes.iter().any(|(signal, value)| later.get(signal).is_some_and(|said| said != value));
    (!overrules && had_zones != action.zones.is_empty()).then_some(action)
}

/// The skill and the text of a command that an errand can be offered.
fn run_command(step: &Step) -> Option<(&str, Option<&str>)> {
    match step {
        Step::Run { action, call: PlannedCall { approved_until_ms: None, .. } } => match &action.change {
            Change::To(Value::String(text)) => Some((&action.skill, Some(text))),
            Change::Plain => Some((&action.skill, None)),
            _ => None,
        },
        _ => None,
    }
}

fn read(step: &Step) -> Option<&str> {
    if let Step::Read { skill, .. } = step { Some(skill) } else { None }
}

fn open_command(open: &OpenQuestion) -> Option<(&str, Option<&str>)> {
    if let OpenQuestion::Value(request) = open { Some((&request.skill, None)) } else { None }
}
