//! Work that stays in the process on the embedded back end, and is another service's on AWS.

use async_trait::async_trait;
use glovebox_error::Result;
use glovebox_models::Model;
use glovebox_store::Tenant;

/// How the upload route reaches the ingest pipeline.
#[async_trait]
pub trait JobRunner: Send + Sync {
    /// Returns once the queued job is on its way. The job itself records how it ends.
    async fn start(&self, tenant: &Tenant, job_id: &str) -> Result<()>;
}

/// Models that another function runs.
#[async_trait]
pub(crate) trait RemoteModels: Send + Sync {
    /// Says whether the model can be used, for the readiness check. Downloads nothing.
    async fn check(&self, model: Model) -> Result<String, String>;
}
