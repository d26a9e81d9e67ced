//! The session that a claim starts from, and what the claim adds to the audit.

use glovebox_access::Principal;
use glovebox_catalog::{Action, Catalog, ToolCall};
use glovebox_dialogue::{Plan, SessionState};
use glovebox_error::{Error, ErrorKind, Result};
use glovebox_history::{StoredRequest, TurnRequest};
use glovebox_knowledge::Clearance;
use glovebox_store::{AuditEvent, CallRecord, Session, Turn, now_ms};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::Chat;
use crate::work::Work;

impl Chat {
    /// Reads a session for `who`. Its memory is hidden if the last caller could read manuals that `who` cannot.
    pub(crate) async fn session_for(&self, who: &Principal, session_id: &str) -> Result<Session> {
        let session = self.conversations.session(&who.tenant, session_id).await?;
        if session.vehicle_id().is_some_and(|id| !who.reaches(id)) {
            return Err(Error::new(ErrorKind::Forbidden, "wrong_vehicle", "this session is another vehicle's"));
        }
        if session.version == 0 || who.clearance == Clearance::All {
            return Ok(session);
        }
        let Some(last) = self.history.store.history.last_turn(&who.tenant, session_id).await? else {
            return Ok(session);
        };
        let may_know = who.clearance.covers(&StoredRequest::deserialize(last.request)?.clearance);
        Ok(if may_know { session } else { session.cleared() })
    }

    /// Audits what an LLM's choices have added to the claimed plan. Calls may have run, so a failure is only logged.
    pub(crate) async fn audit_additions(&self, turn: &Turn, work: &Work, plan: &Plan) {
        let Work { who, request, .. } = work;
        let auditor = Auditor { catalog: &self.catalog, who, request, trace_id: &turn.trace_id, at_ms: now_ms() };
        let [claimed, now] = [&work.plan, plan].map(|plan| auditor.entries(&SessionState::default(), Some(plan)));
        let is_same = |a: &CallRecord, b: &CallRecord| {
            (a.event, &a.arguments, &a.result) == (b.event, &b.arguments, &b.result)
                && (a.tool == b.tool || a.event == AuditEvent::Refused)
        };
        for entry in now.into_iter().filter(|entry| !claimed.iter().any(|old| is_same(old, entry))) {
            let entry = CallRecord { call_id: entry.call_id.replace(":00.", ":99."), ..entry };
            if let Err(error) = self.gate.vehicles().audit_once(&who.tenant, entry).await {
                tracing::error!(%error, turn.trace_id, "an audit entry was lost");
            }
        }
    }
}

/// Makes the audit entries for decisions that never reach the gate.
pub(crate) struct Auditor<'a> {
    pub catalog: &'a Catalog,
    pub who: &'a Principal,
    pub request: &'a TurnRequest,
    pub trace_id: &'a str,
    pub at_ms: i64,
}

impl Auditor<'_> {
    /// What waited in `before` and is confirmed or dropped now, and what `plan` refuses or newly asks a yes for.
    pub(crate) fn entries(&self, before: &SessionState, plan: Option<&Plan>) -> Vec<CallRecord> {
        let call = |action: &Action| ToolCall { tool: self.tool(&action.skill), arguments: action.arguments() };
        let waited: Vec<_> = before.waiting().iter().map(call).collect();
        let waits: Vec<_> = plan.into_iter().flat_map(Plan::waiting).map(call).collect();
        let approved = plan.into_iter().flat_map(Plan::calls).filter(|planned| planned.approved_until_ms.is_some());
        let confirmed: Vec<_> = approved.map(|planned| planned.call.clone()).collect();

        // The gate has audited that an errand was asked for.
        let errand = before.waiting_errand().filter(|call| plan.and_then(Plan::waiting_errand) != Some(call));
        let dropped = waited.iter().chain(errand).filter(|call| !confirmed.contains(call) && !waits.contains(call));
        let asked = waits.iter().filter(|call| !waited.contains(call));
        let plain = |event| move |call: &ToolCall| (event, call.clone(), Value::Null);
        let without_arguments = |(event, call, result)| (event, ToolCall { arguments: Map::new(), ..call }, result);
        let refused = plan.into_iter().flat_map(Plan::refusals).map(|(skill, reason)| {
            let call =
                ToolCall { tool: skill.map(|skill| self.tool(skill)).unwrap_or_default(), arguments: Map::new() };
            (AuditEvent::Refused, call, json!({"reason": reason}))
        });
        let events = (confirmed.iter().map(plain(AuditEvent::Confirmed)))
            // The values were said in an earlier turn, perhaps by another user, and stand in its `asked` entry.
            .chain(dropped.map(plain(AuditEvent::Cancelled)).map(without_arguments))
            .chain(refused)
            .chain(asked.map(plain(AuditEvent::Asked)));
        let entry = |(index, (event, call, result)): (usize, (AuditEvent, ToolCall, Value))| CallRecord {
            // Before the turn's calls, which count from 01.
            call_id: format!("{}:00.{:02}", self.trace_id, index + 1),
            vehicle_id: match event {
                AuditEvent::Cancelled => before.vehicle_id().into(),
                _ => self.request.vehicle_id().into(),
            },
            user_id: self.request.user_id.clone(),
            key_id: self.who.key_id.clone(),
            event,
            trace_id: self.trace_id.into(),
            at_ms: self.at_ms,
            tool: call.tool,
            arguments: call.arguments.into(),
            approved: false,
            result,
        };
        events.enumerate().map(entry).collect()
    }

    fn tool(&self, skill: &str) -> String {
        self.catalog.skill(skill).and_then(|skill| skill.tool.clone()).unwrap_or_else(|| skill.into())
    }
}
