//! The chat function. `GLOVEBOX_STREAM=true` makes it the streaming entry point.

use glovebox_functions::lambda;
use glovebox_service::aws::{Deadline, Function, Stack, variable};

#[tokio::main]
async fn main() -> Result<(), lambda_http::Error> {
    let stack = Stack::of_this_function().await?;
    let guard = lambda::guard(&stack.ledger())?;
    let deadline = Deadline::default();
    let tools = Function::new(&stack, variable("GLOVEBOX_TOOL_FUNCTION")?, deadline.clone());
    let retrieve = Function::new(&stack, variable("GLOVEBOX_RETRIEVE_FUNCTION")?, deadline.clone());
    let entry = lambda::chat(stack.chat(tools, retrieve)?, guard).with_deadline(deadline);
    if variable("GLOVEBOX_STREAM")?.parse()? { entry.serve_streaming().await } else { entry.serve().await }
}
