//! Runs one call: the policy on the state of this moment, the approval, the vehicle, and one commit.

use std::time::Duration;

use glovebox_core::policy::{self, Code, Effect, Refusal};
use glovebox_core::{READ_TOOL, State, ToolCall, ToolResult};
use glovebox_store::{AuditEvent, CallRecord, StoreError, VehicleRecord, is_recent, timestamp};
use serde_json::json;

use crate::garage::MOST_RACES;
use crate::remote::{FRESH_MS, Sent};
use crate::{Caller, Garage, GarageError, Snapshot, Taken, now_ms};

/// Between two looks at what another call is busy with.
pub(crate) const PAUSE: Duration = Duration::from_millis(100);

/// An action that has passed the gate. Only this module can make one, and a [`Vehicle`](crate::Vehicle) takes no other.
pub struct Cleared {
    effect: Effect,
}

impl Cleared {
    /// An erasure only takes texts away, which no rule forbids and which needs no yes.
    pub(crate) fn erasure(writes: State) -> Self {
        Self { effect: Effect { writes, needs_approval: false } }
    }

    /// The values that the signals are to have.
    pub fn writes(&self) -> &State {
        &self.effect.writes
    }
}

impl Garage {
    /// Runs `call` at most once for `caller.call_id`. Every writing call is audited, refused ones too.
    pub async fn call(&self, caller: &Caller, call: &ToolCall) -> ToolResult {
        if let Some(errand) = self.catalog.errand_of_tool(&call.tool) {
            return self.run_errand(errand, caller, call).await;
        }
        let mut races = 0;
        let result = loop {
            match self.try_call(caller, call).await {
                Err(error) if error.is_conflict() && races < MOST_RACES => races += 1,
                Err(error) => {
                    tracing::error!(%error, call_id = caller.call_id, "a tool call could not be stored");
                    break Refusal::not_confirmed(format!("the store failed: {error}")).into();
                }
                Ok(Some(result)) => break result,
                Ok(None) => tokio::time::sleep(PAUSE).await,
            }
        };
        ToolResult { simulated: self.is_simulated(), ..result }
    }

    /// None if the call has to wait for another.
    async fn try_call(&self, caller: &Caller, call: &ToolCall) -> Result<Option<ToolResult>, StoreError> {
        let Caller { tenant, vehicle_id, call_id, .. } = caller;
        let mut record = self.records.vehicle(tenant, vehicle_id).await?;
        let Some(Snapshot { state, reported_at_ms, .. }) = self.known(record.clone()) else {
            return Ok(Some(Refusal::invalid(GarageError::UnknownVehicle(vehicle_id.clone()).to_string()).into()));
        };
        if call.tool == READ_TOOL {
            let read = match reported_at_ms.filter(|at_ms| !is_recent(*at_ms, now_ms(), FRESH_MS)) {
                Some(at_ms) => {
                    Err(Refusal::not_confirmed(format!("the car has not reported since {}", timestamp(at_ms))))
                }
                None => self.catalog.read(call, state),
            };
            return Ok(Some(read.map_or_else(Into::into, ToolResult::read)));
        }
        if let Some(first) = self.records.call(tenant, call_id).await? {
            return self.ending(caller, first).await.map(Some);
        }

        let ended = |result: ToolResult| CallRecord {
            result: json!(ToolResult { simulated: self.is_simulated(), ..result.clone() }),
            ..caller.entry(event_of(&result), call)
        };
        let (entry, record) = match self.clear(caller, call, &state).await? {
            Err(refusal) => (ended(refusal.into()), None),
            Ok(cleared) => {
                let taken = self.vehicle.take(caller, &cleared, &mut record.signals);
                let done = ToolResult::changed(cleared.effect.writes, &state);
                let entry = match taken {
                    Taken::NotYet => return Ok(None),
                    Taken::Done => ended(done),
                    Taken::Sent { deadline_ms } => CallRecord {
                        result: json!(Sent {
                            set: done.state,
                            before: done.before,
                            unreported: done.unreported,
                            deadline_ms
                        }),
                        ..caller.entry(AuditEvent::Sent, call)
                    },
                };
                count_run(&mut record, &entry);
                (CallRecord { approved: cleared.effect.needs_approval, ..entry }, Some(record))
            }
        };
        self.records.commit_call(tenant, entry.clone(), record).await?;
        self.ending(caller, entry).await.map(Some)
    }

    async fn ending(&self, caller: &Caller, entry: CallRecord) -> Result<ToolResult, StoreError> {
        match entry.event {
            AuditEvent::Sent => self.await_answer(&caller.tenant, &entry).await,
            _ => Ok(serde_json::from_value(entry.result)?),
        }
    }

    async fn clear(
        &self,
        caller: &Caller,
        call: &ToolCall,
        state: &State,
    ) -> Result<Result<Cleared, Refusal>, StoreError> {
        if now_ms() > caller.deadline_ms {
            return Ok(Err(Refusal::expired(&self.catalog)));
        }
        let judge = |action| policy::judge(&self.catalog, state, &action, caller.talk.seat);
        let effect = match self.catalog.action_on(state, call).and_then(judge) {
            Ok(effect) => effect,
            Err(refusal) => return Ok(Err(refusal)),
        };
        if effect.needs_approval && !self.is_approved(caller, call).await? {
            return Ok(Err(Refusal::needs_approval(&self.catalog)));
        }
        Ok(Ok(Cleared { effect }))
    }

    /// Whether a person has said yes to exactly this call.
    pub(crate) async fn is_approved(&self, caller: &Caller, call: &ToolCall) -> Result<bool, StoreError> {
        let approval = self.records.approval(&caller.tenant, &caller.call_id, now_ms()).await?;
        Ok(approval.is_some_and(|approval| {
            approval.vehicle_id == caller.vehicle_id
                && approval.tool == call.tool
                && approval.arguments.as_object() == Some(&call.arguments)
        }))
    }
}

pub(crate) fn event_of(result: &ToolResult) -> AuditEvent {
    match result.code {
        None => AuditEvent::Run,
        Some(Code::NeedsApproval) => AuditEvent::Asked,
        Some(Code::NotConfirmed) => AuditEvent::NotConfirmed,
        Some(_) => AuditEvent::Refused,
    }
}

pub(crate) fn count_run(record: &mut VehicleRecord, entry: &CallRecord) {
    if entry.event == AuditEvent::Run {
        *record.call_counts.entry(entry.tool.clone()).or_default() += 1;
    }
}
