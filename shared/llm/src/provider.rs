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
use crate::endpoint::Endpoint;
use crate::error::Fault;
use crate::quirks::Quirks;
use crate::settings::{ProviderSettings, Secret};

const PROBE_TIME: Duration = Duration::from_secs(1);
/// `/ready` is open to anyone, and must not pass its load on.
const PROBE_LASTS: Duration = Duration::from_secs(5);
/// An extra body cannot change what is asked, or lift the limit on tokens.
const OWN_FIELDS: [&str; 6] = ["model", "messages", "stream", "n", "max_tokens", "max_completion_tokens"];

pub(crate) struct Provider {
    pub name: String,
    pub model: String,
    pub endpoint: Endpoint,
    pub extra_body: Map<String, Value>,
    pub price: Option<[f64; 2]>,
    pub breaker: Breaker,
    quirks: Mutex<Quirks>,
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
        let fault = |why: &str| SettingError(format!("{setting}: {why}"));
        if let Some(field) = OWN_FIELDS.iter().find(|field| extra_body.contains_key(**field)) {
            return Err(fault(&format!("its extra body may not set {field}")));
        }
        let from_variable = api_key_env.map(|variable| std::env::var(variable).map(|key| Secret::from(key.as_str())));
        let from_variable =
            from_variable.transpose().map_err(|_| fault("the variable of its api_key_env is not set"))?;
        Ok(Self {
            endpoint: Endpoint::at_base(&setting, &base_url, from_variable.or(api_key).as_ref())?,
            name,
            model,
            extra_body,
            price,
            breaker: Breaker::default(),
            quirks: Mutex::new(Quirks::at(&base_url)),
            starts_in_thought: false.into(),
            probed: Default::default(),
        })
    }

    pub(crate) fn quirks(&self) -> Quirks {
        *self.quirks.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn worked_with(&self, quirks: Quirks) {
        self.breaker.succeeded();
        self.adopt(quirks);
    }

    pub(crate) fn adopt(&self, quirks: Quirks) {
        let before = std::mem::replace(&mut *self.quirks.lock().unwrap_or_else(PoisonError::into_inner), quirks);
        if before != quirks {
            tracing::info!(provider = self.name, ?quirks, "requests are adapted to what the LLM server takes");
        }
    }

    /// A stream cannot show this before its thoughts have passed, so the reply before it must.
    pub(crate) fn starts_in_thought(&self) -> bool {
        self.starts_in_thought.load(Ordering::Relaxed)
    }

    pub(crate) fn note_thoughts(&self, reply: &str) {
        self.starts_in_thought.store(crate::text::started_in_thought(reply), Ordering::Relaxed);
    }

    /// Costs no tokens.
    pub(crate) async fn status(&self) -> ProviderStatus {
        let trouble = match self.breaker.trouble() {
            None => self.probe().await,
            trouble => trouble,
        };
        ProviderStatus { name: self.name.clone(), model: self.model.clone(), trouble }
    }

    async fn probe(&self) -> Option<String> {
        let mut probed = self.probed.lock().await;
        if probed.as_ref().is_none_or(|(at, _)| at.elapsed() > PROBE_LASTS) {
            let result = tokio::time::timeout(PROBE_TIME, self.endpoint.probe()).await;
            let trouble = result.unwrap_or(Err(Fault::Silent(PROBE_TIME))).err().map(|fault| fault.to_string());
            *probed = Some((Instant::now(), trouble));
        }
        probed.as_ref()?.1.clone()
    }
}
