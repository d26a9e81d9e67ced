//! Resolves a phrase to a moment on the calendar.

use jiff::civil::Date;
use jiff::{SignedDuration, ZonedDateTime};

use super::DAY_S;
use super::phrase::{Clock, Length, TimeError, TimePhrase};
use super::recurrence::{MAX_DAYS_AHEAD, Recurrence, at_minute};

const DAY_MINUTES: i64 = 24 * 60;
/// Until this hour, "tonight" is the night that began yesterday.
const NIGHT_ENDS: i8 = 5;
pub(crate) const MIN_REPEAT_S: i64 = 60;

#[derive(Clone, Debug, PartialEq)]
pub enum Moment {
    At(ZonedDateTime, Option<Recurrence>),
    SecondsBeforeArrival(i64),
}

impl TimePhrase {
    pub fn moment(&self, now: &ZonedDateTime) -> Result<Moment, TimeError> {
        if let Some(vague) = self.vague {
            return Err(TimeError::Vague(vague));
        }
        if let Some(seconds) = self.seconds_before_arrival {
            return Ok(Moment::SecondsBeforeArrival(seconds));
        }
        match (self.delay, self.every) {
            (Some(Length::Seconds(seconds)), _) => return Ok(Moment::At(after(now, seconds)?, None)),
            (_, Some(Some(Length::Seconds(..MIN_REPEAT_S) | Length::Days(0) | Length::Months(0)))) => {
                return Err(TimeError::TooOften);
            }
            (_, Some(Some(Length::Seconds(seconds)))) => return Ok(self.starting(after(now, seconds)?, 0)),
            _ => {}
        }
        let dates = self.dates(now)?;
        let minutes = match self.minutes() {
            // "In three days" keeps the hour.
            None if self.delay.is_some() => vec![i64::from(now.hour()) * 60 + i64::from(now.minute())],
            None if dates.iter().all(|date| *date < now.date()) => return Err(TimeError::Past),
            minutes => minutes.ok_or(TimeError::WhichHour)?,
        };
        let next = |minute: i64| {
            let is_this_night = minute >= DAY_MINUTES && now.hour() < NIGHT_ENDS && self.weekdays.is_none();
            let evening_before = now.date().yesterday().ok().filter(|_| is_this_night && dates[0] == now.date());
            let dates = evening_before.into_iter().chain(dates.iter().copied());
            Some((dates.filter_map(|date| at_minute(date, minute, now)).find(|at| at > now)?, minute))
        };
        let mut readings: Vec<_> = minutes.into_iter().filter_map(next).collect();
        readings.sort();
        match readings.as_slice() {
            [(at, minute)] => Ok(self.starting(at.clone(), *minute)),
            [(sooner, _), (later, _)] => Err(TimeError::Either([sooner.clone(), later.clone()].into())),
            // "This evening", said at seven, has not passed, though its usual hour has.
            _ if self.clock.is_none() && self.days_ahead == Some(0) => Err(TimeError::WhichHour),
            _ => Err(TimeError::Past),
        }
    }

    pub fn follows_the_trip(&self) -> bool {
        self.seconds_before_arrival.is_some()
    }

    /// For a deadline, where "five" is the next five o'clock.
    pub fn soonest(&self, now: &ZonedDateTime) -> Option<ZonedDateTime> {
        match self.moment(now) {
            Ok(Moment::At(at, None)) => Some(at),
            Err(TimeError::Either(both)) => both.into_iter().next(),
            _ => None,
        }
    }

    /// The first day that the phrase may mean, which may be in the past.
    pub fn date(&self, now: &ZonedDateTime) -> Option<Date> {
        match self.delay {
            Some(Length::Seconds(seconds)) => after(now, seconds).ok().map(|at| at.date()),
            _ if self.seconds_before_arrival.is_some() || self.vague.is_some() => None,
            _ => self.dates(now).ok()?.first().copied(),
        }
    }

    /// Whether `at` fits the day and the hour, as far as the phrase names them.
    pub fn covers(&self, at: &ZonedDateTime, now: &ZonedDateTime) -> bool {
        let minute = i64::from(at.hour()) * 60 + i64::from(at.minute());
        let is_the_hour = match (self.clock, self.part) {
            (None, Some(part)) => (part.from_hour..part.from_hour + 12).contains(&i64::from(at.hour())),
            _ => self.minutes().is_none_or(|said| said.iter().any(|said| said.rem_euclid(DAY_MINUTES) == minute)),
        };
        let weekdays = self.weekdays.or(self.weeks_ahead.map(|_| u8::MAX));
        let is_the_day =
            |dates: Vec<Date>| dates.iter().take(if weekdays.is_some() { 7 } else { 1 }).any(|it| *it == at.date());
        if !self.names_a_day() {
            return is_the_hour && self.minutes().is_some();
        }
        is_the_hour && Self { weekdays, ..*self }.dates(now).is_ok_and(is_the_day)
    }

    /// For moving a time: takes from `old` the day and the hour that the phrase leaves out.
    pub fn in_place_of(mut self, old: &ZonedDateTime, now: &ZonedDateTime) -> Self {
        if self.seconds_before_arrival.is_some() || self.delay.is_some() {
            return self;
        }
        if !self.names_a_day() && !self.repeats() && old.date() > now.date() {
            self.days_ahead = Some(old.date().duration_since(now.date()).as_hours() / 24);
        }
        if self.clock.is_none() && self.part.is_none() && !matches!(self.every, Some(Some(Length::Seconds(_)))) {
            self.clock = Some(Clock { hour: old.hour().into(), minutes: old.minute().into(), is_padded: true });
        }
        self
    }

    /// Keeps the days of `rule` if the phrase names only an hour.
    pub fn by_rule(self, rule: &Recurrence) -> Self {
        let keeps_days = !self.names_a_day() && !self.repeats() && matches!(rule.every, Length::Days(1 | 7));
        let days = Self { every: Some(Some(rule.every)), weekdays: rule.weekdays, ..Self::default() };
        self.with(days).filter(|_| keeps_days).unwrap_or(self)
    }

    /// The minutes since midnight that the phrase may mean. A night's minutes run past 24:00.
    fn minutes(&self) -> Option<Vec<i64>> {
        let Some(Clock { hour, minutes, is_padded }) = self.clock else {
            return Some(vec![self.part?.usual_hour? * 60]);
        };
        let hours = match self.part {
            Some(part) if hour <= 12 => vec![part.from_hour + (hour - part.from_hour).rem_euclid(12)],
            None if (1..=11).contains(&hour) && !is_padded => vec![hour, hour + 12],
            None if hour == 12 && !is_padded => vec![12, 24],
            _ => vec![hour],
        };
        Some(hours.into_iter().map(|hour| hour * 60 + minutes).collect())
    }

    /// `minute` is the one that was said. `first` may differ, if daylight saving time skips it on that day.
    fn starting(&self, first: ZonedDateTime, minute: i64) -> Moment {
        let rule = self.every.map(|every| {
            let every = every.unwrap_or(match (self.weekdays, self.day, self.month) {
                (_, Some(_), Some(_)) => Length::Months(12),
                (_, Some(_), None) => Length::Months(1),
                (Some(_), ..) => Length::Days(7),
                _ => Length::Days(1),
            });
            // Friday's midnight is Saturday's first minute.
            let shift = minute.div_euclid(DAY_MINUTES);
            let turn = shift.rem_euclid(7);
            let weekdays = self.weekdays.map(|days| (days << turn | days >> (7 - turn)) & 0x7F);
            let day = self.day.filter(|_| shift == 0);
            let first_ms = first.timestamp().as_millisecond();
            Recurrence { every, first_ms, minute: minute.rem_euclid(DAY_MINUTES), weekdays, day }
        });
        Moment::At(first, rule)
    }
}

fn after(now: &ZonedDateTime, seconds: i64) -> Result<ZonedDateTime, TimeError> {
    match seconds {
        ..=0 => Err(TimeError::Past),
        _ if seconds / DAY_S >= MAX_DAYS_AHEAD as i64 => Err(TimeError::NoSuchDay),
        _ => now.checked_add(SignedDuration::from_secs(seconds)).or(Err(TimeError::NoSuchDay)),
    }
}
