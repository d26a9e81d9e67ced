use std::collections::BTreeMap;

use async_trait::async_trait;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Result, Tenant};

/// One vehicle. One that was never written has version 0 and no signals.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct VehicleRecord {
    pub version: i64,
    pub signals: BTreeMap<String, Value>,
    pub call_counts: BTreeMap<String, u64>,
}

/// A user's yes to exactly one call. Only [`Conversations::claim`](crate::Conversations::claim) writes one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Approval {
    pub call_id: String,
    pub vehicle_id: String,
    pub tool: String,
    pub arguments: Value,
    pub expires_at_ms: i64,
}

/// The audit row of a call, which is also the result that a repeat of it gets. Never changed once written.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CallRecord {
    pub call_id: String,
    pub vehicle_id: String,
    pub user_id: Option<String>,
    pub trace_id: String,
    pub at_ms: i64,
    pub tool: String,
    pub arguments: Value,
    /// Whether the call spent an approval.
    pub approved: bool,
    pub result: Value,
}

/// Vehicles, approvals and calls. A read sees every write that has returned.
#[async_trait]
pub trait Vehicles: Send + Sync {
    async fn vehicle(&self, tenant: &Tenant, vehicle_id: &str) -> Result<VehicleRecord>;

    /// Replaces the record and adds one to the version. A conflict unless `vehicle.version` is the stored one.
    async fn put_vehicle(&self, tenant: &Tenant, vehicle_id: &str, vehicle: VehicleRecord) -> Result<()>;

    /// The call's approval, unless it is spent or has expired by `now_ms`.
    async fn approval(&self, tenant: &Tenant, call_id: &str, now_ms: i64) -> Result<Option<Approval>>;

    /// Writes the call, spends its approval if `call.approved`, and puts `vehicle`, all or none.
    ///
    /// A conflict if the call id is taken, the approval is gone, or the vehicle's version has moved on.
    async fn commit_call(&self, tenant: &Tenant, call: CallRecord, vehicle: Option<VehicleRecord>) -> Result<()>;

    async fn call(&self, tenant: &Tenant, call_id: &str) -> Result<Option<CallRecord>>;

    /// A vehicle's latest calls, newest first.
    async fn audit(&self, tenant: &Tenant, vehicle_id: &str, limit: u32) -> Result<Vec<CallRecord>>;
}
