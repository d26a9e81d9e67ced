//! Who makes a tool call, and from which conversation.

use glovebox_catalog::{Code, ErrandContext, Seat, ToolCall, ToolResult};
use glovebox_store::{AuditEvent, CallRecord, Tenant, now_ms};
use glovebox_text::Language;
use serde::{Deserialize, Serialize};

/// The longest that a call may take to reach the vehicle.
pub const CALL_MS: i64 = 10_000;

/// Who makes a call. It comes from the transport, never from a tool's arguments.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Caller {
    pub tenant: Tenant,
    pub vehicle_id: String,
    pub user_id: Option<String>,
    pub key_id: Option<String>,
    /// The key reaches only this vehicle, and so only the users that are linked to the vehicle.
    #[serde(default)]
    pub is_bound: bool,
    pub trace_id: String,
    /// A repeat of this id gets the first call's result, and runs nothing.
    pub call_id: String,
    /// After this, a call that has not run never will.
    pub deadline_ms: i64,
    #[serde(default)]
    pub talk: CallContext,
}

/// What the gate and the errands need to know of the conversation that calls them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CallContext {
    pub language: Language,
    pub seat: Seat,
    /// The car's time zone, by its IANA name.
    pub time_zone: Option<String>,
    /// What the last errand asked to keep for its next call.
    pub kept: Option<ErrandContext>,
}

impl Caller {
    /// For a call that belongs to no turn. Its ids are new, so no stored approval can be its own.
    pub fn standalone(tenant: &Tenant, vehicle_id: &str, key_id: Option<String>) -> Self {
        let trace_id = glovebox_store::new_id();
        Self {
            tenant: tenant.clone(),
            vehicle_id: vehicle_id.into(),
            user_id: None,
            key_id,
            is_bound: false,
            call_id: format!("{trace_id}:01"),
            trace_id,
            deadline_ms: now_ms() + CALL_MS,
            talk: CallContext::default(),
        }
    }

    /// The audit entry of a call that has ended.
    pub fn result_entry(&self, call: &ToolCall, result: &ToolResult) -> CallRecord {
        CallRecord { result: serde_json::json!(result), ..self.entry(audit_event(result), call) }
    }

    /// An audit entry under the call's id, with no result.
    pub fn entry(&self, event: AuditEvent, call: &ToolCall) -> CallRecord {
        CallRecord {
            call_id: self.call_id.clone(),
            vehicle_id: self.vehicle_id.clone(),
            user_id: self.user_id.clone(),
            key_id: self.key_id.clone(),
            event,
            trace_id: self.trace_id.clone(),
            at_ms: now_ms(),
            tool: call.tool.clone(),
            arguments: call.arguments.clone().into(),
            approved: false,
            result: serde_json::Value::Null,
        }
    }
}

/// The event under which a result is audited.
pub(crate) fn audit_event(result: &ToolResult) -> AuditEvent {
    match result.code {
        None => AuditEvent::Run,
        Some(Code::NeedsApproval) => AuditEvent::Asked,
        Some(Code::NotConfirmed) => AuditEvent::NotConfirmed,
        Some(_) => AuditEvent::Refused,
    }
}
