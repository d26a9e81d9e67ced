//! From a page's runs of glyphs to its lines.

use pdf_oxide::layout::TextSpan;

use crate::clean::characters::normalise;
use crate::clean::margins::Edge;
use crate::writing::is_cjk;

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
pub(super) struct Line {
    pub(super) text: String,
    pub(super) left: f32,
    pub(super) right: f32,
    pub(super) baseline: f32,
    /// The plainest type among its letters, so that one bold word makes no heading.
    pub(super) style: Style,
    /// Has gaps as wide as those between the cells of a table.
    pub(super) has_cells: bool,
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
        let (sin, cos) = span.rotation_degrees.to_radians().sin_cos();
        let (x, y) = (span.bbox.x, span.bbox.y);
        (span.bbox.x, span.bbox.y) = (x * cos + y * sin, y * cos - x * sin);
    }
    spans.chunk_by(is_same_line).filter_map(line).collect()
}

fn is_same_line(span: &TextSpan, next: &TextSpan) -> bool {
    let size = span.font_size.max(next.font_size);
    (span.bbox.y - next.bbox.y).abs() < size * 0.6 && next.bbox.x > span.bbox.x - size
}

fn line(spans: &[TextSpan]) -> Option<Line> {
    let inked = || spans.iter().filter(|span| !span.text.trim().is_empty());
    let mut text = String::new();
    let mut right = f32::INFINITY;
    let mut has_cells = false;
    for span in spans {
        let is_blank = span.text.trim().is_empty();
        let gap = (span.bbox.x - right) / span.font_size;
        let within_chinese = text.ends_with(is_cjk) && span.text.starts_with(is_cjk);
        if gap > if within_chinese { 0.8 } else { WORD_GAP } {
            text.push(' ');
        }
        if !is_blank {
            // The gap after a bullet or a number is an indent.
            has_cells |= gap > CELL_GAP && text.trim().len() > 3;
            right = span.bbox.x + span.bbox.width;
        }
        text.push_str(&span.text);
    }
    let text = normalise(&text);
    let main = inked().max_by_key(|span| span.text.len())?;
    let lettered = inked().filter(|span| span.text.chars().filter(|c| c.is_alphabetic()).nth(1).is_some());
    let style = lettered.map(style).min().unwrap_or(style(main));
    let line = Line { text, left: inked().next()?.bbox.x, right, baseline: main.bbox.y, style, has_cells };
    (!line.text.is_empty()).then_some(line)
}

fn style(span: &TextSpan) -> Style {
    Style { half_points: (span.font_size * 2.0).round() as u16, bold: span.font_weight.is_bold() }
}

/// The lines of the two highest and the two lowest rows.
pub(super) fn outer_rows(lines: &[Line]) -> Vec<Edge> {
    // Baselines within this many points count as one row.
    const ROW: f32 = 4.0;
    // A header has a few parts, and a table's row may have any number.
    const MAX_EDGES: usize = 16;
    let row = |line: &Line| (line.baseline / ROW).round() as i32;
    let mut rows: Vec<i32> = lines.iter().map(row).collect();
    rows.sort_unstable();
    rows.dedup();
    let outer: Vec<i32> = rows.iter().take(2).chain(rows.iter().rev().take(2)).copied().collect();
    let edges = lines.iter().enumerate().map(|(index, line)| Edge { line: index, place: row(line) });
    edges.filter(|edge| outer.contains(&edge.place)).take(MAX_EDGES).collect()
}
