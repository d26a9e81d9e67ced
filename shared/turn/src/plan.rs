//! Plans a turn by the cheapest tier that settles it.

use glovebox_access::Principal;
use glovebox_core::State;
use glovebox_core::dialogue::{self, Agenda, Input, Memory, Plan};
use glovebox_errands::Owner;
use glovebox_error::Result;
use glovebox_history::TurnRequest;
use glovebox_store::Session;
use glovebox_text::FollowUp;
use serde::Deserialize;

use crate::Chat;
use crate::consult::wordable;
use crate::errands::Claims;
use crate::llm::check_provider;

pub struct Planned {
    pub plan: Plan,
    /// What was degraded, and why.
    pub notes: Vec<String>,
    /// Those of a preview, if the chat shows prompts.
    pub prompts: Vec<String>,
    pub(crate) at_ms: i64,
}

impl Chat {
    /// The plan that a turn would have now, with an LLM's first round. Stores nothing and runs nothing.
    pub async fn preview(&self, who: &Principal, request: &TurnRequest) -> Result<Planned> {
        request.check()?;
        let session = self.history.session_or_new(who, request.session_id.as_deref()).await?;
        let (tenant, request) = (&who.tenant, &request.addressed(who, &session)?);
        let state = self.gate.vehicles().snapshot(tenant, request.vehicle_id()).await?.state;
        check_provider(self.assistant.as_deref(), request.provider.as_deref())?;
        let mut planned = self.plan(who, request, &session, &state).await?;
        let (mut agenda, moment) = (Agenda::new(planned.plan.clone()), self.moment(request, &state, &[]));
        let left =
            planned.plan.left().filter(|left| !agenda.tell_the_time(moment) && left.is_for_a_model(&self.catalog));
        if let Some(left) = left
            && let Some(mut help) = self.help(who, request, &planned.plan, &mut planned.notes).await
        {
            let is_a_question = left.is_for_the_manual(&self.catalog);
            let answer = if is_a_question { self.consult(who, request, &agenda.plan, &[]).await } else { None };
            match wordable(&answer).map(|answer| &answer.retrieval) {
                Some(found) => drop(help.answer_prompt(&found.query, agenda.plan.language(), &found.pack)),
                None => {
                    let mut list = help.short_list(&agenda, left).await;
                    let decision = help.decide(&mut list, &agenda, &[]).await;
                    let accepted = decision.and_then(|proposal| Ok(agenda.accept(proposal, moment)?));
                    help.notes.extend(accepted.err().map(|why| format!("the LLM did not choose: {why}")));
                    agenda.advance(moment);
                    help.notes
                        .extend(agenda.waiting().map(|skill| format!("{skill} waits for an earlier step's result")));
                }
            }
            let (notes, prompts) = help.into_notes_and_prompts();
            planned.notes.extend(notes);
            planned.prompts = prompts;
        }
        Ok(Planned { plan: agenda.plan, ..planned })
    }

    pub(crate) async fn plan(
        &self,
        who: &Principal,
        request: &TurnRequest,
        session: &Session,
        state: &State,
    ) -> Result<Planned> {
        let speaker = self.speaker(who, request).await?;
        let (memory, input) = (memory(session).for_speaker(speaker.as_deref()), request.input());
        let mut notes = Vec::new();
        let plan = match self.alarm(request, input, &memory, &mut notes).await {
            None => self.read(Claims { chat: self, who, request, state, memory: &memory, input }, &mut notes).await?,
            Some(alarm) => {
                let (memory, mut commands) = (alarm.interrupted(input, &memory), None);
                if let Some(text) = alarm.commands(input.text) {
                    let claims =
                        Claims { chat: self, who, request, state, memory: &memory, input: Input { text, ..input } };
                    commands = Some(self.read(claims, &mut notes).await?);
                }
                alarm.plan(&self.catalog, input, self.locale(request), memory, state, commands)
            }
        };
        Ok(Planned { plan, notes, prompts: Vec::new(), at_ms: input.now_ms })
    }

    /// A guest is not the user of the same id, and must not hear again what that user was told.
    async fn speaker(&self, who: &Principal, request: &TurnRequest) -> Result<Option<String>> {
        let (user_id, vehicle_id) = (request.user_id.as_deref(), request.vehicle_id());
        let is_guest = self.errands.guests.is_guest(&who.tenant, user_id, vehicle_id, who.vehicle.is_some()).await?;
        Ok(user_id.map(|id| if is_guest { Owner::guest(id, vehicle_id).as_str().into() } else { id.into() }))
    }

    /// The plan for words that tell of no danger.
    async fn read(&self, claims: Claims<'_>, notes: &mut Vec<String>) -> Result<Plan> {
        let (catalog, Claims { state, memory, input, .. }) = (&*self.catalog, claims);
        let by_grammar = dialogue::plan(catalog, input, memory.clone(), state);
        let plan = match claims.asked(by_grammar.language()).await? {
            (Some(errand), _) => errand.plan(catalog, input, memory.clone(), state),
            (None, unserved) => {
                let plan = self.without_errands(by_grammar, input, memory, state, notes).await;
                match unserved.filter(|_| plan.skill().is_none()) {
                    Some(errand) => errand.plan(catalog, input, memory.clone(), state),
                    None => plan,
                }
            }
        };
        claims.offer(plan).await
    }

    async fn without_errands(
        &self,
        by_grammar: Plan,
        input: Input<'_>,
        memory: &Memory,
        state: &State,
        notes: &mut Vec<String>,
    ) -> Plan {
        // Just after an answer, "continue" is said to the manual and not to the music. Any other command stays one.
        let leans = |kind| kind == FollowUp::More || by_grammar.skill().is_none();
        if memory.thread.is_some()
            && glovebox_knowledge::follow_up(input.text).is_some_and(leans)
            && let Some(plan) = dialogue::follow_up(&self.catalog, input, memory.clone(), state)
        {
            return plan;
        }
        let doubts = &by_grammar.understanding.doubts;
        if doubts.is_empty() {
            return by_grammar;
        }
        match self.recall.rank(doubts).await {
            Ok(rankings) => {
                dialogue::plan(&self.catalog, Input { rankings: &rankings, ..input }, memory.clone(), state)
            }
            Err(error) => {
                notes.push(format!("only the grammar read this sentence: {error}"));
                by_grammar
            }
        }
    }
}

/// Memory lasts minutes, so one that cannot be read is forgotten rather than left to block its session for good.
pub(crate) fn memory(session: &Session) -> Memory {
    let memory = Option::deserialize(&session.memory);
    memory
        .inspect_err(|error| tracing::warn!(%error, "a session's memory cannot be read, and starts anew"))
        .ok()
        .flatten()
        .unwrap_or_default()
}
