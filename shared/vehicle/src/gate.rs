//! Runs one call: the policy on the state of this moment, the approval, the vehicle, and one commit.

use glovebox_core::policy::{self, Code, Effect, Refusal};
use glovebox_core::{READ_TOOL, State, Status, ToolCall, ToolResult};
use glovebox_store::{AuditEvent, CallRecord, StoreError, VehicleRecord};

use crate::garage::MOST_RACES;
use crate::{Caller, Garage, GarageError, now_ms};

/// An action that has passed the gate. Only this module can make one, and a [`Vehicle`](crate::Vehicle) takes no other.
pub struct Cleared {
    effect: Effect,
}

impl Cleared {
    /// The values that the signals are to have.
    pub fn writes(&self) -> &State {
        &self.effect.writes
    }
}

impl Garage {
    /// Runs `call` at most once for `caller.call_id`. Every writing call is audited, refused ones too.
    pub async fn call(&self, caller: &Caller, call: &ToolCall) -> ToolResult {
        let mut races = 0;
        let result = loop {
            match self.try_call(caller, call).await {
                Err(error) if error.is_conflict() && races < MOST_RACES => races += 1,
                Err(error) => {
                    tracing::error!(%error, call_id = caller.call_id, "a tool call could not be stored");
                    break Refusal::not_confirmed(format!("the store failed: {error}")).into();
                }
                Ok(result) => break result,
            }
        };
        ToolResult { simulated: self.is_simulated(), ..result }
    }

    async fn try_call(&self, caller: &Caller, call: &ToolCall) -> Result<ToolResult, StoreError> {
        let Caller { tenant, vehicle_id, call_id, .. } = caller;
        let record = self.records.vehicle(tenant, vehicle_id).await?;
        let Some(state) = self.state(record.signals.clone()) else {
            return Ok(Refusal::invalid(GarageError::UnknownVehicle(vehicle_id.clone()).to_string()).into());
        };
        if call.tool == READ_TOOL {
            return Ok(self.catalog.read(call, state).map_or_else(Into::into, ToolResult::read));
        }
        if let Some(first) = self.records.call(tenant, call_id).await? {
            return Ok(serde_json::from_value(first.result)?);
        }

        let (result, approved) = match self.vehicle.has_performed(caller).await? {
            Some(reported) => (ToolResult::changed(reported, &state), false),
            None => match self.clear(caller, call, &state).await? {
                Err(refusal) => (refusal.into(), false),
                Ok(cleared) => match self.vehicle.perform(caller, &cleared).await {
                    Ok(reported) => (ToolResult::changed(reported, &state), cleared.effect.needs_approval),
                    Err(silence) => (Refusal::not_confirmed(silence.0).into(), cleared.effect.needs_approval),
                },
            },
        };
        let event = match result.code {
            None => AuditEvent::Run,
            Some(Code::NeedsApproval) => AuditEvent::Asked,
            Some(Code::NotConfirmed) => AuditEvent::NotConfirmed,
            Some(_) => AuditEvent::Refused,
        };
        let audit = CallRecord { approved, result: serde_json::to_value(&result)?, ..caller.entry(event, call) };
        self.commit(caller, audit, &result, record).await?;
        Ok(result)
    }

    async fn commit(
        &self,
        caller: &Caller,
        audit: CallRecord,
        result: &ToolResult,
        mut record: VehicleRecord,
    ) -> Result<(), StoreError> {
        loop {
            let version = record.version;
            let written = (result.status == Status::Success).then(|| {
                record.signals.extend(result.state.clone());
                *record.call_counts.entry(audit.tool.clone()).or_default() += 1;
                record
            });
            let error = match self.records.commit_call(&caller.tenant, audit.clone(), written).await {
                // A simulated car acts only by this commit, so the whole call is judged again. A real one has acted.
                Err(error) if error.is_conflict() && !self.is_simulated() => error,
                committed => return committed,
            };
            record = self.records.vehicle(&caller.tenant, &caller.vehicle_id).await?;
            if record.version == version {
                return Err(error);
            }
        }
    }

    async fn clear(
        &self,
        caller: &Caller,
        call: &ToolCall,
        state: &State,
    ) -> Result<Result<Cleared, Refusal>, StoreError> {
        let now_ms = now_ms();
        if now_ms > caller.deadline_ms {
            return Ok(Err(Refusal::expired(&self.catalog)));
        }
        let effect = match self.catalog.action(call).and_then(|action| policy::judge(&self.catalog, state, &action)) {
            Ok(effect) => effect,
            Err(refusal) => return Ok(Err(refusal)),
        };
        if effect.needs_approval {
            let approval = self.records.approval(&caller.tenant, &caller.call_id, now_ms).await?;
            let is_for_this_call = approval.is_some_and(|approval| {
                approval.vehicle_id == caller.vehicle_id
                    && approval.tool == call.tool
                    && approval.arguments.as_object() == Some(&call.arguments)
            });
            if !is_for_this_call {
                return Ok(Err(Refusal::needs_approval(&self.catalog)));
            }
        }
        Ok(Ok(Cleared { effect }))
    }
}
