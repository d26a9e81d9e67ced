//! The figure of an answer that is in another language than the question, so that it can be said in the driver's.

use super::StatedFigure;
use super::excerpt::Excerpt;
use crate::Language;
use crate::search::Search;
use crate::text::{Quantity, forbids, is_conditional, negates, sides, variants};
use crate::topics::KNOWN_TOPIC;

/// None unless each figure can be told from the others. A ban or a condition is never reduced to its figure.
pub(super) fn in_the_drivers_language(search: &Search, sentence: &Excerpt) -> Option<StatedFigure> {
    let language = search.query.language;
    let text = if sentence.passage.is_row { &sentence.passage.text } else { sentence.text() };
    if Language::of(&sentence.passage.text) == language {
        return None;
    }
    let topic = search.topic_at(KNOWN_TOPIC);
    let mut measures = topic.and_then(|guess| guess.topic.measure()).into_iter().chain(search.query.measures.clone());
    let mut quantities =
        measures.find_map(|measure| Some(measure.quantities(text)).filter(|found| !found.is_empty()))?;
    // A sign, a fraction, a spaced thousand or a footnote's mark would be lost from its number.
    let is_a_part = |one: &Quantity| {
        let before = &text[..one.bytes.start];
        before.ends_with(['-', '−', '–', '/', '[', '<', '>', '≤', '≥']) || before.trim_end().ends_with(char::is_numeric)
    };
    if quantities.iter().any(is_a_part) {
        return None;
    }
    // One in brackets after another is the same in other units.
    let first = quantities[0].bytes.start;
    quantities.retain(|one| one.bytes.start == first || !text[..one.bytes.start].ends_with(['(', '（']));

    // In "2.5 bar at the front and 2.7 bar at the rear", each side follows its figure.
    if !sides(&text[quantities.last()?.bytes.end..], language).is_empty() {
        return None;
    }
    let starts = [0].into_iter().chain(quantities.iter().map(|one| one.bytes.end));
    let label = |(start, one): (usize, &Quantity)| sides(&text[start..one.bytes.start], language).join(language.gap());
    let labels: Vec<_> = starts.zip(&quantities).map(label).collect();
    // A figure for "diesel / petrol" is for any car.
    let is_for_all = labels.len() == 1 && variants(&labels[0]).len() > 1;
    let labels = if is_for_all { vec![String::new()] } else { labels };
    let is_distinct = |(place, label): (usize, &String)| !label.is_empty() && !labels[..place].contains(label);
    if labels.len() > 1 && !labels.iter().enumerate().all(is_distinct) {
        return None;
    }
    let values = labels.iter().zip(&quantities).map(|(label, one)| format!("{label} {}", one.text).trim().to_owned());
    let named = topic.filter(|guess| guess.topic.measure().is_some() && guess.is_named_in(&search.candidates[0].terms));
    let has_a_condition = negates(text) || is_conditional(text) || text[..first].contains([',', '，']);
    Some(StatedFigure {
        name: named.map(|guess| guess.topic.name.get(language).to_owned()),
        values: values.collect(),
        needs_the_sentence: forbids(text) || !sentence.passage.is_row && has_a_condition,
    })
}
