//! What drivers asked and got no answer to: an operator's list of what to add.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};

use glovebox_access::Principal;
use glovebox_catalog::Outcome;
use glovebox_error::{Error, Result};
use glovebox_recall::{Embedder, RecallError};
use glovebox_store::{DAY_MS, Page, Tenant, TurnOutline, now_ms, timestamp};
use serde::Serialize;
use utoipa::ToSchema;

use crate::evaluations::is_evaluation_id;
use crate::stats::check_range;
use crate::{History, StoredTurn, name};

const MAX_DAYS: u32 = 400;
const MAX_TURNS: usize = 5_000;
const TURNS_PER_READ: usize = 200;
/// The commonest wordings get a vector, which takes the embedder a few seconds.
const MAX_EMBEDDED: usize = 300;
/// Few, so that a driver's question never waits long behind them.
const EMBEDDING_BATCH: usize = 25;
const MAX_TOPICS: usize = 100;
const MAX_WORDINGS_SHOWN: usize = 10;

#[derive(Serialize, ToSchema)]
pub struct Unanswered {
    /// At most 100.
    pub topics: Vec<UnansweredTopic>,
    /// The turns without an answer, in all topics.
    pub turns: usize,
    /// False if the embedder failed, so that only equal wordings share a topic.
    pub by_meaning: bool,
    /// What was degraded or left out, and why.
    pub notes: Vec<String>,
}

#[derive(Serialize, ToSchema)]
pub struct UnansweredTopic {
    pub turns: usize,
    /// How many different ones asked.
    pub vehicles: usize,
    #[schema(format = DateTime)]
    pub last_at: String,
    /// The commonest first, and at most 10.
    pub wordings: Vec<UnansweredWording>,
}

/// Sentences that differ only in case, spaces and punctuation, told by the latest.
#[derive(Serialize, ToSchema)]
pub struct UnansweredWording {
    pub text: String,
    pub turns: usize,
    pub trace_id: String,
    pub answer: String,
    /// The car model whose manuals were meant.
    pub model: Option<String>,
    /// Whether the manuals were searched. If not, it was out of scope or not understood.
    pub searched: bool,
    #[serde(skip)]
    at_ms: i64,
    #[serde(skip)]
    vehicles: BTreeSet<String>,
}

impl History {
    /// `min_similarity` is the least cosine between a wording and the leader of its topic.
    pub async fn unanswered(
        &self,
        who: &Principal,
        days: u32,
        min_similarity: f32,
        embedder: &dyn Embedder,
    ) -> Result<Unanswered> {
        check_range("days", days, MAX_DAYS)?;
        if !(0.0..=1.0).contains(&min_similarity) {
            return Err(Error::invalid("invalid_query", "min_similarity must be from 0 to 1"));
        }
        let mut notes = Vec::new();
        let outlines = self.outlines_since(&who.tenant, now_ms() - i64::from(days) * DAY_MS, &mut notes).await?;
        let mut wordings = self.wordings(who, &relevant_trace_ids(outlines)).await?;
        wordings.sort_by_key(|wording| Reverse((wording.turns, wording.at_ms)));
        let turns = wordings.iter().map(|wording| wording.turns).sum();

        let vectors = embed(embedder, &wordings[..wordings.len().min(MAX_EMBEDDED)]).await;
        match &vectors {
            Err(error) => notes.push(format!("only equal wordings are grouped: {error}")),
            Ok(vectors) if vectors.len() < wordings.len() => {
                notes.push(format!("only the {MAX_EMBEDDED} commonest of {} wordings are grouped", wordings.len()));
            }
            Ok(_) => {}
        }
        let by_meaning = vectors.is_ok();
        let leaders = leaders(&vectors.unwrap_or_default(), min_similarity);
        let mut groups: Vec<Vec<UnansweredWording>> = wordings.iter().map(|_| Vec::new()).collect();
        for (place, wording) in wordings.into_iter().enumerate() {
            groups[leaders.get(place).copied().unwrap_or(place)].push(wording);
        }
        let mut topics: Vec<_> = groups.into_iter().filter_map(UnansweredTopic::of).collect();
        topics.sort_by(|a, b| (b.turns, b.vehicles, &b.last_at).cmp(&(a.turns, a.vehicles, &a.last_at)));
        if topics.len() > MAX_TOPICS {
            notes.push(format!("only the first {MAX_TOPICS} of {} topics are listed", topics.len()));
        }
        topics.truncate(MAX_TOPICS);
        Ok(Unanswered { topics, turns, by_meaning, notes })
    }

    /// Leaves out evaluations, and what has since been answered for the same car model and groups.
    async fn wordings(&self, who: &Principal, trace_ids: &[String]) -> Result<Vec<UnansweredWording>> {
        let mut wordings = HashMap::new();
        let mut answered = HashSet::new();
        for trace_ids in trace_ids.chunks(TURNS_PER_READ) {
            for turn in self.store.history.turns_by_id(&who.tenant, trace_ids.to_vec()).await? {
                let stored = StoredTurn::of(turn)?;
                let request = &stored.request.body;
                let counts = stored.is_visible_to(who) && !is_evaluation_id(request.vehicle_id());
                let Some(envelope) = stored.envelope.filter(|_| counts) else { continue };
                let question = (normalise(&request.text), request.model.clone(), stored.request.clearance);
                if envelope.outcome != Outcome::Unknown {
                    answered.insert(question);
                } else if !answered.contains(&question) {
                    let wording = wordings.entry(question.0).or_insert_with(|| UnansweredWording {
                        text: request.text.clone(),
                        turns: 0,
                        trace_id: stored.trace_id,
                        searched: envelope.trace.retrieval.is_some(),
                        answer: envelope.answer,
                        model: request.model.clone(),
                        at_ms: stored.at_ms,
                        vehicles: BTreeSet::new(),
                    });
                    wording.turns += 1;
                    wording.vehicles.insert(request.vehicle_id().into());
                }
            }
        }
        Ok(wordings.into_values().collect())
    }

    /// Newest first.
    async fn outlines_since(
        &self,
        tenant: &Tenant,
        since_ms: i64,
        notes: &mut Vec<String>,
    ) -> Result<Vec<TurnOutline>> {
        let mut outlines: Vec<TurnOutline> = Vec::new();
        loop {
            let after = outlines.last().map(|oldest| oldest.trace_id.clone());
            let page = self.store.history.outlines(tenant, Page::newest(TURNS_PER_READ as u32, after)).await?;
            let oldest_ms = page.last().map(|oldest| oldest.at_ms);
            outlines.extend(page);
            let Some(oldest_ms) = oldest_ms.filter(|at_ms| *at_ms >= since_ms) else { break };
            if outlines.len() >= MAX_TURNS {
                notes.push(format!("only the last {MAX_TURNS} turns were read, back to {}", timestamp(oldest_ms)));
                break;
            }
        }
        outlines.retain(|outline| outline.at_ms >= since_ms);
        Ok(outlines)
    }
}

/// The turns that are worth reading whole: the unanswered ones, and later answers to the same words. Newest first.
fn relevant_trace_ids(outlines: Vec<TurnOutline>) -> Vec<String> {
    let [unknown, answered, done] = [Outcome::Unknown, Outcome::Answered, Outcome::Done].map(|it| Some(name(it)));
    let mut unanswered = HashSet::new();
    let mut trace_ids = Vec::new();
    for TurnOutline { trace_id, text, outcome, .. } in outlines.into_iter().rev() {
        let text = normalise(&text.unwrap_or_default());
        if outcome == unknown {
            unanswered.insert(text);
            trace_ids.push(trace_id);
        } else if (outcome == answered || outcome == done) && unanswered.contains(&text) {
            trace_ids.push(trace_id);
        }
    }
    trace_ids.reverse();
    trace_ids
}

impl UnansweredTopic {
    fn of(mut wordings: Vec<UnansweredWording>) -> Option<Self> {
        let last_at = timestamp(wordings.iter().map(|wording| wording.at_ms).max()?);
        let vehicles = wordings.iter().flat_map(|wording| &wording.vehicles).collect::<HashSet<_>>().len();
        let turns = wordings.iter().map(|wording| wording.turns).sum();
        wordings.truncate(MAX_WORDINGS_SHOWN);
        Some(Self { turns, vehicles, last_at, wordings })
    }
}

fn normalise(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

async fn embed(embedder: &dyn Embedder, wordings: &[UnansweredWording]) -> Result<Vec<Vec<f32>>, RecallError> {
    let mut vectors = Vec::new();
    for wordings in wordings.chunks(EMBEDDING_BATCH) {
        vectors.extend(embedder.embed(wordings.iter().map(|wording| wording.text.clone()).collect()).await?);
    }
    Ok(vectors)
}

/// Leader clustering: gives the index of each vector's leader. A vector joins the nearest leader that is near enough, or
/// becomes a leader. So no chain of neighbours leads a topic away from its commonest wording.
fn leaders(vectors: &[Vec<f32>], min_cosine: f32) -> Vec<usize> {
    let mut leaders: Vec<usize> = Vec::new();
    for (place, vector) in vectors.iter().enumerate() {
        let cosine = |other: usize| vector.iter().zip(&vectors[other]).map(|(a, b)| a * b).sum::<f32>();
        let near = (0..place).filter(|&other| leaders[other] == other).map(|leader| (leader, cosine(leader)));
        let nearest = near.filter(|(_, cosine)| *cosine >= min_cosine).max_by(|a, b| a.1.total_cmp(&b.1));
        leaders.push(nearest.map_or(place, |(leader, _)| leader));
    }
    leaders
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_vector_joins_the_nearest_leader_and_no_chain() {
        let at = |degrees: f32| vec![degrees.to_radians().cos(), degrees.to_radians().sin()];
        let within_30_degrees = 30_f32.to_radians().cos();
        assert_eq!(leaders(&[0.0, 25.0, 50.0, 28.0, 120.0].map(at), within_30_degrees), [0, 0, 2, 2, 4]);
    }
}
