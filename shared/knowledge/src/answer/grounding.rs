//! Compares an LLM's sentence with a passage, and one question with another, by their words.

use std::collections::BTreeMap;

use glovebox_text::sentences;

use super::Citation;
use super::extract::numbers;
use crate::text::{Concept, Query, TermCounts, is_a_side, terms};
use crate::{Evidence, Language};

/// The words of a question that matter, each with whether `evidence` has it. The names of one thing give one word.
pub fn gist(question: &str, evidence: &[Evidence]) -> BTreeMap<String, bool> {
    let found = TermCounts::from(evidence.iter().flat_map(|passage| terms(&passage.text)).collect::<Vec<_>>());
    Query::new(question).concepts.iter().map(|concept| (concept.key(), concept.is_in(&found))).collect()
}

/// False if the sentence gives a figure to another subject than the passages do: the front tyres' to the rear.
///
/// That is so if a clause of the passages that has another figure fits the words around it better than any that has it.
pub fn ties_its_figures(sentence: &str, evidence: &[Evidence]) -> bool {
    let mut known: Vec<(Vec<&str>, TermCounts)> = Vec::new();
    for passage in evidence {
        let heading = passage.section.rsplit(" > ").next().unwrap_or_default();
        let lines = sentences(&passage.text).into_iter().map(|bytes| &passage.text[bytes]);
        for line in lines {
            let clauses = clauses_with_a_figure(line);
            // What a row or a sentence is about stands at its start, and holds for all its figures.
            let subject = line.split([';', '；']).next().filter(|start| numbers(start).next().is_none());
            let words = |clause| terms(&format!("{heading}\n{}\n{clause}", subject.unwrap_or_default())).into();
            known.extend(clauses.into_iter().map(|clause| (numbers(clause).collect(), words(clause))));
        }
    }
    clauses_with_a_figure(sentence).into_iter().all(|clause| {
        let mut words = Query::new(clause).concepts;
        words.retain(|word| !word.said().contains(char::is_numeric));
        let fit = |terms: &TermCounts| words.iter().filter(|word| word.is_in(terms)).count();
        let names_a_side =
            |terms: &TermCounts| words.iter().filter(|word| is_a_side(word) && word.is_in(terms)).count();
        let names_a_part = |terms: &TermCounts| words.iter().filter(|word| word.is_part && word.is_in(terms)).count();
        numbers(clause).all(|number| {
            let best = |has_it: bool| {
                let clauses = known.iter().filter(|(figures, _)| figures.contains(&number) == has_it);
                clauses.map(|(_, terms)| (names_a_side(terms) + names_a_part(terms), fit(terms))).max()
            };
            match (best(true), best(false)) {
                (Some((own_subject, own_fit)), Some((subject, fit))) => subject <= own_subject || fit < own_fit,
                _ => true,
            }
        })
    })
}

/// Cuts a sentence after each clause that has a figure. What is left over belongs to the last.
fn clauses_with_a_figure(sentence: &str) -> Vec<&str> {
    let separators = [", ", "; ", " and ", " but ", " while ", "，", "；", "、", "和", "而"];
    let mut cuts: Vec<_> = separators.iter().flat_map(|one| sentence.match_indices(one)).map(|(at, _)| at).collect();
    cuts.sort_unstable();
    let mut ends = vec![0];
    for cut in cuts {
        let has_a_figure = |text: &str| numbers(text).next().is_some();
        if has_a_figure(&sentence[ends[ends.len() - 1]..cut]) && has_a_figure(&sentence[cut..]) {
            ends.push(cut);
        }
    }
    ends.push(sentence.len());
    ends.windows(2).map(|pair| &sentence[pair[0]..pair[1]]).filter(|clause| numbers(clause).next().is_some()).collect()
}

impl Evidence {
    /// Whether a third of the sentence's words are the passage's. It proves nothing, and only stops what is far off.
    pub fn may_bear_out(&self, sentence: &str) -> bool {
        let said = Query::new(sentence);
        let own = TermCounts::from(terms(&format!("{}\n{}", self.section, self.text)));
        // Across languages, only figures and the glossary's words can be compared.
        let is_foreign = said.language != Language::of(&self.text);
        let mut comparable = said.concepts;
        comparable.retain(|concept| concept.is_in_glossary || !is_foreign || concept.said().contains(char::is_numeric));
        let held = comparable.iter().filter(|concept| concept.is_in(&own)).count();
        held > 0 && 3 * held >= comparable.len()
    }

    /// It quotes the passage's sentence that is most like `sentence`.
    pub fn citation_for(&self, sentence: &str) -> Citation {
        let said = Query::new(sentence);
        let likeness = |quote: &&str| {
            let own = TermCounts::from(terms(quote));
            let weight = |concept: &Concept| if concept.said().contains(char::is_numeric) { 3 } else { 1 };
            said.concepts.iter().filter(|concept| concept.is_in(&own)).map(weight).sum::<usize>()
        };
        let quotes = sentences(&self.text).into_iter().rev().map(|range| &self.text[range]);
        Citation {
            document: self.document.clone(),
            document_id: self.document_id.clone(),
            version: self.version,
            sample: self.sample,
            scanned: self.scanned,
            section: self.section.clone(),
            page: self.page,
            page_label: self.page_label.clone(),
            quote: quotes.max_by_key(likeness).unwrap_or(&self.text).into(),
            figures: self.figures.clone(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_must_stay_with_its_subject() {
        let passage = |text: &str| Evidence { text: text.into(), ..Evidence::default() };
        let evidence = [
            "Load: Light; Front: 2.5 bar; Rear: 2.7 bar",
            "Circuit: Horn; Rating: 15 A",
            "Circuit: Wiper; Rating: 20 A",
        ]
        .map(passage);
        for (sentence, is_right) in [
            ("Use 2.5 bar at the front and 2.7 bar at the rear.", true),
            ("Use 2.7 bar at the front and 2.5 bar at the rear.", false),
            ("Front and rear take 2.5 and 2.7 bar.", true),
            ("The rear tyres take 2.5 bar.", false),
            ("前面 2.5 bar，后面 2.7 bar。", true),
            ("前面 2.7 bar，后面 2.5 bar。", false),
            ("The horn's fuse is 15 A.", true),
            ("The horn's fuse is 20 A.", false),
        ] {
            assert_eq!(ties_its_figures(sentence, &evidence), is_right, "{sentence}");
        }
    }
}
