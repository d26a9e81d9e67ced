//! Places on a page, in points, as the reader sees them after turning the page so that its text is upright.

use std::collections::BTreeMap;

use pdf_oxide::geometry::Rect;
use pdf_oxide::layout::TextSpan;

/// `top` is greater than `bottom`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Area {
    pub(super) left: f32,
    pub(super) right: f32,
    pub(super) bottom: f32,
    pub(super) top: f32,
}

impl Area {
    pub(super) fn between((x, y): (f32, f32), (other_x, other_y): (f32, f32)) -> Self {
        Self { left: x.min(other_x), right: x.max(other_x), bottom: y.min(other_y), top: y.max(other_y) }
    }

    pub(super) fn width(self) -> f32 {
        self.right - self.left
    }

    pub(super) fn height(self) -> f32 {
        self.top - self.bottom
    }

    pub(super) fn contains(self, (x, y): (f32, f32)) -> bool {
        (self.left..self.right).contains(&x) && (self.bottom..self.top).contains(&y)
    }

    pub(super) fn with(self, other: Self) -> Self {
        let left = self.left.min(other.left);
        let bottom = self.bottom.min(other.bottom);
        Self { left, bottom, right: self.right.max(other.right), top: self.top.max(other.top) }
    }

    /// Horizontal distance weighs more, so that text in another column counts as far away.
    pub(super) fn distance(self, other: Self) -> f32 {
        let across = (self.left - other.right).max(other.left - self.right).max(0.0);
        let down = (self.bottom - other.top).max(other.bottom - self.top).max(0.0);
        4.0 * across + down
    }
}

/// How far along the span each of its characters begins, and the last one ends.
pub(super) fn offsets(span: &TextSpan) -> Vec<f32> {
    let count = span.text.chars().count();
    let widths = if span.char_widths.len() == count { span.char_widths.clone() } else { vec![1.0; count] };
    let scale = span.bbox.width / widths.iter().sum::<f32>().max(f32::EPSILON);
    let ends = widths.iter().scan(0.0, |edge, width| {
        *edge += width * scale;
        Some(*edge)
    });
    std::iter::once(0.0).chain(ends).collect()
}

pub(super) fn commonest<T: Ord>(weighted: impl Iterator<Item = (T, usize)>) -> Option<T> {
    let mut totals = BTreeMap::new();
    for (value, weight) in weighted {
        *totals.entry(value).or_insert(0) += weight;
    }
    totals.into_iter().max_by_key(|&(_, total)| total).map(|(value, _)| value)
}

/// Turns the page by the angle of some text, in degrees.
#[derive(Clone, Copy)]
pub(super) struct Rotation(pub(super) f32);

impl Rotation {
    /// The rotation of most of the page's text.
    pub(super) fn of(spans: &[TextSpan]) -> Self {
        let quarters = spans.iter().map(|span| ((span.rotation_degrees / 90.0).round() as i32, span.text.len()));
        Self(commonest(quarters).unwrap_or(0) as f32 * 90.0)
    }

    pub(super) fn point(self, x: f32, y: f32) -> (f32, f32) {
        let (sin, cos) = self.0.to_radians().sin_cos();
        (x * cos + y * sin, y * cos - x * sin)
    }

    pub(super) fn area(self, rect: Rect) -> Area {
        Area::between(self.point(rect.x, rect.y), self.point(rect.x + rect.width, rect.y + rect.height))
    }

    /// A point within the span's letters, this far along it.
    pub(super) fn within(self, span: &TextSpan, along: f32) -> (f32, f32) {
        let (x, y) = Self(-span.rotation_degrees).point(along, span.font_size * 0.3);
        self.point(span.bbox.x + x, span.bbox.y + y)
    }
}
