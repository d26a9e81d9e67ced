//! From a page's image to its lines: turn it upright, find the lines, and read each.

use std::path::Path;

use crate::network::Network;
use crate::recognise::{Recogniser, Transcript};
use crate::{GreyImage, OcrError, PixelBox, detect, ink, rules, skew, surroundings};

/// What is read with less is a part of a drawing.
const MIN_CONFIDENCE: f32 = 0.5;
/// A page that is read with less is tried upside down too.
const UPRIGHT_CONFIDENCE: f32 = 0.85;

/// The two models, loaded.
pub struct Ocr {
    detector: Network,
    recogniser: Recogniser,
}

/// Places are in pixels from the top left corner, once the page is upright and straight.
#[derive(Clone, Debug, PartialEq)]
pub struct OcrPage {
    /// Roughly from the top down, and not in reading order.
    pub lines: Vec<OcrLine>,
    /// Straight lines that are no text, such as those of a table.
    pub rules: Vec<PixelBox>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct OcrLine {
    pub text: String,
    pub area: PixelBox,
    pub baseline: f32,
    /// The size of the type.
    pub size: f32,
    /// The mean width of the letters' strokes, which tells bold type.
    pub stroke: f32,
    /// Whether it is a label within a photograph or a shaded drawing.
    pub is_in_picture: bool,
    /// The mean probability of the characters.
    pub confidence: f32,
    /// The lowest probability among the digits and the characters that touch them, if there is a digit.
    pub digit_confidence: Option<f32>,
}

impl Ocr {
    /// `config` is the recogniser's `inference.yml`. Without it, the recogniser's own file must list its characters.
    pub fn load(detector: &Path, recogniser: &Path, config: Option<&Path>) -> Result<Self, OcrError> {
        Ok(Self { detector: Network::load(detector)?, recogniser: Recogniser::load(recogniser, config)? })
    }

    /// Blocks, and uses all cores. `dpi` is the image's resolution.
    pub fn read(&self, image: GreyImage, dpi: f32) -> Result<OcrPage, OcrError> {
        let dpi = if dpi.is_finite() { dpi.clamp(50.0, 1200.0) } else { 200.0 };
        let mut image = skew::straighten(image);
        let mut boxes = detect::boxes(&self.detector, &image, dpi)?;
        if is_sideways(&boxes) {
            image = skew::straighten(image.turned());
            boxes = detect::boxes(&self.detector, &image, dpi)?;
        }
        let (page, confidence) = self.read_boxes(&image, dpi, &boxes)?;
        if confidence >= UPRIGHT_CONFIDENCE || boxes.is_empty() {
            return Ok(page);
        }
        let image = image.upside_down();
        let (other, other_confidence) = self.read_boxes(&image, dpi, &detect::boxes(&self.detector, &image, dpi)?)?;
        Ok(if other_confidence > confidence { other } else { page })
    }

    /// Also gives the confidence of the whole page, in which long lines weigh more.
    fn read_boxes(&self, image: &GreyImage, dpi: f32, boxes: &[PixelBox]) -> Result<(OcrPage, f32), OcrError> {
        let rules = rules::find(image, dpi, boxes);
        let boxes: Vec<PixelBox> = boxes.iter().flat_map(|&area| rules::split(area, &rules)).collect();
        let crops: Vec<GreyImage> = boxes.iter().map(|&area| image.crop(area)).collect();
        let read = boxes.iter().zip(&crops).zip(self.recogniser.read(&crops)?);
        let lines = read.map(|((&area, crop), transcript)| self.line(area, crop, transcript));
        let mut lines: Vec<OcrLine> = lines.collect::<Result<_, _>>()?;
        let weighted: f32 = lines.iter().map(|line| line.confidence * line.area.width() as f32).sum();
        let confidence = weighted / lines.iter().map(|line| line.area.width()).sum::<usize>().max(1) as f32;
        lines.retain(|line| line.confidence >= MIN_CONFIDENCE && !line.text.is_empty());
        surroundings::note(image, &mut lines);
        Ok((OcrPage { lines, rules }, confidence))
    }

    fn line(&self, mut area: PixelBox, crop: &GreyImage, mut transcript: Transcript) -> Result<OcrLine, OcrError> {
        let mut ink = ink::measure(crop, &transcript.text());
        if area.is_tall() {
            let turns = [crop.turned(), crop.turned().upside_down()];
            for (turned, other) in turns.iter().zip(self.recogniser.read(&turns)?) {
                if other.text().chars().count() > 1 && other.confidence() > transcript.confidence() {
                    let ink::Ink { size, stroke, .. } = ink::measure(turned, &other.text());
                    ink = ink::Ink { size, stroke, baseline: area.height() as f32 / 2.0, ..ink };
                    transcript = other;
                }
            }
        }
        area.right = area.left + ink.right as usize;
        area.left += ink.left as usize;
        Ok(OcrLine {
            text: transcript.text(),
            area,
            baseline: area.top as f32 + ink.baseline,
            size: ink.size,
            stroke: ink.stroke,
            is_in_picture: false,
            confidence: transcript.confidence(),
            digit_confidence: transcript.digit_confidence(),
        })
    }
}

fn is_sideways(boxes: &[PixelBox]) -> bool {
    let tall: usize = boxes.iter().filter(|area| area.is_tall()).map(|area| area.height()).sum();
    tall > boxes.iter().filter(|area| !area.is_tall()).map(|area| area.width()).sum()
}
