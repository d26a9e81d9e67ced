//! Carries out a claimed turn, and stores its envelope.

use std::time::Instant;

use glovebox_core::dialogue::{self, Manual};
use glovebox_core::{Language, ToolResult};
use glovebox_knowledge::{Answer, Finding, MODELS_BUSY, Question};
use glovebox_store::{Tenant, Turn};
use glovebox_vehicle::{CALL_MS, Caller, now_ms};

use super::claim::{Work, call_id};
use super::envelope::Stages;
use super::{Chat, Claimed, Envelope, Event, ToolCallReport, Trace};
use crate::Result;

type Sink<'a> = &'a (dyn Fn(Event) + Sync);

impl Chat {
    /// Runs the plan, sending each event up to `final`. Running a turn again repeats no action.
    pub async fn run(&self, Claimed { tenant, mut turn, work }: Claimed, send: Sink<'_>) -> Result<Envelope> {
        send(Event::turn_start(&turn.trace_id, &turn.session_id));
        let envelope: Envelope = match &work {
            Some(work) => self.carry_out(&tenant, &turn, work, send).await?,
            None => serde_json::from_value(turn.envelope.take().unwrap_or_default())?,
        };
        // The driver is about to hear this question. If it is not the session's latest, a yes to it would confirm
        // another one.
        if envelope.confirmation.is_some()
            && self.conversations.session(&tenant, &turn.session_id).await?.version > turn.session_version + 1
        {
            self.cancel(&tenant, &turn.session_id).await?;
        }
        if work.is_none() {
            Event::replay(&envelope).for_each(send);
        }
        Event::ending(&envelope).for_each(send);
        Ok(envelope)
    }

    async fn carry_out(&self, tenant: &Tenant, turn: &Turn, work: &Work, send: Sink<'_>) -> Result<Envelope> {
        let Work { plan, started, .. } = work;
        let mut lap = *started;
        let mut lap_ms = || milliseconds(std::mem::replace(&mut lap, Instant::now()));
        let plan_ms = lap_ms();
        let (results, tool_calls) = self.call_tools(tenant, turn, work, send).await;
        let tools_ms = lap_ms();
        let answer = self.consult(tenant, work, &results, send).await;
        // Overload is the client's to retry, as long as nothing has changed.
        if let Some(Err(error)) = &answer
            && error.code == MODELS_BUSY
            && results.iter().all(|result| result.before.is_empty())
        {
            return Err(error.clone());
        }
        let stages = Stages { plan_ms, tools_ms, manual_ms: lap_ms() };

        let mut conclusion = dialogue::conclude(&self.catalog, plan, &results, answer.as_ref().map(manual));
        if let Some(Ok(Answer { finding: Finding::Extract(extract), .. })) = &answer {
            conclusion.memory.thread = Some(serde_json::to_value(&extract.thread)?);
        }
        let (citations, notes, retrieval) = match answer {
            None => Default::default(),
            Some(Err(error)) => (Vec::new(), vec![format!("the manuals could not be searched: {error}")], None),
            Some(Ok(Answer { finding, retrieval })) => {
                let citations = if let Finding::Extract(extract) = finding { extract.citations } else { Vec::new() };
                (citations, retrieval.notes.clone(), Some(retrieval))
            }
        };
        let (skill, slots) = plan.skill().unzip();
        let mut envelope = Envelope {
            trace_id: turn.trace_id.clone(),
            session_id: turn.session_id.clone(),
            route: conclusion.route,
            outcome: conclusion.outcome,
            answer: conclusion.answer,
            skill: skill.map(Into::into),
            slots: slots.unwrap_or_default(),
            missing_slots: conclusion.missing_slots.into_iter().map(Into::into).collect(),
            confirmation: conclusion.confirmation.map(Into::into),
            citations,
            tool_calls,
            vehicle_state: work
                .state
                .clone()
                .into_iter()
                .chain(results.iter().flat_map(|result| result.state.clone()))
                .collect(),
            latency_ms: milliseconds(*started),
            trace: Trace {
                language: plan.language(),
                catalog_hash: self.catalog.hash().into(),
                simulated: self.garage.is_simulated(),
                tier: plan.understanding.tier,
                unknown_words: plan.understanding.unknown_words.clone(),
                candidates: plan.understanding.candidates.clone(),
                notes: [work.notes.clone(), notes].concat(),
                stages,
                retrieval,
            },
        };
        tracing::debug!(trace_id = envelope.trace_id, outcome = ?envelope.outcome, latency_ms = envelope.latency_ms, "turn");
        let (stored, memory) = (serde_json::to_value(&envelope)?, serde_json::to_value(conclusion.memory)?);
        match self.conversations.finish(tenant, &turn.trace_id, stored, memory).await {
            Ok(first) => Ok(serde_json::from_value(first)?),
            // An error would have the client say it again, and what ran would run twice.
            Err(error) if results.iter().any(|result| !result.before.is_empty()) => {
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

    async fn call_tools(
        &self,
        tenant: &Tenant,
        turn: &Turn,
        work: &Work,
        send: Sink<'_>,
    ) -> (Vec<ToolResult>, Vec<ToolCallReport>) {
        let (mut results, mut reports) = (Vec::new(), Vec::new());
        for (index, planned) in work.plan.calls().enumerate() {
            let caller = Caller {
                tenant: tenant.clone(),
                vehicle_id: work.request.vehicle_id().into(),
                user_id: work.request.user_id.clone(),
                key_id: work.who.key_id.clone(),
                trace_id: turn.trace_id.clone(),
                call_id: call_id(&turn.trace_id, index),
                deadline_ms: work
                    .deadline_ms
                    .min(now_ms() + CALL_MS)
                    .min(planned.approved_until_ms.unwrap_or(i64::MAX)),
            };
            send(Event::tool_call(&caller.call_id, &planned.call));
            let result = self.tools.call(&caller, &planned.call).await;
            let report = ToolCallReport {
                call_id: caller.call_id,
                tool: planned.call.tool.clone(),
                arguments: planned.call.arguments.clone(),
                status: result.status,
                code: result.code,
                reason: result.reason.as_ref().map(|reason| reason.get(Language::En).into()),
            };
            send(Event::tool_result(&report));
            results.push(result);
            reports.push(report);
        }
        (results, reports)
    }

    async fn consult(
        &self,
        tenant: &Tenant,
        work: &Work,
        results: &[ToolResult],
        send: Sink<'_>,
    ) -> Option<Result<Answer>> {
        let question = Question {
            text: work.plan.question()?.into(),
            model: work.request.model.clone(),
            max_chars: dialogue::room_for_extract(&self.catalog, &work.plan, results),
            clearance: work.who.clearance.clone(),
            top_k: work.request.top_k,
            routes: work.request.routes.clone(),
            thread: work.plan.thread().and_then(|thread| serde_json::from_value(thread.clone()).ok()),
        };
        let answer = self.answers.answer(tenant, question).await;
        match &answer {
            Ok(answer) => send(Event::evidence(&answer.retrieval)),
            Err(error) => {
                tracing::error!(%error, "the manuals could not be searched")
            }
        }
        Some(answer)
    }
}

fn manual(answer: &Result<Answer>) -> Manual<'_> {
    match answer.as_ref().map(|answer| &answer.finding) {
        Ok(Finding::Extract(extract)) => {
            let page =
                extract.citations.first().map(|best| best.page_label.clone().unwrap_or_else(|| best.page.to_string()));
            Manual::Extract { text: &extract.text, page: page.unwrap_or_default(), is_sample: extract.sample }
        }
        Ok(Finding::NotSaid) => Manual::DoesNotSay,
        Ok(Finding::NoMore) => Manual::NoMore,
        Ok(Finding::NoManual) => Manual::Absent,
        Err(_) => Manual::Failed,
    }
}

fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_micros() as f64 / 1_000.0
}
