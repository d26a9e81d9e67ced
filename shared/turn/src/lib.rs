//! One turn: claim it, run it, finish it. Any number of processes may serve one conversation.

mod case;
mod claim;
mod consult;
mod event;
mod evidence;
pub mod llm;
mod plan;
mod preview;
mod progress;
mod record;
mod replay;
mod reply;
mod run;
mod speech;
mod unstored;
mod work;

use std::sync::Arc;

use async_trait::async_trait;
use glovebox_access::Principal;
use glovebox_catalog::Catalog;
use glovebox_errands::ErrandRegistry;
use glovebox_error::Result;
use glovebox_history::{Envelope, History, TurnRequest};
use glovebox_knowledge::{Answer, Knowledge, Question};
use glovebox_reader::Reader;
use glovebox_recall::Recall;
use glovebox_store::{Conversations, Tenant};
use glovebox_tools::{Gate, Tools};

pub use case::export_case;
pub use event::Event;
pub use glovebox_llm::CancellationToken;
pub use preview::Preview;
pub use replay::Replay;
pub use work::Claimed;

use crate::llm::Assistant;

/// How a turn reaches the manuals: in this process, or in another function.
#[async_trait]
pub trait Answers: Send + Sync {
    /// An outage is an error, never an answer that says nothing.
    async fn answer(&self, tenant: &Tenant, question: Question) -> Result<Answer>;
}

#[async_trait]
impl Answers for Knowledge {
    async fn answer(&self, tenant: &Tenant, question: Question) -> Result<Answer> {
        Knowledge::answer(self, tenant, question).await
    }
}

/// Cheap to clone.
#[derive(Clone)]
pub struct Chat {
    pub catalog: Arc<Catalog>,
    pub conversations: Arc<dyn Conversations>,
    /// For reading only: changes go through `tools`.
    pub gate: Gate,
    /// For telling guests from users, and for a replay. A turn reaches errands through `tools`.
    pub errands: ErrandRegistry,
    pub tools: Arc<dyn Tools>,
    pub answers: Arc<dyn Answers>,
    pub reader: Reader,
    pub recall: Recall,
    /// For the emergency numbers, where a turn names no region.
    pub region: Option<String>,
    /// None unless an LLM is set up.
    pub assistant: Option<Arc<Assistant>>,
    /// Ends a turn's use of the LLM. The turn itself is still finished.
    pub hang_up: CancellationToken,
    /// Whether a trace holds the prompts that were sent.
    pub shows_prompts: bool,
    /// Whether a turn sends `stage` events.
    pub sends_stages: bool,
    pub history: History,
    /// In a replay: when the turn was first said, which is the time that the replay tells.
    pub replayed_at: Option<jiff::Timestamp>,
}

impl Chat {
    /// [`claim`](Self::claim) and [`run`](Self::run), for a caller that wants no events.
    pub async fn turn(&self, who: &Principal, request: TurnRequest, idempotency_key: Option<&str>) -> Result<Envelope> {
        let claimed = self.claim(who, request, idempotency_key).await?;
        self.complete(claimed, &mut String::new(), &|_| {}).await
    }
}
