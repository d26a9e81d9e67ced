//! Which sentences of a passage answer the question.

use std::ops::Range;

use glovebox_text::sentences;

use super::Candidate;
use crate::text::{Concept, Query, TermCounts, terms};

/// A word of the heading is likely to be in every sentence, and so hardly tells them apart.
const HEADING_WORD_WEIGHT: f32 = 0.3;
/// The figure that was asked for is worth as much as a rare word.
const FIGURE_WEIGHT: f32 = 4.0;
/// What it adds to the reranker's verdict, which knows no units.
const FIGURE_LOGIT: f32 = 1.5;

impl Candidate {
    /// Its sentences, each with the probability that it is the answer. Best first, and of equal ones the earlier.
    pub(crate) fn focus(&self, query: &Query) -> Vec<(Range<usize>, f32)> {
        if let Some(pinned) = &self.answer {
            return vec![(pinned.clone(), 1.0)];
        }
        let sentences = sentences(&self.passage.text);
        // The reranker's first part is the headings.
        let logits: Vec<f32> = match self.reranked.as_ref().and_then(|relevance| relevance.parts.split_first()) {
            Some((_, logits)) => {
                let figure = |bytes: &Range<usize>| {
                    f32::from(query.has_its_figure(&self.passage.text[bytes.clone()]) == Some(true))
                };
                logits.iter().zip(&sentences).map(|(logit, bytes)| logit + FIGURE_LOGIT * figure(bytes)).collect()
            }
            None => sentences.iter().map(|bytes| self.by_words(query, &self.passage.text[bytes.clone()])).collect(),
        };
        let best = logits.iter().copied().fold(f32::MIN, f32::max);
        let total = logits.iter().map(|logit| (logit - best).exp()).sum::<f32>().max(1.0);
        let mut focus: Vec<_> =
            sentences.into_iter().zip(logits.iter().map(|own| (own - best).exp() / total)).collect();
        focus.sort_by(|a, b| b.1.total_cmp(&a.1));
        focus
    }

    pub(crate) fn best_sentence(&self, query: &Query) -> Range<usize> {
        self.focus(query).into_iter().next().map_or(0..self.passage.text.len(), |(bytes, _)| bytes)
    }

    fn by_words(&self, query: &Query, sentence: &str) -> f32 {
        let own = TermCounts::from(terms(sentence));
        let heading = TermCounts::from(terms(&self.passage.headings.join("\n")));
        let weight =
            |concept: &Concept| concept.weight * if concept.is_in(&heading) { HEADING_WORD_WEIGHT } else { 1.0 };
        let held = query.concepts.iter().filter(|concept| concept.is_in(&own));
        held.map(weight).sum::<f32>() + FIGURE_WEIGHT * f32::from(query.finds_figure_in(sentence))
    }
}
