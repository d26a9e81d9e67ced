//! Tells a footnote's mark from an exponent and a fraction: `45²` becomes `45 [2]`, `m²` stays, and `1¹⁄₂` is `1½`.

use unicode_normalization::UnicodeNormalization;

/// The three match character by character. The dashes are ways to write a minus.
const PLAIN: &str = "0123456789+-()−–";
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾⁻⁻";
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉";
pub(super) const FRACTION_SLASH: char = '\u{2044}';
pub(crate) const SLASHES: [char; 3] = ['/', FRACTION_SLASH, '\u{2215}'];
const FRACTIONS: &str = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞";
/// The units and variables that are squared or cubed.
const BASES: [&str; 17] =
    ["µm", "μm", "mm", "cm", "dm", "m", "km", "in", "inch", "ft", "yd", "mi", "s", "sec", "r", "v", "x"];

/// `None` unless Unicode has every character of `text` as a superscript.
pub(crate) fn raise(text: &str) -> Option<String> {
    translate(text, PLAIN, RAISED)
}

/// `None` unless `text` is all digits.
pub(super) fn lower(text: &str) -> Option<String> {
    translate(text, PLAIN, LOWERED)
}

fn translate(text: &str, from: &str, to: &str) -> Option<String> {
    text.chars().map(|c| from.chars().zip(to.chars()).find(|pair| pair.0 == c).map(|pair| pair.1)).collect()
}

pub(crate) fn is_raised(c: char) -> bool {
    matches!(c, '⁰' | '¹' | '²' | '³' | '⁴'..='⁻' | '⁽' | '⁾')
}

/// A footnote's mark, set apart so that it joins no figure.
pub(crate) fn mark(label: &str) -> String {
    format!(" [{}]", label.trim_matches(['(', ')', '[', ']', '（', '）']))
}

/// Rewrites each run of superscripts by what stands around it.
pub(super) fn resolve(line: String) -> String {
    if !line.contains(is_raised) {
        return line;
    }
    let mut text = String::with_capacity(line.len());
    let mut rest = line.as_str();
    while let Some(start) = rest.find(is_raised) {
        text.push_str(&rest[..start]);
        let (run, after) = split_run(&rest[start..], is_raised);
        let plain = translate(run, RAISED, PLAIN).unwrap_or_default();
        rest = after;
        if let Some((denominator, after)) = denominator(after) {
            push_fraction(&mut text, &plain, &denominator);
            rest = after;
        } else if plain == "0" {
            // Typists raise a zero for the degree sign.
            text.push('°');
        } else if is_exponent(&text, &plain, after) {
            text.push_str(run);
        } else {
            text.push_str(&mark(&plain));
            text.extend(after.starts_with(char::is_alphanumeric).then_some(' '));
        }
    }
    text + rest
}

fn split_run(text: &str, belongs: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !belongs(c)).unwrap_or(text.len()))
}

/// Its digits, and the text after it. Plain digits after a plain slash are another figure, as in `45¹/50`.
fn denominator(text: &str) -> Option<(String, &str)> {
    let may_be_plain = text.starts_with(FRACTION_SLASH);
    let is_digit = |c: char| LOWERED.contains(c) || (may_be_plain && c.is_ascii_digit());
    let (digits, after) = split_run(text.strip_prefix(SLASHES)?, is_digit);
    (!digits.is_empty()).then(|| (digits.nfkc().collect(), after))
}

fn push_fraction(text: &mut String, numerator: &str, denominator: &str) {
    let spelt = format!("{numerator}{FRACTION_SLASH}{denominator}");
    match FRACTIONS.chars().find(|&c| std::iter::once(c).nfkc().eq(spelt.chars())) {
        Some(fraction) => text.push(fraction),
        None => {
            text.extend(text.ends_with(char::is_numeric).then_some(' '));
            text.push_str(&format!("{numerator}/{denominator}"));
        }
    }
}

/// Where it could be either, as after `10`, it stays as it is printed.
fn is_exponent(before: &str, raised: &str, after: &str) -> bool {
    if raised.starts_with('-') || raised.ends_with(['+', '-']) || !raised.contains(|c: char| c.is_ascii_digit()) {
        return true;
    }
    let ending = |belongs: fn(char) -> bool| &before[before.trim_end_matches(belongs).len()..];
    if ending(|c| c.is_ascii_digit() || c == '.' || c == ',') == "10" {
        return raised.parse::<u8>().is_ok_and(|power| power > 1);
    }
    let word = ending(|c| c.is_ascii_alphabetic() || c == 'µ' || c == 'μ');
    let is_within_a_name = word.len() == 1 && after.starts_with(|c: char| c.is_ascii_uppercase());
    let is_base = before.ends_with('米') || BASES.iter().any(|base| base.eq_ignore_ascii_case(word));
    matches!(raised, "2" | "3") && (is_base || is_within_a_name)
}
