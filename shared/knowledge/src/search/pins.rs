//! Finds the passages that an operator has pinned as answers.

use std::ops::Range;

use glovebox_store::{Passage, PinRecord, SearchScope, Store, Tenant};

use super::{Candidate, Search};
use crate::Result;
use crate::text::{Query, terms};

/// A pin overrules the search, so its topic must be all but certain.
const MIN_TOPIC_PROBABILITY: f32 = 0.8;
const MAX_HITS: u32 = 50;

/// The passage that has the quote, nearest to the page, and the quote's bytes. So a pin outlasts a new version.
pub(crate) async fn locate(
    store: &Store,
    tenant: &Tenant,
    revision: &str,
    pin: &PinRecord,
) -> Result<Option<(Passage, Range<usize>)>> {
    let scope = SearchScope { tenant: tenant.clone(), revisions: vec![revision.to_owned()] };
    let hits = store.index.by_terms(&scope, &terms(&pin.quote), MAX_HITS).await?;
    let found = hits.into_iter().filter_map(|hit| Some((hit.passage.text.find(&pin.quote)?, hit.passage)));
    let nearest = found.min_by_key(|(_, passage)| passage.page.abs_diff(pin.page));
    Ok(nearest.map(|(start, passage)| (passage, start..start + pin.quote.len())))
}

impl Search<'_> {
    /// Leaves only the passages that are pinned for this question, if there are any, and says whether it did.
    pub(crate) async fn keep_pinned(&mut self) -> Result<bool> {
        let corpus = self.corpus;
        let topic = self.topic_at(MIN_TOPIC_PROBABILITY).map(|guess| &guess.topic.id);
        for manual in &corpus.manuals {
            for pin in &manual.record.pins {
                let is_asked = pin.question.as_ref().is_some_and(|text| Query::new(text).asks_the_same(&self.query));
                if (is_asked || topic.is_some() && pin.topic.as_ref() == topic)
                    && let Some((passage, bytes)) =
                        locate(self.store, &corpus.tenant, &manual.record.current.revision, pin).await?
                {
                    Candidate::among(&mut self.candidates, passage, &self.query).answer = Some(bytes);
                }
            }
        }
        let has_pins = self.candidates.iter().any(|found| found.answer.is_some());
        if has_pins {
            self.candidates.retain(|found| found.answer.is_some());
            // Several pins, such as the front and the rear tyres', keep the search's order.
            self.candidates.iter_mut().for_each(|found| found.probability = 1.0);
            self.note("an operator has pinned this answer".into());
        }
        Ok(has_pins)
    }
}
