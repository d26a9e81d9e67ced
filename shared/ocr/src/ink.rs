//! Measures a line's type from its pixels, since the detector's boxes are too loose to tell a heading from text.

use crate::GreyImage;

/// In units of the type size, for common faces.
const CAPITAL_HEIGHT: f32 = 0.73;
const X_HEIGHT: f32 = 0.53;
const CJK_HEIGHT: f32 = 0.92;
const CJK_DESCENT: f32 = 0.1;

/// In pixels of the line's image.
pub(crate) struct Ink {
    pub(crate) left: f32,
    pub(crate) right: f32,
    pub(crate) baseline: f32,
    pub(crate) size: f32,
    pub(crate) stroke: f32,
}

pub(crate) fn measure(line: &GreyImage, text: &str) -> Ink {
    let cover = cover(line);
    let rows: Vec<&[f32]> = cover.chunks_exact(line.width).collect();
    let sums: Vec<f32> = rows.iter().map(|row| row.iter().sum()).collect();
    // Edges are counted, and not ink, so that an underline or a table's rule weighs nothing.
    let edges = |row: &&[f32]| row.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum::<f32>();
    let edges: Vec<f32> = rows.iter().map(edges).collect();
    let peak = (0..rows.len()).max_by(|&a, &b| edges[a].total_cmp(&edges[b])).unwrap_or(0);
    let floor = (0.03 * edges[peak]).max(1.0);
    let top = (0..peak).rev().find(|&row| edges[row] < floor).map_or(0, |row| row + 1);
    let bottom = (peak + 1..rows.len()).find(|&row| edges[row] < floor).unwrap_or(rows.len());
    let dense = (top..bottom).rev().find(|&row| edges[row] >= 0.4 * edges[peak]).map_or(bottom, |row| row + 1);

    let is_tall = |c: char| c.is_uppercase() || c.is_numeric() || "bdfhiklt".contains(c);
    let (size, baseline) = if text.contains(|c| ('\u{3400}'..='\u{9FFF}').contains(&c)) {
        let size = (bottom - top) as f32 / CJK_HEIGHT;
        (size, bottom as f32 - CJK_DESCENT * size)
    } else {
        ((dense - top) as f32 / if text.contains(is_tall) { CAPITAL_HEIGHT } else { X_HEIGHT }, dense as f32)
    };
    let is_inked = |x: &usize| rows[top..bottom].iter().any(|row| row[*x] > 0.5);
    let left = (0..line.width).find(is_inked).unwrap_or(0) as f32;
    let right = (0..line.width).rfind(is_inked).map_or(line.width, |x| x + 1) as f32;
    let stroke = 2.0 * sums[top..bottom].iter().sum::<f32>() / edges[top..bottom].iter().sum::<f32>().max(1.0);
    Ink { left, right, baseline, size, stroke }
}

/// How much of each pixel is ink, whether the type is dark on light or light on dark.
fn cover(line: &GreyImage) -> Vec<f32> {
    let mut sorted = line.pixels.clone();
    sorted.sort_unstable();
    let at = |percent: usize| f32::from(sorted[sorted.len() * percent / 100]);
    let paper = at(50);
    let ink = if paper - at(2) >= at(98) - paper { at(2) } else { at(98) };
    if ink == paper {
        return vec![0.0; sorted.len()];
    }
    // The lowest tenth is the paper's grain.
    line.pixels
        .iter()
        .map(|&pixel| (((f32::from(pixel) - paper) / (ink - paper) - 0.1) / 0.8).clamp(0.0, 1.0))
        .collect()
}
