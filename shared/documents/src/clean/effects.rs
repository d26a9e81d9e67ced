//! Type that changes what its text means: raised, lowered or struck out. Each reader finds it in its own way.

use super::superscripts::{FRACTION_SLASH, SLASHES, lower, mark, raise};

/// Longer raised text is small print, and no mark.
const MAX_MARK_BYTES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Raised,
    Lowered,
    Struck,
}

impl Effect {
    pub(crate) fn of_tag(name: &str) -> Option<Self> {
        match name {
            "sup" => Some(Self::Raised),
            "sub" => Some(Self::Lowered),
            "del" | "s" | "strike" => Some(Self::Struck),
            _ => None,
        }
    }

    /// Takes the declarations of a `style` attribute or of a style sheet's rule.
    pub(crate) fn of_style(css: &str) -> Option<Self> {
        let css = css.to_ascii_lowercase().replace(' ', "");
        [("line-through", Self::Struck), ("vertical-align:super", Self::Raised), ("vertical-align:sub", Self::Lowered)]
            .into_iter()
            .find_map(|(words, effect)| css.contains(words).then_some(effect))
    }

    /// Rewrites what stands in `text` from the byte `start` on. Page breaks stay.
    pub(crate) fn apply(self, text: &mut String, start: usize) {
        let Some(part) = text.get(start..) else { return };
        let inner = part.trim();
        let written = match self {
            Self::Struck => part.matches('\x0c').collect(),
            _ if inner.is_empty() => return,
            _ if inner.len() > MAX_MARK_BYTES => format!(" {part} "),
            Self::Raised => part.replacen(inner, &raised(inner), 1),
            Self::Lowered => part.replacen(inner, lower(inner).as_deref().unwrap_or(inner), 1),
        };
        text.replace_range(start.., &written);
    }
}

/// Digits become superscripts, whose meaning shows only in the whole line.
fn raised(text: &str) -> String {
    let fraction = || {
        let (numerator, denominator) = text.split_once(SLASHES)?;
        Some(format!("{}{FRACTION_SLASH}{}", raise(numerator)?, lower(denominator)?))
    };
    if let Some(superscripts) = raise(text).or_else(fraction) {
        return superscripts;
    }
    match text.trim_matches(['(', ')']).as_bytes() {
        [b'o' | b'O'] => "°".to_owned(),
        [b'a'..=b'z'] => mark(text),
        bytes if bytes.iter().any(u8::is_ascii_digit) => mark(text),
        // `st`, `TM`, `®` and `*` join no figure.
        _ => text.to_owned(),
    }
}
