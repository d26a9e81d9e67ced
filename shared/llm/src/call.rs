//! The record of one request, as traces show it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// One request to a provider. A retry is a call of its own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = LlmCall)]
pub struct Call {
    /// `choose`, `repair` or `answer`.
    pub purpose: String,
    pub provider: String,
    pub model: String,
    pub tokens_in: u32,
    pub tokens_out: u32,
    /// The server gave no `usage`, so the tokens are counted from the text, on the high side.
    pub is_estimated: bool,
    /// In the currency of the provider's `price`. Null without one.
    pub cost: Option<f64>,
    pub ms: f64,
    /// Why it failed, or broke off.
    pub error: Option<String>,
}
