//! Mends the Markdown that converters from PDF write around tables.

use super::is_rule;
use crate::clean::notices;
use crate::table::values::{is_value, unit};
use crate::table::{Cell, Row};
use crate::writing::{could_be_title, ends_sentence, is_closed, starts_lowercase, text_width};

pub(super) const TITLE_LEVEL: u8 = 3;
const MAX_TITLE_WIDTH: usize = 45;
const MAX_CAPTION_LINES: usize = 3;

/// Puts a blank line where a table ends. Without one, all text down to the next would be its rows.
pub(super) fn end_tables(page: &str) -> String {
    let mut text = String::with_capacity(page.len());
    let mut is_in_table = false;
    let mut lines = page.lines().peekable();
    while let Some(line) = lines.next() {
        let is_head = line.starts_with('|') && lines.peek().is_some_and(|next| is_rule(next) && next.contains("---"));
        if is_in_table && (is_head || !line.contains('|')) {
            text.push('\n');
        }
        is_in_table = is_head || (is_in_table && line.contains('|'));
        text.extend([line, "\n"]);
    }
    text
}

/// A short line without a stop between two sentences of one paragraph, where the next line is far longer.
pub(super) fn is_title(previous: &str, line: &str, next: &str) -> bool {
    ends_sentence(previous)
        && could_be_title(line, MAX_TITLE_WIDTH)
        && [line, next].iter().all(|text| text.starts_with(char::is_uppercase))
        && !(is_closed(line) || line.contains([':', '⇒', ',']) || notices::starts_notice(line))
        && text_width(next) >= 2 * MAX_TITLE_WIDTH
}

/// The short lines at the end of a paragraph, which may be the heads of a table that follows.
pub(super) fn caption(lines: &[String]) -> String {
    let is_head = |line: &&String| could_be_title(line, MAX_TITLE_WIDTH) && !starts_lowercase(line) && !is_closed(line);
    let count = lines.iter().rev().take(MAX_CAPTION_LINES).take_while(is_head).count();
    lines[lines.len() - count..].join(", ")
}

/// Markdown needs a row of heads, so a converter that finds none takes the first row of values.
/// The real heads are then in `caption`, which comes to name every row.
pub(super) fn without_false_heads(mut rows: Vec<Row>, caption: &str) -> Vec<Row> {
    let [first, second, ..] = &mut rows[..] else { return rows };
    let is_like = |(head, below): (&Cell, &Cell)| {
        let are_values = head.text.contains(' ') && is_value(&head.text) && is_value(&below.text);
        head.text.is_empty() || (head.is_emphasised && are_values && unit(&head.text) == unit(&below.text))
    };
    if !first.cells.iter().zip(&second.cells).all(is_like) {
        return rows;
    }
    first.cells.iter_mut().for_each(|cell| cell.is_emphasised = false);
    let title = Cell::new(caption.to_owned(), 0, first.cells.len(), true);
    rows.insert(0, Row { cells: vec![title], ..Row::default() });
    rows
}
