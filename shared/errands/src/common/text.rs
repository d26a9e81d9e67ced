//! Small helpers for what a user said. Texts are compared by their normalised units.

use glovebox_catalog::Catalog;
use serde_json::Value;

pub(crate) fn units(catalog: &Catalog, text: &str) -> Vec<String> {
    catalog.utterance(text).units().map(String::from).collect()
}

pub(crate) fn contains_phrase(catalog: &Catalog, text: &str, phrase: &str) -> bool {
    let phrase = units(catalog, phrase);
    !phrase.is_empty() && units(catalog, text).windows(phrase.len()).any(|window| window == phrase)
}

/// A string without its quotes, or any other value as JSON.
pub(crate) fn unquoted(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), Into::into)
}

/// The index of a spoken position in a list, which counts from 1, or back from -1.
pub(crate) fn list_index(position: f64, count: usize) -> Option<usize> {
    let index = if position < 0.0 { count as f64 + position } else { position - 1.0 };
    (position.fract() == 0.0 && (0.0..count as f64).contains(&index)).then_some(index as usize)
}
