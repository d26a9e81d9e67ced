//! Spreadsheets. A sheet is a page that holds one table, perhaps under a title.

pub(crate) mod delimited;
mod numbers;
pub(crate) mod xlsx;

use crate::flow::DocumentBuilder;
use crate::table::values::{is_label_head, is_value};
use crate::table::{Cell, MAX_COLUMNS, Row};
use crate::writing::{could_be_title, ends_sentence};
use crate::{BlockKind, ReadError, limits};

const MAX_TITLE_WIDTH: usize = 90;

/// A row of a sheet that is not empty.
struct SheetRow {
    number: usize,
    /// Only those with text.
    cells: Vec<Cell>,
}

fn cell(text: String, column: usize) -> Result<Cell, ReadError> {
    limits::check(column.saturating_add(1), MAX_COLUMNS, "columns in one table")?;
    Ok(Cell::new(text, column, 1, false))
}

fn write(mut rows: Vec<SheetRow>, flow: &mut DocumentBuilder) -> Result<(), ReadError> {
    let columns = || rows.iter().flat_map(|row| &row.cells).map(|cell| cell.columns.clone());
    let left = columns().map(|columns| columns.start).min().unwrap_or(0);
    let width = columns().map(|columns| columns.end - left).max().unwrap_or(0);
    let table = rows.split_off(rows.iter().take_while(|row| row.cells.len() == 1).count());
    for (index, cell) in rows.into_iter().flat_map(|row| row.cells).enumerate() {
        let is_title = index == 0 && !table.is_empty() && could_be_title(&cell.text, MAX_TITLE_WIDTH);
        flow.push(if is_title { BlockKind::Heading { level: 2 } } else { BlockKind::Paragraph }, cell.text);
    }
    let mut previous = None;
    let mut written = Vec::with_capacity(table.len());
    for SheetRow { number, mut cells } in table {
        let is_head = previous.is_none() && are_heads(&cells, left);
        let follows_blank = previous.replace(number).is_some_and(|previous: usize| number > previous.saturating_add(1));
        for cell in &mut cells {
            cell.columns = cell.columns.start - left..cell.columns.end - left;
            cell.is_emphasised = is_head;
        }
        // A note, or the title of a group of rows, belongs to no column.
        if let [only] = &mut cells[..]
            && only.columns.start == 0
            && (follows_blank || ends_sentence(&only.text))
        {
            only.columns = 0..width;
        }
        written.push(Row { cells, ..Row::default() });
    }
    flow.table(written)?;
    flow.break_page_once()
}

/// The first row holds the heads, unless it is a label and its values.
fn are_heads(cells: &[Cell], left: usize) -> bool {
    let has_corner = cells.first().is_some_and(|first| first.columns.start > left || is_label_head(&first.text));
    has_corner || !cells.iter().any(|cell| is_value(&cell.text))
}
