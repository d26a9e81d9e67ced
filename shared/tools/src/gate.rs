//! The one entry for tool calls. It hands each call to the gate for errands or to the gate for signals.

use std::sync::Arc;

use async_trait::async_trait;
use glovebox_catalog::{Catalog, Refusal, State, ToolCall, ToolResult};
use glovebox_store::Vehicles;
use glovebox_vehicle::{Caller, SignalGate, Vehicle, VehicleStore};

use crate::errands::{ErrandCall, ErrandGate, Errands};

/// How a turn reaches the tools: the gate itself in one process, and MCP between functions.
#[async_trait]
pub trait Tools: Send + Sync {
    /// A transport that breaks gives the result `not_confirmed`, since the call may have run.
    async fn call(&self, caller: &Caller, call: &ToolCall) -> ToolResult;
}

/// Cheap to clone.
#[derive(Clone)]
pub struct Gate {
    signals: SignalGate,
    records: Arc<dyn Vehicles>,
    errands: Option<Arc<dyn Errands>>,
}

impl Gate {
    pub fn new(catalog: Arc<Catalog>, records: Arc<dyn Vehicles>, adapter: Arc<dyn Vehicle>) -> Self {
        Self { signals: SignalGate::new(catalog, records.clone(), adapter), records, errands: None }
    }

    /// Without handlers, an errand's call fails.
    pub fn with_errands(self, errands: impl Errands + 'static) -> Self {
        Self { errands: Some(Arc::new(errands)), ..self }
    }

    pub fn vehicles(&self) -> &VehicleStore {
        &self.signals.vehicles
    }

    pub fn catalog(&self) -> &Arc<Catalog> {
        &self.vehicles().catalog
    }

    /// Runs `call` at most once for `caller.call_id`.
    pub async fn call(&self, caller: &Caller, call: &ToolCall) -> ToolResult {
        let Some(errand) = self.catalog().errand_of_tool(&call.tool) else {
            return self.signals.call(caller, call).await;
        };
        let Some(handlers) = self.errands.as_deref() else {
            return Refusal::not_confirmed("nothing serves errands here").into();
        };
        ErrandGate { vehicles: self.vehicles(), records: &*self.records, handlers }.call(errand, caller, call).await
    }

    /// Asks an errand's handler whether a doubtful call is its own. Writes nothing.
    pub async fn claims(&self, caller: &Caller, call: &ToolCall, car: &State) -> Result<bool, String> {
        let Some((errand, handlers)) = self.catalog().errand_of_tool(&call.tool).zip(self.errands.as_ref()) else {
            return Ok(false);
        };
        handlers.claims(ErrandCall { errand, call, caller, car, is_repeat: false }).await
    }
}

#[async_trait]
impl Tools for Gate {
    async fn call(&self, caller: &Caller, call: &ToolCall) -> ToolResult {
        Gate::call(self, caller, call).await
    }
}
