//! A passage that a route has found, with what each route made of it.

use std::ops::Range;

use glovebox_models::Relevance;
use glovebox_store::{Hit, Passage};

use super::indexed::indexed_terms;
use crate::text::{Measure, Query, TermCounts, terms};

/// A row names what it is about in its first cells.
const ROW_TITLE_CHARS: usize = 60;

#[derive(Debug)]
pub(crate) struct Candidate {
    pub passage: Passage,
    pub terms: TermCounts,
    /// Those of its own heading, and of a row's start.
    pub title_terms: TermCounts,
    /// The share of its own heading that the question names.
    pub heading_share: f32,
    /// Whether it has a figure in a unit that the question asks for.
    pub has_figure: bool,
    pub bm25: Option<Place>,
    pub dense: Option<Place>,
    pub by_topic: Option<Place>,
    pub reranked: Option<Relevance>,
    /// The bytes that answer, if a pin or a rule has settled that.
    pub answer: Option<Range<usize>>,
    /// That it is the answer. What the candidates leave of 1 is the probability that none is.
    pub probability: f32,
}

/// Where a route put a passage.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    /// Counts from 1.
    pub rank: u32,
    pub score: f32,
}

/// The passage's own heading and, if `with_row`, the start of a row.
pub(crate) fn title(passage: &Passage, with_row: bool) -> String {
    let row = passage.text.chars().take(if passage.is_row && with_row { ROW_TITLE_CHARS } else { 0 });
    format!("{}\n{}", passage.headings.last().map_or("", String::as_str), String::from_iter(row))
}

impl Candidate {
    fn new(passage: Passage, query: &Query) -> Self {
        let heading = passage.headings.last().map_or("", String::as_str);
        Self {
            terms: indexed_terms(&passage).into(),
            title_terms: terms(&title(&passage, true)).into(),
            heading_share: query.share_of(heading),
            has_figure: query.finds_figure_in(&passage.text),
            passage,
            bm25: None,
            dense: None,
            by_topic: None,
            reranked: None,
            answer: None,
            probability: 0.0,
        }
    }

    /// The passage's candidate, which is added if it is new.
    pub(super) fn among<'a>(candidates: &'a mut Vec<Self>, passage: Passage, query: &Query) -> &'a mut Self {
        let is_same =
            |known: &Self| known.passage.number == passage.number && known.passage.revision == passage.revision;
        let place = candidates.iter().position(is_same).unwrap_or(candidates.len());
        if place == candidates.len() {
            candidates.push(Self::new(passage, query));
        }
        &mut candidates[place]
    }

    /// Adds a route's hits, and notes their places in that route's field.
    pub(super) fn add(all: &mut Vec<Self>, hits: Vec<Hit>, query: &Query, field: fn(&mut Self) -> &mut Option<Place>) {
        for (Hit { passage, score }, rank) in hits.into_iter().zip(1..) {
            *field(Self::among(all, passage, query)) = Some(Place { rank, score });
        }
    }

    /// Whether its text or its heading has such a figure.
    pub(crate) fn gives(&self, measure: &Measure) -> bool {
        self.passage.headings.last().into_iter().chain([&self.passage.text]).any(|text| measure.is_given_in(text))
    }
}
