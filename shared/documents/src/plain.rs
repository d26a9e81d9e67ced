//! Plain text, typed or from `pdftotext`. Only the lengths and the punctuation of lines show its structure.

use crate::clean::characters::normalise;
use crate::clean::joining::{Joiner, is_block_boundary};
use crate::clean::{clutter, margins, navigation, notices, page_breaks};
use crate::table::{Row, TableWriter, flattened, spaced, values};
use crate::writing::{
    could_be_title, ends_sentence, first_word_width, is_cjk, is_closed, is_statement, starts_list_item,
    starts_lowercase, text_width,
};
use crate::{Block, BlockKind, Document, Format, ReadError, limits};

/// No column of running text is narrower, and none that was wrapped is wider.
const WRAPPED_WIDTH: std::ops::RangeInclusive<usize> = 30..=160;
const MAX_HEADING_WIDTH: usize = 50;
const MAX_ACRONYM_BYTES: usize = 6;
/// A longer run of short lines is a list or a table.
const MAX_STACKED_HEADINGS: usize = 3;
const MIN_TABLE_ROWS: usize = 3;

struct Line {
    text: String,
    columns: usize,
    follows_blank: bool,
    /// Whether it is as wide as a column of its page.
    is_full: bool,
    /// Its parts between tabs or wide gaps.
    cells: Vec<String>,
}

pub(crate) fn read(pages: &[&str]) -> Result<Document, ReadError> {
    limits::check_text_bytes(pages.iter().map(|page| page.len()).sum())?;
    limits::check_elements(pages.iter().flat_map(|page| page.lines()).flat_map(cells).count())?;
    let mut lines: Vec<Vec<Line>> = pages.iter().map(|page| split_lines(page)).collect();
    let mut pages = margins::strip(&mut lines, |line| &line.text, |lines| margins::outer_lines(lines.len()));
    clutter::drop_figure_codes(&mut lines, |line| &line.text);
    let joiner = Joiner::learn(lines.iter().flatten().map(|line| line.text.as_str()));
    let mut tables = TableWriter::default();
    for (page, lines) in pages.iter_mut().zip(&lines) {
        let mut text_from = 0;
        let mut at = 0;
        for run in lines.chunk_by(|a, b| a.cells.len() == b.cells.len()) {
            if is_table(run) {
                page.blocks.extend(blocks(&lines[text_from..at], &joiner, &mut tables.count));
                if text_from < at {
                    tables.interrupt();
                }
                let rows: Vec<_> = run.iter().map(|line| Row::of(line.cells.clone(), false)).collect();
                page.blocks.extend(tables.write(&rows)?.concat());
                text_from = at + run.len();
            }
            at += run.len();
        }
        page.blocks.extend(blocks(&lines[text_from..], &joiner, &mut tables.count));
        if text_from < at {
            tables.interrupt();
        }
    }
    page_breaks::mend(&mut pages, &joiner);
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
            lines.push(Line { columns: text_width(&text), text, follows_blank, is_full: false, cells });
            follows_blank = false;
        }
    }
    mark_full_lines(&mut lines);
    lines
}

/// A column shows in the widest line, and in any width at which several lines break off.
fn mark_full_lines(lines: &mut [Line]) {
    const TOLERANCE: usize = 4;
    const MIN_LINES: usize = 3;
    let mut widths: Vec<usize> = lines.iter().map(|line| line.columns).collect();
    widths.sort_unstable();
    for line in lines {
        let narrower = widths.partition_point(|width| width + TOLERANCE < line.columns);
        let no_wider = widths.partition_point(|&width| width <= line.columns + TOLERANCE);
        line.is_full = no_wider - narrower >= MIN_LINES || no_wider == widths.len();
    }
}

/// Adds the tables that it finds to `tables`.
fn blocks(lines: &[Line], joiner: &Joiner, tables: &mut usize) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut text_from = 0;
    let mut at = 0;
    let mut add_text = |blocks: &mut Vec<Block>, lines: &[Line]| {
        let (text, found) = flattened::rebuild(paragraphs(lines, joiner));
        blocks.extend(text);
        *tables += found;
    };
    let mut spaced_tables = 0;
    for run in lines.chunk_by(|a, b| spaced::could_be_row(&a.text) && spaced::could_be_row(&b.text)) {
        if let Some(rows) = spaced::read(&run.iter().map(|line| line.text.as_str()).collect::<Vec<_>>()) {
            add_text(&mut blocks, &lines[text_from..at]);
            blocks.extend(rows);
            spaced_tables += 1;
            text_from = at + run.len();
        }
        at += run.len();
    }
    add_text(&mut blocks, &lines[text_from..]);
    *tables += spaced_tables;
    mark_table_titles(&mut blocks);
    blocks
}

/// A short line between running text and a table names the table.
fn mark_table_titles(blocks: &mut [Block]) {
    for index in 0..blocks.len() {
        let follows_text = index == 0 || ends_sentence(&blocks[index - 1].text);
        let is_row = |index: usize| blocks.get(index).is_some_and(|block| block.kind == BlockKind::TableRow);
        // The heads of its columns may stand between.
        let is_over_rows = is_row(index + 1) || (is_row(index + 2) && blocks[index + 1].kind == BlockKind::Paragraph);
        if follows_text && is_over_rows && could_be_heading(&blocks[index]) {
            blocks[index].kind = BlockKind::Heading { level: heading_level(&blocks[index].text) };
        }
    }
}

fn paragraphs(lines: &[Line], joiner: &Joiner) -> Vec<Block> {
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
    let is_cut = !is_closed(&line.text)
        && starts_lowercase(&next.text)
        && (line.text.ends_with('-') || WRAPPED_WIDTH.contains(&line.columns));
    if (next.follows_blank && !is_cut) || is_block_boundary(&line.text, &next.text) {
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
    // In Chinese, a title or a cell that is longer than the next line looks like a wrapped line.
    let is_cell = earlier.is_empty() && line.text.contains(is_cjk) && !line.is_full && !ends_sentence(&next.text);
    let is_alone = is_heading_like || are_fields || (is_cell && next.columns < line.columns * 3 / 4);
    is_mid_sentence || (is_wrapped && !is_alone && line.columns * 4 >= margin * 3)
}

/// A heading is a short line between the end of one text and the start of another. A run of short lines is a table.
fn mark_headings(blocks: &mut [Block], first_lines: &[&Line]) {
    let is_short = |index: usize| blocks.get(index).is_some_and(could_be_heading);
    let is_text = |index: usize| blocks.get(index).is_some_and(is_running_text);
    let follows_text = |index: usize| {
        index == 0 || ends_sentence(&blocks[index - 1].text) || blocks[index - 1].kind == BlockKind::ListItem
    };
    let opens = |index: usize| is_short(index) && (follows_text(index) || first_lines[index].follows_blank);
    let stack = |start: usize| {
        let height = (start..).take(MAX_STACKED_HEADINGS).take_while(|&index| is_short(index)).count();
        start..if is_text(start + height) { start + height } else { start }
    };
    // A flattened table's title is its first head, and may stand once more above it.
    let titles = |head: usize| {
        let follows_table = head > 1 && values::is_value(&blocks[head - 2].text);
        let is_title = |upper: usize| opens(upper) || blocks[upper].text == blocks[head].text || follows_table;
        let has_upper = head > 0 && is_short(head - 1) && is_title(head - 1);
        // A head such as "RWD/AWD" lists models, and names no topic.
        head - usize::from(has_upper)..head + usize::from(!blocks[head].text.contains('/'))
    };
    let is_first_head = |&index: &usize| {
        let is_over_values = blocks.get(index + 1).is_some_and(|next| values::is_value_head(&next.text));
        is_short(index) && is_over_values && !values::is_label_head(&blocks[index].text)
    };
    let over_text = (0..blocks.len()).filter(|&index| opens(index)).flat_map(stack);
    let over_tables = (0..blocks.len()).filter(is_first_head).flat_map(titles);
    for index in over_text.chain(over_tables).collect::<Vec<_>>() {
        blocks[index].kind = BlockKind::Heading { level: heading_level(&blocks[index].text) };
    }
}

fn could_be_heading(Block { kind, text, .. }: &Block) -> bool {
    *kind == BlockKind::Paragraph
        && could_be_title(text, MAX_HEADING_WIDTH)
        && !(is_closed(text) || starts_lowercase(text) || text.contains([':', '：', '，', '。']))
        && !(notices::starts_notice(text) || navigation::is_entry(text) || is_statement(text))
        && !text.starts_with('*')
        && text.matches(['(', '（']).count() == text.matches([')', '）']).count()
}

fn is_running_text(Block { kind, text, .. }: &Block) -> bool {
    let is_long = text_width(text) > 2 * MAX_HEADING_WIDTH;
    let is_footnote = text.starts_with('*');
    !is_footnote && (is_long || is_closed(text) || *kind == BlockKind::ListItem || notices::starts_notice(text))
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
