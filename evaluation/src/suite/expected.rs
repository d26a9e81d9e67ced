//! How a value or a text is compared with its label.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

/// What a signal or a slot must hold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Expected {
    Above(f64),
    Below(f64),
    /// A text, or a list of texts, with this in it.
    Holds(String),
    #[serde(untagged)]
    Is(Value),
}

impl Expected {
    pub(crate) fn is_met(&self, value: &Value) -> bool {
        match (self, value) {
            (Self::Above(limit), _) => value.as_f64().is_some_and(|number| number > *limit),
            (Self::Below(limit), _) => value.as_f64().is_some_and(|number| number < *limit),
            (Self::Holds(part), Value::String(text)) => holds_part(text, part),
            (Self::Holds(_), Value::Array(items)) => items.iter().any(|item| self.is_met(item)),
            (Self::Holds(_), _) => false,
            // Zones have no order.
            (Self::Is(Value::Array(own)), Value::Array(items)) => {
                own.len() == items.len() && own.iter().all(|item| items.contains(item))
            }
            (Self::Is(own), _) => own == value || (own.is_number() && own.as_f64() == value.as_f64()),
        }
    }
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Above(limit) => write!(f, "above {limit}"),
            Self::Below(limit) => write!(f, "below {limit}"),
            Self::Holds(part) => write!(f, "a text with {part:?}"),
            Self::Is(value) => value.fmt(f),
        }
    }
}

pub(crate) fn names_signal(pattern: &str, signal: &str) -> bool {
    pattern.strip_suffix('*').map_or(pattern == signal, |start| signal.starts_with(start))
}

/// Without case, character width or white space.
pub(crate) fn folded(text: &str) -> String {
    text.nfkc().flat_map(char::to_lowercase).filter(|c| !c.is_whitespace()).collect()
}

/// A number or a Latin word is not found inside a longer one: "150 minutes" holds neither "50" nor "150 m".
pub(super) fn holds_part(text: &str, part: &str) -> bool {
    // Only those spaces stay that part two numbers, two Latin words, or a dash from a number.
    let joined = |text: &str| {
        text.split_whitespace().map(folded).fold(String::new(), |mut all, word| {
            let ends_number = all.trim_end_matches(['.', ',']).ends_with(is_digit) || all.ends_with('-');
            let is_kept = (ends_number && word.starts_with(is_digit))
                || (all.ends_with(is_letter) && word.starts_with(is_letter));
            all.extend(is_kept.then_some(' '));
            all + &word
        })
    };
    let text = joined(text);
    let part = joined(part);
    text.match_indices(&part).any(|(at, _)| {
        let before = &text[..at];
        let after = &text[at + part.len()..];
        let is_negative = before.strip_suffix('-').is_some_and(|rest| !rest.ends_with(is_digit));
        let goes_back = is_negative || before.strip_suffix(['.', ',']).unwrap_or(before).ends_with(is_digit);
        let goes_on = after.strip_prefix(['.', ',']).unwrap_or(after).starts_with(is_digit);
        let is_in_a_number = part.starts_with(is_digit) && goes_back || part.ends_with(is_digit) && goes_on;
        let is_in_a_word = part.starts_with(is_letter) && before.ends_with(is_letter)
            || part.ends_with(is_letter) && after.starts_with(is_letter);
        !is_in_a_number && !is_in_a_word
    })
}

fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic()
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_is_found_whatever_its_spacing_but_not_inside_another_number() {
        for (text, part, is_found) in [
            ("It carries 25 KG.", "25kg", true),
            ("载重为２５ kg。", "25 kg", true),
            ("Step 1. 50 kg", "50 kg", true),
            ("150 kg", "50 kg", false),
            ("5 minutes", "5 m", false),
            ("5 m from it", "5 m", true),
            ("the button", "on", false),
            ("above -20 °C", "20 °C", false),
            ("10-20 °C", "20 °C", true),
            ("1,750 kg", "750 kg", false),
            ("2.9 bar", "9 bar", false),
            ("2.95 bar", "2.9", false),
            ("Set it to 2.9.", "2.9", true),
        ] {
            assert_eq!(holds_part(text, part), is_found, "{part} in {text}");
        }
    }
}
