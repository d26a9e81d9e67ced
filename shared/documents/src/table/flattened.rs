//! Rebuilds the rows of a table that a converter has flattened to one cell a line.
//!
//! A value under the wrong label is worse than none, so cells that fit no pattern stay as they are.

use super::values::{self, is_value, unit};
use crate::clean::{navigation, notices};
use crate::writing::{ends_sentence, is_closed, text_width};
use crate::{Block, BlockKind};

const MAX_CELL_WIDTH: usize = 70;
const MAX_COLUMNS: usize = 6;
const MAX_LABELS: usize = 3;
const MIN_NUMBERED_ROWS: usize = 4;
const POSITIONS: [&str; 11] = ["front", "rear", "spare", "left", "right", "前", "后", "前轮", "后轮", "左", "右"];

/// Gives the blocks, and the number of tables that were found among them.
pub(crate) fn rebuild(blocks: Vec<Block>) -> (Vec<Block>, usize) {
    let mut rebuilt = Vec::with_capacity(blocks.len());
    let mut tables = 0;
    if blocks.iter().any(|block| navigation::is_title(&block.text)) {
        return (blocks, 0);
    }
    for run in blocks.chunk_by(|a, b| is_cell(a) && is_cell(b)) {
        let cells: Vec<&str> = run.iter().map(|block| block.text.as_str()).collect();
        let found = numbered(&cells).or_else(|| grid(&cells)).or_else(|| labelled(&cells));
        tables += usize::from(found.is_some());
        rebuilt.extend(found.unwrap_or_else(|| run.to_vec()));
    }
    (rebuilt, tables)
}

fn is_cell(Block { kind, text, figures }: &Block) -> bool {
    let is_words = !ends_sentence(text) && (!is_closed(text) || text_width(text) <= MAX_CELL_WIDTH * 2 / 3);
    *kind == BlockKind::Paragraph
        && figures.is_empty()
        && text_width(text) <= MAX_CELL_WIDTH
        && (is_words || is_value(text))
        && !(notices::starts_notice(text) || navigation::is_entry(text))
}

fn lines(cells: &[&str]) -> Vec<Block> {
    cells.iter().map(|&cell| Block::new(BlockKind::Paragraph, cell.to_owned())).collect()
}

fn row(text: String) -> Block {
    Block::new(BlockKind::TableRow, text)
}

/// Rows that begin with their number, as those of a fuse box do.
fn numbered(cells: &[&str]) -> Option<Vec<Block>> {
    let first = cells.iter().position(|cell| cell.parse::<u8>().is_ok())?;
    let mut number: usize = cells[first].parse().ok()?;
    let mut rows: Vec<Vec<&str>> = Vec::new();
    for &cell in &cells[first..] {
        if cell.parse() == Ok(number) {
            rows.push(Vec::new());
            number += 1;
        }
        rows.last_mut()?.push(cell);
    }
    // Numbers with nothing between them are the callouts of a figure.
    let filled = rows.iter().filter(|cells| cells.len() > 2).count();
    if filled < MIN_NUMBERED_ROWS || rows.iter().any(|cells| cells.len() > 2 * MAX_COLUMNS) {
        return None;
    }
    let rows = rows.iter().filter(|cells| cells.len() > 1).map(|cells| row(values::row(&cells[..1], &[], &cells[1..])));
    Some(lines(&cells[..first]).into_iter().chain(rows).collect())
}

/// Heads over rows that start with a value, where each column keeps its unit.
fn grid(cells: &[&str]) -> Option<Vec<Block>> {
    let (top, body) = cells.split_at(cells.iter().position(|cell| is_value(cell))?);
    let shape = |cell| is_value(cell).then(|| unit(cell));
    let fits = |&width: &usize| {
        body.len().is_multiple_of(width)
            && body.len() >= 2 * width
            && body[1..width].iter().any(|cell| shape(cell).is_some_and(|own| own != unit(body[0])))
            && body.iter().zip(&body[width..]).all(|(above, below)| shape(above) == shape(below))
    };
    let width = (2..=top.len().min(MAX_COLUMNS)).find(fits)?;
    let (before, heads) = top.split_at(top.len() - width);
    let rows = body.chunks(width).map(|cells| row(values::fields(heads, cells)));
    Some(lines(before).into_iter().chain(rows).collect())
}

/// One or more labels, and the values after them.
struct Entry<'a> {
    labels: &'a [&'a str],
    values: &'a [&'a str],
}

fn labelled(cells: &[&str]) -> Option<Vec<Block>> {
    let (caption, cells) = match cells {
        [labels, values, rest @ ..] if values::is_label_head(labels) => {
            (Some(*values).filter(|head| !values::is_value_head(head)), rest)
        }
        [head, rest @ ..] if values::is_value_head(head) => (None, rest),
        _ => (None, cells),
    };
    let runs: Vec<&[&str]> = cells.chunk_by(|a, b| is_value(a) == is_value(b)).collect();
    let pairs = runs.chunks_exact(2);
    let rest = pairs.remainder().first().copied().unwrap_or_default();
    let mut entries: Vec<Entry> = pairs.map(|pair| Entry { labels: pair[0], values: pair[1] }).collect();
    // Values of two kinds in a row show a column of values before the labels.
    let is_uniform = |entry: &Entry| {
        entry.values.len() <= MAX_COLUMNS && entry.values.iter().all(|value| unit(value) == unit(entry.values[0]))
    };
    let with_units = entries.iter().filter(|entry| !unit(entry.values[0]).is_empty()).count();
    if with_units * 2 <= entries.len() || is_value(cells.first()?) || !entries.iter().all(is_uniform) {
        return None;
    }
    let (above, heads) = take_heads(&mut entries);
    let (mut blocks, titles) = if above.len() < MAX_LABELS { (Vec::new(), above) } else { (lines(above), &[][..]) };
    let mut path: Vec<&str> = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        let (loose, own) = entry.labels.split_at(entry.labels.len() - own_labels(entry, entries.get(index + 1)));
        // Labels that are left over may be the heads of several values, or what a lone row is about.
        if !loose.is_empty() && (entries.len() == 1 || entry.values.len() > 1) {
            return None;
        }
        blocks.extend(lines(loose));
        let kept = path.iter().rposition(|label| loose.is_empty() && are_variants(label, own[0]));
        path.truncate(kept.unwrap_or(0).min(MAX_LABELS));
        path.extend(own);
        blocks.push(row(values::row(&[caption.as_slice(), titles, &path].concat(), heads, entry.values)));
    }
    blocks.extend(lines(rest));
    Some(blocks)
}

/// Where the first two rows have several values, the labels before the first row's own name the columns.
/// Gives the labels above those heads, and the heads.
fn take_heads<'a>(entries: &mut [Entry<'a>]) -> (&'a [&'a str], &'a [&'a str]) {
    let [first, second, ..] = entries else { return (&[], &[]) };
    let width = first.values.len();
    if width < 2 || second.values.len() != width || first.labels.len() <= width {
        return (&[], &[]);
    }
    let (top, labels) = first.labels.split_at(first.labels.len() - 1);
    first.labels = labels;
    top.split_at(top.len() - width)
}

/// How many of an entry's last labels name its values. Those before them are rows whose values are words.
fn own_labels(entry: &Entry, next: Option<&Entry>) -> usize {
    let count = entry.labels.len();
    let has_variant = next.is_some_and(|next| are_variants(entry.labels[count - 1], next.labels[0]));
    match count {
        ..=2 => count,
        MAX_LABELS if has_variant || (next.is_none() && entry.labels[2].contains(char::is_numeric)) => count,
        _ if has_variant || count.is_multiple_of(2) => 2,
        _ => 1,
    }
}

/// Whether two labels name cases of one thing: "Front" and "Rear", or "2WD models" and "AWD models".
fn are_variants(label: &str, other: &str) -> bool {
    let is_position = |text: &str| POSITIONS.iter().any(|word| word.eq_ignore_ascii_case(text.trim_end_matches(':')));
    let last_word = |text: &str| text.rsplit_once(' ').map(|(_, word)| word.to_lowercase());
    (is_position(label) && is_position(other)) || (last_word(label).is_some() && last_word(label) == last_word(other))
}
