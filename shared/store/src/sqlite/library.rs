//! Documents and jobs in SQLite.

use async_trait::async_trait;
use rusqlite::{Connection, Row, params};

use super::database::{Database, Durability, json_column, read_all_json, read_json, write_row};
use crate::{DocumentEntry, JobRecord, Library, Result, Tenant};

#[async_trait]
impl Library for Database {
    async fn entry(&self, tenant: &Tenant, document_id: &str) -> Result<DocumentEntry> {
        let document_id = document_id.to_owned();
        let read = move |db: &Connection, tenant: &str| {
            let sql = "SELECT id, writes, asked_at_us, record FROM documents WHERE tenant = ?1 AND id = ?2";
            let found = db.prepare_cached(sql)?.query_and_then([tenant, &document_id], read_entry)?.next();
            found.unwrap_or(Ok(DocumentEntry { document_id, ..DocumentEntry::default() }))
        };
        self.read(tenant, read).await
    }

    async fn entries(&self, tenant: &Tenant) -> Result<Vec<DocumentEntry>> {
        let sql = "SELECT id, writes, asked_at_us, record FROM documents WHERE tenant = ?1 ORDER BY id";
        self.read(tenant, move |db, tenant| db.prepare_cached(sql)?.query_and_then([tenant], read_entry)?.collect())
            .await
    }

    async fn publish(&self, tenant: &Tenant, entry: DocumentEntry, job: Option<JobRecord>) -> Result<()> {
        let publish = move |db: &Connection, tenant: &str| {
            let sql = match entry.writes {
                0 => "INSERT OR IGNORE INTO documents VALUES (?1, ?2, ?3 + 1, ?4, ?5)",
                _ => {
                    "UPDATE documents SET writes = ?3 + 1, asked_at_us = ?4, record = ?5
                     WHERE tenant = ?1 AND id = ?2 AND writes = ?3"
                }
            };
            let record = serde_json::to_string(&entry.document)?;
            let row = params![tenant, entry.document_id, entry.writes, entry.asked_at_us, record];
            write_row(db, sql, row, "the document has moved on")?;
            job.map_or(Ok(()), |job| write_job(db, tenant, &job))
        };
        self.write(Durability::Now, tenant, publish).await
    }

    async fn put_job(&self, tenant: &Tenant, job: JobRecord) -> Result<()> {
        self.write(Durability::Now, tenant, move |db, tenant| write_job(db, tenant, &job)).await
    }

    async fn job(&self, tenant: &Tenant, job_id: &str) -> Result<Option<JobRecord>> {
        let id = job_id.to_owned();
        let sql = "SELECT record FROM jobs WHERE tenant = ?1 AND id = ?2";
        self.read(tenant, move |db, tenant| read_json(db, sql, [tenant, &id])).await
    }

    async fn lapsed_jobs(&self, tenant: &Tenant, now_ms: i64) -> Result<Vec<JobRecord>> {
        let sql = "SELECT record FROM jobs WHERE tenant = ?1 AND lease_until_ms < ?2";
        self.read(tenant, move |db, tenant| read_all_json(db, sql, params![tenant, now_ms])).await
    }
}

fn read_entry(row: &Row) -> Result<DocumentEntry> {
    let document = json_column(row, 3)?;
    Ok(DocumentEntry { document_id: row.get(0)?, writes: row.get(1)?, asked_at_us: row.get(2)?, document })
}

fn write_job(db: &Connection, tenant: &str, job: &JobRecord) -> Result<()> {
    let sql = "INSERT INTO jobs VALUES (?1, ?2, ?3, ?4)
               ON CONFLICT DO UPDATE SET lease_until_ms = ?3, record = ?4 WHERE lease_until_ms IS NOT NULL";
    let row = params![tenant, job.id, job.state.lease_until_ms(), serde_json::to_string(job)?];
    write_row(db, sql, row, "the job has ended")
}
