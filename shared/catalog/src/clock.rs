//! `language/clock.yaml`: the questions for the time and the date, and their answers.

use glovebox_text::{Language, Matcher, Text, Utterance};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ClockQuestion {
    Time,
    Date,
}

/// In the car's time zone.
#[derive(Clone, Copy, Debug, Default)]
pub struct LocalTime {
    pub year: i16,
    pub month: i8,
    pub day: i8,
    /// Monday is 1.
    pub weekday: i8,
    pub hour: i8,
    pub minute: i8,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Answers {
    time: Text,
    date: Text,
    weekdays: Text,
    months: Text,
}

#[derive(Serialize, Deserialize)]
pub struct Clock {
    /// None for a filler.
    pub(crate) phrases: Matcher<Option<ClockQuestion>>,
    pub(crate) answers: Answers,
}

impl Clock {
    /// Only a sentence that holds nothing else: the time in Tokyo is not the car's.
    pub fn asked_by(&self, utterance: &Utterance) -> Option<ClockQuestion> {
        self.phrases.cover(utterance)?.into_iter().find_map(|question| *question)
    }

    pub fn tell(&self, question: ClockQuestion, now: LocalTime, language: Language) -> String {
        let Answers { time, date, weekdays, months } = &self.answers;
        let nth = |names: &Text, number: i8| {
            names.get(language).split(';').nth(usize::try_from(number - 1).ok()?).map(|name| name.trim().into())
        };
        let values: [(&str, String); 6] = [
            ("hour", now.hour.to_string()),
            ("minute", format!("{:02}", now.minute)),
            ("day", now.day.to_string()),
            ("year", now.year.to_string()),
            ("weekday", nth(weekdays, now.weekday).unwrap_or_default()),
            ("month", nth(months, now.month).unwrap_or_default()),
        ];
        let values = values.each_ref().map(|(name, value)| (*name, value.as_str()));
        if question == ClockQuestion::Time { time } else { date }.fill(language, &values)
    }
}
