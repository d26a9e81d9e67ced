//! Turns a spoken time into a reminder's schedule, and a schedule back into words.

use super::list::{Arrival, Reminder, Schedule, Trip};
use super::store::Reminders;
use crate::common::clock::{in_named_zone, zoned};
use crate::time::{Moment, TimeError, TimeFormatter, TimePhrase};
use crate::{Result, VehicleContext};

pub(super) enum ScheduleError {
    Unclear(TimeError),
    NotNavigating,
    NoRoute,
    ClockNotSet,
    /// The trip ends in this many seconds, which is sooner than the lead time asked for.
    ArrivesIn(i64),
}

pub(super) struct Scheduler<'a> {
    vehicle: &'a VehicleContext<'a>,
    now_ms: i64,
    trip: Option<Trip>,
}

impl<'a> Scheduler<'a> {
    /// Looks the trip up only if `time` needs it.
    pub(super) async fn new(
        store: &Reminders,
        vehicle: &'a VehicleContext<'a>,
        time: Option<TimePhrase>,
    ) -> Result<Self> {
        let trip = if time.is_some_and(|time| time.follows_the_trip()) { store.trip(vehicle).await? } else { None };
        Ok(Self { vehicle, now_ms: vehicle.now.timestamp().as_millisecond(), trip })
    }

    /// Without a time, the schedule of a to-do.
    pub(super) fn schedule(&self, time: Option<TimePhrase>) -> Result<Schedule, ScheduleError> {
        let VehicleContext { now, vehicle_id, .. } = self.vehicle;
        let base = Schedule { time_zone: now.time_zone().iana_name().map(Into::into), ..Schedule::default() };
        let Some(time) = time else { return Ok(base) };
        if self.now_ms < glovebox_store::EARLIEST_MS {
            return Err(ScheduleError::ClockNotSet);
        }
        match (time.moment(now).map_err(ScheduleError::Unclear)?, self.trip) {
            (Moment::At(at, rule), _) => Ok(Schedule { rule, due_ms: Some(at.timestamp().as_millisecond()), ..base }),
            (Moment::SecondsBeforeArrival(seconds_before), Some(Trip::ArrivesAt(at_ms))) => {
                let due_ms = at_ms - seconds_before * 1_000;
                if due_ms <= self.now_ms {
                    return Err(ScheduleError::ArrivesIn((at_ms - self.now_ms) / 1_000));
                }
                let arrival = Some(Arrival { vehicle_id: (*vehicle_id).into(), seconds_before });
                Ok(Schedule { arrival, due_ms: Some(due_ms), ..base })
            }
            (_, Some(Trip::Ended)) => Err(ScheduleError::NotNavigating),
            _ => Err(ScheduleError::NoRoute),
        }
    }

    /// Keeps what `time` leaves out. For a repeating reminder, a day alone moves only the next occurrence.
    pub(super) fn reschedule(&self, reminder: &Reminder, time: TimePhrase) -> Result<Schedule, ScheduleError> {
        self.reschedule_next(reminder, reminder.schedule.rule.as_ref().map_or(time, |rule| time.by_rule(rule)))
    }

    /// Moves only the next occurrence, unless `time` gives a new rule.
    pub(super) fn reschedule_next(&self, reminder: &Reminder, time: TimePhrase) -> Result<Schedule, ScheduleError> {
        let now = &self.vehicle.now;
        let time = due_ms(reminder).map_or(time, |old_ms| time.in_place_of(&zoned(old_ms, now.time_zone()), now));
        let new = self.schedule(Some(time))?;
        if new.rule.is_some() || reminder.schedule.rule.is_none() {
            return Ok(new);
        }
        let is_snooze = time.delay_s().is_some() && reminder.is_fresh(self.now_ms);
        Ok(reminder.schedule.next_at(new.due_ms, new.arrival, is_snooze))
    }
}

/// When a reminder is due next, or else was due last.
fn due_ms(reminder: &Reminder) -> Option<i64> {
    reminder.schedule.due_ms.or(reminder.fired.map(|fired| fired.due_ms))
}

/// A reminder's schedule in words. `None` for a to-do.
pub(super) fn describe(reminder: &Reminder, format: &TimeFormatter) -> Result<Option<String>> {
    let Some(at_ms) = due_ms(reminder) else { return Ok(None) };
    let Schedule { arrival, rule, time_zone, .. } = &reminder.schedule;
    let time = format.moment(at_ms)?;
    let say = |reply, name, value: &str| format.phrases.say(reply, &[("time", &time), (name, value)]);
    Ok(Some(match (arrival, rule) {
        (Some(Arrival { seconds_before: 0, .. }), _) => say("reminders.on_arrival", "", "")?,
        (Some(arrival), _) => say("reminders.before_arrival", "length", &format.duration(arrival.seconds_before)?)?,
        (None, Some(rule)) => {
            let at = in_named_zone(at_ms, time_zone.as_deref());
            let mut rule = format.recurrence(rule, at.time_zone())?;
            if let Some(zone) = time_zone.as_deref().filter(|_| at.time_zone() != format.now.time_zone()) {
                rule = format.phrases.say("reminders.in_zone", &[("rule", &rule), ("zone", zone)])?;
            }
            say("reminders.repeating", "rule", &rule)?
        }
        (None, None) if reminder.has_ended() => say("reminders.was_due", "", "")?,
        (None, None) => time,
    }))
}
