//! The one model that says which passage answers a question, if any: a softmax over weighted sums of their [`Signals`].
//!
//! `training/answers/fit.py` writes its weights. It ranks the candidates, picks those to rerank, and decides to decline.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Serialize;

use super::Signals;

/// How far a search has come. Each stage has its own weights, since a later one knows more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Words,
    Meaning,
    Reranked,
    /// Reranked without a search by vectors.
    RerankedWords,
}

static WEIGHTS: LazyLock<HashMap<&str, Vec<f32>>> = LazyLock::new(|| {
    let lines = include_str!("../../data/decision.tsv").lines().filter(|line| !line.starts_with('#'));
    let weights = |(name, rest): (_, &str)| (name, rest.split('\t').filter_map(|weight| weight.parse().ok()).collect());
    lines.filter_map(|line| line.split_once('\t')).map(weights).collect()
});

/// For each candidate. "None of them" takes part with the sum 0.
pub(super) fn probabilities(stage: Stage, candidates: &[Signals]) -> Vec<f32> {
    // A signal that is new since the last fit counts for nothing, so that it can be collected for the next.
    let weighted = |(name, value): &(&str, f32)| Some(WEIGHTS.get(name)?.get(stage as usize)? * value);
    let odds: Vec<_> =
        candidates.iter().map(|signals| signals.iter().filter_map(weighted).sum::<f32>().exp()).collect();
    let total = 1.0 + odds.iter().sum::<f32>();
    odds.iter().map(|own| own / total).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use glovebox_store::Passage;

    use super::WEIGHTS;
    use crate::search::Candidate;
    use crate::search::signals::Field;
    use crate::text::Query;

    #[test]
    fn every_signal_has_been_fitted() {
        let (query, mut all) = (Query::new("jack"), Vec::new());
        Candidate::among(&mut all, Passage::default(), &query);
        let names: BTreeSet<_> =
            Field::new(&query, None, true, 1, &all).signals(&all[0]).iter().map(|one| one.0).collect();
        assert_eq!(names, WEIGHTS.keys().copied().collect());
        assert!(WEIGHTS.values().all(|weights| weights.len() == 4));
    }
}
