//! The manuals that a question may be answered from.

use glovebox_models::Models;
use glovebox_store::{DocumentRecord, IndexStats, SearchScope, Store, Tenant};
use sha2::{Digest, Sha256};

use crate::library::{CHUNKER_VERSION, is_same_name};
use crate::{Error, Language, Result, RetrieveRequest};

#[derive(Debug, PartialEq)]
pub(crate) struct Corpus {
    pub tenant: Tenant,
    pub manuals: Vec<Manual>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Manual {
    pub id: String,
    pub record: DocumentRecord,
}

impl Corpus {
    pub(crate) async fn all(store: &Store, tenant: &Tenant) -> Result<Self> {
        let entries = store.library.entries(tenant).await?.into_iter();
        let manuals = entries.filter_map(|entry| Some(Manual { id: entry.document_id, record: entry.document? }));
        Ok(Self { tenant: tenant.clone(), manuals: manuals.collect() })
    }

    pub(crate) async fn for_request(store: &Store, tenant: &Tenant, request: &RetrieveRequest) -> Result<Self> {
        let mut corpus = Self::all(store, tenant).await?;
        corpus.manuals.retain(|manual| request.clearance.admits(&manual.record.groups));
        let given = |filter: &Option<String>| filter.clone().filter(|name| !name.trim().is_empty());
        match given(&request.document) {
            Some(name) => corpus.manuals.retain(|manual| manual.id == name || is_same_name(&manual.record.name, &name)),
            None => {
                let language = Language::of(&request.query).code();
                corpus.prefer(|record| !record.sample);
                corpus.prefer(|record| !record.sample || record.current.language == language);
            }
        }
        if let Some(model) = given(&request.model) {
            corpus.manuals.retain(|manual| manual.record.model.as_ref().is_some_and(|own| is_same_name(own, &model)));
        }
        Ok(corpus)
    }

    /// Keeps only the wanted manuals, if there is one.
    fn prefer(&mut self, is_wanted: impl Fn(&DocumentRecord) -> bool) {
        if self.manuals.iter().any(|manual| is_wanted(&manual.record)) {
            self.manuals.retain(|manual| is_wanted(&manual.record));
        }
    }

    pub(crate) fn has_language(&self, language: Language) -> bool {
        self.manuals.iter().any(|manual| manual.record.current.language == language.code())
    }

    /// A note for each manual that another version of the chunker has indexed.
    pub(crate) fn outdated(&self) -> impl Iterator<Item = String> {
        let outdated = self.manuals.iter().filter(|manual| manual.record.current.chunker != CHUNKER_VERSION);
        outdated.map(|manual| format!("another release indexed {}. Run `glovebox reindex`", manual.record.name))
    }

    pub(crate) fn scope(&self) -> SearchScope {
        let revisions = self.manuals.iter().map(|manual| manual.record.current.revision.clone()).collect();
        SearchScope { tenant: self.tenant.clone(), revisions }
    }

    /// Changes with any of the manuals, and with their pins.
    pub(crate) fn version(&self) -> String {
        let state = self.manuals.iter().map(|manual| (&manual.record.current.revision, &manual.record.pins));
        hex::encode(Sha256::digest(format!("{:?}", Vec::from_iter(state))))
    }

    pub(crate) fn manual(&self, revision: &str) -> Result<&Manual> {
        let found = self.manuals.iter().find(|manual| manual.record.current.revision == revision);
        found.ok_or_else(|| Error::unavailable("internal", "the index gave a passage outside its scope"))
    }

    /// Counts the indexed passages. Fails if some are lost, which would otherwise look like a manual with no answer.
    pub(crate) async fn stats(&self, store: &Store, models: &Models) -> Result<IndexStats> {
        let stats = store.index.stats(&self.scope(), &models.search_space()).await?;
        let found = stats.passages;
        let published = self.manuals.iter().map(|manual| manual.record.current.passages).sum();
        if found < published {
            let message =
                format!("the search index has {found} of {published} passages. Run `glovebox reindex` to rebuild it");
            return Err(Error::unavailable("index_incomplete", message));
        }
        Ok(stats)
    }
}
