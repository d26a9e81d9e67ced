//! Starts ingests on Step Functions.

use std::time::Duration;

use async_trait::async_trait;
use aws_sdk_sfn::operation::start_execution::StartExecutionError;
use glovebox_error::{Error, Result};
use glovebox_knowledge::stored::Jobs;
use glovebox_store::{Store, Tenant};
use serde_json::json;

use super::causes;
use crate::JobRunner;

/// The ingestion state machine.
pub struct StateMachine {
    pub(super) client: aws_sdk_sfn::Client,
    pub(super) arn: String,
    pub(super) store: Store,
}

impl StateMachine {
    /// Longer than Lambda lets a step run, with all the waits for its next try.
    pub const LEASE: Duration = Duration::from_secs(150 * 60);
}

#[async_trait]
impl JobRunner for StateMachine {
    /// An execution has its job's id for a name, so a job runs once however often it is started.
    async fn start(&self, tenant: &Tenant, job_id: &str) -> Result<()> {
        // The first step may be throttled for longer than a new job's lease.
        Jobs { store: &self.store, tenant }.renew(job_id, Self::LEASE).await?;
        let input = json!({"run": {"tenant": tenant, "job_id": job_id}}).to_string();
        match self.client.start_execution().state_machine_arn(&self.arn).name(job_id).input(input).send().await {
            Err(error) if !error.as_service_error().is_some_and(StartExecutionError::is_execution_already_exists) => {
                let message = format!("the ingest could not be started: {}", causes(&error));
                Err(Error::unavailable("pipeline_unavailable", message))
            }
            _ => Ok(()),
        }
    }
}
