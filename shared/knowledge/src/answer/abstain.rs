//! Whether the manual says it. A search always finds something, and a wrong answer is worse than none.
//!
//! The weights are rounded from logistic fits, which `docs/manuals.md` describes.

use crate::Language;
use crate::search::{Candidate, Search};
use crate::text::Query;

const OFF_TOPIC_COSINE: f32 = 0.38;

/// A part of a car that the question names and the manual never does: engine oil, asked of an electric car.
pub(super) fn unknown_thing(query: &Query) -> Option<&str> {
    let unknown = query.concepts.iter().find(|concept| concept.is_thing && concept.is_absent)?;
    Some(unknown.said())
}

/// The question names no part of a car, and no passage has its meaning or its words.
pub(super) fn is_off_topic(search: &Search) -> bool {
    search.nearest.is_some_and(|cosine| cosine < OFF_TOPIC_COSINE)
        && !search.query.concepts.iter().any(|concept| concept.is_thing)
        && search.candidates.iter().all(|found| search.query.share(|concept| concept.is_in(&found.terms)) < 0.75)
}

pub(super) fn answers(search: &Search, candidate: &Candidate) -> bool {
    let query = &search.query;
    let held = || query.concepts.iter().filter(|concept| concept.is_in(&candidate.terms));
    let words_held = held().count().min(3) as f32;
    let thing_held = f32::from(held().any(|concept| concept.is_thing));
    let unknown_share = query.share(|concept| concept.is_absent);
    // Across languages, a word that the glossary lacks looks unknown and cannot be held, so less is asked.
    let crosses = Language::of(&candidate.passage.text) != query.language;

    let log_odds = match candidate.logit {
        Some(logit) => {
            let cosine = search.nearest.unwrap_or(0.5);
            let base = if crosses { -1.8 } else { -2.3 };
            base + 0.4 * logit + 3.5 * cosine + 0.9 * words_held + 1.1 * thing_held - 3.8 * unknown_share
        }
        None => {
            let held_share = query.share(|concept| concept.is_in(&candidate.terms));
            let base = if crosses { -4.2 } else { -5.5 };
            base + 2.5 * held_share + 1.5 * words_held + 1.4 * thing_held + 2.5 * candidate.heading_share
                - 3.0 * unknown_share
        }
    };
    log_odds > 0.0
}
