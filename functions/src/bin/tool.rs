//! The tool function.

use glovebox_functions::lambda::{self, Access};
use glovebox_service::aws::Stack;

#[tokio::main]
async fn main() -> Result<(), lambda_http::Error> {
    let stack = Stack::of_this_function().await?;
    lambda::tool(stack.garage()?, Access::from_env()?).serve().await
}
