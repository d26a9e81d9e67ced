//! Finds the spans of a line that are raised or lowered.

use pdf_oxide::layout::TextSpan;

use crate::clean::effects::Effect;
use crate::clean::superscripts::{SLASHES, is_raised, raise};

const MAX_CHARS: usize = 8;
/// These are in units of the size of the text beside it.
const MAX_SIZE: f32 = 0.85;
const MAX_GAP: f32 = 0.35;
pub(super) const MIN_SHIFT: f32 = 0.12;
/// A small digit on the baseline after these is a count of atoms.
const FORMULAS: [&str; 7] = ["CO", "H", "N", "NH", "NO", "O", "SO"];

/// For the span at `index`, which follows the text `before`. `base` is the last span before it that is not shifted.
pub(super) fn effect(spans: &[TextSpan], index: usize, base: Option<&TextSpan>, before: &str) -> Option<Effect> {
    let span = &spans[index];
    let text = span.text.trim();
    if text.is_empty() || text.chars().count() > MAX_CHARS {
        return None;
    }
    let touch = |left: &TextSpan, right: &TextSpan, host: &TextSpan| {
        right.bbox.x - left.bbox.x - left.bbox.width <= MAX_GAP * size(host)
    };
    let is_small = |host: &TextSpan| span.font_size <= MAX_SIZE * size(host);
    let lift = |host: &TextSpan| (height(span) - height(host)) / size(host);
    let Some(base) = base.filter(|base| touch(&spans[index - 1], span, base)) else {
        // A footnote starts with its mark.
        let next = spans.get(index + 1).filter(|next| touch(span, next, next))?;
        return (is_small(next) && lift(next) > MIN_SHIFT).then_some(Effect::Raised);
    };

    let is_figure = text.contains(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_digit() || "()*,-−– ".contains(c) || SLASHES.contains(&c));
    let follows_digit = before.ends_with(|c: char| c.is_ascii_digit());
    if !is_small(base) {
        return (is_figure && follows_digit && lift(base) > 2.0 * MIN_SHIFT).then_some(Effect::Raised);
    }
    if lift(base) > MIN_SHIFT {
        return Some(Effect::Raised);
    }
    if before.strip_suffix(SLASHES).is_some_and(|numerator| numerator.ends_with(is_raised)) {
        return Some(Effect::Lowered);
    }
    if lift(base) < -MIN_SHIFT / 2.0 {
        return follows_digit.then_some(Effect::Lowered);
    }
    // The library moves a raised span down to the baseline of the text that it follows, so only its size is left.
    let word = &before[before.trim_end_matches(|c: char| c.is_ascii_alphabetic()).len()..];
    // Later letters are units, but for the `o` that stands for degrees.
    let is_letter_mark = follows_digit && matches!(text.trim_end_matches(')').as_bytes(), [b'a'..=b'f' | b'o']);
    (is_letter_mark || (is_figure && !FORMULAS.contains(&word))).then_some(Effect::Raised)
}

/// The library joins the text on both sides of a lowered span, and gives that span afterwards. Puts it back between.
pub(super) fn put_in_place(spans: Vec<TextSpan>) -> Vec<TextSpan> {
    let mut placed: Vec<TextSpan> = Vec::with_capacity(spans.len());
    for mut span in spans {
        raise_small_ending(&mut span);
        let tail = placed.last_mut().and_then(|host| split_at(host, &span));
        placed.push(span);
        placed.extend(tail);
    }
    placed
}

/// To a span that begins with a raised letter the library also joins the next mark. Its narrow digits give it away.
fn raise_small_ending(span: &mut TextSpan) -> Option<()> {
    let scale = span.font_size / size(span);
    if scale > MAX_SIZE || span.char_widths.len() != span.text.chars().count() {
        return None;
    }
    let from_the_end = span.text.chars().rev().zip(span.char_widths.iter().rev());
    let digits: Vec<f32> = from_the_end.take_while(|(c, _)| c.is_ascii_digit()).map(|(_, width)| *width).collect();
    let small = digits.iter().position(|width| (digits[0] / width - scale).abs() < 0.05)?;
    let start = span.text.len() - small;
    span.text.replace_range(start.., &raise(&span.text[start..])?);
    Some(())
}

/// Takes what follows `inner` off `host`, if `inner` is small and stands between two of its characters.
fn split_at(host: &mut TextSpan, inner: &TextSpan) -> Option<TextSpan> {
    let size = size(host);
    let inner_right = inner.bbox.x + inner.bbox.width;
    let host_right = host.bbox.x + host.bbox.width;
    let is_within = inner.font_size <= MAX_SIZE * size
        && (height(inner) - height(host)).abs() < size / 2.0
        && inner_right < host_right
        && (1..=MAX_CHARS).contains(&inner.text.trim().chars().count());
    if !is_within || host.char_widths.len() != host.text.chars().count() {
        return None;
    }
    let mut edge = host.bbox.x;
    let last = host.char_widths.iter().position(|width| {
        edge += width;
        (edge - inner.bbox.x).abs() < size / 8.0
    })?;
    let (byte, _) = host.text.char_indices().nth(last + 1)?;
    let mut text = host.text.split_off(byte);
    let mut char_widths = host.char_widths.split_off(last + 1);
    // A space as wide as `inner` is one that the library put in its place.
    if text.starts_with(' ') && (char_widths[0] - inner.bbox.width).abs() < inner.bbox.width / 10.0 {
        text.remove(0);
        char_widths.remove(0);
    }
    host.bbox.width = edge - host.bbox.x;
    let mut tail = TextSpan { text, char_widths, ..host.clone() };
    (tail.bbox.x, tail.bbox.width) = (inner_right, host_right - inner_right);
    Some(tail)
}

/// A span that begins with a raised letter, as in `ᵒC`, has that letter's `font_size`, and the height of the rest.
fn size(span: &TextSpan) -> f32 {
    span.font_size.max(span.bbox.height)
}

fn height(span: &TextSpan) -> f32 {
    span.bbox.y + span.text_rise * span.font_size
}
