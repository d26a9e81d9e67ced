//! Tables in plain text whose cells are one space apart: `Length (mm) 4690`.

use super::values::{self, is_value};
use crate::clean::joining::one_line;
use crate::clean::{navigation, notices};
use crate::writing::{is_cjk, is_closed, starts_list_item, starts_lowercase, text_width};
use crate::{Block, BlockKind};

const MAX_LINE_WIDTH: usize = 64;
const MIN_ROWS: usize = 3;
const MAX_HEADS: usize = 4;

/// Whether a line could be part of such a table.
pub(crate) fn could_be_row(line: &str) -> bool {
    text_width(line) <= MAX_LINE_WIDTH
        && !(is_closed(line) || starts_list_item(line) || starts_lowercase(line) || line.contains(['，', '。']))
        && !(notices::starts_notice(line) || navigation::is_entry(line))
}

/// The blocks of a run of lines, if enough of them are a label and its values.
pub(crate) fn read(lines: &[&str]) -> Option<Vec<Block>> {
    if lines.len() < MIN_ROWS {
        return None;
    }
    let fields: Vec<_> = lines.iter().filter_map(|line| field(line)).collect();
    let numbers: Option<Vec<u16>> = fields.iter().map(|(_, value)| value.parse().ok()).collect();
    let is_contents = numbers.is_some_and(|numbers| numbers.is_sorted());
    let is_dense = fields.len() >= MIN_ROWS && fields.len() * 2 >= lines.len() && !is_contents;
    if !is_dense && !lines.iter().any(|line| is_head(line)) {
        return None;
    }
    let mut blocks = Vec::new();
    let mut heads: Vec<&str> = Vec::new();
    let mut rest = lines;
    while let Some(&line) = rest.first() {
        let words = |text| str::split(text, ' ').collect::<Vec<_>>();
        let write = |label: &str, value| {
            let cells = words(value);
            let has_columns = cells.len() == heads.len() || cells.iter().all(|cell| cell.parse::<f32>().is_ok());
            values::row(&[label], &heads, &if has_columns { cells } else { vec![value] })
        };
        let (row, used) = match *rest {
            // A value is centred beside a label of two lines.
            [top, value, bottom, ..] if is_label(top) && !has_unit(top) && is_value(value) && has_unit(bottom) => {
                (Some(write(&format!("{top}{bottom}"), value)), 3)
            }
            // A label is centred beside two lines of values.
            [top, label, bottom, ..] if has_unit(label) && is_case(top) && is_case(bottom) => {
                (Some(values::row(&[label], &[], &[top, bottom])), 3)
            }
            // A label is centred beside three lines of values.
            [top, middle, bottom, ..] if is_value(top) && is_value(bottom) && field(middle).is_some() => {
                (field(middle).map(|(label, value)| values::row(&[label], &[], &[top, value, bottom])), 3)
            }
            // A label and its value are centred beside a cell of two lines.
            [top, middle, bottom, ..] if is_wrapped_cell(top, middle, bottom) => {
                let cell = one_line(&format!("{top}\n{bottom}"));
                (field(middle).map(|(label, value)| values::row(&[label], &[], &[&cell, value])), 3)
            }
            _ => (field(line).map(|(label, value)| write(label, value)), 1),
        };
        if let Some(row) = row {
            blocks.push(Block::new(BlockKind::TableRow, row));
        } else if !is_head(line) {
            blocks.push(Block::new(BlockKind::Paragraph, line.to_owned()));
        } else if let Some(next) = rest.get(1).filter(|next| is_label(next) && next.contains(is_cjk)) {
            // Chinese has no spaces within a cell, so each word under the head names a column.
            heads = Some(words(next)).filter(|heads| (2..=MAX_HEADS).contains(&heads.len())).unwrap_or_default();
        }
        rest = &rest[used..];
    }
    Some(blocks)
}

/// A label that starts with a word, and the value that ends the line.
fn field(line: &str) -> Option<(&str, &str)> {
    let mut splits = line.match_indices(' ').map(|(at, _)| (&line[..at], &line[at + 1..]));
    let (label, value) = splits.find(|(_, value)| is_value(value))?;
    let has_word = label.starts_with(char::is_alphabetic) && label.chars().filter(|c| c.is_alphabetic()).count() >= 2;
    (has_word && !is_case(label)).then_some((label, value))
}

fn is_wrapped_cell(top: &str, middle: &str, bottom: &str) -> bool {
    let Some((label, _)) = field(middle) else { return false };
    // In a Chinese table, a Latin word before a number is a product's name.
    let is_row = |line: &str| field(line).is_some_and(|(own, _)| own.contains(is_cjk) == label.contains(is_cjk));
    let closes_bracket = bottom.ends_with('）') && !bottom.contains('（');
    !(is_row(top) || is_row(bottom) || is_label(top) || is_head(top)) && (closes_bracket || !is_label(bottom))
}

fn is_head(line: &str) -> bool {
    line.split_once(' ').is_some_and(|(left, right)| values::is_label_head(left) && values::is_value_head(right))
}

fn is_label(line: &str) -> bool {
    !line.contains(|c: char| c.is_ascii_digit()) && !is_head(line)
}

fn has_unit(line: &str) -> bool {
    is_label(line) && line.ends_with([')', '）'])
}

/// A value with a name of its own: `Laden: 2.8`.
fn is_case(line: &str) -> bool {
    line.split_once([':', '：']).is_some_and(|(_, value)| value.trim_start().starts_with(char::is_numeric))
}
