//! Rebuilds the index from the original files.

use glovebox_error::Result;
use glovebox_knowledge::Job;
use glovebox_knowledge::stored::{CHUNKER_VERSION, Jobs};
use glovebox_store::{DocumentRecord, JobPurpose, Tenant, retry_on_conflict};

use super::{Ingest, Progress};

impl Ingest {
    /// Reads and indexes every document anew, after replacing an index that is damaged. Gives a job for each.
    ///
    /// Ids and version numbers stay. A sound index answers all the while. `progress` also gets the document's name.
    pub async fn reindex(&self, tenant: &Tenant, progress: impl Fn(&str, Progress) + Send + Sync) -> Result<Vec<Job>> {
        self.store.index.reset_if_damaged().await?;
        self.rebuild(tenant, |_| true, progress).await
    }

    /// As [`Self::reindex`], for the documents that an older release read: its misreadings are in their passages.
    ///
    /// A document on which this chunker has failed is left to [`Self::reindex`].
    pub async fn reindex_outdated(
        &self,
        tenant: &Tenant,
        progress: impl Fn(&str, Progress) + Send + Sync,
    ) -> Result<Vec<Job>> {
        let is_outdated =
            |DocumentRecord { current, .. }: &_| current.chunker.max(current.failed_chunker) < CHUNKER_VERSION;
        self.rebuild(tenant, is_outdated, progress).await
    }

    async fn rebuild(
        &self,
        tenant: &Tenant,
        is_due: fn(&DocumentRecord) -> bool,
        progress: impl Fn(&str, Progress) + Send + Sync,
    ) -> Result<Vec<Job>> {
        let jobs = Jobs { store: &self.store, tenant };
        let mut ended = Vec::new();
        for entry in self.store.library.entries(tenant).await? {
            // Read again: the documents before this one may have taken minutes.
            let document = self.store.library.entry(tenant, &entry.document_id).await?.document;
            let Some(document) = document.filter(is_due) else { continue };
            let purpose = JobPurpose::Rebuild { revision: document.current.revision.clone() };
            let job = jobs.create_for_version(&entry.document_id, &document, &document.current, purpose, None).await?;
            let job = self.run(tenant, &job.id, |step| progress(&job.name, step)).await?;
            if job.error.is_some() {
                retry_on_conflict(|| self.note_failure(tenant, &entry.document_id, &document.current.revision)).await?;
            }
            ended.push(job);
        }
        Ok(ended)
    }

    async fn note_failure(&self, tenant: &Tenant, document_id: &str, revision: &str) -> Result<()> {
        let mut entry = self.store.library.entry(tenant, document_id).await?;
        let document = entry.document.as_mut().filter(|document| document.current.revision == revision);
        let Some(document) = document else { return Ok(()) };
        document.current.failed_chunker = CHUNKER_VERSION;
        Ok(self.store.library.publish(tenant, entry, None).await?)
    }
}
