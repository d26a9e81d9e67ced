//! What the best passage's probability is enough for. A search always finds something, and a wrong answer is worse than none.

use crate::Language;
use crate::search::{Candidate, Search, Stage};
use crate::text::{Query, TermCounts, forbidden_by, terms, variant_name, variants};
use crate::topics::{KNOWN_TOPIC, POSSIBLE_TOPIC, TopicKind, UNNAMED_LAMP};

/// The least [`support`] for an answer, and where a wrong one could hurt someone.
const ANSWER: f32 = 0.55;
const ANSWER_ON_SAFETY: f32 = 0.62;
/// Without the models. Few practice questions share their answer's words, so these probabilities are low.
const ANSWER_BY_WORDS: f32 = 0.45;
const SUPPORTERS: usize = 5;
const NAME_THE_PAGE: f32 = 0.25;
/// Of all candidates together, before the reranker has run.
const RERANK: f32 = 0.05;
/// Without the models, nothing else tells a passage that shares one word from one that answers.
const MIN_WORDS: f32 = 0.5;
const SAY_NO: f32 = 0.7;
/// Shares of the best passage's probability.
const CLOSE: f32 = 0.2;
const ACCOMPANY: f32 = 0.05;

pub(crate) enum Verdict {
    Answer,
    /// Each of these versions of the car has another answer.
    Which(Vec<String>),
    Perhaps,
    NotSaid,
}

pub(crate) fn of(search: &Search) -> Verdict {
    match &search.candidates[..] {
        [best, ..] if lacks_the_part(search, best) => Verdict::NotSaid,
        [best, ..] if search.stage == Stage::Words && !has_the_words(&search.query, best) => Verdict::NotSaid,
        [best, ..] if has_an_answer(search) => close_variants(search, best).map_or(Verdict::Answer, Verdict::Which),
        // Words alone are too often wrong to send anyone to a page.
        [best, ..] if best.reranked.is_some() && support(&search.candidates) >= NAME_THE_PAGE => Verdict::Perhaps,
        _ => Verdict::NotSaid,
    }
}

/// Whether the question names a part that the manual has under no name: engine oil, asked of an electric car.
///
/// It is no such part if it is only a driver's word for a topic that the best passage is on: "donut", for the spare wheel.
/// A procedure vouches for none, since the steps for one part are not those for another.
fn lacks_the_part(search: &Search, best: &Candidate) -> bool {
    let topic = search
        .topic_at(POSSIBLE_TOPIC)
        .filter(|guess| guess.topic.kind != TopicKind::Procedure && guess.is_named_in(&best.terms));
    let mut absent = search.query.concepts.iter().filter(|concept| concept.is_part && concept.is_absent);
    absent.any(|part| topic.is_none_or(|guess| !part.is_in(&guess.topic.drivers_terms())))
}

fn has_the_words(query: &Query, best: &Candidate) -> bool {
    // Across languages, a word that the glossary lacks cannot match.
    let is_foreign = Language::of(&best.passage.text) != query.language;
    let words = || query.concepts.iter().filter(|word| word.is_in_glossary || !is_foreign);
    let held: f32 = words().filter(|word| word.is_in(&best.terms)).map(|word| word.weight).sum();
    held >= MIN_WORDS * words().map(|word| word.weight).sum::<f32>()
}

pub(crate) fn has_an_answer(search: &Search) -> bool {
    let is_on_safety = search.topic_at(KNOWN_TOPIC).is_some_and(|guess| guess.topic.safety);
    let bar = if is_on_safety { ANSWER_ON_SAFETY } else { ANSWER };
    support(&search.candidates) >= if search.stage == Stage::Words { ANSWER_BY_WORDS } else { bar }
}

/// The probability of the one or two passages that an answer shows, with that of their pages and sections.
///
/// A manual says many things several times, and those passages share the probability. So the next best count half.
fn support(candidates: &[Candidate]) -> f32 {
    let Some(best) = candidates.first() else { return 0.0 };
    let shown = || candidates.iter().take(2).filter(|found| is_close(best, found)).map(|found| &found.passage);
    let share = |Candidate { passage, probability, .. }: &Candidate| {
        let is_shown = shown().any(|own| own == passage);
        let is_beside = shown().any(|own| own.page == passage.page || own.section == passage.section);
        // Another manual that answers as well is no reason to doubt this one. Another row of the table is.
        if is_shown || passage.revision != best.passage.revision {
            *probability
        } else if passage.is_row {
            0.0
        } else {
            probability * if is_beside { 1.0 } else { 0.5 }
        }
    };
    candidates.iter().take(SUPPORTERS).map(share).sum()
}

pub(crate) fn is_hopeless(search: &Search) -> bool {
    search.candidates.iter().map(|found| found.probability).sum::<f32>() < RERANK
}

/// Whether the rival is often the right one, and so shares the answer's room. Two manuals may be of two cars, and never do.
pub(crate) fn is_close(best: &Candidate, rival: &Candidate) -> bool {
    may_accompany(best, rival) && rival.probability >= CLOSE * best.probability
}

/// A lower bar, for a passage that is shown if there is room.
pub(super) fn may_accompany(best: &Candidate, rival: &Candidate) -> bool {
    rival.passage.revision == best.passage.revision && rival.probability >= ACCOMPANY * best.probability
}

/// Whether a "no" in Glovebox's own words is safe: the sentence forbids just what was asked, with no further condition.
pub(super) fn is_a_no(search: &Search, sentence: &str) -> bool {
    let says_no_more_than = |one: &str, other: &str| {
        let other = TermCounts::from(terms(&format!("{other} car 车辆")));
        Query::new(one).concepts.iter().all(|concept| concept.is_in(&other))
    };
    let question = &search.request.query;
    let is_sure = search.query.asks_permission && search.candidates[0].probability >= SAY_NO;
    is_sure
        && forbidden_by(sentence)
            .is_some_and(|deed| deed.contains(char::is_alphabetic) && says_no_more_than(&deed, question))
}

pub(super) fn names_no_lamp(search: &Search) -> bool {
    search.topic_at(KNOWN_TOPIC).is_some_and(|guess| guess.topic.id == UNNAMED_LAMP)
}

/// A question about the diesel is not answered by a row on the petrol engine alone.
pub(super) fn drop_other_variants(search: &mut Search) {
    if let [asked] = variants(&search.request.query)[..] {
        search
            .keep(|found| !found.passage.is_row || !matches!(variants(&found.passage.text)[..], [own] if own != asked));
    }
}

/// If the question names no version of the car, and the two best answers are other figures for other versions.
fn close_variants(search: &Search, best: &Candidate) -> Option<Vec<String>> {
    let query = &search.query;
    let rival = search.candidates.get(1).filter(|rival| is_close(best, rival))?;
    let topic = search.topic_at(KNOWN_TOPIC).and_then(|guess| guess.topic.measure());
    let read = |candidate: &Candidate| {
        let sentence = &candidate.passage.text[candidate.best_sentence(query)];
        let heading = candidate.passage.headings.last().map_or("", String::as_str);
        let [variant] = variants(&format!("{heading}\n{sentence}"))[..] else { return None };
        let figures = topic.iter().chain(&query.measures).flat_map(|measure| measure.quantities(sentence));
        Some((variant, figures.map(|figure| figure.text).collect::<Vec<_>>()))
    };
    let ((one, its_figures), (other, other_figures)) = read(best).zip(read(rival))?;
    let is_open = one != other && its_figures != other_figures && variants(&search.request.query).is_empty();
    is_open.then(|| [one.min(other), one.max(other)].map(|variant| variant_name(variant, query.language)).into())
}
