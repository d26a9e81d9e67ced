//! Where tables may be, from a page's lines: those that cross, and those that stand evenly one above another.

use super::geometry::Area;
use super::rules::{Drawing, Rule, TOLERANCE, joined};

/// Between two lines that are further apart stands running text, and not a row.
const MAX_BAND_HEIGHT: f32 = 130.0;
/// More upright lines than this are a chart or a drawing.
const MAX_COLUMNS: usize = 64;
/// In points. Wider than a space between words.
const MIN_GUTTER: f32 = 7.0;

pub(super) struct Grid {
    /// The edges of the columns, from the left.
    pub(super) xs: Vec<f32>,
    /// The edges of the rows, from the top.
    pub(super) ys: Vec<f32>,
    horizontal: Vec<Rule>,
    vertical: Vec<Rule>,
}

impl Grid {
    fn new(horizontal: Vec<Rule>, vertical: Vec<Rule>) -> Option<Self> {
        // A table may be open at its sides, or at its top and bottom.
        let edges = |along: &[Rule], crossing: &[Rule]| {
            let start = crossing.iter().map(|rule| rule.from).reduce(f32::min);
            let end = crossing.iter().map(|rule| rule.to).reduce(f32::max);
            let mut edges: Vec<f32> = along.iter().map(|rule| rule.at).chain(start).chain(end).collect();
            edges.sort_by(f32::total_cmp);
            edges.dedup_by(|next, kept| *next - *kept <= 2.0 * TOLERANCE);
            edges
        };
        let xs = edges(&vertical, &horizontal);
        let mut ys = edges(&horizontal, &vertical);
        ys.reverse();
        ((3..=MAX_COLUMNS).contains(&xs.len()) && ys.len() >= 2).then_some(Self { xs, ys, horizontal, vertical })
    }

    /// The row and the column that a point is in.
    pub(super) fn place(&self, (x, y): (f32, f32)) -> Option<(usize, usize)> {
        let row = self.ys.partition_point(|&edge| edge > y).checked_sub(1)?;
        let column = self.xs.partition_point(|&edge| edge <= x).checked_sub(1)?;
        (row + 1 < self.ys.len() && column + 1 < self.xs.len()).then_some((row, column))
    }

    pub(super) fn row_area(&self, row: usize) -> Area {
        Area { left: self.xs[0], right: self.xs[self.xs.len() - 1], top: self.ys[row], bottom: self.ys[row + 1] }
    }

    pub(super) fn has_line_above(&self, row: usize, column: usize) -> bool {
        row == 0 || is_drawn(&self.horizontal, self.ys[row], self.xs[column].midpoint(self.xs[column + 1]))
    }

    pub(super) fn has_line_left(&self, row: usize, column: usize) -> bool {
        column == 0 || is_drawn(&self.vertical, self.xs[column], self.ys[row].midpoint(self.ys[row + 1]))
    }
}

fn is_drawn(rules: &[Rule], at: f32, place: f32) -> bool {
    rules.iter().any(|rule| (rule.at - at).abs() <= 2.0 * TOLERANCE && rule.reaches(place))
}

/// A grid for each set of lines that cross one another.
pub(super) fn crossed(drawing: &Drawing) -> Vec<Grid> {
    let mut free_horizontal = drawing.horizontal.clone();
    let mut free_vertical = drawing.vertical.clone();
    let meet = |a: Rule, b: Rule| a.reaches(b.at) && b.reaches(a.at);
    let mut grids = Vec::new();
    while let Some(first) = free_vertical.pop() {
        let mut horizontal = Vec::new();
        let mut vertical = vec![first];
        let mut next = 0;
        while let Some(&rule) = vertical.get(next) {
            for found in free_horizontal.extract_if(.., |other| meet(rule, *other)) {
                vertical.extend(free_vertical.extract_if(.., |other| meet(found, *other)));
                horizontal.push(found);
            }
            next += 1;
        }
        grids.extend(Grid::new(horizontal, vertical));
    }
    grids
}

/// A grid for each stack of lines or stripes of one width. Its columns part where none of the `words` stands.
pub(super) fn banded(drawing: &Drawing, words: &[Area]) -> Vec<Grid> {
    let edges = |shade: &Area| [shade.top, shade.bottom].map(|at| Rule { at, from: shade.left, to: shade.right });
    let mut free = joined(drawing.horizontal.iter().copied().chain(drawing.shades.iter().flat_map(edges)).collect());
    let mut grids = Vec::new();
    while let Some(top) = free.pop() {
        let mut stack = vec![top];
        let is_like = |rule: &Rule| (rule.from - top.from).abs().max((rule.to - top.to).abs()) <= 2.0 * TOLERANCE;
        while let Some(next) =
            free.iter().rposition(is_like).filter(|&next| stack[stack.len() - 1].at - free[next].at <= MAX_BAND_HEIGHT)
        {
            stack.push(free.remove(next));
        }
        let bands: Vec<Vec<Area>> = (stack.windows(2))
            .map(|pair| Area { left: top.from - TOLERANCE, right: top.to, top: pair[0].at, bottom: pair[1].at })
            .map(|band| words.iter().copied().filter(|word| band.contains((word.left, word.top))).collect())
            .collect();
        // What stands between a table and the next line of the same width, such as a header's, is no row.
        let rows: Vec<usize> = (0..bands.len()).filter(|&row| !gutters(&bands[row]).is_empty()).collect();
        // A table has three rows or more.
        let [first, _, .., last] = rows[..] else { continue };
        let columns = gutters(&rows.iter().flat_map(|&row| &bands[row]).copied().collect::<Vec<_>>());
        let vertical = rows.iter().flat_map(|&row| {
            let from = stack[row + 1].at;
            let to = stack[row].at;
            columns.iter().map(move |&at| Rule { at, from, to })
        });
        grids.extend(Grid::new(stack[first..=last + 1].to_vec(), joined(vertical.collect())));
    }
    grids
}

/// The middles of the upright strips that are free of words.
fn gutters(words: &[Area]) -> Vec<f32> {
    let mut words = words.to_vec();
    words.sort_by(|a, b| a.left.total_cmp(&b.left));
    let mut gutters = Vec::new();
    let mut right = words.first().map_or(0.0, |word| word.right);
    for word in words {
        if word.left - right >= MIN_GUTTER {
            gutters.push(word.left.midpoint(right));
        }
        right = right.max(word.right);
    }
    gutters
}
