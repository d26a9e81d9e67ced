//! The ingest function: it takes the bucket's events, and runs the state machine's steps.

use std::sync::Arc;

use glovebox_app::aws::Stack;
use glovebox_pipelines::ingest::lambda::IngestWorker;
use lambda_runtime::{LambdaEvent, service_fn};

#[tokio::main]
async fn main() -> Result<(), lambda_runtime::Error> {
    let stack = Stack::of_this_function(glovebox_builtin::BUILT_IN).await?;
    let runner = Arc::new(stack.state_machine()?);
    let worker = IngestWorker { bucket: stack.bucket(), models: stack.models()?, store: stack.store, runner };
    lambda_runtime::run(service_fn(|event: LambdaEvent<_>| worker.handle(event.payload))).await
}
