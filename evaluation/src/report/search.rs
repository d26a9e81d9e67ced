//! One search for a question, and the usual measures of a ranking. A passage is relevant if its page is a gold one.

use glovebox_knowledge::{Retrieval, Route};
use serde::{Deserialize, Serialize};

use crate::suite::Step;

/// How many passages are asked for.
pub(crate) const DEPTH: usize = 10;

/// The ways to search, each with its routes and the checks of `/ready` that it needs.
pub(crate) const SEARCH_MODES: [(&str, &[Route], &[&str]); 4] = [
    ("BM25", &[Route::Bm25], &[]),
    ("dense", &[Route::Dense], &["embedder"]),
    ("fused", &[Route::Bm25, Route::Dense], &["embedder"]),
    ("reranked", &[Route::Bm25, Route::Dense, Route::Rerank], &["embedder", "reranker"]),
];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Search {
    /// The routes, or the size of the passages.
    pub way: String,
    /// The page of each passage that was found, best first.
    pub pages: Vec<u32>,
    /// For each gold page, the place of its first passage, from 1. So a page counts once, however small passages are.
    pub gold_ranks: Vec<Option<usize>>,
    /// The place of the first passage on a gold page that holds the whole answer.
    pub answer_rank: Option<usize>,
    pub latency_ms: Option<f64>,
    /// An outage, which counts as a miss.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
}

impl Search {
    pub(crate) fn of(way: &str, gold: &Step, retrieval: anyhow::Result<Retrieval>) -> Self {
        let error = retrieval.as_ref().err().map(|cause| format!("{cause:#}"));
        let latency_ms = retrieval.as_ref().ok().map(|retrieval| retrieval.latency_ms);
        let pack = retrieval.unwrap_or_default().pack;
        let relevant = || (1..).zip(&pack).filter(|(_, found)| gold.is_gold(&found.document, found.page));
        let rank = |&page| relevant().find(|(_, found)| found.page == page).map(|(rank, _)| rank);
        let answer = relevant().find(|(_, found)| gold.lacking_in(&found.text).is_none());
        Self {
            way: way.into(),
            pages: pack.iter().map(|found| found.page).collect(),
            gold_ranks: gold.pages.iter().map(rank).collect(),
            answer_rank: answer.map(|(rank, _)| rank),
            latency_ms,
            error,
        }
    }

    pub fn mode_of_size(characters: usize) -> String {
        format!("{characters} characters")
    }

    fn ranks(&self) -> impl Iterator<Item = usize> {
        self.gold_ranks.iter().flatten().copied()
    }

    pub(crate) fn is_hit(&self, k: usize) -> bool {
        self.ranks().any(|rank| rank <= k)
    }

    pub(super) fn recall(&self, k: usize) -> f64 {
        self.ranks().filter(|&rank| rank <= k).count() as f64 / self.gold_ranks.len() as f64
    }

    pub(super) fn reciprocal_rank(&self) -> f64 {
        self.ranks().min().map_or(0.0, |rank| 1.0 / rank as f64)
    }

    pub(super) fn ndcg(&self) -> f64 {
        let gain = |rank: usize| 1.0 / (rank as f64 + 1.0).log2();
        let ideal: f64 = (1..=self.gold_ranks.len().min(DEPTH)).map(gain).sum();
        self.ranks().map(gain).sum::<f64>() / ideal
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_measures_are_the_textbook_ones() {
        let search = Search { gold_ranks: vec![Some(7), None, Some(3)], ..Search::default() };
        assert_eq!([1, 2, 3].map(|k| search.is_hit(k)), [false, false, true]);
        assert_eq!([search.recall(5), search.recall(10), search.reciprocal_rank()], [1.0 / 3.0, 2.0 / 3.0, 1.0 / 3.0]);
        // (1/2 + 1/3) / (1 + 0.6309 + 1/2)
        assert!((search.ndcg() - 0.3911).abs() < 1e-4);
    }
}
