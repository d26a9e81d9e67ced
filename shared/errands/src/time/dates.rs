//! The days that a phrase may mean.

use jiff::civil::Date;
use jiff::{Span, ZonedDateTime};

use super::LAST_DAY;
use super::phrase::{Length, TimeError, TimePhrase};
use super::recurrence::{MAX_DAYS_AHEAD, days_from, is_among, month_number};

impl TimePhrase {
    /// The first days that the phrase may mean, in order. Never empty.
    pub(super) fn dates(&self, now: &ZonedDateTime) -> Result<Vec<Date>, TimeError> {
        let today = now.date();
        let is_vague = match self.every.flatten() {
            Some(Length::Days(days)) => days % 7 == 0 && self.weekdays.is_none(),
            Some(Length::Months(months)) => self.day.is_none() || (months % 12 == 0 && self.month.is_none()),
            _ => self.every.is_some() && !self.names_a_day() && self.part.is_none(),
        };
        if is_vague
            || (self.weeks_ahead.is_some() && self.weekdays.is_none())
            || (self.months_ahead.is_some() && self.day.is_none())
            || (self.years_ahead.is_some() && self.month.is_none())
        {
            return Err(TimeError::WhichDay);
        }
        let moved = |span: Result<Span, _>| span.and_then(|span| today.checked_add(span)).or(Err(TimeError::NoSuchDay));
        let days = |count: i64| moved(Span::new().try_days(count));
        let months = |count: i64| moved(Span::new().try_months(count));
        let year = self.year.or(self.years_ahead.map(|ahead| i64::from(today.year()) + ahead));
        // The range of days to search.
        let (first, count) = match (self.delay, self.days_ahead, self.weeks_ahead, self.months_ahead, year) {
            (Some(Length::Days(ahead)), ..) if self.weekdays.is_none() => (days(ahead)?, 1),
            (Some(Length::Months(ahead)), ..) => (months(ahead)?, 1),
            (_, Some(ahead), ..) => (days(ahead)?, 1),
            (Some(Length::Days(ahead)), ..) => (days(ahead - i64::from(today.weekday().to_monday_zero_offset()))?, 7),
            (_, _, Some(weeks), ..) => (days(7 * weeks - i64::from(today.weekday().to_monday_zero_offset()))?, 7),
            (.., Some(ahead), _) => (months(ahead)?.first_of_month(), months(ahead)?.days_in_month() as usize),
            (.., Some(year)) => {
                let first = months(year * 12 - month_number(today))?.first_of_month();
                (first, first.days_in_year() as usize)
            }
            _ => (today, MAX_DAYS_AHEAD),
        };
        let is_near = |date: &Date| date.duration_since(today).as_hours() / 24 < MAX_DAYS_AHEAD as i64;
        let fitting = days_from(first).take(count).take_while(is_near).filter(|date| self.allows(*date));
        // Today's hour may have passed, and so a second day is needed, but never a third.
        let dates: Vec<_> = fitting.take(if count == 7 { 7 } else { 2 }).collect();
        if dates.is_empty() { Err(TimeError::NoSuchDay) } else { Ok(dates) }
    }

    fn allows(&self, date: Date) -> bool {
        let last = i64::from(date.days_in_month());
        let is_capped = self.day == Some(LAST_DAY) || (self.repeats() && self.month.is_none());
        let is_the_day = |day: i64| i64::from(date.day()) == if is_capped { day.min(last) } else { day };
        // With a date, the weekday is only a description and is ignored.
        self.day.map_or(self.weekdays.is_none_or(|weekdays| is_among(date, weekdays)), is_the_day)
            && self.month.is_none_or(|month| month == i64::from(date.month()))
    }
}
