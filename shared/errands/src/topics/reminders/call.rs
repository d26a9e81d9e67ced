//! What the reminder errands share: reading times from slots, asking about them, and wording the replies.

use glovebox_catalog::{Outcome, Report, Row};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::list::{Reminder, Schedule};
use super::schedule::{ScheduleError, describe};
use super::store::{ReminderRecord, Reminders};
use crate::time::{TimeError, TimeFormatter, TimeParser, TimePhrase, Vague};
use crate::{Call, Result, VehicleContext};

/// The slots that answer a question about the time, in the order in which they are asked.
const ANSWER_SLOTS: [&str; 3] = ["day", "hour", "half"];
/// Keeps a whole spoken answer under 600 characters.
const MAX_LIST_CHARS: usize = 380;

/// The numbers of the reminders that the conversation last mentioned, in order, and when it did.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Mentioned(pub Vec<u32>, pub i64);

pub(super) struct ReminderCall<'a> {
    pub call: &'a Call<'a>,
    pub store: &'a Reminders,
    pub parser: TimeParser<'a>,
    pub vehicle: VehicleContext<'a>,
}

impl<'a> ReminderCall<'a> {
    pub(super) fn new(call: &'a Call<'a>, store: &'a Reminders) -> Result<Self> {
        Ok(Self { call, store, parser: TimeParser::new(call.catalog)?, vehicle: call.vehicle() })
    }

    pub(super) async fn record(&self) -> Result<ReminderRecord> {
        self.store.as_of(self.call.tenant(), &self.call.owner, self.call.now_ms).await
    }

    /// The slot that a list's frames find in `text`, or all of `text` if none matches.
    pub(super) fn extract(&self, list: &str, slot: &str, text: &str) -> Result<String> {
        let slots = self.call.phrases.parse(list, text)?;
        Ok(slots.map_or(text.into(), |slots| slots.get(slot).and_then(|it| it.as_str()).unwrap_or_default().into()))
    }

    /// Parses a time that may have filler words around it.
    pub(super) fn time_in(&self, text: &str) -> Result<Option<TimePhrase>> {
        // `chosen` goes first, since the "one" of "the evening one" is no hour.
        match self.parser.parse(&self.extract("chosen", "time", text)?) {
            None => Ok(self.parser.parse(&self.extract("answer", "time", text)?)),
            time => Ok(time),
        }
    }

    /// Amends `time` with the answers to earlier questions. Asks again if an answer is no time.
    pub(super) fn with_answers(&self, mut time: Option<TimePhrase>) -> Result<Option<TimePhrase>> {
        for (slot, answer) in ANSWER_SLOTS.into_iter().filter_map(|slot| Some((slot, self.call.text(slot)?))) {
            let Some(answer) = self.chosen_reading(time, answer).or_else(|| self.time_in(answer).ok()?) else {
                return Err(self.ask(slot, self.call.say("no_time_heard", &[])?, Vec::new()).into());
            };
            time = Some(time.map_or(answer, |time| time.amended(answer)));
        }
        Ok(time)
    }

    /// "The second one", of the am and the pm that were offered.
    fn chosen_reading(&self, time: Option<TimePhrase>, answer: &str) -> Option<TimePhrase> {
        let Err(TimeError::Either(both)) = time?.moment(&self.vehicle.now) else { return None };
        let is_first = self.call.phrases.parse("nth", answer).ok()??.get("place")? == 1;
        self.parser.parse(&self.format().twelve_hour(&both[usize::from(!is_first)]).ok()?)
    }

    /// Asks for a part of the time, and drops the answers to later questions.
    fn ask(&self, slot: &str, text: String, choices: Vec<String>) -> Report {
        let mut report = self.call.ask(slot, text, choices);
        let later: Vec<_> = ANSWER_SLOTS.into_iter().skip_while(|answer| *answer != slot).collect();
        if let Some(question) = &mut report.question {
            question.call.arguments.retain(|name, _| !later.contains(&name.as_str()));
        }
        report
    }

    /// Asks with the buttons that the reply `REPLY_choices` lists.
    pub(super) fn ask_with_choices(&self, slot: &str, reply: &str) -> Result<Report> {
        let choices = self.call.say(&format!("{reply}_choices"), &[])?;
        Ok(self.ask(slot, self.call.say(reply, &[])?, choices.split(';').map(|it| it.trim().into()).collect()))
    }

    /// Without a schedule, ends the errand: asks what is unclear about the time, or says why it cannot be scheduled.
    pub(super) fn accept(&self, schedule: Result<Schedule, ScheduleError>) -> Result<Schedule> {
        schedule.or_else(|error| Err(self.explain(error)?.into()))
    }

    fn explain(&self, error: ScheduleError) -> Result<Report> {
        let call = self.call;
        match error {
            ScheduleError::Unclear(TimeError::Vague(Vague::SomeTime)) => self.ask_with_choices("day", "when"),
            ScheduleError::Unclear(TimeError::Vague(Vague::SomePlace)) => self.ask_with_choices("day", "only_by_time"),
            ScheduleError::Unclear(TimeError::WhichDay) => Ok(self.ask("day", call.say("which_day", &[])?, Vec::new())),
            ScheduleError::Unclear(TimeError::WhichHour) => self.ask_with_choices("hour", "which_hour"),
            ScheduleError::Unclear(TimeError::Either(both)) => {
                let choices = vec![self.format().twelve_hour(&both[0])?, self.format().twelve_hour(&both[1])?];
                Ok(self.ask("half", call.say("either", &[("first", &choices[0]), ("second", &choices[1])])?, choices))
            }
            ScheduleError::Unclear(TimeError::Past) => {
                let past = call.say("past", &[("now", &self.format().twelve_hour(&self.vehicle.now)?)])?;
                Ok(Report::refused(self.with_zone(past)?))
            }
            ScheduleError::Unclear(TimeError::NoSuchDay) => Err(call.refusal("no_such_day", &[])),
            ScheduleError::Unclear(TimeError::TooOften) => Err(call.refusal("too_often", &[])),
            ScheduleError::ClockNotSet => Err(call.refusal("clock_not_set", &[])),
            ScheduleError::NotNavigating => Err(call.refusal("not_navigating", &[])),
            ScheduleError::NoRoute => Err(call.phrases.stop(Outcome::Unknown, "no_route", &[])),
            ScheduleError::ArrivesIn(seconds) => {
                Err(call.refusal("arrives_sooner", &[("length", &self.format().duration((seconds / 60).max(1) * 60)?)]))
            }
        }
    }

    /// Reads a reminder back. A short `delay_s` is told as a delay, which needs no time zone.
    pub(super) fn read_back(&self, reply: &str, reminder: &Reminder, delay_s: Option<i64>) -> Result<Report> {
        let delay_s = delay_s.filter(|seconds| *seconds < 12 * 60 * 60);
        let when = match delay_s {
            Some(seconds) => Some(self.call.say("within", &[("length", &self.format().duration(seconds)?)])?),
            None => describe(reminder, &self.format())?,
        };
        let said = self.call.say(reply, &[("when", when.as_deref().unwrap_or_default()), ("text", &reminder.text)])?;
        let said = if when.is_some() && delay_s.is_none() { self.with_zone(said)? } else { said };
        self.with_card(Report::done(said), &[reminder])
    }

    /// "Reminder 3, tomorrow at 08:00: call mum." for as many as fit a spoken answer.
    pub(super) fn spoken(&self, reminders: &[&Reminder]) -> Result<String> {
        let mut spoken = String::new();
        for (count, reminder) in reminders.iter().enumerate() {
            let entry = self.call.say("entry", &[("detail", &self.detail(reminder)?), ("text", &reminder.text)])?;
            if count > 0 && spoken.chars().count() + entry.chars().count() > MAX_LIST_CHARS {
                return Ok(spoken + &self.call.say("more", &[("count", &(reminders.len() - count).to_string())])?);
            }
            spoken += &entry;
        }
        Ok(spoken)
    }

    /// Adds the reminders' card, and has the session keep them for "the second one".
    pub(super) fn with_card(&self, report: Report, reminders: &[&Reminder]) -> Result<Report> {
        let row = |reminder: &&Reminder| Ok(Row::new(&reminder.text, Some(self.detail(reminder)?)));
        let card = self.call.card(self.call.say("title", &[])?, reminders.iter().map(row).collect::<Result<_>>()?);
        let mentioned = Mentioned(reminders.iter().map(|it| it.number).collect(), self.call.now_ms);
        Ok(report.with_card(card).keeping(json!(mentioned)))
    }

    /// Names the server's time zone if it stood in for the car's.
    pub(super) fn with_zone(&self, said: String) -> Result<String> {
        if self.call.caller.talk.time_zone.is_some() {
            return Ok(said);
        }
        let now = &self.vehicle.now;
        let zone = now.time_zone().iana_name().map_or_else(|| now.offset().to_string(), Into::into);
        Ok(said + &self.call.say("zone_assumed", &[("zone", &zone)])?)
    }

    fn detail(&self, reminder: &Reminder) -> Result<String> {
        let when = describe(reminder, &self.format())?.map_or_else(|| self.call.say("no_time", &[]), Ok)?;
        self.call.say("detail", &[("number", &reminder.number.to_string()), ("when", &when)])
    }

    fn format(&self) -> TimeFormatter<'_> {
        TimeFormatter::new(self.call.catalog, self.call.language(), &self.vehicle.now)
    }
}
