//! Whole sentences of one passage, as many as there is room for.

use std::ops::Range;

use glovebox_store::Passage;

use crate::text::{Query, Terms, sentences, terms};

/// A word of the heading is likely to be in every sentence, and so hardly tells them apart.
const HEADING_WORD_WEIGHT: f32 = 0.3;

pub(super) struct Excerpt<'a> {
    pub passage: &'a Passage,
    bytes: Range<usize>,
}

impl<'a> Excerpt<'a> {
    /// The run of sentences that holds most of the question, and of equal ones the first.
    pub(super) fn best(passage: &'a Passage, query: &Query, max_chars: usize) -> Option<Self> {
        let heading = Terms::from(terms(&passage.headings.join("\n")));
        let worth = |excerpt: &Self| {
            let own = Terms::from(terms(excerpt.text()));
            let weight = |is_in_heading| if is_in_heading { HEADING_WORD_WEIGHT } else { 1.0 };
            let held = query.concepts.iter().filter(|concept| concept.is_in(&own));
            held.map(|concept| concept.weight * weight(concept.is_in(&heading))).sum::<f32>()
        };
        let sentences = sentences(&passage.text);
        let runs = (0..sentences.len()).rev().filter_map(|first| Self::run(passage, &sentences[first..], max_chars));
        runs.map(|run| (worth(&run), run)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, run)| run)
    }

    pub(super) fn opening(passage: &'a Passage, max_chars: usize) -> Option<Self> {
        Self::run(passage, &sentences(&passage.text), max_chars)
    }

    /// For a passage of which not one sentence fits. It ends between words, so that no figure loses a digit.
    pub(super) fn cut(passage: &'a Passage, max_chars: usize) -> Self {
        let text = &passage.text;
        let limit = text.char_indices().nth(max_chars).map_or(text.len(), |(at, _)| at);
        let end = text[..limit].trim_end_matches(|c: char| c.is_ascii_graphic()).trim_end().len();
        Self { passage, bytes: 0..if end == 0 { limit } else { end } }
    }

    fn run(passage: &'a Passage, sentences: &[Range<usize>], max_chars: usize) -> Option<Self> {
        let start = sentences.first()?.start;
        let fits = |last: &&Range<usize>| passage.text[start..last.end].chars().count() <= max_chars;
        Some(Self { passage, bytes: start..sentences.iter().take_while(fits).last()?.end })
    }

    pub(super) fn text(&self) -> &'a str {
        &self.passage.text[self.bytes.clone()]
    }

    pub(super) fn is_cut_short(&self) -> bool {
        self.bytes.end < self.passage.text.trim_end().len()
    }

    /// Whether `next` goes on where this ends.
    pub(super) fn leads_to(&self, next: &Self) -> bool {
        !self.is_cut_short() && next.passage.number == self.passage.number + 1 && next.bytes.start == 0
    }
}
