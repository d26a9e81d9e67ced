//! The search index: FTS5 for terms, and an exact scan of int8 vectors.

use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

use async_trait::async_trait;
use rusqlite::{Connection, Row, TransactionBehavior, params};

use super::database::connect;
use crate::blocking::off_thread;
use crate::quantise::quantise;
use crate::{Census, ErrorKind, Hit, Index, Passage, Posting, Result, Scope, StoreError, Tenant, Vectors};

const MIGRATIONS: &[&str] = &[include_str!("index.sql")];
const IN_SCOPE: &str = "tenant = ?1 AND revision IN (SELECT value FROM json_each(?2))";

/// Each call opens the file anew, for well under a millisecond. So searches run side by side, a broken file fails
/// only the calls that need it, and one that another process has rebuilt is seen at once.
pub(crate) struct SearchIndex(PathBuf);

impl SearchIndex {
    pub(crate) fn new(path: PathBuf) -> Self {
        Self(path)
    }

    async fn transact<T: Send + 'static>(
        &self,
        behavior: TransactionBehavior,
        work: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let path = self.0.clone();
        let transact = move || {
            let mut connection = connect(&path, MIGRATIONS)?;
            let transaction = connection.transaction_with_behavior(behavior)?;
            let value = work(&transaction)?;
            transaction.commit()?;
            Ok(value)
        };
        off_thread(transact).await.map_err(|error| with_advice(error, &self.0))
    }

    /// `work` gets the two parameters of [`IN_SCOPE`].
    async fn read<T: Send + 'static>(
        &self,
        scope: &Scope,
        work: impl FnOnce(&Connection, &str, &str) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (tenant, revisions) = (scope.tenant.clone(), serde_json::to_string(&scope.revisions)?);
        self.transact(TransactionBehavior::Deferred, move |db| work(db, tenant.as_str(), &revisions)).await
    }

    async fn write(
        &self,
        tenant: &Tenant,
        work: impl FnOnce(&Connection, &str) -> Result<()> + Send + 'static,
    ) -> Result<()> {
        let tenant = tenant.clone();
        self.transact(TransactionBehavior::Immediate, move |db| work(db, tenant.as_str())).await
    }
}

#[async_trait]
impl Index for SearchIndex {
    async fn add(&self, tenant: &Tenant, postings: Vec<Posting>) -> Result<()> {
        let add = move |db: &Connection, tenant: &str| {
            for Posting { passage, terms } in postings {
                let sql = "INSERT OR IGNORE INTO passages (tenant, revision, number) VALUES (?1, ?2, ?3)";
                if db.prepare_cached(sql)?.execute(params![tenant, passage.revision, passage.number])? == 0 {
                    continue;
                }
                let id = db.last_insert_rowid();
                db.prepare_cached("INSERT INTO texts VALUES (?1, ?2)")?
                    .execute(params![id, serde_json::to_string(&passage)?])?;
                db.prepare_cached("INSERT INTO terms (rowid, joined) VALUES (?1, ?2)")?
                    .execute(params![id, terms.join(" ")])?;
            }
            Ok(())
        };
        self.write(tenant, add).await
    }

    async fn put_vectors(&self, tenant: &Tenant, vectors: Vectors) -> Result<()> {
        let put = move |db: &Connection, tenant: &str| {
            let passage = "tenant = ?1 AND revision = ?2 AND number = ?3";
            let mut mark = db.prepare(&format!("UPDATE passages SET embedder = ?4 WHERE {passage}"))?;
            let mut put =
                db.prepare(&format!("REPLACE INTO vectors SELECT id, ?4, ?5 FROM passages WHERE {passage}"))?;
            for (number, vector) in &vectors.by_number {
                let (scale, bytes) = quantise(vector);
                mark.execute(params![tenant, vectors.revision, number, vectors.embedder])?;
                put.execute(params![tenant, vectors.revision, number, scale, bytes])?;
            }
            Ok(())
        };
        self.write(tenant, put).await
    }

    async fn remove(&self, tenant: &Tenant, revision: &str) -> Result<()> {
        let revision = revision.to_owned();
        let sql = "DELETE FROM passages WHERE tenant = ?1 AND revision = ?2";
        self.write(tenant, move |db, tenant| Ok(db.execute(sql, [tenant, &revision]).map(drop)?)).await
    }

    async fn by_terms(&self, scope: &Scope, terms: &[String], limit: u32) -> Result<Vec<Hit>> {
        let expression = expression(terms, " OR ");
        let search = move |db: &Connection, tenant: &str, revisions: &str| {
            // CROSS JOIN fixes the order: left to itself, SQLite may run the match once for every passage.
            let sql = format!(
                "SELECT id, -bm25(terms) AS score FROM terms CROSS JOIN passages ON id = terms.rowid
                 WHERE terms MATCH ?3 AND {IN_SCOPE} ORDER BY score DESC, id LIMIT ?4"
            );
            db.prepare(&sql)?
                .query_and_then(params![tenant, revisions, expression, limit], |row| hit(db, row.get(0)?, row.get(1)?))?
                .collect()
        };
        self.read(scope, search).await
    }

    async fn by_vector(&self, scope: &Scope, embedder: &str, vector: &[f32], limit: u32) -> Result<Vec<Hit>> {
        let (embedder, vector) = (embedder.to_owned(), vector.to_vec());
        let search = move |db: &Connection, tenant: &str, revisions: &str| {
            let sql = format!(
                "SELECT id, scale, bytes FROM passages JOIN vectors USING (id) WHERE {IN_SCOPE} AND embedder = ?3"
            );
            let cosine = |row: &Row| {
                let bytes = row.get_ref(2)?.as_blob()?;
                let dot: f32 = bytes.iter().zip(&vector).map(|(byte, x)| f32::from(byte.cast_signed()) * x).sum();
                Ok((row.get(0)?, dot * row.get::<_, f32>(1)?))
            };
            let mut scored: Vec<(i64, f32)> = db
                .prepare(&sql)?
                .query_map([tenant, revisions, &embedder], cosine)?
                .collect::<rusqlite::Result<_>>()?;
            scored.sort_by(|a, b| b.1.total_cmp(&a.1));
            scored.into_iter().take(limit as usize).map(|(id, score)| hit(db, id, score)).collect()
        };
        self.read(scope, search).await
    }

    async fn frequencies(&self, scope: &Scope, groups: &[Vec<String>]) -> Result<Vec<u32>> {
        let expressions: Vec<_> = groups.iter().map(|terms| expression(terms, " AND ")).collect();
        let count = move |db: &Connection, tenant: &str, revisions: &str| {
            let mut query = db.prepare(&format!(
                "SELECT count(*) FROM terms CROSS JOIN passages ON id = terms.rowid WHERE terms MATCH ?3 AND {IN_SCOPE}"
            ))?;
            expressions.iter().map(|all| Ok(query.query_row([tenant, revisions, all], |row| row.get(0))?)).collect()
        };
        self.read(scope, count).await
    }

    async fn passages(&self, tenant: &Tenant, revision: &str, numbers: Range<u32>) -> Result<Vec<Passage>> {
        let read = move |db: &Connection, tenant: &str, revisions: &str| {
            let sql = format!(
                "SELECT passage FROM passages JOIN texts USING (id)
                 WHERE {IN_SCOPE} AND number >= ?3 AND number < ?4 ORDER BY number"
            );
            db.prepare(&sql)?.query_and_then(params![tenant, revisions, numbers.start, numbers.end], passage)?.collect()
        };
        self.read(&Scope { tenant: tenant.clone(), revisions: vec![revision.to_owned()] }, read).await
    }

    async fn without_vectors(&self, scope: &Scope, embedder: &str, limit: u32) -> Result<Vec<Passage>> {
        let embedder = embedder.to_owned();
        let read = move |db: &Connection, tenant: &str, revisions: &str| {
            let sql = format!(
                "SELECT passage FROM passages JOIN texts USING (id) WHERE {IN_SCOPE} AND embedder IS NOT ?3 LIMIT ?4"
            );
            db.prepare(&sql)?.query_and_then(params![tenant, revisions, embedder, limit], passage)?.collect()
        };
        self.read(scope, read).await
    }

    async fn census(&self, scope: &Scope, embedder: &str) -> Result<Census> {
        let embedder = embedder.to_owned();
        let count = move |db: &Connection, tenant: &str, revisions: &str| {
            let sql = format!("SELECT count(*), count(*) FILTER (WHERE embedder = ?3) FROM passages WHERE {IN_SCOPE}");
            let census = |row: &Row| Ok(Census { passages: row.get(0)?, vectors: row.get(1)? });
            Ok(db.query_row(&sql, [tenant, revisions, &embedder], census)?)
        };
        self.read(scope, count).await
    }

    async fn describe(&self) -> Result<String> {
        Ok("SQLite, with an exact scan of vectors".into())
    }

    async fn reset_if_damaged(&self) -> Result<()> {
        let check = |db: &Connection| Ok(db.query_row("PRAGMA integrity_check(1)", [], |row| row.get::<_, String>(0))?);
        match self.transact(TransactionBehavior::Deferred, check).await {
            Ok(verdict) if verdict == "ok" => return Ok(()),
            Err(error) if error.kind() != ErrorKind::Corrupt => return Err(error),
            _ => {}
        }
        let path = self.0.clone();
        off_thread(move || remove_database(&path).map_err(|error| StoreError::from(error).at(&path))).await
    }
}

/// Each term becomes an FTS5 string, in which only the quote has a meaning. The empty string matches nothing.
fn expression(terms: &[String], operator: &str) -> String {
    if terms.is_empty() {
        return "\"\"".into();
    }
    terms.iter().map(|term| format!("\"{}\"", term.replace(['"', '\0'], " "))).collect::<Vec<_>>().join(operator)
}

fn passage(row: &Row) -> Result<Passage> {
    Ok(serde_json::from_str(&row.get::<_, String>(0)?)?)
}

fn hit(db: &Connection, id: i64, score: f32) -> Result<Hit> {
    let passage =
        db.prepare_cached("SELECT passage FROM texts WHERE id = ?1")?.query_row([id], |row| Ok(passage(row)))?;
    Ok(Hit { passage: passage?, score })
}

fn remove_database(path: &Path) -> io::Result<()> {
    for suffix in ["-wal", "-shm", ""] {
        let mut file = path.as_os_str().to_owned();
        file.push(suffix);
        match std::fs::remove_file(file) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => {}
        }
    }
    Ok(())
}

fn with_advice(error: StoreError, path: &Path) -> StoreError {
    let advice = match error.kind() {
        ErrorKind::Corrupt => "Run `glovebox reindex` to rebuild it",
        ErrorKind::Unavailable => "Check the disk and the file's permissions, or delete it and run `glovebox reindex`",
        ErrorKind::Conflict | ErrorKind::NewerFormat => return error.at(path),
    };
    StoreError::new(error.kind(), format!("the search index {} cannot be used: {error}. {advice}", path.display()))
}
