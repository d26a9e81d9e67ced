//! From a sentence to its plan: interpret, rank, respond.

use glovebox_catalog::{Catalog, State, Wording};
use glovebox_nlu::{
    Beside, Context, Emergency, Evidence, Expected, Interpreted, Meaning, Need, ReaderInput, Reading, Tier, interpret,
};
use glovebox_text::Language;

use crate::memory::Pending;
use crate::planner::Planner;
use crate::{Alert, Input, Plan, SessionState, choices, rank};

/// Decides what to do about one sentence, for a car in `state`.
///
/// The error is a question for a model or a handler. The caller adds its answer to the evidence, and calls again.
pub fn plan(
    catalog: &Catalog,
    input: Input,
    memory: &SessionState,
    state: &State,
    evidence: &Evidence,
) -> Result<Plan, Need> {
    let mut memory = memory.clone();
    let has_expired = memory.refresh(input);
    let Interpreted { language, interpretations, is_all_clear } = read(catalog, input, &memory, state, evidence);
    let (best, ranking) = rank::best(interpretations)?;
    memory.language = language;
    let pending = memory.pending.take();
    let mut planner = Planner::new(catalog, input, memory, state);
    planner.plan.ranking = ranking;
    if let Meaning::Emergency(emergency) = best.meaning {
        return plan_emergency(planner, emergency, best.source, pending, evidence);
    }
    planner.plan.memory.alert.take_if(|_| is_all_clear);
    planner.respond(best, pending, has_expired);
    planner.finish().with_stand_ins(catalog, input, evidence, |_| true)
}

/// As [`plan`], with no handler and no classifier of dangers. `read` asks the trained reader.
pub fn plan_offline(
    catalog: &Catalog,
    input: Input,
    memory: &SessionState,
    state: &State,
    mut read: impl FnMut(&ReaderInput) -> Option<Reading>,
) -> Plan {
    let mut evidence = Evidence { danger: Some(None), ..Evidence::default() };
    loop {
        match plan(catalog, input, memory, state, &evidence) {
            Ok(plan) => return plan,
            Err(Need::Reading(input)) => {
                let reading = read(&input);
                evidence.readings.push((input, reading));
            }
            Err(need) => evidence.decline(need),
        }
    }
}

/// The advice for a danger, which needs neither the car's state nor the session.
pub struct Advice {
    pub alert: Alert,
    pub answer: String,
    pub language: Language,
}

/// For a turn that cannot reach the store, and so no handler. None if the sentence tells of no danger.
pub fn advice(catalog: &Catalog, input: Input, evidence: &Evidence) -> Result<Option<Advice>, Need> {
    let mut evidence = Evidence { danger: evidence.danger, ..Evidence::default() };
    let (best, language) = loop {
        let interpreted = read(catalog, input, &SessionState::default(), &State::new(), &evidence);
        match rank::best(interpreted.interpretations) {
            Ok((best, _)) => break (best, interpreted.language),
            Err(need @ Need::Danger { .. }) => return Err(need),
            Err(need) => evidence.decline(need),
        }
    };
    let Meaning::Emergency(emergency) = best.meaning else { return Ok(None) };
    let alert = Alert::new(catalog, &emergency, input.locale, language);
    let (offer, _) = alert.offer(Wording { catalog, language }, &[]);
    let answer = [&alert.advice, language.gap(), &offer].concat().trim_end().into();
    Ok(Some(Advice { alert, answer, language }))
}

fn read(catalog: &Catalog, input: Input, memory: &SessionState, state: &State, evidence: &Evidence) -> Interpreted {
    let expected = memory.pending.as_ref().and_then(Pending::expected);
    let topic = match expected {
        Some(Expected::Value(request) | Expected::Guess(request)) => Some(request),
        _ => memory.topic.as_ref().map(|topic| &topic.request),
    };
    let context = Context {
        catalog,
        speaker: input.seat,
        language: memory.language,
        locale: input.locale,
        state,
        topic,
        expected,
        buttons: &choices::buttons(catalog, memory, input.seat),
        kept: memory.kept.as_ref(),
        recent_danger: memory.recent_danger(catalog),
        follow_up: input.follow_up.filter(|_| memory.has_just_answered(input)),
        is_hands_free: input.is_hands_free,
        readers: input.readers,
        evidence,
    };
    interpret(&catalog.utterance(input.text), context)
}

/// Drops the pending question, so that no later yes answers it. The rest of the sentence is planned before the alarm.
fn plan_emergency(
    mut planner: Planner,
    mut emergency: Emergency,
    tier: Tier,
    pending: Option<Pending>,
    evidence: &Evidence,
) -> Result<Plan, Need> {
    let memory = &mut planner.plan.memory;
    memory.topic = None;
    memory.thread = None;
    let earlier = memory.alert.clone();
    if emergency.beside != Beside::Nothing {
        let (best, _) = rank::best(std::mem::take(&mut emergency.others))?;
        planner.respond(best, pending.filter(|_| emergency.beside == Beside::Answer), false);
        let Planner { wording: Wording { catalog, .. }, input, start, .. } = planner;
        let plan = planner.finish().with_stand_ins(catalog, input, evidence, |_| true)?;
        planner = Planner::resume(catalog, input, plan, start);
    }
    if tier == Tier::Recall {
        planner.plan.understanding.tier = tier;
    }
    planner.raise_alarm(&emergency, earlier);
    Ok(planner.finish())
}
