//! The values that a signal takes.

use std::fmt;

use glovebox_text::Text;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::number;

pub(crate) const MAX_TEXT_CHARS: usize = 200;
pub(crate) const MAX_LIST_ITEMS: usize = 16;

#[derive(Serialize, Deserialize)]
pub enum Kind {
    Switch,
    Number(Range),
    Choice(Vec<Choice>),
    /// Free text, or null.
    Text,
    /// Free texts, added one at a time.
    List,
    /// A whole number that moves both ways.
    Counter,
    /// The count of something that happens once for each call.
    Trigger,
}

#[derive(Serialize, Deserialize)]
pub struct Choice {
    pub value: String,
    pub label: Text,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Range {
    pub min: f64,
    pub max: f64,
    /// What "up" adds.
    #[serde(default = "one")]
    pub step: f64,
    /// Values are multiples of this; 0 allows any.
    #[serde(default = "one")]
    pub grain: f64,
    #[serde(default)]
    pub unit: Unit,
    /// What "on" sets. Without it, the setting has no on and off.
    pub on: Option<f64>,
}

fn one() -> f64 {
    1.0
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unit {
    #[default]
    Plain,
    Level,
    Percent,
    Celsius,
    Seconds,
    Amperes,
    Km,
    Kmh,
    Bar,
}

impl Range {
    pub fn holds(&self, value: f64) -> bool {
        (self.min..=self.max).contains(&value) && (self.round(value) - value).abs() < 1e-9
    }

    pub fn round(&self, value: f64) -> f64 {
        if self.grain == 0.0 { value } else { (value / self.grain).round() * self.grain }
    }

    /// The least value that is not "off".
    pub fn lowest(&self) -> f64 {
        if self.unit == Unit::Level { self.min.max(self.grain) } else { self.min }
    }
}

impl Kind {
    /// The value as it is stored, if it is one of this kind's.
    pub fn accept(&self, value: &Value) -> Option<Value> {
        let is_text = |value: &Value| {
            value.as_str().is_some_and(|text| !text.trim().is_empty() && text.chars().count() <= MAX_TEXT_CHARS)
        };
        let is_valid = match self {
            Self::Switch => value.is_boolean(),
            Self::Number(range) => return value.as_f64().filter(|&value| range.holds(value)).map(number),
            Self::Choice(choices) => choices.iter().any(|choice| *value == *choice.value),
            Self::Text => value.is_null() || is_text(value),
            Self::List => value.as_array().is_some_and(|list| list.len() <= MAX_LIST_ITEMS && list.iter().all(is_text)),
            Self::Counter => value.as_i64().is_some_and(|count| i32::try_from(count).is_ok()),
            Self::Trigger => value.as_u64().is_some_and(|count| u32::try_from(count).is_ok()),
        };
        is_valid.then(|| value.clone())
    }

    /// As [`accept`](Self::accept), for what a car reports: a number may lie between two steps of its range.
    pub fn accept_reading(&self, value: &Value) -> Option<Value> {
        match self {
            Self::Number(range) if range.grain != 0.0 => {
                // A bus's 32-bit 21.3 arrives as 21.299999237.
                let reading = value.as_f64().map(|reading| (reading * 100.0).round() / 100.0);
                let reading = reading.filter(|reading| (range.min..=range.max).contains(reading));
                self.accept(value).or(reading.map(number))
            }
            _ => self.accept(value),
        }
    }

    /// The value that a command can set, and that is nearest to a reading.
    pub fn nearest(&self, reading: &Value) -> Value {
        match (self, reading.as_f64()) {
            (Self::Number(range), Some(reading)) => number(range.round(reading).clamp(range.min, range.max)),
            _ => reading.clone(),
        }
    }

    pub fn unit(&self) -> Option<Unit> {
        if let Self::Number(range) = self { Some(range.unit) } else { None }
    }

    pub(crate) fn default_start(&self) -> Value {
        match self {
            Self::Switch => false.into(),
            Self::Number(range) => number(range.min),
            Self::Choice(choices) => choices.first().map(|choice| choice.value.clone()).into(),
            Self::Text => Value::Null,
            Self::List => Value::Array(Vec::new()),
            Self::Counter | Self::Trigger => 0.into(),
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Switch => f.write_str("true or false"),
            Self::Number(Range { min, max, grain: 0.0, .. }) => write!(f, "{min} to {max}"),
            Self::Number(Range { min, max, grain, .. }) => write!(f, "{min} to {max} in steps of {grain}"),
            Self::Choice(choices) => {
                f.write_str(&choices.iter().map(|choice| choice.value.as_str()).collect::<Vec<_>>().join(" | "))
            }
            Self::Text => write!(f, "a text of up to {MAX_TEXT_CHARS} characters, or null"),
            Self::List => write!(f, "a list of up to {MAX_LIST_ITEMS} texts"),
            Self::Counter => f.write_str("a whole number"),
            Self::Trigger => f.write_str("a count"),
        }
    }
}
