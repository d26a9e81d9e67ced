//! Times in words.

use glovebox_catalog::{Lacking, Topic};
use glovebox_text::Language;
use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::phrase::Length;
use super::{DAY_S, LAST_DAY, Rule, Times};

const WORKING_DAYS: u8 = 0b1_1111;
const REPLIES: &str = "at today tomorrow yesterday date date_in_year weekdays months one many length lengths list every \
    every_at working_days on_weekdays on_day on_last_day on_date half halves";

pub(super) fn check(topic: Topic) -> Result<(), Lacking> {
    REPLIES.split_whitespace().try_for_each(|reply| topic.say(reply, Language::En, &[]).map(drop))
}

impl Times<'_> {
    /// "Tomorrow at 8:00", in the zone of `now`.
    pub fn tell(&self, at: &ZonedDateTime, now: &ZonedDateTime, language: Language) -> String {
        let at = at.with_time_zone(now.time_zone().clone());
        let day = self.tell_day(at.date(), now, language);
        let clock = clock(i64::from(at.hour()) * 60 + i64::from(at.minute()));
        self.say("at", language, &[("day", &day), ("clock", &clock)])
    }

    pub fn tell_day(&self, date: Date, now: &ZonedDateTime, language: Language) -> String {
        let reply = match date.duration_since(now.date()).as_hours() / 24 {
            -1 => "yesterday",
            0 => "today",
            1 => "tomorrow",
            -300..300 => "date",
            _ => "date_in_year",
        };
        let weekday = self.nth("weekdays", date.weekday().to_monday_zero_offset(), language);
        let (day, year) = (date.day().to_string(), date.year().to_string());
        let month = self.nth("months", date.month() - 1, language);
        self.say(reply, language, &[("weekday", &weekday), ("day", &day), ("month", &month), ("year", &year)])
    }

    /// "8:00 pm", which can be said back as an answer.
    pub fn tell_half(&self, at: &ZonedDateTime, language: Language) -> String {
        let stretch = [1, 5, 12, 13, 18].into_iter().filter(|from| at.hour() >= *from).count();
        let clock = format!("{}:{:02}", (at.hour() + 11) % 12 + 1, at.minute());
        self.say("half", language, &[("clock", &clock), ("half", &self.nth("halves", stretch as i8, language))])
    }

    /// "1 hour 30 minutes".
    pub fn tell_length(&self, seconds: i64, language: Language) -> String {
        let counts = [(3, seconds / DAY_S), (2, seconds % DAY_S / 3_600), (1, seconds % 3_600 / 60), (0, seconds % 60)];
        let parts = counts.into_iter().filter(|(_, count)| *count > 0);
        self.joined("lengths", parts.map(|(unit, count)| self.counted(count, unit, language)), language)
    }

    /// "Every Friday at 17:00". `now` has the rule's zone.
    pub fn tell_rule(&self, rule: &Rule, now: &ZonedDateTime, language: Language) -> String {
        let say = |reply, values: &[(&str, &str)]| self.say(reply, language, values);
        let (count, unit) = match rule.every {
            Length::Seconds(60) => return say("every", &[("span", &self.nth("one", 1, language))]),
            Length::Seconds(3_600) => return say("every", &[("span", &self.nth("one", 2, language))]),
            Length::Seconds(seconds) => return say("every", &[("span", &self.tell_length(seconds, language))]),
            Length::Days(days) if days % 7 == 0 => (days / 7, 4),
            Length::Days(days) => (days, 3),
            Length::Months(months) if months % 12 == 0 => (months / 12, 6),
            Length::Months(months) => (months, 5),
        };
        let span = if count == 1 { self.nth("one", unit, language) } else { self.counted(count, unit, language) };
        let first = super::zoned(rule.first_ms, now.time_zone());
        let day = rule.day.unwrap_or(first.day().into()).to_string();
        let month = self.nth("months", first.month() - 1, language);
        let names = (0..7).filter(|day| rule.weekdays.is_some_and(|days| days >> day & 1 == 1));
        let weekdays = self.joined("list", names.map(|day| self.nth("weekdays", day, language)), language);
        let values = [("span", span.as_str()), ("weekdays", &weekdays), ("day", &day), ("month", &month)];
        let span = match (rule.every, rule.weekdays) {
            (Length::Months(_), _) if rule.day == Some(LAST_DAY) => say("on_last_day", &values),
            (Length::Months(months), _) => say(if months % 12 == 0 { "on_date" } else { "on_day" }, &values),
            (Length::Days(..=7), Some(WORKING_DAYS)) => say("working_days", &[]),
            (Length::Days(..=7), Some(_)) => weekdays,
            (_, Some(_)) => say("on_weekdays", &values),
            _ => span,
        };
        say("every_at", &[("span", &span), ("clock", &clock(rule.minute))])
    }

    /// [`check`] has found the reply.
    fn say(&self, reply: &str, language: Language, values: &[(&str, &str)]) -> String {
        self.topic.say(reply, language, values).unwrap_or_default()
    }

    fn counted(&self, count: i64, unit: i8, language: Language) -> String {
        let unit = self.nth(if count == 1 { "one" } else { "many" }, unit, language);
        self.say("length", language, &[("count", &count.to_string()), ("unit", &unit)])
    }

    fn joined(&self, reply: &str, parts: impl Iterator<Item = String>, language: Language) -> String {
        let join = |first: String, second: String| self.say(reply, language, &[("first", &first), ("second", &second)]);
        parts.reduce(join).unwrap_or_default()
    }

    /// Of a reply that is a list, counted from 0.
    fn nth(&self, reply: &str, index: i8, language: Language) -> String {
        self.say(reply, language, &[]).split(';').nth(index as usize).unwrap_or_default().trim().into()
    }
}

/// With the leading zero that tells the morning from the evening.
fn clock(minute: i64) -> String {
    format!("{:02}:{:02}", minute / 60, minute % 60)
}
