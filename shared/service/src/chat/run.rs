//! Carries out a claimed turn, and stores its envelope.

use std::time::Instant;

use glovebox_core::dialogue::{self, Manual};
use glovebox_core::{Language, ToolResult};
use glovebox_knowledge::{Answer, Finding, Question};
use glovebox_vehicle::Caller;

use super::claim::call_id;
use super::envelope::Stages;
use super::{Chat, Claimed, Envelope, Event, ToolCallReport, Trace};
use crate::Result;

type Sink<'a> = &'a (dyn Fn(Event) + Sync);

impl Chat {
    /// Runs the plan, sending each event up to `final`. Running a turn again repeats no action.
    pub async fn run(&self, mut claimed: Claimed, send: Sink<'_>) -> Result<Envelope> {
        send(Event::turn_start(&claimed.turn.trace_id, &claimed.turn.session_id));
        if let Some(envelope) = claimed.turn.envelope.take() {
            let envelope = serde_json::from_value(envelope)?;
            Event::replay(&envelope).for_each(send);
            return Ok(envelope);
        }
        let Claimed { tenant, turn, request, plan, started, .. } = &claimed;
        let mut lap = *started;
        let mut lap_ms = || milliseconds(std::mem::replace(&mut lap, Instant::now()));
        let plan_ms = lap_ms();
        let (results, tool_calls) = self.call_tools(&claimed, send).await;
        let tools_ms = lap_ms();
        let answer = self.consult(&claimed, &results, send).await;
        let stages = Stages { plan_ms, tools_ms, manual_ms: lap_ms() };

        let conclusion = dialogue::conclude(&self.catalog, plan, &results, answer.as_ref().map(manual));
        let (citations, notes, retrieval) = match answer {
            None => Default::default(),
            Some(Err(error)) => (Vec::new(), vec![format!("the manuals could not be searched: {error}")], None),
            Some(Ok(Answer { finding, retrieval })) => {
                let citations = if let Finding::Extract(extract) = finding { extract.citations } else { Vec::new() };
                (citations, retrieval.notes.clone(), Some(retrieval))
            }
        };
        let (skill, slots) = plan.skill().unzip();
        let envelope = Envelope {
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
            vehicle_state: self.garage.snapshot(tenant, request.vehicle_id()).await?.state,
            latency_ms: milliseconds(*started),
            trace: Trace {
                language: plan.language(),
                catalog_hash: self.catalog.hash().into(),
                simulated: self.garage.is_simulated(),
                unknown_words: plan.unknown_words.clone(),
                notes,
                stages,
                retrieval,
            },
        };
        let (stored, memory) = (serde_json::to_value(&envelope)?, serde_json::to_value(conclusion.memory)?);
        let envelope: Envelope =
            serde_json::from_value(self.conversations.finish(tenant, &turn.trace_id, stored, memory).await?)?;
        tracing::debug!(trace_id = envelope.trace_id, outcome = ?envelope.outcome, latency_ms = envelope.latency_ms, "turn");
        Event::ending(&envelope).for_each(send);
        Ok(envelope)
    }

    async fn call_tools(&self, claimed: &Claimed, send: Sink<'_>) -> (Vec<ToolResult>, Vec<ToolCallReport>) {
        let (mut results, mut reports) = (Vec::new(), Vec::new());
        for (index, planned) in claimed.plan.calls().enumerate() {
            let caller = Caller {
                tenant: claimed.tenant.clone(),
                vehicle_id: claimed.request.vehicle_id().into(),
                user_id: claimed.request.user_id.clone(),
                trace_id: claimed.turn.trace_id.clone(),
                call_id: call_id(&claimed.turn.trace_id, index),
                deadline_ms: claimed.deadline_ms.min(planned.approved_until_ms.unwrap_or(i64::MAX)),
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

    async fn consult(&self, claimed: &Claimed, results: &[ToolResult], send: Sink<'_>) -> Option<Result<Answer>> {
        let question = Question {
            text: claimed.plan.question()?.into(),
            model: claimed.request.model.clone(),
            max_chars: dialogue::room_for_extract(&self.catalog, &claimed.plan, results),
        };
        let answer = self.answers.answer(&claimed.tenant, question).await;
        match &answer {
            Ok(answer) => send(Event::evidence(&answer.retrieval)),
            Err(error) => {
                tracing::error!(%error, trace_id = claimed.turn.trace_id, "the manuals could not be searched")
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
        Ok(Finding::NoManual) => Manual::Absent,
        Err(_) => Manual::Failed,
    }
}

fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_micros() as f64 / 1_000.0
}
