//! Reminders, notices and memories, as the HTTP routes and the schedule reach them. A turn reaches them as tools.

use std::time::Duration;

use glovebox_catalog::{State, Status};
use glovebox_error::{Error, ErrorKind, Result, check_optional_id};
use glovebox_store::{Tenant, now_ms};
use glovebox_text::Language;
use glovebox_tools::Gate;
use glovebox_vehicle::Caller;

use crate::Capabilities;
use crate::memory::{Remembered, Whose};
use crate::notices::Delivery;
use crate::reminders::{Answer, Asker, Declined, MOST_REMINDERS, MOST_TEXT_CHARS, Shown, Snag};
use crate::when::{SHORTEST_REPEAT_S, Unclear};

const FIRE_EVERY: Duration = Duration::from_secs(5);

/// Whose data a route asks for: a user's in a car, or with no user the car's own. The route has checked the values.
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
    errands: Capabilities,
    gate: Gate,
}

impl ErrandApi {
    pub fn new(errands: Capabilities, gate: Gate) -> Self {
        Self { errands, gate }
    }

    pub async fn notices(&self, requester: &Requester, after: Option<i64>, now_ms: i64) -> Result<Delivery> {
        let car = self.car_state(requester).await?;
        let asker = self.asker(requester, &car, now_ms).await?;
        Ok(self.errands.reminders.notices(self.gate.vehicles(), &asker, after).await?)
    }

    /// Says how many owners had a reminder that fired.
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
            tokio::time::sleep(FIRE_EVERY).await;
        }
    }

    pub async fn reminders(&self, requester: &Requester) -> Result<Vec<Shown>> {
        let car = self.car_state(requester).await?;
        Ok(self.errands.reminders.list(&self.asker(requester, &car, now_ms()).await?).await?)
    }

    pub async fn add_reminder(
        &self,
        requester: &Requester,
        text: &str,
        when: Option<&str>,
        idempotency_key: Option<&str>,
    ) -> Result<Shown> {
        check_optional_id("Idempotency-Key", idempotency_key)?;
        let car = self.car_state(requester).await?;
        let asker = self.asker(requester, &car, now_ms()).await?;
        shown(self.errands.reminders.add(&asker, text, when, idempotency_key).await?)
    }

    pub async fn move_reminder(&self, requester: &Requester, id: &str, when: &str) -> Result<Shown> {
        let car = self.car_state(requester).await?;
        shown(self.errands.reminders.reschedule(&self.asker(requester, &car, now_ms()).await?, id, when).await?)
    }

    pub async fn cancel_reminder(&self, requester: &Requester, id: &str) -> Result<Shown> {
        let car = self.car_state(requester).await?;
        shown(self.errands.reminders.cancel(&self.asker(requester, &car, now_ms()).await?, id).await?)
    }

    pub async fn memories(&self, requester: &Requester) -> Result<Vec<Remembered>> {
        let car = self.car_state(requester).await?;
        Ok(self.errands.memories.list(&self.whose(requester, &car).await?).await?)
    }

    /// Forgets one memory, or with no `id` all, and says how many that were.
    pub async fn forget(&self, requester: &Requester, id: Option<&str>) -> Result<usize> {
        let Requester { tenant, vehicle_id, user_id, key_id, is_bound, .. } = requester;
        let car = self.car_state(requester).await?;
        let (count, calls) = self.errands.memories.remove(&self.whose(requester, &car).await?, id).await?;
        for call in &calls {
            let caller = Caller::standalone(tenant, vehicle_id, key_id.clone());
            let caller = Caller { user_id: user_id.clone(), is_bound: *is_bound, ..caller };
            if self.gate.call(&caller, call).await.status != Status::Success {
                let message = format!("the car did not confirm {}, and may still hold that address", call.tool);
                return Err(Error::unavailable("not_confirmed", message));
            }
        }
        if count == 0 && id.is_some() {
            return Err(Error::new(ErrorKind::NotFound, "memory_not_found", "nothing is remembered under this id"));
        }
        Ok(count)
    }

    async fn car_state(&self, requester: &Requester) -> Result<State> {
        let needs_no_car = requester.user_id.is_some() && !requester.names_vehicle;
        match self.gate.vehicles().snapshot(&requester.tenant, &requester.vehicle_id).await {
            Err(error) if needs_no_car && error.kind == ErrorKind::NotFound => Ok(State::new()),
            snapshot => Ok(snapshot?.state),
        }
    }

    /// Reads the user's link each time, so that an open stream loses a user who is unlinked.
    async fn whose<'a>(&'a self, requester: &'a Requester, car: &'a State) -> Result<Whose<'a>> {
        let Requester { tenant, vehicle_id, is_bound, .. } = requester;
        let user_id = requester.user_id.as_deref();
        let is_guest = self.errands.guests.is_guest(tenant, user_id, vehicle_id, *is_bound).await?;
        Ok(Whose { catalog: self.gate.catalog(), tenant, user_id, vehicle_id, is_guest, car })
    }

    async fn asker<'a>(&'a self, requester: &'a Requester, car: &'a State, now_ms: i64) -> Result<Asker<'a>> {
        let Whose { catalog, tenant, user_id, vehicle_id, is_guest, car } = self.whose(requester, car).await?;
        let time_zone = requester.time_zone.as_deref();
        Ok(Asker {
            catalog,
            tenant,
            user_id,
            vehicle_id,
            is_guest,
            car,
            language: requester.language,
            time_zone,
            now_ms,
        })
    }
}

fn shown(answer: Answer) -> Result<Shown> {
    let unclear = |why: &str| Error::invalid("ambiguous_time", format!("when {why}"));
    let no_arrival = |why: &str| Error::new(ErrorKind::Conflict, "no_arrival_time", why);
    answer.map_err(|declined| match declined {
        Declined::BadText => Error::invalid(
            "invalid_text",
            format!("text must have 1 to {MOST_TEXT_CHARS} characters, and no control character"),
        ),
        Declined::NoTime => {
            Error::invalid("invalid_time", "when is no time: say \"in 20 minutes\", or write 2027-03-01T08:00")
        }
        Declined::Full => {
            Error::new(ErrorKind::Conflict, "too_many_reminders", format!("an owner has at most {MOST_REMINDERS}"))
        }
        Declined::KeyReused => Error::idempotency_key_reused(),
        Declined::NotFound => Error::new(ErrorKind::NotFound, "reminder_not_found", "this owner has no such reminder"),
        Declined::Snag(Snag::NotNavigating) => no_arrival("the car is not navigating"),
        Declined::Snag(Snag::ClockNotSet) => {
            Error::new(ErrorKind::Unavailable, "clock_not_set", "the server's clock is not set, so no time can be read")
        }
        Declined::Snag(Snag::NoRoute) => no_arrival("the trip's route is not known"),
        Declined::Snag(Snag::ArrivesIn(_) | Snag::Unclear(Unclear::Past)) => {
            Error::invalid("past_time", "that time has passed")
        }
        Declined::Snag(Snag::Unclear(Unclear::NoSuchDay)) => {
            Error::invalid("invalid_time", "there is no such day in the next eight years")
        }
        Declined::Snag(Snag::Unclear(Unclear::TooOften)) => {
            Error::invalid("invalid_time", format!("a reminder repeats at most every {SHORTEST_REPEAT_S} s"))
        }
        Declined::Snag(Snag::Unclear(Unclear::Either(_))) => unclear("may be before or after noon: add am or pm"),
        Declined::Snag(Snag::Unclear(Unclear::WhichDay)) => unclear("names no day"),
        Declined::Snag(Snag::Unclear(Unclear::WhichHour | Unclear::Vague(_))) => unclear("names no hour"),
    })
}
