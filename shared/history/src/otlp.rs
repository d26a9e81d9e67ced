//! A turn's spans for an OpenTelemetry collector, as OTLP over HTTP with JSON. They hold nothing that a driver said.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use glovebox_access::Principal;
use glovebox_catalog::Outcome;
use glovebox_http::{Error, Response, Service, parse_url};
use glovebox_store::now_ms;
use serde_json::{Value, json};

use crate::trace::spans;
use crate::{Envelope, name};

const MAX_WAITING_SPANS: usize = 20_000;
const TIME_LIMIT: Duration = Duration::from_secs(2);

pub(crate) struct Otlp {
    /// None if the endpoint is no URL.
    collector: Option<Service>,
    waiting: Mutex<Vec<Value>>,
}

impl Otlp {
    pub(crate) fn new(endpoint: &str) -> Self {
        let url = format!("{}/v1/traces", endpoint.trim_end_matches('/').trim_end_matches("/v1/traces"));
        Self { collector: parse_url(&url).map(Service::new), waiting: Mutex::default() }
    }

    fn waiting(&self) -> MutexGuard<'_, Vec<Value>> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn queue(&self, who: &Principal, envelope: &Envelope) {
        let nanoseconds = |ms: f64| (ms * 1e6) as i64;
        let began = now_ms() * 1_000_000 - nanoseconds(envelope.latency_ms);
        let spans = spans(envelope);
        let ids: Vec<_> = spans.iter().map(|_| format!("{:016x}", uuid::Uuid::new_v4().as_u64_pair().1)).collect();
        let encoded = spans.iter().zip(&ids).map(|(span, id)| {
            let start = began + nanoseconds(span.start_ms);
            let mut encoded = json!({
                "traceId": envelope.trace_id, "spanId": id, "name": span.name, "kind": 1,
                "startTimeUnixNano": start.to_string(), "endTimeUnixNano": (start + nanoseconds(span.ms)).to_string(),
            });
            if let Some(parent) = spans.iter().position(|other| Some(other.name) == span.parent) {
                encoded["parentSpanId"] = ids[parent].clone().into();
                return encoded;
            }
            encoded["status"] = json!({"code": if envelope.outcome == Outcome::Failed { 2 } else { 0 }});
            encoded["attributes"] = json!([
                attribute("glovebox.tenant", who.tenant.as_str()),
                attribute("glovebox.route", &name(envelope.route)),
                attribute("glovebox.outcome", &name(envelope.outcome)),
                attribute("glovebox.tier", &name(envelope.trace.tier)),
                attribute("glovebox.skill", envelope.skill.as_deref().unwrap_or_default()),
            ]);
            encoded
        });
        let mut waiting = self.waiting();
        if waiting.len() < MAX_WAITING_SPANS {
            waiting.extend(encoded);
        }
    }

    /// Spans that the collector does not take are dropped, since the store has every trace.
    pub(crate) async fn send(&self) {
        let spans = std::mem::take(&mut *self.waiting());
        let count = spans.len();
        if count == 0 {
            return;
        }
        let resource = json!({"attributes": [attribute("service.name", "glovebox")]});
        let scope = json!({"scope": {"name": "glovebox", "version": env!("CARGO_PKG_VERSION")}, "spans": spans});
        match self.post(json!({"resourceSpans": [{"resource": resource, "scopeSpans": [scope]}]})).await {
            Ok(reply) if reply.status().is_success() => {}
            Ok(reply) => tracing::warn!(count, status = %reply.status(), "the OTLP collector refused spans"),
            Err(error) => tracing::warn!(count, %error, "spans did not reach the OTLP collector"),
        }
    }

    async fn post(&self, body: Value) -> Result<Response, Error> {
        let collector = self.collector.as_ref().ok_or_else(|| Error::Network("its address is no URL".into()))?;
        Ok(collector.client()?.post(collector.url().clone()).timeout(TIME_LIMIT).json(&body).send().await?)
    }
}

fn attribute(key: &str, value: &str) -> Value {
    json!({"key": key, "value": {"stringValue": value}})
}
