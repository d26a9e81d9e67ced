//! All that is known of one turn.

use glovebox_access::Principal;
use glovebox_catalog::State;
use glovebox_error::Result;
use glovebox_store::{Page, Tenant};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{AuditEntry, Envelope, Feedback, History, TurnRequest, TurnSummary};

#[derive(Serialize, ToSchema)]
pub struct TurnTrace {
    #[serde(flatten)]
    pub turn: TurnSummary,
    pub request: TurnRequest,
    /// Its `trace` has the tier, the candidates, the evidence and the LLM's calls.
    pub envelope: Option<Envelope>,
    pub spans: Vec<Span>,
    /// Oldest first.
    pub audit: Vec<AuditEntry>,
    pub feedback: Option<Feedback>,
}

/// A bar of a waterfall. Its length was measured. It is placed right after the one before it under the same parent.
#[derive(Serialize, ToSchema)]
pub struct Span {
    pub name: &'static str,
    pub parent: Option<&'static str>,
    /// From the start of the turn.
    pub start_ms: f64,
    pub ms: f64,
}

impl History {
    /// The car's state before the turn: the state after it, with the turn's calls undone.
    pub async fn state_before(&self, tenant: &Tenant, envelope: &Envelope) -> Result<State> {
        let mut state = envelope.vehicle_state.clone();
        for report in envelope.tool_calls.iter().rev() {
            let call = self.store.vehicles.call(tenant, &report.call_id).await?;
            state.extend(call.and_then(|call| State::deserialize(&call.result["before"]).ok()).unwrap_or_default());
        }
        Ok(state)
    }

    pub async fn trace(&self, who: &Principal, trace_id: &str) -> Result<TurnTrace> {
        let stored = self.stored_turn(who, trace_id).await?;
        let feedback = self.feedback(&who.tenant, trace_id).await?;
        let audit = self.store.history.audit(&who.tenant, None, Page::of(format!("{trace_id}:"), u32::MAX)).await?;
        Ok(TurnTrace {
            turn: stored.summary(feedback.as_ref().and_then(|feedback| feedback.vote)),
            spans: stored.envelope.as_ref().map(spans).unwrap_or_default(),
            request: stored.request.body,
            envelope: stored.envelope,
            audit: audit.into_iter().map(Into::into).collect(),
            feedback,
        })
    }
}

/// A parent comes before its children.
pub(crate) fn spans(envelope: &Envelope) -> Vec<Span> {
    let stages = envelope.trace.stages;
    let search = envelope.trace.retrieval.as_ref().map(|found| found.timings);
    let mut parts = vec![("turn", "plan", stages.plan_ms)];
    parts.extend((!envelope.tool_calls.is_empty()).then_some(("turn", "tools", stages.tools_ms)));
    if let Some(search) = search {
        parts.push(("turn", "manual", stages.manual_ms));
        let routes = [("bm25", search.bm25_ms), ("dense", search.dense_ms), ("rerank", search.rerank_ms)];
        parts.extend(routes.into_iter().filter(|(_, ms)| *ms > 0.0).map(|(route, ms)| ("manual", route, ms)));
    }
    parts.extend((stages.llm_ms > 0.0).then_some(("turn", "llm", stages.llm_ms)));
    let mut spans = vec![Span { name: "turn", parent: None, start_ms: 0.0, ms: envelope.latency_ms }];
    for (parent, name, ms) in parts {
        let after_sibling = spans.iter().rfind(|span| span.parent == Some(parent)).map(|span| span.start_ms + span.ms);
        let with_parent = spans.iter().find(|span| span.name == parent).map(|span| span.start_ms);
        let start_ms = after_sibling.or(with_parent).unwrap_or_default();
        spans.push(Span { name, parent: Some(parent), start_ms, ms });
    }
    spans
}
