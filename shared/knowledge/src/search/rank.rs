//! The routes, in their order: words, vectors, fusion, and the reranker.

use std::time::Instant;

use glovebox_models::{EMBEDDER_ID, Models, Priority};
use glovebox_store::{Census, Hit, Passage, Scope, Store};

use super::fuse::fuse;
use super::indexed::with_headings;
use super::vectors::{Degraded, fill_vectors, unless_missing};
use super::{Evidence, Retrieval, RetrieveRequest, Route, Shelf};
use crate::Result;
use crate::text::Query;

const HITS_PER_ROUTE: u32 = 50;
const RERANKED: usize = 12;
/// A question waits for this many missing vectors, which is enough for a short manual.
const VECTORS_AT_ONCE: u32 = 256;
/// Where more are missing, each question makes this many.
const VECTORS_IN_PASSING: u32 = 16;

#[derive(Debug)]
pub(crate) struct Candidate {
    pub passage: Passage,
    pub bm25_rank: Option<u32>,
    pub dense_rank: Option<u32>,
    /// The share of the question's words that it holds.
    pub coverage: f32,
    /// The reranker's verdict.
    pub logit: Option<f32>,
    pub score: f32,
}

pub(crate) struct Ranking {
    pub query: Query,
    /// Best first.
    pub candidates: Vec<Candidate>,
    pub retrieval: Retrieval,
}

pub(crate) async fn rank(store: &Store, models: &Models, shelf: &Shelf, request: &RetrieveRequest) -> Result<Ranking> {
    let started = Instant::now();
    let mut ranking =
        Ranking { query: Query::new(&request.query), candidates: Vec::new(), retrieval: Retrieval::default() };
    let Ranking { query, candidates, retrieval } = &mut ranking;
    if shelf.manuals.is_empty() {
        retrieval.notes.push("there is no manual to search".into());
        return Ok(ranking);
    }
    let (scope, census) = (shelf.scope(), shelf.census(store).await?);

    query.weigh(&store.index.frequencies(&scope, &query.names()).await?, census.passages);
    let lexical = store.index.by_terms(&scope, &query.search_terms(), HITS_PER_ROUTE).await?;
    retrieval.timings.bm25_ms = milliseconds(started);

    let dense_started = Instant::now();
    let dense = nearest(store, models, &scope, census, query).await?.unwrap_or_else(|cause| {
        retrieval.notes.push(format!("searched by words only: {cause}"));
        Vec::new()
    });
    retrieval.timings.dense_ms = milliseconds(dense_started);

    let routes = [(Route::Bm25, &lexical), (Route::Dense, &dense)];
    retrieval.source = routes.into_iter().filter(|(_, hits)| !hits.is_empty()).map(|(route, _)| route).collect();
    *candidates = fuse(query, lexical, dense);

    if request.rerank.unwrap_or(true) && !candidates.is_empty() {
        let rerank_started = Instant::now();
        candidates.truncate(RERANKED.max(request.top_k()));
        let texts = candidates.iter().map(|candidate| with_headings(&candidate.passage)).collect();
        match unless_missing(models.rerank(&query.text, texts).await)? {
            Ok(logits) => {
                for (candidate, logit) in candidates.iter_mut().zip(logits) {
                    candidate.logit = Some(logit);
                    candidate.score = 1.0 / (1.0 + (-logit).exp());
                }
                candidates.sort_by(|a, b| b.score.total_cmp(&a.score));
                retrieval.source.push(Route::Rerank);
            }
            Err(cause) => retrieval.notes.push(format!("not reranked: {cause}")),
        }
        retrieval.timings.rerank_ms = milliseconds(rerank_started);
    }

    let pack = candidates.iter().take(request.top_k()).map(|candidate| evidence(shelf, candidate));
    retrieval.pack = pack.collect::<Result<_>>()?;
    retrieval.latency_ms = milliseconds(started);
    Ok(ranking)
}

async fn nearest(
    store: &Store,
    models: &Models,
    scope: &Scope,
    census: Census,
    query: &Query,
) -> Result<Degraded<Vec<Hit>>> {
    let vector = match unless_missing(models.embed(vec![query.text.clone()], Priority::Interactive).await)? {
        Ok(vectors) => vectors.concat(),
        Err(cause) => return Ok(Err(cause)),
    };
    let lacking = census.passages - census.vectors;
    if lacking > 0 {
        let limit = if lacking <= VECTORS_AT_ONCE { lacking } else { VECTORS_IN_PASSING };
        let made = match fill_vectors(store, models, scope, limit).await? {
            Ok(made) => made,
            Err(cause) => return Ok(Err(cause)),
        };
        // A search of some vectors would favour the pages that happen to have them.
        if limit < lacking {
            let (have, all) = (census.vectors + made, census.passages);
            return Ok(Err(format!(
                "the vectors are incomplete ({have} of {all}). Run `glovebox reindex` to make them all"
            )));
        }
    }
    Ok(Ok(store.index.by_vector(scope, EMBEDDER_ID, &vector, HITS_PER_ROUTE).await?))
}

fn evidence(shelf: &Shelf, candidate: &Candidate) -> Result<Evidence> {
    let Candidate { passage, bm25_rank, dense_rank, score, .. } = candidate;
    let manual = shelf.manual(&passage.revision)?;
    Ok(Evidence {
        document: manual.record.name.clone(),
        document_id: manual.id.clone(),
        sample: manual.record.sample,
        page: passage.page,
        page_end: passage.page,
        section: passage.headings.join(" > "),
        text: passage.text.clone(),
        score: *score,
        bm25_rank: *bm25_rank,
        dense_rank: *dense_rank,
    })
}

fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_micros() as f64 / 1000.0
}
