//! What an errand's tool gives back.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::ToolCall;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Done,
    Partial,
    NeedsInput,
    NeedsConfirmation,
    Cancelled,
    Refused,
    Answered,
    Chat,
    Unknown,
    Ignored,
    Failed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// `Chat` adds nothing to the turn's outcome, which the calls of `then` are left to decide.
    pub outcome: Outcome,
    /// In the caller's language. It may be empty.
    pub say: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub card: Option<Card>,
    /// Calls of the car's tools for the caller to make. They pass the gate like any other.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub then: Vec<ToolCall>,
    /// What the conversation keeps for this topic's next calls. Null drops what it kept.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "present")]
    pub keep: Option<Value>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub question: Option<Question>,
    /// Why it was no success, for the operator.
    #[serde(skip)]
    pub cause: Option<String>,
}

/// What the driver is asked, and the call that the answer leads to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub text: String,
    pub call: ToolCall,
    pub wants: Wants,
    /// Ready answers, for buttons.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub choices: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wants {
    /// The answer becomes this argument.
    Slot(String),
    /// An offer, which only the very next sentence can take up.
    Yes,
    /// A yes, which is stored as the approval of exactly this call.
    Approval,
}

/// What a screen shows beside the answer. All of it is plain text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Card {
    /// As the errand declares it, such as `reminder` or `places`.
    #[schema(required)]
    pub kind: String,
    #[schema(required)]
    pub title: String,
    #[schema(required)]
    pub rows: Vec<Row>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link: Option<Link>,
    /// A code for the user to show or type, as for a payment.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    /// The outside service that the facts are from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// When it gave them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(format = DateTime)]
    pub at: Option<String>,
    #[schema(required)]
    pub is_demo: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = CardRow)]
pub struct Row {
    pub label: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
    /// The sentence that choosing this row stands for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub say: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = CardLink)]
pub struct Link {
    pub url: String,
    pub label: String,
}

fn present<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(deserializer).map(Some)
}

impl Report {
    pub fn new(outcome: Outcome, say: String) -> Self {
        Self { outcome, say, card: None, then: Vec::new(), keep: None, question: None, cause: None }
    }

    pub fn done(say: String) -> Self {
        Self::new(Outcome::Done, say)
    }

    pub fn refused(say: String) -> Self {
        Self::new(Outcome::Refused, say)
    }

    pub fn failed(say: String, cause: impl ToString) -> Self {
        Self { cause: Some(cause.to_string()), ..Self::new(Outcome::Failed, say) }
    }

    /// Nothing is done until the driver has answered.
    pub fn asking(text: String, call: ToolCall, wants: Wants) -> Self {
        let outcome = if wants == Wants::Approval { Outcome::NeedsConfirmation } else { Outcome::NeedsInput };
        let question = Question { text, call, wants, choices: Vec::new() };
        Self { question: Some(question), ..Self::new(outcome, String::new()) }
    }

    /// Leaves the outcome to these calls.
    pub fn handing_on(say: String, then: Vec<ToolCall>) -> Self {
        Self { then, ..Self::new(Outcome::Chat, say) }
    }

    pub fn with_card(self, card: Card) -> Self {
        Self { card: Some(card), ..self }
    }

    pub fn keeping(self, context: Value) -> Self {
        Self { keep: Some(context), ..self }
    }
}

impl Row {
    pub fn new(label: impl Into<String>, detail: Option<String>) -> Self {
        Self { label: label.into(), detail, say: None }
    }
}
