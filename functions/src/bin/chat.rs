//! The chat function. `GLOVEBOX_STREAM=true` makes it the streaming entry point.

use glovebox_app::aws::{Deadline, Stack, variable};
use glovebox_functions::lambda;

#[tokio::main]
async fn main() -> Result<(), lambda_http::Error> {
    let stack = Stack::of_this_function(glovebox_builtin::BUILT_IN).await?;
    let guard = lambda::guard(&stack.history())?;
    let deadline = Deadline::default();
    let tools = stack.function("GLOVEBOX_TOOL_FUNCTION", &deadline)?;
    let retrieve = stack.function("GLOVEBOX_RETRIEVE_FUNCTION", &deadline)?;
    let entry = lambda::chat(stack.chat(tools, retrieve)?, guard).with_deadline(deadline);
    if variable("GLOVEBOX_STREAM")?.parse()? { entry.serve_streaming().await } else { entry.serve().await }
}
