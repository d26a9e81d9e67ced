//! The part of a passage that best matches the question, for the reranker and for the answer.

use std::ops::Range;

use glovebox_store::Passage;
use glovebox_text::sentences;

use crate::text::{Concept, Query, TermCounts, terms};

/// A word of the heading is likely to be in every sentence, and so hardly tells them apart.
const HEADING_WORD_WEIGHT: f32 = 0.3;
/// The figure that was asked for is worth as much as a rare word.
const FIGURE_WEIGHT: f32 = 4.0;

/// The run of sentences that holds most of the question, and of equal ones the first. `None` if not one fits.
pub(crate) fn best_run(passage: &Passage, query: &Query, max_chars: usize) -> Option<Range<usize>> {
    let text = &passage.text;
    let sentences = sentences(text);
    if passage.is_row || text.chars().count() <= max_chars {
        return run(text, &sentences, max_chars);
    }
    let heading = TermCounts::from(terms(&passage.headings.join("\n")));
    let holds = |sentence: &Range<usize>| {
        let text = &text[sentence.clone()];
        let own = TermCounts::from(terms(text));
        query.concepts.iter().map(|concept| concept.is_in(&own)).chain([query.finds_figure_in(text)]).collect()
    };
    let held: Vec<Vec<bool>> = sentences.iter().map(holds).collect();
    let weight = |concept: &Concept| concept.weight * if concept.is_in(&heading) { HEADING_WORD_WEIGHT } else { 1.0 };
    let weights: Vec<f32> = query.concepts.iter().map(weight).chain([FIGURE_WEIGHT]).collect();
    let worth = |held: &[Vec<bool>]| {
        let is_matched = |signal: &usize| held.iter().any(|own| own[*signal]);
        (0..weights.len()).filter(is_matched).map(|signal| weights[signal]).sum::<f32>()
    };
    let rated = (0..sentences.len()).rev().filter_map(|first| {
        let run = run(text, &sentences[first..], max_chars)?;
        let count = sentences[first..].iter().take_while(|sentence| sentence.end <= run.end).count();
        Some((worth(&held[first..first + count]), run))
    });
    rated.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, run)| run)
}

/// As many of the sentences as fit, from the first.
pub(crate) fn run(text: &str, sentences: &[Range<usize>], max_chars: usize) -> Option<Range<usize>> {
    let start = sentences.first()?.start;
    let fits = |last: &&Range<usize>| text[start..last.end].chars().count() <= max_chars;
    Some(start..sentences.iter().take_while(fits).last()?.end)
}
