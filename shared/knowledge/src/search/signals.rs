//! What the [decision](super::decision) is made from. Each signal is a number that says something of one candidate.

use super::Candidate;
use super::candidate::Place;
use crate::Language;
use crate::text::{Query, TermCounts, forbids, terms};
use crate::topics::TopicGuess;

/// A reranker's logit says no more beyond this.
const MAX_LOGIT: f32 = 8.0;
const FULL_MANUAL_PASSAGES: f32 = 500.0;

pub type Signals = Vec<(&'static str, f32)>;

/// What is known of the search as a whole, against which each candidate is measured.
pub(super) struct Field<'a> {
    query: &'a Query,
    topic: Option<&'a TopicGuess>,
    all: &'a [Candidate],
    is_embedder_built_in: bool,
    passages: u32,
    usual_length: f32,
    best_bm25: f32,
    best_by_concepts: f32,
    best_by_topic: f32,
    /// The lowest and the highest that the vector search gave.
    cosines: (f32, f32),
    is_topic_in_the_manual: bool,
    best_logit: f32,
}

impl<'a> Field<'a> {
    pub(super) fn new(
        query: &'a Query,
        topic: Option<&'a TopicGuess>,
        is_embedder_built_in: bool,
        passages: u32,
        all: &'a [Candidate],
    ) -> Self {
        let scores = |place: fn(&Candidate) -> Option<Place>| all.iter().filter_map(place).map(|place| place.score);
        let usual_length = all.iter().map(|one| one.terms.len()).sum::<f32>() / all.len() as f32;
        Self {
            query,
            topic,
            all,
            is_embedder_built_in,
            passages,
            usual_length,
            best_bm25: scores(|one| one.bm25).fold(f32::EPSILON, f32::max),
            best_by_concepts: all.iter().map(|one| query.bm25(&one.terms, usual_length)).fold(f32::EPSILON, f32::max),
            best_by_topic: scores(|one| one.by_topic).fold(f32::EPSILON, f32::max),
            cosines: (
                scores(|one| one.dense).reduce(f32::min).unwrap_or(0.0),
                scores(|one| one.dense).fold(0.0, f32::max),
            ),
            is_topic_in_the_manual: topic.is_some_and(|topic| all.iter().any(|one| topic.is_named_in(&one.terms))),
            best_logit: all.iter().filter_map(logit).reduce(f32::max).unwrap_or(0.0),
        }
    }

    pub(super) fn signals(&self, candidate: &Candidate) -> Signals {
        [&self.of_words(candidate)[..], &self.of_meaning(candidate), &self.of_reranker(candidate)].concat()
    }

    fn of_words(&self, candidate: &Candidate) -> [(&'static str, f32); 18] {
        let Self { query, .. } = self;
        let Candidate { passage, terms, title_terms, .. } = candidate;
        let parts = || query.concepts.iter().filter(|concept| concept.is_part);
        let language = Language::of(&passage.text);
        let coverage = query.share_in(terms);
        let is_foreign = f32::from(language != query.language);
        [
            ("constant", 1.0),
            ("short_manual", self.shortness()),
            ("question_in_short_manual", coverage * self.shortness()),
            ("across_languages", is_foreign),
            ("chinese_passage", f32::from(language == Language::Zh)),
            ("row", f32::from(passage.is_row)),
            ("length", (terms.len() / self.usual_length.max(1.0) + 0.1).ln()),
            ("bm25", candidate.bm25.map_or(0.0, |place| place.score / self.best_bm25)),
            ("bm25_of_synonyms", query.bm25(terms, self.usual_length) / self.best_by_concepts),
            ("question_in_passage", coverage),
            ("question_in_foreign_passage", coverage * is_foreign),
            ("question_in_title", query.share_in(title_terms)),
            ("heading_in_question", candidate.heading_share),
            ("question_not_in_manual", query.unknown_share()),
            ("part_not_in_manual", f32::from(parts().any(|part| part.is_absent))),
            ("part_not_in_passage", f32::from(parts().any(|part| !part.is_in(terms)))),
            ("figure_given", f32::from(candidate.has_figure)),
            ("figure_lacking", f32::from(!query.measures.is_empty() && !candidate.has_figure)),
        ]
    }

    fn of_meaning(&self, candidate: &Candidate) -> [(&'static str, f32); 13] {
        let (lowest, highest) = self.cosines;
        // Cosines lie close together, so one that is not on the list is little below the last that is.
        let cosine = candidate.dense.map_or(lowest, |place| place.score);
        let share = (cosine - lowest) / (highest - lowest).max(f32::EPSILON);
        // Another embedder's cosines have another scale, so they are brought into the built-in one's usual range.
        let absolute = if self.is_embedder_built_in { cosine } else { 0.25 + 0.25 * share };
        let of_topic = |holds: &dyn Fn(&TopicGuess) -> bool| {
            self.topic.filter(|topic| holds(topic)).map_or(0.0, |topic| topic.probability)
        };
        let gives_figure = |guess: &TopicGuess| guess.topic.measure().map(|measure| candidate.gives(measure));
        [
            ("cosine", absolute),
            ("cosine_in_short_manual", absolute * self.shortness()),
            ("cosine_among_others", share),
            ("dense_rank", candidate.dense.map_or(0.0, |place| (place.rank as f32).sqrt().recip())),
            ("topic", of_topic(&|_| true)),
            (
                "topic_bm25",
                of_topic(&|_| true) * candidate.by_topic.map_or(0.0, |place| place.score / self.best_by_topic),
            ),
            ("topic_in_passage", of_topic(&|topic| topic.is_named_in(&candidate.terms))),
            ("topic_in_title", of_topic(&|topic| topic.is_named_in(&candidate.title_terms))),
            ("topic_not_in_manual", of_topic(&|_| !self.is_topic_in_the_manual)),
            ("look_alike_in_title", of_topic(&|topic| topic.look_alike_is_named_in(&candidate.title_terms))),
            ("figure_of_topic_lacking", of_topic(&|topic| gives_figure(topic) == Some(false))),
            ("figure_of_topic_given", of_topic(&|topic| gives_figure(topic) == Some(true))),
            ("near_in_section", self.near_in_section(candidate)),
        ]
    }

    /// 0 for a full manual. In a leaflet, some passage is by far the nearest to any question, which then says little.
    fn shortness(&self) -> f32 {
        (FULL_MANUAL_PASSAGES / self.passages.max(1) as f32).ln().clamp(0.0, 4.0)
    }

    /// How near the question the other passages of its section are.
    fn near_in_section(&self, candidate: &Candidate) -> f32 {
        let own = &candidate.passage;
        let is_beside = |other: &&Candidate| {
            other.passage.section == own.section
                && other.passage.number != own.number
                && other.passage.revision == own.revision
        };
        self.all
            .iter()
            .filter(is_beside)
            .filter_map(|other| other.dense)
            .map(|place| (place.rank as f32).sqrt().recip())
            .fold(0.0, f32::max)
    }

    fn of_reranker(&self, candidate: &Candidate) -> [(&'static str, f32); 10] {
        let own = logit(candidate).unwrap_or(0.0);
        let is_foreign = Language::of(&candidate.passage.text) != self.query.language;
        let is_a_ban = candidate.reranked.is_some() && self.query.asks_permission && forbids(&candidate.passage.text);
        let focus = candidate.reranked.as_ref().and_then(|_| candidate.focus(self.query).into_iter().next());
        let (sentence, share) = focus.map_or(("", 0.0), |(bytes, share)| (&candidate.passage.text[bytes], share));
        let sentence_terms = TermCounts::from(terms(sentence));
        let has_figure = self.query.has_its_figure(sentence);
        let needs_figure = self.query.topic_measure.is_some() && !self.query.measures.is_empty();
        let named = self.topic.filter(|topic| topic.is_named_in(&sentence_terms));
        [
            ("logit", own),
            ("foreign_logit", own * f32::from(is_foreign)),
            ("logit_behind_best", self.best_logit - own),
            ("ban_asked_about", f32::from(is_a_ban)),
            ("sentence_stands_out", share),
            ("question_in_sentence", self.query.share_in(&sentence_terms)),
            ("topic_in_sentence", named.map_or(0.0, |topic| topic.probability)),
            ("figure_in_sentence", f32::from(has_figure == Some(true))),
            ("figure_not_in_sentence", f32::from(has_figure == Some(false))),
            ("needed_figure_lacking", f32::from(needs_figure && has_figure == Some(false))),
        ]
    }
}

fn logit(candidate: &Candidate) -> Option<f32> {
    candidate.reranked.as_ref().map(|relevance| relevance.logit.clamp(-MAX_LOGIT, MAX_LOGIT))
}
