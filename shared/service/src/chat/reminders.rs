//! Reminders and notices, as the routes and the schedule reach them.

use std::time::Duration;

use glovebox_core::{Language, State};
use glovebox_errands::notices::Delivery;
use glovebox_errands::reminders::{Answer, Asker, Declined, MOST_REMINDERS, MOST_TEXT_CHARS, Shown, Snag};
use glovebox_errands::when::{SHORTEST_REPEAT_S, Unclear};
use glovebox_store::{Tenant, now_ms};

use super::Chat;
use super::claim::key_reused;
use super::request::check_time_zone;
use crate::access::Principal;
use crate::{Error, ErrorKind, Result, check_id};

const FIRE_EVERY: Duration = Duration::from_secs(5);

/// A user in a car, or the car itself, which a key may reach.
#[derive(Clone)]
pub struct Listener {
    tenant: Tenant,
    vehicle_id: String,
    user_id: Option<String>,
    /// Its key reaches only this vehicle.
    is_bound: bool,
    language: Option<Language>,
    time_zone: Option<String>,
}

impl Listener {
    pub fn new(
        who: &Principal,
        vehicle_id: Option<&str>,
        user_id: Option<String>,
        language: Option<Language>,
        time_zone: Option<String>,
    ) -> Result<Self> {
        user_id.as_deref().map_or(Ok(()), |id| check_id("user_id", id))?;
        check_time_zone(time_zone.as_deref())?;
        Ok(Self {
            tenant: who.tenant.clone(),
            vehicle_id: who.vehicle_id(vehicle_id)?,
            user_id,
            is_bound: who.vehicle.is_some(),
            language,
            time_zone,
        })
    }
}

impl Chat {
    pub async fn notices(&self, listener: &Listener, after: Option<i64>, now_ms: i64) -> Result<Delivery> {
        let car = self.car_of(listener).await?;
        Ok(self.errands.reminders.notices(&self.garage, &self.asker(listener, &car, now_ms).await?, after).await?)
    }

    /// Says how many owners had a reminder that fired.
    pub async fn fire_reminders(&self, now_ms: i64) -> Result<usize> {
        Ok(self.errands.reminders.fire_due(&self.garage, now_ms).await?)
    }

    /// Never returns.
    pub async fn keep_firing_reminders(self) {
        let mut has_failed = false;
        loop {
            let fired = self.fire_reminders(now_ms()).await;
            if let (Err(error), false) = (&fired, has_failed) {
                tracing::error!(%error, "the reminders that are due could not be fired, and are tried again");
            }
            has_failed = fired.is_err();
            tokio::time::sleep(FIRE_EVERY).await;
        }
    }

    pub async fn reminders(&self, listener: &Listener) -> Result<Vec<Shown>> {
        let car = self.car_of(listener).await?;
        Ok(self.errands.reminders.list(&self.asker(listener, &car, now_ms()).await?).await?)
    }

    pub async fn add_reminder(
        &self,
        listener: &Listener,
        text: &str,
        when: Option<&str>,
        idempotency_key: Option<&str>,
    ) -> Result<Shown> {
        idempotency_key.map_or(Ok(()), |key| check_id("Idempotency-Key", key))?;
        let car = self.car_of(listener).await?;
        shown(
            self.errands
                .reminders
                .add(&self.asker(listener, &car, now_ms()).await?, text, when, idempotency_key)
                .await?,
        )
    }

    pub async fn move_reminder(&self, listener: &Listener, id: &str, when: &str) -> Result<Shown> {
        let car = self.car_of(listener).await?;
        shown(self.errands.reminders.reschedule(&self.asker(listener, &car, now_ms()).await?, id, when).await?)
    }

    pub async fn cancel_reminder(&self, listener: &Listener, id: &str) -> Result<Shown> {
        let car = self.car_of(listener).await?;
        shown(self.errands.reminders.cancel(&self.asker(listener, &car, now_ms()).await?, id).await?)
    }

    async fn car_of(&self, listener: &Listener) -> Result<State> {
        match self.garage.snapshot(&listener.tenant, &listener.vehicle_id).await {
            // A user's own need no car.
            Err(glovebox_vehicle::GarageError::UnknownVehicle(_))
                if listener.user_id.is_some() && listener.vehicle_id == crate::DEFAULT_VEHICLE =>
            {
                Ok(State::new())
            }
            snapshot => Ok(snapshot?.state),
        }
    }

    /// The link is read each time, so that a stream loses a user who is unlinked.
    async fn asker<'a>(&'a self, listener: &'a Listener, car: &'a State, now_ms: i64) -> Result<Asker<'a>> {
        let Listener { tenant, vehicle_id, user_id, is_bound, language, time_zone } = listener;
        let (user_id, time_zone) = (user_id.as_deref(), time_zone.as_deref());
        let is_guest = self.errands.guests.is_guest(tenant, user_id, vehicle_id, *is_bound).await?;
        Ok(Asker {
            catalog: &self.catalog,
            tenant,
            user_id,
            vehicle_id,
            is_guest,
            car,
            language: *language,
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
        Declined::KeyReused => key_reused(),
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
