use std::collections::BTreeMap;

use async_trait::async_trait;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Table;
use super::key::{Key, Partition};
use super::row::Row;
use super::write::{Expect, Write};
use crate::{Approval, CallRecord, Result, Tenant, VehicleRecord, Vehicles};

#[derive(Serialize, Deserialize)]
struct StoredVehicle {
    signals: BTreeMap<String, Value>,
    call_counts: BTreeMap<String, u64>,
}

#[async_trait]
impl Vehicles for Table {
    async fn vehicle(&self, tenant: &Tenant, vehicle_id: &str) -> Result<VehicleRecord> {
        let record = |Row { version, body: StoredVehicle { signals, call_counts } }| VehicleRecord {
            version,
            signals,
            call_counts,
        };
        Ok(self.get(Key::vehicle(tenant, vehicle_id)).await?.map(record).unwrap_or_default())
    }

    async fn put_vehicle(&self, tenant: &Tenant, vehicle_id: &str, vehicle: VehicleRecord) -> Result<()> {
        self.transact(&[write_vehicle(tenant, vehicle_id, vehicle)?]).await
    }

    async fn approval(&self, tenant: &Tenant, call_id: &str, now_ms: i64) -> Result<Option<Approval>> {
        let approval = self.body::<Approval>(Key::approval(tenant, call_id)).await?;
        Ok(approval.filter(|approval| approval.expires_at_ms >= now_ms))
    }

    async fn commit_call(&self, tenant: &Tenant, call: CallRecord, vehicle: Option<VehicleRecord>) -> Result<()> {
        // A copy, since a secondary index would lag. The UUID keeps one process's calls of a millisecond in order.
        let place = format!("{:019}#{}", call.at_ms, uuid::Uuid::now_v7().simple());
        let mut writes = vec![
            Write::create(Key::call(tenant, &call.call_id), &call, "the call has run")?,
            Write::create(Partition::audit(tenant, &call.vehicle_id).row(&place), &call, "the audit row is taken")?,
        ];
        if call.approved {
            writes.push(Write::delete(
                Key::approval(tenant, &call.call_id),
                Expect::Version(1),
                "the approval is gone",
            ));
        }
        if let Some(vehicle) = vehicle {
            writes.push(write_vehicle(tenant, &call.vehicle_id, vehicle)?);
        }
        self.transact(&writes).await
    }

    async fn call(&self, tenant: &Tenant, call_id: &str) -> Result<Option<CallRecord>> {
        self.body(Key::call(tenant, call_id)).await
    }

    async fn audit(&self, tenant: &Tenant, vehicle_id: &str, limit: u32) -> Result<Vec<CallRecord>> {
        let rows = self.query(Partition::audit(tenant, vehicle_id), Some(limit)).await?;
        Ok(rows.into_iter().map(|row| row.body).collect())
    }
}

fn write_vehicle(tenant: &Tenant, id: &str, vehicle: VehicleRecord) -> Result<Write> {
    let VehicleRecord { version, signals, call_counts } = vehicle;
    Write::advance(Key::vehicle(tenant, id), version, StoredVehicle { signals, call_counts }, "the vehicle has changed")
}
