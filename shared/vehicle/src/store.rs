//! Reads and updates the vehicles' stored state.

use std::collections::BTreeMap;
use std::sync::Arc;

use glovebox_catalog::{Catalog, PROFILE, State};
use glovebox_error::{Error, ErrorKind, Result};
use glovebox_store::{Tenant, Vehicles, retry_on_conflict};

use crate::record::StoredVehicle;

/// Why each signal's value was not taken.
pub(crate) type SignalFaults = BTreeMap<String, String>;

/// Every tenant's vehicles. Cheap to clone.
#[derive(Clone)]
pub struct VehicleStore {
    pub catalog: Arc<Catalog>,
    pub(crate) records: Arc<dyn Vehicles>,
    pub(crate) is_simulated: bool,
}

pub struct Snapshot {
    pub state: State,
    /// How often each writing tool has run.
    pub call_counts: BTreeMap<String, u64>,
    /// None for a simulated car.
    pub reported_at_ms: Option<i64>,
}

impl VehicleStore {
    pub fn is_simulated(&self) -> bool {
        self.is_simulated
    }

    /// An unknown id is a new car in the simulator, and `NotFound` among real cars.
    pub async fn snapshot(&self, tenant: &Tenant, id: &str) -> Result<Snapshot> {
        self.snapshot_of(id, &self.load(tenant, id).await?)
    }

    /// A signal that a real car has not reported stays unknown, so that a speed rule refuses rather than assumes.
    pub(crate) fn snapshot_of(&self, id: &str, vehicle: &StoredVehicle) -> Result<Snapshot> {
        let mut state = vehicle.signals.clone();
        let call_counts = vehicle.call_counts.clone();
        if self.is_simulated {
            return Ok(Snapshot { state: self.catalog.complete(state), call_counts, reported_at_ms: None });
        }
        let Some(mailbox) = &vehicle.mailbox else {
            let message = format!("no vehicle {id:?} has reported to this server");
            return Err(Error::not_found("vehicle_not_found", message));
        };
        if !mailbox.is_fresh() {
            state.remove("speed");
        }
        Ok(Snapshot { state, call_counts, reported_at_ms: Some(mailbox.reported_at_ms) })
    }

    /// Sets signals of a simulated car, sensors too, and checks only their ranges. All are set, or none.
    pub async fn patch(&self, tenant: &Tenant, id: &str, values: State) -> Result<()> {
        if !self.is_simulated {
            return Err(Error::new(ErrorKind::Forbidden, "not_simulated", "only a simulated car's signals can be set"));
        }
        let invalid = |why: String| Err(Error::invalid("invalid_signal", why));
        let (values, faults) = self.validate(&values);
        if let Some(fault) = faults.into_values().next() {
            return invalid(fault);
        }
        let set = |vehicle: &mut StoredVehicle| {
            vehicle.signals.extend(values.clone());
            let whole = self.catalog.complete(vehicle.signals.clone());
            let missing = values.keys().find(|signal| !whole.contains_key(*signal));
            missing.map_or(Ok(()), |signal| invalid(format!("a car of the profile {} has no {signal}", whole[PROFILE])))
        };
        self.update(tenant, id, set).await
    }

    /// Splits `values` into the valid ones, in their stored form, and the reason against each other one.
    pub(crate) fn validate(&self, values: &State) -> (State, SignalFaults) {
        let mut valid = State::new();
        let mut faults = BTreeMap::new();
        let check = if self.is_simulated { Catalog::check_value } else { Catalog::check_reading };
        for (signal, value) in values {
            match check(&self.catalog, signal, value) {
                Ok(value) => drop(valid.insert(signal.clone(), value)),
                Err(fault) => drop(faults.insert(signal.clone(), fault)),
            }
        }
        (valid, faults)
    }

    pub(crate) async fn load(&self, tenant: &Tenant, id: &str) -> Result<StoredVehicle> {
        Ok(self.records.vehicle(tenant, id).await?.into())
    }

    /// `change` runs again if another write came between.
    pub(crate) async fn update<T>(
        &self,
        tenant: &Tenant,
        id: &str,
        change: impl Fn(&mut StoredVehicle) -> Result<T>,
    ) -> Result<T> {
        let attempt = || async {
            let mut vehicle = self.load(tenant, id).await?;
            let output = change(&mut vehicle)?;
            self.records.put_vehicle(tenant, id, vehicle.into()).await?;
            Ok(output)
        };
        retry_on_conflict(attempt).await
    }
}
