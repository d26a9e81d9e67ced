//! Times, and what is said of many.

use std::time::Instant;

/// The milliseconds that `work` took, and its result.
pub(super) fn timed<T>(work: impl FnOnce() -> anyhow::Result<T>) -> anyhow::Result<(f64, T)> {
    let start = Instant::now();
    let value = work()?;
    Ok((start.elapsed().as_secs_f64() * 1000.0, value))
}

#[derive(Default)]
pub(super) struct Samples(pub Vec<f64>);

impl Samples {
    pub(super) fn of<T>(times: usize, mut work: impl FnMut() -> anyhow::Result<T>) -> anyhow::Result<Self> {
        let mut this = Self::default();
        (0..times).try_for_each(|_| this.time(&mut work).map(drop))?;
        Ok(this)
    }

    pub(super) fn time<T>(&mut self, work: impl FnOnce() -> anyhow::Result<T>) -> anyhow::Result<T> {
        let (ms, value) = timed(work)?;
        self.0.push(ms);
        Ok(value)
    }

    /// The least sample that `percent` of all do not exceed.
    pub(super) fn percentile(&self, percent: usize) -> Option<f64> {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted.get((sorted.len() * percent).div_ceil(100).checked_sub(1)?).copied()
    }

    pub(super) fn median(&self) -> Option<f64> {
        self.percentile(50)
    }
}

#[cfg(test)]
mod tests {
    use super::Samples;

    #[test]
    fn a_percentile_is_the_nearest_rank() {
        let samples = Samples((1..=200).rev().map(f64::from).collect());
        assert_eq!([50, 99, 100].map(|percent| samples.percentile(percent)), [100.0, 198.0, 200.0].map(Some));
        assert_eq!((Samples(vec![7.0]).percentile(99), Samples::default().median()), (Some(7.0), None));
    }
}
