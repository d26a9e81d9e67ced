//! One search, route by route. Each costs more than the one before, and a caller may stop between them.

use std::iter::once;
use std::time::Instant;

use glovebox_models::{Model, Models, Priority};
use glovebox_store::{Census, Hit, Passage, Store};

use super::fuse::fuse;
use super::indexed::with_headings;
use super::vectors::{Degraded, fill_vectors, unless_missing};
use super::{Candidate, Evidence, Retrieval, RetrieveRequest, Route, Shelf, window};
use crate::text::Query;
use crate::{Figure, Language, Result};

const HITS_PER_ROUTE: u32 = 50;
/// More of them cost time, and found no more answers.
const RERANKED: usize = 12;
/// The reranker seldom lifts a passage that is further behind the best in merit.
const RERANKED_GAP: f32 = 5.0;
/// What the reranker reads of a passage, in English and in Chinese. It judges so much as well as the whole, and sooner.
const WINDOW_CHARS: [usize; 2] = [260, 110];
/// A question waits for this many missing vectors, which is enough for a short manual.
const VECTORS_AT_ONCE: u32 = 128;
/// Where more are missing, each question makes this many.
const VECTORS_IN_PASSING: u32 = 16;

pub(crate) struct Search<'a> {
    pub store: &'a Store,
    pub shelf: &'a Shelf,
    pub request: &'a RetrieveRequest,
    pub query: Query,
    /// Best first.
    pub candidates: Vec<Candidate>,
    /// The cosine of the nearest passage, if vectors were searched.
    pub nearest: Option<f32>,
    /// The question as the models read it.
    wording: String,
    census: Census,
    lexical: Vec<Hit>,
    retrieval: Retrieval,
    started: Instant,
}

impl<'a> Search<'a> {
    /// Starts with the route that needs no model.
    pub(crate) async fn by_words(
        store: &'a Store,
        models: &Models,
        shelf: &'a Shelf,
        request: &'a RetrieveRequest,
    ) -> Result<Self> {
        let (started, text) = (Instant::now(), request.query.as_str());
        let (scope, census) = (shelf.scope(), shelf.census(store, models).await?);
        let mut query = Query::new(text);
        query.weigh(&store.index.frequencies(&scope, &query.names()).await?, census.passages);
        let lexical = match request.uses(Route::Bm25) {
            true => store.index.by_terms(&scope, &query.search_terms(), HITS_PER_ROUTE).await?,
            false => Vec::new(),
        };
        let candidates = fuse(&query, &lexical, &[], Vec::new());

        // The models know the names of parts poorly, and worse across languages.
        let languages = [query.language, query.language.other()].into_iter().filter(|&one| shelf.has_language(one));
        let wording = once(text).chain(languages.flat_map(|one| query.gloss(one))).collect::<Vec<_>>().join(" ");
        let mut retrieval = Retrieval { notes: shelf.outdated().collect(), ..Retrieval::default() };
        retrieval.source.extend(lexical.first().map(|_| Route::Bm25));
        retrieval.timings.bm25_ms = milliseconds(started);
        Ok(Self {
            store,
            shelf,
            request,
            query,
            candidates,
            nearest: None,
            wording,
            census,
            lexical,
            retrieval,
            started,
        })
    }

    pub(crate) async fn by_meaning(&mut self, models: &Models) -> Result<()> {
        if !self.request.uses(Route::Dense) {
            return Ok(());
        }
        let started = Instant::now();
        match self.dense(models).await? {
            Ok(dense) => {
                self.candidates = fuse(&self.query, &self.lexical, &dense, std::mem::take(&mut self.candidates));
                // Abstaining was fitted to the built-in embedder's cosines.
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
        let best = self.candidates.first().map_or(0.0, |best| best.merit);
        self.candidates.iter().take(RERANKED).take_while(|found| best - found.merit < RERANKED_GAP).count()
    }

    /// Reranks the contenders. The others stay behind them.
    pub(crate) async fn rerank(&mut self, models: &Models) -> Result<()> {
        if !self.request.uses(Route::Rerank) {
            return Ok(());
        }
        let started = Instant::now();
        let windows = self.candidates[..self.contenders()].iter().map(|found| self.window(&found.passage)).collect();
        let logits = unless_missing(models.rerank_for_search(self.reranker(), &self.wording, windows).await)?;
        self.retrieval.timings.rerank_ms = milliseconds(started);
        let logits = logits.inspect_err(|cause| self.note(format!("not reranked: {cause}"))).unwrap_or_default();
        let Some(lowest) = logits.iter().copied().reduce(f32::min) else { return Ok(()) };
        self.retrieval.source.push(Route::Rerank);
        for (place, candidate) in self.candidates.iter_mut().enumerate() {
            candidate.logit = logits.get(place).copied();
            candidate.merit += candidate.logit.unwrap_or(lowest);
        }
        self.candidates.sort_by(|a, b| b.merit.total_cmp(&a.merit));
        Ok(())
    }

    fn reranker(&self) -> Model {
        let is_all_english = self.query.language == Language::English && !self.shelf.has_language(Language::Chinese);
        if is_all_english { Model::EnglishReranker } else { Model::Reranker }
    }

    fn window(&self, passage: &Passage) -> String {
        let chars = WINDOW_CHARS[usize::from(Language::of(&passage.text) == Language::Chinese)];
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
        let vector =
            match unless_missing(models.embed_for_search(vec![self.wording.clone()], Priority::Interactive).await)? {
                Ok(vectors) => vectors.concat(),
                Err(cause) => return Ok(Err(cause)),
            };
        let (scope, Census { passages, vectors }) = (self.shelf.scope(), self.census);
        let lacking = passages - vectors;
        if lacking > 0 {
            let limit = if lacking <= VECTORS_AT_ONCE { lacking } else { VECTORS_IN_PASSING };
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
        let manual = self.shelf.manual(&passage.revision)?;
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

fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_micros() as f64 / 1000.0
}
