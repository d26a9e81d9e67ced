//! Facts about written English and Chinese that readers and the chunker share.

use crate::table::values::{is_value, unit};

pub(crate) const BULLET: &str = "• ";
const UNITS: [&str; 24] = [
    "bar", "cc", "cm", "ft", "gal", "in", "inch", "kg", "kgf", "km", "kpa", "kw", "l", "lb", "lbf", "lbs", "miles",
    "ml", "mm", "mph", "n", "nm", "psi", "qt",
];
/// The last characters of the units of length, weight, volume and pressure.
const CHINESE_UNITS: [char; 6] = ['米', '寸', '克', '里', '升', '帕'];

/// Han, kana and their punctuation: written without spaces, and two columns wide.
pub(crate) fn is_cjk(c: char) -> bool {
    matches!(c, '\u{2E80}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}' | '\u{FF00}'..='\u{FF60}' | '\u{20000}'..='\u{3FFFF}')
}

/// The width in a fixed-pitch font.
pub(crate) fn text_width(text: &str) -> usize {
    text.chars().map(|c| 1 + usize::from(is_cjk(c))).sum()
}

/// The width of the first word, which a line break cannot divide.
pub(crate) fn first_word_width(text: &str) -> usize {
    text.chars().take_while(|&c| c != ' ' && !is_cjk(c)).count().max(2)
}

/// A closing bracket or quote, which may follow the stop at the end of a sentence.
pub(crate) fn is_closer(c: char) -> bool {
    matches!(c, ')' | ']' | '"' | '\'' | '”' | '’' | '）' | '」' | '』')
}

pub(crate) fn ends_sentence(text: &str) -> bool {
    text.trim_end_matches(is_closer).ends_with(['.', '!', '?', '。', '！', '？'])
}

pub(crate) fn ends_with_colon(text: &str) -> bool {
    text.ends_with([':', '：'])
}

/// Whether a paragraph could end like this.
pub(crate) fn is_closed(text: &str) -> bool {
    ends_sentence(text) || ends_with_colon(text) || text.ends_with([';', '；'])
}

pub(crate) fn starts_lowercase(text: &str) -> bool {
    text.starts_with(char::is_lowercase)
}

/// Short, with words in it, and no statement. A question may be a title.
pub(crate) fn could_be_title(text: &str, max_width: usize) -> bool {
    text_width(text) <= max_width
        && text.chars().filter(|c| c.is_alphabetic()).count() >= 2
        && !text.ends_with(['.', '。', ',', '，', '、', ';', '；', '!', '！'])
}

/// A value, a step or an instruction, which makes no heading even in bold type.
pub(crate) fn is_statement(text: &str) -> bool {
    let has_unit = UNITS.iter().any(|known| known.eq_ignore_ascii_case(unit(text))) || text.ends_with(CHINESE_UNITS);
    let is_quantity = is_value(text) && has_unit && !text.split(' ').any(is_capitalised_word);
    let is_step = starts_list_item(text) && text.ends_with(['.', '。']);
    is_step || is_quantity || text.starts_with(['→', '⇒'])
}

fn is_capitalised_word(word: &str) -> bool {
    word.len() > 2 && word.starts_with(char::is_uppercase) && word.chars().skip(1).all(char::is_lowercase)
}

/// Whether the text starts with a bullet or with `1.`, `2)`, `(3)`, `a)`, `4、` or `⑤`.
pub(crate) fn starts_list_item(text: &str) -> bool {
    if text.starts_with(['•', '①', '②', '③', '④', '⑤', '⑥', '⑦', '⑧', '⑨', '⑩']) {
        return true;
    }
    let inner = text.strip_prefix(['(', '（']).unwrap_or(text);
    let length = match inner.bytes().take_while(u8::is_ascii_digit).count() {
        0 if inner.starts_with(|c: char| c.is_ascii_lowercase()) => 1,
        digits @ (1 | 2) => digits,
        _ => return false,
    };
    let mut rest = inner[length..].chars();
    match rest.next() {
        Some('.' | ')') => rest.next().is_some_and(|c| c == ' ' || is_cjk(c)),
        Some('、' | '）' | '．') => rest.next().is_some_and(|c| c.is_alphabetic() || c == ' '),
        _ => false,
    }
}
