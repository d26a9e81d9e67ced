//! A client for OpenAI-compatible servers: chat, moderation, embeddings and reranking. It knows nothing of cars.
//!
//! [`Llm`] holds the providers and their breakers. A [`Dialog`] is one task's use of them, with its limit of time and
//! its record of calls. No error, record or log of this crate holds a key.

mod attempt;
mod breaker;
mod dialog;
mod endpoint;
mod error;
mod llm;
mod moderation;
mod prompt;
mod provider;
mod quirks;
mod record;
mod retrieval;
mod retry;
mod settings;
mod text;
mod thinking;

pub use dialog::{Dialog, Ending, Listener, Meter, Terms};
pub use error::{LlmError, SettingError};
pub use llm::Llm;
pub use moderation::Moderation;
pub use prompt::{List, MOST_TOKENS_IN, MOST_TOKENS_OUT, Messages, Prompt};
pub use provider::ProviderStatus;
pub use record::Call;
pub use retrieval::{Embeddings, Reranking};
pub use settings::{LlmSettings, RetrievalSettings, Secret, read as read_setting};
pub use tokio_util::sync::CancellationToken;
