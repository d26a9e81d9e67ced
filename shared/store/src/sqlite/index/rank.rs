//! Exact searches of segments. Each gives row ids with their scores, best first.

use std::sync::Arc;

use super::segment::Segment;

const K1: f32 = 1.2;
const B: f32 = 0.75;
/// A term that half the passages have still finds them.
const MIN_IDF: f32 = 1e-6;

/// BM25, with the statistics of these segments alone.
pub(super) fn by_terms(segments: &[Arc<Segment>], terms: &[String], limit: usize) -> Vec<(i64, f32)> {
    let passages = segments.iter().map(|segment| segment.ids.len()).sum::<usize>() as f32;
    let mean_length = segments.iter().map(|segment| segment.total_length).sum::<u64>() as f32 / passages;
    let idf = |term: &String| {
        let found = segments.iter().map(|segment| segment.occurrences(term).len()).sum::<usize>() as f32;
        ((passages - found + 0.5) / (found + 0.5)).ln().max(MIN_IDF)
    };
    let idfs: Vec<f32> = terms.iter().map(idf).collect();
    let mut best = TopK { kept: Vec::new(), limit };
    for segment in segments {
        let mut scores = vec![0.0; segment.ids.len()];
        for (term, idf) in terms.iter().zip(&idfs) {
            for occurrence in segment.occurrences(term) {
                let position = occurrence.position as usize;
                let count = occurrence.count as f32;
                let length = segment.lengths[position] as f32 / mean_length;
                scores[position] += idf * count * (K1 + 1.0) / (count + K1 * (1.0 - B + B * length));
            }
        }
        for (&id, score) in segment.ids.iter().zip(scores).filter(|(_, score)| *score > 0.0) {
            best.offer(id, score);
        }
    }
    best.kept
}

pub(super) fn by_vector(segments: &[Arc<Segment>], embedder: &str, vector: &[f32], limit: usize) -> Vec<(i64, f32)> {
    // Whole numbers, since the compiler may not regroup a sum of floats into vectors. They cannot overflow the sum.
    let top_level = (i32::MAX as usize / (128 * vector.len().max(1))).min(i16::MAX as usize) as f32;
    let step = vector.iter().fold(f32::MIN_POSITIVE, |largest, x| largest.max(x.abs())) / top_level;
    let query: Vec<i16> = vector.iter().map(|x| (x / step).round() as i16).collect();
    let mut best = TopK { kept: Vec::new(), limit };
    for matrix in segments.iter().filter_map(|segment| segment.vectors(embedder)) {
        let mut rest = &matrix.levels[..];
        for &(id, scale, length) in &matrix.rows {
            let levels;
            (levels, rest) = rest.split_at(length);
            let dot: i32 = levels.iter().zip(&query).map(|(&level, &x)| i32::from(level) * i32::from(x)).sum();
            best.offer(id, dot as f32 * step * scale);
        }
    }
    best.kept
}

/// How many passages have all of `terms`, or 0 if there are no terms.
pub(super) fn frequency(segment: &Segment, terms: &[String]) -> usize {
    let mut lists: Vec<_> = terms.iter().map(|term| segment.occurrences(term)).collect();
    lists.sort_by_key(|list| list.len());
    let Some((rarest, others)) = lists.split_first() else { return 0 };
    let is_in_all =
        |position| others.iter().all(|list| list.binary_search_by_key(&position, |found| found.position).is_ok());
    rarest.iter().filter(|found| is_in_all(found.position)).count()
}

/// The highest scores so far, and of equal ones the first offered.
struct TopK {
    kept: Vec<(i64, f32)>,
    limit: usize,
}

impl TopK {
    fn offer(&mut self, id: i64, score: f32) {
        if self.kept.len() < self.limit || self.kept.last().is_some_and(|last| score > last.1) {
            self.kept.insert(self.kept.partition_point(|kept| kept.1 >= score), (id, score));
            self.kept.truncate(self.limit);
        }
    }
}
