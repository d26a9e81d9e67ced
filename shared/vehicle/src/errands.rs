//! The gate for errands: the deadline, the arguments, the approval, the handler, and the audit.

use std::time::Duration;

use async_trait::async_trait;
use glovebox_core::errand::{Errand, Report};
use glovebox_core::policy::Refusal;
use glovebox_core::{State, ToolCall, ToolResult};
use glovebox_store::{CallRecord, StoreError, Tenant};
use serde_json::json;

use crate::gate::event_of;
use crate::{CALL_MS, Caller, Garage, now_ms};

/// A call whose arguments fit its errand's slots.
#[derive(Clone, Copy)]
pub struct ErrandCall<'a> {
    pub errand: &'a Errand,
    pub call: &'a ToolCall,
    pub caller: &'a Caller,
    pub car: &'a State,
    /// This call id has been run before. Its report is wanted again, and nothing may be written.
    pub is_repeat: bool,
}

/// What serves the errands. Whatever goes wrong is told in a report.
#[async_trait]
pub trait Errands: Send + Sync {
    /// Is called only with the approval, if the errand needs one. A write runs once for its call id.
    async fn run(&self, call: ErrandCall<'_>) -> Report;

    /// The question for the approval, or why it is not to be asked. Writes nothing.
    async fn draft(&self, call: ErrandCall<'_>) -> Report;

    /// Whether a doubtful call is this errand's. Writes nothing, and asks no outside service.
    async fn claims(&self, call: ErrandCall<'_>) -> Result<bool, String>;

    /// Erases all that is kept for a user.
    async fn forget(&self, tenant: &Tenant, user_id: &str) -> Result<(), String>;
}

impl Garage {
    pub async fn claims(&self, caller: &Caller, call: &ToolCall, car: &State) -> Result<bool, String> {
        match self.catalog.errand_of_tool(&call.tool).zip(self.errands.as_ref()) {
            Some((errand, errands)) => errands.claims(ErrandCall { errand, call, caller, car, is_repeat: false }).await,
            None => Ok(false),
        }
    }

    pub(crate) async fn run_errand(&self, errand: &Errand, caller: &Caller, call: &ToolCall) -> ToolResult {
        let result = tokio::time::timeout(Duration::from_millis(CALL_MS as u64), self.try_errand(errand, caller, call));
        match result.await {
            Ok(Ok(result)) => result,
            Ok(Err(error)) => Refusal::not_confirmed(format!("the store failed: {error}")).into(),
            Err(_) => Refusal::not_confirmed(format!("it took longer than {CALL_MS} ms")).into(),
        }
    }

    async fn try_errand(&self, errand: &Errand, caller: &Caller, call: &ToolCall) -> Result<ToolResult, StoreError> {
        let Some(errands) = &self.errands else {
            return Ok(Refusal::not_confirmed("nothing serves errands here").into());
        };
        let car = match self.snapshot(&caller.tenant, &caller.vehicle_id).await {
            Ok(snapshot) => snapshot.state,
            Err(error) => return Ok(Refusal::not_confirmed(error.to_string()).into()),
        };
        if let Err(refusal) = errand.check(&call.arguments) {
            return Ok(refusal.into());
        }
        if let Some(report) = errand.hindrance(&self.catalog, call, caller.user_id.is_some(), caller.talk.language) {
            return Ok(report.into());
        }
        let request = ErrandCall { errand, call, caller, car: &car, is_repeat: false };
        if !errand.writes {
            return Ok(errands.run(request).await.into());
        }

        let needs_approval = errand.confirm.is_some();
        match self.records.call(&caller.tenant, &caller.call_id).await? {
            Some(first) if needs_approval => return Ok(serde_json::from_value(first.result)?),
            Some(_) => return Ok(errands.run(ErrandCall { is_repeat: true, ..request }).await.into()),
            None if now_ms() > caller.deadline_ms => return Ok(Refusal::expired(&self.catalog).into()),
            None => {}
        }
        let approved = needs_approval && self.is_approved(caller, call).await?;
        let report =
            if needs_approval && !approved { errands.draft(request).await } else { errands.run(request).await };
        let result = ToolResult::from(report);
        let mut entry = CallRecord { approved, result: json!(result), ..caller.entry(event_of(&result), call) };
        // The audit outlives "forget it", so it keeps values only where they are what a person said yes to.
        if !needs_approval {
            entry = CallRecord { user_id: caller.user_id.clone(), ..entry.anonymous() };
        }
        match self.records.commit_call(&caller.tenant, entry, None).await {
            Err(error) if !error.is_conflict() => {
                tracing::error!(%error, call_id = caller.call_id, "an errand ran, and could not be audited");
            }
            _ => {}
        }
        Ok(result)
    }
}
