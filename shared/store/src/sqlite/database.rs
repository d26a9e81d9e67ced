//! One SQLite file: its transactions, and the thread that runs them.

use std::path::Path;
use std::time::{Duration, Instant};

use rusqlite::{Connection, ErrorCode, OptionalExtension, Params, TransactionBehavior};
use serde::de::DeserializeOwned;

use super::Schema;
use crate::blocking::Workers;
use crate::{Result, StoreError};

/// How long a write waits for another process's.
const BUSY_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Durability {
    /// On disk when the write returns.
    Now,
    /// Outlasts the process, and is on disk with the next durable write, since the log is synced in order.
    WithNextWrite,
    /// Every earlier write is on disk when this one returns. If they are already, this one waits for the next.
    OfEarlierWrites,
}

impl Durability {
    fn syncs(self, is_synced: bool) -> bool {
        self == Self::Now || (self == Self::OfEarlierWrites && !is_synced)
    }
}

/// A panic rolls its transaction back as it unwinds, so the connection is still sound.
pub(crate) struct Database(Workers<Open>);

struct Open {
    connection: Connection,
    /// Whether the last write through this connection synced the log.
    is_synced: bool,
}

impl Database {
    pub(crate) fn open(path: &Path, schema: &Schema) -> Result<Self> {
        let connection = connect(path, schema).map_err(|error| error.at(path))?;
        Workers::start("sqlite", vec![Open { connection, is_synced: false }]).map(Self)
    }

    pub(crate) async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.0.run(|open| work(&open.connection)).await
    }

    /// Runs `work` in one transaction, which an error rolls back.
    pub(crate) async fn write<T: Send + 'static>(
        &self,
        durability: Durability,
        work: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.0
            .run(move |Open { connection, is_synced }| {
                let syncs = durability.syncs(std::mem::take(is_synced));
                connection.pragma_update(None, "synchronous", if syncs { "FULL" } else { "NORMAL" })?;
                let changes = connection.total_changes();
                let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
                let value = work(&transaction)?;
                transaction.commit()?;
                // A commit that writes nothing syncs nothing.
                *is_synced = syncs && connection.total_changes() > changes;
                Ok(value)
            })
            .await
    }
}

/// Opens the file, and brings it to the newest format.
pub(crate) fn connect(path: &Path, schema: &Schema) -> Result<Connection> {
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    // What is erased or swept must not stay readable in the file.
    connection.pragma_update(None, "secure_delete", true)?;
    connection.set_prepared_statement_cache_capacity(64);
    let (_, pending) = schema.split(&connection)?;
    use_write_ahead_log(&connection)?;
    if !pending.is_empty() {
        schema.migrate(&mut connection)?;
    }
    Ok(connection)
}

/// SQLite does not wait for this one lock, which processes that create the store together contend for.
fn use_write_ahead_log(connection: &Connection) -> Result<()> {
    let deadline = Instant::now() + BUSY_TIMEOUT;
    loop {
        match connection.pragma_update(None, "journal_mode", "WAL") {
            Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) && Instant::now() < deadline => {
                std::thread::sleep(Duration::from_millis(5));
            }
            result => return Ok(result?),
        }
    }
}

/// Runs a conditional write, and is a conflict if it touched no row.
pub(crate) fn write_row(connection: &Connection, sql: &str, params: impl Params, conflict: &str) -> Result<()> {
    match connection.prepare_cached(sql)?.execute(params)? {
        0 => Err(StoreError::conflict(conflict)),
        _ => Ok(()),
    }
}

/// Reads the JSON in the first column of at most one row.
pub(crate) fn read_json<T: DeserializeOwned>(
    connection: &Connection,
    sql: &str,
    params: impl Params,
) -> Result<Option<T>> {
    let text: Option<String> = connection.prepare_cached(sql)?.query_row(params, |row| row.get(0)).optional()?;
    Ok(text.map(|text| serde_json::from_str(&text)).transpose()?)
}

#[cfg(test)]
mod tests {
    use super::Durability::{Now, OfEarlierWrites, WithNextWrite};
    use super::*;

    #[tokio::test]
    async fn a_sync_is_spared_only_just_after_a_write_that_reached_the_disk() {
        const FULL: u8 = 2;
        const INSERT: &str = "INSERT INTO rows VALUES (1)";
        let folder = tempfile::tempdir().unwrap();
        let database =
            Database::open(&folder.path().join("db"), &Schema { oldest: 1, scripts: &["CREATE TABLE rows (number)"] })
                .unwrap();
        let syncs = async |durability, sql: &'static str| {
            let write = move |db: &Connection| {
                db.execute(sql, [])?;
                Ok(db.pragma_query_value(None, "synchronous", |row| row.get::<_, u8>(0))? == FULL)
            };
            database.write(durability, write).await
        };
        for (before, sql, is_needed) in [
            (Now, INSERT, false),
            (WithNextWrite, INSERT, true),
            (Now, "DELETE FROM rows WHERE false", true),
            (Now, "no SQL", true),
        ] {
            let _ = syncs(before, sql).await;
            assert_eq!(syncs(OfEarlierWrites, INSERT).await.unwrap(), is_needed, "after {sql}");
        }
    }
}
