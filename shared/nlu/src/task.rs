//! A step that an LLM has proposed, as it is stored with the turn.

use glovebox_catalog::is_active;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Request;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub request: Request,
    /// The user's words do not bear it out, so it is only offered.
    pub is_a_guess: bool,
    /// Earlier tasks that must have succeeded.
    pub after: Vec<usize>,
    pub condition: Option<Condition>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Condition {
    /// The task that reads what it is about.
    pub reading: usize,
    pub(crate) test: Test,
    pub(crate) value: Value,
}

impl Condition {
    /// A sensor with no number meets no comparison.
    pub fn holds(&self, read: &Value) -> bool {
        let order = read.as_f64().zip(self.value.as_f64()).map(|(read, own)| read.total_cmp(&own));
        match self.test {
            Test::Below => order.is_some_and(|order| order.is_lt()),
            Test::AtMost => order.is_some_and(|order| order.is_le()),
            Test::Above => order.is_some_and(|order| order.is_gt()),
            Test::AtLeast => order.is_some_and(|order| order.is_ge()),
            Test::Equal => *read == self.value,
            Test::Unequal => !read.is_null() && *read != self.value,
            Test::On => is_active(read),
            Test::Off => !is_active(read),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Test {
    Below,
    AtMost,
    Above,
    AtLeast,
    Equal,
    Unequal,
    On,
    Off,
}
