//! Which provider a tenant's turns try first. It is stored, so that every instance follows at once.

use glovebox_llm::{Llm, ProviderStatus};
use glovebox_store::Tenant;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Assistant;
use crate::chat::Chat;
use crate::{Error, Result};

const KEY: &str = "first";

#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = LlmPreference)]
pub struct Preference {
    /// The provider to try first. `none` switches the LLM off, and null goes back to the order of the settings.
    pub provider: Option<String>,
}

#[derive(Debug, Default, Serialize, ToSchema)]
pub struct LlmStatus {
    /// The operator's choice, if there is one.
    pub provider: Option<String>,
    /// In the order of the settings. Empty if no LLM is set up.
    pub providers: Vec<ProviderStatus>,
}

impl Assistant {
    pub(super) async fn preference(&self, tenant: &Tenant) -> Result<Option<String>> {
        Ok(self.preferences.get(tenant, KEY).await?.and_then(|record| record.body.provider))
    }
}

impl Chat {
    pub async fn llm_status(&self, tenant: &Tenant) -> Result<LlmStatus> {
        let Some(assistant) = &self.assistant else { return Ok(LlmStatus::default()) };
        Ok(LlmStatus { provider: assistant.preference(tenant).await?, providers: assistant.llm.statuses().await })
    }

    pub async fn prefer_llm(&self, tenant: &Tenant, preference: Preference) -> Result<LlmStatus> {
        self.check_provider(preference.provider.as_deref())?;
        if let Some(assistant) = &self.assistant {
            assistant.preferences.set(tenant, KEY, &preference, None).await?;
        }
        self.llm_status(tenant).await
    }

    pub(crate) fn check_provider(&self, name: Option<&str>) -> Result<()> {
        let providers = self.assistant.iter().flat_map(|assistant| assistant.llm.providers());
        let names = providers.map(|(name, _)| name).chain([Llm::NONE]);
        let Some(name) = name else { return Ok(()) };
        let names: Vec<_> = names.collect();
        let unknown = || Error::invalid("unknown_provider", format!("provider must be one of {}", names.join(", ")));
        names.contains(&name).then_some(()).ok_or_else(unknown)
    }
}
