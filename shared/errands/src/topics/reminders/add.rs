//! "Remind me…": separates the time from the text, and stores both.

use glovebox_catalog::Report;

use super::call::ReminderCall;
use super::list::{MAX_REMINDERS, MAX_TEXT_CHARS, Reminder};
use super::schedule::Scheduler;
use super::store::ReminderRecord;
use crate::Result;
use crate::time::TimePhrase;

struct NewReminder {
    text: String,
    time: Option<TimePhrase>,
    /// A condition that is no time stood in the time's place: "when it rains".
    has_other_condition: bool,
}

impl ReminderCall<'_> {
    /// "Remind me how to…" is a question, and "warn me when I'm speeding" is a setting of the car.
    pub(super) fn claims_add(&self) -> Result<bool> {
        let Self { call, .. } = self;
        let new = self.parse_slots()?;
        let what = call.text("what").unwrap_or_default();
        if new.time.is_none() && call.phrases.matches("question", what)? {
            return Ok(false);
        }
        let Some(when) = call.text("when").filter(|_| new.has_other_condition) else { return Ok(true) };
        if self.time_in(when)?.is_some() {
            return Ok(true);
        }
        let is_request = call.phrases.matches("condition", when)? || call.phrases.matches("order", what)?;
        let is_question = call.phrases.find("asking", when)?.is_some();
        Ok(is_request && !is_question && !new.text.is_empty() && call.script().skills_in(when).is_empty())
    }

    pub(super) async fn add(&self) -> Result<Report> {
        let NewReminder { text, time, has_other_condition } = self.parse_slots()?;
        if text.is_empty() {
            return self.snooze_or_ask_for_text(time).await;
        }
        match self.with_answers(time)? {
            None if has_other_condition => self.ask_with_choices("day", "only_by_time"),
            time => self.save(&text, time).await,
        }
    }

    pub(super) async fn save(&self, text: &str, time: Option<TimePhrase>) -> Result<Report> {
        let call = self.call;
        if text.chars().count() > MAX_TEXT_CHARS {
            return Err(call.refusal("too_long", &[("most", &MAX_TEXT_CHARS.to_string())]));
        }
        let schedule = self.accept(Scheduler::new(self.store, &self.vehicle, time).await?.schedule(time))?;
        let reply = if time.is_some() { "added" } else { "added_to_do" };
        let add = |record: &mut ReminderRecord| {
            let added = record.list.add(Reminder::new(text, schedule.clone()), call.now_ms);
            let added = added.ok_or_else(|| call.refusal("full", &[("most", &MAX_REMINDERS.to_string())]))?;
            record.language = call.language();
            record.time_zone.clone_from(&schedule.time_zone);
            self.read_back(reply, &added, time.and_then(|time| time.delay_s()))
        };
        self.store.edit(call, &add).await
    }

    /// "Remind me in five minutes" is a snooze if a reminder has just fired.
    async fn snooze_or_ask_for_text(&self, time: Option<TimePhrase>) -> Result<Report> {
        let call = self.call;
        if time.is_some_and(|time| time.delay_s().is_some() || time.is_vague())
            && self.record().await?.list.all.iter().any(|reminder| reminder.has_just_fired(call.now_ms))
        {
            return self.snooze(time).await;
        }
        // The answer will overwrite `what`, so a time in it moves to `when`.
        let mut report = call.ask("what", call.say("what", &[])?, Vec::new());
        if let (Some(question), Some(what)) = (&mut report.question, call.text("what").filter(|_| time.is_some())) {
            let when = [call.text("when").unwrap_or_default(), what].join(" ");
            question.call.arguments.insert("when".into(), when.trim().into());
        }
        Ok(report)
    }

    fn parse_slots(&self) -> Result<NewReminder> {
        let call = self.call;
        let time = call.text("when").map_or(Ok(None), |when| self.time_in(when))?;
        let mut new = self.split(call.text("what").unwrap_or_default(), time)?;
        if let Some(when) = call.text("when").filter(|_| time.is_none()) {
            // "I have a meeting at three, remind me."
            let event = match self.time_in(&self.extract("dated_event", "time", when)?)? {
                Some(time) => self.split(&self.extract("dated_event", "text", when)?, Some(time))?,
                None => self.split(&self.extract("event", "text", when)?, None)?,
            };
            let is_event = new.text.is_empty() && new.time.is_none() && event.time.is_some_and(|time| time.is_exact());
            if is_event && call.phrases.find("asking", when)?.is_none() {
                new = event;
            } else {
                new.has_other_condition = true;
            }
        }
        if let Some(ahead) = call.text("ahead") {
            let seconds = self.parser.parse(ahead).and_then(|length| length.delay_s());
            new.time = new.time.zip(seconds).and_then(|(time, seconds)| time.earlier_by(seconds));
            new.has_other_condition |= new.time.is_none();
        }
        Ok(new)
    }

    /// Splits `what` into a time and a text. `time` is what was said of the time before `what`.
    fn split(&self, what: &str, mut time: Option<TimePhrase>) -> Result<NewReminder> {
        let phrases = self.call.phrases;
        // In "at 8 pm remind me about the meeting tomorrow", only the first time is the reminder's.
        let mut take = |more: TimePhrase, may_belong_to_text: bool| {
            let is_settled = may_belong_to_text && time.is_some_and(|time| time.is_exact());
            let both = time.map_or(Some(more), |time| time.with(more)).filter(|_| !is_settled || more.repeats());
            both.map(|both| time = Some(both)).is_some()
        };
        let what = self.extract("padded", "text", what)?;
        let rest = self.parser.leading(&what).filter(|(more, _)| take(*more, true)).map_or(&*what, |(_, rest)| rest);
        // Using half of "at 8 am and 8 pm" would silently lose the other half.
        if phrases.matches("unread_time", rest)? && !phrases.matches("introduced", rest)? {
            let text = self.extract("unread_time", "text", rest)?;
            return Ok(NewReminder { text, time: None, has_other_condition: true });
        }
        let is_about = phrases.matches("about", rest)?;
        let rest = self.extract("introduced", "text", rest)?;
        let text = self.parser.trailing(&rest).filter(|(more, _)| take(*more, is_about));
        let text = text.map_or(rest.as_str(), |(_, text)| text).trim();
        let text = if phrases.matches("no_text", text)? { "" } else { text };
        Ok(NewReminder { text: text.into(), time, has_other_condition: false })
    }
}
