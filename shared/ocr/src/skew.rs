//! Straightens a page that lay askew on the scanner, so that all later steps can work with upright boxes.

use crate::GreyImage;

/// Slopes are tried in steps of 0.1 degrees, up to 5 degrees each way.
const STEP: f32 = 0.001_75;
const STEPS: i32 = 50;
const MAX_POINTS: usize = 40_000;
const MIN_CONTRAST: u8 = 64;

pub(crate) fn straighten(image: GreyImage) -> GreyImage {
    match slope(&image) {
        slope if slope.abs() < 1.5 * STEP => image,
        slope => rotate(&image, slope.atan()),
    }
}

/// The slope along which the lower edges of the ink fall into the fewest rows.
fn slope(image: &GreyImage) -> f32 {
    let mut points = Vec::new();
    for (y, (row, below)) in image.rows().zip(image.rows().skip(2)).enumerate() {
        let edges = (0..image.width).step_by(4).filter(|&x| below[x].saturating_sub(row[x]) > MIN_CONTRAST);
        points.extend(edges.map(|x| (x as f32, y as f32)));
    }
    let margin = image.width / 10 + 1;
    let sharpness = |step: i32| {
        let mut rows = vec![0_u64; image.height + 2 * margin];
        for (x, y) in points.iter().step_by(points.len() / MAX_POINTS + 1) {
            rows[(y - x * step as f32 * STEP + margin as f32) as usize] += 1;
        }
        rows.iter().map(|count| count * count).sum::<u64>()
    };
    let best = (-STEPS..=STEPS).max_by_key(|&step| sharpness(step)).unwrap_or(0);
    // A drawing's slanted lines must not turn a straight page.
    if sharpness(best) * 10 > sharpness(0) * 11 { best as f32 * STEP } else { 0.0 }
}

fn rotate(image: &GreyImage, angle: f32) -> GreyImage {
    let GreyImage { width, height, .. } = *image;
    let (sin, cos) = angle.sin_cos();
    let middle_x = width as f32 / 2.0;
    let middle_y = height as f32 / 2.0;
    let at = |x: usize, y: usize| f32::from(image.pixels[y.min(height - 1) * width + x.min(width - 1)]);
    let mut pixels = Vec::with_capacity(image.pixels.len());
    for down in (0..height).map(|y| y as f32 - middle_y) {
        pixels.extend((0..width).map(|x| x as f32 - middle_x).map(|across| {
            let x = (middle_x + across * cos - down * sin).max(0.0);
            let y = (middle_y + across * sin + down * cos).max(0.0);
            let left = x as usize;
            let top = y as usize;
            let mix = |row| at(left, row) + (at(left + 1, row) - at(left, row)) * (x - left as f32);
            (mix(top) + (mix(top + 1) - mix(top)) * (y - top as f32) + 0.5) as u8
        }));
    }
    GreyImage { width, height, pixels }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slanted_page_is_straightened() {
        let pixels = (0..400).flat_map(|y| [if y % 40 < 10 { 0 } else { 255 }; 600]).collect();
        let straight = GreyImage { width: 600, height: 400, pixels };
        let slanted = rotate(&straight, 0.035);
        assert!((slope(&slanted) + 0.035).abs() < STEP);
        assert_eq!(slope(&straighten(slanted)), 0.0);
    }
}
