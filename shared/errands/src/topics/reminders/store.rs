//! Stores an owner's reminders and notice log as one record, so that a reminder fires in one write or not at all.

use std::collections::BTreeMap;
use std::sync::Arc;

use futures_util::future::join_all;
use glovebox_catalog::Report;
use glovebox_store::{Collection, Page, Record, Store, Tenant};
use glovebox_text::Language;
use glovebox_vehicle::VehicleStore;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::KIND;
use super::list::{ReminderList, Trip};
use super::notice_log::NoticeLog;
use crate::common::OwnerStore;
use crate::common::clock::in_named_zone;
use crate::{Call, Owner, Result, TripSource, VehicleContext};

const NAVIGATING: &str = "nav.active";
const WAKE_BATCH: u32 = 50;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ReminderRecord {
    #[serde(rename = "book")]
    pub list: ReminderList,
    #[serde(rename = "told")]
    pub notices: NoticeLog,
    /// The language and the zone of the owner's last reminder, for a client that names none.
    pub language: Language,
    pub time_zone: Option<String>,
}

/// Tells the scheduler when an owner's next reminder is due. Keys start with that time, across all tenants.
#[derive(Serialize, Deserialize)]
struct Wake {
    tenant: Tenant,
    owner: Owner,
}

/// When a record is next due, before and after a change.
type Due = [Option<i64>; 2];
type Edit<'a> = dyn Fn(&mut ReminderRecord) -> Result<Report> + Sync + 'a;

pub struct Reminders {
    pub(crate) records: OwnerStore<ReminderRecord>,
    wakes: Collection<Wake>,
    pub(crate) trip_source: Arc<dyn TripSource>,
}

impl Reminders {
    pub fn new(store: &Store, trip_source: Arc<dyn TripSource>) -> Self {
        Self { records: OwnerStore::new(store, KIND), wakes: Collection::new(store, "reminder-wake"), trip_source }
    }

    /// The record, without the firings of a clock that was ahead.
    pub(crate) async fn as_of(&self, tenant: &Tenant, owner: &Owner, now_ms: i64) -> Result<ReminderRecord> {
        let mut record = self.records.get(tenant, owner).await?;
        record.list.correct_for_clock(now_ms);
        Ok(record)
    }

    pub(super) async fn edit(&self, call: &Call<'_>, change: &Edit<'_>) -> Result<Report> {
        let mut due = Default::default();
        let change = |record: &mut ReminderRecord| {
            record.list.correct_for_clock(call.now_ms);
            change(record)
        };
        let report = self.records.edit(call, |record| track_due(record, &mut due, change)).await?;
        self.move_wake(call.tenant(), &call.owner, due).await;
        Ok(report)
    }

    pub(crate) async fn update<R>(
        &self,
        tenant: &Tenant,
        owner: &Owner,
        mut change: impl FnMut(&mut ReminderRecord) -> R,
    ) -> Result<R> {
        let mut due = Default::default();
        let result = self.records.update(tenant, owner, |record| track_due(record, &mut due, &mut change)).await?;
        self.move_wake(tenant, owner, due).await;
        Ok(result)
    }

    /// Fires what is due in all tenants, and returns how many owners had any. Safe to run concurrently.
    pub async fn fire_due(&self, vehicles: &VehicleStore, now_ms: i64) -> Result<usize> {
        let mut woken = 0;
        let mut failure = None;
        let mut page = Page::of("", WAKE_BATCH);
        let end = format!("{:015}", now_ms + 1);
        loop {
            let mut wakes = self.wakes.list(&Tenant::system(), page.clone()).await?;
            wakes.retain(|wake| wake.key < end);
            let Some(last) = wakes.last() else { return failure.map_or(Ok(woken), Err) };
            page.after = Some(last.key.clone());
            // Concurrently, so that one owner's error or slow router delays no other owner.
            for fired in join_all(wakes.iter().map(|wake| self.fire(vehicles, wake, now_ms))).await {
                match fired {
                    Ok(has_fired) => woken += usize::from(has_fired),
                    Err(error) => failure = Some(error),
                }
            }
        }
    }

    async fn fire(&self, vehicles: &VehicleStore, wake: &Record<Wake>, now_ms: i64) -> Result<bool> {
        let Wake { tenant, owner } = &wake.body;
        let trips = self.trips(vehicles, tenant, &self.records.get(tenant, owner).await?, now_ms).await;
        let has_fired = self.update(tenant, owner, |record| record.list.advance(now_ms, &trips)).await?;
        self.wakes.delete(&Tenant::system(), &wake.key).await?;
        Ok(has_fired)
    }

    /// The trips that the reminders follow, by vehicle. A trip that cannot be looked up is left out.
    pub(crate) async fn trips(
        &self,
        vehicles: &VehicleStore,
        tenant: &Tenant,
        record: &ReminderRecord,
        now_ms: i64,
    ) -> BTreeMap<String, Trip> {
        let mut trips = BTreeMap::new();
        for arrival in record.list.all.iter().filter_map(|reminder| reminder.schedule.arrival.as_ref()) {
            let vehicle_id = &arrival.vehicle_id;
            if trips.contains_key(vehicle_id) {
                continue;
            }
            let Ok(car) = vehicles.snapshot(tenant, vehicle_id).await else { continue };
            let now = in_named_zone(now_ms, record.time_zone.as_deref());
            let vehicle = VehicleContext { catalog: &vehicles.catalog, tenant, vehicle_id, car: &car.state, now };
            match self.trip(&vehicle).await {
                Ok(trip) => trips.extend(trip.map(|trip| (vehicle_id.clone(), trip))),
                Err(error) => tracing::debug!(%error, "a reminder keeps its last estimate of the arrival"),
            }
        }
        trips
    }

    /// `None` if the car is navigating and its route is unknown.
    pub(super) async fn trip(&self, vehicle: &VehicleContext<'_>) -> Result<Option<Trip>> {
        if vehicle.car.get(NAVIGATING) == Some(&Value::Bool(false)) {
            return Ok(Some(Trip::Ended));
        }
        Ok(self.trip_source.arrival_ms(vehicle).await?.map(Trip::ArrivesAt))
    }

    /// A failure is only logged: the record is already written, and a client's poll fires due reminders too.
    async fn move_wake(&self, tenant: &Tenant, owner: &Owner, [old, new]: Due) {
        let moved = async {
            if let Some(due_ms) = new {
                let wake = Wake { tenant: tenant.clone(), owner: owner.clone() };
                self.wakes.set(&Tenant::system(), &wake_key(due_ms, tenant, owner), &wake, None).await?;
            }
            self.delete_wake(tenant, owner, old).await
        };
        if new != old
            && let Err(error) = moved.await
        {
            tracing::error!(%error, "a reminder is not on the schedule, and fires only when a client listens");
        }
    }

    pub(super) async fn delete_wake(&self, tenant: &Tenant, owner: &Owner, due_ms: Option<i64>) -> Result<()> {
        let Some(due_ms) = due_ms else { return Ok(()) };
        Ok(self.wakes.delete(&Tenant::system(), &wake_key(due_ms, tenant, owner)).await?)
    }
}

/// Runs `change`, and fills in `due`.
fn track_due<R>(record: &mut ReminderRecord, due: &mut Due, change: impl FnOnce(&mut ReminderRecord) -> R) -> R {
    let before = record.list.next_due_ms();
    let result = change(record);
    *due = [before, record.list.next_due_ms()];
    result
}

fn wake_key(due_ms: i64, tenant: &Tenant, owner: &Owner) -> String {
    format!("{due_ms:015} {tenant} {}", owner.as_str())
}
