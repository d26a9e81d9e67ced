//! The vehicles' stored state.

use std::collections::BTreeMap;
use std::sync::Arc;

use glovebox_core::catalog::PROFILE;
use glovebox_core::{Catalog, State};
use glovebox_store::{StoreError, Tenant, VehicleRecord, Vehicles};

use crate::remote::Link;
use crate::{Errands, Vehicle};

/// Each lost race means that another write won, so this bounds a wait, not the progress of the whole.
pub(crate) const MOST_RACES: usize = 100;

/// Every tenant's vehicles. Cheap to clone.
#[derive(Clone)]
pub struct Garage {
    pub catalog: Arc<Catalog>,
    pub(crate) records: Arc<dyn Vehicles>,
    pub(crate) vehicle: Arc<dyn Vehicle>,
    pub(crate) errands: Option<Arc<dyn Errands>>,
}

pub struct Snapshot {
    pub state: State,
    /// How often each writing tool has run.
    pub call_counts: BTreeMap<String, u64>,
    /// Of a real car.
    pub reported_at_ms: Option<i64>,
}

#[derive(Debug, thiserror::Error)]
pub enum GarageError {
    #[error("{0}")]
    Invalid(String),
    #[error("only a simulated car's signals can be set")]
    NotSimulated,
    #[error("no vehicle {0:?} has reported to this server")]
    UnknownVehicle(String),
    #[error("this vehicle was sent no such command")]
    UnknownCommand,
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl Garage {
    pub fn new(catalog: Arc<Catalog>, records: Arc<dyn Vehicles>, vehicle: Arc<dyn Vehicle>) -> Self {
        Self { catalog, records, vehicle, errands: None }
    }

    /// Without them, an errand's call fails.
    pub fn with_errands(self, errands: impl Errands + 'static) -> Self {
        Self { errands: Some(Arc::new(errands)), ..self }
    }

    pub fn is_simulated(&self) -> bool {
        self.vehicle.is_simulated()
    }

    /// An id that was never seen is a new simulated car, and no real one.
    pub async fn snapshot(&self, tenant: &Tenant, vehicle_id: &str) -> Result<Snapshot, GarageError> {
        let record = self.records.vehicle(tenant, vehicle_id).await?;
        self.known(record).ok_or_else(|| GarageError::UnknownVehicle(vehicle_id.into()))
    }

    /// What a real car has not reported stays unknown, so that a rule of speed refuses rather than assumes.
    pub(crate) fn known(
        &self,
        VehicleRecord { signals: mut state, call_counts, .. }: VehicleRecord,
    ) -> Option<Snapshot> {
        let link = Link::take(&mut state);
        if self.is_simulated() {
            return Some(Snapshot { state: self.catalog.complete(state), call_counts, reported_at_ms: None });
        }
        let link = link?;
        if !link.is_fresh() {
            state.remove("speed");
        }
        Some(Snapshot { state, call_counts, reported_at_ms: Some(link.reported_at_ms) })
    }

    /// Sets signals of a simulated car, sensors too, with no rule but their ranges. All are set, or none.
    pub async fn patch(&self, tenant: &Tenant, vehicle_id: &str, values: State) -> Result<(), GarageError> {
        if !self.is_simulated() {
            return Err(GarageError::NotSimulated);
        }
        let (values, faults) = self.sorted(&values);
        if let Some(fault) = faults.into_values().next() {
            return Err(GarageError::Invalid(fault));
        }
        let set = |signals: &mut State| {
            signals.extend(values.clone());
            let whole = self.catalog.complete(signals.clone());
            match values.keys().find(|signal| !whole.contains_key(*signal)) {
                Some(signal) => {
                    Err(GarageError::Invalid(format!("a car of the profile {} has no {signal}", whole[PROFILE])))
                }
                None => Ok(()),
            }
        };
        self.change(tenant, vehicle_id, set).await
    }

    /// The values that are in their signals' ranges, as they are stored, and what is wrong with each other one.
    pub(crate) fn sorted(&self, values: &State) -> (State, BTreeMap<String, String>) {
        let (mut valid, mut faults) = (State::new(), BTreeMap::new());
        let check = if self.is_simulated() { Catalog::check_value } else { Catalog::check_reading };
        for (signal, value) in values {
            match check(&self.catalog, signal, value) {
                Ok(value) => drop(valid.insert(signal.clone(), value)),
                Err(fault) => drop(faults.insert(signal.clone(), fault)),
            }
        }
        (valid, faults)
    }

    pub(crate) async fn change<T>(
        &self,
        tenant: &Tenant,
        vehicle_id: &str,
        change: impl Fn(&mut State) -> Result<T, GarageError>,
    ) -> Result<T, GarageError> {
        self.change_record(tenant, vehicle_id, |record| change(&mut record.signals)).await
    }

    pub(crate) async fn change_record<T>(
        &self,
        tenant: &Tenant,
        vehicle_id: &str,
        change: impl Fn(&mut VehicleRecord) -> Result<T, GarageError>,
    ) -> Result<T, GarageError> {
        let mut races = 0;
        loop {
            let mut record = self.records.vehicle(tenant, vehicle_id).await?;
            let changed = change(&mut record)?;
            match self.records.put_vehicle(tenant, vehicle_id, record).await {
                Err(error) if error.is_conflict() && races < MOST_RACES => races += 1,
                written => return Ok(written.map(|()| changed)?),
            }
        }
    }
}
