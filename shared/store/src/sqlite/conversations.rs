use async_trait::async_trait;
use rusqlite::{Connection, Row, params};
use serde_json::Value;

use super::Tables;
use super::database::{Durability, write_row};
use super::vehicles::{write_approval, write_call};
use crate::ports::erased_session_id;
use crate::{CallRecord, Claim, Conversations, Result, Session, StoreError, Tenant, Turn};

pub(super) const TURN_COLUMNS: &str = "trace_id, session_id, session_version, at_ms, request, plan, envelope";

#[async_trait]
impl Conversations for Tables {
    async fn session(&self, tenant: &Tenant, session_id: &str) -> Result<Session> {
        let (tenant, id) = (tenant.clone(), session_id.to_owned());
        self.0.read(move |db| read_session(db, &tenant, &id)).await
    }

    async fn put_audited_session(
        &self,
        tenant: &Tenant,
        session_id: &str,
        session: Session,
        audit: Vec<CallRecord>,
    ) -> Result<()> {
        let (tenant, id) = (tenant.clone(), session_id.to_owned());
        let write = move |db: &Connection| {
            write_session(db, &tenant, &id, &session)?;
            audit.iter().try_for_each(|entry| write_call(db, &tenant, entry))
        };
        self.0.write(Durability::Now, write).await
    }

    async fn claim(&self, tenant: &Tenant, claim: Claim) -> Result<()> {
        let tenant = tenant.clone();
        self.0.write(Durability::WithNextWrite, move |db| write_claim(db, &tenant, claim)).await
    }

    async fn finish(&self, tenant: &Tenant, trace_id: &str, envelope: Value, memory: Value) -> Result<Value> {
        let (tenant, trace_id) = (tenant.clone(), trace_id.to_owned());
        let finish = move |db: &Connection| {
            let turn = read_turn(db, &tenant, "trace_id", &trace_id)?;
            let turn = turn.ok_or_else(|| StoreError::conflict("the turn was never claimed"))?;
            if let Some(first) = turn.envelope {
                return Ok(first);
            }
            db.prepare_cached("UPDATE turns SET envelope = ?3 WHERE tenant = ?1 AND trace_id = ?2")?
                .execute(params![tenant.as_str(), trace_id, envelope.to_string()])?;
            match write_session(db, &tenant, &turn.session_id, &Session { version: turn.session_version, memory }) {
                Err(error) if !error.is_conflict() => Err(error),
                _ => Ok(envelope),
            }
        };
        self.0.write(Durability::OfEarlierWrites, finish).await
    }

    async fn turn(&self, tenant: &Tenant, trace_id: &str) -> Result<Option<Turn>> {
        let (tenant, id) = (tenant.clone(), trace_id.to_owned());
        self.0.read(move |db| read_turn(db, &tenant, "trace_id", &id)).await
    }

    async fn turn_by_key(&self, tenant: &Tenant, idempotency_key: &str) -> Result<Option<Turn>> {
        let (tenant, key) = (tenant.clone(), idempotency_key.to_owned());
        self.0.read(move |db| read_turn(db, &tenant, "idempotency_key", &key)).await
    }
}

pub(super) fn read_session(db: &Connection, tenant: &Tenant, id: &str) -> Result<Session> {
    let sql = "SELECT version, memory FROM sessions WHERE tenant = ?1 AND id IN (?2, ?3) ORDER BY version DESC";
    let mut query = db.prepare_cached(sql)?;
    let mut rows = query.query([tenant.as_str(), id, &erased_session_id(id)])?;
    let Some(row) = rows.next()? else { return Ok(Session::default()) };
    Ok(Session { version: row.get(0)?, memory: serde_json::from_str(&row.get::<_, String>(1)?)? })
}

fn write_session(db: &Connection, tenant: &Tenant, id: &str, session: &Session) -> Result<()> {
    let sql = match session.version {
        0 => "INSERT OR IGNORE INTO sessions (tenant, id, version, memory) VALUES (?1, ?2, ?3 + 1, ?4)",
        _ => "UPDATE sessions SET version = ?3 + 1, memory = ?4 WHERE tenant = ?1 AND id = ?2 AND version = ?3",
    };
    let row = params![tenant.as_str(), id, session.version, session.memory.to_string()];
    write_row(db, sql, row, "the session has moved on")
}

fn write_claim(db: &Connection, tenant: &Tenant, claim: Claim) -> Result<()> {
    let Claim { turn, memory, idempotency_key, approvals, audit } = claim;
    write_session(db, tenant, &turn.session_id, &Session { version: turn.session_version - 1, memory })?;
    let row = params![
        tenant.as_str(),
        turn.trace_id,
        turn.session_id,
        turn.session_version,
        turn.at_ms,
        idempotency_key,
        turn.request.to_string(),
        turn.plan.to_string(),
        turn.envelope.as_ref().map(Value::to_string),
    ];
    let sql = "INSERT OR IGNORE INTO turns
        (tenant, trace_id, session_id, session_version, at_ms, idempotency_key, request, plan, envelope)
        VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)";
    write_row(db, sql, row, "the idempotency key is taken")?;
    approvals.iter().try_for_each(|approval| write_approval(db, tenant, approval))?;
    audit.iter().try_for_each(|entry| write_call(db, tenant, entry))
}

fn read_turn(db: &Connection, tenant: &Tenant, column: &'static str, value: &str) -> Result<Option<Turn>> {
    let mut query =
        db.prepare_cached(&format!("SELECT {TURN_COLUMNS} FROM turns WHERE tenant = ?1 AND {column} = ?2"))?;
    query.query_and_then([tenant.as_str(), value], turn_of)?.next().transpose()
}

pub(super) fn turn_of(row: &Row) -> Result<Turn> {
    Ok(Turn {
        trace_id: row.get(0)?,
        session_id: row.get(1)?,
        session_version: row.get(2)?,
        at_ms: row.get(3)?,
        request: serde_json::from_str(&row.get::<_, String>(4)?)?,
        plan: serde_json::from_str(&row.get::<_, String>(5)?)?,
        envelope: row.get::<_, Option<String>>(6)?.map(|text| serde_json::from_str(&text)).transpose()?,
    })
}
