//! Takes a page's ruled and striped tables out of its text.

use pdf_oxide::layout::TextSpan;

use super::geometry::{Area, Rotation, offsets};
use super::grids::{self, Grid};
use super::lines;
use super::rules::Drawing;
use crate::table::{Cell, Row};
use crate::writing::{BULLET, starts_list_item};

/// More lines than this are a column of the page, within a frame.
const MAX_CELL_LINES: usize = 30;

/// The cells' texts still have their line breaks, since only the whole document shows how to join them.
#[derive(Clone)]
pub(super) struct Table {
    /// Its place in the order of drawing.
    pub(super) sequence: usize,
    pub(super) rows: Vec<Row>,
    pub(super) row_areas: Vec<Area>,
}

pub(super) fn take_ruled(spans: &mut Vec<TextSpan>, drawing: &Drawing, rotation: Rotation) -> Vec<Table> {
    let mut crossed = grids::crossed(drawing);
    // A table may stand within a frame, and the inner one has the first claim to its text.
    crossed.sort_by(|a, b| a.row_area(0).width().total_cmp(&b.row_area(0).width()));
    let mut tables: Vec<Table> = crossed.iter().filter_map(|grid| take(spans, grid, drawing, rotation)).collect();
    // A bullet or a step's number is no column.
    let is_word = |span: &&TextSpan| span.text.contains(char::is_alphanumeric) && !is_marker(&span.text);
    let word = |span: &TextSpan| Area::between(rotation.within(span, 0.0), rotation.within(span, span.bbox.width));
    let words: Vec<Area> = spans.iter().filter(is_word).map(word).collect();
    tables.extend(grids::banded(drawing, &words).iter().filter_map(|grid| take(spans, grid, drawing, rotation)));
    tables
}

fn is_marker(text: &str) -> bool {
    let text = text.trim();
    text == BULLET.trim_end() || (text.len() <= 4 && starts_list_item(&format!("{text} ")))
}

/// A cell, which may cover several rows and columns of its grid.
struct Slot {
    row: usize,
    cell: Cell,
    spans: Vec<TextSpan>,
}

fn take(spans: &mut Vec<TextSpan>, grid: &Grid, drawing: &Drawing, rotation: Rotation) -> Option<Table> {
    let middle = |span: &TextSpan| grid.place(rotation.within(span, span.bbox.width / 2.0));
    let inside = || spans.iter().filter(|span| middle(span).is_some());
    let sequence = inside().map(|span| span.sequence).min()?;
    let (mut slots, owners) = slots(grid);
    let owner = |point| grid.place(point).map(|(row, column)| owners[row][column]);
    for span in inside() {
        for (slot, part) in parts(span, |along| owner(rotation.within(span, along))) {
            slots[slot].spans.push(part);
        }
    }

    let mut rows = vec![Row::default(); owners.len()];
    let is_shaded = |span: &TextSpan| drawing.shades.iter().any(|shade| shade.contains(rotation.within(span, 1.0)));
    // Stripes shade rows of any kind, so only the top row is a head for its shade.
    let has_shaded_top = slots.iter().filter(|slot| slot.row == 1).any(|slot| !slot.spans.iter().any(is_shaded));
    for Slot { row, cell, spans } in slots {
        let is_light = |span: &TextSpan| span.color.r.min(span.color.g).min(span.color.b) > 0.9;
        let is_emphasised = |span: &TextSpan| {
            span.font_weight.is_bold() || is_light(span) || (row == 0 && has_shaded_top && is_shaded(span))
        };
        let is_emphasised = spans.iter().filter(|span| !span.text.trim().is_empty()).all(is_emphasised);
        let lines: Vec<String> = lines::assemble(spans).into_iter().map(|line| line.text).collect();
        if lines.len() > MAX_CELL_LINES {
            return None;
        }
        rows[row].cells.push(Cell { text: lines.join("\n"), is_emphasised, ..cell });
    }
    // A box around a warning has a grid too, with its sign in one cell and its text in another.
    let filled = |row: &Row| row.cells.iter().filter(|cell| cell.text.contains(char::is_alphanumeric)).count();
    if rows.iter().filter(|row| filled(row) >= 2).count() < 2 && rows.iter().all(|row| filled(row) < 3) {
        return None;
    }
    spans.retain(|span| middle(span).is_none());
    Some(Table { sequence, row_areas: (0..rows.len()).map(|row| grid.row_area(row)).collect(), rows })
}

/// The cells, and for each row and column of the grid the cell that covers it.
fn slots(grid: &Grid) -> (Vec<Slot>, Vec<Vec<usize>>) {
    let mut slots = Vec::<Slot>::new();
    let mut owners = Vec::<Vec<usize>>::new();
    let width = grid.xs.len() - 1;
    for row in 0..grid.ys.len() - 1 {
        let mut line = Vec::with_capacity(width);
        while line.len() < width {
            let start = line.len();
            let end = (start + 1..width).find(|&column| grid.has_line_left(row, column)).unwrap_or(width);
            let above =
                owners.last().map(|above| above[start]).filter(|&above| slots[above].cell.columns == (start..end));
            match above.filter(|_| !grid.has_line_above(row, start)) {
                Some(above) => {
                    slots[above].cell.rows += 1;
                    line.resize(end, above);
                }
                None => {
                    line.resize(end, slots.len());
                    let cell = Cell::new(String::new(), start, end - start, false);
                    slots.push(Slot { row, cell, spans: Vec::new() });
                }
            }
        }
        owners.push(line);
    }
    (slots, owners)
}

/// The PDF library joins the texts of cells that stand close. Parts a span between words, where its cell changes.
fn parts(span: &TextSpan, cell_at: impl Fn(f32) -> Option<usize>) -> Vec<(usize, TextSpan)> {
    let offsets = offsets(span);
    let along = |index: usize| offsets[index];
    let mut parts: Vec<(usize, TextSpan)> = Vec::new();
    // Each part is a copy of this, so it holds nothing that grows with the span.
    let blank = TextSpan { text: String::new(), char_widths: Vec::new(), char_x_offsets: Vec::new(), ..span.clone() };
    let mut start = 0;
    for word in span.text.split_inclusive(' ') {
        let cell = cell_at(along(start).midpoint(along(start + word.trim_end().chars().count())));
        let end = start + word.chars().count();
        match (parts.last_mut(), cell.or_else(|| cell_at(span.bbox.width / 2.0))) {
            (Some((last, part)), cell) if cell == Some(*last) || word.trim().is_empty() => {
                part.text.push_str(word);
                part.bbox.width += along(end) - along(start);
            }
            (_, Some(cell)) => {
                let mut part = TextSpan { text: word.to_owned(), ..blank.clone() };
                (part.bbox.x, part.bbox.width) = (span.bbox.x + along(start), along(end) - along(start));
                parts.push((cell, part));
            }
            (_, None) => {}
        }
        start = end;
    }
    parts
}
