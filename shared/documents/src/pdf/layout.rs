//! From the lines, tables and figures of every page to its blocks.

use std::collections::HashMap;

use super::geometry::Area;
use super::headings::{self, Outline};
use super::lines::{self, Line};
use super::paragraphs::{self, BodyText};
use super::tables::Table;
use super::{aligned, column_titles};
use crate::clean::joining::Joiner;
use crate::clean::{clutter, margins, page_breaks};
use crate::table::TableWriter;
use crate::{Block, Page, ReadError};

/// A picture on more pages than this, and on a fifth of all, is a logo or an ornament.
const MAX_PAGES_OF_A_FIGURE: usize = 3;

#[derive(Clone, Default)]
pub(super) struct Content {
    pub(super) lines: Vec<Vec<Line>>,
    pub(super) tables: Vec<Vec<Table>>,
    pub(super) figures: Vec<Vec<(usize, Area)>>,
}

/// The pages, and the number of their tables.
pub(super) fn lay_out(content: Content, outline: &Outline) -> Result<(Vec<Page>, usize), ReadError> {
    let Content { mut lines, mut tables, mut figures } = content;
    clutter::drop_figure_codes(&mut lines, |line| &line.text);
    let mut pages = margins::strip(&mut lines, |line| &line.text, lines::outer_rows);
    let body = BodyText::measure(&lines);
    for (lines, tables) in lines.iter_mut().zip(&mut tables) {
        column_titles::put_in_place(lines, &body);
        tables.extend(aligned::take(lines));
        tables.sort_by_key(|table| table.sequence);
    }
    let cells = tables.iter().flatten().flat_map(|table| &table.rows).flat_map(|row| &row.cells);
    let cell_lines = cells.flat_map(|cell| cell.text.lines());
    let joiner = Joiner::learn(lines.iter().flatten().map(|line| line.text.as_str()).chain(cell_lines));
    for cell in tables.iter_mut().flatten().flat_map(|table| &mut table.rows).flat_map(|row| &mut row.cells) {
        std::mem::take(&mut cell.text).lines().for_each(|line| joiner.append(&mut cell.text, line));
    }
    let body = BodyText::measure(&lines);
    let paragraphs: Vec<_> = lines.iter().map(|lines| paragraphs::gather(lines, &body, &joiner)).collect();
    drop_ornaments(&mut figures);

    let mut writer = TableWriter::default();
    let texts = paragraphs.iter().zip(headings::classify(&paragraphs, &body, outline));
    for (((page, (paragraphs, blocks)), tables), figures) in pages.iter_mut().zip(texts).zip(tables).zip(figures) {
        let mut placed: Vec<(Block, Area)> = Vec::new();
        let mut tables = tables.into_iter().peekable();
        for (paragraph, block) in paragraphs.iter().zip(blocks) {
            while let Some(table) = tables.next_if(|table| table.sequence < paragraph.sequence) {
                add_rows(table, &mut placed, &mut writer)?;
            }
            writer.interrupt();
            placed.push((block, paragraph.area));
        }
        for table in tables {
            add_rows(table, &mut placed, &mut writer)?;
        }
        for (figure, area) in figures {
            let nearest = placed.iter_mut().min_by(|(_, a), (_, b)| a.distance(area).total_cmp(&b.distance(area)));
            nearest.into_iter().for_each(|(block, _)| block.figures.push(figure));
        }
        page.blocks = placed.into_iter().map(|(block, _)| block).collect();
    }
    page_breaks::mend(&mut pages, &joiner);
    Ok((pages, writer.count))
}

fn add_rows(table: Table, placed: &mut Vec<(Block, Area)>, writer: &mut TableWriter) -> Result<(), ReadError> {
    // A table goes on at the top of the next column or page. One that stands below it is another.
    if placed.last().zip(table.row_areas.first()).is_some_and(|((_, last), first)| first.top < last.top) {
        writer.interrupt();
    }
    let rows = writer.write(&table.rows)?.into_iter().zip(table.row_areas);
    placed.extend(rows.flat_map(|(blocks, area)| blocks.into_iter().map(move |block| (block, area))));
    Ok(())
}

fn drop_ornaments(pages: &mut [Vec<(usize, Area)>]) {
    let mut uses: HashMap<usize, usize> = HashMap::new();
    for (figure, _) in pages.iter().flatten() {
        *uses.entry(*figure).or_default() += 1;
    }
    let most = MAX_PAGES_OF_A_FIGURE.max(pages.len() / 5);
    pages.iter_mut().for_each(|figures| figures.retain(|(figure, _)| uses[figure] <= most));
}
