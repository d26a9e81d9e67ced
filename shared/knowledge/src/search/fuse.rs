//! Merges the hits of the routes into one ranked list.
//!
//! Scores are added, and not ranks, so that a route that is sure outvotes one that is guessing.

use glovebox_store::{Hit, Passage};

use super::indexed::indexed_terms;
use crate::text::{Query, TermCounts};

// The most that each signal adds, in the reranker's logits.
const BM25: f32 = 2.0;
const CONCEPTS: f32 = 5.0;
const COSINE: f32 = 6.0;
const HEADING: f32 = 2.0;
const FIGURE: f32 = 3.0;
/// Both models undervalue a row, which is no sentence.
const ROW: f32 = 1.0;

#[derive(Debug)]
pub(crate) struct Candidate {
    pub passage: Passage,
    pub terms: TermCounts,
    pub bm25_rank: Option<u32>,
    pub dense_rank: Option<u32>,
    /// The share of its own heading that the question names.
    pub heading_share: f32,
    /// Whether it has a figure in a unit that the question asks for.
    pub has_figure: bool,
    /// The reranker's score.
    pub logit: Option<f32>,
    /// The sum of all signals, including the logit.
    pub relevance: f32,
}

impl Candidate {
    /// The relevance, mapped to the range from 0 to 1.
    pub(super) fn score(&self) -> f32 {
        1.0 / (1.0 + (2.0 - self.relevance / 4.0).exp())
    }
}

/// Best first. A route that found nothing has no vote. The terms of `earlier` candidates are reused.
pub(super) fn fuse(query: &Query, lexical: &[Hit], dense: &[Hit], mut earlier: Vec<Candidate>) -> Vec<Candidate> {
    let mut terms_of = |passage: &Passage| match earlier.iter().position(|known| is_same(&known.passage, passage)) {
        Some(place) => earlier.swap_remove(place).terms,
        None => TermCounts::from(indexed_terms(passage)),
    };
    let only_dense = dense.iter().filter(|hit| place(lexical, &hit.passage).is_none());
    let passages: Vec<_> = lexical.iter().chain(only_dense).map(|hit| (&hit.passage, terms_of(&hit.passage))).collect();
    let usual_length = passages.iter().map(|(_, terms)| terms.len()).sum::<f32>() / passages.len() as f32;
    let by_concepts: Vec<f32> = passages.iter().map(|(_, terms)| query.bm25(terms, usual_length)).collect();
    let best_by_concepts = by_concepts.iter().fold(f32::EPSILON, |best, &score| best.max(score));
    let best_bm25 = lexical.first().map_or(1.0, |hit| hit.score);

    let candidate = |((passage, terms), by_concepts): ((&Passage, TermCounts), f32)| {
        let in_lexical = place(lexical, passage);
        let in_dense = place(dense, passage);
        let bm25 = in_lexical.map_or(0.0, |place| lexical[place].score);
        // Cosines lie close together, so one that is not on the list is little below the last that is.
        let cosine = in_dense.map(|place| &dense[place]).or(dense.last()).map_or(0.0, |hit| hit.score);
        let heading_share = passage.headings.last().map_or(0.0, |heading| query.share_of(heading));
        let has_figure = query.finds_figure_in(&passage.text);
        let by_words = BM25 * bm25 / best_bm25
            + CONCEPTS * by_concepts / best_by_concepts
            + HEADING * heading_share
            + FIGURE * f32::from(has_figure)
            + ROW * f32::from(passage.is_row);
        let relevance = COSINE * cosine + if lexical.is_empty() { 0.0 } else { by_words };
        let [bm25_rank, dense_rank] = [in_lexical, in_dense].map(|place| place.map(|place| place as u32 + 1));
        let passage = passage.clone();
        Candidate { passage, terms, bm25_rank, dense_rank, heading_share, has_figure, logit: None, relevance }
    };
    let mut candidates: Vec<_> = passages.into_iter().zip(by_concepts).map(candidate).collect();
    candidates.sort_by(|a, b| b.relevance.total_cmp(&a.relevance));
    candidates
}

fn place(hits: &[Hit], passage: &Passage) -> Option<usize> {
    hits.iter().position(|hit| is_same(&hit.passage, passage))
}

fn is_same(one: &Passage, other: &Passage) -> bool {
    one.number == other.number && one.revision == other.revision
}
