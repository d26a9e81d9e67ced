//! The settings that every section of the services file has: a key and a timeout.

use std::time::Duration;

use serde::Deserialize;

/// An API key. It implements neither `Debug` nor `Display`, so it cannot be logged.
#[derive(Clone)]
pub(crate) struct Secret(String);

impl Secret {
    pub(crate) fn expose(&self) -> &str {
        &self.0
    }
}

/// The key given inline, or read from the variable that `key_env` names.
pub(crate) fn secret(key: Option<String>, key_env: Option<String>) -> Result<Option<Secret>, String> {
    let key = match (key, key_env) {
        (Some(_), Some(_)) => return Err("give `key` or `key_env`, not both".into()),
        (None, Some(name)) => variable("key_env", &name)?,
        (Some(key), None) => key,
        (None, None) => return Ok(None),
    };
    match key.trim() {
        "" => Err("its key is empty".into()),
        key if key.bytes().all(|byte| byte.is_ascii_graphic()) => Ok(Some(Secret(key.into()))),
        _ => Err("its key holds a character that no key has".into()),
    }
}

pub(crate) fn variable(field: &str, name: &str) -> Result<String, String> {
    std::env::var(name).map_err(|_| {
        if name.bytes().all(|byte| matches!(byte, b'A'..=b'Z' | b'0'..=b'9' | b'_')) {
            return format!("the variable {name} is not set");
        }
        // This is probably the key itself in the wrong field, so it is not quoted.
        format!("`{field}` must be the name of a variable that is set")
    })
}

/// How long a turn waits for a service.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
pub(crate) struct Timeout(pub Duration);

impl Default for Timeout {
    fn default() -> Self {
        Self(Duration::from_secs(8))
    }
}

impl TryFrom<f64> for Timeout {
    type Error = &'static str;

    /// The gate gives an errand 10 seconds in all.
    fn try_from(seconds: f64) -> Result<Self, Self::Error> {
        let timeout = (0.1..=9.0).contains(&seconds).then(|| Self(Duration::from_secs_f64(seconds)));
        timeout.ok_or("`timeout` is a number of seconds from 0.1 to 9")
    }
}
