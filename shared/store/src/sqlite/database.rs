//! One SQLite file: its transactions, and the thread that runs them.

use std::cell::Cell;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, Params, Row, Transaction, TransactionBehavior};
use serde::de::DeserializeOwned;

use super::Schema;
use crate::blocking::Workers;
use crate::{Result, StoreError, Tenant};

/// The log is cut back to this after a large transaction. In normal use it stays at 4 MB.
const MAX_IDLE_LOG_BYTES: i64 = 8 << 20;
/// The value of `PRAGMA auto_vacuum` under which free pages can be given back a few at a time.
const INCREMENTAL_VACUUM: i64 = 2;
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

/// Each method passes the tenant's name on to its `work`.
pub(crate) struct Database {
    // Dropped first, so that the last job ends before the file is closed.
    worker: Workers,
    state: Arc<Mutex<State>>,
}

/// A panic rolls its transaction back as it unwinds, so the connection is still sound.
struct State {
    connection: Connection,
    /// Whether the last write through this connection synced the log.
    is_synced: Cell<bool>,
}

impl State {
    fn must_sync(&self, durability: Durability) -> bool {
        durability == Durability::Now || (durability == Durability::OfEarlierWrites && !self.is_synced.get())
    }

    /// Waits at most `wait` for another process's write. Gives the transaction, and whether its commit will sync.
    fn begin(&self, durability: Durability, wait: Duration) -> Result<(Transaction<'_>, bool)> {
        let syncs = self.must_sync(durability);
        self.connection.pragma_update(None, "synchronous", if syncs { "FULL" } else { "NORMAL" })?;
        self.connection.busy_timeout(wait)?;
        let transaction = Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate);
        self.connection.busy_timeout(BUSY_TIMEOUT)?;
        Ok((transaction?, syncs))
    }

    fn commit<T>(
        &self,
        (transaction, syncs): (Transaction, bool),
        tenant: &Tenant,
        work: impl FnOnce(&Connection, &str) -> Result<T>,
    ) -> Result<T> {
        self.is_synced.set(false);
        let changes = self.connection.total_changes();
        let value = work(&transaction, tenant.as_str())?;
        transaction.commit()?;
        // A commit that writes nothing syncs nothing.
        self.is_synced.set(syncs && self.connection.total_changes() > changes);
        Ok(value)
    }
}

impl Database {
    pub(crate) fn open(path: &Path, schema: &Schema) -> Result<Self> {
        let connection = connect(path, schema).map_err(|error| error.at(path))?;
        connection.pragma_update(None, "journal_size_limit", MAX_IDLE_LOG_BYTES)?;
        let state = Arc::new(Mutex::new(State { connection, is_synced: Cell::new(false) }));
        Ok(Self { worker: Workers::start("sqlite", 1)?, state })
    }

    /// For one row by its key, which takes less time than waking a thread. So it runs on the caller's thread if the
    /// connection is idle. With a write-ahead log, a read waits for no other process's write.
    pub(crate) async fn read_one<T: Send + 'static>(
        &self,
        tenant: &Tenant,
        work: impl FnOnce(&Connection, &str) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        if let Ok(state) = self.state.try_lock() {
            return work(&state.connection, tenant.as_str());
        }
        self.read(tenant, work).await
    }

    pub(crate) async fn read<T: Send + 'static>(
        &self,
        tenant: &Tenant,
        work: impl FnOnce(&Connection, &str) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let tenant = tenant.clone();
        self.run(move |state| work(&state.connection, tenant.as_str())).await
    }

    /// Runs `work` in one transaction, which an error rolls back.
    pub(crate) async fn write<T: Send + 'static>(
        &self,
        durability: Durability,
        tenant: &Tenant,
        work: impl FnOnce(&Connection, &str) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let tenant = tenant.clone();
        self.run(move |state| state.commit(state.begin(durability, BUSY_TIMEOUT)?, &tenant, work)).await
    }

    /// As [`write`](Self::write), for a few rows. If that need not wait for the disk or for a lock, it takes less time
    /// than waking a thread, and runs on the caller's.
    pub(crate) async fn write_few<T: Send + 'static>(
        &self,
        durability: Durability,
        tenant: &Tenant,
        work: impl FnOnce(&Connection, &str) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        if let Ok(state) = self.state.try_lock()
            && !state.must_sync(durability)
            && let Ok(transaction) = state.begin(durability, Duration::ZERO)
        {
            return state.commit(transaction, tenant, work);
        }
        self.write(durability, tenant, work).await
    }

    async fn run<T: Send + 'static>(&self, work: impl FnOnce(&State) -> Result<T> + Send + 'static) -> Result<T> {
        let state = self.state.clone();
        self.worker.run(move || work(&state.lock().unwrap_or_else(PoisonError::into_inner))).await
    }
}

/// Rewrites a file that began in format 3, in one transaction. That takes long, so it is tried only after a migration.
fn enable_shrinking(db: &Connection) -> Result<()> {
    if db.pragma_query_value(None, "auto_vacuum", |row| row.get::<_, i64>(0))? != INCREMENTAL_VACUUM {
        db.pragma_update(None, "auto_vacuum", INCREMENTAL_VACUUM)?;
        let rewritten = db.execute_batch("VACUUM");
        // Also after a failure, whose log may have filled the disk.
        db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()))?;
        rewritten?;
    }
    Ok(())
}

/// Opens the file, and brings it to the newest format.
pub(crate) fn connect(path: &Path, schema: &Schema) -> Result<Connection> {
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    // What is erased or swept must not stay readable in the file.
    connection.pragma_update(None, "secure_delete", true)?;
    connection.set_prepared_statement_cache_capacity(64);
    // Or SQLite compiles a cached statement again whenever a LIMIT is bound.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    let (applied, pending) = schema.split(&connection)?;
    if applied.is_empty() {
        // A new file needs no rewrite for this. If another process is creating the file too, that one sets it.
        let _ = connection.pragma_update(None, "auto_vacuum", INCREMENTAL_VACUUM);
    }
    use_write_ahead_log(&connection)?;
    if !pending.is_empty()
        && schema.migrate(&mut connection)?
        && let Err(error) = enable_shrinking(&connection)
    {
        tracing::warn!(%error, "{} is whole, but could not be compacted and will not shrink", path.display());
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
pub(crate) fn read_json<T: DeserializeOwned>(db: &Connection, sql: &str, params: impl Params) -> Result<Option<T>> {
    db.prepare_cached(sql)?.query_and_then(params, |row| json_column(row, 0))?.next().transpose()
}

/// Reads the JSON in the first column of every row.
pub(crate) fn read_all_json<T: DeserializeOwned>(db: &Connection, sql: &str, params: impl Params) -> Result<Vec<T>> {
    db.prepare_cached(sql)?.query_and_then(params, |row| json_column(row, 0))?.collect()
}

pub(crate) fn json_column<T: DeserializeOwned>(row: &Row, column: usize) -> Result<T> {
    Ok(serde_json::from_str(&row.get::<_, String>(column)?)?)
}

#[cfg(test)]
mod tests {
    use super::Durability::{Now, OfEarlierWrites, WithNextWrite};
    use super::*;

    /// A file in format 1, with one row.
    fn old_file(path: &Path) -> Connection {
        let db = Connection::open(path).unwrap();
        use_write_ahead_log(&db).unwrap();
        db.execute_batch("CREATE TABLE kept (number); INSERT INTO kept VALUES (7); PRAGMA user_version = 1").unwrap();
        db
    }

    #[test]
    fn a_rewrite_without_room_loses_nothing_and_is_not_repeated() {
        // The page limit stands for a full disk, and ends with the connection that migrates.
        for (migration, auto_vacuum) in [("PRAGMA max_page_count = 1", 0), ("", INCREMENTAL_VACUUM)] {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("db");
            drop(old_file(&path));
            let schema = Schema { oldest: 1, scripts: vec!["", migration].leak() };
            for _ in 0..2 {
                let database = Database::open(&path, &schema).unwrap();
                assert_eq!(folder.path().join("db-wal").metadata().map_or(0, |log| log.len()), 0);
                let state = database.state.lock().unwrap();
                let read = |sql: &str| state.connection.query_row(sql, [], |row| row.get::<_, i64>(0)).unwrap();
                let found = ["SELECT number FROM kept", "PRAGMA user_version", "PRAGMA auto_vacuum"].map(read);
                assert_eq!(found, [7, 2, auto_vacuum]);
            }
        }
    }

    #[test]
    fn waiting_in_vain_for_another_migration_says_to_try_again() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("db");
        let schema = Schema { oldest: 1, scripts: &["", "CREATE TABLE added (number)"] };
        let mut first = old_file(&path);
        let mut second = Connection::open(&path).unwrap();
        second.busy_timeout(Duration::ZERO).unwrap();
        first.execute_batch("BEGIN IMMEDIATE").unwrap();

        let message = schema.migrate(&mut second).unwrap_err().to_string();

        assert!(message.contains("migration") && message.contains("try again"), "{message}");
        first.execute_batch("ROLLBACK").unwrap();
        assert!(schema.migrate(&mut first).unwrap());
        assert!(!schema.migrate(&mut second).unwrap());
    }

    #[tokio::test]
    async fn a_sync_is_spared_only_just_after_a_write_that_reached_the_disk() {
        const FULL: u8 = 2;
        const INSERT: &str = "INSERT INTO rows VALUES (1)";
        let folder = tempfile::tempdir().unwrap();
        let database =
            Database::open(&folder.path().join("db"), &Schema { oldest: 1, scripts: &["CREATE TABLE rows (number)"] })
                .unwrap();
        let syncs = async |durability, sql: &'static str| {
            let write = move |db: &Connection, _: &str| {
                db.execute(sql, [])?;
                Ok(db.pragma_query_value(None, "synchronous", |row| row.get::<_, u8>(0))? == FULL)
            };
            database.write(durability, &Tenant::default(), write).await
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
