//! Reminders, notices and memories for the HTTP routes and the scheduler. A turn reaches them as tools instead.

use std::time::Duration;

use glovebox_catalog::{State, Status};
use glovebox_error::{Error, ErrorKind, Result, check_optional_id};
use glovebox_store::{Tenant, now_ms};
use glovebox_text::Language;
use glovebox_tools::Gate;
use glovebox_vehicle::Caller;

use crate::memory::Remembered;
use crate::notices::Delivery;
use crate::reminders::ReminderView;
use crate::{ErrandRegistry, OwnerRequest};

const FIRE_INTERVAL: Duration = Duration::from_secs(5);

/// Whose data a route asks for: a user's, or without a user the vehicle's. The route has validated the values.
#[derive(Clone, Default)]
pub struct Requester {
    pub tenant: Tenant,
    pub vehicle_id: String,
    /// False if the request left the vehicle to the key or to the default. A user's own data then needs no car.
    pub names_vehicle: bool,
    pub user_id: Option<String>,
    pub key_id: Option<String>,
    /// The key reaches only this vehicle.
    pub is_bound: bool,
    pub language: Option<Language>,
    pub time_zone: Option<String>,
}

/// Cheap to clone.
#[derive(Clone)]
pub struct ErrandApi {
    errands: ErrandRegistry,
    gate: Gate,
}

impl ErrandApi {
    pub fn new(errands: ErrandRegistry, gate: Gate) -> Self {
        Self { errands, gate }
    }

    pub async fn notices(&self, requester: &Requester, after: Option<i64>, now_ms: i64) -> Result<Delivery> {
        let request = self.resolve(requester, now_ms).await?;
        Ok(self.errands.reminders.notices(self.gate.vehicles(), &request, after).await?)
    }

    /// Returns how many owners had a reminder that fired.
    pub async fn fire_reminders(&self, now_ms: i64) -> Result<usize> {
        Ok(self.errands.reminders.fire_due(self.gate.vehicles(), now_ms).await?)
    }

    /// Never returns.
    pub async fn keep_firing_reminders(self) {
        let mut has_failed = false;
        loop {
            let fired = self.fire_reminders(now_ms()).await;
            if !has_failed && let Err(error) = &fired {
                tracing::error!(%error, "the reminders that are due could not be fired, and are tried again");
            }
            has_failed = fired.is_err();
            tokio::time::sleep(FIRE_INTERVAL).await;
        }
    }

    pub async fn reminders(&self, requester: &Requester) -> Result<Vec<ReminderView>> {
        self.errands.reminders.list(&self.resolve(requester, now_ms()).await?).await
    }

    pub async fn add_reminder(
        &self,
        requester: &Requester,
        text: &str,
        when: Option<&str>,
        idempotency_key: Option<&str>,
    ) -> Result<ReminderView> {
        check_optional_id("Idempotency-Key", idempotency_key)?;
        self.errands.reminders.add(&self.resolve(requester, now_ms()).await?, text, when, idempotency_key).await
    }

    pub async fn move_reminder(&self, requester: &Requester, id: &str, when: &str) -> Result<ReminderView> {
        self.errands.reminders.reschedule(&self.resolve(requester, now_ms()).await?, id, when).await
    }

    pub async fn cancel_reminder(&self, requester: &Requester, id: &str) -> Result<ReminderView> {
        self.errands.reminders.cancel(&self.resolve(requester, now_ms()).await?, id).await
    }

    pub async fn memories(&self, requester: &Requester) -> Result<Vec<Remembered>> {
        Ok(self.errands.memories.list(&self.resolve(requester, now_ms()).await?).await?)
    }

    /// Forgets one memory, or all without an `id`, and returns the count.
    pub async fn forget(&self, requester: &Requester, id: Option<&str>) -> Result<usize> {
        let Requester { tenant, vehicle_id, user_id, key_id, is_bound, .. } = requester;
        let (count, calls) = self.errands.memories.remove(&self.resolve(requester, now_ms()).await?, id).await?;
        for call in &calls {
            let caller = Caller::standalone(tenant, vehicle_id, key_id.clone());
            let caller = Caller { user_id: user_id.clone(), is_bound: *is_bound, ..caller };
            if self.gate.call(&caller, call).await.status != Status::Success {
                let message = format!("the car did not confirm {}, and may still hold that address", call.tool);
                return Err(Error::unavailable("not_confirmed", message));
            }
        }
        if count == 0 && id.is_some() {
            return Err(Error::not_found("memory_not_found", "nothing is remembered under this id"));
        }
        Ok(count)
    }

    /// Reads the user's link each time, so that an open stream loses a user who is unlinked.
    async fn resolve<'a>(&'a self, requester: &'a Requester, now_ms: i64) -> Result<OwnerRequest<'a>> {
        let Requester { ref tenant, ref vehicle_id, ref user_id, is_bound, language, .. } = *requester;
        let needs_no_car = user_id.is_some() && !requester.names_vehicle;
        let car = match self.gate.vehicles().snapshot(tenant, vehicle_id).await {
            Err(error) if needs_no_car && error.kind == ErrorKind::NotFound => State::new(),
            snapshot => snapshot?.state,
        };
        let owner = self.errands.guests.owner(tenant, user_id.as_deref(), vehicle_id, is_bound).await?;
        let time_zone = requester.time_zone.as_deref();
        Ok(OwnerRequest { catalog: self.gate.catalog(), tenant, owner, vehicle_id, car, language, time_zone, now_ms })
    }
}
