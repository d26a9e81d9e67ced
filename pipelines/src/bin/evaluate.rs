//! The evaluate function: it runs the steps of the evaluation's state machine.

use glovebox_app::aws::{Stack, variable};
use glovebox_evaluation::Grader;
use glovebox_pipelines::evaluate::lambda::EvaluationWorker;
use lambda_runtime::{LambdaEvent, service_fn};

#[tokio::main]
async fn main() -> Result<(), lambda_runtime::Error> {
    let stack = Stack::of_this_function(glovebox_builtin::BUILT_IN).await?;
    let worker = EvaluationWorker {
        suites: variable("GLOVEBOX_EVAL_SUITES")?,
        tolerance: variable("GLOVEBOX_EVAL_TOLERATE")?.parse()?,
        grader: Grader::new(&stack.settings().llm, None)?,
        stack,
    };
    lambda_runtime::run(service_fn(|event: LambdaEvent<_>| worker.handle(event.payload))).await
}
