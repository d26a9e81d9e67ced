//! Erases a user's or a vehicle's history in SQLite, in one transaction.

use std::collections::BTreeSet;

use rusqlite::{Connection, params};

use super::conversations::{SELECT_TURNS, read_session, set_last_turn, turn_from_row};
use super::database::read_all_json;
use super::packed::pack;
use crate::ports::erased_session_id;
use crate::{CallRecord, Erased, Result, Subject, Turn, now_ms};

/// Spelled as in the index `calls_by_user`.
pub(super) const CALL_USER: &str = "record ->> 'user_id'";

pub(super) fn erase(db: &Connection, tenant: &str, subject: &Subject, kinds: &[&str]) -> Result<Erased> {
    let sql =
        format!("DELETE FROM turns WHERE tenant = ?1 AND {} = ?2 RETURNING trace_id, session_id", subject.field());
    let (trace_ids, session_ids): (Vec<String>, BTreeSet<String>) = db
        .prepare(&sql)?
        .query_map([tenant, subject.id()], |row| <(String, String)>::try_from(row))?
        .collect::<rusqlite::Result<_>>()?;
    for trace_id in &trace_ids {
        for kind in kinds {
            let sql = "DELETE FROM records WHERE tenant = ?1 AND kind = ?2 AND key = ?3";
            db.prepare_cached(sql)?.execute([tenant, kind, trace_id])?;
        }
        let sql = "DELETE FROM approvals WHERE tenant = ?1 AND call_id BETWEEN ?2 || ':' AND ?2 || ';'";
        db.prepare_cached(sql)?.execute([tenant, trace_id])?;
    }
    session_ids.iter().try_for_each(|id| clear_session(db, tenant, id))?;
    Ok(Erased { trace_ids, audit_entries: anonymise_calls(db, tenant, subject)? })
}

fn clear_session(db: &Connection, tenant: &str, session_id: &str) -> Result<()> {
    let session = read_session(db, tenant, session_id)?.cleared();
    if session.vehicle_id().is_some() {
        let sql = "REPLACE INTO sessions (tenant, id, version, erased_at_ms, memory) VALUES (?1, ?2, 0, ?3, ?4)";
        let row = params![tenant, erased_session_id(session_id), now_ms(), pack(&session.memory)?];
        db.prepare_cached(sql)?.execute(row)?;
    }
    db.prepare_cached("DELETE FROM sessions WHERE tenant = ?1 AND id = ?2")?.execute([tenant, session_id])?;
    let sql = format!("{SELECT_TURNS} WHERE tenant = ?1 AND session_id = ?2 ORDER BY rowid");
    let turns: Vec<_> =
        db.prepare_cached(&sql)?.query_and_then([tenant, session_id], turn_from_row)?.collect::<Result<_>>()?;
    turns.last().map_or(Ok(()), |last| set_last_turn(db, tenant, last))?;
    turns.into_iter().try_for_each(|turn| replace_turn(db, tenant, &turn.without_context()))
}

pub(super) fn replace_turn(db: &Connection, tenant: &str, turn: &Turn) -> Result<()> {
    let sql = "UPDATE turns SET text = ?3, request = ?4, plan = ?5, envelope = ?6 WHERE tenant = ?1 AND trace_id = ?2";
    let envelope = turn.envelope.as_ref().map(pack).transpose()?;
    let row = params![tenant, turn.trace_id, turn.text(), pack(&turn.request)?, pack(&turn.plan)?, envelope];
    db.prepare_cached(sql)?.execute(row)?;
    Ok(())
}

/// Returns how many entries changed.
fn anonymise_calls(db: &Connection, tenant: &str, subject: &Subject) -> Result<u32> {
    let column = if matches!(subject, Subject::User(_)) { CALL_USER } else { "vehicle_id" };
    let sql = format!("SELECT record FROM calls WHERE tenant = ?1 AND {column} = ?2");
    let mut changed = 0;
    for call in read_all_json::<CallRecord>(db, &sql, [tenant, subject.id()])? {
        let anonymous = call.clone().anonymous();
        if anonymous != call {
            let sql = "UPDATE calls SET record = ?3 WHERE tenant = ?1 AND call_id = ?2";
            db.prepare_cached(sql)?.execute([tenant, &call.call_id, &serde_json::to_string(&anonymous)?])?;
            changed += 1;
        }
    }
    Ok(changed)
}
