//! Vehicles, approvals and the audit in SQLite.

use async_trait::async_trait;
use rusqlite::{Connection, params};

use super::database::{Database, Durability, json_column, read_json, write_row};
use crate::{Approval, CallRecord, Result, Tenant, VehicleRecord, Vehicles};

#[async_trait]
impl Vehicles for Database {
    async fn vehicle(&self, tenant: &Tenant, vehicle_id: &str) -> Result<VehicleRecord> {
        let id = vehicle_id.to_owned();
        let read = move |db: &Connection, tenant: &str| {
            let sql = "SELECT version, signals, call_counts FROM vehicles WHERE tenant = ?1 AND id = ?2";
            let mut query = db.prepare_cached(sql)?;
            let mut rows = query.query([tenant, &id])?;
            let Some(row) = rows.next()? else { return Ok(VehicleRecord::default()) };
            Ok(VehicleRecord { version: row.get(0)?, signals: json_column(row, 1)?, call_counts: json_column(row, 2)? })
        };
        self.read_one(tenant, read).await
    }

    async fn put_vehicle(&self, tenant: &Tenant, vehicle_id: &str, vehicle: VehicleRecord) -> Result<()> {
        let id = vehicle_id.to_owned();
        self.write(Durability::Now, tenant, move |db, tenant| write_vehicle(db, tenant, &id, &vehicle)).await
    }

    async fn approval(&self, tenant: &Tenant, call_id: &str, now_ms: i64) -> Result<Option<Approval>> {
        let id = call_id.to_owned();
        let sql = "SELECT approval FROM approvals WHERE tenant = ?1 AND call_id = ?2 AND expires_at_ms >= ?3";
        self.read_one(tenant, move |db, tenant| read_json(db, sql, params![tenant, id, now_ms])).await
    }

    async fn commit_call(&self, tenant: &Tenant, call: CallRecord, vehicle: Option<VehicleRecord>) -> Result<()> {
        let commit = move |db: &Connection, tenant: &str| {
            write_call(db, tenant, &call)?;
            if call.spends_approval() {
                let sql = "DELETE FROM approvals WHERE tenant = ?1 AND call_id = ?2";
                write_row(db, sql, [tenant, &call.call_id], "the approval is gone")?;
            }
            vehicle.map_or(Ok(()), |vehicle| write_vehicle(db, tenant, &call.vehicle_id, &vehicle))
        };
        self.write(Durability::Now, tenant, commit).await
    }

    async fn call(&self, tenant: &Tenant, call_id: &str) -> Result<Option<CallRecord>> {
        let id = call_id.to_owned();
        let sql = "SELECT record FROM calls WHERE tenant = ?1 AND call_id = ?2";
        self.read_one(tenant, move |db, tenant| read_json(db, sql, [tenant, &id])).await
    }

    async fn approve(&self, tenant: &Tenant, approval: Approval, entry: CallRecord) -> Result<()> {
        let write = move |db: &Connection, tenant: &str| {
            write_call(db, tenant, &entry).and_then(|()| write_approval(db, tenant, &approval))
        };
        self.write(Durability::Now, tenant, write).await
    }
}

pub(super) fn write_call(db: &Connection, tenant: &str, call: &CallRecord) -> Result<()> {
    let sql = "INSERT OR IGNORE INTO calls (tenant, call_id, vehicle_id, at_ms, record) VALUES (?1, ?2, ?3, ?4, ?5)";
    let row = params![tenant, call.call_id, call.vehicle_id, call.at_ms, serde_json::to_string(call)?];
    write_row(db, sql, row, "the call has run")
}

pub(super) fn write_approval(db: &Connection, tenant: &str, approval: &Approval) -> Result<()> {
    let sql = "INSERT OR IGNORE INTO approvals (tenant, call_id, expires_at_ms, approval) VALUES (?1, ?2, ?3, ?4)";
    let row = params![tenant, approval.call_id, approval.expires_at_ms, serde_json::to_string(approval)?];
    write_row(db, sql, row, "the call has an approval")
}

fn write_vehicle(db: &Connection, tenant: &str, id: &str, vehicle: &VehicleRecord) -> Result<()> {
    let sql = match vehicle.version {
        0 => "INSERT OR IGNORE INTO vehicles VALUES (?1, ?2, ?3 + 1, ?4, ?5)",
        _ => {
            "UPDATE vehicles SET version = ?3 + 1, signals = ?4, call_counts = ?5
             WHERE tenant = ?1 AND id = ?2 AND version = ?3"
        }
    };
    let signals = serde_json::to_string(&vehicle.signals)?;
    let counts = serde_json::to_string(&vehicle.call_counts)?;
    write_row(db, sql, params![tenant, id, vehicle.version, signals, counts], "the vehicle has changed")
}
