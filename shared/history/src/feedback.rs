//! One vote for each turn. A vote down marks it as bad.

use glovebox_access::Principal;
use glovebox_catalog::{Outcome, State};
use glovebox_error::{Error, Result};
use glovebox_store::{Collection, Listing, Page, Tenant, Turn};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{History, MAX_TEXT_CHARS};

/// The kind of the records, by trace id.
pub const FEEDBACK: &str = "feedback";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Vote {
    Up,
    Down,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Feedback {
    pub trace_id: String,
    /// Null takes the vote back.
    #[serde(deserialize_with = "Option::deserialize")]
    #[schema(required)]
    pub vote: Option<Vote>,
    #[schema(max_length = 2000)]
    pub comment: Option<String>,
    /// What should have happened, for the turn's evaluation case.
    pub expected: Option<Expectation>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Expectation {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skill: Option<String>,
    /// All the signals that should have changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Object>)]
    pub state: Option<State>,
    /// The pages that answer the question.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pages: Option<Vec<u32>>,
}

impl Feedback {
    /// The expectation, unless it is empty.
    pub fn stated(&self) -> Option<&Expectation> {
        self.expected.as_ref().filter(|expected| **expected != Expectation::default())
    }
}

impl History {
    /// Replaces the turn's earlier feedback. Empty feedback removes it. Feedback is kept as long as its turn.
    pub async fn vote(&self, who: &Principal, feedback: &Feedback) -> Result<()> {
        if feedback.comment.as_ref().is_some_and(|comment| comment.chars().count() > MAX_TEXT_CHARS) {
            let message = format!("a comment has at most {MAX_TEXT_CHARS} characters");
            return Err(Error::invalid("comment_too_long", message));
        }
        let until_ms = self.stored_turn(who, &feedback.trace_id).await?.at_ms + self.retention.turn_ms();
        if feedback.vote.is_none() && feedback.comment.is_none() && feedback.stated().is_none() {
            return Ok(self.votes().delete(&who.tenant, &feedback.trace_id).await?);
        }
        Ok(self.votes().set(&who.tenant, &feedback.trace_id, feedback, Some(until_ms)).await?)
    }

    fn votes(&self) -> Collection<Feedback> {
        Collection::new(&self.store, FEEDBACK)
    }

    pub async fn feedback(&self, tenant: &Tenant, trace_id: &str) -> Result<Option<Feedback>> {
        Ok(self.votes().get(tenant, trace_id).await?.map(|record| record.body))
    }

    pub(crate) async fn voted_turns(&self, tenant: &Tenant, page: Page) -> Result<Listing<Turn>> {
        let limit = page.limit;
        let votes = Listing::of(self.votes().list(tenant, page).await?, limit, |vote| &vote.key);
        let trace_ids = votes.items.into_iter().map(|vote| vote.key).collect();
        Ok(Listing { items: self.store.history.turns_by_id(tenant, trace_ids).await?, next: votes.next })
    }
}
