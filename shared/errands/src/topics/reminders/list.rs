//! One owner's reminders, and how they fire. No I/O and no clock.
//!
//! A head unit's clock may run ahead and be corrected later. A firing that turns out to lie in the future is undone.

use std::collections::BTreeMap;

use glovebox_store::EARLIEST_MS;
use serde::{Deserialize, Serialize};

use crate::common::clock::{HOUR_MS, MINUTE_MS, in_named_zone};
use crate::time::Recurrence;

pub(super) const MAX_REMINDERS: usize = 100;
pub(super) const MAX_TEXT_CHARS: usize = 200;
/// How long a reminder can still be snoozed after its last firing.
const ENDED_KEPT_MS: i64 = 30 * glovebox_store::DAY_MS;
/// A firing that was early by less than this is not undone.
const MAX_EARLY_MS: i64 = HOUR_MS;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reminder {
    /// Never reused, so that an old button cannot reach a new reminder.
    pub number: u32,
    /// Only ever shown or spoken.
    pub text: String,
    pub schedule: Schedule,
    pub fired: Option<Firing>,
    /// The `Idempotency-Key` of the request that made it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub request_key: Option<String>,
    /// That request's `when`, or empty, to tell a retry from a different request. `None` if not recorded.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub request_when: Option<String>,
    /// The state before the last firing, to undo it if the clock was ahead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    before_firing: Option<FiringState>,
    /// The state before a firing was undone, to redo it if the correction was the wrong clock.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    taken_back: Option<FiringState>,
}

/// The part of a reminder that a firing changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct FiringState {
    schedule: Schedule,
    fired: Option<Firing>,
}

/// When a reminder fires. A to-do has no `due_ms`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Schedule {
    pub due_ms: Option<i64>,
    pub rule: Option<Recurrence>,
    /// The occurrence of `rule` that `due_ms` replaces.
    pub instead_of_ms: Option<i64>,
    pub arrival: Option<Arrival>,
    /// The IANA name. `None` if the server's zone was used and has no name.
    pub time_zone: Option<String>,
}

/// Makes `due_ms` follow a vehicle's estimated arrival.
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
    /// When it was first delivered to a client.
    pub heard_at_ms: Option<i64>,
    /// The id of the notice that delivered it. Defaults to `heard_at_ms`.
    pub notice: Option<i64>,
    /// A client's cursor has passed it, so it is never delivered again.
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
pub(crate) struct ReminderList {
    pub all: Vec<Reminder>,
    last_number: u32,
}

impl Schedule {
    /// Moves the next firing, after which any rule resumes. With `is_extra`, as for a snooze, no occurrence is
    /// replaced.
    pub(crate) fn next_at(&self, due_ms: Option<i64>, arrival: Option<Arrival>, is_extra: bool) -> Self {
        let instead_of_ms = self.instead_of_ms.or(self.due_ms.filter(|_| self.rule.is_some() && !is_extra));
        Self { due_ms, arrival, instead_of_ms, ..self.clone() }
    }

    /// Skips the rule's next occurrence.
    pub(crate) fn skip_next(&self) -> Self {
        let due_ms = self.due_ms.max(self.instead_of_ms).and_then(|from_ms| self.by_rule_after(from_ms));
        Self { due_ms, arrival: None, instead_of_ms: None, ..self.clone() }
    }

    fn by_rule_after(&self, from_ms: i64) -> Option<i64> {
        Some(self.rule?.next(&in_named_zone(from_ms, self.time_zone.as_deref()))?.timestamp().as_millisecond())
    }
}

impl Reminder {
    pub(crate) fn new(text: &str, schedule: Schedule) -> Self {
        Self { text: text.into(), schedule, ..Self::default() }
    }

    /// It has fired, and has not been delivered yet.
    pub(crate) fn is_waiting(&self) -> bool {
        self.fired.is_some_and(|fired| fired.heard_at_ms.is_none())
    }

    /// When it was last heard, or else fired.
    pub(crate) fn rang_at_ms(&self) -> Option<i64> {
        self.fired.map(|fired| fired.heard_at_ms.unwrap_or(fired.at_ms))
    }

    /// Whether it rang so recently that postponing it means a snooze, and not moving its next occurrence.
    ///
    /// This is not `is_recent`: a slightly early firing stands, although a corrected clock dates it in the future.
    pub(crate) fn is_fresh(&self, now_ms: i64) -> bool {
        self.is_waiting() || self.rang_at_ms().is_some_and(|at_ms| (now_ms - at_ms).abs() < HOUR_MS)
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.schedule.due_ms.is_none() && self.fired.is_some()
    }

    fn is_stale(&self, now_ms: i64) -> bool {
        self.rang_at_ms().is_some_and(|at_ms| now_ms - at_ms > ENDED_KEPT_MS)
    }

    /// Whether "remind me in five minutes" or "the reminder" refers to this one.
    pub(crate) fn has_just_fired(&self, now_ms: i64) -> bool {
        self.rang_at_ms().is_some_and(|at_ms| (-MAX_EARLY_MS..5 * MINUTE_MS).contains(&(now_ms - at_ms)))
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
            // An estimate that moves by a few seconds is not worth a write.
            if (followed_ms - due_ms).abs() >= 15_000 || followed_ms.min(due_ms) <= now_ms {
                due_ms = followed_ms;
                schedule.due_ms = Some(followed_ms);
            }
        }
        if due_ms > now_ms && trip != Some(Trip::Ended) {
            return false;
        }
        self.fire(due_ms, now_ms);
        true
    }

    fn fire(&mut self, due_ms: i64, now_ms: i64) {
        self.before_firing = Some(self.state());
        self.taken_back = None;
        let schedule = &mut self.schedule;
        let from_ms = now_ms.max(schedule.instead_of_ms.take().unwrap_or(now_ms));
        schedule.due_ms = schedule.by_rule_after(from_ms);
        schedule.arrival = None;
        self.fired =
            Some(Firing { due_ms: due_ms.min(now_ms), at_ms: now_ms, is_early: due_ms > now_ms, ..Firing::default() });
    }

    fn state(&self) -> FiringState {
        FiringState { schedule: self.schedule.clone(), fired: self.fired }
    }

    fn restore(&mut self, state: FiringState) {
        self.schedule = state.schedule;
        self.fired = state.fired;
    }

    /// Undoes a firing that now lies in the future. Redoes it if the clock passes that moment before the next firing.
    fn correct_for_clock(&mut self, now_ms: i64) {
        let has_come = |state: &mut FiringState| state.fired.is_some_and(|fired| fired.at_ms <= now_ms);
        if let Some(state) = self.taken_back.take_if(has_come) {
            self.before_firing = Some(self.state());
            self.restore(state);
        }
        let is_to_come = |fired: &Firing| fired.at_ms - now_ms > MAX_EARLY_MS;
        let Some(early) = self.fired.filter(is_to_come) else { return };
        let taken_back = self.state();
        match self.before_firing.take().filter(|before| !before.fired.as_ref().is_some_and(is_to_come)) {
            Some(before) => self.restore(before),
            // It fired more than once under that clock.
            None => {
                self.schedule.due_ms = self.schedule.by_rule_after(now_ms).or(Some(early.due_ms));
                self.fired = None;
            }
        }
        self.taken_back = Some(taken_back);
        // It was due anyway, so it gets a new date and is not announced twice.
        if let Some(due_ms) = self.schedule.due_ms.filter(|due_ms| *due_ms <= now_ms && early.heard_at_ms.is_some()) {
            self.fire(due_ms, now_ms);
            self.fired = self.fired.map(|fired| Firing { heard_at_ms: Some(now_ms), is_received: true, ..fired });
        }
    }
}

impl ReminderList {
    /// Gives the reminder its number. `None` if the list is full.
    pub(crate) fn add(&mut self, reminder: Reminder, now_ms: i64) -> Option<Reminder> {
        if self.all.len() >= MAX_REMINDERS {
            let is_spent = |it: &Reminder| it.has_ended() && (!it.is_waiting() || it.is_stale(now_ms));
            let spent = self.all.iter().enumerate().filter(|(_, it)| is_spent(it));
            let (oldest, _) = spent.min_by_key(|(_, reminder)| reminder.fired.map(|fired| fired.at_ms))?;
            self.all.remove(oldest);
        }
        self.last_number += 1;
        self.all.push(Reminder { number: self.last_number, ..reminder });
        self.all.last().cloned()
    }

    /// What is still to be heard or done: the soonest first, and to-dos last.
    pub(crate) fn open(&self) -> Vec<&Reminder> {
        let mut open: Vec<_> = self.all.iter().filter(|it| !it.has_ended() || it.is_waiting()).collect();
        open.sort_by_key(|reminder| (!reminder.is_waiting(), reminder.schedule.due_ms.unwrap_or(i64::MAX)));
        open
    }

    /// Copies a reminder from another list, unless it is a duplicate. Ignores the size limit.
    pub(crate) fn adopt(&mut self, reminder: &Reminder) {
        let is_same = |it: &Reminder| it.text == reminder.text && it.schedule == reminder.schedule && !it.has_ended();
        if !self.all.iter().any(is_same) {
            self.last_number += 1;
            let fired = reminder.fired.filter(|_| reminder.is_waiting());
            self.all.push(Reminder { number: self.last_number, fired, ..reminder.clone() });
        }
    }

    /// Drops any firing that has not been delivered yet.
    pub(crate) fn reschedule(&mut self, reminder: Reminder, schedule: Schedule) -> Reminder {
        let moved = Reminder { schedule, fired: None, before_firing: None, taken_back: None, ..reminder };
        self.all.iter_mut().filter(|it| it.number == moved.number).for_each(|it| it.clone_from(&moved));
        moved
    }

    pub(crate) fn remove(&mut self, number: u32) -> Option<Reminder> {
        Some(self.all.remove(self.all.iter().position(|reminder| reminder.number == number)?))
    }

    /// Undoes the firings of a clock that was ahead. Does nothing while the clock is unset.
    pub(crate) fn correct_for_clock(&mut self, now_ms: i64) {
        if now_ms >= EARLIEST_MS {
            self.all.iter_mut().for_each(|reminder| reminder.correct_for_clock(now_ms));
        }
    }

    /// Fires what is due, and returns whether anything was. `trips` are keyed by vehicle.
    pub(crate) fn advance(&mut self, now_ms: i64, trips: &BTreeMap<String, Trip>) -> bool {
        self.correct_for_clock(now_ms);
        let mut has_fired = false;
        for reminder in &mut self.all {
            let trip = reminder.schedule.arrival.as_ref().and_then(|arrival| trips.get(&arrival.vehicle_id));
            has_fired |= reminder.fire_if_due(now_ms, trip.copied());
        }
        // An undelivered reminder stays, since a wrong clock may only make it look old.
        self.all.retain(|it| !(it.has_ended() && !it.is_waiting() && it.is_stale(now_ms)));
        has_fired
    }

    pub(crate) fn next_due_ms(&self) -> Option<i64> {
        self.all.iter().filter_map(|reminder| reminder.schedule.due_ms).min()
    }
}
