//! Times in words.

use glovebox_catalog::Catalog;
use glovebox_text::Language;
use jiff::ZonedDateTime;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::phrase::Length;
use super::recurrence::Recurrence;
use super::{DAY_S, LAST_DAY};
use crate::Result;
use crate::common::Phrasebook;
use crate::common::clock::{hh_mm, zoned};

const WORKING_DAYS: u8 = 0b1_1111;

/// Formats times in one language, relative to `now` and in its zone.
pub struct TimeFormatter<'a> {
    pub(crate) phrases: Phrasebook<'a>,
    pub(crate) now: &'a ZonedDateTime,
}

impl<'a> TimeFormatter<'a> {
    pub fn new(catalog: &'a Catalog, language: Language, now: &'a ZonedDateTime) -> Self {
        Self { phrases: Phrasebook::new(catalog, "time", language), now }
    }

    /// "Tomorrow at 08:00".
    pub(crate) fn moment(&self, at_ms: i64) -> Result<String> {
        let at = zoned(at_ms, self.now.time_zone());
        self.phrases.say("at", &[("day", &self.day(at.date())?), ("clock", &hh_mm(&at))])
    }

    pub(crate) fn day(&self, date: Date) -> Result<String> {
        let reply = match date.duration_since(self.now.date()).as_hours() / 24 {
            -1 => "yesterday",
            0 => "today",
            1 => "tomorrow",
            -300..300 => "date",
            _ => "date_in_year",
        };
        let weekday = self.nth("weekdays", date.weekday().to_monday_zero_offset())?;
        let day = date.day().to_string();
        let month = self.nth("months", date.month() - 1)?;
        let year = date.year().to_string();
        self.phrases.say(reply, &[("weekday", &weekday), ("day", &day), ("month", &month), ("year", &year)])
    }

    /// "8:00 pm", which the parser accepts as an answer.
    pub fn twelve_hour(&self, at: &ZonedDateTime) -> Result<String> {
        let period = [1, 5, 12, 13, 18].into_iter().filter(|from| at.hour() >= *from).count();
        let clock = format!("{}:{:02}", (at.hour() + 11) % 12 + 1, at.minute());
        self.phrases.say("half", &[("clock", &clock), ("half", &self.nth("halves", period as i8)?)])
    }

    /// "1 hour 30 minutes".
    pub(crate) fn duration(&self, seconds: i64) -> Result<String> {
        let counts = [(3, seconds / DAY_S), (2, seconds % DAY_S / 3_600), (1, seconds % 3_600 / 60), (0, seconds % 60)];
        let parts = counts.into_iter().filter(|(_, count)| *count > 0);
        self.join("lengths", parts.map(|(unit, count)| self.counted(count, unit)))
    }

    /// "Every Friday at 17:00". `zone` is the one in which the rule repeats.
    pub(crate) fn recurrence(&self, rule: &Recurrence, zone: &TimeZone) -> Result<String> {
        let say = |reply, values: &[(&str, &str)]| self.phrases.say(reply, values);
        let (count, unit) = match rule.every {
            Length::Seconds(60) => return say("every", &[("span", &self.nth("one", 1)?)]),
            Length::Seconds(3_600) => return say("every", &[("span", &self.nth("one", 2)?)]),
            Length::Seconds(seconds) => return say("every", &[("span", &self.duration(seconds)?)]),
            Length::Days(days) if days % 7 == 0 => (days / 7, 4),
            Length::Days(days) => (days, 3),
            Length::Months(months) if months % 12 == 0 => (months / 12, 6),
            Length::Months(months) => (months, 5),
        };
        let span = if count == 1 { self.nth("one", unit)? } else { self.counted(count, unit)? };
        let first = zoned(rule.first_ms, zone);
        let day = rule.day.unwrap_or(first.day().into()).to_string();
        let month = self.nth("months", first.month() - 1)?;
        let weekdays = (0..7).filter(|day| rule.weekdays.is_some_and(|days| days >> day & 1 == 1));
        let weekdays = self.join("list", weekdays.map(|day| self.nth("weekdays", day)))?;
        let values = [("span", span.as_str()), ("weekdays", &weekdays), ("day", &day), ("month", &month)];
        let span = match (rule.every, rule.weekdays) {
            (Length::Months(_), _) if rule.day == Some(LAST_DAY) => say("on_last_day", &values)?,
            (Length::Months(months), _) => say(if months % 12 == 0 { "on_date" } else { "on_day" }, &values)?,
            (Length::Days(..=7), Some(WORKING_DAYS)) => say("working_days", &[])?,
            (Length::Days(..=7), Some(_)) => weekdays,
            (_, Some(_)) => say("on_weekdays", &values)?,
            _ => span,
        };
        say("every_at", &[("span", &span), ("clock", &format!("{:02}:{:02}", rule.minute / 60, rule.minute % 60))])
    }

    /// `unit` indexes the replies `one` and `many`, from seconds to years.
    fn counted(&self, count: i64, unit: i8) -> Result<String> {
        let unit = self.nth(if count == 1 { "one" } else { "many" }, unit)?;
        self.phrases.say("length", &[("count", &count.to_string()), ("unit", &unit)])
    }

    fn join(&self, reply: &str, mut parts: impl Iterator<Item = Result<String>>) -> Result<String> {
        let first = parts.next().transpose()?.unwrap_or_default();
        parts.try_fold(first, |first, second| self.phrases.say(reply, &[("first", &first), ("second", &second?)]))
    }

    /// An item of a reply that is a list, counted from 0.
    fn nth(&self, reply: &str, index: i8) -> Result<String> {
        Ok(self.phrases.say(reply, &[])?.split(';').nth(index as usize).unwrap_or_default().trim().into())
    }
}
