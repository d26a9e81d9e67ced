//! From a plan and its results to the reply. "Done" is said only of what the vehicle reported.

use serde::{Deserialize, Serialize};

use super::memory::{LastChange, Memory, Open, Pending};
use super::plan::Step;
use super::undo::reversal;
use super::{Choice, Kept, PENDING_MS, Plan, SPOKEN_CHARS};
use crate::catalog::Skill;
use crate::errand::{Arguments, Card, Errand, Report, Wants};
use crate::policy::Code;
use crate::wording::Voice;
use crate::{Action, Catalog, Language, Seat, Status, ToolResult};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Done,
    Partial,
    NeedsInput,
    NeedsConfirmation,
    Cancelled,
    Refused,
    Answered,
    Chat,
    Unknown,
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Route {
    Task,
    Knowledge,
    Chat,
    Reject,
}

/// What the manual gave for the plan's question.
pub enum Manual<'a> {
    Extract {
        text: &'a str,
        page: String,
        is_sample: bool,
    },
    DoesNotSay,
    /// "Go on" was said at the end of a section.
    NoMore,
    /// There is none to look in.
    Absent,
    Failed,
}

pub struct Conclusion {
    pub outcome: Outcome,
    pub route: Route,
    pub answer: String,
    /// The end of `answer` that asks the driver something. Empty if nothing is asked.
    pub question: String,
    pub missing_slots: Vec<String>,
    /// What is offered for a danger, if nothing else is asked. `question` then says it.
    pub offers: Vec<Choice>,
    pub confirmation: Option<Confirmation>,
    pub cards: Vec<Card>,
    pub memory: Memory,
}

pub struct Confirmation {
    pub prompt: String,
    /// Each one's skill and arguments.
    pub actions: Vec<(String, Arguments)>,
    pub expires_at_ms: i64,
}

/// `results` answer [`Plan::calls`] in order, and `manual` answers [`Plan::question`].
pub fn conclude(catalog: &Catalog, plan: &Plan, results: &[ToolResult], mut manual: Option<Manual>) -> Conclusion {
    let voice = Voice { catalog, language: plan.language() };
    let phrases = voice.phrases();
    let mut memory = plan.memory.clone();
    let mut parts = Vec::from_iter(plan.alert().map(|alert| (Outcome::Chat, alert.advice.clone())));
    let (mut done, mut reversals, mut has_changed, mut consulted) = (Vec::new(), Vec::new(), false, None);
    // What is said before the car's changes: a danger's advice, and an errand that leads to them.
    let (mut unused, mut cards, mut leading) = (results.iter(), Vec::new(), parts.len());
    for step in &plan.steps {
        let (id, zones, action) = match step {
            Step::Say { outcome, text } => {
                parts.push((*outcome, text.clone()));
                continue;
            }
            // The advice stands without a page.
            Step::Consult { .. } if plan.alert.is_some() && !matches!(manual, Some(Manual::Extract { .. })) => continue,
            Step::Consult { was_an_order, question } => {
                if *was_an_order && matches!(manual, Some(Manual::Extract { .. })) {
                    parts.push((Outcome::Chat, voice.say(&phrases.not_carried_out, &[])));
                }
                let is_a_check = |id| catalog.skill(id).and_then(|skill| skill.check.as_ref());
                let check = plan.subject.as_deref().and_then(is_a_check);
                consulted = Some(match manual.take().unwrap_or(Manual::Failed) {
                    Manual::DoesNotSay | Manual::Absent
                        if check.is_some_and(|check| check.manual.get(voice.language) == question) =>
                    {
                        (Outcome::Unknown, voice.say(&phrases.no_figure, &[]))
                    }
                    manual => from_manual(voice, manual),
                });
                continue;
            }
            Step::Errand { id, expires_at_ms, is_followed, .. } => {
                let result = unused.next();
                let Some(errand) = catalog.errand(id) else {
                    parts.push((Outcome::Failed, voice.say(&phrases.unfinished, &[])));
                    continue;
                };
                let report = report(voice, errand, result);
                note(&mut memory, errand, &report, *expires_at_ms);
                let place = if report.then.is_empty() { parts.len() } else { leading };
                leading += usize::from(!report.then.is_empty());
                parts.insert(place, (report.outcome, report.say));
                if !report.then.is_empty() && !is_followed {
                    parts.push((Outcome::Failed, voice.say(&phrases.unfinished, &[])));
                }
                cards.extend(report.card);
                continue;
            }
            Step::Run { action, .. } => (&action.skill, &action.zones, Some(action)),
            Step::Read { skill, zones, .. } => (skill, zones, None),
        };
        match (catalog.skill(id), unused.next(), action) {
            (Some(skill), Some(result), None) if result.status == Status::Success => {
                parts.push((
                    Outcome::Done,
                    voice.say(&phrases.state, &[("state", &voice.state(skill, zones, &result.state))]),
                ));
            }
            (Some(skill), Some(result), Some(action)) if result.status == Status::Success => {
                done.push((voice.result(skill, action, &result.state), result.before.is_empty()));
                has_changed |= !result.before.is_empty();
                reversals.splice(0..0, reversal(catalog, skill, action, result));
            }
            (_, result, action) => parts.push(not_done(voice, action, result)),
        }
    }
    if !done.is_empty() {
        let phrase =
            if done.iter().all(|(_, is_unchanged)| *is_unchanged) { &phrases.unchanged } else { &phrases.done };
        let states: Vec<_> = done.into_iter().map(|(state, _)| state).collect();
        parts.insert(
            leading,
            (Outcome::Done, voice.say(phrase, &[("state", &states.join(phrases.comma.get(voice.language)))])),
        );
    }
    if has_changed {
        memory.last_change = plan.change.clone().map(|change| LastChange { reversals, ..change });
    }
    if results.iter().any(|result| result.simulated && result.status == Status::Success) {
        parts.push((Outcome::Chat, voice.say(&phrases.simulated, &[])));
    }
    let is_a_task = plan.subject.is_some() || !results.is_empty() || consulted.is_none();
    parts.extend(consulted);

    let (mut question, missing_slots, confirmation) = question(voice, &memory);
    let mut offers = Vec::new();
    match plan.alert().map(|alert| alert.offer(voice, results)) {
        Some(offer) if question.is_empty() => (question, offers) = offer,
        Some((offer, _)) => parts.insert(1, (Outcome::Chat, offer)),
        None => {}
    }
    let outcome = match outcome(&parts, confirmation.is_some(), !missing_slots.is_empty() && !plan.is_aside) {
        Outcome::Unknown if plan.alert.is_some() => Outcome::Chat,
        outcome => outcome,
    };
    let answer =
        fit(voice.language, parts.into_iter().map(|(_, text)| text).filter(|text| !text.is_empty()), &question);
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

/// A result without a report never reached the errand's handler.
fn report(voice: Voice, errand: &Errand, result: Option<&ToolResult>) -> Report {
    match result.map(|result| (result.report.as_deref(), result.code)) {
        // A yes must not cover what was cut from the question.
        Some((Some(Report { question: Some(asked), .. }), _)) if asked.text.chars().count() > SPOKEN_CHARS => {
            Report::refused(voice.say(&voice.phrases().too_long_to_ask, &[]))
        }
        Some((Some(report), _)) => report.clone(),
        Some((None, Some(Code::Expired))) => Report::new(Outcome::Cancelled, voice.say(&voice.phrases().expired, &[])),
        _ => errand.failure(voice.catalog, voice.language, "no report came"),
    }
}

/// Keeps a report's context and its question.
fn note(memory: &mut Memory, errand: &Errand, report: &Report, expires_at_ms: i64) {
    if let Some(context) = report.keep.clone() {
        let (topic, at_ms) = (errand.topic.clone(), expires_at_ms - PENDING_MS);
        memory.kept = (!context.is_null()).then_some(Kept { topic, context, at_ms, is_fresh: true });
    }
    if let Some(question) = report.question.clone() {
        let nothing = || Pending { actions: Vec::new(), open: Vec::new(), said: String::new(), expires_at_ms };
        memory.pending.get_or_insert_with(nothing).open.push(Open::Errand(question));
    }
}

impl Catalog {
    /// Ends speech that had no room for all of the answer.
    pub fn more_on_screen(&self, language: Language) -> &str {
        self.replies.phrases.more_on_screen.get(language)
    }
}

/// How many characters an extract may have, beside all else that the turn will say.
pub fn room_for_extract(catalog: &Catalog, plan: &Plan, results: &[ToolResult]) -> usize {
    const LEAST: usize = 120;
    let longest_lead = Manual::Extract { text: "-", page: "-".repeat(8), is_sample: true };
    let rest = conclude(catalog, plan, results, Some(longest_lead)).answer.chars().count();
    SPOKEN_CHARS.saturating_sub(rest).max(LEAST)
}

fn outcome(parts: &[(Outcome, String)], waits_for_yes: bool, waits_for_input: bool) -> Outcome {
    use Outcome::*;
    let has = |outcome| parts.iter().any(|(other, _)| *other == outcome);
    match () {
        _ if waits_for_yes => NeedsConfirmation,
        _ if waits_for_input => NeedsInput,
        _ if has(Partial) => Partial,
        _ if has(Done) && [Refused, Failed, Unknown, NeedsInput].into_iter().any(has) => Partial,
        _ => [Done, Failed, NeedsInput, Answered, Refused, Cancelled, Unknown]
            .into_iter()
            .find(|&outcome| has(outcome))
            .unwrap_or(Chat),
    }
}

fn from_manual(voice: Voice, manual: Manual) -> (Outcome, String) {
    let phrases = voice.phrases();
    match manual {
        Manual::Extract { text, page, is_sample } => {
            let lead = if is_sample { &phrases.from_sample } else { &phrases.from_manual };
            (Outcome::Answered, voice.say(lead, &[("page", &page), ("extract", text)]))
        }
        Manual::DoesNotSay => (Outcome::Unknown, voice.say(&phrases.not_in_manual, &[])),
        Manual::NoMore => (Outcome::Unknown, voice.say(&phrases.no_more, &[])),
        Manual::Absent => (Outcome::Unknown, voice.say(&phrases.no_manual, &[])),
        Manual::Failed => (Outcome::Failed, voice.say(&phrases.manual_failed, &[])),
    }
}

fn not_done(voice: Voice, action: Option<&Action>, result: Option<&ToolResult>) -> (Outcome, String) {
    let refusal = result.and_then(|result| result.code.zip(result.reason.as_ref()));
    match (action, refusal) {
        (Some(action), Some((code, reason))) if !matches!(code, Code::NotConfirmed | Code::InvalidArguments) => {
            let outcome = match code {
                Code::NeedsValue | Code::NeedsApproval => Outcome::NeedsInput,
                Code::Expired => Outcome::Cancelled,
                _ => Outcome::Refused,
            };
            (outcome, voice.refusal(action, code, reason))
        }
        (Some(action), _) => (Outcome::Failed, voice.say(&voice.phrases().failed, &[("deed", &voice.deeds([action]))])),
        (None, _) => (Outcome::Failed, voice.say(&voice.phrases().read_failed, &[])),
    }
}

/// What the driver is asked next, with the slots or the confirmation that it stands for.
fn question(voice: Voice, memory: &Memory) -> (String, Vec<String>, Option<Confirmation>) {
    let Some(pending) = &memory.pending else { return Default::default() };
    let phrases = voice.phrases();
    if !pending.actions.is_empty() {
        let prompt = voice.say(&phrases.confirm, &[("deed", &voice.deeds(&pending.actions))]);
        let confirmation = Confirmation {
            prompt: prompt.clone(),
            actions: pending.actions.iter().map(|action| (action.skill.clone(), action.arguments())).collect(),
            expires_at_ms: pending.expires_at_ms,
        };
        return (prompt, Vec::new(), Some(confirmation));
    }
    let skill = |id| voice.catalog.skill(id);
    match pending.open.first() {
        Some(Open::Value(request)) => {
            let ask = |skill: &Skill| voice.ask(skill, &skill.zones_for(request.corners, Seat::Driver, true));
            (skill(&request.skill).map(ask).unwrap_or_default(), vec!["value".into()], None)
        }
        Some(Open::Choice(options)) => {
            let things: Vec<_> = options
                .iter()
                .filter_map(|option| skill(&option.skill))
                .map(|skill| voice.thing(skill, &skill.zones).0)
                .collect();
            (voice.say(&phrases.which, &[("options", &voice.list(&things, &phrases.or))]), vec!["skill".into()], None)
        }
        Some(Open::Guess { deed, .. }) => {
            (voice.say(&phrases.did_you_mean, &[("deed", deed)]), vec!["skill".into()], None)
        }
        Some(Open::Errand(asked)) => match &asked.wants {
            Wants::Slot(name) => (asked.text.clone(), vec![name.clone()], None),
            Wants::Yes => (asked.text.clone(), vec!["skill".into()], None),
            Wants::Approval => {
                let errand = voice.catalog.errand_of_tool(&asked.call.tool);
                let actions = Vec::from_iter(errand.map(|errand| (errand.id.clone(), asked.call.arguments.clone())));
                let (prompt, expires_at_ms) = (asked.text.clone(), pending.expires_at_ms);
                (prompt.clone(), Vec::new(), Some(Confirmation { prompt, actions, expires_at_ms }))
            }
        },
        None => Default::default(),
    }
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
