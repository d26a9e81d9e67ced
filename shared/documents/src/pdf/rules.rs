//! The straight lines and shaded boxes that are drawn on a page.

use pdf_oxide::elements::{PathContent, PathOperation};
use pdf_oxide::geometry::Rect;

use super::geometry::{Area, Rotation};

/// Lines this close, in points, are one line or meet.
pub(super) const TOLERANCE: f32 = 2.5;
/// A page with more in one direction shows a drawing. The search for grids is quadratic in them.
const MAX_RULES: usize = 400;
const MIN_LENGTH: f32 = 6.0;

/// A horizontal or a vertical line, at `at` on one axis and from `from` up to `to` on the other.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rule {
    pub(super) at: f32,
    pub(super) from: f32,
    pub(super) to: f32,
}

impl Rule {
    pub(super) fn reaches(self, place: f32) -> bool {
        (self.from - TOLERANCE..=self.to + TOLERANCE).contains(&place)
    }
}

#[derive(Default)]
pub(super) struct Drawing {
    pub(super) horizontal: Vec<Rule>,
    pub(super) vertical: Vec<Rule>,
    pub(super) shades: Vec<Area>,
    /// The horizontal lines as they were drawn, the short ones too.
    pub(super) strokes: Vec<Rule>,
}

impl Drawing {
    pub(super) fn new(paths: &[PathContent], rotation: Rotation) -> Self {
        let mut drawing = Self::default();
        let is_curve = |operation: &PathOperation| matches!(operation, PathOperation::CurveTo(..));
        for path in paths.iter().filter(|path| !path.operations.iter().any(is_curve)) {
            let is_shaded = path.fill_color.is_some_and(|fill| fill.r.min(fill.g).min(fill.b) < 0.97);
            for corners in outlines(&path.operations, rotation) {
                let sides = corners.windows(2).map(|pair| Area::between(pair[0], pair[1]));
                let Some(whole) = sides.clone().reduce(Area::with) else { continue };
                if whole.width().min(whole.height()) <= TOLERANCE {
                    drawing.add(whole);
                    continue;
                }
                if path.stroke_color.is_some() {
                    sides.for_each(|side| drawing.add(side));
                }
                if is_shaded && corners.len() <= 6 && drawing.shades.len() < 10 * MAX_RULES {
                    drawing.shades.push(whole);
                }
            }
        }
        let strokes = drawing.horizontal.iter().copied().take(10 * MAX_RULES).collect();
        let Self { horizontal, vertical, shades, .. } = drawing;
        Self { horizontal: joined(horizontal), vertical: joined(vertical), shades, strokes }
    }

    fn add(&mut self, line: Area) {
        if line.height() <= TOLERANCE && line.width() > line.height() {
            self.horizontal.push(Rule { at: line.bottom.midpoint(line.top), from: line.left, to: line.right });
        } else if line.width() <= TOLERANCE {
            self.vertical.push(Rule { at: line.left.midpoint(line.right), from: line.bottom, to: line.top });
        }
    }
}

/// The corners of each part of a path.
fn outlines(operations: &[PathOperation], rotation: Rotation) -> Vec<Vec<(f32, f32)>> {
    let mut outlines: Vec<Vec<(f32, f32)>> = Vec::new();
    for operation in operations {
        match (operation, outlines.last_mut()) {
            (&PathOperation::MoveTo(x, y), _) => outlines.push(vec![rotation.point(x, y)]),
            (&PathOperation::LineTo(x, y), Some(corners)) => corners.push(rotation.point(x, y)),
            (PathOperation::ClosePath, Some(corners)) => corners.push(corners[0]),
            (&PathOperation::Rectangle(x, y, width, height), _) => {
                let Area { left, right, bottom, top } = rotation.area(Rect { x, y, width, height });
                outlines.push(vec![(left, bottom), (right, bottom), (right, top), (left, top), (left, bottom)]);
            }
            _ => {}
        }
    }
    outlines
}

/// Typesetters draw a line cell by cell. Gives whole lines in the order of `at`.
pub(super) fn joined(mut pieces: Vec<Rule>) -> Vec<Rule> {
    pieces.retain(|piece| (piece.at + piece.from + piece.to).is_finite());
    pieces.sort_by(|a, b| a.at.total_cmp(&b.at));
    let mut rules: Vec<Rule> = Vec::new();
    let mut rest = pieces.as_mut_slice();
    while let Some(at) = rest.first().map(|piece| piece.at) {
        let (line, after) = rest.split_at_mut(rest.partition_point(|piece| piece.at <= at + TOLERANCE));
        line.sort_by(|a, b| a.from.total_cmp(&b.from));
        let first = rules.len();
        for piece in &*line {
            match rules[first..].last_mut() {
                Some(rule) if rule.reaches(piece.from) => rule.to = rule.to.max(piece.to),
                _ => rules.push(Rule { at, ..*piece }),
            }
        }
        rest = after;
    }
    rules.retain(|rule| rule.to - rule.from >= MIN_LENGTH);
    if rules.len() > MAX_RULES { Vec::new() } else { rules }
}
