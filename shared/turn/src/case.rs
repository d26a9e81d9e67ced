//! A stored turn as a case that `glovebox eval` accepts, and that never expects a result known to be wrong.

use glovebox_access::Principal;
use glovebox_catalog::{Catalog, Outcome, State};
use glovebox_dialogue::PENDING_MS;
use glovebox_error::{Error, ErrorKind, Result};
use glovebox_history::{Envelope, Expectation, Feedback, History, StoredTurn, Vote};
use glovebox_store::Page;
use serde_json::{Value, json};

/// The most turns before the one in question that its case goes through.
const MAX_EARLIER_TURNS: u32 = 4;

/// It expects what the turn's feedback says should have happened, or else what did happen. A turn that failed or
/// is marked as bad is refused until its feedback says. The turns just before it in its session come first.
pub async fn export_case(history: &History, catalog: &Catalog, who: &Principal, trace_id: &str) -> Result<Value> {
    let tenant = &who.tenant;
    let dialogue = dialogue_up_to(history, who, trace_id).await?;
    let first = &dialogue[0];
    let seat = first.request.body.seat.unwrap_or_default();
    let mut car = catalog.complete(State::new());
    let mut notes = Vec::new();
    let mut turns = Vec::new();
    for stored in &dialogue {
        let envelope = stored.finished()?;
        let before = history.state_before(tenant, envelope).await?;
        let feedback = history.feedback(tenant, &stored.trace_id).await?;
        let is_last = stored.trace_id == trace_id;
        let mut turn = match label(catalog, envelope, &before, feedback.as_ref()) {
            Ok(label) => json!(label),
            Err(why) if is_last => return Err(Error::new(ErrorKind::Conflict, "expectation_needed", why)),
            Err(_) => json!({"unjudged": true}),
        };
        turn["text"] = stored.request.body.text.clone().into();
        if stored.request.body.seat.unwrap_or_default() != seat {
            turn["seat"] = json!(stored.request.body.seat.unwrap_or_default());
        }
        let (given, unfit): (State, State) =
            changes(&car, &before).into_iter().partition(|(signal, value)| catalog.check_value(signal, value).is_ok());
        notes.extend(unfit.iter().map(|(signal, value)| format!("A simulated car cannot have {signal} = {value}.")));
        if !given.is_empty() {
            turn["given"] = json!(given);
        }
        if is_last {
            let is_unreviewed = feedback.as_ref().is_none_or(|it| it.vote.is_none() && it.stated().is_none());
            notes.extend(feedback.and_then(|feedback| feedback.comment));
            notes.extend(is_unreviewed.then(|| "This expects what happened: correct it if that was wrong.".into()));
        }
        turns.push(turn);
        car = envelope.vehicle_state.clone();
    }
    if !first.is_first && first.request.memory.is_null() {
        notes.push("What its session remembered before it is gone.".into());
    }

    let given = turns[0].as_object_mut().and_then(|turn| turn.remove("given"));
    let mut case = if turns.len() == 1 { turns.remove(0) } else { json!({"turns": turns}) };
    case["id"] = trace_id.into();
    case["seat"] = json!(seat);
    case["model"] = json!(first.request.body.model);
    case["given"] = given.unwrap_or_else(|| json!({}));
    // A driver really said it, whether or not the catalog has the same sentence.
    case["allow_examples"] = true.into();
    case["note"] = notes.join(" ").into();
    Ok(case)
}

/// Oldest first, and ending with the turn itself.
async fn dialogue_up_to(history: &History, who: &Principal, trace_id: &str) -> Result<Vec<StoredTurn>> {
    let mut dialogue = vec![history.stored_turn(who, trace_id).await?];
    let before = Page::newest(MAX_EARLIER_TURNS, Some(trace_id.into()));
    for turn in history.store.history.turns(&who.tenant, Some(&dialogue[0].session_id), before).await? {
        // A listed turn has only part of its vehicle state.
        let Some(turn) = history.store.conversations.turn(&who.tenant, &turn.trace_id).await? else { break };
        let earlier = StoredTurn::of(turn)?;
        let next = &dialogue[0];
        let is_same_car = earlier.request.body.vehicle_id() == next.request.body.vehicle_id();
        if !is_same_car || earlier.envelope.is_none() || next.at_ms - earlier.at_ms > PENDING_MS {
            break;
        }
        dialogue.insert(0, earlier);
    }
    Ok(dialogue)
}

/// What the turn's case expects, or why that is not known.
fn label(
    catalog: &Catalog,
    envelope: &Envelope,
    before: &State,
    feedback: Option<&Feedback>,
) -> std::result::Result<Expectation, String> {
    const ADVICE: &str = "say in its feedback which outcome, skill, signals or pages were expected";
    let is_bad = feedback.is_some_and(|feedback| feedback.vote == Some(Vote::Down));
    let changed = changes(before, &envelope.vehicle_state);
    if let Some(expected) = feedback.and_then(Feedback::stated) {
        check(catalog, expected)?;
        if is_bad && is_met(catalog, expected, envelope, &changed) {
            return Err(format!("this turn is marked as bad, but did all that is expected of it: {ADVICE}"));
        }
        return Ok(expected.clone());
    }
    if is_bad {
        return Err(format!("this turn is marked as bad, so its case cannot expect what happened: {ADVICE}"));
    }
    if envelope.outcome == Outcome::Failed {
        return Err(format!("this turn failed, so its case cannot expect what happened: {ADVICE}"));
    }
    Ok(Expectation {
        outcome: Some(envelope.outcome),
        skill: envelope.skill.clone().filter(|id| is_known(catalog, id)),
        state: check_state(catalog, &changed).is_ok().then_some(changed),
        pages: envelope.citations.first().map(|best| vec![best.page]),
    })
}

fn check(catalog: &Catalog, expected: &Expectation) -> std::result::Result<(), String> {
    if expected.outcome == Some(Outcome::Failed) {
        return Err("the expected outcome `failed` is an outage, which no case may expect".into());
    }
    if let Some(skill) = expected.skill.as_ref().filter(|id| !is_known(catalog, id)) {
        return Err(format!("the expected skill {skill:?} is not in the catalog"));
    }
    if expected.pages.as_ref().is_some_and(|pages| pages.is_empty() || pages.contains(&0)) {
        return Err("the expected pages are one or more numbers, which count from 1".into());
    }
    expected.state.as_ref().map_or(Ok(()), |state| check_state(catalog, state))
}

fn check_state(catalog: &Catalog, state: &State) -> std::result::Result<(), String> {
    state.iter().try_for_each(|(signal, value)| catalog.check_value(signal, value).map(drop))
}

fn is_known(catalog: &Catalog, skill: &str) -> bool {
    catalog.skill(skill).is_some() || catalog.errand(skill).is_some()
}

/// Whether the turn already did what is expected, so that its case would pass.
fn is_met(catalog: &Catalog, expected: &Expectation, envelope: &Envelope, changed: &State) -> bool {
    let reached = |state: &State| {
        let followers: Vec<_> = state.keys().flat_map(|signal| catalog.followers(signal)).collect();
        let holds = |(signal, value): (&String, &Value)| {
            catalog.check_value(signal, value).ok().as_ref() == envelope.vehicle_state.get(signal)
        };
        state.iter().all(holds)
            && changed.keys().all(|signal| state.contains_key(signal) || followers.contains(&signal.as_str()))
    };
    let cited = |pages: &Vec<u32>| envelope.citations.first().is_some_and(|best| pages.contains(&best.page));
    expected.outcome.is_none_or(|outcome| outcome == envelope.outcome)
        && (expected.skill.is_none() || expected.skill == envelope.skill)
        && expected.state.as_ref().is_none_or(reached)
        && expected.pages.as_ref().is_none_or(cited)
}

fn changes(from: &State, to: &State) -> State {
    let mut changed = to.clone();
    changed.retain(|signal, value| from.get(signal) != Some(value));
    changed
}
