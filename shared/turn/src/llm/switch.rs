//! Which provider a tenant's turns try first. It is stored, so that every instance follows at once.

use glovebox_error::{Error, Result};
use glovebox_llm::{Llm, ProviderStatus};
use glovebox_store::Tenant;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Assistant;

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

pub async fn status(assistant: Option<&Assistant>, tenant: &Tenant) -> Result<LlmStatus> {
    let Some(assistant) = assistant else { return Ok(LlmStatus::default()) };
    Ok(LlmStatus { provider: assistant.preference(tenant).await?, providers: assistant.llm.statuses().await })
}

pub async fn prefer(assistant: Option<&Assistant>, tenant: &Tenant, preference: Preference) -> Result<LlmStatus> {
    check_provider(assistant, preference.provider.as_deref())?;
    if let Some(assistant) = assistant {
        assistant.preferences.set(tenant, KEY, &preference, None).await?;
    }
    status(assistant, tenant).await
}

pub(crate) fn check_provider(assistant: Option<&Assistant>, name: Option<&str>) -> Result<()> {
    let Some(name) = name else { return Ok(()) };
    let providers = assistant.iter().flat_map(|assistant| assistant.llm.providers());
    let names: Vec<_> = providers.map(|(name, _)| name).chain([Llm::NONE]).collect();
    if !names.contains(&name) {
        return Err(Error::invalid("unknown_provider", format!("provider must be one of {}", names.join(", "))));
    }
    Ok(())
}
