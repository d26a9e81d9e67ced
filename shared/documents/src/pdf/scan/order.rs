//! The order in which a scan's lines are read. A text page has the order of drawing, and a scan has only places.
//!
//! The page is cut into columns where a gutter has prose beside it. Other gutters are a table's, read row by row.

use super::super::geometry::Area;

/// These are in units of the running text's size.
const MIN_GUTTER: f32 = 0.6;
const MIN_PROSE_WIDTH: f32 = 9.0;
const MAX_INDENT: f32 = 4.0;
const ROW: f32 = 0.4;
/// Bounds the recursion, and the search for the end of a run of columns.
const MAX_DEPTH: usize = 12;
const MAX_BANDS: usize = 200;

#[derive(Clone, Copy)]
struct Item {
    index: usize,
    area: Area,
}

/// The indexes of `areas`, as they are read. `em` is the running text's size.
pub(super) fn reading_order(areas: &[Area], em: f32) -> Vec<usize> {
    let mut order = Vec::new();
    arrange(areas.iter().enumerate().map(|(index, &area)| Item { index, area }).collect(), em, 0, &mut order);
    order
}

fn arrange(mut items: Vec<Item>, em: f32, depth: usize, order: &mut Vec<usize>) {
    items.sort_by(|a, b| b.area.top.total_cmp(&a.area.top));
    let ends = band_ends(&items);
    let mut start = 0;
    while let Some(&band_end) = ends.iter().find(|&&end| end > start) {
        let later = ends.iter().filter(|&&end| end > start && depth < MAX_DEPTH).take(MAX_BANDS);
        let later: Vec<usize> = later.copied().collect();
        // The longest run of bands that one gutter goes through.
        match later.into_iter().rev().find_map(|end| Some((end, gutter(&items[start..end], em)?))) {
            Some((end, at)) => {
                let (left, right) = items[start..end].iter().partition(|item| item.area.left < at);
                arrange(left, em, depth + 1, order);
                arrange(right, em, depth + 1, order);
                start = end;
            }
            None => {
                read_rows(&mut items[start..band_end], em, order);
                start = band_end;
            }
        }
    }
}

/// Where the items, sorted from the top, have a gap across their whole width.
fn band_ends(items: &[Item]) -> Vec<usize> {
    let mut ends = Vec::new();
    let mut bottom = f32::INFINITY;
    for (index, item) in items.iter().enumerate() {
        bottom = bottom.min(item.area.bottom);
        if items.get(index + 1).is_none_or(|next| next.area.top < bottom) {
            ends.push(index + 1);
        }
    }
    ends
}

fn read_rows(items: &mut [Item], em: f32, order: &mut Vec<usize>) {
    for row in items.chunk_by_mut(|a, b| a.area.top - b.area.top < 1.5 * ROW * em) {
        row.sort_by(|a, b| a.area.left.total_cmp(&b.area.left));
        order.extend(row.iter().map(|item| item.index));
    }
}

/// Where the second column begins, if the items stand in columns.
fn gutter(items: &[Item], em: f32) -> Option<f32> {
    let mut areas: Vec<Area> = items.iter().map(|item| item.area).collect();
    areas.sort_by(|a, b| a.left.total_cmp(&b.left));
    let mut edge = areas.first()?.right;
    for (index, area) in areas.iter().enumerate().skip(1) {
        if area.left - edge >= MIN_GUTTER * em && are_columns(&areas[..index], &areas[index..], em) {
            return Some(area.left);
        }
        edge = edge.max(area.right);
    }
    None
}

/// Both sides are sorted from the left, and neither is empty.
fn are_columns(left: &[Area], right: &[Area], em: f32) -> bool {
    // A table counts as many lines as would fit into it.
    let prose = |areas: &[Area]| -> usize {
        let wide = areas.iter().filter(|area| area.width() >= MIN_PROSE_WIDTH * em);
        wide.map(|area| ((area.height() / em) as usize).max(1)).sum()
    };
    let near = &right[..right.partition_point(|area| area.left <= right[0].left + MAX_INDENT * em)];
    let fewer = prose(left).min(prose(near));
    let more = prose(left).max(prose(near));
    if fewer >= 2 || (fewer == 1 && more >= 4) {
        return true;
    }
    // Short lines are a column too, unless they stand in rows with the prose, as bullets and values do.
    let (short, long) = if prose(left) < prose(near) { (left, near) } else { (near, left) };
    let is_in_a_row = |area: &&Area| long.iter().any(|other| (other.bottom - area.bottom).abs() < ROW * em);
    more >= 4 && 4 * short.iter().filter(is_in_a_row).count() < 3 * short.len()
}
