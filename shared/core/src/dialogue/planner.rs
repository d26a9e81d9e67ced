//! Builds a plan step by step, previewing the policy so that it asks or refuses without a tool call.

use serde_json::{Map, Value};

use super::memory::{Memory, Open, Pending, Topic};
use super::plan::Step;
use super::{Input, Outcome, PENDING_MS, Plan, PlannedCall};
use crate::catalog::{Kind, Skill};
use crate::policy::{self, Code};
use crate::state::{is_active, number, value_of};
use crate::understand::{Intent, Operation, Request};
use crate::wording::Voice;
use crate::zone::Corners;
use crate::{Action, Catalog, Change, READ_TOOL, State, Text, ToolCall, Zone};

pub(super) struct Planner<'a> {
    pub voice: Voice<'a>,
    pub input: Input<'a>,
    pub memory: Memory,
    /// The car as the steps so far would leave it.
    state: State,
    steps: Vec<Step>,
    pending: Pending,
    is_new_request: bool,
}

/// Cuts a user's words to a length that can be read back.
pub(super) fn shorten(text: &str) -> String {
    const MOST_CHARS: usize = 60;
    text.char_indices().nth(MOST_CHARS).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

impl<'a> Planner<'a> {
    pub(super) fn new(catalog: &'a Catalog, input: Input<'a>, memory: Memory, state: &State) -> Self {
        let pending = Pending { actions: Vec::new(), open: Vec::new(), expires_at_ms: input.now_ms + PENDING_MS };
        let voice = Voice { catalog, language: memory.language };
        Self { voice, input, memory, state: state.clone(), steps: Vec::new(), pending, is_new_request: false }
    }

    pub(super) fn finish(mut self, unknown_words: Vec<String>) -> Plan {
        let waits = !self.pending.actions.is_empty() || !self.pending.open.is_empty();
        self.memory.pending = self.memory.pending.or(waits.then_some(self.pending));
        Plan { steps: self.steps, memory: self.memory, is_new_request: self.is_new_request, unknown_words }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.steps.is_empty() && self.pending.actions.is_empty() && self.pending.open.is_empty()
    }

    pub(super) fn say(&mut self, outcome: Outcome, phrase: &Text, values: &[(&str, &str)]) {
        self.say_as_is(outcome, self.voice.say(phrase, values));
    }

    pub(super) fn say_as_is(&mut self, outcome: Outcome, text: String) {
        let step = Step::Say { outcome, text };
        if !self.steps.contains(&step) {
            self.steps.push(step);
        }
    }

    pub(super) fn not_understood(&mut self, text: &str) {
        self.say(Outcome::Unknown, &self.voice.phrases().not_understood, &[("said", &shorten(text))]);
    }

    /// A turn asks the manual once, so a second question joins the first.
    pub(super) fn consult(&mut self, text: &str) {
        match self
            .steps
            .iter_mut()
            .find_map(|step| if let Step::Consult { question } = step { Some(question) } else { None })
        {
            Some(question) => *question = format!("{question} {text}"),
            None => self.steps.push(Step::Consult { question: text.trim().into() }),
        }
    }

    pub(super) fn ask(&mut self, open: Open) {
        self.pending.open.push(open);
    }

    /// Asks again. The time to answer is not renewed.
    pub(super) fn keep(&mut self, pending: Pending) {
        self.pending = pending;
    }

    /// Lets a question wait while the driver asks one of their own.
    pub(super) fn keep_quietly(&mut self, pending: Pending) {
        self.pending = pending;
        self.is_new_request = false;
    }

    pub(super) fn mention_dropped(&mut self, dropped: &[Action]) {
        let is_cancelled = self.steps.iter().any(|step| matches!(step, Step::Say { outcome: Outcome::Cancelled, .. }));
        let is_asked_anew = |action: &&Action| self.pending.actions.iter().any(|other| other.skill == action.skill);
        let deeds = self.voice.deeds(dropped.iter().filter(|action| !is_asked_anew(action)));
        if !deeds.is_empty() && !is_cancelled && self.steps.iter().any(|step| matches!(step, Step::Run { .. })) {
            self.say(Outcome::Chat, &self.voice.phrases().dropped, &[("deed", &deeds)]);
        }
    }

    pub(super) fn confirm(&mut self, pending: Pending) {
        for action in pending.actions {
            self.act(action, Some(pending.expires_at_ms));
        }
        self.pending.open = pending.open;
    }

    pub(super) fn undo(&mut self, earlier: Option<&Topic>) {
        let Some(earlier) = earlier.filter(|earlier| !earlier.undo.is_empty()) else {
            return self.say(Outcome::Chat, &self.voice.phrases().nothing_to_undo, &[]);
        };
        self.memory.topic = None;
        earlier.undo.iter().for_each(|action| self.act(action.clone(), None));
    }

    pub(super) fn request(&mut self, request: &Request) {
        let Some(skill) = self.voice.catalog.skill(&request.skill) else { return self.not_understood(self.input.text) };
        let topic = Topic {
            request: request.clone(),
            said: self.input.text.trim().into(),
            at_ms: self.input.now_ms,
            undo: Vec::new(),
        };
        (self.memory.topic, self.is_new_request) = (Some(topic), true);
        match &request.intent {
            Intent::Refrain => self.say(Outcome::Cancelled, &self.voice.phrases().left_alone, &[]),
            Intent::Read => {
                self.read(skill, skill.zones_for(request.corners.or(Some(Corners::ALL)), self.input.seat, false))
            }
            Intent::Change(operation) => {
                let zones = skill.zones_for(request.corners, self.input.seat, *operation == Operation::Off);
                let action = Action { change: self.change(skill, &zones, operation), skill: skill.id.clone(), zones };
                let lacks_a_value = *operation == Operation::Missing && skill.never.is_none()
                    || policy::judge(self.voice.catalog, &self.state, &action)
                        .is_err_and(|refusal| refusal.code == Code::NeedsValue);
                if lacks_a_value {
                    return self.ask(Open::Value(Request {
                        intent: Intent::Change(Operation::Missing),
                        corrects: false,
                        ..request.clone()
                    }));
                }
                self.act(action, None);
            }
        }
    }

    pub(super) fn act(&mut self, action: Action, approved_until_ms: Option<i64>) {
        let catalog = self.voice.catalog;
        match policy::judge(catalog, &self.state, &action) {
            Err(refusal) => {
                self.say_as_is(Outcome::Refused, self.voice.refusal(&action, refusal.code, &refusal.reason))
            }
            Ok(effect) if effect.needs_approval && approved_until_ms.is_none() => self.pending.actions.push(action),
            Ok(effect) => {
                self.state.extend(effect.writes);
                let tool = catalog.skill(&action.skill).and_then(|skill| skill.tool.clone()).unwrap_or_default();
                let call = PlannedCall { call: ToolCall { tool, arguments: action.arguments() }, approved_until_ms };
                self.steps.push(Step::Run { action, call });
            }
        }
    }

    fn read(&mut self, skill: &Skill, zones: Vec<Zone>) {
        let arguments = Map::from_iter([("signals".into(), skill.signals(&zones).into())]);
        let call = PlannedCall { call: ToolCall { tool: READ_TOOL.into(), arguments }, approved_until_ms: None };
        self.steps.push(Step::Read { skill: skill.id.clone(), zones, call });
    }

    /// Makes an operation exact, by what the car's state is now.
    fn change(&self, skill: &Skill, zones: &[Zone], operation: &Operation) -> Change {
        let signals = skill.signals(zones);
        let now = signals.first().map_or(&Value::Null, |signal| value_of(&self.state, signal));
        match (operation, &skill.kind) {
            (Operation::To(value), _) => Change::To(value.clone()),
            (Operation::By(amount), _) => Change::By(*amount),
            (Operation::On | Operation::Off, Kind::Switch) => Change::To((*operation == Operation::On).into()),
            // "On" leaves a level that is on already as it is, but opens an opening all the way.
            (Operation::On, Kind::Number(range)) if is_active(now) && range.on != Some(range.max) => {
                Change::To(now.clone())
            }
            (Operation::On, Kind::Number(range)) => Change::To(number(range.on.unwrap_or(range.max))),
            (Operation::Off, Kind::Number(range)) => Change::To(number(range.min)),
            (Operation::Off, _) => Change::To(Value::Null),
            (Operation::Leave(choice), _) if now != choice => Change::To(now.clone()),
            (Operation::Leave(choice), _) => skill
                .otherwise
                .iter()
                .find(|other| *other != choice)
                .map_or(Change::Plain, |other| Change::To(other.as_str().into())),
            (Operation::Cycle, Kind::Choice(choices)) => {
                let next =
                    choices.iter().position(|choice| *now == *choice.value).map_or(0, |at| (at + 1) % choices.len());
                choices.get(next).map_or(Change::Plain, |choice| Change::To(choice.value.as_str().into()))
            }
            (Operation::On | Operation::Cycle | Operation::Missing, _) => Change::Plain,
        }
    }
}
