//! Tells a table's values from its labels where only their words are left.

use crate::writing::is_cjk;

/// Longer words that may follow a number in a value.
const VALUE_WORDS: [&str; 14] = [
    "clicks", "degrees", "gallons", "higher", "hours", "inches", "liters", "litres", "lower", "miles", "minutes",
    "months", "seconds", "years",
];
const BOUNDS: [&str; 6] = ["Less than ", "More than ", "Approx. ", "About ", "Up to ", "约"];
const MAX_UNIT_CHARACTERS: usize = 4;
const LABEL_HEADS: [&str; 5] = ["item", "items", "条目", "项目", "名称"];
const VALUE_HEADS: [&str; 8] =
    ["specification", "specifications", "value", "data", "classification", "参数", "规格", "数值"];

/// A number with its units, and not a name that starts with one, such as "2.5 L engine".
pub(crate) fn is_value(text: &str) -> bool {
    let text = figure(text);
    let first_word = text.split(' ').next().unwrap_or(text);
    let is_code = first_word.contains('-') && first_word.contains(char::is_alphabetic);
    let mut depth = 0;
    let outside_brackets = |c: &char| {
        depth += i32::from("(（".contains(*c)) - i32::from(")）".contains(*c));
        depth <= 0
    };
    let bare: String = text.chars().filter(outside_brackets).collect();
    let is_unit = |word: &str| word.len() < 5 || VALUE_WORDS.contains(&word);
    text.starts_with(|c: char| c.is_ascii_digit())
        && !is_code
        && bare.split(' ').filter(|word| word.contains(|c| is_cjk(c) && c.is_alphabetic())).count() <= 2
        && bare.split(|c: char| !c.is_ascii_alphabetic()).all(is_unit)
        && bare.chars().filter(|&c| is_cjk(c) && c.is_alphabetic()).count() <= MAX_UNIT_CHARACTERS
}

/// The first word of a value, which is empty for a bare number.
pub(crate) fn unit(value: &str) -> &str {
    figure(value).split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty()).unwrap_or_default()
}

fn figure(text: &str) -> &str {
    let text = BOUNDS.iter().find_map(|bound| text.strip_prefix(bound)).unwrap_or(text);
    text.trim_start_matches(['+', '-', '–', '−', '/', '±', '≤', '≥', '<', '>', ' '])
}

/// A head that says only that labels stand under it.
pub(crate) fn is_label_head(text: &str) -> bool {
    LABEL_HEADS.iter().any(|head| head.eq_ignore_ascii_case(text))
}

/// A head that says only that values stand under it.
pub(crate) fn is_value_head(text: &str) -> bool {
    VALUE_HEADS.iter().any(|head| head.eq_ignore_ascii_case(text))
}

/// `Tread – Front: 1,580 mm`, or with a head for each value, `Tread – Front: 1,580 mm; Rear: 1,590 mm`.
pub(super) fn row(labels: &[&str], heads: &[&str], values: &[&str]) -> String {
    let (colon, separator) = punctuation(labels);
    let label = labels.iter().map(|label| without_colon(label)).collect::<Vec<_>>().join(" – ");
    if heads.len() == values.len() {
        return format!("{label} – {}", fields(heads, values));
    }
    format!("{label}{colon}{}", values.join(separator))
}

/// Each value after its head.
pub(super) fn fields(heads: &[&str], values: &[&str]) -> String {
    let (colon, separator) = punctuation(heads);
    let fields = heads.iter().zip(values).map(|(head, value)| format!("{}{colon}{value}", without_colon(head)));
    fields.collect::<Vec<_>>().join(separator)
}

fn without_colon(label: &str) -> &str {
    label.trim_end_matches([':', '：'])
}

fn punctuation(labels: &[&str]) -> (&'static str, &'static str) {
    if labels.iter().any(|label| label.contains(is_cjk)) { ("：", "；") } else { (": ", "; ") }
}
