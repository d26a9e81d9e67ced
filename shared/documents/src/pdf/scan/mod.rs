//! Scanned pages. Their recognised lines are turned into spans, so that the layout treats them as any other text.

mod images;
mod order;
mod styles;

use pdf_oxide::geometry::Rect;
use pdf_oxide::layout::{FontWeight, TextSpan};

pub use self::images::PageImages;
use self::styles::Styles;
use super::geometry::{Area, Rotation};
use super::layout::Content;
use super::rules::{self, Drawing, Rule};
use super::{lines, tables};
use crate::{ScanLine, ScanText, Scans};

/// Baselines within this share of the type size are one row.
const ROW: f32 = 0.5;

/// Replaces the content of each page that OCR has read.
pub(super) fn insert(content: &mut Content, scans: &Scans) {
    let read = || scans.iter().filter_map(|(&number, scan)| Some((number, scan.as_ref().ok()?)));
    let styles = Styles::learn(read().flat_map(|(_, scan)| &scan.lines));
    for (number, scan) in read() {
        let Some(index) = (number as usize).checked_sub(1).filter(|&index| index < content.lines.len()) else {
            continue;
        };
        let mut spans = in_rows(scan.lines.iter().map(|line| span(line, &styles)).collect());
        let mut tables = tables::take_ruled(&mut spans, &drawing(scan), Rotation(0.0));

        let table_areas = tables.iter().map(|table| table.row_areas.iter().copied().reduce(Area::with));
        let table_areas = table_areas.map(|area| area.unwrap_or(Area::between((0.0, 0.0), (0.0, 0.0))));
        let areas: Vec<Area> = spans.iter().map(area).chain(table_areas).collect();
        for (sequence, item) in order::reading_order(&areas, styles.body_size()).into_iter().enumerate() {
            match item.checked_sub(spans.len()) {
                Some(table) => tables[table].sequence = sequence,
                None => spans[item].sequence = sequence,
            }
        }
        content.tables[index] = tables;
        content.lines[index] = lines::assemble(spans);
        content.figures[index].clear();
    }
}

fn span(line: &ScanLine, styles: &Styles) -> TextSpan {
    let font_size = styles.size(line);
    let font_weight = if styles.is_bold(line) { FontWeight::Bold } else { FontWeight::Normal };
    let bbox = Rect { x: line.left, y: -line.baseline, width: line.right - line.left, height: font_size };
    TextSpan { text: spaced(&line.text), bbox, font_size, font_weight, ..TextSpan::default() }
}

/// OCR often drops the gap after a step's number, and takes a bullet for a similar sign.
fn spaced(text: &str) -> String {
    if let Some(item) = text.strip_prefix(['•', '·', '●', '▪']) {
        return format!("• {}", item.trim_start()).trim_end().to_owned();
    }
    let is_number = |number: &str| (1..=2).contains(&number.len()) && number.bytes().all(|byte| byte.is_ascii_digit());
    // A unit such as the L of "1.L" starts no step.
    let is_word = |rest: &str| rest.chars().take_while(|c| c.is_alphabetic()).count() >= 2;
    match text.split_once('.') {
        Some((number, rest)) if is_number(number) && is_word(rest) => format!("{number}. {rest}"),
        _ => text.to_owned(),
    }
}

fn area(span: &TextSpan) -> Area {
    Area::between((span.bbox.x, span.bbox.y), (span.bbox.x + span.bbox.width, span.bbox.y + 0.7 * span.font_size))
}

/// Numbers the spans row by row, which is the order within a table's cell.
fn in_rows(mut spans: Vec<TextSpan>) -> Vec<TextSpan> {
    spans.sort_by(|a, b| b.bbox.y.total_cmp(&a.bbox.y));
    for row in spans.chunk_by_mut(|a, b| a.bbox.y - b.bbox.y < ROW * a.font_size.min(b.font_size)) {
        row.sort_by(|a, b| a.bbox.x.total_cmp(&b.bbox.x));
    }
    spans.iter_mut().enumerate().for_each(|(sequence, span)| span.sequence = sequence);
    spans
}

fn drawing(scan: &ScanText) -> Drawing {
    let mut horizontal = Vec::new();
    let mut vertical = Vec::new();
    for &[left, top, right, bottom] in &scan.rules {
        if right - left > bottom - top {
            horizontal.push(Rule { at: -top, from: left, to: right });
        } else {
            vertical.push(Rule { at: left, from: -bottom, to: -top });
        }
    }
    Drawing { horizontal: rules::joined(horizontal), vertical: rules::joined(vertical), ..Drawing::default() }
}
