//! What the pixels around a line tell: a bullet that the detector left out, or a picture that the line is a label in.

use crate::{GreyImage, OcrLine, PixelBox};

/// Greys within a span of this many are one tone.
const TONE: usize = 13;
/// Type has its paper, its ink and perhaps a shaded box. A picture has less than this share in three tones.
const MIN_FLAT_SHARE: f32 = 0.6;
const MIN_CONTRAST: u8 = 90;

pub(crate) fn note(image: &GreyImage, lines: &mut Vec<OcrLine>) {
    let in_picture: Vec<bool> = lines.iter().map(|line| is_in_picture(image, line.area)).collect();
    // On grainy paper, every line would seem to be.
    let is_grainy = 2 * in_picture.iter().filter(|&&is_in| is_in).count() > lines.len();
    // A bullet that was detected alone is read as some character, such as 0.
    let is_single = |line: &OcrLine| line.text.chars().count() == 1;
    let areas: Vec<PixelBox> = lines.iter().filter(|line| !is_single(line)).map(|line| line.area).collect();
    let mut dots = Vec::new();
    for (line, is_in_picture) in lines.iter_mut().zip(in_picture) {
        line.is_in_picture = is_in_picture && !is_grainy;
        let is_free = |dot: &PixelBox| !areas.iter().any(|area| area.contains(*dot));
        if let Some(dot) = bullet(image, line).filter(is_free).filter(|_| !line.is_in_picture && !is_single(line)) {
            line.text.insert_str(0, "• ");
            line.area.left = dot.left;
            dots.push(dot);
        }
    }
    lines.retain(|line| !is_single(line) || !dots.iter().any(|dot| dot.overlaps(line.area)));
}

fn is_in_picture(image: &GreyImage, area: PixelBox) -> bool {
    let margin = area.height().min(area.width());
    let around = image.crop(PixelBox {
        left: area.left.saturating_sub(margin),
        top: area.top.saturating_sub(margin),
        right: (area.right + margin).min(image.width),
        bottom: (area.bottom + margin).min(image.height),
    });
    let mut counts = [0_usize; 256];
    around.pixels.iter().for_each(|&pixel| counts[usize::from(pixel)] += 1);
    for _ in 0..3 {
        let commonest = (0..=256 - TONE).max_by_key(|&from| counts[from..][..TONE].iter().sum::<usize>());
        counts[commonest.unwrap_or(0)..][..TONE].fill(0);
    }
    counts.iter().sum::<usize>() as f32 > (1.0 - MIN_FLAT_SHARE) * around.pixels.len() as f32
}

/// The nearest ink left of the line, if it is a small solid dot or square that floats above the baseline.
fn bullet(image: &GreyImage, line: &OcrLine) -> Option<PixelBox> {
    let em = |share: f32| (share * line.size) as usize;
    let top = (line.baseline as usize).checked_sub(em(0.9))?;
    let bottom = (line.baseline as usize + em(0.15)).min(image.height);
    let from = line.area.left.saturating_sub(em(2.5));
    let to = line.area.left.checked_sub(em(0.15) + 1)?;
    let at = |x: usize, y: usize| image.pixels[y * image.width + x];
    let paper = (top..bottom).map(|y| at(to, y)).max()?;
    let is_ink = |x: usize, y: usize| paper.saturating_sub(at(x, y)) >= MIN_CONTRAST;
    let has_ink = |x: &usize| (top..bottom).any(|y| is_ink(*x, y));

    let right = (from..to).rfind(has_ink)? + 1;
    let left = (from..right).rfind(|x| !has_ink(x))? + 1;
    let row_has_ink = |y: &usize| (left..right).any(|x| is_ink(x, *y));
    let dot =
        PixelBox { left, right, top: (top..bottom).find(row_has_ink)?, bottom: (top..bottom).rfind(row_has_ink)? + 1 };
    let inked = (left..right).flat_map(|x| (top..bottom).filter(move |&y| is_ink(x, y))).count();
    let is_round = [dot.width(), dot.height()].iter().all(|side| (em(0.18).max(2)..=em(0.6)).contains(side));
    let is_solid = 3 * inked >= 2 * dot.width() * dot.height();
    let floats = dot.top > top && (dot.top.midpoint(dot.bottom) as f32) < line.baseline - 0.2 * line.size;
    (is_round && is_solid && floats).then_some(dot)
}
