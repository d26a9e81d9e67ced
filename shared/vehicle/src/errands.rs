//! The gate for errands: the deadline, the arguments, the approval, the handler, and the audit.

use std::time::Duration;

use async_trait::async_trait;
use glovebox_core::errand::{Errand, Report};
use glovebox_core::policy::Refusal;
use glovebox_core::{State, ToolCall, ToolResult};
use glovebox_store::{AuditEvent, CallRecord, Sequel, StoreError, is_recent};
use serde_json::json;

use crate::gate::{PAUSE, event_of};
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
        match (errand.writes, &errand.confirm) {
            (false, _) => Ok(errands.run(request).await.into()),
            (true, None) => self.write_own(&**errands, request).await,
            (true, Some(_)) => self.write_approved(&**errands, request).await,
        }
    }

    /// The handler's own record is what makes it run once.
    async fn write_own(&self, errands: &dyn Errands, request: ErrandCall<'_>) -> Result<ToolResult, StoreError> {
        let ErrandCall { caller, call, .. } = request;
        let first = self.records.call(&caller.tenant, &caller.call_id).await?;
        if first.is_some_and(|first| first.event != AuditEvent::NotConfirmed) {
            return Ok(errands.run(ErrandCall { is_repeat: true, ..request }).await.into());
        }
        if now_ms() > caller.deadline_ms {
            return Ok(Refusal::expired(&self.catalog).into());
        }
        let result = ToolResult::from(errands.run(request).await);
        // The audit outlives "forget it", so it keeps values only where they are what a person said yes to.
        self.audit(caller, CallRecord { user_id: caller.user_id.clone(), ..ended(caller, call, &result).anonymous() })
            .await;
        Ok(result)
    }

    /// The approval is spent before the handler runs, so that of racing repeats only one gets to it.
    async fn write_approved(&self, errands: &dyn Errands, request: ErrandCall<'_>) -> Result<ToolResult, StoreError> {
        let ErrandCall { caller, call, .. } = request;
        loop {
            match self.records.call(&caller.tenant, &caller.call_id).await? {
                Some(first) if first.event == AuditEvent::Sent => return self.await_ending(caller, &first).await,
                Some(first) => return Ok(serde_json::from_value(first.result)?),
                None if now_ms() > caller.deadline_ms => return Ok(Refusal::expired(&self.catalog).into()),
                None => {}
            }
            let draft = match self.is_approved(caller, call).await? {
                true => None,
                false => Some(ToolResult::from(errands.draft(request).await)),
            };
            let sent = || CallRecord { approved: true, ..caller.entry(AuditEvent::Sent, call) };
            let entry = draft.as_ref().map_or_else(sent, |draft| ended(caller, call, draft));
            match (self.records.commit_call(&caller.tenant, entry, None).await, draft) {
                (Err(error), _) if error.is_conflict() => continue,
                (Err(error), _) => return Err(error),
                (Ok(()), Some(draft)) => return Ok(draft),
                (Ok(()), None) => break,
            }
        }
        let result = ToolResult::from(errands.run(request).await);
        self.audit(caller, CallRecord { call_id: Sequel::Answer.id(&caller.call_id), ..ended(caller, call, &result) })
            .await;
        Ok(result)
    }

    async fn await_ending(&self, caller: &Caller, sent: &CallRecord) -> Result<ToolResult, StoreError> {
        loop {
            if let Some(ending) = self.result(&caller.tenant, &caller.call_id).await? {
                return Ok(ending);
            }
            if !is_recent(sent.at_ms, now_ms(), CALL_MS) {
                return Ok(Refusal::not_confirmed("it was begun, and how it ended is not known").into());
            }
            tokio::time::sleep(PAUSE).await;
        }
    }

    /// What has run is reported even if this fails.
    async fn audit(&self, caller: &Caller, entry: CallRecord) {
        match self.records.commit_call(&caller.tenant, entry, None).await {
            Err(error) if !error.is_conflict() => {
                tracing::error!(%error, call_id = caller.call_id, "an errand ran, and could not be audited");
            }
            _ => {}
        }
    }
}

fn ended(caller: &Caller, call: &ToolCall, result: &ToolResult) -> CallRecord {
    CallRecord { result: json!(result), ..caller.entry(event_of(result), call) }
}
