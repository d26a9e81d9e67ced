//! One search, route by route. Each costs more than the one before, and a caller may stop between them.

use std::collections::BTreeSet;
use std::time::Instant;

use glovebox_models::{Model, Models};
use glovebox_store::{Hit, IndexStats, Store, milliseconds};

use super::decision::probabilities;
use super::indexed::by_sentences;
use super::signals::Field;
use super::vectors::{Degraded, degrade_if_missing, fill_vectors};
use super::{Candidate, Corpus, Evidence, Retrieval, RetrieveRequest, Route, Signals, Stage};
use crate::library::Revision;
use crate::text::{Query, simplified};
use crate::topics::{KNOWN_TOPIC, POSSIBLE_TOPIC, TopicGuess};
use crate::{Figure, Language, Result};

const HITS_PER_ROUTE: u32 = 50;
const HITS_BY_TOPIC: u32 = 20;
/// Reranking more costs time, and finds few more answers.
const MAX_RERANKED: usize = 12;
/// The reranker seldom lifts a passage that has less than this share of the best one's probability.
const MIN_RERANKED_SHARE: f32 = 0.015;
/// A question waits for this many missing vectors, which is enough for a short manual.
const MAX_AWAITED_VECTORS: u32 = 128;
/// If more are missing, each question makes this many.
const VECTORS_PER_QUESTION: u32 = 16;

pub(crate) struct Search<'a> {
    pub store: &'a Store,
    pub models: &'a Models,
    pub corpus: &'a Corpus,
    pub request: &'a RetrieveRequest,
    pub query: Query,
    /// Known once the embedder has read the question, unless the caller has set it.
    pub topic: Option<TopicGuess>,
    /// Best first.
    pub candidates: Vec<Candidate>,
    pub stage: Stage,
    stats: IndexStats,
    retrieval: Retrieval,
    started: Instant,
}

impl<'a> Search<'a> {
    /// Starts with the route that needs no model.
    pub(crate) async fn by_words(
        store: &'a Store,
        models: &'a Models,
        corpus: &'a Corpus,
        request: &'a RetrieveRequest,
    ) -> Result<Self> {
        let started = Instant::now();
        let scope = corpus.scope();
        let stats = corpus.stats(store, models).await?;
        let mut query = Query::new(&request.query);
        query.weigh(&store.index.frequencies(&scope, &query.names()).await?, stats.passages);
        let mut candidates = Vec::new();
        if request.uses(Route::Bm25) {
            let hits = store.index.by_terms(&scope, &query.search_terms(), HITS_PER_ROUTE).await?;
            Candidate::add(&mut candidates, hits, &query, |found| &mut found.bm25);
        }
        let mut retrieval = Retrieval { notes: corpus.outdated().collect(), ..Retrieval::default() };
        retrieval.source.extend(candidates.first().map(|_| Route::Bm25));
        let (topic, stage) = (None, Stage::Words);
        let mut search =
            Self { store, models, corpus, request, query, topic, candidates, stage, stats, retrieval, started };
        search.rank();
        search.retrieval.timings.bm25_ms = milliseconds(started);
        Ok(search)
    }

    /// Searches by the question's vector, and by the words that manuals use for its topic.
    pub(crate) async fn by_meaning(&mut self) -> Result<()> {
        if !self.request.uses(Route::Dense) {
            return Ok(());
        }
        let started = Instant::now();
        match self.dense().await? {
            Ok(hits) => {
                self.retrieval.source.extend(hits.first().map(|_| Route::Dense));
                Candidate::add(&mut self.candidates, hits, &self.query, |found| &mut found.dense);
                let hits = self.by_topic().await?;
                Candidate::add(&mut self.candidates, hits, &self.query, |found| &mut found.by_topic);
                self.stage = Stage::Meaning;
                self.rank();
            }
            Err(cause) => self.note(format!("searched by words only: {cause}")),
        }
        self.retrieval.timings.dense_ms = milliseconds(started);
        Ok(())
    }

    /// How many of the first candidates the reranker could still make the best.
    pub(crate) fn contenders(&self) -> usize {
        let least = self.candidates.first().map_or(0.0, |best| best.probability * MIN_RERANKED_SHARE);
        self.candidates.iter().take(MAX_RERANKED).take_while(|found| found.probability >= least).count()
    }

    /// Reranks the first `count` candidates. The others stay behind them.
    pub(crate) async fn rerank(&mut self, count: usize) -> Result<()> {
        if !self.request.uses(Route::Rerank) || self.candidates.is_empty() {
            return Ok(());
        }
        let started = Instant::now();
        let is_all_english = self.query.language == Language::En && !self.corpus.has_language(Language::Zh);
        let reranker = if is_all_english { Model::EnglishReranker } else { Model::Reranker };
        let passages = self.candidates.iter().take(count).map(|found| by_sentences(&found.passage)).collect();
        // The reranker knows the manual's own word for a thing better than any driver's.
        let texts = self.candidates.iter().take(count).map(|found| &found.terms);
        let phrase = self.topic_at(KNOWN_TOPIC).and_then(|guess| guess.phrase_in(texts)).unwrap_or_default();
        let question = simplified(format!("{} {phrase}", self.request.query).trim());
        let reranked = self.models.rerank_for_search(reranker, &question, passages).await;
        self.retrieval.timings.rerank_ms = milliseconds(started);
        match degrade_if_missing(reranked)? {
            Ok(verdicts) => {
                self.candidates.iter_mut().zip(verdicts).for_each(|(found, verdict)| found.reranked = Some(verdict));
                self.retrieval.source.push(Route::Rerank);
                self.stage = if self.stage == Stage::Meaning { Stage::Reranked } else { Stage::RerankedWords };
                self.rank();
            }
            Err(cause) => self.note(format!("not reranked: {cause}")),
        }
        Ok(())
    }

    /// The signals of the candidates that are still in the running, which stand first.
    pub(crate) fn signals(&self) -> Vec<Signals> {
        let is_built_in = self.models.endpoint(Model::Embedder).is_none();
        let field = Field::new(&self.query, self.topic.as_ref(), is_built_in, self.stats.passages, &self.candidates);
        let is_reranked = matches!(self.stage, Stage::Reranked | Stage::RerankedWords);
        let running = self.candidates.iter().take_while(|found| !is_reranked || found.reranked.is_some());
        running.map(|found| field.signals(found)).collect()
    }

    /// Keeps only some candidates, which then share the probability.
    pub(crate) fn keep(&mut self, is_kept: impl Fn(&Candidate) -> bool) {
        self.candidates.retain(is_kept);
        self.rank();
    }

    pub(crate) fn rank(&mut self) {
        let probabilities = probabilities(self.stage, &self.signals()).into_iter().chain(std::iter::repeat(0.0));
        self.candidates.iter_mut().zip(probabilities).for_each(|(found, probability)| found.probability = probability);
        self.candidates.sort_by(|a, b| b.probability.total_cmp(&a.probability));
    }

    pub(crate) fn note(&mut self, note: String) {
        self.retrieval.notes.push(note);
    }

    /// The question's topic, if it is at least this probable.
    pub(crate) fn topic_at(&self, probability: f32) -> Option<&TopicGuess> {
        self.topic.as_ref().filter(|guess| guess.probability >= probability)
    }

    pub(crate) async fn finish(self) -> Result<Retrieval> {
        let mut pack = Vec::new();
        for found in self.candidates.iter().take(self.request.top_k()) {
            pack.push(self.evidence(found).await?);
        }
        let topic = self.topic_at(KNOWN_TOPIC).map(|guess| guess.topic.id.clone());
        Ok(Retrieval {
            query: self.request.query.clone(),
            pack,
            topic,
            latency_ms: milliseconds(self.started),
            ..self.retrieval
        })
    }

    async fn dense(&mut self) -> Result<Degraded<Vec<Hit>>> {
        let Self { store, models, .. } = *self;
        let reading = match degrade_if_missing(models.read_for_search(simplified(&self.request.query)).await)? {
            Ok(reading) => reading,
            Err(cause) => return Ok(Err(cause)),
        };
        self.topic = self.topic.take().or_else(|| TopicGuess::from_logits(&reading.topics));
        self.query.topic_measure = self.topic_at(KNOWN_TOPIC).and_then(|guess| guess.topic.measure());
        let scope = self.corpus.scope();
        let IndexStats { passages, vectors } = self.stats;
        let lacking = passages - vectors;
        if lacking > 0 {
            let limit = if lacking <= MAX_AWAITED_VECTORS { lacking } else { VECTORS_PER_QUESTION };
            if let Err(cause) = fill_vectors(store, models, &scope, limit).await? {
                return Ok(Err(cause));
            }
            // A search of some vectors would favour the pages that happen to have them.
            if limit < lacking {
                let advice = "If no ingest is making them, run `glovebox reindex`";
                return Ok(Err(format!("the vectors are incomplete ({} of {passages}). {advice}", vectors + limit)));
            }
        }
        Ok(Ok(store.index.by_vector(&scope, &models.search_space(), &reading.vector, HITS_PER_ROUTE).await?))
    }

    async fn by_topic(&self) -> Result<Vec<Hit>> {
        let Some(guess) = self.topic_at(POSSIBLE_TOPIC).filter(|_| self.request.uses(Route::Bm25)) else {
            return Ok(Vec::new());
        };
        let languages = Language::ALL.into_iter().filter(|&language| self.corpus.has_language(language));
        let terms: BTreeSet<_> = languages.flat_map(|language| guess.terms(language)).collect();
        Ok(self.store.index.by_terms(&self.corpus.scope(), &Vec::from_iter(terms), HITS_BY_TOPIC).await?)
    }

    async fn evidence(&self, candidate: &Candidate) -> Result<Evidence> {
        let passage = &candidate.passage;
        let logit = |found: &Candidate| found.reranked.as_ref().map(|verdict| verdict.logit);
        let rank = |own| self.candidates.iter().filter(|other| logit(other) > Some(own)).count() as u32 + 1;
        let manual = self.corpus.manual(&passage.revision)?;
        let revision = Revision { store: self.store, tenant: &self.corpus.tenant, id: &passage.revision };
        Ok(Evidence {
            document: manual.record.name.clone(),
            document_id: manual.id.clone(),
            version: Some(manual.record.current.number),
            sample: manual.record.sample,
            scanned: manual.record.current.has_scans && revision.page(passage.page).await?.scan.is_some(),
            page: passage.page,
            page_end: passage.page,
            page_label: passage.page_label.clone(),
            section: passage.headings.join(" > "),
            text: passage.text.clone(),
            figures: Figure::all(&manual.id, &passage.figures),
            score: candidate.probability,
            bm25_rank: candidate.bm25.map(|place| place.rank),
            dense_rank: candidate.dense.map(|place| place.rank),
            rerank_rank: logit(candidate).map(rank),
        })
    }
}
