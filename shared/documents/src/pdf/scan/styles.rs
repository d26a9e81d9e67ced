//! Measured type varies from line to line. This finds the few sizes and weights that the whole scan is set in.

use crate::ScanLine;
use crate::writing::{is_cjk, text_width};

/// Sizes within this factor of a more common size are taken for that size.
const SIZE_SPREAD: f32 = 1.14;
/// Strokes that are wider than the running text's by this factor are bold.
const BOLD: f32 = 1.22;
/// A shorter line has too little ink to be measured.
const MIN_MEASURED_WIDTH: usize = 3;

pub(super) struct Styles {
    /// The most common first.
    sizes: Vec<f32>,
    /// The usual stroke in units of the type size, for Latin and for Chinese lines.
    strokes: [f32; 2],
}

impl Styles {
    pub(super) fn learn<'a>(lines: impl Iterator<Item = &'a ScanLine>) -> Self {
        let lines: Vec<&ScanLine> = lines.filter(|line| is_measured(line)).collect();
        let mut sizes = Vec::new();
        let mut left = lines.clone();
        // Each size is the median of what is left, so that the running text comes first.
        while let Some(size) = median(left.iter().map(|line| (line.size, line.text.len()))) {
            sizes.push(size);
            left.retain(|line| !is_near(line.size, size));
        }
        let mut styles = Self { sizes, strokes: [f32::MAX; 2] };
        styles.strokes = [0, 1].map(|own| {
            let lines = lines.iter().filter(|line| script(line) == own);
            median(lines.map(|line| (line.stroke / styles.size(line), line.text.len()))).unwrap_or(f32::MAX)
        });
        styles
    }

    pub(super) fn body_size(&self) -> f32 {
        self.sizes.first().copied().unwrap_or(10.0)
    }

    pub(super) fn size(&self, line: &ScanLine) -> f32 {
        let near = self.sizes.iter().copied().find(|&size| is_near(line.size, size));
        near.filter(|_| is_measured(line)).unwrap_or(self.body_size())
    }

    pub(super) fn is_bold(&self, line: &ScanLine) -> bool {
        // Blur widens the strokes of small type, so it is held to the running text's width.
        !line.is_in_picture && line.stroke / self.size(line).max(self.body_size()) > BOLD * self.strokes[script(line)]
    }
}

fn is_measured(line: &ScanLine) -> bool {
    !line.is_in_picture && (1.0..1000.0).contains(&line.size) && text_width(&line.text) >= MIN_MEASURED_WIDTH
}

fn is_near(size: f32, other: f32) -> bool {
    size.max(other) <= SIZE_SPREAD * size.min(other)
}

fn script(line: &ScanLine) -> usize {
    usize::from(line.text.contains(is_cjk))
}

fn median(weighted: impl Iterator<Item = (f32, usize)>) -> Option<f32> {
    let mut values: Vec<_> = weighted.collect();
    values.sort_by(|a, b| a.0.total_cmp(&b.0));
    let total: usize = values.iter().map(|(_, weight)| weight).sum();
    let mut passed = 0;
    let middle = values.into_iter().find(|(_, weight)| {
        passed += weight;
        2 * passed >= total
    });
    middle.map(|(value, _)| value)
}
