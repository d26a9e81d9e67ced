//! Repeating times.

use jiff::civil::Date;
use jiff::{SignedDuration, Span, ZonedDateTime};
use serde::{Deserialize, Serialize};

use super::phrase::Length;
use crate::common::clock::zoned;

/// Bounds the search for a day. Long enough to always include a 29 February.
pub(super) const MAX_DAYS_AHEAD: usize = 8 * 366;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recurrence {
    pub(super) every: Length,
    /// One occurrence, from which "every other week" is counted.
    pub(super) first_ms: i64,
    /// Wall-clock minutes since midnight.
    pub(super) minute: i64,
    /// A bit mask, with Monday as bit 0.
    pub(super) weekdays: Option<u8>,
    /// The day of the month. A shorter month uses its last day.
    pub(super) day: Option<i64>,
}

impl Recurrence {
    /// The first occurrence after `now`, in the zone of `now`. Missed occurrences are skipped.
    pub fn next(&self, now: &ZonedDateTime) -> Option<ZonedDateTime> {
        let first = zoned(self.first_ms, now.time_zone());
        if let Length::Seconds(seconds) = self.every {
            let steps = now.duration_since(&first).as_secs().checked_div_euclid(seconds)? + 1;
            return first.checked_add(SignedDuration::from_secs(steps.max(0).checked_mul(seconds)?)).ok();
        }
        let days = days_from(now.date().max(first.date())).filter(|date| self.falls_on(*date, first.date()));
        days.filter_map(|date| at_minute(date, self.minute, now)).find(|at| at > now)
    }

    fn falls_on(&self, date: Date, first: Date) -> bool {
        let days_between = |from: Date| date.duration_since(from).as_hours() / 24;
        let is_in_step = |count: i64, step: i64| count.checked_rem(step) == Some(0);
        match (self.every, self.weekdays) {
            (Length::Months(step), _) => {
                let day = self.day.unwrap_or(first.day().into()).min(date.days_in_month().into());
                is_in_step(month_number(date) - month_number(first), step) && day == i64::from(date.day())
            }
            (Length::Days(step), Some(weekdays)) => {
                let weeks = (days_between(first) + i64::from(first.weekday().to_monday_zero_offset())) / 7;
                is_among(date, weekdays) && is_in_step(weeks, (step / 7).max(1))
            }
            (Length::Days(step), None) => is_in_step(days_between(first), step),
            (Length::Seconds(_), _) => false,
        }
    }
}

pub(super) fn days_from(date: Date) -> impl Iterator<Item = Date> {
    date.series(Span::new().days(1)).take(MAX_DAYS_AHEAD)
}

pub(super) fn is_among(date: Date, weekdays: u8) -> bool {
    weekdays >> date.weekday().to_monday_zero_offset() & 1 == 1
}

pub(super) fn month_number(date: Date) -> i64 {
    i64::from(date.year()) * 12 + i64::from(date.month()) - 1
}

/// Wall-clock time in the zone of `now`. A skipped hour moves past the gap, and a repeated hour takes its first pass.
pub(super) fn at_minute(date: Date, minute: i64, now: &ZonedDateTime) -> Option<ZonedDateTime> {
    let wall = date.at(0, 0, 0, 0).checked_add(SignedDuration::from_mins(minute)).ok()?;
    wall.to_zoned_datetime(now.time_zone().clone()).ok()
}
