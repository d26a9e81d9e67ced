//! A manual's text as a voice can read it: with no bullet, footnote mark or table head.

use super::excerpt::step_number;
use crate::Language;
use crate::text::{is_a_plain_head, negates};

const MAX_MARK_CHARS: usize = 2;

/// Keeps a cell's column head where it tells the cells apart, or forbids. That of the row's own name does neither.
pub(super) fn field(cell: &str, names_the_row: bool) -> String {
    let (colon, gap) = if cell.contains('：') { ("：", "") } else { (": ", " ") };
    let Some((head, value)) = cell.split_once(colon) else { return cell.to_owned() };
    let value = without_marker(value);
    let is_a_name = names_the_row && !value.starts_with(char::is_numeric) && !negates(head);
    if is_a_name || is_a_plain_head(head) { value.to_owned() } else { [head, gap, value].concat() }
}

fn without_marker(line: &str) -> &str {
    let line = line.trim().trim_start_matches(['•', '◦', '▪', '●', '·', 'º', '*', '■', '□', '→', ' ']);
    let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let step = [". ", ") ", "、"].into_iter().find_map(|mark| after_number.strip_prefix(mark));
    step.filter(|_| step_number(line).is_some()).unwrap_or(line).trim_start()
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
pub(super) fn sentence(line: &str) -> String {
    let line = without_marks(without_marker(line));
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
    fn a_row_keeps_only_the_heads_that_matter() {
        for (cell, said) in [
            ("Do not use: E85", "Do not use E85"),
            ("Front: 2.5 bar", "Front 2.5 bar"),
            ("Front seat: No", "Front seat No"),
            ("Remarks: 1. Stop at once", "Stop at once"),
            ("数值：2900毫米", "2900毫米"),
        ] {
            assert_eq!(field(cell, false), said);
        }
        assert_eq!(field("Not suitable: E85", true), "Not suitable E85");
        assert_eq!(sentence("15、16号保险丝用于大灯。"), "15、16号保险丝用于大灯。");
        assert_eq!(field("Load: Light", true), "Light");
        assert_eq!(sentence("Stop. 1. Select 2. 2. Wait"), "Stop. Select 2. Wait.");
        assert_eq!(sentence("Fill 45 [2] litres and press [START]"), "Fill 45 litres and press [START]");
    }
}
