//! Finds the passages that an operator has pinned as answers.

use std::ops::Range;

use glovebox_store::{Passage, PinRecord, SearchScope, Store, Tenant};

use super::{Candidate, Search};
use crate::text::{Query, sides, terms};
use crate::topics::SURE_TOPIC;
use crate::{Language, Result};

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

/// Whether the question names a fuel or a side, and the pin only others: the petrol engine's oil, asked of a diesel.
fn is_for_another(pin: &PinRecord, question: &str) -> bool {
    let [asked, own] = [question, pin.variant.as_ref().unwrap_or(&pin.quote)].map(|text| sides(text, Language::En));
    !own.is_empty() && !asked.iter().all(|side| own.contains(side))
}

impl Search<'_> {
    /// Leaves only the passages that are pinned for this question, if there are any, and says whether it did.
    pub(crate) async fn keep_pinned(&mut self) -> Result<bool> {
        let corpus = self.corpus;
        let topic = self.topic_at(SURE_TOPIC).map(|guess| &guess.topic.id);
        for manual in &corpus.manuals {
            for pin in &manual.record.pins {
                let is_asked = pin.question.as_ref().is_some_and(|text| Query::new(text).asks_the_same(&self.query));
                let is_on_the_topic = topic.is_some() && pin.topic.as_ref() == topic;
                if (is_asked || is_on_the_topic && !is_for_another(pin, &self.request.query))
                    && let Some((passage, bytes)) =
                        locate(self.store, &corpus.tenant, &manual.record.current.revision, pin).await?
                {
                    let answer = &mut Candidate::among(&mut self.candidates, passage, &self.query).answer;
                    let other = answer.take().unwrap_or(bytes.clone());
                    *answer = Some(bytes.start.min(other.start)..bytes.end.max(other.end));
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
