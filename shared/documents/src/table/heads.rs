//! Which rows of a table are its column heads. A wrong head is worse than none.

use std::ops::Range;

use super::{Cell, Row};
use crate::writing::text_width;

const MAX_HEAD_ROWS: usize = 3;
const MAX_HEAD_WIDTH: usize = 80;

/// The rows of heads, which may follow a title. `may_continue` says that the table could be the rest of another.
pub(super) fn find(rows: &[Row], may_continue: bool) -> Range<usize> {
    let is_title = |row: &Row| row.filled().count() == 1 && row.filled().all(|cell| cell.columns.start == 0);
    let start = usize::from(rows.first().is_some_and(is_title));
    // Under the first row of heads, a row with one text names a group of rows.
    let is_head = |(place, row): &(usize, &Row)| is_marked(row) && (*place == 0 || row.filled().nth(1).is_some());
    let marked = rows.iter().skip(start).enumerate().take_while(is_head).count();
    let count = match marked {
        // If every row is emphasised, the emphasis marks no header.
        _ if start + marked == rows.len() || marked > MAX_HEAD_ROWS => usize::from(rows.len() > start + 1),
        0 => usize::from(!may_continue && is_words_over_figures(&rows[start..])),
        // Under a head that spans columns stand their own, which need not be marked.
        1 if rows[start].cells.iter().any(|cell| cell.columns.len() > 1) && has_subheads(&rows[start + 1..]) => 2,
        _ => marked,
    };
    if count == 0 { 0..0 } else { start..start + count }
}

fn is_marked(row: &Row) -> bool {
    let is_head = |cell: &Cell| cell.is_emphasised && is_short(cell);
    let is_heading =
        row.filled().count() == 1 && row.filled().all(|cell| cell.columns.start == 0 || cell.columns.len() > 2);
    let is_a_value =
        matches!(&row.cells[..], [name, value] if !name.text.is_empty() && value.text.starts_with(char::is_numeric));
    row.filled().next().is_some() && row.filled().all(is_head) && !is_heading && !is_a_value
}

/// A head is copied to each column under it, and to each row.
fn is_short(cell: &Cell) -> bool {
    text_width(&cell.text) <= MAX_HEAD_WIDTH
}

fn has_subheads(rows: &[Row]) -> bool {
    let is_label = |cell: &Cell| cell.columns.start > 0 && !cell.text.starts_with(char::is_numeric) && is_short(cell);
    rows.len() > 1 && rows[0].filled().count() >= 2 && rows[0].filled().all(is_label)
}

/// Labels above rows of numbers. It takes three columns, or `Fuel | Petrol` over `Tank | 35 l` would match.
fn is_words_over_figures(rows: &[Row]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    let has_figure = |cell: &Cell| cell.text.contains(|c: char| c.is_ascii_digit());
    let is_label = |cell: &Cell| !has_figure(cell) && text_width(&cell.text) <= MAX_HEAD_WIDTH / 2;
    let with_figures = rest.iter().filter(|row| row.filled().skip(1).any(has_figure)).count();
    let has_labels = first.filled().count() >= 2 && first.filled().all(is_label);
    first.cells.len() >= 3 && has_labels && with_figures * 2 > rest.len()
}

pub(super) fn by_column(rows: &[Row], width: usize) -> Vec<Vec<String>> {
    let mut heads = vec![Vec::new(); width];
    for cell in rows.iter().flat_map(Row::filled) {
        heads[cell.columns.clone()].iter_mut().for_each(|column| column.push(cell.text.clone()));
    }
    heads
}
