//! The stored counters: their rows, their names, and the histogram of latencies.

use glovebox_store::{Counts, timestamp};

pub(crate) const BY_MINUTE: &str = "by-minute";
pub(crate) const BY_DAY: &str = "by-day";
pub(crate) const IN_ALL: &str = "in-all";
pub(crate) const USAGE_DAYS: u32 = 400;
/// Costs are summed as whole numbers.
pub(crate) const COST_UNITS: f64 = 1e9;
const FIRST_BUCKET_MS: f64 = 0.25;
pub(crate) const BUCKETS_TO_DOUBLE: u32 = 4;
pub(crate) const LAST_BUCKET: u32 = 18 * BUCKETS_TO_DOUBLE;

pub(crate) fn minute(at_ms: i64) -> String {
    format!("{}:00Z", &timestamp(at_ms)[.."2000-01-01T00:00".len()])
}

pub(crate) fn add(sums: &mut Counts, more: &Counts) {
    for (name, count) in more {
        *sums.entry(name.clone()).or_default() += count;
    }
}

pub(crate) fn sum(counts: &Counts, name: &str) -> i64 {
    counts.get(name).copied().unwrap_or_default()
}

/// The sums that are named `<family>:<member>`, by member.
pub(crate) fn family(counts: &Counts, family: &str) -> Counts {
    let member = |(name, count): (&String, &i64)| Some((name.strip_prefix(family)?.strip_prefix(':')?.into(), *count));
    counts.iter().filter_map(member).collect()
}

/// The first bucket whose upper end is no less.
pub(crate) fn bucket(ms: f64) -> u32 {
    (((ms / FIRST_BUCKET_MS).log2() * f64::from(BUCKETS_TO_DOUBLE)).ceil() as u32).min(LAST_BUCKET)
}

pub(crate) fn upper_end_ms(bucket: f64) -> f64 {
    FIRST_BUCKET_MS * (bucket / f64::from(BUCKETS_TO_DOUBLE)).exp2()
}

/// For each bucket that has a turn, the turns in it and below.
pub(crate) fn cumulative(counts: &Counts) -> Vec<(u32, i64)> {
    let buckets = family(counts, "latency").into_iter().scan(0, |so_far, (bucket, count)| {
        *so_far += count;
        Some((bucket.parse().ok()?, *so_far))
    });
    buckets.collect()
}

pub(crate) fn quantile(counts: &Counts, share: f64) -> Option<f64> {
    let buckets = cumulative(counts);
    let rank = buckets.last()?.1 as f64 * share;
    let (bucket, _) = buckets.into_iter().find(|(_, so_far)| *so_far as f64 >= rank)?;
    Some((upper_end_ms(f64::from(bucket) - 0.5) * 100.0).round() / 100.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quantile_is_right_to_a_tenth() {
        let mut counts = Counts::new();
        assert_eq!(quantile(&counts, 0.5), None);
        for ms in 1..=1_000 {
            *counts.entry(format!("latency:{:02}", bucket(ms.into()))).or_default() += 1;
        }
        for (share, exact) in [(0.003, 3.0), (0.5, 500.0), (0.95, 950.0)] {
            assert!((quantile(&counts, share).unwrap() / exact - 1.0).abs() < 0.1, "{share}");
        }
        assert_eq!((bucket(0.0), bucket(1e12)), (0, LAST_BUCKET));
    }
}
