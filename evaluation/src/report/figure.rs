//! One number, with how sure it is.

use std::fmt;

use serde::{Deserialize, Serialize};

/// For intervals of 95%.
const Z: f64 = 1.959_964;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    pub section: String,
    pub name: String,
    /// A language, a way to search, or "all".
    pub slice: String,
    pub unit: Unit,
    /// None if it was not measured.
    pub value: Option<f64>,
    /// The number of cases. Repeats of one case are not independent, and so count once.
    pub cases: usize,
    /// The 95% Wilson interval of a share.
    pub interval: Option<[f64; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unit {
    /// From 0 to 1.
    Share,
    Score,
    Milliseconds,
}

impl Unit {
    pub(crate) fn show(self, value: f64) -> String {
        match self {
            Self::Share => format!("{:.1}%", 100.0 * value),
            Self::Score => format!("{value:.3}"),
            Self::Milliseconds => format!("{value:.1} ms"),
        }
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(value) = self.value else { return f.write_str("not measured") };
        f.write_str(&self.unit.show(value))?;
        match self.interval {
            Some([low, high]) => write!(f, " ({:.0}–{:.0}, n={})", 100.0 * low, 100.0 * high, self.cases),
            None => Ok(()),
        }
    }
}

/// Gathers the figures of one column of a section.
pub(super) struct Column<'a> {
    pub figures: &'a mut Vec<Figure>,
    pub section: &'a str,
    pub slice: &'a str,
}

impl Column<'_> {
    /// Takes a value for each case.
    pub(super) fn mean(&mut self, name: &str, unit: Unit, values: impl Iterator<Item = f64>) {
        let values: Vec<_> = values.collect();
        self.add(name, unit, mean(&values), values.len());
    }

    pub(super) fn latency(&mut self, values: impl Iterator<Item = f64>) {
        let mut values: Vec<_> = values.collect();
        values.sort_by(f64::total_cmp);
        for percent in [50, 95] {
            let value = values.get((values.len() * percent).div_ceil(100).saturating_sub(1)).copied();
            self.add(&format!("latency p{percent}"), Unit::Milliseconds, value, values.len());
        }
    }

    fn add(&mut self, name: &str, unit: Unit, value: Option<f64>, cases: usize) {
        let round = |value: f64| (value * 1e6).round() / 1e6;
        let interval = value.filter(|_| unit == Unit::Share).map(|share| wilson(share, cases as f64).map(round));
        let section = self.section.into();
        let slice = self.slice.into();
        self.figures.push(Figure { section, name: name.into(), slice, unit, value: value.map(round), cases, interval });
    }
}

pub(super) fn mean(values: &[f64]) -> Option<f64> {
    // An empty sum of floats is -0, which would be printed.
    (!values.is_empty()).then(|| values.iter().fold(0.0, |sum, value| sum + value) / values.len() as f64)
}

fn wilson(share: f64, n: f64) -> [f64; 2] {
    let centre = share + Z * Z / (2.0 * n);
    let margin = Z * (share * (1.0 - share) / n + Z * Z / (4.0 * n * n)).sqrt();
    [centre - margin, centre + margin].map(|end| (end / (1.0 + Z * Z / n)).clamp(0.0, 1.0))
}

/// The chance that `k` trials, drawn from those that were run, all pass.
pub(super) fn pass_all(passed: usize, trials: usize, k: usize) -> f64 {
    (0..k).map(|drawn| passed.saturating_sub(drawn) as f64 / (trials - drawn) as f64).product()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_are_wilsons() {
        for (share, n, expected) in
            [(0.5, 100.0, [0.4038, 0.5962]), (1.0, 10.0, [0.7225, 1.0]), (0.0, 10.0, [0.0, 0.2775])]
        {
            assert_eq!(wilson(share, n).map(|end| (end * 1e4).round() / 1e4), expected);
        }
    }

    #[test]
    fn pass_k_draws_without_putting_back() {
        assert_eq!([1, 2, 3, 4].map(|k| pass_all(3, 4, k)), [0.75, 0.5, 0.25, 0.0]);
    }
}
