//! Titles at the tops of columns are often drawn apart from their text: all in one row, before or after it.

use super::lines::Line;
use super::paragraphs::BodyText;
use crate::clean::notices;
use crate::writing::{could_be_title, starts_list_item, text_width};

const MAX_TITLE_WIDTH: usize = 90;
/// A shorter line under a title is a table's cell.
const MIN_PROSE_WIDTH: usize = 20;
/// Each title is compared with every line, so the work is bounded for a page of display type.
const MAX_TITLES: usize = 12;

/// Puts each such title before the first line of its column.
pub(super) fn put_in_place(lines: &mut Vec<Line>, body: &BodyText) {
    let mut candidates: Vec<usize> = (0..lines.len()).filter(|&index| is_title(&lines[index], body)).collect();
    candidates.sort_by(|&a, &b| lines[b].baseline.total_cmp(&lines[a].baseline));
    candidates.truncate(MAX_TITLES);
    let mut moved: Vec<(usize, Line)> = Vec::new();
    let mut taken = Vec::new();
    for &index in &candidates {
        let parts = parts(&lines[index]);
        let targets: Option<Vec<usize>> = parts.iter().map(|part| column_start(part, lines, body)).collect();
        let Some(targets) = targets.filter(|targets| targets.windows(2).all(|pair| pair[0] != pair[1])) else {
            continue;
        };
        // Only further titles stand between one that is in place and its text.
        let leads_to_text = |&target: &usize| {
            let is_under = |line: &Line| body.is_display(line.style) && is_in_column(&lines[index], line);
            index < target && lines[index + 1..target].iter().all(|line| is_under(line) && !line.has_cells())
        };
        let spans_columns = lines.get(index + 1).is_some_and(|next| {
            next.baseline < lines[index].baseline && !body.is_display(next.style) && next.right < lines[index].right
        });
        if parts.len() > 1 || !(targets.iter().all(leads_to_text) || (spans_columns && index < targets[0])) {
            taken.push(index);
            moved.extend(targets.into_iter().zip(parts));
        }
    }
    for (index, line) in std::mem::take(lines).into_iter().enumerate() {
        let titles = moved.extract_if(.., |(target, _)| *target == index);
        let titles: Vec<Line> = titles.map(|(_, title)| Line { sequence: line.sequence, ..title }).collect();
        // A subheading that was in place stays under the title.
        let is_below = |own: &&Line| {
            titles.last().is_some_and(|title| own.baseline < title.baseline && is_in_column(title, own))
                && body.is_display(own.style)
        };
        let place = lines.len() - lines.iter().rev().take_while(is_below).count();
        lines.splice(place..place, titles);
        if !taken.contains(&index) {
            lines.push(line);
        }
    }
}

fn is_title(line: &Line, body: &BodyText) -> bool {
    let is_words = |text: &str| could_be_title(text, MAX_TITLE_WIDTH) && !notices::starts_notice(text);
    body.is_display(line.style) && line.cells.iter().all(|(_, text)| is_words(text))
}

fn parts(line: &Line) -> Vec<Line> {
    let part = |(area, text): &(super::geometry::Area, String)| Line {
        text: text.clone(),
        left: area.left,
        right: area.right,
        cells: vec![(*area, text.clone())],
        ..*line
    };
    line.cells.iter().map(part).collect()
}

fn is_in_column(title: &Line, line: &Line) -> bool {
    line.left < title.right && line.right > title.left
}

/// The highest line of running text under the title, if none stands above the title.
fn column_start(title: &Line, lines: &[Line], body: &BodyText) -> Option<usize> {
    let text = lines.iter().enumerate().filter(|(_, line)| !body.is_display(line.style) && is_in_column(title, line));
    let (index, first) = text.min_by(|(_, a), (_, b)| b.baseline.total_cmp(&a.baseline))?;
    let is_prose = text_width(&first.text) >= MIN_PROSE_WIDTH || starts_list_item(&first.text);
    (first.baseline < title.baseline && is_prose && !first.has_cells()).then_some(index)
}
