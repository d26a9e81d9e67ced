//! Sets a phrase against the calendar.

use jiff::civil::Date;
use jiff::{SignedDuration, ZonedDateTime};

use super::DAY_S;
use super::phrase::{Clock, Length, Phrase, Vague};
use super::rule::{MOST_DAYS_AHEAD, Rule, at_minute};

const DAY_MINUTES: i64 = 24 * 60;
/// Until this hour, "tonight" is the night that began yesterday.
const NIGHT_ENDS: i8 = 5;
pub const SHORTEST_REPEAT_S: i64 = 60;

#[derive(Clone, Debug, PartialEq)]
pub enum Moment {
    At(ZonedDateTime, Option<Rule>),
    SecondsBeforeArrival(i64),
}

/// Why a phrase names no one moment to come.
#[derive(Clone, Debug, PartialEq)]
pub enum Unclear {
    Vague(Vague),
    WhichDay,
    WhichHour,
    /// Before or after noon: the sooner reading, and the later.
    Either(Box<[ZonedDateTime; 2]>),
    Past,
    /// Such as 30 February, or one that is many years away.
    NoSuchDay,
    TooOften,
}

impl Phrase {
    pub fn moment(&self, now: &ZonedDateTime) -> Result<Moment, Unclear> {
        if let Some(vague) = self.vague {
            return Err(Unclear::Vague(vague));
        }
        if let Some(seconds) = self.seconds_before_arrival {
            return Ok(Moment::SecondsBeforeArrival(seconds));
        }
        match (self.delay, self.every) {
            (Some(Length::Seconds(seconds)), _) => return Ok(Moment::At(after(now, seconds)?, None)),
            (_, Some(Some(Length::Seconds(..SHORTEST_REPEAT_S) | Length::Days(0) | Length::Months(0)))) => {
                return Err(Unclear::TooOften);
            }
            (_, Some(Some(Length::Seconds(seconds)))) => return Ok(self.starting(after(now, seconds)?, 0)),
            _ => {}
        }
        let dates = self.dates(now)?;
        let minutes = match self.minutes() {
            // "In three days" keeps the hour.
            None if self.delay.is_some() => vec![i64::from(now.hour()) * 60 + i64::from(now.minute())],
            None if dates.iter().all(|date| *date < now.date()) => return Err(Unclear::Past),
            minutes => minutes.ok_or(Unclear::WhichHour)?,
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
            [(sooner, _), (later, _)] => Err(Unclear::Either([sooner.clone(), later.clone()].into())),
            // "This evening", said at seven, has not passed, though its usual hour has.
            _ if self.clock.is_none() && self.days_ahead == Some(0) => Err(Unclear::WhichHour),
            _ => Err(Unclear::Past),
        }
    }

    pub fn follows_the_trip(&self) -> bool {
        self.seconds_before_arrival.is_some()
    }

    /// For a deadline, where "five" is the next five o'clock.
    pub fn soonest(&self, now: &ZonedDateTime) -> Option<ZonedDateTime> {
        match self.moment(now) {
            Ok(Moment::At(at, None)) => Some(at),
            Err(Unclear::Either(both)) => both.into_iter().next(),
            _ => None,
        }
    }

    /// The first day that it may mean, which may have passed.
    pub fn date(&self, now: &ZonedDateTime) -> Option<Date> {
        match self.delay {
            Some(Length::Seconds(seconds)) => after(now, seconds).ok().map(|at| at.date()),
            _ if self.seconds_before_arrival.is_some() || self.vague.is_some() => None,
            _ => self.dates(now).ok()?.first().copied(),
        }
    }

    /// Whether `at` is on its day and at its hour, as far as it names them.
    pub fn covers(&self, at: &ZonedDateTime, now: &ZonedDateTime) -> bool {
        let minute = i64::from(at.hour()) * 60 + i64::from(at.minute());
        let is_the_hour = match (self.clock, self.part) {
            (None, Some(part)) => (part.from_hour..part.from_hour + 12).contains(&i64::from(at.hour())),
            _ => self.minutes().is_none_or(|said| said.iter().any(|said| said.rem_euclid(DAY_MINUTES) == minute)),
        };
        let weekdays = self.weekdays.or(self.weeks_ahead.map(|_| u8::MAX));
        let is_the_day =
            |dates: Vec<Date>| dates.iter().take(if weekdays.is_some() { 7 } else { 1 }).any(|it| *it == at.date());
        match self.names_a_day() {
            true => is_the_hour && Self { weekdays, ..*self }.dates(now).is_ok_and(is_the_day),
            false => is_the_hour && self.minutes().is_some(),
        }
    }

    /// With the day and the hour of `old`, where it names none: to move a time is to change what is said of it.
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

    /// On the days of `rule`, if it names only an hour.
    pub fn by_rule(self, rule: &Rule) -> Self {
        let keeps_days = !self.names_a_day() && !self.repeats() && matches!(rule.every, Length::Days(1 | 7));
        let days = Self { every: Some(Some(rule.every)), weekdays: rule.weekdays, ..Self::default() };
        self.with(days).filter(|_| keeps_days).unwrap_or(self)
    }

    /// The minutes of its day that it may mean. Those of a night run past 24:00.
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

    /// `minute` is the one that was said, which the clocks may have skipped on the first day.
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
            Rule { every, first_ms, minute: minute.rem_euclid(DAY_MINUTES), weekdays, day }
        });
        Moment::At(first, rule)
    }
}

fn after(now: &ZonedDateTime, seconds: i64) -> Result<ZonedDateTime, Unclear> {
    match seconds {
        ..=0 => Err(Unclear::Past),
        _ if seconds / DAY_S >= MOST_DAYS_AHEAD as i64 => Err(Unclear::NoSuchDay),
        _ => now.checked_add(SignedDuration::from_secs(seconds)).or(Err(Unclear::NoSuchDay)),
    }
}
