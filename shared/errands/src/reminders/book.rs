//! One owner's reminders, and what happens to them. No I/O and no clock.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::when::{self, Rule};

pub const MOST_REMINDERS: usize = 100;
pub const MOST_TEXT_CHARS: usize = 200;
/// How long one that has fired for the last time can still be heard, and snoozed.
const ENDED_KEPT_MS: i64 = 30 * glovebox_store::DAY_MS;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reminder {
    /// Never given twice, so that an old button cannot reach a new reminder.
    pub number: u32,
    /// Only ever shown or spoken.
    pub text: String,
    pub schedule: Schedule,
    pub fired: Option<Firing>,
    /// The `Idempotency-Key` of the request that made it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub request_key: Option<String>,
}

/// A to-do's has no `due_ms`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Schedule {
    pub due_ms: Option<i64>,
    pub rule: Option<Rule>,
    /// The time of the rule's whose place `due_ms` has taken.
    pub instead_of_ms: Option<i64>,
    pub arrival: Option<Arrival>,
    /// The IANA name, unless it was the server's and that has none.
    pub time_zone: Option<String>,
}

/// What `due_ms` follows, as the trip's end moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Arrival {
    pub vehicle_id: String,
    pub seconds_before: i64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Firing {
    pub due_ms: i64,
    pub at_ms: i64,
    /// The trip ended before its time had come.
    pub is_early: bool,
    /// When a listener was first given it, which is its notice's id.
    pub heard_at_ms: Option<i64>,
    /// A listener has come back from it, and it is given to none again.
    pub is_received: bool,
}

/// What is known of a car's trip.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Trip {
    ArrivesAt(i64),
    Ended,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Book {
    pub all: Vec<Reminder>,
    last_number: u32,
}

impl Schedule {
    /// Its rule, if it has one, goes on afterwards. `is_extra` keeps the rule's next time too, as a snooze does.
    pub(crate) fn next_at(&self, due_ms: Option<i64>, arrival: Option<Arrival>, is_extra: bool) -> Self {
        let instead_of_ms = self.instead_of_ms.or(self.due_ms.filter(|_| self.rule.is_some() && !is_extra));
        Self { due_ms, arrival, instead_of_ms, ..self.clone() }
    }

    /// Goes on with its rule's time after the next.
    pub(crate) fn without_the_next(&self) -> Self {
        let due_ms = self.due_ms.max(self.instead_of_ms).and_then(|from_ms| self.by_rule_after(from_ms));
        Self { due_ms, arrival: None, instead_of_ms: None, ..self.clone() }
    }

    fn by_rule_after(&self, from_ms: i64) -> Option<i64> {
        Some(self.rule?.next(&when::now(self.time_zone.as_deref(), from_ms))?.timestamp().as_millisecond())
    }
}

impl Reminder {
    /// It has fired, and no listener has been given it yet.
    pub(crate) fn is_waiting(&self) -> bool {
        self.fired.is_some_and(|fired| fired.heard_at_ms.is_none())
    }

    /// When it was last heard, or else fired.
    pub(crate) fn rang_at_ms(&self) -> Option<i64> {
        self.fired.map(|fired| fired.heard_at_ms.unwrap_or(fired.at_ms))
    }

    /// To put it off is then to hear it again, and not to move its next time.
    pub(crate) fn is_fresh(&self, now_ms: i64) -> bool {
        self.is_waiting() || self.rang_at_ms().is_some_and(|at_ms| now_ms - at_ms < 60 * 60 * 1_000)
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.schedule.due_ms.is_none() && self.fired.is_some()
    }

    /// So lately that "remind me in five minutes", or "the reminder", is about this one.
    pub(crate) fn has_just_fired(&self, now_ms: i64) -> bool {
        self.rang_at_ms().is_some_and(|at_ms| now_ms - at_ms < 5 * 60 * 1_000)
    }

    /// Names one firing, for as long as it may be delivered.
    pub(crate) fn key(&self) -> Option<String> {
        self.fired.filter(|fired| !fired.is_received).map(|fired| format!("reminder {} {}", self.number, fired.at_ms))
    }

    fn fire_if_due(&mut self, now_ms: i64, trip: Option<Trip>) -> bool {
        let schedule = &mut self.schedule;
        let Some(mut due_ms) = schedule.due_ms else { return false };
        if let (Some(arrival), Some(Trip::ArrivesAt(at_ms))) = (&schedule.arrival, trip) {
            let followed_ms = at_ms - arrival.seconds_before * 1_000;
            // An estimate that wavers by seconds is not worth a write.
            if (followed_ms - due_ms).abs() >= 15_000 || followed_ms.min(due_ms) <= now_ms {
                (due_ms, schedule.due_ms) = (followed_ms, Some(followed_ms));
            }
        }
        let is_early = due_ms > now_ms;
        if is_early && trip != Some(Trip::Ended) {
            return false;
        }
        let from_ms = now_ms.max(schedule.instead_of_ms.take().unwrap_or(now_ms));
        (schedule.due_ms, schedule.arrival) = (schedule.by_rule_after(from_ms), None);
        self.fired = Some(Firing { due_ms: due_ms.min(now_ms), at_ms: now_ms, is_early, ..Firing::default() });
        true
    }
}

impl Book {
    /// `None` if the book is full.
    pub(crate) fn add(&mut self, text: &str, schedule: Schedule, request_key: Option<&str>) -> Option<Reminder> {
        if self.all.len() >= MOST_REMINDERS {
            let heard = self.all.iter().enumerate().filter(|(_, it)| it.has_ended() && !it.is_waiting());
            let (oldest, _) = heard.min_by_key(|(_, reminder)| reminder.fired.map(|fired| fired.at_ms))?;
            self.all.remove(oldest);
        }
        self.last_number += 1;
        let (number, request_key) = (self.last_number, request_key.map(Into::into));
        self.all.push(Reminder { number, text: text.into(), schedule, fired: None, request_key });
        self.all.last().cloned()
    }

    /// A firing that has not been heard yet is taken back.
    pub(crate) fn reschedule(&mut self, number: u32, schedule: Schedule) -> Option<Reminder> {
        let reminder = self.all.iter_mut().find(|reminder| reminder.number == number)?;
        (reminder.schedule, reminder.fired) = (schedule, None);
        Some(reminder.clone())
    }

    pub(crate) fn remove(&mut self, number: u32) -> Option<Reminder> {
        Some(self.all.remove(self.all.iter().position(|reminder| reminder.number == number)?))
    }

    /// Fires what is due, and says whether anything was. `trips` are by vehicle.
    pub(crate) fn advance(&mut self, now_ms: i64, trips: &BTreeMap<String, Trip>) -> bool {
        let mut has_fired = false;
        for reminder in &mut self.all {
            let trip = reminder.schedule.arrival.as_ref().and_then(|arrival| trips.get(&arrival.vehicle_id));
            has_fired |= reminder.fire_if_due(now_ms, trip.copied());
        }
        let is_stale = |fired: Firing| now_ms - fired.at_ms > ENDED_KEPT_MS;
        self.all.retain(|reminder| !(reminder.has_ended() && reminder.fired.is_some_and(is_stale)));
        has_fired
    }

    pub(crate) fn next_due_ms(&self) -> Option<i64> {
        self.all.iter().filter_map(|reminder| reminder.schedule.due_ms).min()
    }
}
