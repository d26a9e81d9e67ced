//! What this crate exchanges with an OCR engine: a page's image goes out, and its lines come back.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::clean::characters::normalise;
use crate::{Document, Warning};

/// A line with a digit is doubtful if either of its confidences is lower.
const SURE: f32 = 0.9;

/// A page as a viewer shows it: a byte for each pixel, row by row from the top. 0 is black.
pub struct ScanImage {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
    pub dpi: f32,
}

/// By page number: what OCR made of the page, or why it could not.
pub type Scans = BTreeMap<u32, Result<ScanText, String>>;

/// Places and sizes are in points, from the top left corner of the upright page.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ScanText {
    /// In any order.
    pub lines: Vec<ScanLine>,
    /// Horizontal and vertical lines, each as left, top, right and bottom.
    pub rules: Vec<[f32; 4]>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ScanLine {
    pub text: String,
    pub left: f32,
    pub right: f32,
    pub baseline: f32,
    pub size: f32,
    /// The mean width of the letters' strokes.
    pub stroke: f32,
    /// A label in a picture is no heading, however it is set.
    pub is_in_picture: bool,
    /// The mean probability of the characters.
    pub confidence: f32,
    /// The lowest probability among the digits and the characters that touch them, if there is a digit.
    pub digit_confidence: Option<f32>,
}

impl ScanText {
    /// The lines whose digits may be misread, spelt as in the page's text.
    fn doubtful(&self) -> Vec<String> {
        let is_doubtful =
            |line: &&ScanLine| line.digit_confidence.is_some_and(|digit| digit.min(line.confidence) < SURE);
        // A hyphen at the end is lost when the lines are joined.
        self.lines
            .iter()
            .filter(is_doubtful)
            .map(|line| normalise(&line.text).trim_end_matches('-').to_owned())
            .collect()
    }
}

/// Marks the pages that OCR has read, and gives the cause for each that it has not.
pub(crate) fn annotate(document: &mut Document, scans: &Scans) {
    for page in document.pages.iter_mut().filter(|page| !page.blocks.is_empty()) {
        page.doubtful = scans.get(&page.number).and_then(|scan| scan.as_ref().ok()).map(ScanText::doubtful);
    }
    for warning in &mut document.warnings {
        let Warning::ScannedPage { page } = *warning else { continue };
        match scans.get(&page) {
            Some(Ok(_)) => *warning = Warning::EmptyPage { page },
            Some(Err(cause)) => *warning = Warning::UnreadScan { page, cause: cause.clone() },
            None => {}
        }
    }
}
