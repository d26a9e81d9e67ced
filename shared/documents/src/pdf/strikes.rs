//! Takes out struck text. A PDF has no such property: it draws a line through the letters, or has an annotation.

use pdf_oxide::PdfDocument;
use pdf_oxide::annotation_types::AnnotationSubtype;
use pdf_oxide::layout::TextSpan;

use super::geometry::{Area, Rotation, offsets};
use super::rules::Rule;

/// In units of the type size: how far a line may be from the middle of the small letters, and from the text's ends.
const MAX_OFF_MIDDLE: f32 = 0.17;
const MAX_OVERHANG: f32 = 0.35;
/// The rest of the line may cross gaps between words.
const MIN_COVERED: f32 = 0.7;

struct Glyph {
    span: usize,
    /// Its place among the span's characters.
    place: usize,
    left: f32,
    right: f32,
    middle: f32,
    size: f32,
    is_alphanumeric: bool,
}

/// The lines of a page's strike-out annotations.
pub(super) fn annotated(pdf: &PdfDocument, page: usize, rotation: Rotation) -> Vec<Rule> {
    let annotations = pdf.get_annotations(page).unwrap_or_default().into_iter();
    let strikes = annotations.filter(|annotation| annotation.subtype_enum == AnnotationSubtype::StrikeOut);
    let line = |quad: [f64; 8]| {
        let corner = |at: usize| rotation.point(quad[at] as f32, quad[at + 1] as f32);
        let area = Area::between(corner(0), corner(2)).with(Area::between(corner(4), corner(6)));
        Rule { at: area.bottom.midpoint(area.top), from: area.left, to: area.right }
    };
    strikes.flat_map(|annotation| annotation.quad_points.unwrap_or_default()).map(line).collect()
}

pub(super) fn remove(spans: &mut Vec<TextSpan>, lines: &[Rule], rotation: Rotation) {
    if lines.is_empty() {
        return;
    }
    let mut glyphs: Vec<Glyph> =
        spans.iter().enumerate().flat_map(|(index, span)| glyphs(index, span, rotation)).collect();
    glyphs.sort_by(|a, b| a.middle.total_cmp(&b.middle));
    let reach = MAX_OFF_MIDDLE * spans.iter().map(|span| span.font_size).fold(0.0, f32::max);
    let mut is_struck: Vec<Vec<bool>> = spans.iter().map(|span| vec![false; span.text.chars().count()]).collect();
    for line in lines {
        let row = &glyphs[glyphs.partition_point(|glyph| glyph.middle < line.at - reach)..];
        let near = row.iter().take_while(|glyph| glyph.middle <= line.at + reach);
        let crossed: Vec<&Glyph> = near.filter(|glyph| crosses(line, glyph)).collect();
        if fits(line, &crossed) {
            crossed.iter().for_each(|glyph| is_struck[glyph.span][glyph.place] = true);
        }
    }
    for (span, is_struck) in spans.iter_mut().zip(&is_struck).filter(|(_, is_struck)| is_struck.contains(&true)) {
        erase(span, is_struck);
    }
    spans.retain(|span| !span.text.is_empty());
}

/// None for a span that is set across the page's text.
fn glyphs(index: usize, span: &TextSpan, rotation: Rotation) -> Vec<Glyph> {
    let (start, middle) = rotation.within(span, 0.0);
    let (end, _) = rotation.within(span, span.bbox.width);
    if end - start < 0.99 * span.bbox.width {
        return Vec::new();
    }
    let offsets = offsets(span);
    let glyph = |(place, c): (usize, char)| Glyph {
        span: index,
        place,
        left: start + offsets[place],
        right: start + offsets[place + 1],
        middle,
        size: span.font_size,
        is_alphanumeric: c.is_alphanumeric(),
    };
    span.text.chars().enumerate().map(glyph).collect()
}

fn crosses(line: &Rule, glyph: &Glyph) -> bool {
    (line.at - glyph.middle).abs() <= MAX_OFF_MIDDLE * glyph.size
        && (line.from..=line.to).contains(&glyph.left.midpoint(glyph.right))
}

/// A strike begins and ends with its text. A table's border or a drawing's line that runs through some does not.
fn fits(line: &Rule, crossed: &[&Glyph]) -> bool {
    let ends_at = |edge: f32, end: f32, glyph: &Glyph| (edge - end).abs() <= MAX_OVERHANG * glyph.size;
    crossed.iter().any(|glyph| glyph.is_alphanumeric)
        && crossed.iter().any(|glyph| ends_at(glyph.left, line.from, glyph))
        && crossed.iter().any(|glyph| ends_at(glyph.right, line.to, glyph))
        && crossed.iter().map(|glyph| glyph.right - glyph.left).sum::<f32>() >= MIN_COVERED * (line.to - line.from)
}

/// The characters that stay take up the room of those that go.
fn erase(span: &mut TextSpan, is_struck: &[bool]) {
    let kept = span.text.chars().zip(offsets(span)).zip(is_struck).filter(|(_, is_struck)| !**is_struck);
    let (text, starts): (String, Vec<f32>) = kept.map(|(kept, _)| kept).unzip();
    let edges: Vec<f32> = [0.0].into_iter().chain(starts.into_iter().skip(1)).chain([span.bbox.width]).collect();
    span.char_widths = edges.windows(2).map(|pair| pair[1] - pair[0]).collect();
    span.text = text;
}
