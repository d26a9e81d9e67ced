use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Kept, Outcome, PENDING_MS};
use crate::errand::{Question, Wants};
use crate::understand::Request;
use crate::{Action, Language, ToolCall};

/// What a session carries from one turn to the next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    /// A yes said of one car is no yes for another.
    pub(super) vehicle_id: String,
    /// A hash of the last turn's user, so that no later turn holds the id of one who is erased.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) speaker: Option<String>,
    pub(super) language: Language,
    pub(super) pending: Option<Pending>,
    pub(super) topic: Option<Topic>,
    pub(super) last_change: Option<LastChange>,
    pub(super) last_answer: String,
    /// What the manual's last answer was about, in the form that the search gave it.
    pub thread: Option<serde_json::Value>,
    pub(super) consulted_at_ms: i64,
    /// Latest first. Kept only where an LLM is set up.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) history: Vec<Said>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) kept: Option<Kept>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) alert: Option<RecentAlert>,
}

/// The last danger. It is the whole cabin's, since a passenger may have to make the call.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct RecentAlert {
    pub danger: String,
    /// The one that was offered.
    pub number: Option<String>,
    pub at_ms: i64,
}

/// An earlier turn, without its answer: that may quote a manual or a title.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Said {
    pub text: String,
    pub skill: Option<String>,
    pub outcome: Outcome,
    pub at_ms: i64,
}

/// What waits for the driver: first a yes for the actions, then an answer to each open question in turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Pending {
    pub actions: Vec<Action>,
    pub open: Vec<Open>,
    /// The sentence that asked for it.
    pub said: String,
    pub expires_at_ms: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Open {
    Value(Request),
    Choice(Vec<Request>),
    /// "Did you mean…?" A yes makes it a request like any other, which may need a yes of its own.
    Guess {
        request: Request,
        deed: String,
    },
    Errand(Question),
}

/// The last request, which the next one may lean on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Topic {
    pub request: Request,
    pub at_ms: i64,
}

/// The last turn that changed the car.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct LastChange {
    pub said: String,
    pub at_ms: i64,
    /// In the order in which they are to run. Empty if nothing can be put back.
    pub reversals: Vec<Reversal>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Reversal {
    /// The skill whose action this puts back.
    pub of: String,
    pub action: Action,
    /// The car had not reported the earlier value, so `action` only names the signals, and is never run.
    #[serde(default)]
    pub is_unknown: bool,
}

impl Pending {
    /// A question that was asked under a clock that has since been set back is of unknown age, and so has expired too.
    pub(super) fn has_expired(&self, now_ms: i64) -> bool {
        !super::age::is_recent(self.expires_at_ms - PENDING_MS, now_ms, PENDING_MS)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.actions.is_empty() && self.open.is_empty()
    }
}

impl Memory {
    /// What an errand told, kept or asked is one user's. A question about the car stays open for anyone in it.
    pub fn for_speaker(mut self, id: Option<&str>) -> Self {
        let speaker = id.map(|id| hex::encode(&Sha256::digest(id)[..8]));
        if speaker != self.speaker {
            (self.speaker, self.kept, self.last_answer) = (speaker, None, String::new());
            self.pending.iter_mut().for_each(|pending| pending.open.retain(|open| !matches!(open, Open::Errand(_))));
            self.pending.take_if(|pending| pending.is_empty());
        }
        self
    }

    pub fn remember(&mut self, said: Said) {
        const MOST_TURNS: usize = 10;
        self.history.insert(0, said);
        self.history.truncate(MOST_TURNS);
    }

    pub fn is_waiting(&self) -> bool {
        self.pending.is_some()
    }

    pub fn vehicle_id(&self) -> &str {
        &self.vehicle_id
    }

    /// The actions that wait for a yes.
    pub fn waiting(&self) -> &[Action] {
        self.pending.as_ref().map_or(&[], |pending| &pending.actions)
    }

    /// The errand's call that waits for a yes.
    pub fn waiting_errand(&self) -> Option<&ToolCall> {
        self.pending.as_ref()?.errand().filter(|asked| asked.wants == Wants::Approval).map(|asked| &asked.call)
    }

    /// Drops what waits, and the request that "do it again" could bring back.
    pub fn cancel(&mut self) {
        if self.pending.take().is_some() {
            self.topic = None;
        }
    }
}
