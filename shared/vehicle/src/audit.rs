//! The audit entries of calls. An entry is also the stored result that a repeat of its call gets.

use glovebox_catalog::{State, ToolCall, ToolResult};
use glovebox_error::Result;
use glovebox_store::{AuditEvent, CallEnding, CallRecord, Tenant, now_ms};
use serde::{Deserialize, Serialize};

use crate::caller::Caller;
use crate::store::VehicleStore;

/// The `result` of a `sent` entry. An erasure leaves none of its fields.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct SentCommand {
    pub set: State,
    /// The earlier values of the signals that are to change.
    pub before: State,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unreported: Vec<String>,
    pub deadline_ms: i64,
}

impl VehicleStore {
    /// Adds an entry to the audit, unless one with its id is there already.
    pub async fn audit_once(&self, tenant: &Tenant, entry: CallRecord) -> Result<()> {
        match self.records.commit_call(tenant, entry, None).await {
            Err(error) if !error.is_conflict() => Err(error.into()),
            _ => Ok(()),
        }
    }

    /// Whether a person has said yes to exactly this call.
    pub async fn is_approved(&self, caller: &Caller, call: &ToolCall) -> Result<bool> {
        let approval = self.records.approval(&caller.tenant, &caller.call_id, now_ms()).await?;
        Ok(approval.is_some_and(|approval| {
            approval.vehicle_id == caller.vehicle_id
                && approval.tool == call.tool
                && approval.arguments.as_object() == Some(&call.arguments)
        }))
    }

    /// How a call has ended. None if it has not begun, or a car has yet to answer.
    pub async fn call_result(&self, tenant: &Tenant, call_id: &str) -> Result<Option<ToolResult>> {
        for id in [CallEnding::Answer.id(call_id), CallEnding::Timeout.id(call_id), call_id.into()] {
            if let Some(entry) = self.records.call(tenant, &id).await?.filter(|entry| entry.event != AuditEvent::Sent) {
                return Ok(Some(serde_json::from_value(entry.result)?));
            }
        }
        Ok(None)
    }
}
