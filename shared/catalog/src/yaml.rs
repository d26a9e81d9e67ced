//! Reads one YAML file, and says where a mistake in it is.

use serde::de::DeserializeOwned;
use serde_saphyr::Spanned;

/// A mistake in a catalog.
#[derive(Clone, Debug, PartialEq, serde::Serialize, thiserror::Error)]
#[error("{file}:{line}: {message}")]
pub struct Fault {
    pub file: String,
    pub line: u64,
    pub message: String,
}

impl Fault {
    pub(crate) fn missing(file: &str) -> Self {
        Location { file, line: 1 }.fault("this file is missing")
    }
}

/// Where in the catalog something stands.
#[derive(Clone, Copy)]
pub struct Location<'a> {
    pub file: &'a str,
    pub line: u64,
}

impl<'a> Location<'a> {
    pub fn of<T>(file: &'a str, item: &Spanned<T>) -> Self {
        Self { file, line: item.referenced.line() }
    }

    pub fn fault(self, message: impl Into<String>) -> Fault {
        Fault { file: self.file.into(), line: self.line, message: message.into() }
    }
}

pub fn parse<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, Fault> {
    // `on`, `off`, `yes` and `no` are words here.
    let options = serde_saphyr::options! { strict_booleans: true, with_snippet: false };
    serde_saphyr::from_str_with_options(text, options)
        .map_err(|error| Location { file, line: error.location().map_or(1, |at| at.line()) }.fault(error.to_string()))
}
