//! Builds a plan step by step, previewing the policy so that it asks or refuses without a tool call.

use std::borrow::Cow;

use glovebox_catalog::policy::Effect;
use glovebox_catalog::{
    Action, Catalog, Code, Kind, Outcome, READ_TOOL, Refusal, Seat, Skill, State, ToolCall, Wording, Zone, policy,
    value_of,
};
use glovebox_nlu::resolve::{self, Reach};
use glovebox_nlu::{Intent, Operation, Request};
use glovebox_text::Text;
use serde_json::{Map, Value};

use crate::memory::{LastChange, OpenQuestion, Pending, Reversal, Topic};
use crate::plan::Step;
use crate::{Input, PENDING_MS, Plan, PlannedCall, SessionState};

pub(crate) struct Planner<'a> {
    pub wording: Wording<'a>,
    pub input: Input<'a>,
    pub plan: Plan,
    /// The car before the planner's steps.
    pub start: &'a State,
    /// The car after the steps so far, without `last_writes`. Copying the state costs as much as parsing a sentence,
    /// so those writes are only applied when another step needs them.
    state: Cow<'a, State>,
    last_writes: State,
    /// What the plan will ask.
    pending: Pending,
}

/// Cuts a user's words to a length that can be read back.
fn shorten(text: &str) -> String {
    const MAX_CHARS: usize = 60;
    text.char_indices().nth(MAX_CHARS).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

impl<'a> Planner<'a> {
    pub(crate) fn new(catalog: &'a Catalog, input: Input<'a>, memory: SessionState, state: &'a State) -> Self {
        let change = Some(LastChange { said: shorten(input.text.trim()), at_ms: input.now_ms, reversals: Vec::new() });
        Self::resume(catalog, input, Plan { memory, change, ..Plan::default() }, state)
    }

    /// Goes on with a plan, for a car that is now in `state`.
    pub(crate) fn resume(catalog: &'a Catalog, input: Input<'a>, mut plan: Plan, state: &'a State) -> Self {
        plan.memory.kept.iter_mut().for_each(|kept| kept.is_fresh = false);
        let (actions, open) =
            plan.memory.pending.take().map(|pending| (pending.actions, pending.open)).unwrap_or_default();
        let said = shorten(input.text.trim());
        let pending = Pending { actions, open, said, expires_at_ms: input.now_ms + PENDING_MS };
        let wording = Wording { catalog, language: plan.language() };
        Self { wording, input, plan, start: state, state: Cow::Borrowed(state), last_writes: State::new(), pending }
    }

    /// Takes out what was to be said of the unparsed words, since something else now serves them.
    pub(crate) fn drop_unparsed(&mut self) {
        let to_a_remark =
            Step::Say { outcome: Outcome::Chat, text: self.wording.say(&self.wording.phrases().noted, &[]) };
        let steps = &mut self.plan.steps;
        steps.retain(|step| {
            *step != to_a_remark && !matches!(step, Step::Consult { .. } | Step::Say { outcome: Outcome::Unknown, .. })
        });
        self.pending.open.retain(|open| !matches!(open, OpenQuestion::Guess { .. }));
        if self.is_empty() {
            self.plan.subject = None;
        }
    }

    pub(crate) fn drop_manual_question(&mut self) {
        self.plan.steps.retain(|step| !matches!(step, Step::Consult { .. }));
    }

    /// Leaves only what is done, refused or asked by an errand.
    pub(crate) fn drop_remarks_and_guesses(&mut self) {
        let steps = &mut self.plan.steps;
        steps.retain(|step| step.call().is_some() || matches!(step, Step::Say { outcome: Outcome::Refused, .. }));
        self.pending.open.retain(|open| matches!(open, OpenQuestion::Errand(_)));
        if self.is_empty() {
            self.plan.subject = None;
        }
    }

    /// Plans an action first, and drops the other actions of its skill, which would undo it.
    pub(crate) fn act_first(&mut self, action: Action) {
        let is_replaced =
            |step: &mut Step| matches!(step, Step::Run { action: other, .. } if other.skill == action.skill);
        let replaced = self.plan.steps.extract_if(.., is_replaced);
        let replaced =
            replaced.filter_map(|step| if let Step::Run { action, .. } = step { Some(action) } else { None });
        let replaced: Vec<_> = replaced.filter(|other| *other != action).collect();
        let later = std::mem::take(&mut self.plan.steps);
        self.plan.subject = Some(action.skill.clone());
        self.act(action, None);
        self.plan.steps.extend(later);
        self.mention_dropped(&replaced);
    }

    /// Says that a change was not made.
    pub(crate) fn report_skipped(&mut self, request: &Request, outcome: Outcome, phrase: &Text) {
        let deed = self.wording.actions(&self.actions(request));
        if !deed.is_empty() {
            self.say(outcome, phrase, &[("deed", &deed)]);
        }
    }

    pub(crate) fn finish(self) -> Plan {
        let Self { mut plan, pending, wording, .. } = self;
        if plan.alert.is_none() {
            plan.memory.drop_stale_alert(wording.catalog, plan.subject.as_deref());
        }
        plan.memory.pending = (!pending.is_empty()).then_some(pending);
        plan
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.plan.steps.is_empty() && self.pending.is_empty()
    }

    pub(crate) fn say(&mut self, outcome: Outcome, phrase: &Text, values: &[(&str, &str)]) {
        self.say_as_is(outcome, self.wording.say(phrase, values));
    }

    pub(crate) fn say_as_is(&mut self, outcome: Outcome, text: String) {
        let step = Step::Say { outcome, text };
        if !self.plan.steps.contains(&step) {
            self.plan.steps.push(step);
        }
    }

    pub(crate) fn not_understood(&mut self, text: &str) {
        self.say(Outcome::Unknown, &self.wording.phrases().not_understood, &[("said", &shorten(text))]);
    }

    /// A turn asks the manual once, so a second question joins the first.
    pub(crate) fn consult(&mut self, text: &str, was_an_order: bool) {
        self.plan.memory.thread = None;
        self.plan.memory.consulted_at_ms = self.input.now_ms;
        match self.plan.steps.iter_mut().find(|step| matches!(step, Step::Consult { .. })) {
            Some(Step::Consult { question, .. }) => *question = format!("{question} {text}"),
            _ => self.plan.steps.push(Step::Consult { question: text.trim().into(), was_an_order }),
        }
    }

    /// Gives a sensor's reading, and asks the manual what it should be.
    pub(crate) fn check(&mut self, id: &str) {
        let Some(skill @ Skill { check: Some(check), .. }) = self.wording.catalog.skill(id) else { return };
        self.plan.subject = Some(skill.id.clone());
        self.plan.memory.topic = None;
        self.read(skill, skill.zones.clone());
        self.consult(check.manual.get(self.wording.language), false);
    }

    pub(crate) fn errand(&mut self, call: ToolCall, approved_until_ms: Option<i64>) {
        let Some(errand) = self.wording.catalog.errand_of_tool(&call.tool) else {
            return self.not_understood(self.input.text);
        };
        self.plan.memory.thread = None;
        self.plan.subject.get_or_insert_with(|| errand.id.clone());
        // "Undo" must not reach past it, to a command that the driver no longer means.
        if errand.writes {
            self.plan.memory.last_change.clone_from(&self.plan.change);
        }
        let call = PlannedCall { call, approved_until_ms };
        self.plan.steps.push(Step::errand(errand.id.clone(), call, self.input.now_ms));
    }

    pub(crate) fn ask(&mut self, open: OpenQuestion) {
        self.pending.open.push(open);
    }

    /// Offers a guess, unless another question is to be answered first: by then it would be stale.
    pub(crate) fn suggest(&mut self, request: &Request, corrected: Option<&Topic>) {
        let parts = resolve::spread(self.wording.catalog, request);
        let actions: Vec<_> = parts.iter().flat_map(|part| self.actions(part)).collect();
        let is_served = |own: &Action| {
            let covers_it =
                |other: &Action| other.skill == own.skill && own.zones.iter().all(|zone| other.zones.contains(zone));
            self.plan.steps.iter().any(|step| matches!(step, Step::Run { action, .. } if covers_it(action)))
        };
        if !actions.is_empty() && actions.iter().all(is_served) {
            return;
        }
        if !self.pending.is_empty() {
            return self.say(Outcome::Unknown, &self.wording.phrases().rest_not_understood, &[]);
        }
        self.plan.subject.get_or_insert_with(|| request.skill.clone());
        self.plan.memory.topic = None;
        self.ask(OpenQuestion::Guess {
            request: request.clone(),
            wording: self.wording.actions(&actions),
            corrected: corrected.cloned(),
        });
    }

    /// Asks again. The time to answer is not renewed.
    pub(crate) fn keep(&mut self, pending: Pending) {
        self.pending = pending;
        self.plan.unparsed = None;
    }

    pub(crate) fn cancel(&mut self, pending: &Pending) {
        self.plan.memory.topic = None;
        match self.wording.actions(&pending.actions) {
            actions if actions.is_empty() => self.say(Outcome::Cancelled, &self.wording.phrases().cancelled, &[]),
            actions => self.say(Outcome::Cancelled, &self.wording.phrases().cancelled_deed, &[("deed", &actions)]),
        }
    }

    pub(crate) fn mention_dropped(&mut self, dropped: &[Action]) {
        let is_cancelled =
            self.plan.steps.iter().any(|step| matches!(step, Step::Say { outcome: Outcome::Cancelled, .. }));
        let is_asked_anew = |action: &&Action| self.pending.actions.iter().any(|other| other.skill == action.skill);
        let actions = self.wording.actions(dropped.iter().filter(|action| !is_asked_anew(action)));
        if !actions.is_empty() && !is_cancelled && self.plan.steps.iter().any(|step| matches!(step, Step::Run { .. })) {
            self.say(Outcome::Chat, &self.wording.phrases().dropped, &[("deed", &actions)]);
        }
    }

    pub(crate) fn confirm(&mut self, pending: Pending) {
        // A rear seat's yes is no answer to what only the front may decide, so the question stays open for the front.
        let for_the_front = pending.actions.iter().find_map(|action| {
            let refusal = self.judge(action).err()?;
            policy::judge(self.wording.catalog, &self.state, action, Seat::Driver).is_ok().then_some((action, refusal))
        });
        if let Some((action, refusal)) = for_the_front {
            self.refuse(action, &refusal);
            return self.keep(pending);
        }
        if let Some(change) = &mut self.plan.change {
            change.said = pending.said;
        }
        for action in pending.actions {
            self.act(action, Some(pending.expires_at_ms));
        }
        self.pending.open.extend(pending.open);
    }

    pub(crate) fn undo(&mut self) {
        let phrases = self.wording.phrases();
        match self.plan.memory.last_change.take() {
            None => self.say(Outcome::Chat, &phrases.nothing_to_undo, &[]),
            Some(last) if last.reversals.is_empty() => self.say(Outcome::Refused, &phrases.cannot_undo, &[]),
            Some(last) => {
                self.plan.memory.topic = None;
                self.plan.change = None;
                last.reversals.into_iter().for_each(|reversal| self.reverse(reversal));
            }
        }
    }

    fn reverse(&mut self, Reversal { of, action, is_unknown }: Reversal) {
        let catalog = self.wording.catalog;
        let Some(skill) = catalog.skill(&action.skill).filter(|_| is_unknown) else { return self.act(action, None) };
        let thing = self.wording.thing(skill, &action.zones).0;
        self.say(Outcome::Refused, &self.wording.phrases().earlier_value_unknown, &[("thing", &thing)]);
        let is_a_side_effect = catalog.skill(&of).is_none_or(|changed| changed.signal != skill.signal);
        if !is_a_side_effect {
            self.ask_for_value(skill, &action.zones);
        }
    }

    fn ask_for_value(&mut self, skill: &Skill, zones: &[Zone]) {
        self.ask(OpenQuestion::Value(Request::without_a_value(&skill.id, zones)));
    }

    /// Serves a request that stands in place of the last one, whose change is first put back.
    pub(crate) fn correct(&mut self, earlier: &Topic, request: &Request) {
        self.apply_last_writes();
        let actions = self.actions(request);
        let can_run = !actions.is_empty() && actions.iter().all(|action| self.judge(action).is_ok());
        if can_run && let Some(last) = self.plan.memory.last_change.clone().filter(|last| last.at_ms >= earlier.at_ms) {
            for reversal in last.reversals.into_iter().filter(|reversal| reversal.of == earlier.request.skill) {
                self.reverse(reversal);
            }
        }
        self.request(request);
    }

    pub(crate) fn request(&mut self, request: &Request) {
        self.apply_last_writes();
        let catalog = self.wording.catalog;
        let Some(skill) = catalog.skill(&request.skill) else { return self.not_understood(self.input.text) };
        self.plan.memory.topic = Some(Topic { request: request.clone(), at_ms: self.input.now_ms });
        self.plan.memory.thread = None;
        self.plan.subject.get_or_insert_with(|| skill.id.clone());
        let Reach { zones, is_fitted, lacking } = resolve::reach(catalog, &self.state, skill, request, self.input.seat);
        if let Some(lacking) = lacking {
            let reason = Refusal::lacking(catalog, &self.state, skill, &lacking).reason;
            let reason = reason.get(self.wording.language);
            self.say(Outcome::Refused, &self.wording.phrases().unsupported, &[("reason", reason)]);
        }
        let stored = skill.from.as_ref().map(|signal| value_of(&self.state, signal));
        let lacks_a_value = |operation: &Operation| match (&skill.kind, operation) {
            _ if skill.never.is_some() || skill.requires.is_some() => false,
            (Kind::Text | Kind::List, Operation::On) => stored.is_none_or(Value::is_null),
            (_, operation) => *operation == Operation::Missing,
        };
        // 别吹脚 asks for nothing while the air goes elsewhere.
        let is_not_so = matches!(&request.intent, Intent::Change(Operation::Leave(choice)) if self.state.get(&skill.signal).is_some_and(|now| !resolve::is_in(now, choice)));
        match if is_not_so && request.is_negated() { &Intent::Refrain } else { &request.intent } {
            _ if !is_fitted => {}
            Intent::Read => self.read(skill, zones),
            Intent::Refrain => {
                let thing = self.wording.thing(skill, &zones).0;
                self.say(Outcome::Cancelled, &self.wording.phrases().left_unchanged, &[("thing", &thing)]);
            }
            Intent::Change(operation) if lacks_a_value(operation) => {
                let intent = Intent::Change(Operation::Missing);
                self.ask(OpenQuestion::Value(Request { intent, corrects: false, ..request.clone() }));
            }
            Intent::Change(_) => self.actions(request).into_iter().for_each(|action| self.act(action, None)),
        }
    }

    fn apply_last_writes(&mut self) {
        if !self.last_writes.is_empty() {
            self.state.to_mut().extend(std::mem::take(&mut self.last_writes));
        }
    }

    fn actions(&self, request: &Request) -> Vec<Action> {
        resolve::actions(self.wording.catalog, &self.state, request, self.input.seat)
    }

    pub(crate) fn act(&mut self, action: Action, approved_until_ms: Option<i64>) {
        self.apply_last_writes();
        let catalog = self.wording.catalog;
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
        self.plan.steps.push(Step::Run { action, call });
    }

    fn judge(&self, action: &Action) -> Result<Effect, Refusal> {
        policy::judge(self.wording.catalog, &self.state, action, self.input.seat)
    }

    fn refuse(&mut self, action: &Action, refusal: &Refusal) {
        self.say_as_is(Outcome::Refused, self.wording.refusal(action, refusal.code, &refusal.reason));
    }

    /// Makes a step in the zones that the car has reported, and asks for a value for the others.
    fn ask_where_unreported(&mut self, action: Action, refusal: &Refusal, approved_until_ms: Option<i64>) {
        let skill = self.wording.catalog.skill(&action.skill);
        let unknown = skill.and_then(|skill| policy::unreported(&self.state, skill, &action));
        let Some((skill, unknown)) = skill.zip(unknown) else { return self.refuse(&action, refusal) };
        let known: Vec<_> = action.zones.iter().copied().filter(|zone| !unknown.contains(zone)).collect();
        if !known.is_empty() {
            self.act(Action { zones: known, ..action }, approved_until_ms);
        }
        let reason = refusal.reason.get(self.wording.language);
        self.say(Outcome::Refused, &self.wording.phrases().unsupported, &[("reason", reason)]);
        self.ask_for_value(skill, &unknown);
    }

    fn read(&mut self, skill: &Skill, zones: Vec<Zone>) {
        let arguments = Map::from_iter([("signals".into(), skill.signals(&zones).into())]);
        let call = PlannedCall { call: ToolCall { tool: READ_TOOL.into(), arguments }, approved_until_ms: None };
        self.plan.steps.push(Step::Read { skill: skill.id.clone(), zones, call });
    }
}
