//! What has happened: turns, the audit, feedback and counts. A trace is read off what its turn stored anyway.

mod audit;
mod counts;
mod envelope;
mod evaluations;
mod feedback;
mod metrics;
mod otlp;
mod paging;
mod prometheus;
mod quota;
mod request;
mod retention;
mod stats;
mod trace;
mod turns;
mod unanswered;

use std::sync::{Arc, OnceLock};

use glovebox_store::{BaseState, Retention, Store, timestamp};

pub use audit::{AuditEntry, AuditFilter};
pub use envelope::{Confirmation, Envelope, Stages, ToolCallReport, Trace, WaitingAction};
pub use evaluations::{
    EVALUATION_FORMAT, EVALUATION_REPORTS, EVALUATION_RUNS, Evaluation, EvaluationRun, FlippedCase, Flips,
    evaluation_id, evaluation_ids,
};
pub use feedback::{Expectation, FEEDBACK, Feedback, Vote};
pub use glovebox_store::Listing;
pub use paging::Paging;
pub use request::{MAX_TEXT_CHARS, StoredRequest, TurnRequest, check_region, check_time_zone};
pub use stats::{Stats, Usage};
pub use trace::TurnTrace;
pub use turns::{Message, StoredTurn, TurnFilter, TurnSummary};
pub use unanswered::Unanswered;

/// The kind of the records that hold what an LLM or an errand has added to a turn's plan, by trace id.
pub const AGENDAS: &str = "agenda";

/// Cheap to clone.
#[derive(Clone)]
pub struct History {
    pub store: Store,
    retention: Retention,
    metrics: Arc<metrics::Metrics>,
    /// Made at the first finish.
    base_state: Arc<OnceLock<Arc<BaseState>>>,
    /// In a replay, whose `store` is a scratch copy: the real history.
    original: Option<Arc<History>>,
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
        Self { store, retention, metrics, base_state: Arc::default(), original: None }
    }

    /// For a turn that is replayed on `scratch`. That turn is not counted, and its LLM calls are charged here.
    pub fn for_replay(&self, scratch: Store) -> Self {
        Self { store: scratch, original: Some(self.clone().into()), ..self.clone() }
    }
}

pub(crate) fn day(at_ms: i64) -> String {
    timestamp(at_ms)[.."2000-01-01".len()].to_owned()
}

/// What a name is in JSON.
fn name(of: impl serde::Serialize) -> String {
    serde_json::json!(of).as_str().unwrap_or_default().to_owned()
}
