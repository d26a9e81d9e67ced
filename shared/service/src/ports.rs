//! What is a call within the process in the embedded mode, and may be another function's work elsewhere.

use async_trait::async_trait;
use glovebox_knowledge::{Answer, Knowledge, Question, Retrieval, RetrieveRequest};
use glovebox_store::Tenant;

use crate::Result;

/// How chat reaches the manuals.
#[async_trait]
pub trait Answers: Send + Sync {
    /// An outage is an error, never an answer that says nothing.
    async fn answer(&self, tenant: &Tenant, question: Question) -> Result<Answer>;
}

#[async_trait]
impl Answers for Knowledge {
    async fn answer(&self, tenant: &Tenant, question: Question) -> Result<Answer> {
        Ok(Knowledge::answer(self, tenant, question).await?)
    }
}

/// How other MCP hosts reach the manuals.
#[async_trait]
pub trait Passages: Send + Sync {
    async fn retrieve(&self, tenant: &Tenant, request: RetrieveRequest) -> Result<Retrieval>;
}

#[async_trait]
impl Passages for Knowledge {
    async fn retrieve(&self, tenant: &Tenant, request: RetrieveRequest) -> Result<Retrieval> {
        Ok(Knowledge::retrieve(self, tenant, request).await?)
    }
}

/// How the upload route reaches the ingest pipeline.
#[async_trait]
pub trait JobRunner: Send + Sync {
    /// Returns once the queued job is on its way. The job itself records how it ends.
    async fn start(&self, tenant: &Tenant, job_id: &str) -> Result<()>;
}
