//! Tables without lines, whose cells only stand one under another.

use super::geometry::Area;
use super::lines::Line;
use super::tables::Table;
use crate::table::values::is_value;
use crate::table::{Cell, Row};
use crate::writing::starts_lowercase;

/// How far below the last line one with empty cells may stand, in units of the type size.
const MAX_DROP: f32 = 2.2;

/// Takes out the runs of lines that make such tables.
pub(super) fn take(lines: &mut Vec<Line>) -> Vec<Table> {
    let mut tables = Vec::new();
    let mut is_taken = Vec::new();
    while is_taken.len() < lines.len() {
        let rest = &lines[is_taken.len()..];
        let columns = columns(rest);
        let run = &rest[..columns.len()];
        let is_table = is_table(run);
        is_taken.extend(run.iter().map(|_| is_table));
        if is_table {
            tables.push(table(run, &columns));
        }
    }
    let mut is_taken = is_taken.into_iter();
    lines.retain(|_| is_taken.next() == Some(false));
    tables
}

/// For the first line and each that goes on from it, the column of each cell.
fn columns(lines: &[Line]) -> Vec<Vec<usize>> {
    let mut full = &lines[0];
    let mut found = vec![(0..full.cells.len()).collect::<Vec<_>>()];
    for pair in lines.windows(2).take_while(|pair| lines[0].has_cells() && pair[1].baseline < pair[0].baseline) {
        let line = &pair[1];
        let overlap = |a: &Area, b: &Area| a.left < b.right && b.left < a.right;
        if line.cells.len() == full.cells.len() && line.cells.iter().zip(&full.cells).all(|(a, b)| overlap(&a.0, &b.0))
        {
            full = line;
            found.push(found[0].clone());
            continue;
        }
        let column = |(area, _): &(Area, String)| {
            let mut under = full.cells.iter().enumerate().filter(|(_, (above, _))| overlap(area, above));
            under.next().filter(|_| under.next().is_none()).map(|(column, _)| column)
        };
        let is_near = pair[0].baseline - line.baseline <= MAX_DROP * line.style.size();
        // A lone text in the first column is what follows the table.
        let is_row = |own: &Vec<usize>| own.is_sorted_by(|a, b| a < b) && (own[..] != [0] || is_wrapped(line));
        let own = line.cells.iter().map(column).collect::<Option<Vec<_>>>();
        let Some(own) = own.filter(|own| is_near && !own.is_empty() && is_row(own)) else { break };
        found.push(own);
    }
    found
}

/// Whether the line holds the ends of cells of the row above.
fn is_wrapped(line: &Line) -> bool {
    line.cells.iter().all(|(_, text)| starts_lowercase(text) || text.starts_with(['(', '（']))
}

fn is_table(run: &[Line]) -> bool {
    let rows: Vec<&Line> = run.iter().filter(|line| line.has_cells()).collect();
    let [first, second, rest @ ..] = &rows[..] else { return false };
    let has_head = first.style.bold && !second.style.bold;
    let has_measure = second.cells.last().is_some_and(|(_, text)| is_value(text) && text.contains(' '));
    (!rest.is_empty() || has_head || has_measure) && !is_contents(&rows)
}

/// Titles, each with a page number that is no less than the one before.
fn is_contents(lines: &[&Line]) -> bool {
    let page = |line: &&Line| line.cells.last()?.1.rsplit('-').next()?.parse::<u16>().ok();
    lines.iter().map(page).collect::<Option<Vec<_>>>().is_some_and(|pages| pages.is_sorted() && !lines[0].style.bold)
}

fn table(run: &[Line], columns: &[Vec<usize>]) -> Table {
    let width = run[0].cells.len();
    let mut rows: Vec<Row> = Vec::new();
    let mut row_areas: Vec<Area> = Vec::new();
    // The last row that has a first cell, which names the rows without one too.
    let mut subject = 0;
    for (line, columns) in run.iter().zip(columns) {
        let texts = line.cells.iter().map(|(_, text)| text).zip(columns.iter().copied());
        let goes_on = columns.len() < width && (columns.len() == 1 || is_wrapped(line));
        if let Some(row) = rows.last_mut().filter(|_| goes_on) {
            for (text, column) in texts {
                let place = row.cells.partition_point(|cell| cell.columns.start < column);
                match row.cells.get_mut(place).filter(|cell| cell.columns.start == column) {
                    Some(cell) => cell.text.extend(["\n", text]),
                    None => row.cells.insert(place, Cell::new(text.clone(), column, 1, line.style.bold)),
                }
            }
            continue;
        }
        if columns[0] == 0 {
            subject = rows.len();
        } else {
            rows[subject].cells[0].rows += 1;
        }
        let cells = texts.map(|(text, column)| Cell::new(text.clone(), column, 1, line.style.bold)).collect();
        rows.push(Row { cells, ..Row::default() });
        row_areas.push(line.area());
    }
    Table { sequence: run[0].sequence, rows, row_areas }
}
