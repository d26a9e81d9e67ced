//! Records and counters in SQLite.

use async_trait::async_trait;
use rusqlite::{Connection, Row, params};

use super::database::{Database, Durability, json_column, read_json, write_row};
use super::history::page_clause;
use crate::{Counters, Counts, Page, Record, Records, Result, Tenant, check_key, now_ms};

const LIVE_RECORDS: &str = "SELECT key, version, expires_at_ms, body FROM records
    WHERE tenant = ?1 AND kind = ?2 AND (expires_at_ms IS NULL OR expires_at_ms >= ?3)";

#[async_trait]
impl Records for Database {
    async fn get(&self, tenant: &Tenant, kind: &'static str, key: &str) -> Result<Option<Record>> {
        let key = key.to_owned();
        let read = move |db: &Connection, tenant: &str| {
            let mut query = db.prepare_cached(&format!("{LIVE_RECORDS} AND key = ?4"))?;
            query.query_and_then(params![tenant, kind, now_ms(), key], read_record)?.next().transpose()
        };
        self.read_one(tenant, read).await
    }

    async fn put(&self, tenant: &Tenant, kind: &'static str, record: Record) -> Result<()> {
        check_key(&record.key)?;
        let Record { key, version, expires_at_ms, body } = record;
        let sql = if version == 0 {
            "INSERT INTO records VALUES (?1, ?2, ?3, ?4 + 1, ?5, ?6)
             ON CONFLICT DO UPDATE SET version = 1, expires_at_ms = ?5, body = ?6 WHERE expires_at_ms < ?7"
        } else {
            "UPDATE records SET version = ?4 + 1, expires_at_ms = ?5, body = ?6 WHERE tenant = ?1 AND kind = ?2
             AND key = ?3 AND version = ?4 AND (expires_at_ms IS NULL OR expires_at_ms >= ?7)"
        };
        let write = move |db: &Connection, tenant: &str| {
            let row = params![tenant, kind, key, version, expires_at_ms, body.to_string(), now_ms()];
            write_row(db, sql, row, "the record has changed")
        };
        self.write(Durability::Now, tenant, write).await
    }

    async fn delete(&self, tenant: &Tenant, kind: &'static str, key: &str) -> Result<()> {
        let key = key.to_owned();
        let sql = "DELETE FROM records WHERE tenant = ?1 AND kind = ?2 AND key = ?3";
        let delete = move |db: &Connection, tenant: &str| Ok(db.prepare_cached(sql)?.execute([tenant, kind, &key])?);
        self.write(Durability::Now, tenant, delete).await.map(drop)
    }

    async fn list(&self, tenant: &Tenant, kind: &'static str, page: Page) -> Result<Vec<Record>> {
        let Some((first, last)) = page.bounds() else { return Ok(Vec::new()) };
        let is_one = page.limit == 1;
        let order = if page.descending { "DESC" } else { "ASC" };
        let sql = format!("{LIVE_RECORDS} AND key BETWEEN ?4 AND ?5 AND key IS NOT ?6 ORDER BY key {order} LIMIT ?7");
        let read = move |db: &Connection, tenant: &str| {
            let row = params![tenant, kind, now_ms(), first, last, page.after, page.limit];
            db.prepare_cached(&sql)?.query_and_then(row, read_record)?.collect()
        };
        if is_one { self.read_one(tenant, read).await } else { self.read(tenant, read).await }
    }
}

#[async_trait]
impl Counters for Database {
    async fn add(
        &self,
        tenant: &Tenant,
        kind: &'static str,
        key: &str,
        amounts: Counts,
        keep_until_ms: Option<i64>,
    ) -> Result<Counts> {
        check_key(key)?;
        let key = key.to_owned();
        let add = move |db: &Connection, tenant: &str| {
            let sql = "SELECT counts FROM counters WHERE tenant = ?1 AND kind = ?2 AND key = ?3";
            let mut counts: Counts = read_json(db, sql, [tenant, kind, &key])?.unwrap_or_default();
            for (name, amount) in amounts {
                let sum = counts.entry(name).or_default();
                *sum = sum.saturating_add(amount);
            }
            let row = params![tenant, kind, key, keep_until_ms, serde_json::to_string(&counts)?];
            db.prepare_cached("INSERT OR REPLACE INTO counters VALUES (?1, ?2, ?3, ?4, ?5)")?.execute(row)?;
            Ok(counts)
        };
        self.write(Durability::WithNextWrite, tenant, add).await
    }

    async fn rows(&self, tenant: &Tenant, kind: &'static str, page: Page) -> Result<Vec<(String, Counts)>> {
        let columns = [("kind", Some(kind))];
        let sql = format!("SELECT key, counts FROM counters {}", page_clause("key", &columns, &page));
        self.read_page(tenant, sql, &columns, &page, |row| Ok((row.get(0)?, json_column(row, 1)?))).await
    }
}

fn read_record(row: &Row) -> Result<Record> {
    let body = json_column(row, 3)?;
    Ok(Record { key: row.get(0)?, version: row.get(1)?, expires_at_ms: row.get(2)?, body })
}
