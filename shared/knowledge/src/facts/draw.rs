//! Draws the facts by asking the manual each specification, as a driver would.

use std::collections::BTreeMap;

use glovebox_models::Models;
use glovebox_store::{Store, Tenant};

use super::Fact;
use crate::answer::verdict;
use crate::library::Revision;
use crate::search::{Candidate, Corpus, Search, Stage};
use crate::text::sides;
use crate::topics::{TOPICS, Topic, TopicGuess, TopicKind};
use crate::{Error, Knowledge, Language, Result, RetrieveRequest};

/// With the topic known and only passages that have its figure left, few need reranking.
const MAX_RERANKED: usize = 4;

impl Knowledge {
    /// Draws the document's fact sheet unless it has one. False if that must wait, since vectors are missing.
    pub async fn draw_fact_sheet(&self, tenant: &Tenant, document_id: &str) -> Result<bool> {
        let store = &self.store;
        let mut corpus = Corpus::all(store, tenant).await?;
        corpus.manuals.retain(|manual| manual.id == document_id);
        let Some(manual) = corpus.manuals.first() else { return Ok(true) };
        let revision = Revision { store, tenant, id: &manual.record.current.revision };
        if revision.facts().await?.is_some() {
            return Ok(true);
        }
        let stats = corpus.stats(store, &self.models).await?;
        if stats.vectors < stats.passages {
            return Ok(false);
        }
        let facts = draw(store, &self.models, &corpus).await;
        // A version that was removed meanwhile gets no blob again.
        if Corpus::all(store, tenant).await?.manual(revision.id).is_ok() {
            revision.put_facts(&facts?).await?;
        }
        Ok(true)
    }
}

/// By topic. `corpus` has one manual. Fails if the models or the vectors are missing, since words alone err too often.
async fn draw(store: &Store, models: &Models, corpus: &Corpus) -> Result<BTreeMap<String, Vec<Fact>>> {
    let language = if corpus.has_language(Language::Zh) { Language::Zh } else { Language::En };
    let mut facts = BTreeMap::new();
    for topic in TOPICS.iter().filter(|topic| topic.kind == TopicKind::Specification) {
        let request = RetrieveRequest { query: topic.name.get(language).into(), ..RetrieveRequest::default() };
        let mut search = Search::by_words(store, models, corpus, &request).await?;
        search.topic = Some(TopicGuess::new(topic, 1.0));
        search.by_meaning().await?;
        let mut wanted = Stage::Meaning;
        // An entry is shown with no question beside it, so its passage must name the topic.
        let words = TopicGuess::new(topic, 1.0);
        let has_figure = |found: &Candidate| topic.measure().is_none_or(|measure| found.gives(measure));
        search.keep(|found| {
            words.is_named_in(&found.terms) && !words.look_alike_is_named_in(&found.title_terms) && has_figure(found)
        });
        if !verdict::is_hopeless(&search) {
            search.rerank(search.contenders().min(MAX_RERANKED)).await?;
            wanted = Stage::Reranked;
        }
        if search.stage != wanted {
            return Err(Error::unavailable("models_missing", search.finish().await?.notes.join("; ")));
        }
        let has_an_answer = verdict::has_an_answer(&search);
        let answers =
            search.candidates.iter().filter(|found| has_an_answer && verdict::is_close(&search.candidates[0], found));
        let mut own: Vec<Fact> = Vec::new();
        for fact in answers.filter_map(|found| fact(&search, topic, found, language)) {
            if own.iter().all(|known| (&known.value, &known.variant) != (&fact.value, &fact.variant)) {
                own.push(fact);
            }
        }
        facts.insert(topic.id.clone(), own);
    }
    Ok(facts)
}

fn fact(search: &Search, topic: &Topic, candidate: &Candidate, language: Language) -> Option<Fact> {
    let passage = &candidate.passage;
    let quote = if passage.is_row { &passage.text } else { &passage.text[candidate.best_sentence(&search.query)] };
    let quantities = topic.measure().map(|measure| measure.quantities(quote));
    // What is named after the last figure that was picked out belongs to another.
    let end = quantities.iter().flatten().last().map_or(quote.len(), |last| last.bytes.end);
    let variant =
        sides(&format!("{}\n{}", passage.headings.last().map_or("", String::as_str), &quote[..end]), language);
    let value = quantities.map(|all| {
        let mut texts: Vec<_> = all.into_iter().map(|one| one.text).collect();
        texts.dedup();
        texts.join("; ")
    });
    (value.as_deref() != Some("")).then(|| Fact {
        value,
        variant: Some(variant.join(", ")).filter(|variant| !variant.is_empty()),
        quote: quote.to_owned(),
        page: passage.page,
        page_label: passage.page_label.clone(),
        pin: None,
    })
}
