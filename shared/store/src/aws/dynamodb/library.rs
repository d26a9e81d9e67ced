use async_trait::async_trait;

use super::Table;
use super::key::{Key, Partition};
use super::row::Row;
use super::write::{Expect, Write};
use crate::aws::failure::unavailable;
use crate::{DocumentEntry, JobRecord, Library, Result, Tenant};

/// A job's row has these two versions, however often it is written.
const OPEN: i64 = 1;
const ENDED: i64 = 2;

#[async_trait]
impl Library for Table {
    async fn entry(&self, tenant: &Tenant, document_id: &str) -> Result<DocumentEntry> {
        let row = self.get(Partition::documents(tenant).row(document_id)).await?;
        Ok(row
            .map_or_else(|| DocumentEntry { document_id: document_id.into(), ..DocumentEntry::default() }, read_entry))
    }

    async fn entries(&self, tenant: &Tenant) -> Result<Vec<DocumentEntry>> {
        let rows = self.query(Partition::documents(tenant), None).await?;
        let mut entries: Vec<_> = rows.into_iter().map(read_entry).collect();
        entries.sort_by(|a, b| a.document_id.cmp(&b.document_id));
        Ok(entries)
    }

    async fn publish(&self, tenant: &Tenant, entry: DocumentEntry, job: Option<JobRecord>) -> Result<()> {
        let key = Partition::documents(tenant).row(&entry.document_id);
        let mut writes = vec![Write::advance(key, entry.writes, entry, "the document has moved on")?];
        if let Some(job) = job {
            writes.extend(write_job(tenant, &job)?);
        }
        self.transact(&writes).await
    }

    async fn put_job(&self, tenant: &Tenant, job: JobRecord) -> Result<()> {
        let conflict = match self.transact(&write_job(tenant, &job)?).await {
            Err(error) if error.is_conflict() => error,
            written => return written,
        };
        // Callers take a conflict to mean that the job has ended, so a mere collision must not pass for one.
        match self.get::<JobRecord>(Key::job(tenant, &job.id)).await? {
            Some(Row { version: ENDED, .. }) => Err(conflict),
            _ => Err(unavailable("DynamoDB", conflict)),
        }
    }

    async fn job(&self, tenant: &Tenant, job_id: &str) -> Result<Option<JobRecord>> {
        self.body(Key::job(tenant, job_id)).await
    }

    async fn lapsed_jobs(&self, tenant: &Tenant, now_ms: i64) -> Result<Vec<JobRecord>> {
        let open = self.query::<JobRecord>(Partition::open_jobs(tenant), None).await?.into_iter().map(|row| row.body);
        Ok(open.filter(|job| job.state.lease_until_ms().is_some_and(|until_ms| until_ms < now_ms)).collect())
    }
}

fn read_entry(row: Row<DocumentEntry>) -> DocumentEntry {
    DocumentEntry { writes: row.version, ..row.body }
}

/// While a job is open it has a copy among the open jobs, so that finding the lapsed ones reads no others.
fn write_job(tenant: &Tenant, job: &JobRecord) -> Result<[Write; 2]> {
    let expect = Expect::AbsentOrVersion(OPEN);
    let conflict = "the job has ended";
    let put = |key, version| Write::put(key, Row { version, body: job }, expect, conflict);
    let own = Key::job(tenant, &job.id);
    let copy = Partition::open_jobs(tenant).row(&job.id);
    Ok(match job.state.lease_until_ms() {
        Some(_) => [put(own, OPEN)?, put(copy, OPEN)?],
        None => [put(own, ENDED)?, Write::delete(copy, expect, conflict)],
    })
}
