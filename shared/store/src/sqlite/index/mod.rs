//! The search index: kept in SQLite, and searched exactly in a copy of each revision's terms and int8 vectors.

mod cache;
mod rank;
mod segment;

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use async_trait::async_trait;
use rusqlite::{Connection, TransactionBehavior, params};

use self::cache::Cache;
use self::segment::Segment;
use super::Schema;
use super::database::{connect, json_column, read_all_json};
use crate::blocking::{off_thread, read_off_thread};
use crate::files::{beside, unless_absent};
use crate::quantise::quantise;
use crate::{ErrorKind, Hit, Index, IndexStats, Passage, Posting, Result, SearchScope, StoreError, Tenant, Vectors};

pub(crate) const INDEX_SCHEMA: Schema = Schema { oldest: 2, scripts: &[include_str!("format-2.sql")] };

/// Each call opens the file anew, for well under a millisecond. So searches run side by side, a broken file fails
/// only the calls that need it, and one that another process has rebuilt is seen at once.
pub(crate) struct SearchIndex {
    path: PathBuf,
    cache: Arc<Cache>,
}

impl SearchIndex {
    pub(crate) fn new(path: PathBuf) -> Self {
        Self { path, cache: Arc::default() }
    }

    async fn transact<T: Send + 'static>(
        &self,
        behavior: TransactionBehavior,
        work: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let path = self.path.clone();
        let only_reads = matches!(behavior, TransactionBehavior::Deferred);
        let transact = move || {
            let mut connection = connect(&path, &INDEX_SCHEMA)?;
            let transaction = connection.transaction_with_behavior(behavior)?;
            let value = work(&transaction)?;
            transaction.commit()?;
            Ok(value)
        };
        let done = if only_reads { read_off_thread(transact).await } else { off_thread(transact).await };
        done.map_err(|error| with_advice(error, &self.path))
    }

    async fn search<T: Send + 'static>(
        &self,
        scope: &SearchScope,
        work: impl FnOnce(&Connection, &[Arc<Segment>]) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let scope = scope.clone();
        let cache = self.cache.clone();
        self.transact(TransactionBehavior::Deferred, move |db| work(db, &cache.segments(db, &scope)?)).await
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
                db.prepare_cached("INSERT INTO words VALUES (?1, ?2)")?.execute(params![id, terms.join(" ")])?;
                restamp(db, tenant, &passage.revision)?;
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
            restamp(db, tenant, &vectors.revision)
        };
        self.write(tenant, put).await
    }

    async fn remove(&self, tenant: &Tenant, revision: &str) -> Result<()> {
        self.cache.forget(tenant.as_str(), revision);
        let revision = revision.to_owned();
        let remove = move |db: &Connection, tenant: &str| {
            db.execute("DELETE FROM passages WHERE tenant = ?1 AND revision = ?2", [tenant, &revision])?;
            db.execute("DELETE FROM revisions WHERE tenant = ?1 AND revision = ?2", [tenant, &revision])?;
            Ok(())
        };
        self.write(tenant, remove).await
    }

    async fn by_terms(&self, scope: &SearchScope, terms: &[String], limit: u32) -> Result<Vec<Hit>> {
        let terms = terms.to_vec();
        self.search(scope, move |db, segments| hits(db, rank::by_terms(segments, &terms, limit as usize))).await
    }

    async fn by_vector(&self, scope: &SearchScope, embedder: &str, vector: &[f32], limit: u32) -> Result<Vec<Hit>> {
        let embedder = embedder.to_owned();
        let vector = vector.to_vec();
        self.search(scope, move |db, segments| hits(db, rank::by_vector(segments, &embedder, &vector, limit as usize)))
            .await
    }

    async fn frequencies(&self, scope: &SearchScope, groups: &[Vec<String>]) -> Result<Vec<u32>> {
        let groups = groups.to_vec();
        let count = move |_: &Connection, segments: &[Arc<Segment>]| {
            let in_all =
                |terms: &Vec<String>| segments.iter().map(|segment| rank::frequency(segment, terms) as u32).sum();
            Ok(groups.iter().map(in_all).collect())
        };
        self.search(scope, count).await
    }

    async fn passages(&self, tenant: &Tenant, revision: &str, numbers: Range<u32>) -> Result<Vec<Passage>> {
        let sql = "SELECT passage FROM passages JOIN texts USING (id)
                   WHERE tenant = ?1 AND revision = ?2 AND number >= ?3 AND number < ?4 ORDER BY number";
        let values = (tenant.to_string(), revision.to_owned(), numbers.start, numbers.end);
        self.transact(TransactionBehavior::Deferred, move |db| read_all_json(db, sql, values)).await
    }

    async fn without_vectors(&self, scope: &SearchScope, embedder: &str, limit: u32) -> Result<Vec<Passage>> {
        let sql = "SELECT passage FROM passages JOIN texts USING (id)
                   WHERE tenant = ?1 AND revision IN (SELECT value FROM json_each(?2)) AND embedder IS NOT ?3 LIMIT ?4";
        let values = (scope.tenant.to_string(), serde_json::to_string(&scope.revisions)?, embedder.to_owned(), limit);
        self.transact(TransactionBehavior::Deferred, move |db| read_all_json(db, sql, values)).await
    }

    async fn stats(&self, scope: &SearchScope, embedder: &str) -> Result<IndexStats> {
        let embedder = embedder.to_owned();
        let count = move |_: &Connection, segments: &[Arc<Segment>]| {
            let matrices = segments.iter().filter_map(|segment| segment.vectors(&embedder));
            let passages = segments.iter().map(|segment| segment.ids.len() as u32).sum();
            Ok(IndexStats { passages, vectors: matrices.map(|matrix| matrix.rows.len() as u32).sum() })
        };
        self.search(scope, count).await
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
        let path = self.path.clone();
        off_thread(move || remove_database(&path).map_err(|error| StoreError::from(error).at(&path))).await
    }
}

fn restamp(db: &Connection, tenant: &str, revision: &str) -> Result<()> {
    db.prepare_cached("REPLACE INTO revisions VALUES (?1, ?2, random())")?.execute([tenant, revision])?;
    Ok(())
}

fn hits(db: &Connection, scored: Vec<(i64, f32)>) -> Result<Vec<Hit>> {
    let mut text = db.prepare("SELECT passage FROM texts WHERE id = ?1")?;
    let mut passage = |id: i64| text.query_row([id], |row| Ok(json_column::<Passage>(row, 0)));
    scored.into_iter().map(|(id, score)| Ok(Hit { passage: passage(id)??, score })).collect()
}

fn remove_database(path: &Path) -> io::Result<()> {
    let files = ["-wal", "-shm", ""].map(|suffix| beside(path, suffix));
    files.iter().try_for_each(|file| unless_absent(fs::remove_file(file)).map(drop))
}

fn with_advice(error: StoreError, path: &Path) -> StoreError {
    let advice = match error.kind() {
        ErrorKind::Corrupt => "Run `glovebox reindex` to rebuild it",
        ErrorKind::Unavailable => "Check the disk and the file's permissions, or delete it and run `glovebox reindex`",
        ErrorKind::Conflict | ErrorKind::Full | ErrorKind::NewerFormat => return error.at(path),
    };
    StoreError::new(error.kind(), format!("the search index {} cannot be used: {error}. {advice}", path.display()))
}
