//! Stored turns, and who may see them.

use std::sync::Arc;

use glovebox_access::{Principal, Scope};
use glovebox_catalog::{Catalog, Outcome, State, Urgency};
use glovebox_dialogue::Route;
use glovebox_error::{Error, ErrorKind, Result};
use glovebox_knowledge::Citation;
use glovebox_store::{BaseState, Finish, Listing, OwnerFilter, Tenant, Turn, TurnList, timestamp};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{Envelope, History, Paging, StoredRequest, Vote};

/// A stored turn with its JSON parsed. One from a list has only part of its vehicle state, unlike one from
/// [`History::stored_turn`].
pub struct StoredTurn {
    pub trace_id: String,
    pub session_id: String,
    pub is_first: bool,
    pub at_ms: i64,
    pub request: StoredRequest,
    pub envelope: Option<Envelope>,
}

#[derive(Serialize, ToSchema)]
pub struct TurnSummary {
    pub trace_id: String,
    pub session_id: String,
    #[schema(format = DateTime)]
    pub at: String,
    pub vehicle_id: String,
    pub user_id: Option<String>,
    pub key_id: Option<String>,
    pub text: String,
    /// This and the next four are null for a turn that is under way, or whose process died.
    pub answer: Option<String>,
    pub route: Option<Route>,
    pub outcome: Option<Outcome>,
    pub skill: Option<String>,
    pub latency_ms: Option<f64>,
    /// Null unless the sentence told of a danger.
    pub urgency: Option<Urgency>,
    pub vote: Option<Vote>,
}

/// A sentence and its answer.
#[derive(Serialize, ToSchema)]
pub struct Message {
    #[serde(flatten)]
    pub turn: TurnSummary,
    pub citations: Vec<Citation>,
}

#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct TurnFilter {
    pub session_id: Option<String>,
    pub vehicle_id: Option<String>,
    pub user_id: Option<String>,
    pub outcome: Option<Outcome>,
    pub route: Option<Route>,
    pub vote: Option<Vote>,
}

impl StoredTurn {
    pub fn of(turn: Turn) -> Result<Self> {
        let Turn { trace_id, session_id, session_version, at_ms, request, envelope, .. } = turn;
        let request = StoredRequest::deserialize(request)?;
        let envelope = envelope.map(Envelope::deserialize).transpose()?;
        Ok(Self { trace_id, session_id, is_first: session_version == 1, at_ms, request, envelope })
    }

    /// A turn may quote whatever its caller could read, so it is shown only to admins and to readers of as much.
    pub(crate) fn is_visible_to(&self, who: &Principal) -> bool {
        who.reaches(self.request.body.vehicle_id())
            && (who.scopes.contains(&Scope::Admin) || who.clearance.covers(&self.request.clearance))
    }

    pub fn finished(&self) -> Result<&Envelope> {
        let unfinished = || Error::new(ErrorKind::Conflict, "turn_unfinished", "this turn has no answer");
        self.envelope.as_ref().ok_or_else(unfinished)
    }

    pub fn summary(&self, vote: Option<Vote>) -> TurnSummary {
        let request = &self.request.body;
        let envelope = self.envelope.as_ref();
        TurnSummary {
            trace_id: self.trace_id.clone(),
            session_id: self.session_id.clone(),
            at: timestamp(self.at_ms),
            vehicle_id: request.vehicle_id().into(),
            user_id: request.user_id.clone(),
            key_id: self.request.key_id.clone(),
            text: request.text.clone(),
            answer: envelope.map(|envelope| envelope.answer.clone()),
            route: envelope.map(|envelope| envelope.route),
            outcome: envelope.map(|envelope| envelope.outcome),
            skill: envelope.and_then(|envelope| envelope.skill.clone()),
            latency_ms: envelope.map(|envelope| envelope.latency_ms),
            urgency: envelope.and_then(|envelope| envelope.urgency),
            vote,
        }
    }
}

impl TurnFilter {
    /// Checks all but the vote, which takes a read of its own.
    fn matches(&self, turn: &TurnSummary) -> bool {
        fn fits<T: PartialEq>(wanted: Option<T>, found: Option<T>) -> bool {
            wanted.is_none() || wanted == found
        }
        fits(self.session_id.as_ref(), Some(&turn.session_id))
            && fits(self.vehicle_id.as_ref(), Some(&turn.vehicle_id))
            && fits(self.user_id.as_ref(), turn.user_id.as_ref())
            && fits(self.outcome, turn.outcome)
            && fits(self.route, turn.route)
    }
}

impl History {
    /// Stores a turn's envelope and its session's next memory. If another run of the turn has finished first, returns
    /// that run's envelope, which is the one that counts. `envelope` is left as it was.
    pub async fn finish(
        &self,
        tenant: &Tenant,
        catalog: &Catalog,
        envelope: &mut Envelope,
        memory: &impl Serialize,
    ) -> Result<Option<Envelope>> {
        let base = self.base_state.get_or_init(|| Arc::new(BaseState::new(catalog.complete(State::new()))));
        // The state is most of an envelope, and little of it is stored, so it is not turned into JSON.
        let state = std::mem::take(&mut envelope.vehicle_state);
        let stored = serde_json::to_value(&*envelope);
        envelope.vehicle_state = state;
        let finish =
            Finish::new(stored?, serde_json::to_value(memory)?).with_vehicle_state(&envelope.vehicle_state, base);
        let earlier = self.store.conversations.finish(tenant, &envelope.trace_id, finish).await?;
        Ok(earlier.map(Envelope::deserialize).transpose()?)
    }

    /// Newest first.
    pub async fn turns(&self, who: &Principal, filter: &TurnFilter, paging: Paging) -> Result<Listing<TurnSummary>> {
        Ok(summaries(self.messages(who, filter, paging).await?))
    }

    pub async fn messages(&self, who: &Principal, filter: &TurnFilter, paging: Paging) -> Result<Listing<Message>> {
        self.list(who, TurnList::Turns(filter.session_id.as_deref()), filter, paging).await
    }

    /// The last turn of each session, newest first.
    pub async fn sessions(&self, who: &Principal, filter: &TurnFilter, paging: Paging) -> Result<Listing<TurnSummary>> {
        Ok(summaries(self.list(who, TurnList::Sessions, filter, paging).await?))
    }

    /// With its whole vehicle state. A turn that `who` may not see is not found.
    pub async fn stored_turn(&self, who: &Principal, trace_id: &str) -> Result<StoredTurn> {
        let turn = self.store.conversations.turn(&who.tenant, trace_id).await?.map(StoredTurn::of).transpose()?;
        let unknown = || Error::not_found("trace_not_found", "there is no turn with this trace id");
        turn.filter(|turn| turn.is_visible_to(who)).ok_or_else(unknown)
    }

    async fn list(
        &self,
        who: &Principal,
        list: TurnList<'_>,
        filter: &TurnFilter,
        paging: Paging,
    ) -> Result<Listing<Message>> {
        let vehicle_id = who.vehicle.as_deref().or(filter.vehicle_id.as_deref());
        let owner = OwnerFilter { user_id: filter.user_id.as_deref(), vehicle_id };
        let read = |page| async move {
            match (list, filter.vote) {
                // Few turns have a vote, so those are found by their votes.
                (TurnList::Turns(_), Some(_)) => self.voted_turns(&who.tenant, page).await,
                _ => Ok(self.store.history.find_turns(&who.tenant, list, owner, page).await?),
            }
        };
        let keep = |turn| async move {
            let stored = StoredTurn::of(turn)?;
            let mut turn = stored.summary(None);
            if !stored.is_visible_to(who) || !filter.matches(&turn) {
                return Ok(None);
            }
            turn.vote = self.feedback(&who.tenant, &turn.trace_id).await?.and_then(|feedback| feedback.vote);
            let citations = stored.envelope.map(|envelope| envelope.citations).unwrap_or_default();
            Ok((filter.vote.is_none() || filter.vote == turn.vote).then_some(Message { turn, citations }))
        };
        paging.by_time()?.scan(read, |turn: &Turn| &turn.trace_id, keep).await
    }
}

fn summaries(messages: Listing<Message>) -> Listing<TurnSummary> {
    Listing { items: messages.items.into_iter().map(|message| message.turn).collect(), next: messages.next }
}
