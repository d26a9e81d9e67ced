use glovebox_catalog::{Action, Outcome, ToolCall, Zone};
use glovebox_nlu::{Understanding, Unparsed};
use glovebox_text::Language;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::memory::{LastChange, OpenQuestion};
use crate::{Alert, PENDING_MS, PastTurn, Ranked, SessionState};

/// All that a turn will do, settled before any of it runs. It is stored, so that a retry does the same.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub(crate) steps: Vec<Step>,
    /// The memory after the turn, before the results are added.
    pub(crate) memory: SessionState,
    /// The skill of the sentence's first request.
    pub(crate) subject: Option<String>,
    /// The driver asked something of their own while a value was asked for, which stays open.
    pub(crate) is_aside: bool,
    /// What becomes the last change, if the plan changes anything. None for an undo.
    pub(crate) change: Option<LastChange>,
    pub understanding: Understanding,
    /// Every interpretation of the sentence, best first.
    #[serde(skip)]
    pub ranking: Vec<Ranked>,
    /// The words that were not understood. `steps` holds the reply to them for a turn with no LLM.
    #[serde(default, rename = "left")]
    pub(crate) unparsed: Option<Unparsed>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) alert: Option<Alert>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    Run {
        action: Action,
        call: PlannedCall,
    },
    Read {
        skill: String,
        zones: Vec<Zone>,
        call: PlannedCall,
    },
    Errand {
        id: String,
        call: PlannedCall,
        /// The calls that its report hands on are in the plan.
        is_followed: bool,
        /// When a question in its report expires.
        expires_at_ms: i64,
    },
    /// Look it up in the manual.
    Consult {
        question: String,
        /// It was phrased as an order, so the reply must say that nothing was carried out.
        was_an_order: bool,
    },
    Say {
        outcome: Outcome,
        text: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlannedCall {
    #[serde(flatten)]
    pub call: ToolCall,
    /// Set when the user has just said yes to this call.
    pub approved_until_ms: Option<i64>,
}

impl Step {
    pub(crate) fn errand(id: String, call: PlannedCall, now_ms: i64) -> Self {
        Self::Errand { id, call, is_followed: false, expires_at_ms: now_ms + PENDING_MS }
    }

    pub(crate) fn call(&self) -> Option<&PlannedCall> {
        match self {
            Self::Run { call, .. } | Self::Read { call, .. } | Self::Errand { call, .. } => Some(call),
            Self::Consult { .. } | Self::Say { .. } => None,
        }
    }
}

impl Plan {
    pub fn language(&self) -> Language {
        self.memory.language
    }

    pub fn unparsed(&self) -> Option<&Unparsed> {
        self.unparsed.as_ref()
    }

    /// Whether the sentence was not meant for the car, so that the turn says and stores nothing.
    pub fn is_ignored(&self) -> bool {
        matches!(self.steps[..], [Step::Say { outcome: Outcome::Ignored, .. }])
    }

    /// The danger that the sentence tells of.
    pub fn alert(&self) -> Option<&Alert> {
        self.alert.as_ref()
    }

    /// The user's earlier turns, latest first.
    pub fn history(&self) -> &[PastTurn] {
        &self.memory.history
    }

    /// The tool calls to make, in order.
    pub fn calls(&self) -> impl Iterator<Item = &PlannedCall> {
        self.steps.iter().filter_map(Step::call)
    }

    /// What to ask the manual.
    pub fn question(&self) -> Option<&str> {
        self.steps
            .iter()
            .find_map(|step| if let Step::Consult { question, .. } = step { Some(question.as_str()) } else { None })
    }

    /// The thread of the earlier answer that the question follows up.
    pub fn thread(&self) -> Option<&Value> {
        self.memory.thread.as_ref()
    }

    /// The actions that will wait for a yes.
    pub fn waiting(&self) -> &[Action] {
        self.memory.waiting()
    }

    /// The skills that the driver will be asked about, for a value or a choice.
    pub fn open_skills(&self) -> impl Iterator<Item = &str> {
        let requests = self.memory.pending.iter().flat_map(|pending| &pending.open).flat_map(|open| match open {
            OpenQuestion::Value(request) | OpenQuestion::Guess { request, .. } => std::slice::from_ref(request),
            OpenQuestion::Choice(options) => options,
            OpenQuestion::Errand(_) => &[],
        });
        requests.map(|request| request.skill.as_str())
    }

    /// What is said with no tool and no manual: refusals, and talk.
    pub fn remarks(&self) -> impl Iterator<Item = &str> {
        self.steps.iter().filter_map(|step| if let Step::Say { text, .. } = step { Some(text.as_str()) } else { None })
    }

    /// Each refusal that needed no tool call: its skill, if it is the plan's only step, and its text.
    pub fn refusals(&self) -> impl Iterator<Item = (Option<&str>, &str)> {
        let skill = self.subject.as_deref().filter(|_| self.steps.len() == 1 && self.waiting().is_empty());
        self.steps.iter().filter_map(move |step| match step {
            Step::Say { outcome: Outcome::Refused, text } => Some((skill, text.as_str())),
            _ => None,
        })
    }

    /// The session's memory while the plan runs. Nothing waits in it, since the driver has not heard the question yet.
    pub fn memory_meanwhile(&self) -> SessionState {
        SessionState { pending: None, ..self.memory.clone() }
    }

    /// The first skill that the turn is about, with its slots.
    pub fn skill(&self) -> Option<(&str, Map<String, Value>)> {
        let planned = self.steps.iter().find_map(|step| match step {
            Step::Run { action, call } => Some((action.skill.as_str(), call.call.arguments.clone())),
            Step::Read { skill, call, .. } | Step::Errand { id: skill, call, .. } => {
                Some((skill.as_str(), call.call.arguments.clone()))
            }
            _ => None,
        });
        let waiting = || self.waiting().first().map(|action| (action.skill.as_str(), action.arguments()));
        planned.or_else(waiting).or_else(|| Some((self.subject.as_deref()?, Map::new())))
    }
}
