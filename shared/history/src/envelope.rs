//! The reply to a turn.

use glovebox_catalog::{Card, Code, Outcome, State, Status, Urgency};
use glovebox_dialogue::{Choice, Route};
use glovebox_knowledge::{Citation, Retrieval};
use glovebox_nlu::{Candidate, Tier};
use glovebox_text::Language;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::ToSchema;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Envelope {
    pub trace_id: String,
    pub session_id: String,
    pub route: Route,
    pub outcome: Outcome,
    /// In the user's language, and at most 600 characters.
    pub answer: String,
    /// What to say aloud: whole sentences, of at most 45 words or 90 Chinese characters.
    #[serde(default)]
    #[schema(required)]
    pub speech: String,
    /// Null unless the sentence tells of a danger, or asks for an emergency call.
    #[schema(required)]
    pub urgency: Option<Urgency>,
    /// The first skill that the turn was about.
    #[schema(required)]
    pub skill: Option<String>,
    /// That skill's arguments.
    #[schema(value_type = Object)]
    pub slots: Map<String, Value>,
    /// `value`, `skill` or the name of an errand's slot, while one is asked for.
    pub missing_slots: Vec<String>,
    /// Ready answers to what is asked, and what is offered in a danger, for buttons. A confirmation and a missing name have none.
    #[serde(default)]
    pub choices: Vec<Choice>,
    #[schema(required)]
    pub confirmation: Option<Confirmation>,
    /// Best first.
    pub citations: Vec<Citation>,
    /// What an errand has to show, such as a list of places.
    #[serde(default)]
    pub cards: Vec<Card>,
    pub tool_calls: Vec<ToolCallReport>,
    /// Every signal, after the turn.
    #[schema(value_type = Object)]
    pub vehicle_state: State,
    pub latency_ms: f64,
    /// Whether the answer is one that the LLM gave to a like question before.
    #[serde(default)]
    pub cache_hit: bool,
    pub trace: Trace,
}

/// What waits for a yes, and until when.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Confirmation {
    pub prompt: String,
    pub actions: Vec<WaitingAction>,
    #[schema(format = DateTime)]
    pub expires_at: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct WaitingAction {
    pub skill: String,
    #[schema(value_type = Object)]
    pub arguments: Map<String, Value>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ToolCallReport {
    /// `TRACE_ID:NN`
    pub call_id: String,
    pub tool: String,
    #[schema(value_type = Object)]
    pub arguments: Map<String, Value>,
    pub status: Status,
    /// Why it was no success.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code: Option<Code>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

/// How the turn came about.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Trace {
    pub language: Language,
    pub catalog_hash: String,
    /// Whether the car is simulated.
    pub simulated: bool,
    pub tier: Tier,
    /// The catalog's name for the danger that the sentence tells of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub danger: Option<String>,
    /// The words that the grammar does not know.
    pub unknown_words: Vec<String>,
    /// The requests that the trained reader weighed.
    pub candidates: Vec<Candidate>,
    /// What was degraded or broke, and why.
    pub notes: Vec<String>,
    pub stages: Stages,
    /// The search of the manuals, if there was one.
    pub retrieval: Option<Retrieval>,
    /// The skills that the LLM was shown.
    #[serde(default)]
    pub short_list: Vec<String>,
    #[serde(default)]
    pub llm_calls: Vec<glovebox_llm::Call>,
    /// Whether the answer from the manual is in the LLM's words, and not an extract.
    #[serde(default)]
    pub worded_by_llm: bool,
    #[serde(default)]
    pub cache_hit: bool,
    /// Only for `ask --show-prompt`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schema(ignore)]
    pub prompts: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Stages {
    /// Reading the session, understanding, deciding, and storing the claim.
    pub plan_ms: f64,
    pub tools_ms: f64,
    pub manual_ms: f64,
    /// Choosing and answering, with the tool calls that the LLM chose.
    #[serde(default)]
    pub llm_ms: f64,
}

impl From<glovebox_dialogue::Confirmation> for Confirmation {
    fn from(waiting: glovebox_dialogue::Confirmation) -> Self {
        Self {
            prompt: waiting.prompt,
            actions: waiting.actions.into_iter().map(|(skill, arguments)| WaitingAction { skill, arguments }).collect(),
            expires_at: jiff::Timestamp::from_millisecond(waiting.expires_at_ms).unwrap_or_default().to_string(),
        }
    }
}
