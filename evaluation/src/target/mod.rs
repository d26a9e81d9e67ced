//! What is measured: Glovebox in this process, or a server.

mod http;
mod local;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use async_trait::async_trait;
use glovebox_app::Check;
use glovebox_catalog::{Outcome, State, Status};
use glovebox_history::TurnRequest;
use glovebox_knowledge::{Retrieval, RetrieveRequest};
use glovebox_store::backup::file_sha256;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

pub use http::HttpTarget;
pub use local::LocalTarget;

/// An error of any method is an outage.
#[async_trait]
pub trait Target: Send + Sync {
    async fn describe(&self) -> Result<TargetInfo>;

    async fn car(&self, vehicle_id: &str) -> Result<Car>;

    async fn set(&self, vehicle_id: &str, signals: &State) -> Result<()>;

    async fn say(&self, request: TurnRequest) -> Result<Reply>;

    async fn retrieve(&self, request: RetrieveRequest) -> Result<Retrieval>;

    /// The text of a page that the manual has. None if it is out of reach.
    async fn page(&self, manual: &Manual, number: u32) -> Result<Option<String>>;
}

/// The target's configuration, on which the figures depend.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TargetInfo {
    /// "in process", or the server's address.
    pub name: String,
    /// As `/ready` gives them.
    pub checks: BTreeMap<String, Check>,
    /// Of the code, the catalog, the corpus and the models, as far as they can be known.
    pub hashes: BTreeMap<String, String>,
    /// The manuals that are searched.
    pub manuals: Vec<Manual>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Manual {
    pub id: String,
    pub name: String,
    pub pages: u32,
    pub sample: bool,
    pub sha256: String,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Car {
    pub state: State,
    pub call_counts: BTreeMap<String, u64>,
    #[serde(rename = "mock")]
    pub is_simulated: bool,
}

/// What the judge reads of an envelope. It takes no more, so that a server of another version can be measured.
#[derive(Clone, Debug, Deserialize)]
pub struct Reply {
    pub outcome: Outcome,
    pub answer: String,
    pub skill: Option<String>,
    pub slots: Map<String, Value>,
    pub citations: Vec<Citation>,
    pub tool_calls: Vec<Call>,
    pub vehicle_state: State,
    pub trace: Trace,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Citation {
    pub document: String,
    pub document_id: String,
    pub page: u32,
    pub quote: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Call {
    pub tool: String,
    pub arguments: Map<String, Value>,
    pub status: Status,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Trace {
    pub notes: Vec<String>,
    pub retrieval: Option<Retrieval>,
    pub llm_calls: Vec<glovebox_llm::Call>,
}

impl TargetInfo {
    /// Keeps the manuals that answer, and adds their hash.
    fn with_corpus(mut self) -> Self {
        // The sample answers only while no other manual is there.
        if self.manuals.iter().any(|manual| !manual.sample) {
            self.manuals.retain(|manual| !manual.sample);
        }
        let mut files: Vec<_> = self.manuals.iter().map(|manual| manual.sha256.as_str()).collect();
        files.sort_unstable();
        self.hashes.insert("corpus".into(), crate::short_hash(files.concat()));
        self
    }

    pub(crate) fn has(&self, check: &str) -> bool {
        self.checks.get(check).is_some_and(|check| check.ok)
    }
}

/// Hashes a file without holding it in memory.
async fn file_hash(path: PathBuf) -> Result<String> {
    let hash = |path: &Path| file_sha256(path).map(|sum| sum[..16].to_owned());
    tokio::task::spawn_blocking(move || hash(&path).with_context(|| path.display().to_string())).await?
}
