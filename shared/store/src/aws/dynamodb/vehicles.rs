use async_trait::async_trait;

use super::Table;
use super::key::Key;
use super::write::{Expect, Write};
use crate::{Approval, CallRecord, Result, Tenant, VehicleRecord, Vehicles};

/// An approval that was valid when it was read must still be there to be spent.
const APPROVAL_GRACE_MS: i64 = 60 * 60 * 1_000;

#[async_trait]
impl Vehicles for Table {
    async fn vehicle(&self, tenant: &Tenant, vehicle_id: &str) -> Result<VehicleRecord> {
        let row = self.get::<VehicleRecord>(Key::vehicle(tenant, vehicle_id)).await?;
        Ok(row.map(|row| VehicleRecord { version: row.version, ..row.body }).unwrap_or_default())
    }

    async fn put_vehicle(&self, tenant: &Tenant, vehicle_id: &str, vehicle: VehicleRecord) -> Result<()> {
        self.transact(&[write_vehicle(tenant, vehicle_id, vehicle)?]).await
    }

    async fn approval(&self, tenant: &Tenant, call_id: &str, now_ms: i64) -> Result<Option<Approval>> {
        let approval = self.body::<Approval>(Key::approval(tenant, call_id)).await?;
        Ok(approval.filter(|approval| approval.expires_at_ms >= now_ms))
    }

    async fn commit_call(&self, tenant: &Tenant, call: CallRecord, vehicle: Option<VehicleRecord>) -> Result<()> {
        let mut writes = self.write_call(tenant, &call, Expect::Absent)?;
        if call.spends_approval() {
            let key = Key::approval(tenant, &call.call_id);
            writes.push(Write::delete(key, Expect::Version(1), "the approval is gone"));
        }
        if let Some(vehicle) = vehicle {
            writes.push(write_vehicle(tenant, &call.vehicle_id, vehicle)?);
        }
        self.transact(&writes).await
    }

    async fn call(&self, tenant: &Tenant, call_id: &str) -> Result<Option<CallRecord>> {
        self.body(Key::call(tenant, call_id)).await
    }

    async fn approve(&self, tenant: &Tenant, approval: Approval, entry: CallRecord) -> Result<()> {
        let mut writes = self.write_call(tenant, &entry, Expect::Absent)?;
        writes.push(write_approval(tenant, &approval)?);
        self.transact(&writes).await
    }
}

pub(super) fn write_approval(tenant: &Tenant, approval: &Approval) -> Result<Write> {
    let write = Write::create(Key::approval(tenant, &approval.call_id), approval, "the call has an approval")?;
    Ok(write.kept_for(APPROVAL_GRACE_MS, approval.expires_at_ms))
}

fn write_vehicle(tenant: &Tenant, id: &str, vehicle: VehicleRecord) -> Result<Write> {
    Write::advance(Key::vehicle(tenant, id), vehicle.version, vehicle, "the vehicle has changed")
}
