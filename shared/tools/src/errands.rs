//! The gate for errands: the deadline, the arguments, the approval, the handler, and the audit.

use std::time::Duration;

use async_trait::async_trait;
use glovebox_catalog::{Errand, Refusal, Report, State, ToolCall, ToolResult};
use glovebox_error::Result;
use glovebox_store::{AuditEvent, CallEnding, CallRecord, Vehicles, is_recent, now_ms, retry_on_conflict};
use glovebox_vehicle::{BUSY_PAUSE, CALL_MS, Caller, VehicleStore};

/// A call whose arguments fit its errand's slots.
#[derive(Clone, Copy)]
pub struct ErrandCall<'a> {
    pub errand: &'a Errand,
    pub call: &'a ToolCall,
    pub caller: &'a Caller,
    pub car: &'a State,
    /// The call id has run before. The handler is to give the same report, and to write nothing.
    pub is_repeat: bool,
}

/// The errands' handlers. A failure is a report too.
#[async_trait]
pub trait Errands: Send + Sync {
    /// Is called only with the approval, if the errand needs one. A write runs once for its call id.
    async fn run(&self, call: ErrandCall<'_>) -> Report;

    /// The question for the approval, or why it is not to be asked. Writes nothing.
    async fn draft(&self, call: ErrandCall<'_>) -> Report;

    /// Whether a doubtful call is this errand's. Writes nothing, and asks no outside service.
    async fn claims(&self, call: ErrandCall<'_>) -> Result<bool, String>;
}

pub(crate) struct ErrandGate<'a> {
    pub vehicles: &'a VehicleStore,
    pub records: &'a dyn Vehicles,
    pub handlers: &'a dyn Errands,
}

impl ErrandGate<'_> {
    pub(crate) async fn call(&self, errand: &Errand, caller: &Caller, call: &ToolCall) -> ToolResult {
        match tokio::time::timeout(Duration::from_millis(CALL_MS as u64), self.try_call(errand, caller, call)).await {
            Ok(Ok(result)) => result,
            Ok(Err(error)) => Refusal::not_confirmed(format!("the store failed: {error}")).into(),
            Err(_) => Refusal::not_confirmed(format!("it took longer than {CALL_MS} ms")).into(),
        }
    }

    async fn try_call(&self, errand: &Errand, caller: &Caller, call: &ToolCall) -> Result<ToolResult> {
        let car = match self.vehicles.snapshot(&caller.tenant, &caller.vehicle_id).await {
            Ok(snapshot) => snapshot.state,
            Err(error) => return Ok(Refusal::not_confirmed(error.to_string()).into()),
        };
        if let Err(refusal) = errand.check(&call.arguments) {
            return Ok(refusal.into());
        }
        let has_user = caller.user_id.is_some();
        if let Some(report) = errand.unmet_precondition(&self.vehicles.catalog, call, has_user, caller.talk.language) {
            return Ok(report.into());
        }
        let request = ErrandCall { errand, call, caller, car: &car, is_repeat: false };
        if !errand.writes {
            return Ok(self.handlers.run(request).await.into());
        }
        if errand.confirm.is_some() { self.write_with_approval(request).await } else { self.write(request).await }
    }

    /// The handler's own record makes the write happen once.
    async fn write(&self, request: ErrandCall<'_>) -> Result<ToolResult> {
        let ErrandCall { caller, call, .. } = request;
        let first = self.records.call(&caller.tenant, &caller.call_id).await?;
        if first.is_some_and(|first| first.event != AuditEvent::NotConfirmed) {
            return Ok(self.handlers.run(ErrandCall { is_repeat: true, ..request }).await.into());
        }
        if now_ms() > caller.deadline_ms {
            return Ok(Refusal::expired(&self.vehicles.catalog).into());
        }
        let result = ToolResult::from(self.handlers.run(request).await);
        // The audit outlives "forget it", so it keeps only the values that a person said yes to.
        let entry = caller.result_entry(call, &result).anonymous();
        self.audit(caller, CallRecord { user_id: caller.user_id.clone(), ..entry }).await;
        Ok(result)
    }

    /// The approval is spent before the handler runs, so that only one of several racing repeats runs.
    async fn write_with_approval(&self, request: ErrandCall<'_>) -> Result<ToolResult> {
        let ErrandCall { caller, call, .. } = request;
        if let Some(result) = retry_on_conflict(|| self.spend_approval(request)).await? {
            return Ok(result);
        }
        let result = ToolResult::from(self.handlers.run(request).await);
        let call_id = CallEnding::Answer.id(&caller.call_id);
        self.audit(caller, CallRecord { call_id, ..caller.result_entry(call, &result) }).await;
        Ok(result)
    }

    /// None if the handler is now to run. Otherwise the result: the first call's, a refusal, or the question for a yes.
    async fn spend_approval(&self, request: ErrandCall<'_>) -> Result<Option<ToolResult>> {
        let ErrandCall { caller, call, .. } = request;
        match self.records.call(&caller.tenant, &caller.call_id).await? {
            Some(first) if first.event == AuditEvent::Sent => return self.await_result(caller, &first).await.map(Some),
            Some(first) => return Ok(Some(serde_json::from_value(first.result)?)),
            None if now_ms() > caller.deadline_ms => return Ok(Some(Refusal::expired(&self.vehicles.catalog).into())),
            None => {}
        }
        if self.vehicles.is_approved(caller, call).await? {
            let sent = CallRecord { approved: true, ..caller.entry(AuditEvent::Sent, call) };
            self.records.commit_call(&caller.tenant, sent, None).await?;
            return Ok(None);
        }
        let question = ToolResult::from(self.handlers.draft(request).await);
        self.records.commit_call(&caller.tenant, caller.result_entry(call, &question), None).await?;
        Ok(Some(question))
    }

    async fn await_result(&self, caller: &Caller, sent: &CallRecord) -> Result<ToolResult> {
        loop {
            if let Some(result) = self.vehicles.call_result(&caller.tenant, &caller.call_id).await? {
                return Ok(result);
            }
            if !is_recent(sent.at_ms, now_ms(), CALL_MS) {
                return Ok(Refusal::not_confirmed("it was begun, and how it ended is not known").into());
            }
            tokio::time::sleep(BUSY_PAUSE).await;
        }
    }

    /// A failure is only logged, since the errand has run and its result must be reported.
    async fn audit(&self, caller: &Caller, entry: CallRecord) {
        if let Err(error) = self.vehicles.audit_once(&caller.tenant, entry).await {
            tracing::error!(%error, call_id = caller.call_id, "an errand ran, and could not be audited");
        }
    }
}
