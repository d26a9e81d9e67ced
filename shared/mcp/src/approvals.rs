//! Sensitive calls of other hosts, which wait in the store for a person's yes.

use glovebox_access::Principal;
use glovebox_catalog::{ToolCall, ToolResult};
use glovebox_error::{Error, ErrorKind, Result};
use glovebox_history::{Listing, Paging};
use glovebox_store::{Approval, AuditEvent, Page, Record, is_postdated, new_id, now_ms, retry_on_conflict, timestamp};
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
    fn from(Record { key: id, expires_at_ms, body, .. }: Record<PendingCall>) -> Self {
        let Caller { vehicle_id, key_id, .. } = body.caller;
        let ToolCall { tool, arguments } = body.call;
        Self { id, vehicle_id, key_id, tool, arguments, expires_at: timestamp(expires_at_ms.unwrap_or_default()) }
    }
}

pub(crate) fn not_waiting() -> Error {
    Error::not_found("approval_not_found", "no such call waits: it or its key may have expired")
}

impl McpService {
    pub(crate) async fn hold(&self, caller: Caller, call: ToolCall, is_elicited: bool) -> Result<WaitingCall> {
        let tenant = caller.tenant.clone();
        let key = caller.trace_id.clone();
        let expires_at_ms = Some(now_ms() + self.approval_ms);
        let body = PendingCall { caller, call, is_elicited, verdict: None };
        self.waiting.put(&tenant, Record { key: key.clone(), version: 0, expires_at_ms, body: &body }).await?;
        Ok(Record { key, version: 1, expires_at_ms, body }.into())
    }

    /// Newest first.
    pub async fn waiting(&self, who: &Principal, paging: Paging) -> Result<Listing<WaitingCall>> {
        let read = |page: Page| async move {
            let limit = page.limit;
            Ok(Listing::of(self.waiting.list(&who.tenant, page).await?, limit, |record| &record.key))
        };
        let keep = |record: Record<PendingCall>| async move {
            Ok((record.body.verdict.is_none() && self.is_visible_to(who, &record.body).await?).then(|| record.into()))
        };
        paging.by_time()?.scan(read, |record| &record.key, keep).await
    }

    pub(crate) async fn find(&self, who: &Principal, id: &str) -> Result<Record<PendingCall>> {
        match self.waiting.get(&who.tenant, id).await? {
            Some(record) if self.is_visible_to(who, &record.body).await? => Ok(record),
            _ => Err(not_waiting()),
        }
    }

    /// Whether `who` may see the call. An undecided call lapses when the key that made it does.
    async fn is_visible_to(&self, who: &Principal, PendingCall { caller, verdict, .. }: &PendingCall) -> Result<bool> {
        if !who.reaches(&caller.vehicle_id) {
            return Ok(false);
        }
        if verdict.is_some() {
            return Ok(true);
        }
        // A call that was made under a clock that was ahead would never lapse.
        if is_postdated(caller.deadline_ms - CALL_MS, now_ms()) {
            return Ok(false);
        }
        let Some(key_id) = &caller.key_id else { return Ok(true) };
        self.keys.is_live(key_id).await
    }

    /// The first decision counts. A repeat of it gets the same result, and runs nothing.
    pub async fn decide(&self, who: &Principal, id: &str, is_yes: bool) -> Result<Decision> {
        let (PendingCall { caller, call, .. }, verdict) =
            retry_on_conflict(|| self.record_verdict(who, id, is_yes)).await?;
        if verdict.is_yes != is_yes {
            return Err(Error::new(ErrorKind::Conflict, "already_decided", "this call was decided the other way"));
        }
        let decider =
            Caller { call_id: format!("{}:00", verdict.id), key_id: verdict.key_id.clone(), ..caller.clone() };
        if !is_yes {
            self.gate.vehicles().audit_once(&who.tenant, decider.entry(AuditEvent::Cancelled, &call)).await?;
            return Ok(Decision { approved: false, result: None });
        }
        let caller = Caller { call_id: verdict.call_id(), deadline_ms: verdict.deadline_ms, ..caller };
        let approval = Approval {
            call_id: caller.call_id.clone(),
            vehicle_id: caller.vehicle_id.clone(),
            tool: call.tool.clone(),
            arguments: call.arguments.clone().into(),
            expires_at_ms: verdict.deadline_ms,
        };
        match self.store.vehicles.approve(&who.tenant, approval, decider.entry(AuditEvent::Confirmed, &call)).await {
            Err(error) if !error.is_conflict() => Err(error.into()),
            _ => Ok(Decision { approved: true, result: Some(self.gate.call(&caller, &call).await) }),
        }
    }

    /// Stores the verdict, unless one is stored already. Gives the call with the verdict that counts.
    async fn record_verdict(&self, who: &Principal, id: &str, is_yes: bool) -> Result<(PendingCall, Verdict)> {
        let Record { key, version, body: mut pending, .. } = self.find(who, id).await?;
        if let Some(verdict) = pending.verdict.clone() {
            return Ok((pending, verdict));
        }
        let verdict = Verdict { is_yes, key_id: who.key_id.clone(), id: new_id(), deadline_ms: now_ms() + CALL_MS };
        pending.verdict = Some(verdict.clone());
        let expires_at_ms = Some(now_ms() + self.approval_ms);
        self.waiting.put(&who.tenant, Record { key, version, expires_at_ms, body: &pending }).await?;
        Ok((pending, verdict))
    }
}
