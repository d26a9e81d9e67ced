//! Sessions and turns in SQLite.

use async_trait::async_trait;
use rusqlite::{Connection, OptionalExtension, Row, params};
use serde_json::Value;

use super::database::{Database, Durability, write_row};
use super::packed::{pack, unpack};
use super::vehicles::{write_approval, write_call};
use crate::ports::{BASE_STATES, erased_session_id, restore_state};
use crate::{BaseState, CallRecord, Claim, Conversations, Finish, Result, Session, StoreError, Tenant, Turn};

pub(super) const SELECT_TURNS: &str =
    "SELECT trace_id, session_id, session_version, at_ms, request, plan, envelope FROM turns";

#[async_trait]
impl Conversations for Database {
    async fn session(&self, tenant: &Tenant, session_id: &str) -> Result<Session> {
        let id = session_id.to_owned();
        self.read_one(tenant, move |db, tenant| read_session(db, tenant, &id)).await
    }

    async fn put_audited_session(
        &self,
        tenant: &Tenant,
        session_id: &str,
        session: Session,
        audit: Vec<CallRecord>,
    ) -> Result<()> {
        let id = session_id.to_owned();
        let write = move |db: &Connection, tenant: &str| {
            write_session(db, tenant, &id, &session)?;
            audit.iter().try_for_each(|entry| write_call(db, tenant, entry))
        };
        self.write(Durability::Now, tenant, write).await
    }

    async fn claim(&self, tenant: &Tenant, claim: Claim) -> Result<()> {
        self.write_few(Durability::WithNextWrite, tenant, move |db, tenant| write_claim(db, tenant, claim)).await
    }

    async fn finish(&self, tenant: &Tenant, trace_id: &str, finish: Finish) -> Result<Option<Value>> {
        let id = trace_id.to_owned();
        let write = move |db: &Connection, tenant: &str| write_finish(db, tenant, &id, finish);
        let mut earlier = self.write_few(Durability::OfEarlierWrites, tenant, write).await?;
        restore_state(self, earlier.as_mut()).await?;
        Ok(earlier)
    }

    async fn turn(&self, tenant: &Tenant, trace_id: &str) -> Result<Option<Turn>> {
        self.whole_turn(tenant, "trace_id", trace_id.into()).await
    }

    async fn turn_by_key(&self, tenant: &Tenant, idempotency_key: &str) -> Result<Option<Turn>> {
        self.whole_turn(tenant, "idempotency_key", idempotency_key.into()).await
    }
}

impl Database {
    async fn whole_turn(&self, tenant: &Tenant, column: &'static str, value: String) -> Result<Option<Turn>> {
        let mut turn = self.read_one(tenant, move |db, tenant| read_turn(db, tenant, column, &value)).await?;
        restore_state(self, turn.as_mut().and_then(|turn| turn.envelope.as_mut())).await?;
        Ok(turn)
    }
}

pub(super) fn read_session(db: &Connection, tenant: &str, id: &str) -> Result<Session> {
    let mut query = db.prepare_cached("SELECT version, memory FROM sessions WHERE tenant = ?1 AND id = ?2")?;
    let mut read = |id: &str| {
        let session = |row: &Row| Ok(Session { version: row.get(0)?, memory: unpack(row, 1)? });
        query.query_and_then([tenant, id], session)?.next().unwrap_or(Ok(Session::default()))
    };
    match read(id)? {
        Session { version: 0, .. } => read(&erased_session_id(id)),
        session => Ok(session),
    }
}

fn write_session(db: &Connection, tenant: &str, id: &str, session: &Session) -> Result<()> {
    let sql = match session.version {
        0 => {
            "INSERT INTO sessions (tenant, id, version, memory) VALUES (?1, ?2, ?3 + 1, ?4)
             ON CONFLICT DO UPDATE SET version = 1, memory = ?4 WHERE version = 0"
        }
        _ => "UPDATE sessions SET version = ?3 + 1, memory = ?4 WHERE tenant = ?1 AND id = ?2 AND version = ?3",
    };
    write_row(db, sql, params![tenant, id, session.version, pack(&session.memory)?], "the session has moved on")
}

/// Lists the session by this turn. An erased session gets a row of version 0 for that, which reads as no row.
pub(super) fn set_last_turn(db: &Connection, tenant: &str, turn: &Turn) -> Result<()> {
    let sql = "INSERT INTO sessions (tenant, id, version, trace_id, vehicle_id, user_id) VALUES (?1, ?2, 0, ?3, ?4, ?5)
               ON CONFLICT DO UPDATE SET trace_id = ?3, vehicle_id = ?4, user_id = ?5";
    let row = params![tenant, turn.session_id, turn.trace_id, turn.vehicle_id(), turn.user_id()];
    db.prepare_cached(sql)?.execute(row)?;
    Ok(())
}

fn write_claim(db: &Connection, tenant: &str, claim: Claim) -> Result<()> {
    let Claim { turn, memory, idempotency_key, approvals, audit } = claim;
    write_session(db, tenant, &turn.session_id, &Session { version: turn.session_version - 1, memory })?;
    set_last_turn(db, tenant, &turn)?;
    let row = params![
        tenant,
        turn.trace_id,
        turn.session_id,
        turn.session_version,
        turn.at_ms,
        idempotency_key,
        turn.vehicle_id(),
        turn.user_id(),
        turn.text(),
        turn.outcome(),
        pack(&turn.request)?,
        pack(&turn.plan)?,
        turn.envelope.as_ref().map(pack).transpose()?,
    ];
    let sql = "INSERT OR IGNORE INTO turns VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)";
    write_row(db, sql, row, "the idempotency key is taken")?;
    approvals.iter().try_for_each(|approval| write_approval(db, tenant, approval))?;
    audit.iter().try_for_each(|entry| write_call(db, tenant, entry))
}

/// Returns the envelope that an earlier finish stored.
fn write_finish(db: &Connection, tenant: &str, trace_id: &str, finish: Finish) -> Result<Option<Value>> {
    let Finish { envelope, memory, base } = finish;
    let sql = "UPDATE turns SET plan = NULL, envelope = ?3, outcome = ?4
               WHERE tenant = ?1 AND trace_id = ?2 AND envelope IS NULL RETURNING session_id, session_version";
    let row = params![tenant, trace_id, pack(&envelope)?, envelope["outcome"].as_str()];
    let finished = db.prepare_cached(sql)?.query_row(row, |row| <(String, i64)>::try_from(row)).optional()?;
    let Some((session_id, version)) = finished else {
        let turn = read_turn(db, tenant, "trace_id", trace_id)?;
        return Ok(turn.ok_or_else(|| StoreError::conflict("the turn was never claimed"))?.envelope);
    };
    base.map_or(Ok(()), |base| keep_base_state(db, &base))?;
    match write_session(db, tenant, &session_id, &Session { version, memory }) {
        Err(error) if !error.is_conflict() => Err(error),
        _ => Ok(None),
    }
}

/// Checked at every finish, since a restore may have replaced the store under this process.
fn keep_base_state(db: &Connection, base: &BaseState) -> Result<()> {
    let system = Tenant::system();
    let sql = "SELECT 1 FROM records WHERE tenant = ?1 AND kind = ?2 AND key = ?3";
    if !db.prepare_cached(sql)?.exists([system.as_str(), BASE_STATES, &base.id])? {
        let row = [system.as_str(), BASE_STATES, &base.id, &serde_json::to_string(&base.signals)?];
        db.execute("INSERT INTO records VALUES (?1, ?2, ?3, 1, NULL, ?4)", row)?;
    }
    Ok(())
}

pub(super) fn read_turn(db: &Connection, tenant: &str, column: &'static str, value: &str) -> Result<Option<Turn>> {
    let mut query = db.prepare_cached(&format!("{SELECT_TURNS} WHERE tenant = ?1 AND {column} = ?2"))?;
    query.query_and_then([tenant, value], turn_from_row)?.next().transpose()
}

pub(super) fn turn_from_row(row: &Row) -> Result<Turn> {
    Ok(Turn {
        trace_id: row.get(0)?,
        session_id: row.get(1)?,
        session_version: row.get(2)?,
        at_ms: row.get(3)?,
        request: unpack(row, 4)?,
        plan: unpack(row, 5)?,
        envelope: Some(unpack(row, 6)?).filter(|envelope| !envelope.is_null()),
    })
}
