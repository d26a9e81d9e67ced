//! The gate for signals. It runs one call: the policy on the current state, the approval, the vehicle, and one commit.

mod port;

use std::sync::Arc;
use std::time::Duration;

use glovebox_catalog::{Catalog, READ_TOOL, Refusal, State, ToolCall, ToolResult, policy};
use glovebox_error::Result;
use glovebox_store::{AuditEvent, CallRecord, Vehicles, is_recent, now_ms, retry_on_conflict, timestamp};
use serde_json::json;

pub use port::{Cleared, Dispatch, Vehicle};

use crate::audit::SentCommand;
use crate::caller::Caller;
use crate::mailbox::FRESH_MS;
use crate::store::{Snapshot, VehicleStore};

/// How long a call sleeps before it checks again on another call that it waits for.
pub const BUSY_PAUSE: Duration = Duration::from_millis(100);

/// Cheap to clone.
#[derive(Clone)]
pub struct SignalGate {
    pub vehicles: VehicleStore,
    adapter: Arc<dyn Vehicle>,
}

impl SignalGate {
    pub fn new(catalog: Arc<Catalog>, records: Arc<dyn Vehicles>, adapter: Arc<dyn Vehicle>) -> Self {
        Self { vehicles: VehicleStore { catalog, records, is_simulated: adapter.is_simulated() }, adapter }
    }

    /// Runs `call` at most once for `caller.call_id`. Every writing call is audited, refused ones too.
    pub async fn call(&self, caller: &Caller, call: &ToolCall) -> ToolResult {
        let result = loop {
            match retry_on_conflict(|| self.try_call(caller, call)).await {
                Ok(Some(result)) => break result,
                Ok(None) => tokio::time::sleep(BUSY_PAUSE).await,
                Err(error) => {
                    tracing::error!(%error, call_id = caller.call_id, "a tool call could not be stored");
                    break Refusal::not_confirmed(format!("the store failed: {error}")).into();
                }
            }
        };
        ToolResult { simulated: self.vehicles.is_simulated, ..result }
    }

    /// None if the call has to wait for another.
    async fn try_call(&self, caller: &Caller, call: &ToolCall) -> Result<Option<ToolResult>> {
        let Caller { tenant, vehicle_id, call_id, .. } = caller;
        let vehicles = &self.vehicles;
        let mut vehicle = vehicles.load(tenant, vehicle_id).await?;
        let snapshot = match vehicles.snapshot_of(vehicle_id, &vehicle) {
            Ok(snapshot) => snapshot,
            Err(unknown) => return Ok(Some(Refusal::invalid(unknown.message).into())),
        };
        if call.tool == READ_TOOL {
            return Ok(Some(self.read(call, snapshot)));
        }
        if let Some(first) = vehicles.records.call(tenant, call_id).await? {
            return self.result_of(caller, first).await.map(Some);
        }

        let finished =
            |result: ToolResult| caller.result_entry(call, &ToolResult { simulated: vehicles.is_simulated, ..result });
        let (entry, record) = match self.clear(caller, call, &snapshot.state).await? {
            Err(refusal) => (finished(refusal.into()), None),
            Ok(cleared) => {
                let dispatch = self.adapter.dispatch(caller, &cleared, &mut vehicle);
                let done = ToolResult::changed(cleared.effect.writes, &snapshot.state);
                let entry = match dispatch {
                    Dispatch::Busy => return Ok(None),
                    Dispatch::Done => finished(done),
                    Dispatch::Sent { deadline_ms } => {
                        let ToolResult { state: set, before, unreported, .. } = done;
                        let result = json!(SentCommand { set, before, unreported, deadline_ms });
                        CallRecord { result, ..caller.entry(AuditEvent::Sent, call) }
                    }
                };
                vehicle.count_if_run(&entry);
                (CallRecord { approved: cleared.effect.needs_approval, ..entry }, Some(vehicle.into()))
            }
        };
        vehicles.records.commit_call(tenant, entry.clone(), record).await?;
        self.result_of(caller, entry).await.map(Some)
    }

    fn read(&self, call: &ToolCall, Snapshot { state, reported_at_ms, .. }: Snapshot) -> ToolResult {
        if let Some(at_ms) = reported_at_ms.filter(|at_ms| !is_recent(*at_ms, now_ms(), FRESH_MS)) {
            return Refusal::not_confirmed(format!("the car has not reported since {}", timestamp(at_ms))).into();
        }
        self.vehicles.catalog.read(call, state).map_or_else(Into::into, ToolResult::read)
    }

    async fn result_of(&self, caller: &Caller, entry: CallRecord) -> Result<ToolResult> {
        if entry.event == AuditEvent::Sent {
            return self.vehicles.await_acknowledgement(&caller.tenant, &entry).await;
        }
        Ok(serde_json::from_value(entry.result)?)
    }

    /// The outer error is the store's.
    async fn clear(&self, caller: &Caller, call: &ToolCall, state: &State) -> Result<Result<Cleared, Refusal>> {
        let catalog = &self.vehicles.catalog;
        if now_ms() > caller.deadline_ms {
            return Ok(Err(Refusal::expired(catalog)));
        }
        let judge = |action| policy::judge(catalog, state, &action, caller.talk.seat);
        let effect = match catalog.action_on(state, call).and_then(judge) {
            Ok(effect) => effect,
            Err(refusal) => return Ok(Err(refusal)),
        };
        if effect.needs_approval && !self.vehicles.is_approved(caller, call).await? {
            return Ok(Err(Refusal::needs_approval(catalog)));
        }
        Ok(Ok(Cleared { effect }))
    }
}
