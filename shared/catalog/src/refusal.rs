//! Why a call did not run.

use glovebox_text::Text;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub code: Code,
    pub reason: Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = RefusalCode)]
pub enum Code {
    InvalidArguments,
    OutOfRange,
    Unsafe,
    /// The car lacks the part, or it is never controlled.
    Unsupported,
    /// There is nothing to do it to, such as no call to answer.
    NotNow,
    NeedsValue,
    NeedsApproval,
    /// The call came after its deadline.
    Expired,
    /// The vehicle or a dependency broke, so the action may or may not have happened.
    NotConfirmed,
}
