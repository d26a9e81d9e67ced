//! Plain text, typed or from `pdftotext`. Only the lengths and the punctuation of lines show its structure.

use crate::clean::characters::normalise;
use crate::clean::joining::{Joiner, is_block_boundary};
use crate::clean::{margins, navigation, notices};
use crate::table::{Row, TableWriter};
use crate::writing::{
    could_be_title, ends_sentence, first_word_width, is_cjk, is_closed, starts_list_item, starts_lowercase, text_width,
};
use crate::{Block, BlockKind, Document, Format, ReadError, limits};

/// No column of running text is narrower, and none that was wrapped is wider.
const WRAPPED_WIDTH: std::ops::RangeInclusive<usize> = 30..=160;
const MAX_HEADING_WIDTH: usize = 50;
const MAX_ACRONYM_BYTES: usize = 6;
const MIN_TABLE_ROWS: usize = 3;

struct Line {
    text: String,
    columns: usize,
    follows_blank: bool,
    /// Its parts between tabs or wide gaps.
    cells: Vec<String>,
}

pub(crate) fn read(pages: &[&str]) -> Result<Document, ReadError> {
    limits::check_text_bytes(pages.iter().map(|page| page.len()).sum())?;
    limits::check_elements(pages.iter().flat_map(|page| page.lines()).flat_map(cells).count())?;
    let mut lines: Vec<Vec<Line>> = pages.iter().map(|page| split_lines(page)).collect();
    let mut pages = margins::strip(&mut lines, |line| &line.text, |lines| margins::outer_lines(lines.len()));
    let joiner = Joiner::learn(lines.iter().flatten().map(|line| line.text.as_str()));
    let mut tables = TableWriter::default();
    for (page, lines) in pages.iter_mut().zip(&lines) {
        let mut text_from = 0;
        let mut at = 0;
        for run in lines.chunk_by(|a, b| a.cells.len() == b.cells.len()) {
            if is_table(run) {
                page.blocks.extend(blocks(&lines[text_from..at], &joiner));
                if text_from < at {
                    tables.interrupt();
                }
                let rows: Vec<_> = run.iter().map(|line| Row::of(line.cells.clone(), false)).collect();
                page.blocks.extend(tables.write(&rows)?.concat());
                text_from = at + run.len();
            }
            at += run.len();
        }
        page.blocks.extend(blocks(&lines[text_from..], &joiner));
        if text_from < at {
            tables.interrupt();
        }
    }
    Ok(Document { format: Format::Text, pages, tables: tables.count, figures: Vec::new(), warnings: Vec::new() })
}

/// Lines with as many cells each. Not so a list with wide indents, the contents, or columns of running text.
fn is_table(lines: &[Line]) -> bool {
    let is_row = |line: &Line| {
        let has_short_cell = line.cells.iter().any(|cell| text_width(cell) < *WRAPPED_WIDTH.start());
        line.cells.len() > 1 && has_short_cell && !starts_list_item(&line.text) && !navigation::is_entry(&line.text)
    };
    lines.len() >= MIN_TABLE_ROWS && lines.iter().all(is_row)
}

/// Typists put two spaces after a full stop, so a gap takes three.
fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.split('\t').flat_map(|part| part.split("   ")).filter(|cell| !cell.trim().is_empty())
}

fn split_lines(page: &str) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut follows_blank = false;
    let mut bullet = None;
    for source in page.lines() {
        let text = normalise(source);
        if text == "•" {
            bullet = Some(text);
        } else if text.chars().all(|c| "-_=*• ".contains(c)) && text != "-" {
            follows_blank = true;
        } else {
            let text = bullet.take().map(|bullet| format!("{bullet} {text}")).unwrap_or(text);
            let cells = cells(source).map(normalise).filter(|cell| !cell.is_empty()).collect();
            lines.push(Line { columns: text_width(&text), text, follows_blank, cells });
            follows_blank = false;
        }
    }
    lines
}

fn blocks(lines: &[Line], joiner: &Joiner) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut first_lines = Vec::new();
    let mut start = 0;
    while let Some(first) = lines.get(start) {
        let mut text = first.text.clone();
        let mut end = start + 1;
        while lines.get(end).is_some_and(|next| continues(&lines[start..end], next)) {
            joiner.append(&mut text, &lines[end].text);
            end += 1;
        }
        let kind = if starts_list_item(&text) { BlockKind::ListItem } else { BlockKind::Paragraph };
        blocks.push(Block::new(kind, text));
        first_lines.push(first);
        start = end;
    }
    mark_headings(&mut blocks, &first_lines);
    blocks
}

/// Whether the last line of `block` was wrapped, and goes on in `next`.
fn continues(block: &[Line], next: &Line) -> bool {
    let Some((line, earlier)) = block.split_last() else { return false };
    if next.follows_blank || is_block_boundary(&line.text, &next.text) {
        return false;
    }
    // Columns change within a page, so only the lines around this one tell where the margin is.
    let margin = earlier.last().unwrap_or(next).columns.max(line.columns);
    let is_wrapped = WRAPPED_WIDTH.contains(&line.columns);
    if is_closed(&line.text) {
        let next_word_overflows = line.columns + 1 + first_word_width(&next.text) > margin;
        return is_wrapped && !earlier.is_empty() && next_word_overflows && !line.text.ends_with(is_cjk);
    }
    let is_mid_sentence = line.text.ends_with([',', '，', '、'])
        || (starts_lowercase(&next.text) && (line.columns >= 20 || line.text.ends_with('-')));
    let is_heading_like = earlier.is_empty() && line.text.is_ascii() && line.columns < next.columns * 9 / 10;
    let are_fields = earlier.is_empty() && line.text.contains(": ") && next.text.contains(": ");
    is_mid_sentence || (is_wrapped && !is_heading_like && !are_fields && line.columns * 4 >= margin * 3)
}

/// A heading is a short line between the end of one text and the start of another. A run of short lines is a table.
fn mark_headings(blocks: &mut [Block], first_lines: &[&Line]) {
    let is_short = |index: usize| blocks.get(index).is_some_and(could_be_heading);
    let is_text = |index: usize| blocks.get(index).is_some_and(is_running_text);
    let follows_text = |index: usize| {
        index == 0 || ends_sentence(&blocks[index - 1].text) || blocks[index - 1].kind == BlockKind::ListItem
    };
    let opens = |index: usize| is_short(index) && (follows_text(index) || first_lines[index].follows_blank);
    let is_heading = |&index: &usize| {
        let alone = opens(index) && is_text(index + 1);
        let upper_of_two = opens(index) && is_short(index + 1) && is_text(index + 2);
        let lower_of_two = index > 0 && opens(index - 1) && is_short(index) && is_text(index + 1);
        alone || upper_of_two || lower_of_two
    };
    for index in (0..blocks.len()).filter(is_heading).collect::<Vec<_>>() {
        blocks[index].kind = BlockKind::Heading { level: heading_level(&blocks[index].text) };
    }
}

fn could_be_heading(Block { kind, text, .. }: &Block) -> bool {
    *kind == BlockKind::Paragraph
        && could_be_title(text, MAX_HEADING_WIDTH)
        && !(is_closed(text) || starts_lowercase(text) || text.contains([':', '：', '，', '。']))
        && !(notices::starts_notice(text) || navigation::is_entry(text))
}

fn is_running_text(Block { kind, text, .. }: &Block) -> bool {
    let is_long = text_width(text) > 2 * MAX_HEADING_WIDTH;
    is_long || is_closed(text) || *kind == BlockKind::ListItem || notices::starts_notice(text)
}

/// Numbered headings rank by their numbers, above capitals, which rank above the rest.
fn heading_level(text: &str) -> u8 {
    let first_word = text.split(' ').next().unwrap_or(text);
    if text.starts_with("Chapter ") || (text.starts_with('第') && text.contains('章')) {
        1
    } else if first_word.contains('.') && first_word.split('.').all(|part| part.parse::<u8>().is_ok()) {
        first_word.split('.').count().min(4) as u8
    } else if text.len() > MAX_ACRONYM_BYTES && !text.chars().any(|c| c.is_lowercase() || is_cjk(c)) {
        5
    } else {
        6
    }
}
