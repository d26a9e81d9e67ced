//! A stored turn, said again to a simulated copy of its car and its session.

use std::sync::Arc;

use glovebox_access::Principal;
use glovebox_catalog::{Catalog, Status};
use glovebox_error::{Error, Result};
use glovebox_history::{Envelope, ToolCallReport, TurnRequest};
use glovebox_store::{Session, Store, VehicleRecord, now_ms};
use glovebox_tools::Gate;
use glovebox_vehicle::adapters::Simulator;
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::Chat;
use crate::work::new_session_id;

#[derive(Serialize, ToSchema)]
pub struct Replay {
    pub original: Envelope,
    /// By today's catalog, manuals and LLM. Its trace id names nothing that is stored.
    pub replay: Envelope,
    /// Which of `route`, `outcome`, `urgency`, `answer`, `skill`, `slots`, `tool_calls`,
    /// `citations` and `vehicle_state` differ.
    pub differences: Vec<&'static str>,
    /// Those of them that depend on a write, such as a new reminder, which a replay leaves out.
    pub not_compared: Vec<&'static str>,
}

impl Chat {
    /// Touches neither the car nor the session. LLM calls count against `who`.
    pub async fn replay(&self, who: &Principal, trace_id: &str) -> Result<Replay> {
        let tenant = &who.tenant;
        let stored = self.history.stored_turn(who, trace_id).await?;
        let original = stored.finished()?.clone();
        let folder = tempfile::tempdir().map_err(glovebox_store::StoreError::from)?;
        let path = folder.path().join("store");
        let copy = tokio::task::spawn_blocking(move || Store::scratch(&path)).await.map_err(Error::internal)??;

        let mut signals = self.history.state_before(tenant, &original).await?;
        // The simulator would otherwise take an unknown speed for 0.
        signals.entry("speed".into()).or_insert(Value::Null);
        let request = stored.request;
        let session_id = new_session_id();
        let vehicle = VehicleRecord { signals, ..VehicleRecord::default() };
        copy.vehicles.put_vehicle(tenant, request.body.vehicle_id(), vehicle).await?;
        let mut memory = crate::plan::memory(&Session { version: 0, memory: request.memory });
        memory.postpone(now_ms() - stored.at_ms);
        let memory = serde_json::to_value(memory)?;
        copy.conversations.put_session(tenant, &session_id, Session { version: 0, memory }).await?;

        let gate = Gate::new(self.catalog.clone(), copy.vehicles.clone(), Arc::new(Simulator))
            .with_errands(self.errands.for_replay());
        let chat = Self {
            tools: Arc::new(gate.clone()),
            gate,
            conversations: copy.conversations.clone(),
            history: self.history.for_replay(copy),
            replayed_at: jiff::Timestamp::from_millisecond(stored.at_ms).ok(),
            ..self.clone()
        };
        let vehicle = who.vehicle.clone().or_else(|| request.is_bound.then(|| request.body.vehicle_id().into()));
        let caller = Principal { clearance: request.clearance, vehicle, ..who.clone() };
        let replay = chat.turn(&caller, TurnRequest { session_id: Some(session_id), ..request.body }, None).await?;

        let not_compared = not_compared(&self.catalog, &original, &replay);
        let before = comparable(&original)?;
        let after = comparable(&replay)?;
        let fields =
            ["route", "outcome", "urgency", "answer", "skill", "slots", "tool_calls", "citations", "vehicle_state"];
        let differs = |field: &&str| !not_compared.contains(field) && before[field] != after[field];
        let differences = fields.into_iter().filter(differs).collect();
        Ok(Replay { original, replay, differences, not_compared })
    }
}

/// The envelope with its calls as they were asked for, without their ids and results.
fn comparable(envelope: &Envelope) -> Result<Value> {
    let mut value = serde_json::to_value(envelope)?;
    value["tool_calls"] = envelope.tool_calls.iter().map(request_of).collect();
    Ok(value)
}

fn request_of(call: &ToolCallReport) -> Value {
    serde_json::json!([call.tool, call.arguments])
}

/// The fields that cannot be compared, because the replay left out a write that the original made.
fn not_compared(catalog: &Catalog, original: &Envelope, replay: &Envelope) -> Vec<&'static str> {
    let [then, now] = [original, replay].map(|envelope| Vec::from_iter(envelope.tool_calls.iter().map(request_of)));
    let is_left_out = |call: &ToolCallReport| {
        call.status == Status::Error && catalog.errand_of_tool(&call.tool).is_some_and(|errand| errand.writes)
    };
    if !replay.tool_calls.iter().any(|call| is_left_out(call) && then.contains(&request_of(call))) {
        return Vec::new();
    }
    let mut fields = vec!["outcome", "answer"];
    // A write may hand calls on to the car, which come last.
    if then.len() > now.len() && then.starts_with(&now) {
        fields.extend(["route", "tool_calls", "vehicle_state"]);
    }
    fields
}
