//! The tool function.

use glovebox_functions::lambda;
use glovebox_service::aws::{Deadline, Function, Stack, variable};

#[tokio::main]
async fn main() -> Result<(), lambda_http::Error> {
    let stack = Stack::of_this_function().await?;
    let guard = lambda::guard(&stack.ledger())?;
    let deadline = Deadline::default();
    let retrieve = Function::new(&stack, variable("GLOVEBOX_RETRIEVE_FUNCTION")?, deadline.clone());
    lambda::tool(stack.hosts(retrieve)?, guard).with_deadline(deadline).serve().await
}
