//! The built-in manual of a made-up car, so that a first question has something to be answered from.

use glovebox_error::{Error, Result};
use glovebox_knowledge::Upload;
use glovebox_knowledge::stored::Jobs;
use glovebox_store::Tenant;

use super::Ingest;

pub(crate) const SAMPLES: [(&str, &str); 2] = [
    ("aster-e1.en.md", include_str!("../../../evaluation/sample/aster-e1.en.md")),
    ("aster-e1.zh.md", include_str!("../../../evaluation/sample/aster-e1.zh.md")),
];

impl Ingest {
    /// Puts the sample into a store that never had a manual, and else does nothing. Loads no model.
    pub async fn install_sample(&self, tenant: &Tenant) -> Result<()> {
        let entries = self.store.library.entries(tenant).await?;
        // Each language is looked at apart, since another process may be halfway through, or may have been killed there.
        if !entries.iter().all(|entry| entry.document.as_ref().is_some_and(|document| document.sample)) {
            return Ok(());
        }
        let install = async |(name, text): (&str, &str)| {
            if entries.iter().flat_map(|entry| &entry.document).any(|document| document.name == name) {
                return Ok(());
            }
            let upload = Upload { name: name.to_owned(), bytes: text.into(), ..Upload::default() };
            let job = Jobs { store: &self.store, tenant }.create(upload, true).await?;
            let job = self.run(tenant, &job.id, |_| {}).await?;
            job.error_code.zip(job.error).map_or(Ok(()), |(code, cause)| Err(Error::unavailable(&code, cause)))
        };
        let (english, chinese) = tokio::join!(install(SAMPLES[0]), install(SAMPLES[1]));
        english.and(chinese)
    }
}
