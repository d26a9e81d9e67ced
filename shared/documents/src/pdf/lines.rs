//! From a page's runs of glyphs to its lines.

use pdf_oxide::layout::TextSpan;

use super::geometry::{Area, Rotation};
use super::shifts;
use crate::clean::characters::normalise;
use crate::clean::margins::MarginLine;
use crate::writing::{is_cjk, text_width};

/// Gaps, in units of the type size.
const WORD_GAP: f32 = 0.15;
const CELL_GAP: f32 = 2.0;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Style {
    pub(super) half_points: u16,
    pub(super) bold: bool,
}

impl Style {
    pub(super) fn size(self) -> f32 {
        f32::from(self.half_points.max(1)) / 2.0
    }
}

/// Positions are in points, and `baseline` grows upwards.
#[derive(Clone)]
pub(super) struct Line {
    pub(super) text: String,
    pub(super) left: f32,
    pub(super) right: f32,
    pub(super) baseline: f32,
    /// The plainest type among its letters, so that one bold word makes no heading.
    pub(super) style: Style,
    /// Its parts between gaps as wide as those of a table.
    pub(super) cells: Vec<(Area, String)>,
    /// Its place in the order of drawing.
    pub(super) sequence: usize,
}

impl Line {
    pub(super) fn has_cells(&self) -> bool {
        self.cells.len() > 1
    }

    pub(super) fn area(&self) -> Area {
        Area { left: self.left, right: self.right, bottom: self.baseline, top: self.baseline + self.style.size() }
    }
}

/// Fonts with no map to Unicode come out as replacement, control or private characters.
pub(super) fn is_garbled(spans: &[TextSpan]) -> bool {
    let glyphs = || spans.iter().flat_map(|span| span.text.chars()).filter(|c| !c.is_whitespace());
    let unmapped = glyphs().filter(|c| c.is_control() || matches!(c, '\u{FFFD}' | '\u{E000}'..='\u{F8FF}')).count();
    unmapped >= 10 && unmapped * 2 > glyphs().count()
}

/// Typesetters draw text in reading order, column after column, which sorting by position would undo.
pub(super) fn assemble(mut spans: Vec<TextSpan>) -> Vec<Line> {
    spans.sort_by_key(|span| span.sequence);
    for span in &mut spans {
        // Text that is set sideways is measured as if the reader had turned the page.
        (span.bbox.x, span.bbox.y) = Rotation(span.rotation_degrees).point(span.bbox.x, span.bbox.y);
    }
    let mut spans = shifts::put_in_place(spans);
    let starts = column_starts(&spans);
    spans.sort_by_key(|span| starts.iter().filter(|&&start| span.bbox.x >= start).count());
    spans.chunk_by(is_same_line).filter_map(line).collect()
}

/// Some programs draw a page of columns line by line, from side to side. Gives where its further columns begin.
fn column_starts(spans: &[TextSpan]) -> Vec<f32> {
    const MIN_LINES: usize = 4;
    const MIN_WIDTH: usize = 24;
    let is_close = |span: &TextSpan, next: &TextSpan| next.bbox.x - span.bbox.x - span.bbox.width < span.font_size;
    let is_prose = |part: &[TextSpan]| part.iter().map(|span| text_width(&span.text)).sum::<usize>() >= MIN_WIDTH;
    let mut starts = Vec::new();
    let mut lines = 0;
    for line in spans.chunk_by(is_same_line) {
        let parts: Vec<_> = line.chunk_by(is_close).collect();
        let columns = parts.windows(2).filter(|pair| is_prose(pair[0]) && is_prose(pair[1]));
        starts.extend(columns.map(|pair| pair[1][0].bbox.x));
        lines += 1;
    }
    starts.sort_by(f32::total_cmp);
    let aligned = starts.chunk_by(|a, b| b - a < 1.0).filter(|same| same.len() >= MIN_LINES.max(lines / 2));
    aligned.map(|same| same[0] - 1.0).collect()
}

fn is_same_line(span: &TextSpan, next: &TextSpan) -> bool {
    let size = span.font_size.max(next.font_size);
    (span.bbox.y - next.bbox.y).abs() < size * 0.6 && next.bbox.x > span.bbox.x - size
}

fn line(spans: &[TextSpan]) -> Option<Line> {
    let inked = || spans.iter().filter(|span| !span.text.trim().is_empty());
    let mut text = String::new();
    let mut right = f32::INFINITY;
    // Each cell with the byte at which its text begins.
    let mut cells: Vec<(Area, usize)> = Vec::new();
    let mut base = None;
    for (index, span) in spans.iter().enumerate() {
        let is_blank = span.text.trim().is_empty();
        let effect = shifts::effect(spans, index, base, &text);
        if effect.is_none() && !is_blank {
            base = Some(span);
        }
        let gap = (span.bbox.x - right) / span.font_size;
        let within_chinese = text.ends_with(is_cjk) && span.text.starts_with(is_cjk);
        if gap > if within_chinese || effect.is_some() { 0.8 } else { WORD_GAP } {
            text.push(' ');
        }
        if !is_blank {
            right = span.bbox.x + span.bbox.width;
            let area = Area::between((span.bbox.x, span.bbox.y), (right, span.bbox.y));
            match cells.last_mut() {
                // The gap after a bullet or a number is an indent.
                Some((cell, _)) if gap <= CELL_GAP || text.trim().len() <= 3 => cell.right = right,
                _ => cells.push((area, text.len())),
            }
        }
        let start = text.len();
        text.push_str(&span.text);
        if let Some(effect) = effect {
            effect.apply(&mut text, start);
        }
    }
    let ends = cells.iter().skip(1).map(|&(_, start)| start).chain([text.len()]);
    let cells = cells.iter().zip(ends).map(|(&(area, start), end)| (area, normalise(&text[start..end]))).collect();
    let text = normalise(&text);
    let main = inked().max_by_key(|span| span.text.len())?;
    // What follows a heading in brackets is often set lighter: "Sunroof (if equipped)".
    let is_remark = |(place, span): &(usize, &TextSpan)| *place > 0 && span.text.trim_start().starts_with(['(', '（']);
    let remark = inked().enumerate().find(is_remark).filter(|_| text.ends_with([')', '）']));
    let lettered = inked()
        .take(remark.map_or(usize::MAX, |(place, _)| place))
        .filter(|span| span.text.chars().filter(|c| c.is_alphabetic()).nth(1).is_some());
    let style = lettered.map(style).min().unwrap_or(style(main));
    let left = inked().next()?.bbox.x;
    let sequence = spans[0].sequence;
    (!text.is_empty()).then_some(Line { text, left, right, baseline: main.bbox.y, style, cells, sequence })
}

fn style(span: &TextSpan) -> Style {
    Style { half_points: (span.font_size * 2.0).round() as u16, bold: span.font_weight.is_bold() }
}

/// The lines of the two highest and the two lowest rows.
pub(super) fn outer_rows(lines: &[Line]) -> Vec<MarginLine> {
    // Baselines within this many points count as one row.
    const ROW: f32 = 4.0;
    // A header has a few parts, and a table's row may have any number.
    const MAX_EDGES: usize = 16;
    let row = |line: &Line| (line.baseline / ROW).round() as i32;
    let mut rows: Vec<i32> = lines.iter().map(row).collect();
    rows.sort_unstable();
    rows.dedup();
    let outer: Vec<i32> = rows.iter().take(2).chain(rows.iter().rev().take(2)).copied().collect();
    let top = rows.last().copied();
    let titles = lines.iter().filter(|line| Some(row(line)) == top && line.style.bold).flat_map(|line| &line.cells);
    let has_column_titles = titles.filter(|(_, text)| text.contains(char::is_alphabetic)).count() > 1;
    let edges = lines.iter().enumerate().map(|(index, line)| MarginLine {
        line: index,
        place: row(line),
        may_head_column: has_column_titles && Some(row(line)) == top,
    });
    edges.filter(|edge| outer.contains(&edge.place)).take(MAX_EDGES).collect()
}
