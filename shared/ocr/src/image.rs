//! Grey images, and how they are cut, turned and scaled.

use std::ops::Range;

use crate::OcrError;

/// A byte for each pixel, row by row from the top. 0 is black. It has at least one pixel.
#[derive(Clone)]
pub struct GreyImage {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) pixels: Vec<u8>,
}

/// `right` and `bottom` are the first pixels outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PixelBox {
    pub left: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
}

impl PixelBox {
    pub fn width(self) -> usize {
        self.right - self.left
    }

    pub fn height(self) -> usize {
        self.bottom - self.top
    }

    pub(crate) fn contains(self, other: Self) -> bool {
        self.left <= other.left && other.right <= self.right && self.top <= other.top && other.bottom <= self.bottom
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.left < other.right && other.left < self.right && self.top < other.bottom && other.top < self.bottom
    }

    /// Whether it has the shape of a line that runs up or down the page.
    pub(crate) fn is_tall(self) -> bool {
        self.height() > 2 * self.width()
    }
}

impl GreyImage {
    pub fn new(width: usize, height: usize, pixels: Vec<u8>) -> Result<Self, OcrError> {
        if pixels.is_empty() || width.checked_mul(height) != Some(pixels.len()) {
            return Err(OcrError::BadImage);
        }
        Ok(Self { width, height, pixels })
    }

    /// Takes a binary PGM file with 256 greys and no comment.
    pub fn from_pgm(file: &[u8]) -> Result<Self, OcrError> {
        let parts: Vec<&[u8]> = file.splitn(5, u8::is_ascii_whitespace).collect();
        let [b"P5", width, height, b"255", pixels] = parts[..] else { return Err(OcrError::BadImage) };
        let number = |digits| String::from_utf8_lossy(digits).parse().map_err(|_| OcrError::BadImage);
        Self::new(number(width)?, number(height)?, pixels.to_vec())
    }

    pub(crate) fn rows(&self) -> std::slice::ChunksExact<'_, u8> {
        self.pixels.chunks_exact(self.width)
    }

    pub(crate) fn crop(&self, area: PixelBox) -> Self {
        let rows = self.rows().skip(area.top).take(area.height());
        let pixels = rows.flat_map(|row| &row[area.left..area.right]).copied().collect();
        Self { width: area.width(), height: area.height(), pixels }
    }

    pub(crate) fn transposed(&self) -> Self {
        let mut pixels = Vec::with_capacity(self.pixels.len());
        for x in 0..self.width {
            pixels.extend(self.rows().map(|row| row[x]));
        }
        Self { width: self.height, height: self.width, pixels }
    }

    /// Turned clockwise by a right angle.
    pub fn turned(&self) -> Self {
        let mut turned = self.transposed();
        turned.pixels.chunks_exact_mut(turned.width).for_each(<[u8]>::reverse);
        turned
    }

    pub(crate) fn upside_down(&self) -> Self {
        Self { pixels: self.pixels.iter().rev().copied().collect(), ..*self }
    }

    /// The pixels at another size, from -1 for black to 1 for white.
    pub(crate) fn scaled(&self, width: usize, height: usize) -> Vec<f32> {
        let across = taps(self.width, width);
        let mut scaled = Vec::with_capacity(width * height);
        let mut mixed = vec![0.0; self.width];
        for (rows, weights) in taps(self.height, height) {
            mixed.fill(0.0);
            for (row, weight) in self.rows().skip(rows.start).zip(weights) {
                mixed.iter_mut().zip(row).for_each(|(sum, &pixel)| *sum += weight * f32::from(pixel));
            }
            scaled.extend(across.iter().map(|(columns, weights)| {
                mixed[columns.clone()].iter().zip(weights).map(|(a, b)| a * b).sum::<f32>() / 127.5 - 1.0
            }));
        }
        scaled
    }
}

/// For each new pixel, the old ones under a triangular filter, and their weights.
fn taps(from: usize, to: usize) -> Vec<(Range<usize>, Vec<f32>)> {
    let step = from as f32 / to as f32;
    let radius = step.max(1.0);
    let tap = |index: usize| {
        let centre = (index as f32 + 0.5) * step;
        let pixels = (centre - radius) as usize..((centre + radius).ceil() as usize).min(from);
        let weight = |pixel: usize| (1.0 - (pixel as f32 + 0.5 - centre).abs() / radius).max(0.0);
        let total: f32 = pixels.clone().map(weight).sum();
        (pixels.clone(), pixels.map(|pixel| weight(pixel) / total).collect())
    };
    (0..to).map(tap).collect()
}
