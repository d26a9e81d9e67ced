//! The entry point for searching and answering.
//!
//! A manual may be replaced during a search. Every result is therefore checked against the current manuals, and the
//! search is repeated if they have changed.

use std::sync::Arc;

use glovebox_models::Models;
use glovebox_store::{Store, Tenant};
use serde::{Deserialize, Serialize};
use tokio::sync::Semaphore;

use crate::answer::{continue_section, find, first_section};
use crate::search::{Corpus, Search, busy, fill_vectors};
use crate::topics::Topic;
use crate::{
    Answer, Error, Finding, FollowUp, Language, MAX_QUERY_CHARS, Question, Result, Retrieval, RetrieveRequest, Room,
    Subject, text,
};

/// Little work is lost when a process that makes vectors is stopped.
const VECTORS_PER_WRITE: u32 = 64;
/// Room for a heading and a short sentence.
const MIN_ANSWER_CHARS: usize = 100;
/// Less than the capacity of the models' queue, so that a search is refused before it starts and never midway.
const MAX_SEARCHES: usize = 24;

/// Searches the manuals, and answers from them. Cheap to clone.
#[derive(Clone)]
pub struct Knowledge {
    pub(crate) store: Store,
    pub(crate) models: Models,
    searches: Arc<Semaphore>,
}

/// What a complete index holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Health {
    pub documents: u32,
    pub passages: u32,
    /// The passages that have a vector of the present embedder.
    pub vectors: u32,
}

impl Knowledge {
    /// Opens no index and loads no model.
    pub fn new(store: Store, models: Models) -> Self {
        Self { store, models, searches: Arc::new(Semaphore::new(MAX_SEARCHES)) }
    }

    /// The best passages, however poor they are.
    pub async fn retrieve(&self, tenant: &Tenant, request: RetrieveRequest) -> Result<Retrieval> {
        request.check()?;
        let _place = self.searches.try_acquire().map_err(|_| busy())?;
        loop {
            let corpus = Corpus::for_request(&self.store, tenant, &request).await?;
            let retrieval = self.retrieve_from(&corpus, &request).await;
            if self.is_current(&corpus, &request).await? {
                return retrieval;
            }
        }
    }

    /// An outage is an error, and never [`Finding::NotSaid`].
    pub async fn answer(&self, tenant: &Tenant, question: Question) -> Result<Answer> {
        if question.room.chars < MIN_ANSWER_CHARS {
            return Err(Error::invalid("bad_max_chars", format!("max_chars must be at least {MIN_ANSWER_CHARS}")));
        }
        let Question { text, model, room, top_k, routes, thread, clearance, subject } = question;
        let mut request =
            RetrieveRequest { query: text, model, top_k, routes, clearance, ..RetrieveRequest::default() };
        request.check()?;
        let _place = self.searches.try_acquire().map_err(|_| busy())?;
        let follow_up = thread.as_ref().and_then(|thread| Some((text::follow_up(&request.query, thread)?, thread)));
        let as_said = request.clone();
        if let Some((kind, thread)) = follow_up {
            request.query =
                text::complete(kind, &thread.question, &request.query).chars().take(MAX_QUERY_CHARS).collect();
        }
        loop {
            let corpus = Corpus::for_request(&self.store, tenant, &request).await?;
            let answer = match follow_up {
                // If the manual was replaced meanwhile, the question is asked again.
                Some((FollowUp::More, thread)) if corpus.manual(&thread.revision).is_ok() => {
                    let finding =
                        continue_section(&self.store, &corpus, thread, text::asks_again(&as_said.query), room).await;
                    let retrieval = Retrieval { query: request.query.clone(), ..Retrieval::default() };
                    finding.map(|finding| Answer { finding, retrieval })
                }
                Some((FollowUp::About, _)) => self.answer_either(&corpus, [&request, &as_said], room).await,
                _ => self.answer_from(&corpus, &request, subject.as_ref(), room).await,
            };
            if self.is_current(&corpus, &request).await? {
                return answer;
            }
        }
    }

    /// Searches the index, and makes sure that it has every published passage. Loads no model.
    pub async fn check(&self, tenant: &Tenant) -> Result<Health> {
        loop {
            let corpus = Corpus::all(&self.store, tenant).await?;
            self.store.index.by_terms(&corpus.scope(), &["check".into()], 1).await?;
            let stats = corpus.stats(&self.store, &self.models).await;
            if corpus == Corpus::all(&self.store, tenant).await? {
                let documents = corpus.manuals.len() as u32;
                return stats.map(|stats| Health { documents, passages: stats.passages, vectors: stats.vectors });
            }
        }
    }

    /// Makes every vector that is missing, behind any question. For a server whose models have just arrived.
    pub async fn complete_vectors(&self, tenant: &Tenant) -> Result<()> {
        let scope = Corpus::all(&self.store, tenant).await?.scope();
        loop {
            match fill_vectors(&self.store, &self.models, &scope, VECTORS_PER_WRITE).await? {
                Ok(0) => return Ok(()),
                Ok(_) => {}
                Err(cause) => return Err(Error::unavailable("models_missing", cause)),
            }
        }
    }

    async fn retrieve_from(&self, corpus: &Corpus, request: &RetrieveRequest) -> Result<Retrieval> {
        if corpus.manuals.is_empty() {
            return Ok(nothing_to_search(request));
        }
        let mut search = Search::by_words(&self.store, &self.models, corpus, request).await?;
        search.by_meaning().await?;
        if !search.keep_pinned().await? {
            search.rerank(search.contenders()).await?;
        }
        search.finish().await
    }

    /// "It" may be the last answer's subject, or the car: "how much does it weigh?" is a question of its own.
    async fn answer_either(
        &self,
        corpus: &Corpus,
        [completed, as_said]: [&RetrieveRequest; 2],
        room: Room,
    ) -> Result<Answer> {
        let answer = self.answer_from(corpus, completed, None, room).await?;
        if matches!(answer.finding, Finding::Extract(_)) {
            return Ok(answer);
        }
        let alone = self.answer_from(corpus, as_said, None, room).await?;
        let is_about_the_car = alone
            .retrieval
            .topic
            .as_deref()
            .and_then(Topic::with_id)
            .is_some_and(|topic| topic.is_named_by(&as_said.query));
        Ok(if is_about_the_car { alone } else { answer })
    }

    async fn answer_from(
        &self,
        corpus: &Corpus,
        request: &RetrieveRequest,
        subject: Option<&Subject>,
        room: Room,
    ) -> Result<Answer> {
        if corpus.manuals.is_empty() {
            return Ok(Answer { finding: Finding::NoManual, retrieval: nothing_to_search(request) });
        }
        let whole = subject.filter(|subject| subject.is_read_whole);
        let Some(whole) = whole else { return self.search(corpus, request, subject, room).await };
        if whole.is_searched_first {
            let answer = self.search(corpus, request, subject, room).await?;
            if matches!(answer.finding, Finding::Extract(_)) {
                return Ok(answer);
            }
        }
        let by_titles = RetrieveRequest { query: whole.titles.join("; "), routes: None, ..request.clone() };
        let mut search = Search::by_words(&self.store, &self.models, corpus, &by_titles).await?;
        let finding = first_section(&mut search, whole, Language::of(&request.query), room).await?;
        Ok(Answer { finding, retrieval: Retrieval { query: request.query.clone(), ..search.finish().await? } })
    }

    async fn search(
        &self,
        corpus: &Corpus,
        request: &RetrieveRequest,
        subject: Option<&Subject>,
        room: Room,
    ) -> Result<Answer> {
        let mut search = Search::by_words(&self.store, &self.models, corpus, request).await?;
        let finding = find(&mut search, subject, room).await?;
        Ok(Answer { finding, retrieval: search.finish().await? })
    }

    /// A version that was replaced during a search lost its passages midway, and must not be quoted any more.
    async fn is_current(&self, corpus: &Corpus, request: &RetrieveRequest) -> Result<bool> {
        Ok(*corpus == Corpus::for_request(&self.store, &corpus.tenant, request).await?)
    }
}

fn nothing_to_search(request: &RetrieveRequest) -> Retrieval {
    Retrieval {
        query: request.query.clone(),
        notes: vec!["there is no manual to search".into()],
        ..Retrieval::default()
    }
}
