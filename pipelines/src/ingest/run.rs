//! What the steps of an ingest share.

use glovebox_knowledge::Contents;
use glovebox_knowledge::stored::{Jobs, Revision};
use glovebox_store::{Store, Tenant};
use glovebox_text::Language;
use serde::{Deserialize, Serialize};

/// Identifies an ingest. A step finds all else in the store.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub tenant: Tenant,
    pub job_id: String,
}

/// What the chunking step learnt of the file.
#[derive(Serialize, Deserialize)]
pub(super) struct ChunkSummary {
    pub language: Language,
    pub contents: Contents,
    pub vectors_reused: u32,
    pub space: String,
}

impl Run {
    pub(super) fn jobs<'a>(&'a self, store: &'a Store) -> Jobs<'a> {
        Jobs { store, tenant: &self.tenant }
    }

    pub(super) fn revision<'a>(&'a self, store: &'a Store) -> Revision<'a> {
        self.jobs(store).revision(&self.job_id)
    }
}
