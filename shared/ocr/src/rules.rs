//! Finds the straight lines and the edges of shaded boxes, which show where a table's cells are.

use crate::{GreyImage, PixelBox};

const MIN_INCHES: f32 = 0.16;
const MIN_CONTRAST: u8 = 40;
/// With more in one direction, the page shows a picture.
const MAX_RULES: usize = 3_000;

/// Boxes one pixel thick. The strokes of the letters in `text` are left out.
pub(crate) fn find(image: &GreyImage, dpi: f32, text: &[PixelBox]) -> Vec<PixelBox> {
    let transpose =
        |PixelBox { left, top, right, bottom }| PixelBox { left: top, top: left, right: bottom, bottom: right };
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
        let mut edges = (0..image.width).filter(|&x| is_edge(x)).peekable();
        while let Some(left) = edges.next() {
            let mut last = left;
            // Where another rule crosses, this one has ink but no edge.
            let is_bridged = |from: usize, to: usize| {
                to - from <= 4 * reach
                    && row[from..to].iter().all(|pixel| pixel.saturating_sub(row[from]) < MIN_CONTRAST)
            };
            while let Some(next) = edges.next_if(|&next| is_bridged(last, next)) {
                last = next;
            }
            if last - left >= min_length {
                rules.push(PixelBox { left, top, right: last + 1, bottom: top + 1 });
            }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rule_runs_through_the_crossings_of_low_rows_and_cuts_a_line() {
        let is_ink = |x: usize, y: usize| (10..=110).contains(&y) && (x == 60 || y % 25 == 10);
        let pixels = (0..120 * 120).map(|at| if is_ink(at % 120, at / 120) { 0 } else { 255 }).collect();
        let rules = find(&GreyImage { width: 120, height: 120, pixels }, 200.0, &[]);
        assert_eq!(rules.len(), 6);
        assert_eq!(rules[5], PixelBox { left: 60, top: 11, right: 61, bottom: 110 });
        let line = PixelBox { left: 5, top: 38, right: 115, bottom: 58 };
        assert_eq!(split(line, &rules), [PixelBox { right: 60, ..line }, PixelBox { left: 61, ..line }]);
    }
}
