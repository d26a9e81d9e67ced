//! Where the car is. These are sensors that no skill declares, so that no sentence, and no tool of the car, reads them.

use serde_json::Value;

use super::Catalog;
use crate::state::number;

/// Degrees north and east in WGS-84. A state lacks them until they are reported, and null means that there is no fix.
pub const POSITION: [&str; 2] = ["position.latitude", "position.longitude"];
const MOST_DEGREES: [f64; 2] = [90.0, 180.0];

impl Catalog {
    /// None for any other signal.
    pub(super) fn check_position(signal: &str, value: &Value) -> Option<Result<Value, String>> {
        let most = MOST_DEGREES[POSITION.iter().position(|name| *name == signal)?];
        let degrees = value.as_f64().filter(|degrees| degrees.abs() <= most).map(number);
        let accepted = degrees.or(value.is_null().then_some(Value::Null));
        Some(accepted.ok_or_else(|| format!("{signal} takes -{most} to {most}, or null, not {value}")))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::catalog::BUILT_IN;
    use crate::{READ_TOOL, State, ToolCall};

    #[test]
    fn a_position_is_checked_and_kept_from_the_reading_tool() {
        let catalog = Catalog::compile(BUILT_IN).unwrap();
        let [latitude, longitude] = POSITION;
        assert_eq!(catalog.check_value(longitude, &json!(-122.5)), Ok(json!(-122.5)));
        assert_eq!(catalog.check_value(latitude, &Value::Null), Ok(Value::Null));
        let refusal = "position.latitude takes -90 to 90, or null, not 121.4";
        assert_eq!(catalog.check_value(latitude, &json!(121.4)), Err(refusal.into()));

        let state = catalog.complete(State::from([(latitude.into(), json!(31.2))]));
        assert_eq!((state.get(latitude), state.get(longitude)), (Some(&json!(31.2)), None));
        let read = catalog.read(&ToolCall { tool: READ_TOOL.into(), arguments: Default::default() }, state).unwrap();
        assert!(read.contains_key("speed") && !read.contains_key(latitude));
    }
}
