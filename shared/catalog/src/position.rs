//! Where the car is. These are sensors that no skill declares, so that no sentence, and no tool of the car, reads them.

use serde_json::Value;

use crate::{Catalog, number};

/// Degrees north and east in WGS-84. A state lacks them until they are reported, and null means that there is no fix.
pub const POSITION: [&str; 2] = ["position.latitude", "position.longitude"];
const MAX_DEGREES: [f64; 2] = [90.0, 180.0];

impl Catalog {
    /// None for any other signal.
    pub(super) fn check_position(signal: &str, value: &Value) -> Option<Result<Value, String>> {
        let most = MAX_DEGREES[POSITION.iter().position(|name| *name == signal)?];
        let degrees = value.as_f64().filter(|degrees| degrees.abs() <= most).map(number);
        let accepted = degrees.or(value.is_null().then_some(Value::Null));
        Some(accepted.ok_or_else(|| format!("{signal} takes -{most} to {most}, or null, not {value}")))
    }
}
