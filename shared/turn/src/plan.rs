//! Plans a turn, and gathers the evidence that the dialogue asks for.

use glovebox_access::Principal;
use glovebox_catalog::State;
use glovebox_dialogue::{Input, Plan, SessionState};
use glovebox_error::Result;
use glovebox_history::TurnRequest;
use glovebox_knowledge::Thread;
use glovebox_store::Session;
use serde::Deserialize;

use crate::Chat;
use crate::evidence::EvidenceCollector;

pub(crate) struct Planned {
    pub plan: Plan,
    /// What was degraded, and why.
    pub notes: Vec<String>,
    pub at_ms: i64,
}

impl Chat {
    pub(crate) async fn plan(
        &self,
        who: &Principal,
        request: &TurnRequest,
        session: &Session,
        state: &State,
    ) -> Result<Planned> {
        let memory = memory(session).for_speaker(self.speaker(who, request).await?.as_deref());
        let thread = memory.thread.as_ref().and_then(|thread| Thread::deserialize(thread).ok());
        let follow_up = thread.and_then(|thread| glovebox_knowledge::follow_up(&request.text, &thread));
        let input = Input { follow_up, ..self.input(request) };
        let collector = EvidenceCollector { chat: self, who, request, state, kept: memory.kept(input) };
        let mut notes = Vec::new();
        let decide = |evidence: &_| glovebox_dialogue::plan(&self.catalog, input, &memory, state, evidence);
        let plan = collector.settle(&mut notes, decide).await?;
        Ok(Planned { plan, notes, at_ms: input.now_ms })
    }

    /// A guest is not the user of the same id, and must not hear again what that user was told.
    async fn speaker(&self, who: &Principal, request: &TurnRequest) -> Result<Option<String>> {
        let (user_id, vehicle_id) = (request.user_id.as_deref(), request.vehicle_id());
        let owner = self.errands.guests.owner(&who.tenant, user_id, vehicle_id, who.vehicle.is_some()).await?;
        Ok(user_id.map(|id| if owner.guest_in().is_some() { owner.as_str().into() } else { id.into() }))
    }
}

/// Memory lasts minutes, so one that cannot be read is forgotten rather than left to block its session for good.
pub(crate) fn memory(session: &Session) -> SessionState {
    let memory = Option::deserialize(&session.memory);
    memory
        .inspect_err(|error| tracing::warn!(%error, "a session's memory cannot be read, and starts anew"))
        .ok()
        .flatten()
        .unwrap_or_default()
}
