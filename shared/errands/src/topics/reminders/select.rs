//! Finds the reminders that a user means: by number, by position in a list, by words, or by time.

use super::call::{Mentioned, ReminderCall};
use super::list::{Reminder, ReminderList};
use crate::Result;
use crate::common::clock::zoned;
use crate::common::text::{list_index, units};
use crate::time::TimePhrase;

const MAX_BUTTONS: usize = 6;

impl ReminderCall<'_> {
    /// The one reminder that is meant. Ends the errand with a refusal if there is none, or a question if several.
    pub(super) fn select_one(&self, list: &ReminderList, which: Option<&str>) -> Result<Reminder> {
        let call = self.call;
        let open = list.open();
        let rung = self.rung_since_mention(list);
        let mut found: Vec<_> = rung.filter(|it| which.is_none() && it.has_just_fired(call.now_ms)).collect();
        if found.is_empty() {
            found = self.select(which, &open)?;
        }
        // A reminder that has ended can still be named, but has no position in a list.
        if found.is_empty() && !which.map_or(Ok(true), |which| call.phrases.matches("nth", which))? {
            found = self.select(which, &Vec::from_iter(list.all.iter().filter(|reminder| reminder.has_ended())))?;
        }
        match found[..] {
            [reminder] => Ok(reminder.clone()),
            [] => Err(call.refusal(if open.is_empty() { "none" } else { "none_such" }, &[])),
            _ => {
                let button = |it: &&Reminder| call.say("named", &[("number", &it.number.to_string())]);
                let buttons = found.iter().take(MAX_BUTTONS).map(button).collect::<Result<_>>()?;
                let question = call.say("which", &[("list", &self.spoken(&found)?)])?;
                Err(self.with_card(call.ask("which", question, buttons), &found)?.into())
            }
        }
    }

    /// The reminders that have rung since the conversation last mentioned any.
    pub(super) fn rung_since_mention<'r>(&self, list: &'r ReminderList) -> impl Iterator<Item = &'r Reminder> {
        let Mentioned(_, at_ms) = self.call.context().unwrap_or_default();
        list.all.iter().filter(move |reminder| reminder.rang_at_ms() > Some(at_ms))
    }

    /// Without `which`, or with only "it": the reminder that was just mentioned, or else all of `among`.
    pub(super) fn select<'r>(&self, which: Option<&str>, among: &[&'r Reminder]) -> Result<Vec<&'r Reminder>> {
        let Mentioned(mentioned, _) = self.call.context().unwrap_or_default();
        let numbered = |number: u32| among.iter().copied().filter(|it| it.number == number).collect::<Vec<_>>();
        let pointer = which.map_or(Ok(None), |which| self.call.phrases.parse("pointer", which))?;
        let Some(which) = which.filter(|_| pointer.as_ref().is_none_or(|slots| !slots.is_empty())) else {
            let last = mentioned.first().filter(|_| mentioned.len() == 1).map(|number| numbered(*number));
            return Ok(last.filter(|last| !last.is_empty()).unwrap_or_else(|| among.to_vec()));
        };
        let slot = |name: &str| pointer.as_ref()?.get(name)?.as_i64();
        if let Some(number) = slot("number") {
            return Ok(u32::try_from(number).map(numbered).unwrap_or_default());
        }
        if let Some(position) = slot("place") {
            let listed = if mentioned.len() > 1 { mentioned } else { among.iter().map(|it| it.number).collect() };
            let index = list_index(position.max(-1) as f64, listed.len());
            return Ok(index.map(|index| numbered(listed[index])).unwrap_or_default());
        }
        let by_words = self.select_by_words(which, among)?;
        if !by_words.is_empty() {
            return Ok(by_words);
        }
        // "The eight o'clock one", "tomorrow's pill reminder".
        let Some((time, words)) = self.time_and_words(which) else { return Ok(Vec::new()) };
        let is_then = |due_ms| time.covers(&zoned(due_ms, self.vehicle.now.time_zone()), &self.vehicle.now);
        let then: Vec<_> = among.iter().copied().filter(|it| it.schedule.due_ms.is_some_and(is_then)).collect();
        if words.is_empty() { Ok(then) } else { self.select_by_words(&words, &then) }
    }

    /// Whether `which` means only the next occurrence of a repeating reminder.
    pub(super) fn is_one_occurrence(&self, reminder: &Reminder, which: Option<&str>) -> Result<bool> {
        let Some(which) = which.filter(|_| reminder.schedule.rule.is_some()) else { return Ok(false) };
        let names_a_day = self.time_and_words(which).is_some_and(|(time, _)| time.names_a_day() && !time.repeats());
        Ok(names_a_day && self.select_by_words(which, &[reminder])?.is_empty())
    }

    /// The reminders that contain every word of `which`. Exact matches win.
    fn select_by_words<'r>(&self, which: &str, among: &[&'r Reminder]) -> Result<Vec<&'r Reminder>> {
        let wanted = self.stems(which)?;
        let mut partial = Vec::new();
        let mut exact = Vec::new();
        for &reminder in among.iter().filter(|_| !wanted.is_empty()) {
            let stems = self.stems(&reminder.text)?;
            partial.extend(wanted.iter().all(|stem| stems.contains(stem)).then_some(reminder));
            exact.extend((stems == wanted).then_some(reminder));
        }
        Ok(if exact.is_empty() { partial } else { exact })
    }

    /// The content words without their endings, so that "pills" finds "pill" and "calling" finds "call".
    fn stems(&self, text: &str) -> Result<Vec<String>> {
        let mut stems = Vec::new();
        for unit in units(self.call.catalog, text) {
            if unit.contains(char::is_alphanumeric) && !self.call.phrases.matches("small_word", &unit)? {
                stems.push(unit.trim_end_matches("ing").trim_end_matches(['s', 'e']).to_owned());
            }
        }
        Ok(stems)
    }

    fn time_and_words(&self, which: &str) -> Option<(TimePhrase, String)> {
        let which = format!("{which} ").replace("'s ", " ").replace("’s ", " ");
        let (time, words) = self.parser.parse(&which).map(|time| (time, "")).or_else(|| self.parser.leading(&which))?;
        Some((time, words.trim().into()))
    }
}
