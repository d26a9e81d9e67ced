//! The console function.

use std::sync::Arc;

use glovebox_app::App;
use glovebox_app::aws::{Deadline, Stack};
use glovebox_functions::{Bundle, lambda};

#[tokio::main]
async fn main() -> Result<(), lambda_http::Error> {
    let stack = Stack::of_this_function(glovebox_builtin::BUILT_IN).await?;
    let guard = lambda::guard(&stack.history())?;
    let jobs = Arc::new(stack.state_machine()?);
    let deadline = Deadline::default();
    let app = App::console(&stack, stack.function("GLOVEBOX_RETRIEVE_FUNCTION", &deadline)?).await?;
    let entry = lambda::console(app, jobs, stack.bucket(), Bundle::BuiltIn(glovebox_pages::BUNDLE), guard).await?;
    entry.with_deadline(deadline).serve().await
}
