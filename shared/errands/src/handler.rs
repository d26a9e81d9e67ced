//! The traits that a topic implements.

use async_trait::async_trait;
use glovebox_catalog::Report;
use glovebox_store::Tenant;
use serde_json::Value;

use crate::{Call, Owner, Result};

/// Serves the errands of a topic. Any error but an early reply ends the turn as `failed`.
#[async_trait]
pub(crate) trait Handler: Send + Sync {
    /// The gate has already checked the required slots and any approval.
    async fn run(&self, call: &Call<'_>) -> Result<Report>;

    /// For an errand with `confirm`: asks for the approval, or refuses. Writes nothing.
    async fn draft(&self, call: &Call<'_>) -> Result<Report> {
        Ok(call.ask_for_approval())
    }

    /// For an errand with `doubtful` or `instead_of`: whether this handler takes the call. Slots may be missing.
    /// Writes nothing, and asks no outside service.
    async fn claims(&self, _call: &Call<'_>) -> Result<bool> {
        Ok(false)
    }
}

/// For a topic that stores records by [`Owner`]. List it in `privacy.rs`.
#[async_trait]
pub(crate) trait PersonalData: Send + Sync {
    /// The owner's data as a JSON array.
    async fn export(&self, tenant: &Tenant, owner: &Owner) -> Result<Value>;

    /// Copies to `to` what only `from` has. Idempotent.
    async fn merge(&self, tenant: &Tenant, from: &Owner, to: &Owner) -> Result<()>;

    async fn erase(&self, tenant: &Tenant, owner: &Owner) -> Result<()>;
}
