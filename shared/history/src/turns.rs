//! Stored turns, and who may see them.

use glovebox_access::{Principal, Scope};
use glovebox_catalog::{Outcome, Urgency};
use glovebox_dialogue::Route;
use glovebox_error::{Error, ErrorKind, Result};
use glovebox_knowledge::Citation;
use glovebox_store::{Page, Tenant, Turn, is_postdated, now_ms, timestamp};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Envelope, History, Listed, Paging, StoredRequest, Vote, id_prefix};

/// A turn as it was stored.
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

#[derive(Default)]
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

    /// A turn may quote whatever its caller could read, so others see it only if they could too, or are admins.
    pub(crate) fn is_for(&self, who: &Principal) -> bool {
        who.reaches(self.request.body.vehicle_id())
            && (who.scopes.contains(&Scope::Admin) || who.clearance.covers(&self.request.clearance))
    }

    pub fn finished(&self) -> Result<&Envelope> {
        let unfinished = || Error::new(ErrorKind::Conflict, "turn_unfinished", "this turn has no answer");
        self.envelope.as_ref().ok_or_else(unfinished)
    }

    pub fn summary(&self, vote: Option<Vote>) -> TurnSummary {
        let (request, envelope) = (&self.request.body, self.envelope.as_ref());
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
    /// All but the vote, which takes a read of its own.
    fn admits(&self, turn: &TurnSummary) -> bool {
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
    /// Newest first.
    pub async fn turns(&self, who: &Principal, filter: &TurnFilter, paging: Paging) -> Result<Listed<TurnSummary>> {
        let Listed { items, next } = self.messages(who, filter, paging).await?;
        Ok(Listed { items: items.into_iter().map(|message| message.turn).collect(), next })
    }

    pub async fn messages(&self, who: &Principal, filter: &TurnFilter, paging: Paging) -> Result<Listed<Message>> {
        let read = |page| async move {
            // Few turns have a vote, so those are found by their votes.
            match filter.vote {
                Some(_) => self.voted_turns(&who.tenant, page).await,
                None => self.page(&who.tenant, filter.session_id.as_deref(), page).await,
            }
        };
        let keep = |turn| async move {
            let Some(stored) = Self::wanted(who, filter, turn)? else { return Ok(None) };
            let vote = self.feedback(&who.tenant, &stored.trace_id).await?.and_then(|feedback| feedback.vote);
            let (turn, citations) = (stored.summary(vote), stored.envelope.map(|envelope| envelope.citations));
            let message = Message { turn, citations: citations.unwrap_or_default() };
            Ok((filter.vote.is_none() || filter.vote == vote).then_some(message))
        };
        paging.by_time()?.scan(read, keep).await
    }

    /// The last turn of each session, newest first.
    pub async fn sessions(&self, who: &Principal, filter: &TurnFilter, paging: Paging) -> Result<Listed<TurnSummary>> {
        let keep = |turn| async move {
            let Some(stored) = Self::wanted(who, filter, turn)? else { return Ok(None) };
            if self
                .last_turn(&who.tenant, &stored.session_id)
                .await?
                .is_none_or(|last| last.trace_id != stored.trace_id)
            {
                return Ok(None);
            }
            Ok(Some(
                stored.summary(self.feedback(&who.tenant, &stored.trace_id).await?.and_then(|feedback| feedback.vote)),
            ))
        };
        paging.by_time()?.scan(|page| self.page(&who.tenant, None, page), keep).await
    }

    pub async fn last_turn(&self, tenant: &Tenant, session_id: &str) -> Result<Option<Turn>> {
        let newest = Page { descending: true, ..Page::of("", 1) };
        let last = self.store.history.turns(tenant, Some(session_id), newest.clone()).await?.pop();
        if last.as_ref().is_none_or(|last| !is_postdated(last.at_ms, now_ms())) {
            return Ok(last);
        }
        // A turn from a clock that was ahead sorts after those that followed it.
        let until_now = Page { after: Some(id_prefix(now_ms() + 1)), ..newest };
        let others = self.store.history.turns(tenant, Some(session_id), until_now).await?;
        Ok(last.into_iter().chain(others).max_by_key(|turn| turn.session_version))
    }

    /// One that `who` may not see is not there.
    pub async fn stored_turn(&self, who: &Principal, trace_id: &str) -> Result<StoredTurn> {
        let turn = self.store.conversations.turn(&who.tenant, trace_id).await?;
        let unknown = || Error::new(ErrorKind::NotFound, "trace_not_found", "there is no turn with this trace id");
        Self::wanted(who, &TurnFilter::default(), turn)?.ok_or_else(unknown)
    }

    fn wanted(who: &Principal, filter: &TurnFilter, turn: Option<Turn>) -> Result<Option<StoredTurn>> {
        Ok(turn
            .map(StoredTurn::of)
            .transpose()?
            .filter(|stored| stored.is_for(who) && filter.admits(&stored.summary(None))))
    }

    async fn page(&self, tenant: &Tenant, session_id: Option<&str>, page: Page) -> Result<Vec<(String, Option<Turn>)>> {
        let turns = self.store.history.turns(tenant, session_id, page).await?;
        Ok(turns.into_iter().map(|turn| (turn.trace_id.clone(), Some(turn))).collect())
    }
}
