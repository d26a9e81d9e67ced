//! A vehicle's signals, and their values.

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

/// Where the car is. No skill declares these signals, so that no sentence and no tool of the car reads them.
///
/// Degrees north and east in WGS-84. A state lacks them until they are reported, and null means that there is no fix.
pub const POSITION: [&str; 2] = ["position.latitude", "position.longitude"];
const MAX_DEGREES: [f64; 2] = [90.0, 180.0];

/// None for any other signal.
pub(crate) fn check_position(signal: &str, value: &Value) -> Option<Result<Value, String>> {
    let max = MAX_DEGREES[POSITION.iter().position(|name| *name == signal)?];
    let degrees = value.as_f64().filter(|degrees| degrees.abs() <= max).map(number);
    let accepted = degrees.or(value.is_null().then_some(Value::Null));
    Some(accepted.ok_or_else(|| format!("{signal} takes -{max} to {max}, or null, not {value}")))
}
