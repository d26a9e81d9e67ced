//! The embedder and the rerankers, run in process with int8 weights.
//!
//! [`Models`] is the way in. It fetches, quantises and loads a model when a call first needs it.
//!
//! ```no_run
//! # async fn example() -> Result<(), glovebox_models::ModelError> {
//! use glovebox_models::{Model, ModelSettings, Models, Priority};
//!
//! let models = Models::new(ModelSettings { folder: "models".into(), endpoint: None, download: true, progress: None });
//! let vectors = models.embed(vec!["How do I open the boot?".into()], Priority::Interactive).await?;
//! let logits = models.rerank(Model::Reranker, "胎压是多少？", vec!["Inflate the tyres to 2.5 bar.".into()]).await?;
//! # Ok(())
//! # }
//! ```

mod courtesy;
mod engine;
mod error;
mod files;
mod handle;
mod model;
mod progress;
mod queue;
mod search;
mod slot;

pub use courtesy::give_way;
pub use engine::Yardstick;
pub use error::ModelError;
pub use handle::{ModelSettings, Models, default_folder};
pub use model::{DIMENSION, EMBED_TOKENS, EMBEDDER_ID, Model, QUERY_TOKENS, RERANK_TOKENS};
pub use progress::{Progress, ProgressFn, Stage};
pub use queue::Priority;
pub use slot::Status;
