//! An extract as it can be read aloud.

use super::excerpt::Excerpt;
use crate::Language;

const MAX_MARK_CHARS: usize = 2;

/// The best section's excerpts in reading order, with no heading, bullet or table head.
pub(super) fn spoken(excerpts: &[Excerpt]) -> String {
    let best = excerpts[0].passage;
    if best.is_row {
        return sentence(&row(excerpts[0].text()));
    }
    let mut own: Vec<_> = excerpts.iter().filter(|other| other.passage.section == best.section).collect();
    own.retain(|excerpt| !excerpt.passage.is_row);
    own.sort_by_key(|excerpt| (excerpt.passage.number, excerpt.bytes.start));
    let lines = own.iter().flat_map(|excerpt| excerpt.text().lines()).map(without_marker);
    lines.filter(|line| !line.is_empty()).map(sentence).collect::<Vec<_>>().join("\n")
}

/// Drops a row's column heads, except before numbers: without them, front and rear could not be told apart.
fn row(text: &str) -> String {
    let (colon, separator, comma, gap) =
        if text.contains('：') { ("：", "；", "，", "") } else { (": ", "; ", ", ", " ") };
    let is_a_pair = !text.contains(separator);
    let field = |field: &str| match field.split_once(colon) {
        Some((head, value)) if is_a_pair || (value.starts_with(char::is_numeric) && without_marker(value) == value) => {
            [head, gap, value].concat()
        }
        Some((_, value)) => without_marker(value).to_owned(),
        None => field.to_owned(),
    };
    text.split(separator).map(field).collect::<Vec<_>>().join(comma)
}

fn without_marker(line: &str) -> &str {
    let line = line.trim().trim_start_matches(['•', '◦', '▪', '●', '·', 'º', '*', ' ']);
    let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let step = [". ", ") ", "、"].into_iter().find_map(|mark| after_number.strip_prefix(mark));
    step.filter(|_| after_number.len() < line.len()).unwrap_or(line).trim_start()
}

/// Without the footnote marks that the readers write as ` [2]`.
fn without_marks(line: &str) -> String {
    let mut parts = line.split(" [");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| match part.split_once(']') {
        Some((mark, rest)) if mark.chars().count() <= MAX_MARK_CHARS => text + rest,
        _ => text + " [" + part,
    })
}

/// Drops the numbers of steps within a line, and gives it the stop that a voice needs to pause.
fn sentence(line: &str) -> String {
    let line = without_marks(line);
    let mut parts: Vec<_> = line.split(". ").collect();
    let last = parts.pop();
    parts.retain(|part| part.parse::<u8>().is_err());
    let line = &*parts.into_iter().chain(last).collect::<Vec<_>>().join(". ");
    match line.chars().next_back() {
        Some(last) if last.is_alphanumeric() || matches!(last, ')' | '）' | '%') => {
            [line, if Language::of(line) == Language::En { "." } else { "。" }].concat()
        }
        _ => line.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_keeps_only_the_heads_of_its_figures() {
        for (text, said) in [
            ("Load: Light; Front: 2.5 bar; Rear: 2.7 bar", "Light, Front 2.5 bar, Rear 2.7 bar"),
            ("Lamp: Oil can; Remarks: 1. Stop at once", "Oil can, Stop at once"),
            ("Fuel: unleaded", "Fuel unleaded"),
            ("项目：轴距；数值：2900毫米", "轴距，数值2900毫米"),
        ] {
            assert_eq!(row(text), said);
        }
        assert_eq!(sentence("Stop. 1. Select 2. 2. Wait"), "Stop. Select 2. Wait.");
        assert_eq!(sentence("Fill 45 [2] litres and press [START]"), "Fill 45 litres and press [START]");
    }
}
