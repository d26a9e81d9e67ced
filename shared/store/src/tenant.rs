use std::fmt;

use serde::{Deserialize, Serialize};

/// The owner of a row. Equal ids under two tenants name different things.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Tenant(String);

impl Tenant {
    /// Owns the records and counters that belong to no tenant, such as keys. No other tenant can have its name.
    pub fn system() -> Self {
        Self(".system".into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Default for Tenant {
    fn default() -> Self {
        Self("default".into())
    }
}

impl TryFrom<String> for Tenant {
    type Error = String;

    /// Names are kept to what is safe in a path and in a key, also where file names ignore case.
    fn try_from(name: String) -> Result<Self, String> {
        let allowed = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-' || byte == b'_';
        if (1..=64).contains(&name.len()) && name.bytes().all(allowed) {
            Ok(Self(name))
        } else {
            Err(format!("{name:?} is no tenant name: use 1 to 64 of a-z, 0-9, '-' and '_'"))
        }
    }
}

impl fmt::Display for Tenant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
