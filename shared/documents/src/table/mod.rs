//! Tables of every format become rows that can be read alone: `Tyre: Front; Pressure: 2.9 bar`.

pub(crate) mod flattened;
mod heads;
pub(crate) mod spaced;
pub(crate) mod values;
mod wording;

use std::ops::Range;

use crate::writing::{ends_sentence, text_width};
use crate::{Block, BlockKind, ReadError, limits};

/// Word allows 63. A row with more cells is refused, and a span that reaches further ends here.
pub(crate) const MAX_COLUMNS: usize = 256;
/// Heads and merged cells are repeated, so without a limit a small file could make any amount of text.
const MAX_WRITTEN_BYTES: usize = 16 << 20;
const MAX_GROUP_WIDTH: usize = 60;

#[derive(Clone, Debug)]
pub(crate) struct Cell {
    /// One normalised line, which may be empty.
    pub(crate) text: String,
    pub(crate) columns: Range<usize>,
    /// How many rows it covers, from its own down.
    pub(crate) rows: usize,
    /// Marked as a head, bold, or shaded.
    pub(crate) is_emphasised: bool,
}

impl Cell {
    pub(crate) fn new(text: String, column: usize, width: usize, is_emphasised: bool) -> Self {
        let start = column.min(MAX_COLUMNS - 1);
        Self { text, columns: start..start.saturating_add(width.max(1)).min(MAX_COLUMNS), rows: 1, is_emphasised }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Row {
    /// The cells that begin in this row, from left to right.
    pub(crate) cells: Vec<Cell>,
    pub(crate) figures: Vec<usize>,
    pub(crate) starts_page: bool,
}

impl Row {
    pub(crate) fn of(texts: impl IntoIterator<Item = String>, is_emphasised: bool) -> Self {
        let cells = texts.into_iter().enumerate().map(|(column, text)| Cell::new(text, column, 1, is_emphasised));
        Self { cells: cells.collect(), ..Self::default() }
    }

    fn filled(&self) -> impl Iterator<Item = &Cell> + Clone {
        self.cells.iter().filter(|cell| !cell.text.is_empty())
    }
}

/// Writes a document's tables in order. A table that directly follows another may continue it.
#[derive(Default)]
pub(crate) struct TableWriter {
    last: Option<RowContext>,
    pub(crate) count: usize,
    written_bytes: usize,
}

/// What a row takes from the rows above it.
#[derive(Default)]
struct RowContext {
    /// For each column its heads, from the top down.
    heads: Vec<Vec<String>>,
    /// The last row that was a heading within the table.
    group: String,
    /// The first cell of the last row.
    subject: Option<Cell>,
}

impl TableWriter {
    /// Text has come, so the next table is a new one.
    pub(crate) fn interrupt(&mut self) {
        self.last = None;
    }

    /// The blocks of each row. A row of heads has none, and a long row several.
    pub(crate) fn write(&mut self, rows: &[Row]) -> Result<Vec<Vec<Block>>, ReadError> {
        let widest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        limits::check(widest, MAX_COLUMNS, "columns in one table")?;
        let width = rows.iter().flat_map(|row| &row.cells).map(|cell| cell.columns.end).max().unwrap_or(0);
        let earlier = self.last.take();
        let may_continue = earlier.as_ref().is_some_and(|earlier| earlier.heads.len() == width);
        let head_rows = heads::find(rows, may_continue);
        let heads = heads::by_column(&rows[head_rows.clone()], width);
        let mut context = match earlier {
            Some(earlier) if may_continue && (head_rows.is_empty() || earlier.heads == heads) => earlier,
            _ => {
                self.count += usize::from(rows.iter().any(|row| row.filled().next().is_some()));
                RowContext { heads, ..RowContext::default() }
            }
        };

        let mut written = vec![Vec::new(); rows.len()];
        // Cells that reach down from a row above, each with the row at which it ends.
        let mut hanging: Vec<(usize, &Cell)> = Vec::new();
        for (index, row) in rows.iter().enumerate().filter(|(index, _)| !head_rows.contains(index)) {
            hanging.retain(|(end, above)| *end > index && row.cells.iter().all(|cell| cell.columns != above.columns));
            hanging.truncate(MAX_COLUMNS);
            let mut cells: Vec<&Cell> = hanging.iter().map(|(_, cell)| *cell).chain(row.filled()).collect();
            cells.sort_by_key(|cell| cell.columns.start);
            hanging.extend(row.filled().map(|cell| (index.saturating_add(cell.rows), cell)));
            if row.filled().next().is_none() {
                continue;
            }
            let texts = match cells[..] {
                [only] if is_group(only, width) => {
                    context.group.clone_from(&only.text);
                    let heads_rows = rows.get(index + 1).is_some_and(|next| next.filled().nth(1).is_some());
                    if heads_rows { Vec::new() } else { vec![only.text.clone()] }
                }
                _ => {
                    // A row that a page break divides has its subject on the page before.
                    let subject = context.subject.take().filter(|_| index == head_rows.end);
                    cells.splice(0..0, subject.as_ref().filter(|_| cells[0].columns.start > 0));
                    context.subject = Some(cells[0].clone()).filter(|cell| cell.columns.start == 0);
                    wording::row(&context.group, &context.heads, &cells)
                }
            };
            self.written_bytes += texts.iter().map(String::len).sum::<usize>();
            if self.written_bytes > MAX_WRITTEN_BYTES {
                return Err(ReadError::too_complex(format!("its tables hold over {} MiB", MAX_WRITTEN_BYTES >> 20)));
            }
            written[index] = texts.into_iter().map(|text| Block::new(BlockKind::TableRow, text)).collect();
        }
        self.last = Some(context);
        Ok(written)
    }
}

/// Whether a row's only cell with text is a heading for the rows under it.
fn is_group(cell: &Cell, width: usize) -> bool {
    let is_title = text_width(&cell.text) <= MAX_GROUP_WIDTH && !ends_sentence(&cell.text);
    width > 1 && is_title && (cell.is_emphasised || cell.columns.len() == width)
}
