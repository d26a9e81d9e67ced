//! The console function.

use std::sync::Arc;

use glovebox_functions::lambda;
use glovebox_service::aws::{Stack, StateMachine, variable};

#[tokio::main]
async fn main() -> Result<(), lambda_http::Error> {
    let stack = Stack::of_this_function().await?;
    let guard = lambda::guard(&stack.ledger())?;
    let jobs = Arc::new(StateMachine::new(&stack, variable("GLOVEBOX_STATE_MACHINE")?));
    lambda::console(stack.console().await?, jobs, stack.bucket(), guard).serve().await
}
