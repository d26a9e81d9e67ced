//! The wiring on AWS: a stack's store, and the ports as calls to other services.

mod bucket;
mod deadline;
mod invoke;
mod machine;
mod models;
mod stack;

pub use bucket::{Bucket, Object, SignedPut};
pub use deadline::Deadline;
pub use invoke::{AnswerRequest, EmbedRequest, LambdaFunction, SearchRequest};
pub use machine::StateMachine;
pub use models::BucketModels;
pub use stack::{Stack, StackSettings, variable};

/// The SDK's own message says no more than "service error": the cause is in its sources.
fn causes(error: &(dyn std::error::Error + 'static)) -> String {
    let chain = std::iter::successors(Some(error), |&error| error.source());
    chain.map(ToString::to_string).collect::<Vec<_>>().join(": ")
}
