//! The console function.

use std::sync::Arc;

use glovebox_functions::{Bundle, lambda};
use glovebox_service::aws::{Deadline, Function, Stack, StateMachine, variable};

#[tokio::main]
async fn main() -> Result<(), lambda_http::Error> {
    let stack = Stack::of_this_function().await?;
    let guard = lambda::guard(&stack.ledger())?;
    let jobs = Arc::new(StateMachine::new(&stack, variable("GLOVEBOX_STATE_MACHINE")?));
    let deadline = Deadline::default();
    let app = stack.console(Function::new(&stack, variable("GLOVEBOX_RETRIEVE_FUNCTION")?, deadline.clone())).await?;
    let entry = lambda::console(app, jobs, stack.bucket(), Bundle::BuiltIn(glovebox_pages::BUNDLE), guard).await?;
    entry.with_deadline(deadline).serve().await
}
