//! Compares an LLM's sentence with a passage, and one question with another, by their words.

use std::collections::BTreeMap;

use glovebox_text::sentences;

use super::Citation;
use crate::text::{Concept, Query, TermCounts, terms};
use crate::{Evidence, Language};

/// The words of a question that matter, each with whether `evidence` has it. The names of one thing give one word.
pub fn gist(question: &str, evidence: &[Evidence]) -> BTreeMap<String, bool> {
    let found = TermCounts::from(evidence.iter().flat_map(|passage| terms(&passage.text)).collect::<Vec<_>>());
    Query::new(question).concepts.iter().map(|concept| (concept.key(), concept.is_in(&found))).collect()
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
            section: self.section.clone(),
            page: self.page,
            page_label: self.page_label.clone(),
            quote: quotes.max_by_key(likeness).unwrap_or(&self.text).into(),
            figures: self.figures.clone(),
        }
    }
}
