//! Builds a plan step by step, previewing the policy so that it asks or refuses without a tool call.

use std::borrow::Cow;

use serde_json::{Map, Value};

use super::exact::{self, Reach};
use super::memory::{LastChange, Memory, Open, Pending, Reversal, Topic};
use super::plan::Step;
use super::{Alert, Input, Left, Outcome, PENDING_MS, Plan, PlannedCall, Understanding};
use crate::catalog::{Kind, Skill};
use crate::policy::{self, Code, Effect, Refusal};
use crate::state::value_of;
use crate::understand::{Intent, Operation, Request};
use crate::wording::Voice;
use crate::{Action, Catalog, READ_TOOL, Seat, State, Text, ToolCall, Zone};

pub(super) struct Planner<'a> {
    pub voice: Voice<'a>,
    pub input: Input<'a>,
    pub memory: Memory,
    pub left: Option<Left>,
    pub alert: Option<Alert>,
    /// The car as the steps so far would leave it, but for `last_writes`. Copying it costs as much as understanding a
    /// sentence, so that waits until a second step needs it.
    state: Cow<'a, State>,
    last_writes: State,
    steps: Vec<Step>,
    pending: Pending,
    subject: Option<String>,
    is_aside: bool,
    change: Option<LastChange>,
}

/// Cuts a user's words to a length that can be read back.
fn shorten(text: &str) -> String {
    const MOST_CHARS: usize = 60;
    text.char_indices().nth(MOST_CHARS).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

impl<'a> Planner<'a> {
    pub(super) fn new(catalog: &'a Catalog, input: Input<'a>, mut memory: Memory, state: &'a State) -> Self {
        memory.kept.iter_mut().for_each(|kept| kept.is_fresh = false);
        let said = shorten(input.text.trim());
        Self {
            voice: Voice { catalog, language: memory.language },
            input,
            memory,
            left: None,
            state: Cow::Borrowed(state),
            last_writes: State::new(),
            steps: Vec::new(),
            change: Some(LastChange { said: said.clone(), at_ms: input.now_ms, reversals: Vec::new() }),
            pending: Pending { actions: Vec::new(), open: Vec::new(), said, expires_at_ms: input.now_ms + PENDING_MS },
            subject: None,
            is_aside: false,
            alert: None,
        }
    }

    /// Goes on with a plan whose calls have run, and have left the car in `state`.
    pub(super) fn resume(catalog: &'a Catalog, input: Input<'a>, plan: Plan, state: &'a State) -> Self {
        let Plan { steps, mut memory, subject, is_aside, change, left, alert, .. } = plan;
        let waiting = memory.pending.take();
        let mut planner =
            Self { steps, subject, is_aside, change, left, alert, ..Self::new(catalog, input, memory, state) };
        if let Some(Pending { actions, open, .. }) = waiting {
            (planner.pending.actions, planner.pending.open) = (actions, open);
        }
        planner
    }

    /// Takes out what was to be said of [`Left`], since something else now serves it.
    pub(super) fn drop_what_was_left(&mut self) {
        self.steps.retain(|step| !matches!(step, Step::Consult { .. } | Step::Say { outcome: Outcome::Unknown, .. }));
        self.pending.open.retain(|open| !matches!(open, Open::Guess { .. }));
        if self.is_empty() {
            self.subject = None;
        }
    }

    pub(super) fn drop_the_manual(&mut self) {
        self.steps.retain(|step| !matches!(step, Step::Consult { .. }));
    }

    /// Leaves only what is done, refused or asked by an errand.
    pub(super) fn drop_remarks_and_guesses(&mut self) {
        self.steps.retain(|step| step.call().is_some() || matches!(step, Step::Say { outcome: Outcome::Refused, .. }));
        self.pending.open.retain(|open| matches!(open, Open::Errand(_)));
        if self.is_empty() {
            self.subject = None;
        }
    }

    /// Puts an action before all others, and in the place of any of its own skill, which would undo it.
    pub(super) fn act_first(&mut self, action: Action) {
        let is_replaced =
            |step: &mut Step| matches!(step, Step::Run { action: other, .. } if other.skill == action.skill);
        let replaced = self.steps.extract_if(.., is_replaced);
        let replaced =
            replaced.filter_map(|step| if let Step::Run { action, .. } = step { Some(action) } else { None });
        let replaced: Vec<_> = replaced.filter(|other| *other != action).collect();
        let later = std::mem::take(&mut self.steps);
        self.subject = Some(action.skill.clone());
        self.act(action, None);
        self.steps.extend(later);
        self.mention_dropped(&replaced);
    }

    /// Says that a change was not made.
    pub(super) fn pass_over(&mut self, request: &Request, outcome: Outcome, phrase: &Text) {
        let deed = self.voice.deeds(&self.actions(request));
        if !deed.is_empty() {
            self.say(outcome, phrase, &[("deed", &deed)]);
        }
    }

    pub(super) fn finish(self, understanding: Understanding) -> Plan {
        let Self { mut memory, pending, steps, subject, is_aside, change, left, alert, voice, input, .. } = self;
        if alert.is_none() {
            memory.drop_a_stale_alert(voice.catalog, input, subject.as_deref());
        }
        memory.pending = (!pending.is_empty()).then_some(pending);
        Plan { steps, memory, subject, is_aside, change, understanding, left, alert }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.steps.is_empty() && self.pending.is_empty()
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
    pub(super) fn consult(&mut self, text: &str, was_an_order: bool) {
        (self.memory.thread, self.memory.consulted_at_ms) = (None, self.input.now_ms);
        match self
            .steps
            .iter_mut()
            .find_map(|step| if let Step::Consult { question, .. } = step { Some(question) } else { None })
        {
            Some(question) => *question = format!("{question} {text}"),
            None => self.steps.push(Step::Consult { question: text.trim().into(), was_an_order }),
        }
    }

    /// Gives a sensor's reading, and asks the manual what it should be.
    pub(super) fn check(&mut self, skill: &Skill, question: &Text) {
        (self.subject, self.memory.topic) = (Some(skill.id.clone()), None);
        self.read(skill, skill.zones.clone());
        self.consult(question.get(self.voice.language), false);
    }

    pub(super) fn errand(&mut self, call: ToolCall, approved_until_ms: Option<i64>) {
        let Some(errand) = self.voice.catalog.errand_of_tool(&call.tool) else {
            return self.not_understood(self.input.text);
        };
        self.memory.thread = None;
        self.subject.get_or_insert_with(|| errand.id.clone());
        // "Undo" must not reach past it, to a command that the driver no longer means.
        if errand.writes {
            self.memory.last_change.clone_from(&self.change);
        }
        self.steps.push(Step::errand(errand.id.clone(), PlannedCall { call, approved_until_ms }, self.input.now_ms));
    }

    pub(super) fn ask(&mut self, open: Open) {
        self.pending.open.push(open);
    }

    /// Offers a guess, unless another question is to be answered first: by then it would be stale.
    pub(super) fn suggest(&mut self, request: &Request) {
        let is_served =
            self.steps.iter().any(|step| matches!(step, Step::Run { action, .. } if action.skill == request.skill));
        match self.pending.is_empty() {
            _ if is_served => {}
            true => {
                let deed = self.voice.deeds(&self.actions(request));
                self.subject.get_or_insert_with(|| request.skill.clone());
                self.memory.topic = None;
                self.ask(Open::Guess { request: request.clone(), deed });
            }
            false => self.say(Outcome::Unknown, &self.voice.phrases().rest_not_understood, &[]),
        }
    }

    /// Asks again. The time to answer is not renewed.
    pub(super) fn keep(&mut self, pending: Pending) {
        (self.pending, self.left) = (pending, None);
    }

    /// Asks again after answering a question of the driver's own.
    pub(super) fn keep_after_an_aside(&mut self, pending: Pending) {
        self.keep(pending);
        self.is_aside = true;
    }

    pub(super) fn cancel(&mut self, pending: &Pending) {
        self.memory.topic = None;
        match self.voice.deeds(&pending.actions) {
            deeds if deeds.is_empty() => self.say(Outcome::Cancelled, &self.voice.phrases().cancelled, &[]),
            deeds => self.say(Outcome::Cancelled, &self.voice.phrases().cancelled_deed, &[("deed", &deeds)]),
        }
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
        // A rear seat's yes is no answer to what only the front may decide, so the question stays open for the front.
        let for_the_front = pending.actions.iter().find_map(|action| {
            let refusal = self.judge(action).err()?;
            policy::judge(self.voice.catalog, &self.state, action, Seat::Driver).is_ok().then_some((action, refusal))
        });
        if let Some((action, refusal)) = for_the_front {
            self.refuse(action, &refusal);
            return self.keep(pending);
        }
        if let Some(change) = &mut self.change {
            change.said = pending.said;
        }
        for action in pending.actions {
            self.act(action, Some(pending.expires_at_ms));
        }
        self.pending.open.extend(pending.open);
    }

    pub(super) fn undo(&mut self) {
        let phrases = self.voice.phrases();
        match self.memory.last_change.take() {
            None => self.say(Outcome::Chat, &phrases.nothing_to_undo, &[]),
            Some(last) if last.reversals.is_empty() => self.say(Outcome::Refused, &phrases.cannot_undo, &[]),
            Some(last) => {
                (self.memory.topic, self.change) = (None, None);
                last.reversals.into_iter().for_each(|reversal| self.put_back(reversal));
            }
        }
    }

    fn put_back(&mut self, Reversal { of, action, is_unknown }: Reversal) {
        let catalog = self.voice.catalog;
        let Some(skill) = catalog.skill(&action.skill).filter(|_| is_unknown) else { return self.act(action, None) };
        let thing = self.voice.thing(skill, &action.zones).0;
        self.say(Outcome::Refused, &self.voice.phrases().earlier_value_unknown, &[("thing", &thing)]);
        let is_a_side_effect = catalog.skill(&of).is_none_or(|changed| changed.signal != skill.signal);
        if !is_a_side_effect {
            self.ask_for_a_value(skill, &action.zones);
        }
    }

    fn ask_for_a_value(&mut self, skill: &Skill, zones: &[Zone]) {
        self.ask(Open::Value(Request::without_a_value(&skill.id, zones)));
    }

    /// Serves a request that stands in place of the last one, whose change is first put back.
    pub(super) fn correct(&mut self, earlier: &Topic, request: &Request) {
        self.catch_up();
        let actions = self.actions(request);
        let can_run = !actions.is_empty() && actions.iter().all(|action| self.judge(action).is_ok());
        if can_run && let Some(last) = self.memory.last_change.clone().filter(|last| last.at_ms >= earlier.at_ms) {
            for reversal in last.reversals.into_iter().filter(|reversal| reversal.of == earlier.request.skill) {
                self.put_back(reversal);
            }
        }
        self.request(request);
    }

    pub(super) fn request(&mut self, request: &Request) {
        self.catch_up();
        let catalog = self.voice.catalog;
        let Some(skill) = catalog.skill(&request.skill) else { return self.not_understood(self.input.text) };
        self.memory.topic = Some(Topic { request: request.clone(), at_ms: self.input.now_ms });
        self.memory.thread = None;
        self.subject.get_or_insert_with(|| skill.id.clone());
        let Reach { zones, is_fitted, lacking } = self.reach(skill, request);
        if let Some(lacking) = lacking {
            let reason = Refusal::lacking(catalog, &self.state, skill, &lacking).reason;
            self.say(
                Outcome::Refused,
                &self.voice.phrases().unsupported,
                &[("reason", reason.get(self.voice.language))],
            );
        }
        let stored = skill.from.as_ref().map(|signal| value_of(&self.state, signal));
        let lacks_a_value = |operation: &Operation| match (&skill.kind, operation) {
            _ if skill.never.is_some() || skill.requires.is_some() => false,
            (Kind::Text | Kind::List, Operation::On) => stored.is_none_or(Value::is_null),
            (_, operation) => *operation == Operation::Missing,
        };
        // 别吹脚 asks for nothing while the air goes elsewhere.
        let is_not_so = matches!(&request.intent, Intent::Change(Operation::Leave(choice)) if self.state.get(&skill.signal).is_some_and(|now| !exact::is_in(now, choice)));
        match if is_not_so && request.is_negated() { &Intent::Refrain } else { &request.intent } {
            _ if !is_fitted => {}
            Intent::Read => self.read(skill, zones),
            Intent::Refrain => {
                let thing = self.voice.thing(skill, &zones).0;
                self.say(Outcome::Cancelled, &self.voice.phrases().left_unchanged, &[("thing", &thing)]);
            }
            Intent::Change(operation) if lacks_a_value(operation) => {
                let intent = Intent::Change(Operation::Missing);
                self.ask(Open::Value(Request { intent, corrects: false, ..request.clone() }));
            }
            Intent::Change(_) => self.actions(request).into_iter().for_each(|action| self.act(action, None)),
        }
    }

    fn catch_up(&mut self) {
        if !self.last_writes.is_empty() {
            self.state.to_mut().extend(std::mem::take(&mut self.last_writes));
        }
    }

    fn reach(&self, skill: &Skill, request: &Request) -> Reach {
        exact::reach(self.voice.catalog, &self.state, skill, request, self.input.seat)
    }

    /// Empty for a request that asks for no change, or for none that the car can make.
    pub(super) fn actions(&self, request: &Request) -> Vec<Action> {
        let (Some(skill), Intent::Change(operation)) = (self.voice.catalog.skill(&request.skill), &request.intent)
        else {
            return Vec::new();
        };
        let reach = self.reach(skill, request);
        if reach.is_fitted { exact::actions(&self.state, skill, &reach.zones, operation) } else { Vec::new() }
    }

    pub(super) fn act(&mut self, action: Action, approved_until_ms: Option<i64>) {
        self.catch_up();
        let catalog = self.voice.catalog;
        let effect = match self.judge(&action) {
            Ok(effect) => effect,
            Err(refusal) if refusal.code == Code::NeedsValue => {
                return self.ask_where_unreported(action, &refusal, approved_until_ms);
            }
            Err(refusal) => return self.refuse(&action, &refusal),
        };
        // What waits runs last, so it must not overrule what was said after it: "open all windows and close mine".
        self.pending.actions.retain_mut(|waiting| {
            waiting.zones.retain(|zone| waiting.skill != action.skill || !action.zones.contains(zone));
            waiting.skill != action.skill || !waiting.zones.is_empty()
        });
        if effect.needs_approval && approved_until_ms.is_none() {
            return self.pending.actions.push(action);
        }
        self.last_writes = effect.writes;
        let tool = catalog.skill(&action.skill).and_then(|skill| skill.tool.clone()).unwrap_or_default();
        let call = PlannedCall { call: ToolCall { tool, arguments: action.arguments() }, approved_until_ms };
        self.steps.push(Step::Run { action, call });
    }

    fn judge(&self, action: &Action) -> Result<Effect, Refusal> {
        policy::judge(self.voice.catalog, &self.state, action, self.input.seat)
    }

    fn refuse(&mut self, action: &Action, refusal: &Refusal) {
        self.say_as_is(Outcome::Refused, self.voice.refusal(action, refusal.code, &refusal.reason));
    }

    /// Makes a step in the zones that the car has reported, and asks for a value for the others.
    fn ask_where_unreported(&mut self, action: Action, refusal: &Refusal, approved_until_ms: Option<i64>) {
        let skill = self.voice.catalog.skill(&action.skill);
        let unknown = skill.and_then(|skill| policy::unreported(&self.state, skill, &action));
        let Some((skill, unknown)) = skill.zip(unknown) else { return self.refuse(&action, refusal) };
        let known: Vec<_> = action.zones.iter().copied().filter(|zone| !unknown.contains(zone)).collect();
        if !known.is_empty() {
            self.act(Action { zones: known, ..action }, approved_until_ms);
        }
        let reason = refusal.reason.get(self.voice.language);
        self.say(Outcome::Refused, &self.voice.phrases().unsupported, &[("reason", reason)]);
        self.ask_for_a_value(skill, &unknown);
    }

    fn read(&mut self, skill: &Skill, zones: Vec<Zone>) {
        let arguments = Map::from_iter([("signals".into(), skill.signals(&zones).into())]);
        let call = PlannedCall { call: ToolCall { tool: READ_TOOL.into(), arguments }, approved_until_ms: None };
        self.steps.push(Step::Read { skill: skill.id.clone(), zones, call });
    }
}
