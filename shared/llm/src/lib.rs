//! A client for OpenAI-compatible servers: chat, moderation, embeddings and reranking. It knows nothing of cars.
//!
//! [`Llm`] holds the providers and their breakers. An [`LlmTask`] is one task's use of them, with its deadline and
//! its record of calls. No error, record or log of this crate holds a key.

mod attempt;
mod breaker;
mod compat;
mod endpoint;
mod error;
mod llm;
mod moderation;
mod prompt;
mod provider;
mod reply;
mod retrieval;
mod retry;
mod settings;
mod task;
mod thinking;

pub use attempt::Call;
pub use error::{LlmError, SettingError};
pub use llm::Llm;
pub use moderation::Moderation;
pub use prompt::{List, MAX_TOKENS_IN, MAX_TOKENS_OUT, Messages, Prompt};
pub use provider::ProviderStatus;
pub use reply::{Finish, ReplySink};
pub use retrieval::{Embeddings, Reranking};
pub use settings::{LlmSettings, RetrievalSettings, Secret, read as read_setting};
pub use task::{LlmTask, TaskOptions, TokenQuota};
pub use tokio_util::sync::CancellationToken;
