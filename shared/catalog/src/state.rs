use std::collections::BTreeMap;

use serde_json::Value;

/// A vehicle's signals by name.
pub type State = BTreeMap<String, Value>;

/// A whole number is written without a fraction, so that equal numbers are equal JSON.
pub fn number(value: f64) -> Value {
    if value.fract() == 0.0 && value.abs() < 1e15 { Value::from(value as i64) } else { Value::from(value) }
}

/// On, open, above zero, or set to something.
pub fn is_active(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(on) => *on,
        Value::Number(number) => number.as_f64() != Some(0.0),
        Value::Array(items) => !items.is_empty(),
        Value::String(_) | Value::Object(_) => true,
    }
}

pub fn value_of<'a>(state: &'a State, signal: &str) -> &'a Value {
    state.get(signal).unwrap_or(&Value::Null)
}
