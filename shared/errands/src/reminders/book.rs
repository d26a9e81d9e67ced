//! One owner's reminders, and what happens to them. No I/O and no clock.

use std::collections::BTreeMap;

use glovebox_store::EARLIEST_MS;
use serde::{Deserialize, Serialize};

use crate::when::{self, Rule};

pub const MOST_REMINDERS: usize = 100;
pub const MOST_TEXT_CHARS: usize = 200;
/// How long one that has fired for the last time can still be snoozed.
const ENDED_KEPT_MS: i64 = 30 * glovebox_store::DAY_MS;
/// A firing that is less early than this has served its purpose, and is not taken back.
const MAX_EARLY_MS: i64 = 60 * 60 * 1_000;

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
    /// That request's `when`, or empty if it had none, to tell a repeat from another request. None if not recorded.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub request_when: Option<String>,
    /// As it was before it last fired, in case the clock was ahead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    before_firing: Option<Stage>,
    /// As it was before a firing was taken back, in case it was the clock that took it back that was wrong.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    taken_back: Option<Stage>,
}

/// The part of a reminder that a firing changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Stage {
    schedule: Schedule,
    fired: Option<Firing>,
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
    /// When a listener was first given it.
    pub heard_at_ms: Option<i64>,
    /// The id of the notice that gave it. Without one, that is `heard_at_ms`.
    pub notice: Option<i64>,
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
    ///
    /// Not `is_recent`: a firing that was a little early stands, though it is dated ahead once the clock is corrected.
    pub(crate) fn is_fresh(&self, now_ms: i64) -> bool {
        self.is_waiting() || self.rang_at_ms().is_some_and(|at_ms| (now_ms - at_ms).abs() < 60 * 60 * 1_000)
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.schedule.due_ms.is_none() && self.fired.is_some()
    }

    fn is_stale(&self, now_ms: i64) -> bool {
        self.rang_at_ms().is_some_and(|at_ms| now_ms - at_ms > ENDED_KEPT_MS)
    }

    /// So lately that "remind me in five minutes", or "the reminder", is about this one.
    pub(crate) fn has_just_fired(&self, now_ms: i64) -> bool {
        self.rang_at_ms().is_some_and(|at_ms| (-MAX_EARLY_MS..5 * 60 * 1_000).contains(&(now_ms - at_ms)))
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
        self.fire(due_ms, now_ms);
        true
    }

    fn fire(&mut self, due_ms: i64, now_ms: i64) {
        (self.before_firing, self.taken_back) = (Some(self.stage()), None);
        let (schedule, is_early) = (&mut self.schedule, due_ms > now_ms);
        let from_ms = now_ms.max(schedule.instead_of_ms.take().unwrap_or(now_ms));
        (schedule.due_ms, schedule.arrival) = (schedule.by_rule_after(from_ms), None);
        self.fired = Some(Firing { due_ms: due_ms.min(now_ms), at_ms: now_ms, is_early, ..Firing::default() });
    }

    fn stage(&self) -> Stage {
        Stage { schedule: self.schedule.clone(), fired: self.fired }
    }

    /// Takes back a firing that the clock now shows to lie in the future. If the clock passes that moment before the
    /// reminder has fired again, the firing stands after all.
    fn follow_the_clock(&mut self, now_ms: i64) {
        let has_come = |stage: &mut Stage| stage.fired.is_some_and(|fired| fired.at_ms <= now_ms);
        if let Some(stage) = self.taken_back.take_if(has_come) {
            self.before_firing = Some(self.stage());
            (self.schedule, self.fired) = (stage.schedule, stage.fired);
        }
        let is_to_come = |fired: &Firing| fired.at_ms - now_ms > MAX_EARLY_MS;
        let Some(early) = self.fired.filter(is_to_come) else { return };
        let taken_back = self.stage();
        match self.before_firing.take().filter(|before| !before.fired.as_ref().is_some_and(is_to_come)) {
            Some(before) => (self.schedule, self.fired) = (before.schedule, before.fired),
            // It fired more than once under that clock.
            None => {
                (self.schedule.due_ms, self.fired) = (self.schedule.by_rule_after(now_ms).or(Some(early.due_ms)), None)
            }
        }
        self.taken_back = Some(taken_back);
        // It was due anyway, so it is dated anew and not said twice.
        if let Some(due_ms) = self.schedule.due_ms.filter(|due_ms| *due_ms <= now_ms && early.heard_at_ms.is_some()) {
            self.fire(due_ms, now_ms);
            self.fired = self.fired.map(|fired| Firing { heard_at_ms: Some(now_ms), is_received: true, ..fired });
        }
    }
}

impl Book {
    /// `None` if the book is full. `request` is an idempotency key, with the `when` that came with it.
    pub(crate) fn add(
        &mut self,
        text: &str,
        schedule: Schedule,
        request: Option<(&str, Option<&str>)>,
        now_ms: i64,
    ) -> Option<Reminder> {
        if self.all.len() >= MOST_REMINDERS {
            let is_spent = |it: &Reminder| it.has_ended() && (!it.is_waiting() || it.is_stale(now_ms));
            let spent = self.all.iter().enumerate().filter(|(_, it)| is_spent(it));
            let (oldest, _) = spent.min_by_key(|(_, reminder)| reminder.fired.map(|fired| fired.at_ms))?;
            self.all.remove(oldest);
        }
        self.last_number += 1;
        let (number, request_key) = (self.last_number, request.map(|(key, _)| key.into()));
        self.all.push(Reminder {
            number,
            text: text.into(),
            schedule,
            fired: None,
            request_key,
            request_when: request.map(|(_, when)| when.unwrap_or_default().into()),
            before_firing: None,
            taken_back: None,
        });
        self.all.last().cloned()
    }

    /// Takes another book's reminder, even if this one is full, unless it has the same already.
    pub(crate) fn adopt(&mut self, reminder: &Reminder) {
        if !self
            .all
            .iter()
            .any(|own| own.text == reminder.text && own.schedule == reminder.schedule && !own.has_ended())
        {
            self.last_number += 1;
            let fired = reminder.fired.filter(|_| reminder.is_waiting());
            self.all.push(Reminder { number: self.last_number, fired, ..reminder.clone() });
        }
    }

    /// A firing that has not been heard yet is taken back.
    pub(crate) fn reschedule(&mut self, number: u32, schedule: Schedule) -> Option<Reminder> {
        let reminder = self.all.iter_mut().find(|reminder| reminder.number == number)?;
        (reminder.schedule, reminder.fired) = (schedule, None);
        (reminder.before_firing, reminder.taken_back) = (None, None);
        Some(reminder.clone())
    }

    pub(crate) fn remove(&mut self, number: u32) -> Option<Reminder> {
        Some(self.all.remove(self.all.iter().position(|reminder| reminder.number == number)?))
    }

    /// Undoes what a clock that was ahead has fired. A clock that is not set shows nothing of the kind.
    pub(crate) fn follow_the_clock(&mut self, now_ms: i64) {
        if now_ms >= EARLIEST_MS {
            self.all.iter_mut().for_each(|reminder| reminder.follow_the_clock(now_ms));
        }
    }

    /// Fires what is due, and says whether anything was. `trips` are by vehicle.
    pub(crate) fn advance(&mut self, now_ms: i64, trips: &BTreeMap<String, Trip>) -> bool {
        self.follow_the_clock(now_ms);
        let mut has_fired = false;
        for reminder in &mut self.all {
            let trip = reminder.schedule.arrival.as_ref().and_then(|arrival| trips.get(&arrival.vehicle_id));
            has_fired |= reminder.fire_if_due(now_ms, trip.copied());
        }
        // One that nobody has heard stays: it may only seem old.
        self.all.retain(|it| !(it.has_ended() && !it.is_waiting() && it.is_stale(now_ms)));
        has_fired
    }

    pub(crate) fn next_due_ms(&self) -> Option<i64> {
        self.all.iter().filter_map(|reminder| reminder.schedule.due_ms).min()
    }
}
