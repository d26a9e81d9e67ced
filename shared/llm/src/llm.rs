//! The configured chat providers.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;

use crate::provider::Provider;
use crate::{LlmSettings, LlmTask, ProviderStatus, SettingError, TaskOptions};

/// The chat providers, in the order of failover. Clones share their breakers.
#[derive(Clone)]
pub struct Llm {
    providers: Arc<[Provider]>,
    timeout: Duration,
}

impl Llm {
    /// Stands for no provider at all wherever one is named.
    pub const NONE: &str = "none";

    /// None if no provider is set. Contacts no server.
    pub fn new(settings: &LlmSettings) -> Result<Option<Self>, SettingError> {
        let mut providers: Vec<Provider> = Vec::new();
        for provider in settings.providers()? {
            let name = &provider.name;
            if name.trim().is_empty() || name == Self::NONE || providers.iter().any(|other| other.name == *name) {
                return Err(SettingError(format!("GLOVEBOX_LLM_PROVIDERS: the name {name:?} is blank or taken")));
            }
            providers.push(Provider::new(provider)?);
        }
        Ok((!providers.is_empty()).then(|| Self { providers: providers.into(), timeout: settings.timeout() }))
    }

    /// Each provider's name and model.
    pub fn providers(&self) -> impl Iterator<Item = (&str, &str)> {
        self.providers.iter().map(|provider| (provider.name.as_str(), provider.model.as_str()))
    }

    /// Probes each provider, except those whose last call has just failed.
    pub async fn statuses(&self) -> Vec<ProviderStatus> {
        join_all(self.providers.iter().map(Provider::status)).await
    }

    pub fn task(&self, options: TaskOptions) -> LlmTask {
        LlmTask::new(self.providers.clone(), self.timeout, options)
    }
}
