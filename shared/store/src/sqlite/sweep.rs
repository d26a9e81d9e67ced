//! Removes expired rows and gives their space back, in short transactions, since every turn waits for each.

use rusqlite::Connection;

use super::database::{Database, Durability};
use crate::{DAY_MS, EARLIEST_MS, Result, Retention, Swept, Tenant};

const BATCH_ROWS: usize = 250;
const BATCH_PAGES: usize = 128;

impl Database {
    pub(super) async fn remove_expired(&self, retention: Retention, now_ms: i64) -> Result<Swept> {
        let turns_before = now_ms - retention.turn_ms();
        let latest_ms = now_ms.max(crate::now_ms()) + DAY_MS;
        let old_turns = format!("{} RETURNING tenant, session_id", delete_oldest("turns", latest_ms));
        let turns = self.repeat(move |db| delete_turns(db, &old_turns, turns_before)).await?;
        let delete = |sql: String, before_ms: i64| self.repeat(move |db| Ok(db.execute(&sql, [before_ms])?));
        let audit_entries = delete(delete_oldest("calls", latest_ms), now_ms - retention.audit_ms()).await?;
        delete("DELETE FROM sessions WHERE erased_at_ms < ?1".into(), turns_before).await?;
        let expired = format!("SELECT rowid FROM records WHERE expires_at_ms < ?1 LIMIT {BATCH_ROWS}");
        delete(format!("DELETE FROM records WHERE rowid IN ({expired})"), now_ms).await?;
        delete("DELETE FROM counters WHERE keep_until_ms < ?1".into(), now_ms).await?;
        delete("DELETE FROM approvals WHERE expires_at_ms < ?1".into(), now_ms - DAY_MS).await?;
        self.repeat(release_pages).await?;
        // The file is cut at a checkpoint. This kind waits for no reader.
        self.checkpoint("PRAGMA wal_checkpoint(PASSIVE)").await?;
        Ok(Swept { turns, audit_entries })
    }

    pub(super) async fn checkpoint(&self, pragma: &'static str) -> Result<()> {
        self.read(&Tenant::system(), move |db, _| Ok(db.query_row(pragma, [], |_| Ok(()))?)).await
    }

    /// Repeats `step`, a transaction at a time, until it counts 0. Returns the sum of its counts.
    async fn repeat(&self, step: impl Fn(&Connection) -> Result<usize> + Clone + Send + 'static) -> Result<usize> {
        let mut total = 0;
        loop {
            let step = step.clone();
            match self.write(Durability::WithNextWrite, &Tenant::system(), move |db, _| step(db)).await? {
                0 => return Ok(total),
                count => total += count,
            }
        }
    }
}

/// SQL that deletes rows in the order in which they were written, and stops at the first that is dated `?1` or later.
/// A row with an impossible date is deleted with the next row that has a good one.
fn delete_oldest(table: &str, latest_ms: i64) -> String {
    format!(
        "WITH dated AS (SELECT rowid AS id, at_ms FROM {table} WHERE at_ms BETWEEN {EARLIEST_MS} AND {latest_ms}
                        ORDER BY rowid LIMIT {BATCH_ROWS}),
              last_old AS (SELECT max(id) AS id FROM dated
                           WHERE id < coalesce((SELECT min(id) FROM dated WHERE at_ms >= ?1), id + 1))
         DELETE FROM {table} WHERE rowid IN
             (SELECT rowid FROM {table} WHERE rowid <= (SELECT id FROM last_old) ORDER BY rowid LIMIT {BATCH_ROWS})"
    )
}

/// A session is deleted with its last turn.
fn delete_turns(db: &Connection, sql: &str, before_ms: i64) -> Result<usize> {
    let sessions: Vec<(String, String)> =
        db.prepare(sql)?.query_map([before_ms], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?;
    let mut delete = db.prepare(
        "DELETE FROM sessions WHERE tenant = ?1 AND id = ?2
         AND NOT EXISTS (SELECT 1 FROM turns WHERE tenant = ?1 AND session_id = ?2)",
    )?;
    for (tenant, session_id) in &sessions {
        delete.execute([tenant, session_id])?;
    }
    Ok(sessions.len())
}

/// Moves pages from the end of the file into free ones. The pragma releases one for each row that is read.
fn release_pages(db: &Connection) -> Result<usize> {
    let mut pragma = db.prepare(&format!("PRAGMA incremental_vacuum({BATCH_PAGES})"))?;
    Ok(pragma.query_map([], |_| Ok(()))?.collect::<rusqlite::Result<Vec<()>>>()?.len())
}
