//! One turn: claim it, run it, finish it. Any number of processes may serve one conversation.

mod alarm;
mod claim;
mod consult;
mod envelope;
mod errands;
mod event;
mod plan;
mod progress;
mod record;
mod reminders;
mod request;
mod run;
mod speech;

use std::sync::Arc;

use glovebox_core::Catalog;
use glovebox_errands::Capabilities;
pub use glovebox_llm::CancellationToken;
use glovebox_recall::Recall;
use glovebox_store::Conversations;
use glovebox_vehicle::{Garage, Tools};

pub use claim::Claimed;
pub use envelope::{Confirmation, Envelope, Stages, ToolCallReport, Trace, WaitingAction};
pub use event::Event;
pub use plan::Planned;
pub(crate) use record::Asked;
pub use reminders::Listener;
pub use request::{MOST_TEXT_CHARS, TurnRequest, check_region};

use crate::access::Principal;
use crate::ledger::Ledger;
use crate::llm::Assistant;
use crate::{Answers, Result};

/// Cheap to clone.
#[derive(Clone)]
pub struct Chat {
    pub catalog: Arc<Catalog>,
    pub conversations: Arc<dyn Conversations>,
    /// For reading only: changes go through `tools`.
    pub garage: Garage,
    /// For the routes, and for a replay. A turn reaches errands through `tools`.
    pub errands: Capabilities,
    pub tools: Arc<dyn Tools>,
    pub answers: Arc<dyn Answers>,
    pub recall: Recall,
    /// Of a car whose turn names none, for the emergency numbers.
    pub region: Option<String>,
    /// None unless an LLM is set up.
    pub assistant: Option<Arc<Assistant>>,
    /// Ends a turn's use of the LLM. The turn itself is still finished.
    pub hang_up: CancellationToken,
    /// Whether a trace holds the prompts that were sent.
    pub shows_prompts: bool,
    /// Whether a turn sends `stage` events.
    pub sends_stages: bool,
    pub ledger: Ledger,
}

impl Chat {
    /// [`claim`](Self::claim) and [`run`](Self::run), for a caller that wants no events.
    pub async fn turn(&self, who: &Principal, request: TurnRequest, idempotency_key: Option<&str>) -> Result<Envelope> {
        let claimed = self.claim(who, request, idempotency_key).await?;
        self.run(claimed, &|_| {}).await
    }
}
