//! One search, route by route. Each costs more than the one before, and a caller may stop between them.

use std::iter::once;
use std::time::Instant;

use glovebox_models::{Model, Models, Priority};
use glovebox_store::{Hit, IndexStats, Passage, Store, milliseconds};

use super::fuse::fuse;
use super::indexed::with_headings;
use super::vectors::{Degraded, degrade_if_missing, fill_vectors};
use super::{Candidate, Corpus, Evidence, Retrieval, RetrieveRequest, Route, window};
use crate::text::Query;
use crate::{Figure, Language, Result};

const HITS_PER_ROUTE: u32 = 50;
/// Reranking more costs time, and finds no more answers.
const MAX_RERANKED: usize = 12;
/// The reranker seldom lifts a passage that is further behind the best in relevance.
const MAX_RERANK_GAP: f32 = 5.0;
/// How much of a passage the reranker reads, in English and in Chinese. That is as accurate as the whole, and faster.
const WINDOW_CHARS: [usize; 2] = [260, 110];
/// A question waits for this many missing vectors, which is enough for a short manual.
const MAX_AWAITED_VECTORS: u32 = 128;
/// If more are missing, each question makes this many.
const VECTORS_PER_QUESTION: u32 = 16;

pub(crate) struct Search<'a> {
    pub store: &'a Store,
    pub corpus: &'a Corpus,
    pub request: &'a RetrieveRequest,
    pub query: Query,
    /// Best first.
    pub candidates: Vec<Candidate>,
    /// The cosine of the nearest passage, if vectors were searched.
    pub nearest: Option<f32>,
    /// The question as the models read it.
    wording: String,
    stats: IndexStats,
    lexical: Vec<Hit>,
    retrieval: Retrieval,
    started: Instant,
}

impl<'a> Search<'a> {
    /// Starts with the route that needs no model.
    pub(crate) async fn by_words(
        store: &'a Store,
        models: &Models,
        corpus: &'a Corpus,
        request: &'a RetrieveRequest,
    ) -> Result<Self> {
        let started = Instant::now();
        let text = request.query.as_str();
        let scope = corpus.scope();
        let stats = corpus.stats(store, models).await?;
        let mut query = Query::new(text);
        query.weigh(&store.index.frequencies(&scope, &query.names()).await?, stats.passages);
        let lexical = if request.uses(Route::Bm25) {
            store.index.by_terms(&scope, &query.search_terms(), HITS_PER_ROUTE).await?
        } else {
            Vec::new()
        };
        let candidates = fuse(&query, &lexical, &[], Vec::new());

        // The models know the names of parts poorly, and worse across languages.
        let others = Language::ALL.into_iter().filter(|&other| other != query.language);
        let languages = once(query.language).chain(others).filter(|&one| corpus.has_language(one));
        let wording = once(text).chain(languages.flat_map(|one| query.gloss(one))).collect::<Vec<_>>().join(" ");
        let mut retrieval = Retrieval { notes: corpus.outdated().collect(), ..Retrieval::default() };
        retrieval.source.extend(lexical.first().map(|_| Route::Bm25));
        retrieval.timings.bm25_ms = milliseconds(started);
        let nearest = None;
        Ok(Self { store, corpus, request, query, candidates, nearest, wording, stats, lexical, retrieval, started })
    }

    pub(crate) async fn by_meaning(&mut self, models: &Models) -> Result<()> {
        if !self.request.uses(Route::Dense) {
            return Ok(());
        }
        let started = Instant::now();
        match self.dense(models).await? {
            Ok(dense) => {
                self.candidates = fuse(&self.query, &self.lexical, &dense, std::mem::take(&mut self.candidates));
                // The weights for abstaining were fitted to the built-in embedder's cosines.
                self.nearest =
                    dense.first().map(|hit| hit.score).filter(|_| models.endpoint(Model::Embedder).is_none());
                self.retrieval.source.extend(dense.first().map(|_| Route::Dense));
            }
            Err(cause) => self.note(format!("searched by words only: {cause}")),
        }
        self.retrieval.timings.dense_ms = milliseconds(started);
        Ok(())
    }

    /// How many of the first candidates the reranker could still make the best.
    pub(crate) fn contenders(&self) -> usize {
        let best = self.candidates.first().map_or(0.0, |best| best.relevance);
        self.candidates.iter().take(MAX_RERANKED).take_while(|found| best - found.relevance < MAX_RERANK_GAP).count()
    }

    /// Reranks the contenders. The others stay behind them.
    pub(crate) async fn rerank(&mut self, models: &Models) -> Result<()> {
        if !self.request.uses(Route::Rerank) {
            return Ok(());
        }
        let started = Instant::now();
        let windows = self.candidates[..self.contenders()].iter().map(|found| self.window(&found.passage)).collect();
        let logits = degrade_if_missing(models.rerank_for_search(self.reranker(), &self.wording, windows).await)?;
        self.retrieval.timings.rerank_ms = milliseconds(started);
        let logits = logits.inspect_err(|cause| self.note(format!("not reranked: {cause}"))).unwrap_or_default();
        let Some(lowest) = logits.iter().copied().reduce(f32::min) else { return Ok(()) };
        self.retrieval.source.push(Route::Rerank);
        for (place, candidate) in self.candidates.iter_mut().enumerate() {
            candidate.logit = logits.get(place).copied();
            candidate.relevance += candidate.logit.unwrap_or(lowest);
        }
        self.candidates.sort_by(|a, b| b.relevance.total_cmp(&a.relevance));
        Ok(())
    }

    fn reranker(&self) -> Model {
        let is_all_english = self.query.language == Language::En && !self.corpus.has_language(Language::Zh);
        if is_all_english { Model::EnglishReranker } else { Model::Reranker }
    }

    fn window(&self, passage: &Passage) -> String {
        let chars = WINDOW_CHARS[usize::from(Language::of(&passage.text) == Language::Zh)];
        let bytes = window::best_run(passage, &self.query, chars).unwrap_or(0..passage.text.len());
        with_headings(&Passage { text: passage.text[bytes].to_owned(), ..passage.clone() })
    }

    pub(crate) fn note(&mut self, note: String) {
        self.retrieval.notes.push(note);
    }

    pub(crate) fn finish(self) -> Result<Retrieval> {
        let best = self.candidates.iter().take(self.request.top_k());
        let pack = best.map(|found| self.evidence(found)).collect::<Result<_>>()?;
        Ok(Retrieval { pack, latency_ms: milliseconds(self.started), ..self.retrieval })
    }

    async fn dense(&self, models: &Models) -> Result<Degraded<Vec<Hit>>> {
        let embedded = models.embed_for_search(vec![self.wording.clone()], Priority::Interactive).await;
        let vector = match degrade_if_missing(embedded)? {
            Ok(vectors) => vectors.concat(),
            Err(cause) => return Ok(Err(cause)),
        };
        let scope = self.corpus.scope();
        let IndexStats { passages, vectors } = self.stats;
        let lacking = passages - vectors;
        if lacking > 0 {
            let limit = if lacking <= MAX_AWAITED_VECTORS { lacking } else { VECTORS_PER_QUESTION };
            if let Err(cause) = fill_vectors(self.store, models, &scope, limit).await? {
                return Ok(Err(cause));
            }
            // A search of some vectors would favour the pages that happen to have them.
            if limit < lacking {
                let advice = "Run `glovebox reindex` to make them all";
                return Ok(Err(format!("the vectors are incomplete ({} of {passages}). {advice}", vectors + limit)));
            }
        }
        Ok(Ok(self.store.index.by_vector(&scope, &models.search_space(), &vector, HITS_PER_ROUTE).await?))
    }

    fn evidence(&self, candidate: &Candidate) -> Result<Evidence> {
        let passage = &candidate.passage;
        let rank = |_| self.candidates.iter().filter(|other| other.logit > candidate.logit).count() as u32 + 1;
        let manual = self.corpus.manual(&passage.revision)?;
        Ok(Evidence {
            document: manual.record.name.clone(),
            document_id: manual.id.clone(),
            version: Some(manual.record.current.number),
            sample: manual.record.sample,
            page: passage.page,
            page_end: passage.page,
            page_label: passage.page_label.clone(),
            section: passage.headings.join(" > "),
            text: passage.text.clone(),
            figures: Figure::all(&manual.id, &passage.figures),
            score: candidate.score(),
            bm25_rank: candidate.bm25_rank,
            dense_rank: candidate.dense_rank,
            rerank_rank: candidate.logit.map(rank),
        })
    }
}
