//! Finds the lines' boxes. The model marks a narrow core of each line, which is then grown.

use crate::network::Network;
use crate::{GreyImage, OcrError, PixelBox};

/// Finding a line takes fewer pixels than reading it, and the time grows with their number.
const DOTS_PER_INCH: f32 = 110.0;
const MIN_LONG_SIDE: f32 = 896.0;
const MAX_LONG_SIDE: f32 = 1600.0;
/// The model takes only multiples of this.
const STRIDE: usize = 32;
const MIN_PIXEL_SCORE: f32 = 0.3;
const MIN_BOX_SCORE: f32 = 0.5;
/// A core grows on each side by this times its area over its perimeter.
const GROWTH: f32 = 1.6;
/// Bounds the time that a page of noise takes.
const MAX_BOXES: usize = 1_500;

pub(crate) fn boxes(network: &Network, image: &GreyImage, dpi: f32) -> Result<Vec<PixelBox>, OcrError> {
    let long_side = image.width.max(image.height) as f32;
    let scale = (long_side * DOTS_PER_INCH / dpi).clamp(MIN_LONG_SIDE, MAX_LONG_SIDE) / long_side;
    let side = |pixels: usize| ((pixels as f32 * scale / STRIDE as f32).round() as usize).max(1) * STRIDE;
    let ([_, _, height, width], mut scores) = network.run(image, side(image.width), side(image.height))?;

    let place = |at: f32, scaled: usize, full: usize| ((at * full as f32 / scaled as f32).round() as usize).min(full);
    let mut boxes = Vec::new();
    for start in 0..scores.len() {
        let Some(core) = take_core(&mut scores, width, start) else { continue };
        let margin = GROWTH * (core.width() * core.height()) as f32 / (2 * (core.width() + core.height())) as f32;
        boxes.push(PixelBox {
            left: place(core.left as f32 - margin, width, image.width),
            right: place(core.right as f32 + margin, width, image.width),
            top: place(core.top as f32 - margin, height, image.height),
            bottom: place(core.bottom as f32 + margin, height, image.height),
        });
    }
    boxes.retain(|area| area.width().min(area.height()) >= 4);
    if boxes.len() > MAX_BOXES {
        return Err(OcrError::inference(format!("it found over {MAX_BOXES} lines on one page")));
    }
    Ok(boxes)
}

/// Clears the marked pixels that are connected to `start`, and gives their box if they are likely to be text.
fn take_core(scores: &mut [f32], width: usize, start: usize) -> Option<PixelBox> {
    if scores[start] <= MIN_PIXEL_SCORE {
        return None;
    }
    let mut core = PixelBox { left: width, top: start / width, right: 0, bottom: 0 };
    let mut total = std::mem::take(&mut scores[start]);
    let mut count = 1.0;
    let mut pending = vec![start];
    while let Some(at) = pending.pop() {
        let x = at % width;
        core.left = core.left.min(x);
        core.right = core.right.max(x + 1);
        core.bottom = core.bottom.max(at / width + 1);
        let neighbours = [(x > 0).then(|| at - 1), (x + 1 < width).then_some(at + 1), at.checked_sub(width)];
        for next in neighbours.into_iter().flatten().chain([at + width]) {
            if let Some(score) = scores.get_mut(next).filter(|score| **score > MIN_PIXEL_SCORE) {
                total += std::mem::take(score);
                count += 1.0;
                pending.push(next);
            }
        }
    }
    (core.width().min(core.height()) >= 2 && total / count >= MIN_BOX_SCORE).then_some(core)
}
