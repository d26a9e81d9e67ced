//! Carries out a claimed turn, and stores its envelope.

use std::time::Instant;

use glovebox_access::Principal;
use glovebox_core::ToolResult;
use glovebox_core::dialogue::{Agenda, Plan, Said, choices};
use glovebox_error::Result;
use glovebox_history::{Envelope, Stages, Trace, TurnRequest};
use glovebox_knowledge::{Answer, Finding, MODELS_BUSY};
use glovebox_store::Turn;

use crate::consult::{in_words, manual, wordable};
use crate::event::Sink;
use crate::llm::Help;
use crate::progress::Progress;
use crate::work::{Claimed, Work, milliseconds};
use crate::{Chat, Event};

impl Chat {
    /// Runs the plan, sending each event up to `final`. Running a turn again repeats no action.
    pub async fn run(&self, Claimed { tenant, mut turn, work }: Claimed, send: Sink<'_>) -> Result<Envelope> {
        send(Event::turn_start(&turn.trace_id, &turn.session_id));
        let mut sent = String::new();
        let envelope: Envelope = match &work {
            Some(work) => self.carry_out(&turn, work, &mut sent, send).await?,
            None => serde_json::from_value(turn.envelope.take().unwrap_or_default())?,
        };
        // The driver is about to hear this question. If it is not the session's latest, a yes to it would confirm
        // another one.
        if envelope.confirmation.is_some()
            && self.conversations.session(&tenant, &turn.session_id).await?.version > turn.session_version + 1
        {
            self.cancel(&Principal::operator(tenant), &turn.session_id).await?;
        }
        match &work {
            Some(work) => self.history.count_turn(&work.who, &envelope).await,
            None => Event::replay(&envelope).for_each(send),
        }
        Event::ending(&envelope, &sent).for_each(send);
        Ok(envelope)
    }

    /// `sent` is what the deltas have said of the answer.
    async fn carry_out(&self, turn: &Turn, work: &Work, sent: &mut String, send: Sink<'_>) -> Result<Envelope> {
        let Work { who, request, started, .. } = work;
        let (tenant, mut lap) = (&who.tenant, *started);
        let mut lap_ms = |stage| {
            let ms = milliseconds(std::mem::replace(&mut lap, Instant::now()));
            self.sends_stages.then(|| Event::stage(stage, ms)).into_iter().for_each(send);
            ms
        };
        let mut stages = Stages { plan_ms: lap_ms("plan"), ..Stages::default() };
        let mut progress = Progress::new(self, turn, work, send);
        let mut notes = work.notes.clone();
        progress.call_tools(1).await;
        if let Err(error) = progress.follow_errands().await {
            notes.push(format!("what an errand handed on was not run: {error}"));
        }
        stages.tools_ms = lap_ms("tools");

        let left = work.plan.left().filter(|left| !progress.tell_the_time() && left.is_for_a_model(&self.catalog));
        let mut left = left.filter(|_| self.assistant.is_some());
        if left.is_some()
            && let Err(error) = progress.catch_up().await
        {
            notes.push(format!("the LLM did not choose: {error}"));
            left = None;
        }
        let mut answer = None;
        if left.is_none_or(|left| left.is_for_the_manual(&self.catalog)) && !progress.agenda.has_begun() {
            answer = self.consult(who, request, &progress.agenda.plan, &progress.results).await;
            stages.manual_ms = lap_ms("manual");
        }
        // An outage of the manuals is to be reported, and not talked over.
        let wants_a_choice = left.is_some() && wordable(&answer).is_none() && !matches!(answer, Some(Err(_)));
        let mut help = None;
        let is_calm = work.plan.alert().is_none();
        if wants_a_choice || (is_calm && wordable(&answer).is_some()) {
            help = self.help(who, request, &work.plan, &mut notes).await;
        }
        if wants_a_choice {
            if let Some(help) = &mut help {
                progress.pursue(help).await;
                if let Err(error) = progress.follow_errands().await {
                    notes.push(format!("what an errand handed on was not run: {error}"));
                }
                stages.llm_ms = lap_ms("llm");
            }
            if answer.is_none() || progress.agenda.plan.question() != work.plan.question() {
                answer = self.consult(who, request, &progress.agenda.plan, &progress.results).await;
                stages.manual_ms += lap_ms("manual");
            }
        }

        // Overload is the client's to retry, as long as nothing has changed.
        if let Some(Err(error)) = &answer
            && error.code == MODELS_BUSY
            && is_calm
            && !progress.results.iter().any(has_acted)
        {
            return Err(error.clone());
        }

        let mut retrieval = answer.iter().flatten().next().map(|answer| answer.retrieval.clone());
        if let Some(retrieval) = &mut retrieval {
            retrieval.pack.truncate(request.top_k.map_or(usize::MAX, |top_k| top_k as usize));
            notes.extend(retrieval.notes.clone());
            send(Event::evidence(retrieval));
        }
        let mut draft = None;
        if let Some((help, answer)) = help.as_mut().zip(wordable(&answer)) {
            draft = progress.word(help, answer, sent).await;
            stages.llm_ms += lap_ms("llm");
        }
        let worded = draft.as_ref().map(|draft| in_words(&draft.text, &draft.citations));
        let mut conclusion = progress.conclude(worded.or(answer.as_ref().map(manual)));
        let quoted = match &answer {
            Some(Ok(Answer { finding: Finding::Extract(extract), .. })) if draft.is_none() => Some(extract),
            _ => None,
        };
        let speech = progress.speech(&conclusion, quoted);
        let mut citations = Vec::new();
        match answer {
            Some(Ok(Answer { finding: Finding::Extract(extract), .. })) => {
                conclusion.memory.thread = Some(serde_json::to_value(&extract.thread)?);
                citations = extract.citations;
            }
            Some(Err(error)) => notes.push(format!("the manuals could not be searched: {error}")),
            _ => {}
        }

        if wants_a_choice || progress.has_grown() {
            self.audit_additions(turn, work, &progress.agenda.plan).await;
        }
        let Progress { agenda: Agenda { plan, .. }, results, reports, state, .. } = progress;
        let (skill, slots) = plan.skill().unzip();
        if self.assistant.is_some() && !plan.is_private(&self.catalog) {
            let (text, skill) = (request.text.clone(), skill.map(Into::into));
            conclusion.memory.remember(Said { text, skill, outcome: conclusion.outcome, at_ms: turn.at_ms });
        }
        let mut trace = Trace {
            language: plan.language(),
            catalog_hash: self.catalog.hash().into(),
            simulated: self.gate.vehicles().is_simulated(),
            tier: plan.understanding.tier,
            danger: plan.alert().map(|alert| alert.danger.clone()),
            unknown_words: plan.understanding.unknown_words.clone(),
            candidates: plan.understanding.candidates.clone(),
            notes,
            stages,
            retrieval,
            worded_by_llm: draft.is_some(),
            ..Trace::default()
        };
        help.into_iter().for_each(|help| help.report(&mut trace));
        let asked = choices(&self.catalog, &conclusion.memory, request.seat.unwrap_or_default());
        let mut envelope = Envelope {
            trace_id: turn.trace_id.clone(),
            session_id: turn.session_id.clone(),
            route: conclusion.route,
            outcome: conclusion.outcome,
            answer: conclusion.answer,
            speech,
            urgency: plan.alert().map(|alert| alert.urgency),
            skill: skill.map(Into::into),
            slots: slots.unwrap_or_default(),
            missing_slots: conclusion.missing_slots,
            cards: conclusion.cards,
            choices: [asked, conclusion.offers].concat(),
            confirmation: conclusion.confirmation.map(Into::into),
            citations: draft.map_or(citations, |draft| draft.citations),
            tool_calls: reports,
            vehicle_state: state,
            latency_ms: milliseconds(*started),
            cache_hit: trace.cache_hit,
            trace,
        };
        let (stored, memory) = (serde_json::to_value(&envelope)?, serde_json::to_value(conclusion.memory)?);
        match self.conversations.finish(tenant, &turn.trace_id, stored, memory).await {
            Ok(first) => Ok(serde_json::from_value(first)?),
            // An error would have the client say it again, and what ran would run twice.
            Err(error) if results.iter().any(has_acted) => {
                tracing::error!(%error, trace_id = turn.trace_id, "a turn ran, and could not be stored");
                envelope
                    .trace
                    .notes
                    .push(format!("the turn could not be stored, so nothing waits for an answer: {error}"));
                Ok(envelope)
            }
            Err(error) => Err(error.into()),
        }
    }

    /// None where the turn does without the LLM. If one is set up and may not be used, a note says why.
    pub(crate) async fn help<'a>(
        &'a self,
        who: &'a Principal,
        request: &'a TurnRequest,
        plan: &Plan,
        notes: &mut Vec<String>,
    ) -> Option<Help<'a>> {
        let help = Help::open(self, who, request, plan.history()).await;
        help.inspect_err(|why| notes.push(format!("the LLM was not used: {why}"))).ok().flatten()
    }
}

/// An errand's report does not say whether it has written.
fn has_acted(result: &ToolResult) -> bool {
    !result.before.is_empty() || result.report.is_some()
}
