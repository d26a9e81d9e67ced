//! From a plan and its results to the reply. "Done" is said only of what the vehicle reported.

use glovebox_catalog::{
    Action, Arguments, Card, Catalog, Code, Errand, ErrandContext, Outcome, Report, Seat, Skill, Status, ToolResult,
    Wants, Wording, Zone,
};
use glovebox_text::{Language, MAX_SPOKEN_LENGTH, Text, spoken_length};
use serde::{Deserialize, Serialize};

use crate::manual::{ManualResult, PageKind};
use crate::memory::{LastChange, OpenQuestion, Pending, Reversal};
use crate::plan::Step;
use crate::undo::reversal;
use crate::{Choice, PENDING_MS, Plan, SPOKEN_CHARS, SessionState};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Route {
    Task,
    Knowledge,
    Chat,
    Reject,
}

pub struct Conclusion {
    pub outcome: Outcome,
    pub route: Route,
    pub answer: String,
    /// The end of `answer` that asks the driver something. Empty if nothing is asked.
    pub question: String,
    pub missing_slots: Vec<String>,
    /// The actions offered in an emergency. If there are any, `question` holds the offer.
    pub offers: Vec<Choice>,
    pub confirmation: Option<Confirmation>,
    pub cards: Vec<Card>,
    pub memory: SessionState,
}

pub struct Confirmation {
    pub prompt: String,
    /// Each one's skill and arguments.
    pub actions: Vec<(String, Arguments)>,
    pub expires_at_ms: i64,
}

/// `results` answer [`Plan::calls`] in order, and `manual` answers [`Plan::question`].
pub fn conclude(catalog: &Catalog, plan: &Plan, results: &[ToolResult], manual: Option<ManualResult>) -> Conclusion {
    let wording = Wording { catalog, language: plan.language() };
    let mut reply = Reply::new(wording, plan);
    let mut unused = results.iter();
    for step in &plan.steps {
        let result = step.call().and_then(|_| unused.next());
        match step {
            Step::Say { outcome, text } => reply.parts.push((*outcome, text.clone())),
            Step::Consult { question, was_an_order } => reply.consulted(question, *was_an_order, manual.as_ref()),
            Step::Errand { id, expires_at_ms, is_followed, .. } => {
                reply.reported(id, result, *expires_at_ms, *is_followed)
            }
            Step::Run { action, .. } => reply.ran(action, result),
            Step::Read { skill, zones, .. } => reply.read(skill, zones, result),
        }
    }
    reply.finish(results)
}

/// A reply in the making.
struct Reply<'a> {
    wording: Wording<'a>,
    plan: &'a Plan,
    memory: SessionState,
    parts: Vec<(Outcome, String)>,
    /// How many parts are said before the car's changes: a danger's advice, and an errand that leads to them.
    leading: usize,
    /// The state that each action has come to.
    done: Vec<String>,
    /// None until an action has changed something.
    reversals: Option<Vec<Reversal>>,
    /// The manual's part, which comes last.
    from_manual: Option<(Outcome, String)>,
    cards: Vec<Card>,
}

impl<'a> Reply<'a> {
    fn new(wording: Wording<'a>, plan: &'a Plan) -> Self {
        let parts = Vec::from_iter(plan.alert().map(|alert| (Outcome::Chat, alert.advice.clone())));
        let memory = plan.memory.clone();
        Self {
            wording,
            plan,
            memory,
            leading: parts.len(),
            parts,
            done: Vec::new(),
            reversals: None,
            from_manual: None,
            cards: Vec::new(),
        }
    }

    fn say(&mut self, outcome: Outcome, phrase: &Text) {
        self.parts.push((outcome, self.wording.say(phrase, &[])));
    }

    fn consulted(&mut self, question: &str, was_an_order: bool, manual: Option<&ManualResult>) {
        let Self { wording, plan, .. } = *self;
        let has_an_extract = matches!(manual, Some(ManualResult::Extract { .. } | ManualResult::Spoken(_)));
        // A danger's advice stands without a page.
        if plan.alert.is_some() && !has_an_extract {
            return;
        }
        if was_an_order && has_an_extract {
            self.say(Outcome::Chat, &wording.phrases().not_carried_out);
        }
        let check = plan.subject.as_deref().and_then(|id| wording.catalog.skill(id)?.check.as_ref());
        let is_for_a_check = check.is_some_and(|check| check.manual.get(wording.language) == question);
        self.from_manual = Some(match manual.unwrap_or(&ManualResult::Failed) {
            ManualResult::DoesNotSay | ManualResult::Absent | ManualResult::Perhaps { .. } | ManualResult::Which(_)
                if is_for_a_check =>
            {
                (Outcome::Unknown, wording.say(&wording.phrases().no_figure, &[]))
            }
            ManualResult::Perhaps { .. } | ManualResult::Which(_) if was_an_order => {
                ManualResult::DoesNotSay.worded(wording)
            }
            manual => manual.worded(wording),
        });
    }

    fn reported(&mut self, id: &str, result: Option<&ToolResult>, expires_at_ms: i64, is_followed: bool) {
        let unfinished = &self.wording.phrases().unfinished;
        let Some(errand) = self.wording.catalog.errand(id) else { return self.say(Outcome::Failed, unfinished) };
        let report = report(self.wording, errand, result);
        note(&mut self.memory, errand, &report, expires_at_ms);
        self.cards.extend(report.card);
        if report.then.is_empty() {
            return self.parts.push((report.outcome, report.say));
        }
        self.parts.insert(self.leading, (report.outcome, report.say));
        self.leading += 1;
        if !is_followed {
            self.say(Outcome::Failed, unfinished);
        }
    }

    fn ran(&mut self, action: &Action, result: Option<&ToolResult>) {
        let catalog = self.wording.catalog;
        let success = result.filter(|result| result.status == Status::Success);
        let Some((skill, result)) = catalog.skill(&action.skill).zip(success) else {
            return self.parts.push(not_done(self.wording, action, result));
        };
        self.done.push(self.wording.result(skill, action, &result.state));
        if !result.before.is_empty() {
            self.reversals.get_or_insert_default().splice(0..0, reversal(catalog, skill, action, result));
        }
    }

    fn read(&mut self, id: &str, zones: &[Zone], result: Option<&ToolResult>) {
        let wording = self.wording;
        let success = result.filter(|result| result.status == Status::Success);
        let Some((skill, result)) = wording.catalog.skill(id).zip(success) else {
            return self.say(Outcome::Failed, &wording.phrases().read_failed);
        };
        let state = wording.state(skill, zones, &result.state);
        self.parts.push((Outcome::Done, wording.say(&wording.phrases().state, &[("state", &state)])));
    }

    fn finish(self, results: &[ToolResult]) -> Conclusion {
        let Self { wording, plan, mut memory, mut parts, leading, done, reversals, from_manual, cards } = self;
        let phrases = wording.phrases();
        if !done.is_empty() {
            let phrase = if reversals.is_some() { &phrases.done } else { &phrases.unchanged };
            let states = done.join(phrases.comma.get(wording.language));
            parts.insert(leading, (Outcome::Done, wording.say(phrase, &[("state", &states)])));
        }
        if let Some(reversals) = reversals {
            memory.last_change = plan.change.clone().map(|change| LastChange { reversals, ..change });
        }
        if results.iter().any(|result| result.simulated && result.status == Status::Success) {
            parts.push((Outcome::Chat, wording.say(&phrases.simulated, &[])));
        }
        let is_a_task = plan.subject.is_some() || !results.is_empty() || from_manual.is_none();
        parts.extend(from_manual);

        let (mut question, missing_slots, confirmation) = question(wording, &memory);
        let mut offers = Vec::new();
        match plan.alert().map(|alert| alert.offer(wording, results)) {
            Some(offer) if question.is_empty() => (question, offers) = offer,
            Some((offer, _)) => parts.insert(1, (Outcome::Chat, offer)),
            None => {}
        }
        let outcome = match outcome(&parts, confirmation.is_some(), !missing_slots.is_empty() && !plan.is_aside) {
            Outcome::Unknown if plan.alert.is_some() => Outcome::Chat,
            outcome => outcome,
        };
        let answer =
            fit(wording.language, parts.into_iter().map(|(_, text)| text).filter(|text| !text.is_empty()), &question);
        memory.last_answer.clone_from(&answer);
        let route = match outcome {
            Outcome::Answered => Route::Knowledge,
            Outcome::Chat => Route::Chat,
            Outcome::Unknown => Route::Reject,
            Outcome::Failed if !is_a_task => Route::Knowledge,
            _ => Route::Task,
        };
        Conclusion { outcome, route, answer, question, missing_slots, offers, confirmation, cards, memory }
    }
}

/// A result without a report never reached the errand's handler.
fn report(wording: Wording, errand: &Errand, result: Option<&ToolResult>) -> Report {
    match result.map(|result| (result.report.as_deref(), result.code)) {
        // A yes must not cover what was cut from the question.
        Some((Some(Report { question: Some(asked), .. }), _)) if asked.text.chars().count() > SPOKEN_CHARS => {
            Report::refused(wording.say(&wording.phrases().too_long_to_ask, &[]))
        }
        Some((Some(report), _)) => report.clone(),
        Some((None, Some(Code::Expired))) => {
            Report::new(Outcome::Cancelled, wording.say(&wording.phrases().expired, &[]))
        }
        _ => errand.failure(wording.catalog, wording.language, "no report came"),
    }
}

/// Keeps a report's context and its question.
fn note(memory: &mut SessionState, errand: &Errand, report: &Report, expires_at_ms: i64) {
    if let Some(context) = report.keep.clone() {
        let at_ms = expires_at_ms - PENDING_MS;
        memory.kept =
            (!context.is_null()).then(|| ErrandContext { topic: errand.topic.clone(), context, at_ms, is_fresh: true });
    }
    if let Some(question) = report.question.clone() {
        let nothing = || Pending { actions: Vec::new(), open: Vec::new(), said: String::new(), expires_at_ms };
        memory.pending.get_or_insert_with(nothing).open.push(OpenQuestion::Errand(question));
    }
}

/// How many characters an extract may have, and how long its speech may be, beside all else that the turn will say.
pub fn room_for_extract(catalog: &Catalog, plan: &Plan, results: &[ToolResult]) -> (usize, usize) {
    const MIN_CHARS: usize = 120;
    let rest = |manual| conclude(catalog, plan, results, Some(manual)).answer;
    let longest = ManualResult::Extract { text: "-", page: "-".repeat(8), kind: PageKind::Scan, has_more_steps: true };
    let chars = SPOKEN_CHARS.saturating_sub(rest(longest).chars().count()).max(MIN_CHARS);
    (chars, MAX_SPOKEN_LENGTH.saturating_sub(spoken_length(&rest(ManualResult::Spoken("")))))
}

fn outcome(parts: &[(Outcome, String)], waits_for_yes: bool, waits_for_input: bool) -> Outcome {
    use Outcome::*;
    let has = |outcome| parts.iter().any(|(other, _)| *other == outcome);
    let by_priority = [Done, Failed, NeedsInput, Answered, Refused, Cancelled, Unknown, Ignored];
    match () {
        _ if waits_for_yes => NeedsConfirmation,
        _ if waits_for_input => NeedsInput,
        _ if has(Partial) || (has(Done) && [Refused, Failed, Unknown, NeedsInput].into_iter().any(has)) => Partial,
        _ => by_priority.into_iter().find(|&outcome| has(outcome)).unwrap_or(Chat),
    }
}

fn not_done(wording: Wording, action: &Action, result: Option<&ToolResult>) -> (Outcome, String) {
    let refusal = result.and_then(|result| result.code.zip(result.reason.as_ref()));
    match refusal {
        Some((code, reason)) if !matches!(code, Code::NotConfirmed | Code::InvalidArguments) => {
            let outcome = match code {
                Code::NeedsValue | Code::NeedsApproval => Outcome::NeedsInput,
                Code::Expired => Outcome::Cancelled,
                _ => Outcome::Refused,
            };
            (outcome, wording.refusal(action, code, reason))
        }
        _ => (Outcome::Failed, wording.say(&wording.phrases().failed, &[("deed", &wording.actions([action]))])),
    }
}

/// What the driver is asked next, with the slots or the confirmation that it stands for.
fn question(wording: Wording, memory: &SessionState) -> (String, Vec<String>, Option<Confirmation>) {
    let Some(pending) = &memory.pending else { return Default::default() };
    let phrases = wording.phrases();
    let confirm = |prompt: String, actions: Vec<(String, Arguments)>| {
        (prompt.clone(), Vec::new(), Some(Confirmation { prompt, actions, expires_at_ms: pending.expires_at_ms }))
    };
    if !pending.actions.is_empty() {
        let actions = pending.actions.iter().map(|action| (action.skill.clone(), action.arguments())).collect();
        return confirm(wording.say(&phrases.confirm, &[("deed", &wording.actions(&pending.actions))]), actions);
    }
    let (text, slot) = match pending.open.first() {
        None => return Default::default(),
        Some(OpenQuestion::Value(request)) => {
            let ask = |skill: &Skill| wording.ask(skill, &skill.zones_for(request.corners, Seat::Driver, true));
            (wording.catalog.skill(&request.skill).map(ask).unwrap_or_default(), "value")
        }
        Some(OpenQuestion::Choice(options)) => {
            let skills = options.iter().filter_map(|option| wording.catalog.skill(&option.skill));
            let things: Vec<_> = skills.map(|skill| wording.thing(skill, &skill.zones).0).collect();
            (wording.say(&phrases.which, &[("options", &wording.list(&things, &phrases.or))]), "skill")
        }
        Some(OpenQuestion::Guess { wording: guess, .. }) => {
            (wording.say(&phrases.did_you_mean, &[("deed", guess)]), "skill")
        }
        Some(OpenQuestion::Errand(asked)) => match &asked.wants {
            Wants::Slot(name) => (asked.text.clone(), name.as_str()),
            Wants::Yes => (asked.text.clone(), "skill"),
            Wants::Approval => {
                let errand = wording.catalog.errand_of_tool(&asked.call.tool);
                let action = errand.map(|errand| (errand.id.clone(), asked.call.arguments.clone()));
                return confirm(asked.text.clone(), Vec::from_iter(action));
            }
        },
    };
    (text, vec![slot.into()], None)
}

/// Joins the parts within the spoken limit. The question is never the part that is cut.
fn fit(language: Language, parts: impl Iterator<Item = String>, question: &str) -> String {
    let gap = language.gap();
    let mut told = parts.collect::<Vec<_>>().join(gap);
    let room = SPOKEN_CHARS.saturating_sub(question.chars().count() + usize::from(!question.is_empty()));
    if told.chars().count() > room {
        told = told.chars().take(room.saturating_sub(1)).chain(['…']).collect();
    }
    [told.as_str(), gap, question].concat().trim().chars().take(SPOKEN_CHARS).collect()
}
