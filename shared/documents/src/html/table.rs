//! A `<table>` as rows of cells.

use super::{Line, is_one_of};
use crate::figures::FigureSet;
use crate::table::{Cell, MAX_COLUMNS, Row};
use crate::tree::Element;

/// A table that only lays out a page is read as running text.
pub(super) fn holds_data(table: &Element) -> bool {
    table.attribute("role") != Some("presentation")
        && table.find(&|inner| is_one_of(&inner.name, "table h1 h2 h3")).is_none()
        && table.find(&|inner| &*inner.name == "tr" && inner.elements().nth(1).is_some()).is_some()
}

pub(super) fn rows(table: &Element, figure_set: &mut FigureSet) -> Vec<Row> {
    let mut rows = Vec::new();
    // For each column, the first row that no cell from above reaches.
    let mut free_from = [0_usize; MAX_COLUMNS];
    for part in table.elements() {
        for line in part.all("tr").chain((&*part.name == "tr").then_some(part)) {
            let mut row = Row::default();
            let mut column = 0;
            for cell in line.elements().filter(|cell| is_one_of(&cell.name, "td th")) {
                column += free_from[column..].iter().take_while(|&&free| free > rows.len()).count();
                let span = |name| cell.attribute(name).and_then(|span| span.trim().parse().ok()).unwrap_or(1_usize);
                let (text, figures, is_bold) = Line::of(cell, figure_set).finish();
                let is_emphasised = is_bold || &*cell.name == "th" || &*part.name == "thead";
                let cell =
                    Cell { rows: span("rowspan").max(1), ..Cell::new(text, column, span("colspan"), is_emphasised) };
                free_from[cell.columns.clone()].fill(rows.len().saturating_add(cell.rows));
                column = cell.columns.end;
                row.cells.push(cell);
                row.figures.extend(figures);
            }
            rows.push(row);
        }
    }
    rows
}
