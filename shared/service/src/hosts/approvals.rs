//! Sensitive calls of other hosts, which wait in the store for a person's yes.

use glovebox_core::{ToolCall, ToolResult};
use glovebox_store::{Approval, AuditEvent, Collection, Page, Record, Store, Tenant, is_postdated, now_ms};
use glovebox_vehicle::{CALL_MS, Caller};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::Hosts;
use crate::access::Principal;
use crate::ledger::{Listed, Paging, timestamp};
use crate::{Error, ErrorKind, Result};

#[derive(Serialize, Deserialize)]
pub(super) struct Waiting {
    pub caller: Caller,
    pub call: ToolCall,
    /// Whether the host was asked to put it to its user. No other call takes a yes from the host.
    pub is_elicited: bool,
    pub verdict: Option<Verdict>,
}

/// Stored before anything runs, so that a repeat of the decision is the same call, with the same deadline.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Verdict {
    pub is_yes: bool,
    key_id: Option<String>,
    id: String,
    pub deadline_ms: i64,
}

impl Verdict {
    /// Of the call that a yes runs.
    pub(super) fn call_id(&self) -> String {
        format!("{}:01", self.id)
    }
}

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

impl From<Record<Waiting>> for WaitingCall {
    fn from(Record { key: id, expires_at_ms, body: Waiting { caller, call, .. }, .. }: Record<Waiting>) -> Self {
        let (Caller { vehicle_id, key_id, .. }, ToolCall { tool, arguments }) = (caller, call);
        Self { id, vehicle_id, key_id, tool, arguments, expires_at: timestamp(expires_at_ms.unwrap_or_default()) }
    }
}

pub(super) fn not_waiting() -> Error {
    Error::new(ErrorKind::NotFound, "approval_not_found", "no such call waits: it or its key may have expired")
}

pub(crate) async fn drop_waiting_calls(store: &Store, tenant: &Tenant, vehicle_id: &str) -> Result<()> {
    let calls = Collection::<Waiting>::new(store, super::WAITING_CALLS);
    for record in calls.list(tenant, Page::of("", u32::MAX)).await? {
        if record.body.caller.vehicle_id == vehicle_id {
            calls.delete(tenant, &record.key).await?;
        }
    }
    Ok(())
}

impl Hosts {
    pub(super) async fn hold(&self, caller: Caller, call: ToolCall, is_elicited: bool) -> Result<WaitingCall> {
        let (tenant, key, expires_at_ms) =
            (caller.tenant.clone(), caller.trace_id.clone(), Some(now_ms() + self.approval_ms));
        let body = Waiting { caller, call, is_elicited, verdict: None };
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
        let keep = |record: Record<Waiting>| async move {
            Ok((record.body.verdict.is_none() && self.stands_for(who, &record.body).await?).then(|| record.into()))
        };
        paging.by_time()?.scan(read, keep).await
    }

    pub(super) async fn find(&self, who: &Principal, id: &str) -> Result<Record<Waiting>> {
        match self.waiting.get(&who.tenant, id).await? {
            Some(record) if self.stands_for(who, &record.body).await? => Ok(record),
            _ => Err(not_waiting()),
        }
    }

    /// A call that is not yet decided ends with the key that made it.
    async fn stands_for(&self, who: &Principal, Waiting { caller, verdict, .. }: &Waiting) -> Result<bool> {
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
        let (Waiting { caller, call, .. }, verdict) = self.settle(who, id, is_yes).await?;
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
            _ if is_yes => Ok(Decision { approved: true, result: Some(self.garage.call(&caller, &call).await) }),
            _ => Ok(Decision { approved: false, result: None }),
        }
    }

    async fn settle(&self, who: &Principal, id: &str, is_yes: bool) -> Result<(Waiting, Verdict)> {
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
