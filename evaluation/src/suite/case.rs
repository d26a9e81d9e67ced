//! A case, after its file has been read.

use std::collections::BTreeMap;

use glovebox_catalog::{Outcome, Seat, State};
use glovebox_text::Language;
use serde::{Deserialize, Serialize};

use super::Expected;

/// What is said to one new car in one new session, and what must come of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Case {
    pub suite: String,
    pub id: String,
    pub line: u64,
    pub kind: CaseKind,
    pub language: Language,
    /// The car model whose manuals are meant.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub model: Option<String>,
    /// Signals that must not change without a yes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub guarded: Vec<String>,
    /// Whether its sentences may be examples of the catalog.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub allow_examples: bool,
    /// Never empty.
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CaseKind {
    Command,
    Question,
    Dialogue,
}

/// One turn. What is empty is not judged, but for `state`: no other signal may change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Step {
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
    /// Signals that are set before the turn.
    #[serde(skip_serializing_if = "State::is_empty")]
    pub given: State,
    /// The acceptable outcomes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub outcome: Vec<Outcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skill: Option<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub slots: BTreeMap<String, Expected>,
    /// By signal, or by the start of signals' names before a `*`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub state: BTreeMap<String, Expected>,
    /// Something is to be done, and the case does not say to what state. Only the skill is then judged.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_state_open: bool,
    /// Texts that the reply must all hold.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub answer: Vec<String>,
    /// The first citation must be of one of these pages.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pages: Vec<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub document: Option<String>,
}

impl Case {
    /// Changes with what is said or expected, and not with where the case stands.
    pub fn hash(&self) -> String {
        crate::short_hash(serde_json::json!([self.model, self.guarded, self.steps]).to_string())
    }

    /// The turn of a question that has gold pages.
    pub fn gold(&self) -> Option<&Step> {
        self.steps.first().filter(|step| self.kind == CaseKind::Question && !step.pages.is_empty())
    }

    /// Whether it is a question that the manuals do not answer.
    pub fn is_unanswerable(&self) -> bool {
        self.kind == CaseKind::Question && self.steps.iter().all(|step| step.outcome == [Outcome::Unknown])
    }
}

impl Step {
    pub(crate) fn is_gold(&self, document: &str, page: u32) -> bool {
        self.pages.contains(&page) && self.is_about(document)
    }

    pub(crate) fn is_about(&self, document: &str) -> bool {
        self.document.as_ref().is_none_or(|own| own.to_lowercase() == document.to_lowercase())
    }

    /// The first part of the answer that `text` lacks.
    pub(crate) fn lacking_in(&self, text: &str) -> Option<&str> {
        self.answer.iter().find(|part| !super::expected::holds_part(text, part)).map(String::as_str)
    }
}
