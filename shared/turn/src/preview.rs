//! A dry run: the path of a turn, without its claim, its tool calls and its finish.

use std::time::Instant;

use glovebox_access::Principal;
use glovebox_dialogue::Plan;
use glovebox_error::Result;
use glovebox_history::{Trace, TurnRequest};

use crate::Chat;
use crate::consult::with_passages;
use crate::llm::check_provider;
use crate::plan::Planned;
use crate::progress::RunningTurn;
use crate::work::Work;

pub struct Preview {
    /// With an LLM's first round.
    pub plan: Plan,
    /// What was degraded, and why.
    pub notes: Vec<String>,
    /// Empty unless the chat shows prompts.
    pub prompts: Vec<String>,
}

impl Chat {
    /// Stores nothing and runs nothing.
    pub async fn preview(&self, who: &Principal, request: &TurnRequest) -> Result<Preview> {
        request.check()?;
        check_provider(self.assistant.as_deref(), request.provider.as_deref())?;
        let session = self.history.session_or_new(who, request.session_id.as_deref()).await?;
        let request = request.addressed(who, &session)?;
        let state = self.gate.vehicles().snapshot(&who.tenant, request.vehicle_id()).await?.state;
        let Planned { plan, notes, .. } = self.plan(who, &request, &session, &state).await?;
        let work = Work { who: who.clone(), request, plan, notes, state, deadline_ms: 0, started: Instant::now() };
        let mut progress = RunningTurn::new(self, None, &work, &|_| {});
        // Without an LLM, nothing after the plan can add to it.
        if self.assistant.is_some() && work.plan.unparsed().is_some() {
            progress.advance().await?;
        }
        if let Some((llm, answer)) = progress.llm.as_mut().zip(with_passages(&progress.answer)) {
            llm.answer_prompt(&answer.retrieval.query, work.plan.language(), &answer.retrieval.pack);
        }
        let mut trace = Trace { notes: progress.notes, ..Trace::default() };
        progress.llm.into_iter().for_each(|llm| llm.report(&mut trace));
        Ok(Preview { plan: progress.agenda.plan, notes: trace.notes, prompts: trace.prompts })
    }
}
