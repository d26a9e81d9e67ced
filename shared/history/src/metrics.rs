//! Counts turns, tokens and refusals by minute, by day and key, and in all.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use futures_util::future::join_all;
use glovebox_access::Principal;
use glovebox_catalog::Outcome;
use glovebox_llm::Call;
use glovebox_store::{Counts, DAY_MS, Tenant, now_ms};
use serde_json::{Value, json};

use crate::counts::{BY_DAY, BY_MINUTE, COST_UNITS, IN_ALL, USAGE_DAYS, add, bucket, minute};
use crate::otlp::Otlp;
use crate::{Envelope, History, day, name};

const FLUSH_EVERY: Duration = Duration::from_secs(1);

type Pending = HashMap<(Tenant, &'static str, String), Counts>;

#[derive(Default)]
pub(crate) struct Metrics {
    pending: Mutex<Pending>,
    /// Held during a flush, so that a reader's flush also waits for counts that are being written.
    flushing: tokio::sync::Mutex<()>,
    is_batched: AtomicBool,
    otlp: Option<Otlp>,
    cloudwatch_namespace: Option<String>,
}

impl Metrics {
    pub(crate) fn new(otlp_endpoint: Option<&str>, cloudwatch_namespace: Option<String>) -> Self {
        Self { otlp: otlp_endpoint.map(Otlp::new), cloudwatch_namespace, ..Self::default() }
    }

    fn pending(&self) -> MutexGuard<'_, Pending> {
        self.pending.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl History {
    /// From now on no request waits for its counts: they are written once a second. For a process that lives on,
    /// and that calls [`flush`](Self::flush) and [`export`](Self::export) before it ends.
    pub fn count_in_the_background(&self) {
        self.metrics.is_batched.store(true, Ordering::Relaxed);
        let counting = self.clone();
        let exporting = self.clone();
        tokio::spawn(async move {
            loop {
                tokio::time::sleep(FLUSH_EVERY).await;
                counting.flush().await;
            }
        });
        // A task of its own, so that a slow collector delays no count.
        tokio::spawn(async move {
            while exporting.metrics.otlp.is_some() {
                tokio::time::sleep(FLUSH_EVERY).await;
                exporting.export().await;
            }
        });
    }

    pub async fn count_turn(&self, who: &Principal, envelope: &Envelope) {
        if self.original.is_some() {
            return;
        }
        let Envelope { trace_id, latency_ms, trace, .. } = envelope;
        let route = name(envelope.route);
        let outcome = name(envelope.outcome);
        let tier = name(trace.tier);
        tracing::debug!(trace_id, tenant = %who.tenant, key_id = who.key_id, route, outcome, tier, latency_ms, "turn");
        if let Some(namespace) = &self.metrics.cloudwatch_namespace {
            println!("{}", embedded_metrics(namespace, who, envelope));
        }
        if let Some(otlp) = &self.metrics.otlp {
            otlp.queue(who, envelope);
        }
        let ones = [format!("route:{route}"), format!("outcome:{outcome}"), format!("tier:{tier}")];
        let ones = ones.into_iter().chain(["turns".into(), format!("latency:{:02}", bucket(*latency_ms))]);
        let is_worded = trace.cache_hit || trace.llm_calls.iter().any(|call| call.purpose == "answer");
        let ones = ones.chain(is_worded.then(|| format!("cache:{}", if trace.cache_hit { "hit" } else { "miss" })));
        let counts = ones.map(|name| (name, 1)).chain([("latency_us".into(), (latency_ms * 1e3) as i64)]);
        self.count(who, counts.collect()).await;
    }

    pub(crate) async fn count_llm(&self, who: &Principal, calls: &[Call]) {
        let sum = |of: fn(&Call) -> i64| calls.iter().map(of).sum();
        let counts = [
            ("llm_calls", sum(|_| 1)),
            ("llm_failures", sum(|call| call.error.is_some().into())),
            ("tokens_in", sum(|call| call.tokens_in.into())),
            ("tokens_out", sum(|call| call.tokens_out.into())),
            ("cost", sum(|call| (call.cost.unwrap_or_default() * COST_UNITS).round() as i64)),
        ];
        self.count(who, counts.map(|(name, count)| (name.into(), count)).into()).await;
    }

    /// `limit` is `rate`, `quota` or `overload`.
    pub async fn count_refusal(&self, who: &Principal, limit: &str) {
        self.count(who, [(format!("limit:{limit}"), 1)].into()).await;
    }

    async fn count(&self, who: &Principal, counts: Counts) {
        let now_ms = now_ms();
        let of_key = format!("{} {}", day(now_ms), who.key_id.as_deref().unwrap_or_default());
        for (kind, key) in [(BY_MINUTE, minute(now_ms)), (BY_DAY, of_key), (IN_ALL, String::new())] {
            add(self.metrics.pending().entry((who.tenant.clone(), kind, key)).or_default(), &counts);
        }
        if !self.metrics.is_batched.load(Ordering::Relaxed) {
            tokio::join!(self.flush(), self.export());
        }
    }

    /// Counts that cannot be written are logged and dropped, since they must fail no turn.
    pub async fn flush(&self) {
        let _flushing = self.metrics.flushing.lock().await;
        let pending = std::mem::take(&mut *self.metrics.pending());
        let writes = pending.iter().map(|((tenant, kind, key), counts)| {
            let days = match *kind {
                BY_MINUTE => Some(2),
                BY_DAY => Some(i64::from(USAGE_DAYS)),
                _ => None,
            };
            self.store.counters.add(tenant, kind, key, counts.clone(), days.map(|days| now_ms() + days * DAY_MS))
        });
        if let Some(error) = join_all(writes).await.into_iter().find_map(Result::err) {
            tracing::error!(%error, "counts could not be stored, and are lost");
        }
    }

    /// Sends the spans that wait, if there is a collector.
    pub async fn export(&self) {
        if let Some(otlp) = &self.metrics.otlp {
            otlp.send().await;
        }
    }
}

/// CloudWatch makes metrics of a log line in this form.
fn embedded_metrics(namespace: &str, who: &Principal, envelope: &Envelope) -> Value {
    let metrics = [("Turns", "Count"), ("FailedTurns", "Count"), ("Latency", "Milliseconds")];
    let metrics = metrics.map(|(name, unit)| json!({"Name": name, "Unit": unit}));
    let directive = json!({"Namespace": namespace, "Dimensions": [[], ["Route"]], "Metrics": metrics});
    json!({
        "_aws": {"Timestamp": now_ms(), "CloudWatchMetrics": [directive]},
        "Route": envelope.route,
        "Turns": 1,
        "FailedTurns": u8::from(envelope.outcome == Outcome::Failed),
        "Latency": envelope.latency_ms,
        "trace_id": envelope.trace_id,
        "tenant": who.tenant,
    })
}
