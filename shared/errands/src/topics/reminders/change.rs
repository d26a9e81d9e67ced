//! Lists, moves, snoozes and cancels reminders by voice.

use glovebox_catalog::{Report, Wants};
use glovebox_text::Language;
use serde_json::Value;

use super::call::ReminderCall;
use super::list::{Reminder, ReminderList, Trip};
use super::schedule::{ScheduleError, Scheduler};
use super::store::ReminderRecord;
use crate::Result;
use crate::time::{TimeError, TimePhrase};

#[derive(serde::Deserialize)]
struct Settings {
    snooze_s: i64,
}

impl ReminderCall<'_> {
    pub(super) async fn list(&self) -> Result<Report> {
        let call = self.call;
        let mut list = self.record().await?.list;
        // Stored times follow the trip only while a client polls, so they are refreshed for the reply.
        for Reminder { schedule, .. } in &mut list.all {
            if let Some(arrival) = schedule.arrival.as_ref().filter(|it| it.vehicle_id == call.caller.vehicle_id)
                && let Ok(Some(Trip::ArrivesAt(at_ms))) = self.store.trip(&self.vehicle).await
            {
                schedule.due_ms = Some(call.now_ms.max(at_ms - arrival.seconds_before * 1_000));
            }
        }
        let open = list.open();
        let listed = call.text("which").map_or_else(|| Ok(open.clone()), |which| self.select(Some(which), &open))?;
        let reply = match listed.len() {
            0 => return call.done(if open.is_empty() { "none" } else { "none_such" }, &[]),
            1 if open.len() > 1 => "found_one",
            1 => "listed_one",
            _ => "listed",
        };
        let said = call.say(reply, &[("count", &listed.len().to_string()), ("list", &self.spoken(&listed)?)])?;
        let has_times = listed.iter().any(|reminder| reminder.schedule.due_ms.is_some());
        self.with_card(Report::done(if has_times { self.with_zone(said)? } else { said }), &listed)
    }

    /// Words that could also name one of the car's own warnings are claimed only if a reminder matches them.
    pub(super) fn claims_cancel(&self, list: &ReminderList) -> Result<bool> {
        let call = self.call;
        let which = &self.dated_which().unwrap_or_default();
        if !self.select(Some(which), &Vec::from_iter(&list.all))?.is_empty() {
            return Ok(true);
        }
        let names_no_skill = || call.language() == Language::En && call.script().skills_in(which).is_empty();
        Ok(call.phrases.find("warning", which)?.is_none() && (call.errand.id == "reminders.cancel" || names_no_skill()))
    }

    pub(super) fn cancel(&self, list: &mut ReminderList) -> Result<Report> {
        let which = self.dated_which();
        let reminder = self.select_one(list, which.as_deref())?;
        // Ticking off one occurrence does not end a repeating reminder.
        if self.call.flag("done") && reminder.schedule.rule.is_some() {
            return self.read_back("goes_on", &reminder, None);
        }
        if self.is_one_occurrence(&reminder, which.as_deref())? {
            let schedule = reminder.schedule.skip_next();
            return self.read_back("skipped", &list.reschedule(reminder, schedule), None);
        }
        list.remove(reminder.number);
        let reply = match reminder.schedule.rule {
            Some(_) => "cancelled_for_good",
            None if self.call.flag("done") => "ticked_off",
            None => "cancelled",
        };
        self.call.done(reply, &[("text", &reminder.text)])
    }

    /// Rejoins the day and the words, which Chinese says apart: 明天不用提醒我吃药了.
    fn dated_which(&self) -> Option<String> {
        let which = self.call.text("which");
        self.call.text("on").map(|on| [on, which.unwrap_or_default()].join(" ")).or(which.map(Into::into))
    }

    pub(super) fn confirm_clear(&self, list: &ReminderList) -> Result<Report> {
        if list.open().is_empty() {
            return self.call.done("none", &[]);
        }
        let question = self.call.say("clear", &[("count", &list.open().len().to_string())])?;
        Ok(Report::asking(question, self.call.errand.call(self.call.arguments.clone()), Wants::Approval))
    }

    pub(super) fn clear(&self, list: &mut ReminderList) -> Result<Report> {
        list.all.clear();
        Ok(self.call.done("cleared", &[])?.keeping(Value::Null))
    }

    pub(super) async fn reschedule(&self) -> Result<Report> {
        let (which, time) = self.which_and_when()?;
        let time = self.with_answers(time)?;
        let scheduler = Scheduler::new(self.store, &self.vehicle, time).await?;
        let reschedule = |ReminderRecord { list, .. }: &mut ReminderRecord| {
            let reminder = self.select_one(list, which.as_deref())?;
            let Some(time) = time else { return self.ask_with_choices("day", "when") };
            let schedule = if self.is_one_occurrence(&reminder, which.as_deref())? {
                scheduler.reschedule_next(&reminder, time)
            } else {
                scheduler.reschedule(&reminder, time)
            };
            self.read_back("moved", &list.reschedule(reminder, self.accept(schedule)?), time.delay_s())
        };
        self.store.edit(self.call, &reschedule).await
    }

    /// "Five more minutes" names no reminder, so it is a snooze only if one has just fired.
    pub(super) fn claims_more_time(&self, list: &ReminderList) -> Result<bool> {
        let time = self.time_in(self.call.text("when").unwrap_or_default())?;
        let has_fired = self.rung_since_mention(list).any(|reminder| reminder.has_just_fired(self.call.now_ms));
        Ok(has_fired && time.is_some_and(|time| time.delay_s().is_some()))
    }

    /// A reminder that has just rung comes again after the delay. Any other is moved by the delay.
    pub(super) async fn snooze(&self, time: Option<TimePhrase>) -> Result<Report> {
        let call = self.call;
        let time = match self.with_answers(time)? {
            None if call.text("when").is_some() => return self.ask_with_choices("day", "when"),
            time => time.filter(|time| !time.is_vague()),
        };
        let scheduler = Scheduler::new(self.store, &self.vehicle, time).await?;
        let Settings { snooze_s } = call.phrases.settings(&call.errand.topic)?;
        let snooze = |ReminderRecord { list, .. }: &mut ReminderRecord| {
            let fresh = self.rung_since_mention(list).filter(|it| it.is_fresh(call.now_ms));
            let latest = fresh.max_by_key(|it| it.rang_at_ms()).filter(|_| call.text("which").is_none()).cloned();
            let reminder = latest.map_or_else(|| self.select_one(list, call.text("which")), Ok)?;
            if let Some(time) = time.filter(|time| time.delay_s().is_none()) {
                let schedule = self.accept(scheduler.reschedule(&reminder, time))?;
                return self.read_back("moved", &list.reschedule(reminder, schedule), None);
            }
            let seconds = time.and_then(|time| time.delay_s()).unwrap_or(snooze_s);
            let from_ms = reminder.schedule.due_ms.filter(|_| !reminder.is_fresh(call.now_ms) || call.flag("earlier"));
            let due_ms = from_ms.unwrap_or(call.now_ms) + seconds * if call.flag("earlier") { -1_000 } else { 1_000 };
            let schedule = match time.map(|time| time.moment(&self.vehicle.now)) {
                Some(Err(unclear)) => Err(ScheduleError::Unclear(unclear)),
                _ if due_ms <= call.now_ms => Err(ScheduleError::Unclear(TimeError::Past)),
                _ => Ok(reminder.schedule.next_at(Some(due_ms), None, from_ms.is_none())),
            };
            let moved = list.reschedule(reminder, self.accept(schedule)?);
            self.read_back("moved", &moved, from_ms.is_none().then_some(seconds))
        };
        self.store.edit(call, &snooze).await
    }

    /// The frame splits "go to the bank to six" at the first "to". This moves the split until a time follows it.
    fn which_and_when(&self) -> Result<(Option<String>, Option<TimePhrase>)> {
        let mut which = self.call.text("which").map(String::from);
        let mut rest = self.call.text("when").map(String::from);
        while let Some(when) = rest.take() {
            if let Some(time) = self.time_in(&when)? {
                return Ok((which, Some(time)));
            }
            let Some(parts) = self.call.phrases.parse("parted", &when)? else { break };
            let part = |name: &str| parts.get(name).and_then(Value::as_str).map(String::from);
            // An answer to "which one?" is already complete.
            if !which.as_deref().map_or(Ok(false), |which| self.call.phrases.matches("pointer", which))? {
                which = Some([which.unwrap_or_default(), part("which").unwrap_or_default()].join(" "));
            }
            rest = part("when");
        }
        Ok((which, None))
    }
}
