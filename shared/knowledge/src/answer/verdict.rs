//! What the best passage's probability is enough for. A search always finds something, and a wrong answer is worse than none.

use crate::Language;
use crate::search::{Candidate, Search, Stage};
use crate::text::{Query, TermCounts, forbidden_by, is_conditional, terms, variant_name, variants};
use crate::topics::{KNOWN_TOPIC, POSSIBLE_TOPIC, SURE_TOPIC, TopicGuess, TopicKind, UNNAMED_LAMP};

/// The least [`support`] for an answer, and where a wrong one could hurt someone.
const ANSWER: f32 = 0.55;
const ANSWER_ON_SAFETY: f32 = 0.62;
/// Without the models. Few practice questions share their answer's words, so these probabilities are low.
const ANSWER_BY_WORDS: f32 = 0.45;
/// For a passage that states the specification asked for: its probability, and its share of all passages'.
const FACT: f32 = 0.1;
const FACT_SHARE: f32 = 0.6;
const SUPPORTERS: usize = 8;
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
        [best, ..] if is_on_something_else(search, best) => Verdict::NotSaid,
        [best, ..] if search.stage == Stage::Words && !has_the_words(&search.query, best) => Verdict::NotSaid,
        [best, ..] if has_an_answer(search) && !may_hide_a_ban(search, best) => {
            close_variants(search, best).map_or(Verdict::Answer, Verdict::Which)
        }
        // Words alone are too often wrong to send anyone to a page.
        [best, ..] if best.reranked.is_some() && support(search) >= NAME_THE_PAGE => Verdict::Perhaps,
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

/// Whether the passage has neither a part that the question names, nor any of the manuals' words for its topic.
fn is_on_something_else(search: &Search, best: &Candidate) -> bool {
    let lacks_a_part = search.query.concepts.iter().any(|concept| concept.is_part && !concept.is_in(&best.terms));
    lacks_a_part && search.topic_at(SURE_TOPIC).is_some_and(|guess| !guess.is_named_in(&best.terms))
}

/// Whoever asks for leave on a matter of safety takes any answer without a "no" for a yes. So it must be on just that.
fn may_hide_a_ban(search: &Search, best: &Candidate) -> bool {
    let is_risky = |guess: &&TopicGuess| guess.topic.safety && guess.topic.kind == TopicKind::Prohibition;
    let opens_with_a_ban = forbidden_by(&best.passage.text[best.best_sentence(&search.query)]).is_some();
    let topic = search.topic_at(KNOWN_TOPIC).filter(is_risky);
    search.query.asks_permission && !opens_with_a_ban && topic.is_some_and(|guess| !guess.is_named_in(&best.terms))
}

/// By words alone, a passage that lacks half of the question's is no answer, and so no rival to one that has them.
pub(super) fn rule_out_chance_hits(search: &mut Search) {
    let Search { stage, query, candidates, .. } = search;
    if *stage == Stage::Words && candidates.iter().any(|found| has_the_words(query, found)) {
        let others: Vec<_> = candidates.extract_if(.., |found| !has_the_words(query, found)).collect();
        search.rank();
        // They stay in the evidence.
        search.candidates.extend(others.into_iter().map(|found| Candidate { probability: 0.0, ..found }));
    }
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
    support(search) >= if search.stage == Stage::Words { ANSWER_BY_WORDS } else { bar } || states_the_fact(search)
}

/// Whether the best passage names the specification, gives its figure, and has no rival.
///
/// The reranker is unsure of a bare row, which has none of a driver's words: "Overall length: 3746".
fn states_the_fact(search: &Search) -> bool {
    let Some((guess, best)) = search.topic_at(KNOWN_TOPIC).zip(search.candidates.first()) else { return false };
    let all: f32 = search.candidates.iter().map(|found| found.probability).sum();
    let sentence = &best.passage.text[best.best_sentence(&search.query)];
    best.probability >= FACT.max(FACT_SHARE * all)
        && guess.is_named_in(&best.terms)
        && !guess.look_alike_is_named_in(&best.title_terms)
        && guess.topic.measure().is_some_and(|measure| measure.is_given_in(sentence))
}

/// The probability of the one or two passages that an answer shows, with that of their pages and sections.
///
/// A manual says many things several times, and those passages share the probability. So one that gives the same figure
/// counts in full, and the next best count half.
fn support(search: &Search) -> f32 {
    let [best, ..] = &search.candidates[..] else { return 0.0 };
    let best_ones = || search.candidates.iter().take(SUPPORTERS);
    let shown = || best_ones().take(2).filter(|found| is_close(best, found)).map(|found| &found.passage);
    let its_figures = figures(search, best);
    let share = |found: &Candidate| {
        let passage = &found.passage;
        let is_of_another_manual = passage.revision != best.passage.revision;
        let is_its_best = || {
            best_ones().find(|one| one.passage.revision == passage.revision).is_some_and(|one| one.passage == *passage)
        };
        match () {
            _ if shown().any(|own| own == passage) => 1.0,
            _ if figures(search, found).iter().any(|figure| its_figures.contains(figure)) => 1.0,
            // Another manual that answers as well is no reason to doubt this one. Another row of the table is.
            _ if is_of_another_manual => f32::from(is_its_best()),
            _ if passage.is_row => 0.0,
            _ if shown().any(|own| own.page == passage.page || own.section == passage.section) => 1.0,
            _ => 0.5,
        }
    };
    best_ones().map(|found| found.probability * share(found)).sum()
}

/// Those of the kind asked for, in the sentence that answers.
fn figures(search: &Search, candidate: &Candidate) -> Vec<String> {
    let query = &search.query;
    let sentence = &candidate.passage.text[candidate.best_sentence(query)];
    let measures = query.topic_measure.iter().chain(&query.measures);
    measures.flat_map(|measure| measure.quantities(sentence)).map(|figure| figure.text).collect()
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
    let (question, best) = (&search.request.query, &search.candidates[0]);
    let heading = best.passage.headings.last().map_or("", String::as_str);
    let has_a_condition = is_conditional(sentence) || is_conditional(heading) || heading.contains(char::is_numeric);
    let is_the_same = |deed: String| says_no_more_than(&deed, question) && says_no_more_than(question, &deed);
    let is_sure = search.query.asks_permission && best.probability >= SAY_NO && !has_a_condition;
    is_sure && forbidden_by(sentence).filter(|deed| deed.contains(char::is_alphabetic)).is_some_and(is_the_same)
}

pub(super) fn names_no_lamp(search: &Search) -> bool {
    search.topic_at(KNOWN_TOPIC).is_some_and(|guess| guess.topic.id == UNNAMED_LAMP)
}

/// A question about the diesel is not answered by a row on the petrol engine alone, nor by a figure under its heading.
pub(super) fn drop_other_variants(search: &mut Search) {
    let [asked] = variants(&search.request.query)[..] else { return };
    let wants_a_figure = search.query.has_its_figure("").is_some();
    search.keep(|Candidate { passage, .. }| {
        let heading = passage.headings.last().filter(|_| wants_a_figure).map_or("", String::as_str);
        let named = variants(&format!("{heading}\n{}", passage.text));
        let is_named_as_the_subject = passage.is_row || !variants(heading).is_empty();
        !(is_named_as_the_subject && matches!(named[..], [own] if own != asked))
    });
}

/// If the question names no version of the car, and the two best answers are other figures for other versions.
fn close_variants(search: &Search, best: &Candidate) -> Option<Vec<String>> {
    let query = &search.query;
    let rival = search.candidates.get(1).filter(|rival| is_close(best, rival))?;
    let read = |candidate: &Candidate| {
        let sentence = &candidate.passage.text[candidate.best_sentence(query)];
        let heading = candidate.passage.headings.last().map_or("", String::as_str);
        let [variant] = variants(&format!("{heading}\n{sentence}"))[..] else { return None };
        Some((variant, figures(search, candidate)))
    };
    let ((one, its_figures), (other, other_figures)) = read(best).zip(read(rival))?;
    let is_open = one != other && its_figures != other_figures && variants(&search.request.query).is_empty();
    is_open.then(|| [one.min(other), one.max(other)].map(|variant| variant_name(variant, query.language)).into())
}
