use async_trait::async_trait;
use glovebox_core::State;
use glovebox_store::StoreError;

use crate::{Caller, Cleared};

/// Where a cleared action goes.
#[async_trait]
pub trait Vehicle: Send + Sync {
    fn is_simulated(&self) -> bool;

    /// What can be relied on of a real car's stored signals. None if there is no such car.
    fn known(&self, stored: State) -> Option<State> {
        Some(stored)
    }

    /// What it reported for this call, if it acted and the process that asked it died before recording that.
    async fn has_performed(&self, _: &Caller) -> Result<Option<State>, StoreError> {
        Ok(None)
    }

    /// Carries out the action before `caller.deadline_ms`, and reports the signals as they then are.
    ///
    /// It may be asked again under the same `caller.call_id`, and must then not act twice.
    async fn perform(&self, caller: &Caller, action: &Cleared) -> Result<State, NotConfirmed>;
}

/// The vehicle did not say that it acted. It may have all the same.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct NotConfirmed(pub String);

/// A car that does at once what it is told. Its state is the stored record and nothing else.
pub struct Simulator;

#[async_trait]
impl Vehicle for Simulator {
    fn is_simulated(&self) -> bool {
        true
    }

    async fn perform(&self, _: &Caller, action: &Cleared) -> Result<State, NotConfirmed> {
        Ok(action.writes().clone())
    }
}
