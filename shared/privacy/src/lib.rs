//! A person's data as a whole: its export and its erasure, the wipe of a car, and which cars reach it.
//!
//! Each step may be repeated, and the records that locate the data go last. So a failed request is simply sent again.

mod cursor;
mod erase;
mod export;
mod provenance;
mod redact;
mod restore;
mod upgrade;

use glovebox_access::{Keys, Principal};
use glovebox_errands::{ErrandRegistry, Owner};
use glovebox_error::{Result, check_id};
use glovebox_store::{AuditEvent, CallRecord, Store, Subject};
use glovebox_vehicle::{Caller, VehicleStore};
use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

pub use export::UserExport;
pub use restore::{Restored, restore};
pub use upgrade::upgrade;

/// Each method needs a key that is bound to no vehicle, and is audited. Cheap to clone.
#[derive(Clone)]
pub struct Privacy {
    store: Store,
    vehicles: VehicleStore,
    errands: ErrandRegistry,
}

#[derive(Serialize, ToSchema)]
pub struct Erasure {
    /// Removed, with their sessions' memories and their feedback.
    pub turns: usize,
    /// Kept, without the user and without any value.
    pub audit_entries: u32,
}

#[derive(Serialize, ToSchema)]
pub struct Wipe {
    #[serde(flatten)]
    pub erased: Erasure,
    /// The ids of the keys that are bound to the vehicle, and still work. Revoke those that the last owner holds.
    pub keys: Vec<String>,
}

#[derive(Serialize, ToSchema)]
pub struct UserLinks {
    /// The vehicles whose own keys reach the user's data.
    pub linked_vehicles: Vec<String>,
}

impl Privacy {
    pub fn new(store: Store, vehicles: VehicleStore, errands: ErrandRegistry) -> Self {
        Self { store, vehicles, errands }
    }

    /// The audit records the erasure and the key that asked for it, but not the user.
    pub async fn erase_user(&self, who: &Principal, user_id: &str) -> Result<Erasure> {
        self.erase_and_audit(who, &Subject::User(user_id.into())).await
    }

    /// Removes all that users have left in the car. A user's own data, which holds in every car, stays.
    pub async fn wipe_vehicle(&self, who: &Principal, vehicle_id: &str) -> Result<Wipe> {
        let erased = self.erase_and_audit(who, &Subject::Vehicle(vehicle_id.into())).await?;
        let live = Keys::new(&self.store).list().await?.into_iter().filter(|key| key.check_is_live().is_ok());
        let keys =
            live.filter(|key| key.holder.tenant == who.tenant && key.holder.vehicle.as_deref() == Some(vehicle_id));
        Ok(Wipe { erased, keys: keys.map(|key| key.id).collect() })
    }

    /// Lets the keys that are bound to this vehicle reach the user's data, or ends that.
    pub async fn set_link(
        &self,
        who: &Principal,
        user_id: &str,
        vehicle_id: &str,
        is_linked: bool,
    ) -> Result<UserLinks> {
        check(who, &Subject::User(user_id.into()))?;
        check_id("vehicle_id", vehicle_id)?;
        if is_linked {
            self.audit(who, AuditEvent::Linked, Some(user_id), vehicle_id, Value::Null).await?;
            self.errands.link(&who.tenant, user_id, vehicle_id).await?;
        } else {
            self.errands.guests.set_link(&who.tenant, &Owner::guest(user_id, vehicle_id), false).await?;
            self.audit(who, AuditEvent::Unlinked, Some(user_id), vehicle_id, Value::Null).await?;
        }
        Ok(UserLinks { linked_vehicles: self.errands.linked_vehicles(&who.tenant, user_id).await? })
    }

    async fn erase_and_audit(&self, who: &Principal, subject: &Subject) -> Result<Erasure> {
        check(who, subject)?;
        restore::write_tombstone(&self.store, &who.tenant, subject).await?;
        let erasure = self.erase(&who.tenant, subject).await?;
        let (event, vehicle_id) = match subject {
            Subject::User(_) => (AuditEvent::Erased, ""),
            Subject::Vehicle(id) => (AuditEvent::Wiped, id.as_str()),
        };
        self.audit(who, event, None, vehicle_id, json!(erasure)).await?;
        self.store.history.scrub().await?;
        Ok(erasure)
    }

    async fn audit(
        &self,
        who: &Principal,
        event: AuditEvent,
        user_id: Option<&str>,
        vehicle_id: &str,
        result: Value,
    ) -> Result<()> {
        let caller = Caller::standalone(&who.tenant, vehicle_id, who.key_id.clone());
        let no_call = glovebox_catalog::ToolCall { tool: String::new(), arguments: Default::default() };
        let entry = CallRecord { user_id: user_id.map(Into::into), result, ..caller.entry(event, &no_call) };
        Ok(self.store.vehicles.commit_call(&who.tenant, entry, None).await?)
    }
}

fn check(who: &Principal, subject: &Subject) -> Result<()> {
    who.check_is_unbound()?;
    check_id(subject.field(), subject.id())
}
