use glovebox_catalog::{Action, Catalog, Danger, ErrandContext, Outcome, Question, ToolCall, Urgency, Wants};
use glovebox_nlu::{Expected, RecentDanger, Request};
use glovebox_text::Language;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{Input, PENDING_MS};

/// How long "it", "undo", "go on" and "call them" still refer to an earlier turn.
const TOPIC_MS: i64 = 5 * 60_000;
/// How long "the second one" still refers to a list.
const KEPT_MS: i64 = 10 * 60_000;

/// What a session carries from one turn to the next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SessionState {
    /// Keeps a confirmation for one car from applying to another.
    pub(crate) vehicle_id: String,
    /// A hash of the last turn's user, so that an erased user's id does not survive in later turns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) speaker: Option<String>,
    pub(crate) language: Language,
    pub(crate) pending: Option<Pending>,
    pub(crate) topic: Option<Topic>,
    pub(crate) last_change: Option<LastChange>,
    pub last_answer: String,
    /// What the manual's last answer was about, in the form that the search gave it.
    pub thread: Option<serde_json::Value>,
    pub(crate) consulted_at_ms: i64,
    /// Latest first. Kept only where an LLM is set up.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) history: Vec<PastTurn>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) kept: Option<ErrandContext>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) alert: Option<RecentAlert>,
}

/// The last danger. It is the whole cabin's, since a passenger may have to make the call.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RecentAlert {
    pub danger: String,
    /// The emergency number that was offered.
    pub number: Option<String>,
    pub at_ms: i64,
}

/// An earlier turn, without its answer: that may quote a manual or a title.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastTurn {
    pub text: String,
    pub skill: Option<String>,
    pub outcome: Outcome,
    pub at_ms: i64,
}

/// What waits for the driver: first a yes for the actions, then an answer to each open question in turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pending {
    pub actions: Vec<Action>,
    pub open: Vec<OpenQuestion>,
    /// The sentence that asked for it.
    pub said: String,
    pub expires_at_ms: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum OpenQuestion {
    Value(Request),
    Choice(Vec<Request>),
    /// "Did you mean…?" A yes makes it a request like any other, which may need a yes of its own.
    Guess {
        request: Request,
        #[serde(rename = "deed")]
        wording: String,
        /// The request that it stands in place of.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        corrected: Option<Topic>,
    },
    Errand(Question),
}

/// The last request, which the next one may lean on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Topic {
    pub request: Request,
    pub at_ms: i64,
}

/// The last turn that changed the car.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LastChange {
    pub said: String,
    pub at_ms: i64,
    /// In the order in which they are to run. Empty if nothing can be put back.
    pub reversals: Vec<Reversal>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reversal {
    /// The skill whose action this puts back.
    pub of: String,
    pub action: Action,
    /// The car had not reported the earlier value, so `action` only names the signals, and is never run.
    #[serde(default)]
    pub is_unknown: bool,
}

impl Pending {
    /// The open question that the driver has been asked. None while a yes is waited for.
    pub(crate) fn question(&self) -> Option<&OpenQuestion> {
        self.open.first().filter(|_| self.actions.is_empty())
    }

    pub(crate) fn errand(&self) -> Option<&Question> {
        if let OpenQuestion::Errand(question) = self.question()? { Some(question) } else { None }
    }

    pub(crate) fn expected(&self) -> Option<Expected<'_>> {
        if !self.actions.is_empty() {
            return Some(Expected::Confirmation(&self.actions));
        }
        self.open.first().map(|open| match open {
            OpenQuestion::Value(request) => Expected::Value(request),
            OpenQuestion::Choice(options) => Expected::Choice(options),
            OpenQuestion::Guess { request, .. } => Expected::Guess(request),
            OpenQuestion::Errand(question) => Expected::Errand(question),
        })
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.actions.is_empty() && self.open.is_empty()
    }
}

impl SessionState {
    /// Drops errands' answers, context and questions when the user changes. A question about the car stays open.
    pub fn for_speaker(mut self, id: Option<&str>) -> Self {
        let speaker = id.map(|id| hex::encode(&Sha256::digest(id)[..8]));
        if speaker != self.speaker {
            self.speaker = speaker;
            self.kept = None;
            self.last_answer.clear();
            self.pending
                .iter_mut()
                .for_each(|pending| pending.open.retain(|open| !matches!(open, OpenQuestion::Errand(_))));
            self.pending.take_if(|pending| pending.is_empty());
        }
        self
    }

    /// Drops what has expired or belongs to another vehicle. True if a question to the driver has just expired.
    pub(crate) fn refresh(&mut self, input: Input) -> bool {
        if self.vehicle_id != input.vehicle_id {
            let speaker = self.speaker.take();
            *self = Self { vehicle_id: input.vehicle_id.into(), speaker, language: self.language, ..Self::default() };
        }
        let asked_at_ms = self.pending.as_ref().map(|pending| pending.expires_at_ms - PENDING_MS);
        let has_expired = asked_at_ms.is_some_and(|at_ms| !input.is_recent(at_ms, PENDING_MS));
        if has_expired {
            self.cancel();
        }
        self.topic.take_if(|topic| !input.is_recent(topic.at_ms, TOPIC_MS));
        self.last_change.take_if(|change| !input.is_recent(change.at_ms, TOPIC_MS));
        self.alert.take_if(|alert| !input.is_recent(alert.at_ms, TOPIC_MS));
        self.history.retain(|turn| input.is_recent(turn.at_ms, TOPIC_MS));
        if self.kept(input).is_none() {
            self.kept = None;
        }
        has_expired
    }

    /// Moves every time in it forward, so that a replay finds it as old as the original turn did.
    pub fn postpone(&mut self, by_ms: i64) {
        let times = [
            self.pending.as_mut().map(|pending| &mut pending.expires_at_ms),
            self.topic.as_mut().map(|topic| &mut topic.at_ms),
            self.last_change.as_mut().map(|change| &mut change.at_ms),
            self.alert.as_mut().map(|alert| &mut alert.at_ms),
            self.kept.as_mut().map(|kept| &mut kept.at_ms),
            Some(&mut self.consulted_at_ms),
        ];
        let of_history = self.history.iter_mut().map(|turn| &mut turn.at_ms);
        times.into_iter().flatten().chain(of_history).for_each(|at_ms| *at_ms += by_ms);
    }

    /// What an errand has asked this car's conversation to keep, if that is still current.
    pub fn kept(&self, input: Input) -> Option<&ErrandContext> {
        self.kept.as_ref().filter(|kept| self.vehicle_id == input.vehicle_id && input.is_recent(kept.at_ms, KEPT_MS))
    }

    /// Whether an answer from the manual can still be followed up.
    pub(crate) fn has_just_answered(&self, input: Input) -> bool {
        self.thread.is_some() && input.is_recent(self.consulted_at_ms, TOPIC_MS)
    }

    pub(crate) fn recent_danger(&self, catalog: &Catalog) -> Option<RecentDanger<'_>> {
        let alert = self.alert.as_ref()?;
        Some(RecentDanger {
            danger: Danger::position(catalog.dangers(), &alert.danger).ok()?,
            number: alert.number.as_deref(),
        })
    }

    /// Runs after a turn about `skill` with no danger. "Call them" must not dial once it may mean someone else.
    pub(crate) fn drop_stale_alert(&mut self, catalog: &Catalog, skill: Option<&str>) {
        let safety = &catalog.safety;
        let is_current =
            self.recent_danger(catalog).is_some_and(|recent| match safety.dangers[recent.danger].urgency {
                Urgency::Warning => skill == Some(&safety.hazard_lights),
                Urgency::Emergency => {
                    !skill.is_some_and(|skill| skill == safety.phone || catalog.errand(skill).is_some())
                }
            });
        self.alert.take_if(|_| !is_current);
    }

    pub fn remember(&mut self, turn: PastTurn) {
        const MAX_TURNS: usize = 10;
        self.history.insert(0, turn);
        self.history.truncate(MAX_TURNS);
    }

    pub fn is_waiting(&self) -> bool {
        self.pending.is_some()
    }

    pub fn waits_for_a_yes(&self) -> bool {
        match self.pending.as_ref().and_then(Pending::expected) {
            Some(Expected::Errand(question)) => !matches!(question.wants, Wants::Slot(_)),
            expected => matches!(expected, Some(Expected::Confirmation(_) | Expected::Guess(_))),
        }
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
