//! The retrieve function.

use glovebox_app::aws::Stack;
use glovebox_functions::lambda;
use glovebox_knowledge::Knowledge;

#[tokio::main]
async fn main() -> Result<(), lambda_http::Error> {
    let stack = Stack::of_this_function(glovebox_builtin::BUILT_IN).await?;
    let guard = lambda::guard(&stack.history())?;
    let models = stack.models()?;
    lambda::retrieve(Knowledge::new(stack.store, models.models.clone()), models, guard).serve().await
}
