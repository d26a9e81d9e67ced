//! Sensitive calls of other hosts, which wait in the store for a person's yes.

use glovebox_access::Principal;
use glovebox_catalog::{ToolCall, ToolResult};
use glovebox_error::{Error, ErrorKind, Result};
use glovebox_history::{Listed, Paging};
use glovebox_store::{Approval, AuditEvent, Record, is_postdated, now_ms, timestamp};
use glovebox_tools::{PendingCall, Verdict};
use glovebox_vehicle::{CALL_MS, Caller};
use serde::Serialize;
use serde_json::{Map, Value};
use utoipa::ToSchema;

use crate::McpService;

#[derive(Serialize, ToSchema)]
pub struct WaitingCall {
    pub id: String,
    pub vehicle_id: String,
    /// The key of the host that asked.
    pub key_id: Option<String>,
    pub tool: String,
    #[schema(value_type = Object)]
    pub arguments: Map<String, Value>,
    #[schema(format = DateTime)]
    pub expires_at: String,
}

#[derive(Serialize, ToSchema)]
pub struct Decision {
    pub approved: bool,
    /// After a yes, how the call ended. A safety rule may still refuse it.
    #[schema(value_type = Option<Object>)]
    pub result: Option<ToolResult>,
}

impl From<Record<PendingCall>> for WaitingCall {
    fn from(
        Record { key: id, expires_at_ms, body: PendingCall { caller, call, .. }, .. }: Record<PendingCall>,
    ) -> Self {
        let (Caller { vehicle_id, key_id, .. }, ToolCall { tool, arguments }) = (caller, call);
        Self { id, vehicle_id, key_id, tool, arguments, expires_at: timestamp(expires_at_ms.unwrap_or_default()) }
    }
}

pub(crate) fn not_waiting() -> Error {
    Error::new(ErrorKind::NotFound, "approval_not_found", "no such call waits: it or its key may have expired")
}

impl McpService {
    pub(crate) async fn hold(&self, caller: Caller, call: ToolCall, is_elicited: bool) -> Result<WaitingCall> {
        let (tenant, key, expires_at_ms) =
            (caller.tenant.clone(), caller.trace_id.clone(), Some(now_ms() + self.approval_ms));
        let body = PendingCall { caller, call, is_elicited, verdict: None };
        self.waiting.put(&tenant, Record { key: key.clone(), version: 0, expires_at_ms, body: &body }).await?;
        Ok(Record { key, version: 1, expires_at_ms, body }.into())
    }

    /// Newest first.
    pub async fn waiting(&self, who: &Principal, paging: Paging) -> Result<Listed<WaitingCall>> {
        let read = |page| async move {
            Ok(self
                .waiting
                .list(&who.tenant, page)
                .await?
                .into_iter()
                .map(|record| (record.key.clone(), record))
                .collect())
        };
        let keep = |record: Record<PendingCall>| async move {
            Ok((record.body.verdict.is_none() && self.stands_for(who, &record.body).await?).then(|| record.into()))
        };
        paging.by_time()?.scan(read, keep).await
    }

    pub(crate) async fn find(&self, who: &Principal, id: &str) -> Result<Record<PendingCall>> {
        match self.waiting.get(&who.tenant, id).await? {
            Some(record) if self.stands_for(who, &record.body).await? => Ok(record),
            _ => Err(not_waiting()),
        }
    }

    /// A call that is not yet decided ends with the key that made it.
    async fn stands_for(&self, who: &Principal, PendingCall { caller, verdict, .. }: &PendingCall) -> Result<bool> {
        match &caller.key_id {
            _ if !who.reaches(&caller.vehicle_id) => Ok(false),
            // Made under a clock that was ahead, it would never lapse.
            _ if verdict.is_none() && is_postdated(caller.deadline_ms - CALL_MS, now_ms()) => Ok(false),
            Some(id) if verdict.is_none() => self.keys.is_live(id).await,
            _ => Ok(true),
        }
    }

    /// The first decision counts. A repeat of it gets the same result, and runs nothing.
    pub async fn decide(&self, who: &Principal, id: &str, is_yes: bool) -> Result<Decision> {
        let (PendingCall { caller, call, .. }, verdict) = self.settle(who, id, is_yes).await?;
        if verdict.is_yes != is_yes {
            return Err(Error::new(ErrorKind::Conflict, "already_decided", "this call was decided the other way"));
        }
        let (tenant, vehicles) = (&who.tenant, &self.store.vehicles);
        let call_id = verdict.call_id();
        let decider = Caller { call_id: format!("{}:00", verdict.id), key_id: verdict.key_id, ..caller.clone() };
        let caller = Caller { call_id, deadline_ms: verdict.deadline_ms, ..caller };
        let written = if is_yes {
            let approval = Approval {
                call_id: caller.call_id.clone(),
                vehicle_id: caller.vehicle_id.clone(),
                tool: call.tool.clone(),
                arguments: call.arguments.clone().into(),
                expires_at_ms: verdict.deadline_ms,
            };
            vehicles.approve(tenant, approval, decider.entry(AuditEvent::Confirmed, &call)).await
        } else {
            vehicles.commit_call(tenant, decider.entry(AuditEvent::Cancelled, &call), None).await
        };
        match written {
            Err(error) if !error.is_conflict() => Err(error.into()),
            _ if is_yes => Ok(Decision { approved: true, result: Some(self.gate.call(&caller, &call).await) }),
            _ => Ok(Decision { approved: false, result: None }),
        }
    }

    async fn settle(&self, who: &Principal, id: &str, is_yes: bool) -> Result<(PendingCall, Verdict)> {
        loop {
            let Record { key, version, body: mut waiting, .. } = self.find(who, id).await?;
            if let Some(verdict) = waiting.verdict.clone() {
                return Ok((waiting, verdict));
            }
            let (id, key_id) = (glovebox_store::new_id(), who.key_id.clone());
            waiting.verdict = Some(Verdict { is_yes, key_id, id, deadline_ms: now_ms() + CALL_MS });
            let record = Record { key, version, expires_at_ms: Some(now_ms() + self.approval_ms), body: &waiting };
            match self.waiting.put(&who.tenant, record).await {
                Err(error) if !error.is_conflict() => return Err(error.into()),
                _ => {}
            }
        }
    }
}
