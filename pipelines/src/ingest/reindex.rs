//! The index again, from the originals.

use glovebox_knowledge::stored::Jobs;
use glovebox_knowledge::{Job, Result, Upload};
use glovebox_store::{Purpose, Tenant};

use super::{Ingest, Progress};

impl Ingest {
    /// Reads and indexes every document anew, after replacing an index that is damaged. Gives a job for each.
    ///
    /// Ids and version numbers stay. A sound index answers all the while. `progress` also gets the document's name.
    pub async fn reindex(&self, tenant: &Tenant, progress: impl Fn(&str, Progress) + Send + Sync) -> Result<Vec<Job>> {
        self.store.index.reset_if_damaged().await?;
        let jobs = Jobs { store: &self.store, tenant };
        let mut ended = Vec::new();
        for entry in self.store.library.entries(tenant).await? {
            // Read again: the documents before this one may have taken minutes.
            let Some(document) = self.store.library.entry(tenant, &entry.document_id).await?.document else { continue };
            let revision = document.current.revision;
            let upload = Upload {
                groups: None,
                bytes: jobs.revision(&revision).original().await?,
                name: document.name,
                model: document.model,
                source: document.current.source,
            };
            let job = jobs.create(upload, Purpose::Rebuild { revision }, document.sample).await?;
            ended.push(self.run(tenant, &job.id, |step| progress(&job.name, step)).await?);
        }
        Ok(ended)
    }
}
