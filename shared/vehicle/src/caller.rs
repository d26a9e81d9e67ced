use glovebox_core::dialogue::Kept;
use glovebox_core::{Language, Seat, ToolCall};
use glovebox_store::{AuditEvent, CallRecord, Tenant, now_ms};
use serde::{Deserialize, Serialize};

/// The most time that a call is given to reach the vehicle.
pub const CALL_MS: i64 = 10_000;

/// Who makes a call. It comes from the transport, never from a tool's arguments.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Caller {
    pub tenant: Tenant,
    pub vehicle_id: String,
    pub user_id: Option<String>,
    pub key_id: Option<String>,
    /// Its key reaches only this vehicle, and so only the users that are linked to it.
    #[serde(default)]
    pub is_bound: bool,
    pub trace_id: String,
    /// A repeat of this id gets the first call's result, and runs nothing.
    pub call_id: String,
    /// After this, a call that has not run never will.
    pub deadline_ms: i64,
    #[serde(default)]
    pub talk: Talk,
}

/// What the gate and the errands need to know of the conversation that calls them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Talk {
    pub language: Language,
    pub seat: Seat,
    /// The car's, by its IANA name.
    pub time_zone: Option<String>,
    pub kept: Option<Kept>,
}

impl Caller {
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

/// An outside MCP host. It cannot choose its call ids, so no approval is ever its own.
#[derive(Clone, Debug)]
pub struct Visitor {
    pub tenant: Tenant,
    pub vehicle_id: String,
    pub key_id: Option<String>,
    /// Where the host's user sits.
    pub seat: Seat,
}

impl Visitor {
    pub fn next_call(&self) -> Caller {
        let Self { tenant, vehicle_id, key_id, seat } = self.clone();
        let trace_id = glovebox_store::new_id();
        let (call_id, deadline_ms) = (format!("{trace_id}:01"), now_ms() + CALL_MS);
        Caller {
            tenant,
            vehicle_id,
            user_id: None,
            key_id,
            is_bound: false,
            trace_id,
            call_id,
            deadline_ms,
            talk: Talk { seat, ..Talk::default() },
        }
    }
}
