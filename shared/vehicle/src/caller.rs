use glovebox_store::{Tenant, now_ms};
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
    pub trace_id: String,
    /// A repeat of this id gets the first call's result, and runs nothing.
    pub call_id: String,
    /// After this, a call that has not run never will.
    pub deadline_ms: i64,
}

/// An outside MCP host. It cannot choose its call ids, so no approval is ever its own.
#[derive(Clone, Debug)]
pub struct Visitor {
    pub tenant: Tenant,
    pub vehicle_id: String,
    pub user_id: Option<String>,
}

impl Visitor {
    pub(crate) fn next_call(&self) -> Caller {
        let Self { tenant, vehicle_id, user_id } = self.clone();
        let trace_id = uuid::Uuid::now_v7().simple().to_string();
        let (call_id, deadline_ms) = (format!("{trace_id}:01"), now_ms() + CALL_MS);
        Caller { tenant, vehicle_id, user_id, key_id: None, trace_id, call_id, deadline_ms }
    }
}
