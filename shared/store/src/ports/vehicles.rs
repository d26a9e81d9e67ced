//! The port for vehicles, approvals and calls.

use std::collections::BTreeMap;

use async_trait::async_trait;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Result, Tenant};

/// A vehicle that was never written has version 0 and no signals.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct VehicleRecord {
    #[serde(skip)]
    pub version: i64,
    pub signals: BTreeMap<String, Value>,
    pub call_counts: BTreeMap<String, u64>,
}

/// A user's yes to exactly one call.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Approval {
    pub call_id: String,
    pub vehicle_id: String,
    pub tool: String,
    pub arguments: Value,
    pub expires_at_ms: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AuditEvent {
    /// A person was asked for a yes.
    Asked,
    Confirmed,
    Cancelled,
    Refused,
    /// It went into a real car's mailbox. How it ended is a [later entry](CallRecord::ending).
    Sent,
    Run,
    /// It may or may not have run.
    NotConfirmed,
    /// A user's data was erased.
    Erased,
    /// A user's data was exported.
    Exported,
    /// A vehicle was wiped for its next owner.
    Wiped,
    /// A vehicle's keys were given a user's data.
    Linked,
    Unlinked,
}

/// An audit entry. A call's entry is also the stored result that a repeat of the call gets. Only erasure changes an entry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CallRecord {
    pub call_id: String,
    pub vehicle_id: String,
    pub user_id: Option<String>,
    pub key_id: Option<String>,
    pub event: AuditEvent,
    pub trace_id: String,
    pub at_ms: i64,
    pub tool: String,
    pub arguments: Value,
    /// Whether the call spent an approval.
    pub approved: bool,
    pub result: Value,
}

/// The entries that may follow a call that was sent, in the order of their ids.
#[derive(Clone, Copy)]
pub enum CallEnding {
    /// The car did not answer in time.
    Timeout,
    /// It answered, in time or not.
    Answer,
}

impl CallEnding {
    pub fn id(self, call_id: &str) -> String {
        match self {
            Self::Timeout => format!("{call_id}.1"),
            Self::Answer => format!("{call_id}.2"),
        }
    }
}

impl CallRecord {
    /// A later entry of the same call, by the same caller and under the same yes.
    pub fn ending(&self, ending: CallEnding, event: AuditEvent, result: Value) -> Self {
        Self { call_id: ending.id(&self.call_id), event, at_ms: crate::now_ms(), result, ..self.clone() }
    }

    /// An ending's approval was spent when its call was sent.
    pub(crate) fn spends_approval(&self) -> bool {
        self.approved
            && ![CallEnding::Timeout, CallEnding::Answer].iter().any(|ending| self.call_id.ends_with(&ending.id("")))
    }

    /// Keeps what was done to which vehicle and when. Drops the user and all values, which may be names or addresses.
    pub fn anonymous(mut self) -> Self {
        // The result of an erasure or a wipe holds only counts.
        let has_values = !matches!(self.event, AuditEvent::Erased | AuditEvent::Wiped);
        if let Some(result) = self.result.as_object_mut().filter(|_| has_values) {
            result.retain(|name, _| name == "status" || name == "code");
        }
        Self { user_id: None, arguments: Value::Object(Default::default()), ..self }
    }
}

/// Vehicles, approvals and calls. A read sees every write that has returned.
#[async_trait]
pub trait Vehicles: Send + Sync {
    async fn vehicle(&self, tenant: &Tenant, vehicle_id: &str) -> Result<VehicleRecord>;

    /// Replaces the record and adds one to the version. A conflict unless `vehicle.version` is the stored one.
    async fn put_vehicle(&self, tenant: &Tenant, vehicle_id: &str, vehicle: VehicleRecord) -> Result<()>;

    /// The call's approval, unless it is spent or has expired by `now_ms`.
    async fn approval(&self, tenant: &Tenant, call_id: &str, now_ms: i64) -> Result<Option<Approval>>;

    /// Writes an approval that no turn gave, with the audit entry that says who did, both or neither.
    ///
    /// A conflict if the entry's id is taken.
    async fn approve(&self, tenant: &Tenant, approval: Approval, entry: CallRecord) -> Result<()>;

    /// Writes the call, spends its approval if `call.approved` and it is no ending, and puts `vehicle`, all or none.
    ///
    /// A conflict if the call id is taken, the approval is gone, or the vehicle's version has moved on.
    async fn commit_call(&self, tenant: &Tenant, call: CallRecord, vehicle: Option<VehicleRecord>) -> Result<()>;

    async fn call(&self, tenant: &Tenant, call_id: &str) -> Result<Option<CallRecord>>;
}
