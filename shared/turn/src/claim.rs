//! Stores a turn's plan under its session's version, before any of the plan runs.

use std::time::Instant;

use glovebox_access::Principal;
use glovebox_dialogue::{PENDING_MS, Plan};
use glovebox_error::{Error, ErrorKind, Result, check_optional_id};
use glovebox_history::{Envelope, StoredRequest, TurnRequest};
use glovebox_store::{Approval, Claim, Session, Turn, new_id, now_ms, retry_on_conflict};
use serde::Deserialize;

use crate::Chat;
use crate::llm::check_provider;
use crate::plan::{Planned, memory};
use crate::record::Auditor;
use crate::work::{Claimed, Work, call_id, new_session_id};

/// A turn that loses this many races in a row gives up.
const MAX_RACES: usize = 16;

impl Chat {
    /// Plans a turn and stores the plan. A repeat of a request with its key gives the first turn instead.
    pub async fn claim(&self, who: &Principal, request: TurnRequest, idempotency_key: Option<&str>) -> Result<Claimed> {
        let started = Instant::now();
        glovebox_models::yield_to_turn();
        let error = match self.store_a_plan(who, &request, idempotency_key, started).await {
            Err(error) if matches!(error.kind, ErrorKind::Unavailable | ErrorKind::Internal) => error,
            claimed => return claimed,
        };
        unstored(who, self.advice_in_an_outage(who, &request, &error, started).await.ok_or(error)?)
    }

    async fn store_a_plan(
        &self,
        who: &Principal,
        request: &TurnRequest,
        idempotency_key: Option<&str>,
        started: Instant,
    ) -> Result<Claimed> {
        let tenant = &who.tenant;
        request.check()?;
        check_provider(self.assistant.as_deref(), request.provider.as_deref())?;
        check_optional_id("Idempotency-Key", idempotency_key)?;
        let idempotency_key = idempotency_key.map(|key| who.scoped_name(key));
        let session_id = request.session_id.clone().unwrap_or_else(new_session_id);
        for _ in 0..MAX_RACES {
            if let Some(key) = &idempotency_key
                && let Some(first) = self.conversations.turn_by_key(tenant, key).await?
            {
                return self.reclaim(who, first, request, started).await;
            }
            let session = self.session_for(who, &session_id).await?;
            let request = request.addressed(who, &session)?;
            // Made after the read, so that a session's turns are in the order of their ids.
            let trace_id = new_id();
            let state = self.gate.vehicles().snapshot(tenant, request.vehicle_id()).await?.state;
            let Planned { plan, notes, at_ms } = self.plan(who, &request, &session, &state).await?;
            if plan.is_ignored() {
                // The next "yeah" may answer the passenger, and must confirm nothing.
                if memory(&session).waits_for_a_yes() {
                    self.cancel(who, &session_id).await?;
                }
                let silent = self.silent_envelope(&request, plan.language(), notes, started);
                return unstored(who, Envelope { vehicle_state: state, ..silent });
            }
            let auditor = Auditor { catalog: &self.catalog, who, request: &request, trace_id: &trace_id, at_ms };
            let audit = auditor.entries(&memory(&session), Some(&plan));
            let key_id = who.key_id.clone();
            let clearance = who.clearance.clone();
            let turn = Turn {
                trace_id: trace_id.clone(),
                session_id: session_id.clone(),
                session_version: session.version + 1,
                at_ms,
                request: serde_json::to_value(StoredRequest {
                    body: request.clone(),
                    key_id,
                    is_bound: who.vehicle.is_some(),
                    clearance,
                    memory: session.memory,
                })?,
                plan: serde_json::to_value(&plan)?,
                envelope: None,
            };
            let claim = Claim {
                turn: turn.clone(),
                memory: serde_json::to_value(plan.memory_meanwhile())?,
                idempotency_key: idempotency_key.clone(),
                approvals: approvals(&plan, &trace_id, request.vehicle_id()),
                audit,
            };
            match self.conversations.claim(tenant, claim).await {
                Err(error) if error.is_conflict() => continue,
                claimed => claimed?,
            }
            let work = Work { who: who.clone(), request, plan, notes, state, deadline_ms: at_ms + PENDING_MS, started };
            return Ok(Claimed { tenant: tenant.clone(), turn, work: Some(work) });
        }
        Err(Error::new(ErrorKind::Conflict, "session_busy", "other turns of this session got there first: try again"))
    }

    /// Drops what waits in a session, and says whether anything did.
    pub async fn cancel(&self, who: &Principal, session_id: &str) -> Result<bool> {
        retry_on_conflict(|| self.try_to_cancel(who, session_id)).await
    }

    async fn try_to_cancel(&self, who: &Principal, session_id: &str) -> Result<bool> {
        let session = match self.session_for(who, session_id).await {
            Ok(Session { version: 0, .. }) | Err(Error { kind: ErrorKind::Forbidden, .. }) => return Ok(false),
            session => session?,
        };
        let mut memory = memory(&session);
        let request = &TurnRequest::default();
        let auditor = Auditor { catalog: &self.catalog, who, request, trace_id: &new_id(), at_ms: now_ms() };
        let audit = auditor.entries(&memory, None);
        let was_waiting = memory.is_waiting();
        memory.cancel();
        // Written even if nothing waits: the new version stops a turn under way from leaving a question behind.
        let session = Session { memory: serde_json::to_value(memory)?, ..session };
        self.conversations.put_audited_session(&who.tenant, session_id, session, audit).await?;
        Ok(was_waiting)
    }

    async fn reclaim(&self, who: &Principal, turn: Turn, repeat: &TurnRequest, started: Instant) -> Result<Claimed> {
        let tenant = &who.tenant;
        let StoredRequest { body: request, clearance, .. } = StoredRequest::deserialize(&turn.request)?;
        if !repeat.repeats(&request, &turn.session_id, who)? || !who.clearance.covers(&clearance) {
            return Err(Error::idempotency_key_reused());
        }
        if turn.envelope.is_some() {
            return Ok(Claimed { tenant: tenant.clone(), turn, work: None });
        }
        // Once the session has moved on, what this turn had not yet run was dropped. What it did run is still reported.
        let is_current = self.conversations.session(tenant, &turn.session_id).await?.version == turn.session_version;
        let work = Work {
            who: Principal { clearance, ..who.clone() },
            plan: Plan::deserialize(&turn.plan)?,
            notes: Vec::new(),
            state: self.gate.vehicles().snapshot(tenant, request.vehicle_id()).await?.state,
            deadline_ms: if is_current { turn.at_ms + PENDING_MS } else { 0 },
            request,
            started,
        };
        Ok(Claimed { tenant: tenant.clone(), turn, work: Some(work) })
    }
}

fn unstored(who: &Principal, envelope: Envelope) -> Result<Claimed> {
    let turn = Turn {
        trace_id: envelope.trace_id.clone(),
        session_id: envelope.session_id.clone(),
        session_version: 0,
        at_ms: now_ms(),
        request: Default::default(),
        plan: Default::default(),
        envelope: Some(serde_json::to_value(envelope)?),
    };
    Ok(Claimed { tenant: who.tenant.clone(), turn, work: None })
}

fn approvals(plan: &Plan, trace_id: &str, vehicle_id: &str) -> Vec<Approval> {
    let approved = plan.calls().enumerate().filter_map(|(index, planned)| {
        Some(Approval {
            expires_at_ms: planned.approved_until_ms?,
            call_id: call_id(trace_id, index),
            vehicle_id: vehicle_id.into(),
            tool: planned.call.tool.clone(),
            arguments: planned.call.arguments.clone().into(),
        })
    });
    approved.collect()
}
