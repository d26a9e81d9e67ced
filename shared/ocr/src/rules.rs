//! Finds the straight lines and the edges of shaded boxes, which show where a table's cells are.

use crate::{GreyImage, PixelBox};

const MIN_INCHES: f32 = 0.16;
const MIN_CONTRAST: u8 = 40;
/// With more in one direction, the page shows a picture.
const MAX_RULES: usize = 3_000;

/// Boxes one pixel thick. The strokes of the letters in `text` are left out.
pub(crate) fn find(image: &GreyImage, dpi: f32, text: &[PixelBox]) -> Vec<PixelBox> {
    let transpose = |PixelBox { left, top, right, bottom }| PixelBox { left: top, top: left, right: bottom, bottom: right };
    let mut rules = horizontal(image, dpi);
    rules.extend(horizontal(&image.transposed(), dpi).into_iter().map(transpose));
    rules.retain(|rule| !text.iter().any(|area| area.contains(*rule)));
    rules
}

fn horizontal(image: &GreyImage, dpi: f32) -> Vec<PixelBox> {
    let reach = ((dpi / 70.0) as usize).max(2);
    let min_length = (dpi * MIN_INCHES) as usize;
    let rows: Vec<&[u8]> = image.rows().collect();
    let mut rules = Vec::new();
    for top in reach..rows.len().saturating_sub(reach) {
        let row = rows[top];
        let is_edge = |x: usize| rows[top - reach][x].max(rows[top + reach][x]).saturating_sub(row[x]) >= MIN_CONTRAST;
        let mut left = 0;
        for right in (0..=image.width).filter(|&x| x == image.width || !is_edge(x)) {
            if right - left >= min_length.max(2) {
                rules.push(PixelBox { left, top, right, bottom: top + 1 });
            }
            left = right + 1;
        }
    }
    if rules.len() > MAX_RULES { Vec::new() } else { rules }
}

/// Cuts a line's box where a table's upright rule runs through it.
pub(crate) fn split(area: PixelBox, rules: &[PixelBox]) -> Vec<PixelBox> {
    let middle = area.top.midpoint(area.bottom);
    let crosses = |rule: &&PixelBox| {
        (area.left..area.right).contains(&rule.left)
            && (rule.top..rule.bottom).contains(&middle)
            && rule.height() >= area.height()
    };
    let mut cuts: Vec<usize> = rules.iter().filter(crosses).map(|rule| rule.left).collect();
    if cuts.is_empty() {
        return vec![area];
    }
    cuts.sort_unstable();
    let lefts = [area.left].into_iter().chain(cuts.iter().map(|cut| cut + 1));
    let parts = lefts.zip(cuts.iter().copied().chain([area.right]));
    let parts = parts.filter(|(left, right)| left + area.height() / 2 < *right);
    parts.map(|(left, right)| PixelBox { left, right, ..area }).collect()
}
