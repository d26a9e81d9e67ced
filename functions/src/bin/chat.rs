//! The chat function. `GLOVEBOX_STREAM=true` makes it the streaming entry point.

use glovebox_functions::lambda::{self, Access};
use glovebox_service::aws::{Function, Stack, variable};

#[tokio::main]
async fn main() -> Result<(), lambda_http::Error> {
    let stack = Stack::of_this_function().await?;
    let tools = Function::new(&stack, variable("GLOVEBOX_TOOL_FUNCTION")?);
    let answers = Function::new(&stack, variable("GLOVEBOX_RETRIEVE_FUNCTION")?);
    let entry = lambda::chat(stack.chat(tools, answers)?, Access::from_env()?);
    if variable("GLOVEBOX_STREAM")?.parse()? { entry.serve_streaming().await } else { entry.serve().await }
}
