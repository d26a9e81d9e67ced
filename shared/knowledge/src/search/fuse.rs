//! One list from those of the routes.

use glovebox_store::Hit;

use super::Candidate;
use super::indexed::with_headings;
use crate::text::Query;

/// Best first. A route that found nothing has no vote.
pub(super) fn fuse(query: &Query, lexical: Vec<Hit>, dense: Vec<Hit>) -> Vec<Candidate> {
    let mut candidates: Vec<Candidate> = Vec::new();
    for (is_dense, hits) in [(false, lexical), (true, dense)] {
        for (rank, hit) in (1..).zip(hits) {
            let known = candidates.iter().position(|known| known.passage == hit.passage);
            let place = known.unwrap_or_else(|| {
                let coverage = query.coverage(&with_headings(&hit.passage));
                candidates.push(Candidate {
                    passage: hit.passage,
                    bm25_rank: None,
                    dense_rank: None,
                    coverage,
                    logit: None,
                    score: 0.0,
                });
                candidates.len() - 1
            });
            let candidate = &mut candidates[place];
            *if is_dense { &mut candidate.dense_rank } else { &mut candidate.bm25_rank } = Some(rank);
            candidate.score += 5.0 / (10.0 + rank as f32);
        }
    }
    candidates.sort_by(|a, b| b.score.total_cmp(&a.score));
    candidates
}
