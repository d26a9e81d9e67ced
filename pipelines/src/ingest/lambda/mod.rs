//! The ingest pipeline on AWS. `infra/ingest.asl.json` orders the steps.

mod admit;
mod notice;
mod task;

use std::sync::Arc;
use std::time::Duration;

use glovebox_app::JobRunner;
use glovebox_app::aws::{Bucket, BucketModels, StateMachine};
use glovebox_error::{Error, ErrorKind};
use glovebox_store::Store;
use lambda_runtime::Diagnostic;
use serde_json::{Value, from_value};

const LEASE: Duration = StateMachine::LEASE;

/// What the ingest function holds between invocations.
pub struct IngestWorker {
    pub store: Store,
    pub bucket: Bucket,
    pub models: BucketModels,
    pub runner: Arc<dyn JobRunner>,
}

impl IngestWorker {
    /// Takes a notification of the bucket, or a task of the state machine.
    ///
    /// An error's type is `Rejected` if another try would end the same, and else `Unavailable`. Its message is
    /// `CODE: CAUSE`.
    pub async fn handle(&self, event: Value) -> Result<Value, Diagnostic> {
        let result = async {
            match event.get("Records") {
                // Boxed, since the SDK's futures nest deeper than the compiler lays out.
                Some(_) => Box::pin(self.admit(from_value(event).map_err(bad_event)?)).await,
                None => self.perform(from_value(event).map_err(bad_event)?).await,
            }
        };
        result.await.map_err(|error| {
            tracing::warn!(code = error.code, "{error}");
            let error_type = if is_final(&error) { "Rejected" } else { "Unavailable" };
            Diagnostic { error_type: error_type.into(), error_message: format!("{}: {error}", error.code) }
        })
    }
}

fn is_final(error: &Error) -> bool {
    matches!(error.kind, ErrorKind::Invalid | ErrorKind::TooLarge | ErrorKind::NotFound)
}

fn bad_event(cause: impl ToString) -> Error {
    Error::invalid("bad_event", cause)
}
