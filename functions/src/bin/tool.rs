//! The tool function.

use glovebox_app::aws::{Deadline, Stack};
use glovebox_functions::lambda;

#[tokio::main]
async fn main() -> Result<(), lambda_http::Error> {
    let stack = Stack::of_this_function(glovebox_builtin::BUILT_IN).await?;
    let guard = lambda::guard(&stack.history())?;
    let deadline = Deadline::default();
    let retrieve = stack.function("GLOVEBOX_RETRIEVE_FUNCTION", &deadline)?;
    lambda::tool(stack.mcp(retrieve)?, guard).with_deadline(deadline).serve().await
}
