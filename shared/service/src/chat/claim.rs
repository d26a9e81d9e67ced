//! Settles a turn under its session's version, before any of it runs.

use std::time::Instant;

use glovebox_core::State;
use glovebox_core::dialogue::{PENDING_MS, Plan};
use glovebox_store::{Approval, Claim, Session, Tenant, Turn};
use serde::Deserialize;

use super::plan::memory;
use super::{Chat, Planned, TurnRequest};
use crate::access::Principal;
use crate::{Error, ErrorKind, Result, check_id};

/// A turn that loses this many races in a row gives up.
const MOST_RACES: usize = 16;

/// A turn that is stored, and that [`Chat::run`] can carry out.
pub struct Claimed {
    pub(super) tenant: Tenant,
    pub(super) turn: Turn,
    /// None if the turn is finished, and only its envelope is to be given again.
    pub(super) work: Option<Work>,
}

pub(super) struct Work {
    pub who: Principal,
    pub request: TurnRequest,
    pub plan: Plan,
    pub notes: Vec<String>,
    /// The car before the calls.
    pub state: State,
    pub deadline_ms: i64,
    pub started: Instant,
}

pub(super) fn call_id(trace_id: &str, index: usize) -> String {
    format!("{trace_id}:{:02}", index + 1)
}

impl Chat {
    /// Plans a turn and stores the plan. A key that was used before gives that turn instead.
    pub async fn claim(&self, who: &Principal, request: TurnRequest, idempotency_key: Option<&str>) -> Result<Claimed> {
        let started = Instant::now();
        let (tenant, request) = (&who.tenant, request.checked_for(who)?);
        self.check_provider(request.provider.as_deref())?;
        idempotency_key.map_or(Ok(()), |key| check_id("Idempotency-Key", key))?;
        // Whoever knows a session's id can confirm in it, so that one is wholly random.
        let session_id = request.session_id.clone().unwrap_or_else(|| uuid::Uuid::new_v4().simple().to_string());
        let trace_id = uuid::Uuid::now_v7().simple().to_string();
        for _ in 0..MOST_RACES {
            if let Some(key) = idempotency_key
                && let Some(first) = self.conversations.turn_by_key(tenant, key).await?
            {
                return self.reclaim(who, first, &request, started).await;
            }
            let session = self.conversations.session(tenant, &session_id).await?;
            let state = self.garage.snapshot(tenant, request.vehicle_id()).await?.state;
            let Planned { plan, notes, at_ms, .. } = self.plan(&request, &session, &state).await;
            let turn = Turn {
                trace_id: trace_id.clone(),
                session_id: session_id.clone(),
                session_version: session.version + 1,
                at_ms,
                request: serde_json::to_value(&request)?,
                plan: serde_json::to_value(&plan)?,
                envelope: None,
            };
            let claim = Claim {
                turn: turn.clone(),
                memory: serde_json::to_value(plan.memory_meanwhile())?,
                idempotency_key: idempotency_key.map(Into::into),
                approvals: approvals(&plan, &trace_id, request.vehicle_id()),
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
    pub async fn cancel(&self, tenant: &Tenant, session_id: &str) -> Result<bool> {
        loop {
            let session = self.conversations.session(tenant, session_id).await?;
            if session.version == 0 {
                return Ok(false);
            }
            let mut memory = memory(&session);
            let was_waiting = memory.is_waiting();
            memory.cancel();
            // Written even if nothing waits: the new version stops a turn under way from leaving a question behind.
            let session = Session { memory: serde_json::to_value(memory)?, ..session };
            match self.conversations.put_session(tenant, session_id, session).await {
                Err(error) if error.is_conflict() => continue,
                written => return Ok(written.map(|()| was_waiting)?),
            }
        }
    }

    async fn reclaim(&self, who: &Principal, turn: Turn, repeat: &TurnRequest, started: Instant) -> Result<Claimed> {
        let (tenant, request) = (&who.tenant, TurnRequest::deserialize(&turn.request)?);
        if request.vehicle_id() != repeat.vehicle_id() {
            return Err(Error::new(
                ErrorKind::Conflict,
                "idempotency_key_reused",
                "this Idempotency-Key was used for another vehicle",
            ));
        }
        if turn.envelope.is_some() {
            return Ok(Claimed { tenant: tenant.clone(), turn, work: None });
        }
        // Once the session has moved on, what this turn had not yet run was dropped. What it did run is still reported.
        let is_current = self.conversations.session(tenant, &turn.session_id).await?.version == turn.session_version;
        let work = Work {
            who: who.clone(),
            plan: Plan::deserialize(&turn.plan)?,
            notes: Vec::new(),
            state: self.garage.snapshot(tenant, request.vehicle_id()).await?.state,
            deadline_ms: if is_current { turn.at_ms + PENDING_MS } else { 0 },
            request,
            started,
        };
        Ok(Claimed { tenant: tenant.clone(), turn, work: Some(work) })
    }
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
