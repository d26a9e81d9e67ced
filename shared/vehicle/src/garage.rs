//! The vehicles' stored state.

use std::collections::BTreeMap;
use std::sync::Arc;

use glovebox_core::catalog::PROFILE;
use glovebox_core::{Catalog, State};
use glovebox_store::{StoreError, Tenant, Vehicles};

use crate::Vehicle;

/// Each lost race means that another write won, so this bounds a wait, not the progress of the whole.
pub(crate) const MOST_RACES: usize = 100;

/// Every tenant's vehicles. Cheap to clone.
#[derive(Clone)]
pub struct Garage {
    pub catalog: Arc<Catalog>,
    pub(crate) records: Arc<dyn Vehicles>,
    pub(crate) vehicle: Arc<dyn Vehicle>,
}

pub struct Snapshot {
    pub state: State,
    /// How often each writing tool has run.
    pub call_counts: BTreeMap<String, u64>,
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
        Self { catalog, records, vehicle }
    }

    pub fn is_simulated(&self) -> bool {
        self.vehicle.is_simulated()
    }

    /// An id that was never seen is a new simulated car, and no real one.
    pub async fn snapshot(&self, tenant: &Tenant, vehicle_id: &str) -> Result<Snapshot, GarageError> {
        let record = self.records.vehicle(tenant, vehicle_id).await?;
        let state = self.state(record.signals).ok_or_else(|| GarageError::UnknownVehicle(vehicle_id.into()))?;
        Ok(Snapshot { state, call_counts: record.call_counts })
    }

    /// What a real car has not reported stays unknown, so that a rule of speed refuses rather than assumes.
    pub(crate) fn state(&self, stored: State) -> Option<State> {
        if self.is_simulated() { Some(self.catalog.complete(stored)) } else { self.vehicle.known(stored) }
    }

    /// Sets signals of a simulated car, sensors too, with no rule but their ranges. All are set, or none.
    pub async fn patch(&self, tenant: &Tenant, vehicle_id: &str, values: State) -> Result<(), GarageError> {
        if !self.is_simulated() {
            return Err(GarageError::NotSimulated);
        }
        let values = self.checked(&values)?;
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

    /// The values as they are stored, if each is in its signal's range.
    pub(crate) fn checked(&self, values: &State) -> Result<State, GarageError> {
        let checked =
            values.iter().map(|(signal, value)| Ok((signal.clone(), self.catalog.check_value(signal, value)?)));
        checked.collect::<Result<_, _>>().map_err(GarageError::Invalid)
    }

    pub(crate) async fn change(
        &self,
        tenant: &Tenant,
        vehicle_id: &str,
        change: impl Fn(&mut State) -> Result<(), GarageError>,
    ) -> Result<(), GarageError> {
        let mut races = 0;
        loop {
            let mut record = self.records.vehicle(tenant, vehicle_id).await?;
            change(&mut record.signals)?;
            match self.records.put_vehicle(tenant, vehicle_id, record).await {
                Err(error) if error.is_conflict() && races < MOST_RACES => races += 1,
                written => return Ok(written?),
            }
        }
    }
}
