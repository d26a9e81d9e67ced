//! The stored form of an external host's sensitive call, which waits for a person's yes.

use glovebox_catalog::ToolCall;
use glovebox_error::Result;
use glovebox_store::{Collection, Page, Store, Tenant};
use glovebox_vehicle::Caller;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct PendingCall {
    pub caller: Caller,
    pub call: ToolCall,
    /// Whether the host was asked to put the call to its user. No other call takes a yes from the host.
    pub is_elicited: bool,
    pub verdict: Option<Verdict>,
}

/// Stored before anything runs, so that a repeat of the decision is the same call, with the same deadline.
#[derive(Clone, Serialize, Deserialize)]
pub struct Verdict {
    pub is_yes: bool,
    /// The key that decided.
    pub key_id: Option<String>,
    pub id: String,
    pub deadline_ms: i64,
}

impl PendingCall {
    pub fn collection(store: &Store) -> Collection<Self> {
        Collection::new(store, "waiting-call")
    }

    pub async fn delete_for_vehicle(store: &Store, tenant: &Tenant, vehicle_id: &str) -> Result<()> {
        let calls = Self::collection(store);
        for record in calls.list(tenant, Page::of("", u32::MAX)).await? {
            if record.body.caller.vehicle_id == vehicle_id {
                calls.delete(tenant, &record.key).await?;
            }
        }
        Ok(())
    }
}

impl Verdict {
    /// The id of the call that a yes runs.
    pub fn call_id(&self) -> String {
        format!("{}:01", self.id)
    }
}
