//! What has happened: turns, the audit, feedback and counts. A trace is read off what its turn stored anyway.

mod audit;
mod counts;
mod envelope;
mod evaluations;
mod feedback;
mod metrics;
mod otlp;
mod prometheus;
mod quota;
mod request;
mod retention;
mod stats;
mod trace;
mod turns;
mod unanswered;

use std::sync::Arc;

use glovebox_error::{Error, Result};
use glovebox_store::{Page, Retention, Store, timestamp};

pub use audit::{AuditEntry, AuditFilter};
pub use envelope::{Confirmation, Envelope, Stages, ToolCallReport, Trace, WaitingAction};
pub use evaluations::{
    EVALUATION_FORMAT, EVALUATION_REPORTS, EVALUATION_RUNS, Evaluation, EvaluationRun, FlippedCase, Flips,
    evaluation_id, evaluation_ids,
};
pub use feedback::{Expectation, FEEDBACK, Feedback, Vote};
pub use request::{MAX_TEXT_CHARS, StoredRequest, TurnRequest, check_region, check_time_zone};
pub use stats::{Stats, Usage};
pub use trace::TurnTrace;
pub use turns::{Message, StoredTurn, TurnFilter, TurnSummary};
pub use unanswered::Unanswered;

/// The kind of the records that hold what an LLM or an errand has added to a turn's plan, by trace id.
pub const AGENDAS: &str = "agenda";
const MAX_PER_PAGE: u32 = 200;
/// The most rows that one request reads for a filter.
const MAX_SCANNED: u32 = 1_000;

/// Cheap to clone.
#[derive(Clone)]
pub struct History {
    pub store: Store,
    retention: Retention,
    metrics: Arc<metrics::Metrics>,
    /// In a replay, whose `store` is a scratch copy: the real history.
    original: Option<Arc<History>>,
}

/// A page of a list. With a filter it may be short or empty and still have a `next`.
pub struct Listed<T> {
    pub items: Vec<T>,
    pub next: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Paging {
    pub limit: Option<u32>,
    /// The `next` of the page before.
    pub cursor: Option<String>,
}

impl History {
    /// Turns also go to the OpenTelemetry collector at `otlp_endpoint`, and to CloudWatch under `cloudwatch_namespace`.
    pub fn new(
        store: Store,
        retention: Retention,
        otlp_endpoint: Option<&str>,
        cloudwatch_namespace: Option<String>,
    ) -> Self {
        let metrics = Arc::new(metrics::Metrics::new(otlp_endpoint, cloudwatch_namespace));
        Self { store, retention, metrics, original: None }
    }

    /// For a turn that is replayed on `scratch`. That turn is not counted, and its LLM calls are charged here.
    pub fn for_replay(&self, scratch: Store) -> Self {
        Self { store: scratch, original: Some(self.clone().into()), ..self.clone() }
    }
}

impl Paging {
    /// For a list whose keys begin with a UUID.
    pub fn by_time(self) -> Result<Self> {
        match &self.cursor {
            Some(cursor) if !cursor.get(..32).is_some_and(|id| id.bytes().all(|byte| byte.is_ascii_hexdigit())) => {
                Err(Error::invalid("invalid_query", "cursor must be the `next` of the page before"))
            }
            _ => Ok(self),
        }
    }

    fn limit(&self) -> Result<u32> {
        let limit = Some(self.limit.unwrap_or(50)).filter(|limit| (1..=MAX_PER_PAGE).contains(limit));
        limit.ok_or_else(|| Error::invalid("invalid_query", format!("limit must be from 1 to {MAX_PER_PAGE}")))
    }

    /// Newest first. `read` gives rows with their keys, and `keep` makes an item of those that are wanted.
    pub async fn scan<Row, T, Read, Keep>(
        self,
        read: impl Fn(Page) -> Read,
        keep: impl Fn(Row) -> Keep,
    ) -> Result<Listed<T>>
    where
        Read: Future<Output = Result<Vec<(String, Row)>>>,
        Keep: Future<Output = Result<Option<T>>>,
    {
        let limit = self.limit()?;
        let (mut items, mut next, batch) = (Vec::new(), self.cursor, (limit + 1).max(20));
        for _ in 0..MAX_SCANNED / batch {
            let rows = read(Page { after: next.clone(), descending: true, ..Page::of("", batch) }).await?;
            let is_last = rows.len() < batch as usize;
            for (key, row) in rows {
                if items.len() == limit as usize {
                    return Ok(Listed { items, next });
                }
                items.extend(keep(row).await?);
                next = Some(key);
            }
            if is_last {
                return Ok(Listed { items, next: None });
            }
        }
        Ok(Listed { items, next })
    }
}

pub(crate) fn day(at_ms: i64) -> String {
    timestamp(at_ms)[.."2000-01-01".len()].to_owned()
}

/// How the ids that were made at this time begin.
fn id_prefix(at_ms: i64) -> String {
    format!("{at_ms:012x}")
}

/// What a name is in JSON.
fn name(of: impl serde::Serialize) -> String {
    serde_json::json!(of).as_str().unwrap_or_default().to_owned()
}
