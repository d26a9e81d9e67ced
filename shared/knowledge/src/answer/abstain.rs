//! Decides whether to abstain. A search always finds something, and a wrong answer is worse than none.
//!
//! The weights are rounded from logistic fits, which `docs/using/manuals.md` describes.

use glovebox_text::{Language, sentences};

use crate::search::{Candidate, Search};
use crate::text::{Concept, Query, TermCounts, terms};

/// A reranker logit that is seldom reached by a passage that has neither the words nor the meaning of the question.
const GOOD_LOGIT: f32 = 1.0;
/// The cosine that is assumed if no vectors were searched.
const USUAL_COSINE: f32 = 0.5;
/// A passage with this many of a question's words has enough of them, however long the question is.
const ENOUGH_WORDS: usize = 3;

/// A part of a car that the question names and the manual never does: engine oil, asked of an electric car.
pub(super) fn unknown_part(query: &Query) -> Option<&str> {
    query.concepts.iter().find(|concept| concept.is_part && concept.is_absent).map(Concept::said)
}

/// Whether no passage would answer even with a good score from the reranker.
pub(super) fn is_hopeless(search: &Search) -> bool {
    search.nearest.is_some() && search.candidates.iter().all(|found| log_odds(search, found, Some(GOOD_LOGIT)) <= 0.0)
}

pub(super) fn answers(search: &Search, candidate: &Candidate) -> bool {
    log_odds(search, candidate, candidate.logit) > 0.0
}

/// A lower bar, for a passage that is shown beside the answer.
pub(super) fn may_accompany(search: &Search, candidate: &Candidate) -> bool {
    log_odds(search, candidate, candidate.logit) > -2.0
}

fn log_odds(search: &Search, candidate: &Candidate, logit: Option<f32>) -> f32 {
    let query = &search.query;
    let (matched, unmatched): (Vec<_>, Vec<_>) =
        query.concepts.iter().partition(|concept| concept.is_in(&candidate.terms));
    let words = matched.len().min(ENOUGH_WORDS) as f32 / query.concepts.len().clamp(1, ENOUGH_WORDS) as f32;
    let rarest_part = |concepts: &[&Concept]| {
        concepts.iter().filter(|concept| concept.is_part).map(|concept| concept.weight).fold(0.0, f32::max)
    };
    let unknown = query.unknown_share();
    // A near miss is about another part than the one asked about, or has the subject and not the figure.
    let near_miss = 1.2 * rarest_part(&unmatched) + 2.5 * f32::from(query.measure.is_some() && !candidate.has_figure);
    // Across languages, a word that the glossary lacks is unknown and cannot match, so the bar is lower.
    // Within Chinese, the reranker is more generous.
    let (base, base_by_words) = match (query.language, Language::of(&candidate.passage.text)) {
        (Language::En, Language::En) => (0.9, -5.6),
        (Language::Zh, Language::Zh) => (-1.5, -5.6),
        _ => (0.2, -4.4),
    };
    match logit {
        Some(logit) => {
            let cosine = search.nearest.unwrap_or(USUAL_COSINE);
            let literal = f32::from(unmatched.is_empty() && is_said_literally(query, candidate));
            let by_words = 2.7 * words + 0.45 * rarest_part(&matched) + 2.0 * literal - 4.0 * unknown;
            base + logit + 3.0 * cosine + by_words - near_miss
        }
        None => {
            let thing = f32::from(matched.iter().any(|concept| concept.is_part));
            base_by_words + 2.8 * candidate.heading_share + 6.0 * words + 1.3 * thing - 2.8 * unknown - near_miss / 2.0
        }
    }
}

/// Whether the glossary knows all the question's words, and one sentence or row has them all. The models miss such rows.
fn is_said_literally(query: &Query, candidate: &Candidate) -> bool {
    let text = &candidate.passage.text;
    let mut sentences = sentences(text).into_iter().map(|range| TermCounts::from(terms(&text[range])));
    sentences.any(|terms| query.concepts.iter().all(|concept| concept.is_in_glossary && concept.is_in(&terms)))
}
