//! A stored turn as a case for `glovebox eval`.

use glovebox_core::State;
use glovebox_core::dialogue::PENDING_MS;
use glovebox_store::{Page, Tenant};
use serde_json::{Value, json};

use super::turns::Past;
use super::{Expectation, Ledger};
use crate::Result;
use crate::access::Principal;
use crate::chat::Chat;

/// The most turns before the one in question that its case goes through.
const MOST_EARLIER: u32 = 4;

impl Chat {
    /// It expects what the turn's feedback says should have happened. Failing that it expects what did happen, and
    /// its note says so. The turns just before it in its session come first.
    pub async fn case(&self, who: &Principal, trace_id: &str) -> Result<Value> {
        let (ledger, tenant) = (&self.ledger, &who.tenant);
        let mut said = vec![ledger.past(who, trace_id).await?];
        let before = Page { after: Some(trace_id.into()), descending: true, ..Page::of("", MOST_EARLIER) };
        for turn in ledger.store.history.turns(tenant, Some(&said[0].session_id), before).await? {
            let (earlier, next) = (Past::of(turn)?, &said[0]);
            let is_same_car = earlier.asked.request.vehicle_id() == next.asked.request.vehicle_id();
            if !is_same_car || earlier.envelope.is_none() || next.at_ms - earlier.at_ms > PENDING_MS {
                break;
            }
            said.insert(0, earlier);
        }
        let feedback = ledger.feedback(tenant, trace_id).await?;
        let (comment, expected) = feedback.map(|feedback| (feedback.comment, feedback.expected)).unwrap_or_default();
        let expected = expected.filter(|expected| *expected != Expectation::default());
        let warning = expected.is_none().then(|| "This expects what happened: correct it if that was wrong.".into());

        let mut turns = Vec::new();
        for past in &said {
            let mut turn = match &expected {
                Some(expected) if past.trace_id == trace_id => json!(expected),
                _ => json!(ledger.what_happened(tenant, past).await?),
            };
            turn["text"] = past.asked.request.text.clone().into();
            turns.push(turn);
        }
        let (first, new_car) = (&said[0], self.catalog.complete(State::new()));
        let mut case = if turns.len() == 1 { turns.remove(0) } else { json!({"turns": turns}) };
        case["id"] = trace_id.into();
        case["seat"] = json!(first.asked.request.seat.unwrap_or_default());
        case["model"] = json!(first.asked.request.model);
        case["given"] = json!(changes(&new_car, ledger.state_before(tenant, first.finished()?).await?));
        let is_cut_off = !first.is_first && first.asked.memory.is_null();
        let gap = is_cut_off.then(|| "What its session remembered before it is gone.".into());
        case["note"] = comment.into_iter().chain(warning).chain(gap).collect::<Vec<_>>().join(" ").into();
        Ok(case)
    }
}

impl Ledger {
    async fn what_happened(&self, tenant: &Tenant, past: &Past) -> Result<Expectation> {
        let envelope = past.finished()?;
        let state = changes(&self.state_before(tenant, envelope).await?, envelope.vehicle_state.clone());
        Ok(Expectation {
            outcome: Some(envelope.outcome),
            skill: envelope.skill.clone(),
            state: Some(state),
            pages: envelope.citations.first().map(|best| vec![best.page]),
        })
    }
}

fn changes(from: &State, mut to: State) -> State {
    to.retain(|signal, value| from.get(signal) != Some(value));
    to
}
