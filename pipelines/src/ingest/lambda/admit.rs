//! From a change in the bucket to a job, or to a removal.
//!
//! Notifications repeat and overtake one another. So one only says where to look: what is done follows from the object
//! as it is now, and counts as of the notification's time. The latest has then seen the last write, and it wins.

use glovebox_app::aws::Object;
use glovebox_error::Result;
use glovebox_knowledge::stored::{Change, Jobs};
use glovebox_store::Tenant;
use serde_json::{Value, json};

use super::notice::{Notification, ObjectKind, Record};
use super::{IngestWorker, LEASE, is_final};

impl IngestWorker {
    /// Gives the ids of the notification's jobs. A repeat gets the same ids, and starts nothing anew.
    pub(super) async fn admit(&self, notification: Notification) -> Result<Value> {
        let mut started = Vec::new();
        for record in notification.records {
            let store = &self.store;
            let key = record.key()?;
            match record.object_kind()? {
                ObjectKind::Manual(tenant, change) => {
                    started.extend(self.mirror(Jobs { store, tenant: &tenant }, &record, &change).await?);
                }
                ObjectKind::Upload(tenant, job_id) => {
                    if let Some(file) = self.bucket.read(&key).await.transpose() {
                        self.launch(Jobs { store, tenant: &tenant }, &job_id, file).await?;
                        started.push(job_id);
                    }
                }
                ObjectKind::Folder => {}
            }
        }
        Ok(json!({"jobs": started}))
    }

    async fn mirror(&self, jobs: Jobs<'_>, record: &Record, change: &Change) -> Result<Option<String>> {
        if jobs.is_overtaken(change).await? {
            return Ok(None);
        }
        let Some((key, change)) = self.source(jobs.tenant, record.key()?, change).await? else {
            return jobs.withdraw(change).await.map(|()| None);
        };
        match self.bucket.read(&key).await.transpose() {
            // Removed this moment, which a notification of its own will tell.
            None => Ok(None),
            Some(Err(outage)) if !is_final(&outage) => Err(outage),
            Some(file) => {
                let job_id = jobs.announce_once(&record.identity(), &change, LEASE).await?.job_id;
                tracing::info!(key, job_id, "a manual arrived");
                self.launch(jobs, &job_id, file).await.map(|()| Some(job_id))
            }
        }
    }

    /// The object at `key`, or else the newest other one of its document: a rename that changes only case leaves one.
    async fn source(&self, tenant: &Tenant, key: String, change: &Change) -> Result<Option<(String, Change)>> {
        if self.bucket.has(&key).await? {
            return Ok(Some((key, change.clone())));
        }
        let keys = self.bucket.keys(&format!("manuals/{tenant}/")).await?;
        Ok(keys.into_iter().find_map(|key| match ObjectKind::of(&key, change.at_us) {
            Ok(ObjectKind::Manual(_, other)) if other.has_document_of(change) => Some((key, other)),
            _ => None,
        }))
    }

    /// A file that is refused here gets its execution too, so that every failed job shows in one place.
    async fn launch(&self, jobs: Jobs<'_>, job_id: &str, file: Result<Object>) -> Result<()> {
        let deliver = async {
            let Object { bytes, groups } = file?;
            jobs.deliver(job_id, bytes, groups.as_deref()).await
        };
        match deliver.await {
            Err(cause) if is_final(&cause) => jobs.fail(job_id, &cause).await?,
            delivered => delivered?,
        }
        self.runner.start(jobs.tenant, job_id).await
    }
}
