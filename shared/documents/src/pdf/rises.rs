//! Digits that only the text rise sets apart from their figure. The library gives both as one span: `7501`.

use pdf_oxide::layout::TextSpan;

use super::geometry::Rotation;
use super::glyphs::Glyph;
use super::shifts::MIN_SHIFT;
use crate::clean::superscripts::raise;

/// In units of the type size: how far a glyph may be from its span's baseline, and before its start.
const MAX_OFF_LINE: f32 = 0.4;
const MAX_BEFORE: f32 = 0.2;

/// Turns the raised digits of each span into superscripts.
pub(super) fn mark(spans: &mut [TextSpan], mut glyphs: Vec<Glyph>) {
    if !glyphs.iter().any(|glyph| glyph.rise > MIN_SHIFT) {
        return;
    }
    glyphs.sort_by(|a, b| a.y.total_cmp(&b.y));
    for span in spans {
        let (start, baseline) = Rotation(span.rotation_degrees).point(span.bbox.x, span.bbox.y);
        let reach = MAX_OFF_LINE * span.font_size;
        let start = start - MAX_BEFORE * span.font_size;
        let row = &glyphs[glyphs.partition_point(|glyph| glyph.y < baseline - reach)..];
        let row = row.iter().take_while(|glyph| glyph.y <= baseline + reach);
        let mut onward: Vec<_> = row.filter(|glyph| glyph.x >= start).collect();
        onward.sort_by(|a, b| a.x.total_cmp(&b.x));
        // A span that is raised as a whole is compared with its neighbours later.
        let own = onward.iter().take_while(|glyph| glyph.x < start + span.bbox.width);
        let floor = own.map(|glyph| glyph.rise.max(0.0)).fold(f32::INFINITY, f32::min);
        span.text = with_superscripts(&span.text, &onward, floor);
    }
}

/// Pairs digits and signs with their glyphs by order, which kerning, added spaces and ligatures do not change.
fn with_superscripts(text: &str, glyphs: &[&Glyph], floor: f32) -> String {
    let superscript = |c: char| raise(c.encode_utf8(&mut [0; 4]))?.chars().next();
    let mut glyphs = glyphs.iter().filter(|glyph| superscript(glyph.character).is_some()).peekable();
    let place = |c: char| match glyphs.next_if(|glyph| glyph.character == c) {
        Some(glyph) if glyph.rise - floor > MIN_SHIFT => superscript(c).unwrap_or(c),
        _ => c,
    };
    text.chars().map(place).collect()
}
