//! The embedder and the rerankers, run in process with int8 weights.
//!
//! [`Models`] is the entry point. It fetches, quantises and loads a model when a call first needs it.

mod engine;
mod error;
mod files;
mod handle;
mod loader;
mod model;
mod progress;
mod queue;
mod yielding;

pub use engine::{BenchmarkEncoder, QuestionReading, Relevance, TokenClassifier};
pub use error::ModelError;
use error::Result;
pub use files::OcrFiles;
pub use handle::{ModelSettings, Models, default_folder};
pub use loader::Status;
pub use model::{DIMENSION, EMBEDDER_ID, MAX_EMBED_TOKENS, MAX_QUERY_TOKENS, MAX_RERANK_TOKENS, Model};
pub use progress::{Progress, ProgressFn, Stage, Subject};
pub use queue::Priority;
pub use yielding::yield_to_turn;
