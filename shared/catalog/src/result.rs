//! What a tool call gives back.

use glovebox_text::Text;
use serde::{Deserialize, Serialize};

use crate::{Code, Outcome, Refusal, Report, State, value_of};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ToolStatus)]
pub enum Status {
    #[default]
    Success,
    NeedsInput,
    Error,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ToolResult {
    pub status: Status,
    /// The signals read or written, as the vehicle reports them.
    #[serde(default, skip_serializing_if = "State::is_empty")]
    pub state: State,
    /// What the signals that changed held before.
    #[serde(default, skip_serializing_if = "State::is_empty")]
    pub before: State,
    /// The signals of `before` that a real car had not reported, so that their null there means "unknown".
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unreported: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code: Option<Code>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<Text>,
    #[serde(default)]
    pub simulated: bool,
    /// Set for an errand's call.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub report: Option<Box<Report>>,
}

impl ToolResult {
    /// The success of a writing call, after which the vehicle `reported` these signals.
    pub fn changed(reported: State, earlier: &State) -> Self {
        let changed = reported.iter().filter(|(signal, new)| earlier.get(*signal) != Some(new));
        let unreported = reported.keys().filter(|signal| !earlier.contains_key(*signal)).cloned().collect();
        let before = changed.map(|(signal, _)| (signal.clone(), value_of(earlier, signal).clone())).collect();
        Self { before, unreported, ..Self::read(reported) }
    }

    pub fn read(state: State) -> Self {
        Self { state, ..Self::default() }
    }
}

impl From<Refusal> for ToolResult {
    fn from(Refusal { code, reason }: Refusal) -> Self {
        let status =
            if matches!(code, Code::NeedsValue | Code::NeedsApproval) { Status::NeedsInput } else { Status::Error };
        Self { status, code: Some(code), reason: Some(reason), ..Self::default() }
    }
}

impl From<Report> for ToolResult {
    fn from(mut report: Report) -> Self {
        let (status, code) = match report.outcome {
            Outcome::Done | Outcome::Partial | Outcome::Answered | Outcome::Chat => (Status::Success, None),
            Outcome::NeedsInput => (Status::NeedsInput, Some(Code::NeedsValue)),
            Outcome::NeedsConfirmation => (Status::NeedsInput, Some(Code::NeedsApproval)),
            Outcome::Refused | Outcome::Cancelled => (Status::Error, Some(Code::NotNow)),
            Outcome::Unknown | Outcome::Ignored => (Status::Error, Some(Code::Unsupported)),
            Outcome::Failed => (Status::Error, Some(Code::NotConfirmed)),
        };
        let reason = report.cause.take().map(|cause| Text::each(|_| cause.clone()));
        Self { status, code, reason, report: Some(Box::new(report)), ..Self::default() }
    }
}
