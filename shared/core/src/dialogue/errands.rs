//! Errands in a conversation: which one a sentence asks for, what answers its question, and what follows its report.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::decide::{refreshed, serve};
use super::memory::{Memory, Open, Pending};
use super::plan::Step;
use super::planner::Planner;
use super::{Input, Outcome, PENDING_MS, Plan, PlannedCall, Understanding};
use crate::errand::{Arguments, Errand, Follows, Question, Said, Scope, SlotType, Wants};
use crate::understand::{self, Heard, Piece, Role, Roles, Sentence, Talk};
use crate::{Action, Catalog, Change, Seat, State, ToolCall, ToolResult, policy};

/// How long "the second one" still refers to a list.
const KEPT_MS: i64 = 10 * 60_000;
/// The slot of an errand that is also offered questions about a skill's state.
const READ: &str = "read";

/// What an errand's report asked the conversation to keep.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    pub topic: String,
    pub context: Value,
    pub(super) at_ms: i64,
    /// No other turn has come since.
    pub(super) is_fresh: bool,
}

/// An errand that the sentence may be asking for.
pub struct Asked<'a>(Said<'a>);

/// An errand that may take the place of one of a plan's commands.
pub struct StandIn {
    pub call: ToolCall,
    errand: String,
}

impl Memory {
    /// What this car's conversation still keeps.
    pub fn kept(&self, input: Input) -> Option<&Kept> {
        self.kept.as_ref().filter(|kept| self.vehicle_id == input.vehicle_id && input.is_recent(kept.at_ms, KEPT_MS))
    }
}

/// Likeliest first.
pub fn errands_asked<'a>(catalog: &'a Catalog, input: Input, memory: &Memory) -> Vec<Asked<'a>> {
    let mut said = catalog.errands_said(input.text, input.seat);
    let is_current = |pending: &&Pending| memory.vehicle_id == input.vehicle_id && !pending.has_expired(input.now_ms);
    if let Some(pending) = memory.pending.as_ref().filter(is_current).filter(|_| !said.is_empty()) {
        let sentence = understand::sentence(catalog, input.text, input.seat, None);
        let is_a_pick =
            matches!((pending.open.first(), &sentence.pieces[..]), (Some(Open::Choice(_)), [Piece::Talk(_)]));
        if sentence.answer.is_some()
            || is_a_pick
            || pending.errand().is_some_and(|asked| takes_anything(catalog, asked))
        {
            return Vec::new();
        }
    }
    said.retain(|Said { errand, .. }| {
        let kept = memory.kept(input).filter(|kept| kept.topic == errand.topic);
        let follows =
            errand.follows.is_none_or(|follows| kept.is_some_and(|kept| follows == Follows::Topic || kept.is_fresh));
        follows && (errand.is_available || !errand.is_doubtful)
    });
    said.into_iter().map(Asked).collect()
}

impl Asked<'_> {
    pub fn call(&self) -> ToolCall {
        self.0.errand.call(self.0.arguments.clone())
    }

    pub fn is_available(&self) -> bool {
        self.0.errand.is_available
    }

    /// Whether it stands only if its handler claims the call.
    pub fn is_doubtful(&self) -> bool {
        self.0.errand.is_doubtful
    }

    /// Like any new request, it drops what waited.
    pub fn plan(&self, catalog: &Catalog, input: Input, memory: Memory, state: &State) -> Plan {
        let (Said { errand, before, after, .. }, (mut memory, _)) = (&self.0, refreshed(memory, input));
        let read = |text| understand::sentence(catalog, text, input.seat, None);
        let dropped = memory.pending.take();
        (memory.language, memory.topic) = (read(input.text).language.unwrap_or(memory.language), None);
        let mut planner = Planner::new(catalog, input, memory, state);
        let serve_beside = |planner: &mut Planner<'_>, text: &String| {
            if !text.is_empty() {
                serve(planner, &understand::sentence(catalog, text, input.seat, None));
            }
        };
        serve_beside(&mut planner, before);
        match errand.is_available {
            true => planner.errand(self.call(), None),
            false => planner.say(Outcome::Unknown, &catalog.replies.phrases.no_provider, &[]),
        }
        serve_beside(&mut planner, after);
        planner.mention_dropped(dropped.as_ref().map_or(&[], |pending| &pending.actions));
        // The errand's words may be private, and are not for a model to read.
        Plan { left: None, ..planner.finish(Understanding::default()) }
    }
}

impl Pending {
    /// The errand's question, if that is what the driver was asked.
    pub(super) fn errand(&self) -> Option<&Question> {
        match self.open.first() {
            Some(Open::Errand(question)) if self.actions.is_empty() => Some(question),
            _ => None,
        }
    }
}

pub(super) fn takes_anything(catalog: &Catalog, question: &Question) -> bool {
    let Wants::Slot(name) = &question.wants else { return false };
    catalog.errand_of_tool(&question.call.tool).and_then(|errand| errand.slot(name)).is_some_and(|slot| slot.any)
}

/// Takes a sentence for the answer to an errand's question, or asks again, or serves it as a new request.
pub(super) fn await_answer(planner: &mut Planner, mut pending: Pending, question: Question, sentence: &Sentence) {
    let (catalog, text) = (planner.voice.catalog, planner.input.text);
    let is_new_request = sentence.pieces.iter().any(|piece| match piece {
        Piece::Request(request) => request.has_a_verb() || !matches!(question.wants, Wants::Slot(_)),
        Piece::Unread(unread) => unread.is_question || unread.is_request,
        piece => !matches!(piece, Piece::Talk(_)),
    });
    let is_mumble = sentence.pieces.iter().all(|piece| matches!(piece, Piece::Talk(Talk::Idle | Talk::Repeat)));
    let mut call = question.call.clone();
    match &question.wants {
        _ if matches!(sentence.pieces[..], [Piece::Talk(Talk::Undo)]) => return planner.cancel(&pending),
        Wants::Slot(_) if is_mumble || sentence.answer.is_some() => return planner.keep(pending),
        Wants::Slot(name)
            if !is_new_request
                || takes_anything(catalog, &question)
                || question.choices.iter().any(|choice| choice == text) =>
        {
            let kind = catalog.errand_of_tool(&call.tool).and_then(|errand| errand.slot(name)).map(|slot| slot.kind);
            let value = match kind {
                Some(SlotType::Number) => understand::first_number(catalog, text).map(crate::state::number),
                _ => Some(text.trim().trim_end_matches(['.', '。', '!', '！']).into()),
            };
            let Some(value) = value else { return planner.keep(pending) };
            call.arguments.insert(name.clone(), value);
        }
        Wants::Yes | Wants::Approval if sentence.answer == Some(true) => {}
        Wants::Approval if !is_new_request => {
            // Other words may be a correction, and a later yes must not send what they corrected.
            let roles = Heard::of(catalog, text, planner.input.seat).roles;
            let may_agree = roles.has(Role::Yes) && !roles.has(Role::No | Role::Correct | Roles::NEGATIONS);
            return if is_mumble || may_agree { planner.keep(pending) } else { planner.cancel(&pending) };
        }
        _ => return serve(planner, sentence),
    }
    planner.errand(call, (question.wants == Wants::Approval).then_some(pending.expires_at_ms));
    pending.open.drain(1..).for_each(|open| planner.ask(open));
}

impl Plan {
    /// The errands that ask to be offered one of this plan's commands.
    pub fn stand_ins(&self, catalog: &Catalog) -> Vec<StandIn> {
        let run = self.steps.iter().filter_map(handed);
        let asked = self.memory.pending.iter().flat_map(|pending| &pending.open).filter_map(handed_open);
        let mut stand_ins = Vec::new();
        let commands = run.chain(asked).map(|(skill, value)| (skill, "value", value.map(Value::from)));
        let reads = self.steps.iter().filter_map(read).map(|skill| (skill, READ, Some(true.into())));
        for (skill, slot, value) in commands.chain(reads) {
            let wants = |errand: &&Errand| errand.is_available && errand.instead_of.iter().any(|own| own == skill);
            let takes = |errand: &&Errand| slot != READ || errand.slot(READ).is_some();
            for errand in catalog.errands().iter().filter(wants).filter(takes) {
                let arguments = [("skill", Some(skill.into())), (slot, value.clone())].into_iter();
                let arguments = arguments.filter_map(|(name, value)| Some((name.into(), value?)));
                stand_ins.push(StandIn { call: errand.call(arguments.collect()), errand: errand.id.clone() });
            }
        }
        stand_ins
    }

    /// Does nothing if another has taken that command's place already.
    pub fn take(&mut self, StandIn { call, errand }: StandIn, now_ms: i64) {
        let text = |name| call.arguments.get(name).and_then(Value::as_str);
        let command = text("skill").map(|skill| (skill, text("value")));
        let is_a_read = call.arguments.contains_key(READ);
        let is_meant = |step: &Step| if is_a_read { read(step) == text("skill") } else { handed(step) == command };
        let running = self.steps.iter().position(is_meant);
        let mut open = self.memory.pending.iter().flat_map(|pending| &pending.open);
        let asked = open.position(|open| !is_a_read && handed_open(open) == command);
        let step = Step::errand(errand, PlannedCall { call, approved_until_ms: None }, now_ms);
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
    pub fn kept(&self, input: Input) -> Option<&Kept> {
        self.memory.kept(input)
    }

    /// Whether its sentence must not be shown to an LLM later.
    pub fn is_private(&self, catalog: &Catalog) -> bool {
        self.errands().any(|id| catalog.errand(id).is_none_or(|errand| !errand.may(Scope::Llm)))
    }

    /// Whether the results may lead to more calls. Nearly every turn leaves here.
    pub fn may_go_on(&self, catalog: &Catalog, results: &[ToolResult]) -> bool {
        self.errands().next().is_some() || self.sequels(catalog, results).next().is_some()
    }

    /// The plan with the calls that the errands' reports hand on, or else with the errands that follow what was done.
    /// None if there are neither.
    pub fn gone_on(&self, catalog: &Catalog, input: Input, state: &State, results: &[ToolResult]) -> Option<Self> {
        let (mut plan, mut handed_on) = (self.clone(), Vec::new());
        // Last first, so that each knows what the sentence's later commands have written.
        let (mut later, steps) = (State::new(), plan.steps.iter_mut().filter(|step| step.call().is_some()));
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
        Some(planner.finish(self.understanding.clone()))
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

impl Step {
    pub(super) fn errand(id: String, call: PlannedCall, now_ms: i64) -> Self {
        Self::Errand { id, call, is_followed: false, expires_at_ms: now_ms + PENDING_MS }
    }
}

/// What is handed on runs last, and must leave alone what was said after it: "nap mode, and volume 7".
fn not_overruled(catalog: &Catalog, state: &State, seat: Seat, mut action: Action, later: &State) -> Option<Action> {
    let (skill, had_zones) = (catalog.skill(&action.skill)?, !action.zones.is_empty());
    action.zones.retain(|&zone| skill.signals(&[zone]).iter().all(|signal| !later.contains_key(signal)));
    let writes = policy::judge(catalog, state, &action, seat).map(|effect| effect.writes).unwrap_or_default();
    let overrules = writes.iter().any(|(signal, value)| later.get(signal).is_some_and(|said| said != value));
    (!overrules && had_zones != action.zones.is_empty()).then_some(action)
}

/// The skill and the text of a command that an errand can be offered.
fn handed(step: &Step) -> Option<(&str, Option<&str>)> {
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

fn handed_open(open: &Open) -> Option<(&str, Option<&str>)> {
    if let Open::Value(request) = open { Some((&request.skill, None)) } else { None }
}
