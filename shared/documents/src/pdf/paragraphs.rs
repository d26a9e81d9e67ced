//! From lines to paragraphs, by their spacing, their length and their type.

use super::geometry::{Area, commonest};
use super::lines::{Line, Style};
use crate::clean::joining::{Joiner, is_block_boundary};
use crate::writing::{first_word_width, is_cjk, is_closed, starts_lowercase, text_width};

/// How the running text of a document is set.
pub(super) struct BodyText {
    style: Style,
    /// From one baseline to the next, in units of the type size.
    leading: f32,
}

impl BodyText {
    pub(super) fn measure(pages: &[Vec<Line>]) -> Self {
        let style = commonest(pages.iter().flatten().map(|line| (line.style, line.text.len())));
        let wrapped = pages.iter().flat_map(|lines| lines.windows(2)).filter(|pair| !is_closed(&pair[0].text));
        let tenths = wrapped.map(|pair| ((drop_between(&pair[0], &pair[1]) * 10.0).round() as i32, pair[0].text.len()));
        let leading = commonest(tenths.filter(|(tenths, _)| (10..=22).contains(tenths)));
        Self {
            style: style.unwrap_or(Style { half_points: 20, bold: false }),
            leading: leading.map_or(1.2, |tenths| tenths as f32 / 10.0),
        }
    }

    /// Larger than the running text, or bolder and no smaller.
    pub(super) fn is_display(&self, style: Style) -> bool {
        let ratio = style.size() / self.style.size();
        ratio >= 1.15 || (ratio >= 0.95 && style.bold && !self.style.bold)
    }
}

fn drop_between(line: &Line, next: &Line) -> f32 {
    (line.baseline - next.baseline) / line.style.size()
}

pub(super) struct Paragraph {
    pub(super) text: String,
    pub(super) style: Style,
    /// Stands beside other text, as in a table.
    pub(super) in_row: bool,
    /// Begins at the height of the paragraph before it, and further right.
    is_beside: bool,
    /// The drawing order of its first line.
    pub(super) sequence: usize,
    /// What it covers in the column where it begins.
    pub(super) area: Area,
    right: f32,
    top: f32,
}

pub(super) fn gather(lines: &[Line], body: &BodyText, joiner: &Joiner) -> Vec<Paragraph> {
    let mut paragraphs: Vec<Paragraph> = Vec::new();
    let mut previous: Option<&Line> = None;
    for line in lines {
        match (paragraphs.last_mut(), previous.replace(line)) {
            (Some(paragraph), Some(previous)) if continues(paragraph, previous, line, body) => {
                joiner.append(&mut paragraph.text, &line.text);
                if previous.text == "•" {
                    paragraph.style = line.style;
                } else if !is_remark(&line.text) {
                    paragraph.style = paragraph.style.min(line.style);
                }
                paragraph.right = paragraph.right.max(line.right);
                paragraph.in_row |= line.has_cells();
                if line.left < paragraph.area.right {
                    paragraph.area = paragraph.area.with(line.area());
                }
            }
            (last, _) => {
                let Line { style, sequence, right, baseline: top, .. } = *line;
                let text = line.text.clone();
                let in_row = line.has_cells();
                let is_beside = last.is_some_and(|last| is_beside(last, line));
                paragraphs.push(Paragraph { text, style, in_row, is_beside, sequence, area: line.area(), right, top });
            }
        }
    }
    paragraphs.retain(|paragraph| paragraph.text != "•");
    mark_rows(&mut paragraphs);
    paragraphs
}

/// Two paragraphs side by side are cells, unless prose goes on under the second: then they head two columns.
fn mark_rows(paragraphs: &mut [Paragraph]) {
    for index in 1..paragraphs.len() {
        let own = &paragraphs[index];
        let is_prose_below = |next: &Paragraph| {
            next.top < own.top && (next.area.left - own.area.left).abs() < own.style.size() && is_closed(&next.text)
        };
        if own.is_beside && !paragraphs.get(index + 1).is_some_and(is_prose_below) {
            paragraphs[index - 1..=index].iter_mut().for_each(|cell| cell.in_row = true);
        }
    }
}

/// A few words in brackets, such as "(if equipped)".
fn is_remark(line: &str) -> bool {
    line.starts_with(['(', '（']) && line.ends_with([')', '）']) && text_width(line) <= 30
}

fn is_beside(paragraph: &Paragraph, line: &Line) -> bool {
    line.left >= paragraph.right && (paragraph.top - line.baseline).abs() < 1.5 * line.style.size()
}

fn continues(paragraph: &Paragraph, line: &Line, next: &Line, body: &BodyText) -> bool {
    if is_block_boundary(&line.text, &next.text) {
        return false;
    }
    if line.text == "•" {
        return true;
    }
    let is_open = !is_closed(&line.text);
    let drop = drop_between(line, next);
    let is_below = drop > 0.0 && next.left < line.right && next.right > line.left - 4.0 * line.style.size();
    let is_next_line = is_below && drop <= (body.leading * 1.2).max(1.45);
    let is_display = body.is_display(line.style);
    let same_type = line.style == next.style || !(is_display || body.is_display(next.style));

    if is_display && is_below && drop <= 2.0 * body.leading && is_remark(&next.text) {
        return true;
    }
    // A sentence goes on into the next column, or past a figure.
    if is_open && starts_lowercase(&next.text) && (same_type || is_next_line) {
        return is_next_line || line.text.ends_with('-') || text_width(&line.text) >= 20;
    }
    if !same_type || line.has_cells() || next.has_cells() {
        return false;
    }
    if !is_next_line {
        let is_chinese = line.text.ends_with(is_cjk) && next.text.starts_with(is_cjk);
        let is_full = text_width(&line.text) >= 24 && line.right >= paragraph.right - line.style.size();
        return is_chinese && is_open && is_full && drop < 0.0 && !is_display;
    }
    // A line that left room for the next word was ended on purpose.
    let next_word = (first_word_width(&next.text) + 2) as f32 * line.style.size() * 0.55;
    let is_full = line.right + next_word >= paragraph.right.max(next.right);
    let is_first = paragraph.top == line.baseline;
    is_full && (is_open || !is_first || text_width(&line.text) >= 30)
}
