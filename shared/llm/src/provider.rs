//! One chat server, with what this process has learnt of it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use serde::Serialize;
use serde_json::{Map, Value};
use tokio::time::Instant;
use utoipa::ToSchema;

use crate::SettingError;
use crate::breaker::Breaker;
use crate::compat::Compat;
use crate::endpoint::Endpoint;
use crate::error::RequestError;
use crate::settings::{ProviderSettings, Secret};

const PROBE_TIMEOUT: Duration = Duration::from_secs(1);
/// A probe is cached because `/ready` is open to anyone, and must not pass its load on.
const PROBE_TTL: Duration = Duration::from_secs(5);
/// An extra body cannot change what is asked, or lift the limit on tokens.
const RESERVED_FIELDS: [&str; 6] = ["model", "messages", "stream", "n", "max_tokens", "max_completion_tokens"];

pub(crate) struct Provider {
    pub name: String,
    pub model: String,
    pub endpoint: Endpoint,
    pub extra_body: Map<String, Value>,
    pub price: Option<[f64; 2]>,
    pub breaker: Breaker,
    compat: Mutex<Compat>,
    starts_in_thought: AtomicBool,
    probed: tokio::sync::Mutex<Option<(Instant, Option<String>)>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct ProviderStatus {
    pub name: String,
    pub model: String,
    /// Why it is taken to be down. Null if it answers.
    pub trouble: Option<String>,
}

impl Provider {
    pub(crate) fn new(settings: ProviderSettings) -> Result<Self, SettingError> {
        let ProviderSettings { name, base_url, model, api_key, api_key_env, extra_body, price } = settings;
        let setting = format!("the LLM provider {name:?}");
        let invalid = |why: &str| SettingError(format!("{setting}: {why}"));
        if let Some(field) = RESERVED_FIELDS.iter().find(|field| extra_body.contains_key(**field)) {
            return Err(invalid(&format!("its extra body may not set {field}")));
        }
        let from_variable = api_key_env.map(|variable| std::env::var(variable).map(|key| Secret::from(key.as_str())));
        let from_variable =
            from_variable.transpose().map_err(|_| invalid("the variable of its api_key_env is not set"))?;
        Ok(Self {
            endpoint: Endpoint::new(&setting, &base_url, from_variable.or(api_key).as_ref())?,
            name,
            model,
            extra_body,
            price,
            breaker: Breaker::default(),
            compat: Mutex::new(Compat::at(&base_url)),
            starts_in_thought: false.into(),
            probed: Default::default(),
        })
    }

    pub(crate) fn compat(&self) -> Compat {
        *self.compat.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn adopt(&self, compat: Compat) {
        let before = std::mem::replace(&mut *self.compat.lock().unwrap_or_else(PoisonError::into_inner), compat);
        if before != compat {
            tracing::info!(provider = self.name, ?compat, "requests are adapted to what the LLM server takes");
        }
    }

    /// Whether the chat template opens `<think>` itself. A stream shows that too late, so the last reply decides.
    pub(crate) fn starts_in_thought(&self) -> bool {
        self.starts_in_thought.load(Ordering::Relaxed)
    }

    pub(crate) fn note_thoughts(&self, reply: &str) {
        self.starts_in_thought.store(crate::reply::started_in_thought(reply), Ordering::Relaxed);
    }

    /// Uses no tokens.
    pub(crate) async fn status(&self) -> ProviderStatus {
        let mut trouble = self.breaker.trouble();
        if trouble.is_none() {
            trouble = self.probe().await;
        }
        ProviderStatus { name: self.name.clone(), model: self.model.clone(), trouble }
    }

    async fn probe(&self) -> Option<String> {
        let mut probed = self.probed.lock().await;
        if probed.as_ref().is_none_or(|(at, _)| at.elapsed() > PROBE_TTL) {
            let result = tokio::time::timeout(PROBE_TIMEOUT, self.endpoint.probe()).await;
            let error = result.unwrap_or(Err(RequestError::Timeout(PROBE_TIMEOUT))).err();
            *probed = Some((Instant::now(), error.map(|error| error.to_string())));
        }
        probed.as_ref()?.1.clone()
    }
}
