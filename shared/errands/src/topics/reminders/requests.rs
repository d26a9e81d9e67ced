//! Lists and changes reminders for the HTTP API.

use glovebox_error::{Error, ErrorKind, Result};
use serde::Serialize;
use utoipa::ToSchema;

use super::list::{MAX_REMINDERS, MAX_TEXT_CHARS, Reminder};
use super::schedule::{ScheduleError, Scheduler, describe};
use super::store::{ReminderRecord, Reminders};
use crate::OwnerRequest;
use crate::time::{MIN_REPEAT_S, TimeError, TimeFormatter, TimeParser, TimePhrase};

#[derive(Debug, Serialize, ToSchema)]
#[schema(as = Reminder)]
pub struct ReminderView {
    pub id: String,
    pub text: String,
    /// `scheduled`, `to_do`, or `due`: it has fired, and no listener has been given it yet.
    pub status: &'static str,
    /// When it fires next. For one that follows the trip, this is an estimate.
    #[schema(required)]
    pub due_at_ms: Option<i64>,
    /// Its time in words.
    #[schema(required)]
    pub when: Option<String>,
    pub repeats: bool,
    /// The zone in which its time was read, and in which it repeats.
    #[schema(required)]
    pub time_zone: Option<String>,
}

type Change<'a> = dyn Fn(&mut ReminderRecord, &Scheduler, Option<TimePhrase>) -> Result<Reminder> + Sync + 'a;

impl Reminders {
    /// The soonest first, and to-dos last.
    pub async fn list(&self, request: &OwnerRequest<'_>) -> Result<Vec<ReminderView>> {
        let record = self.as_of(request.tenant, &request.owner, request.now_ms).await?;
        record.list.open().into_iter().map(|reminder| view(request, &record, reminder)).collect()
    }

    /// A retry with the same idempotency `key` gets the first request's reminder, for as long as that exists.
    pub async fn add(
        &self,
        request: &OwnerRequest<'_>,
        text: &str,
        when: Option<&str>,
        key: Option<&str>,
    ) -> Result<ReminderView> {
        let text = text.trim();
        if text.is_empty() || text.chars().count() > MAX_TEXT_CHARS || text.contains(char::is_control) {
            let message = format!("text must have 1 to {MAX_TEXT_CHARS} characters, and no control character");
            return Err(Error::invalid("invalid_text", message));
        }
        let full =
            || Error::new(ErrorKind::Conflict, "too_many_reminders", format!("an owner has at most {MAX_REMINDERS}"));
        let add = |record: &mut ReminderRecord, scheduler: &Scheduler, time| {
            let when = when.unwrap_or_default();
            if let Some(first) = record.list.all.iter().find(|it| key.is_some() && it.request_key.as_deref() == key) {
                let is_retry = first.text == text && first.request_when.as_ref().is_none_or(|first| first == when);
                return is_retry.then(|| first.clone()).ok_or_else(Error::idempotency_key_reused);
            }
            let mut reminder = Reminder::new(text, scheduler.schedule(time).map_err(explain)?);
            reminder.request_key = key.map(Into::into);
            reminder.request_when = key.map(|_| when.into());
            let added = record.list.add(reminder, request.now_ms).ok_or_else(full)?;
            record.language = request.language.unwrap_or(record.language);
            record.time_zone.clone_from(&added.schedule.time_zone);
            Ok(added)
        };
        self.apply(request, when, &add).await
    }

    pub(crate) async fn reschedule(&self, request: &OwnerRequest<'_>, id: &str, when: &str) -> Result<ReminderView> {
        let reschedule = |record: &mut ReminderRecord, scheduler: &Scheduler, time: Option<TimePhrase>| {
            let reminder = record.list.all.iter().find(|it| it.number.to_string() == id).ok_or_else(not_found)?;
            let schedule = scheduler.reschedule(reminder, time.ok_or_else(no_time)?).map_err(explain)?;
            let reminder = reminder.clone();
            Ok(record.list.reschedule(reminder, schedule))
        };
        self.apply(request, Some(when), &reschedule).await
    }

    pub(crate) async fn cancel(&self, request: &OwnerRequest<'_>, id: &str) -> Result<ReminderView> {
        let number = id.parse().map_err(|_| not_found())?;
        self.apply(request, None, &|record, _, _| record.list.remove(number).ok_or_else(not_found)).await
    }

    async fn apply(&self, request: &OwnerRequest<'_>, when: Option<&str>, change: &Change<'_>) -> Result<ReminderView> {
        let parser = TimeParser::new(request.catalog)?;
        let time = when.map(|when| parser.parse(when).ok_or_else(no_time)).transpose()?;
        let vehicle = request.vehicle(self.records.get(request.tenant, &request.owner).await?.time_zone.as_deref());
        let scheduler = Scheduler::new(self, &vehicle, time).await?;
        let change = |record: &mut ReminderRecord| {
            record.list.correct_for_clock(request.now_ms);
            change(record, &scheduler, time).and_then(|reminder| view(request, record, &reminder))
        };
        self.update(request.tenant, &request.owner, change).await?
    }
}

fn view(request: &OwnerRequest, record: &ReminderRecord, reminder: &Reminder) -> Result<ReminderView> {
    let schedule = &reminder.schedule;
    let now = request.vehicle(record.time_zone.as_deref()).now;
    let format = TimeFormatter::new(request.catalog, request.language.unwrap_or(record.language), &now);
    let status = match schedule.due_ms {
        _ if reminder.is_waiting() => "due",
        Some(_) => "scheduled",
        None => "to_do",
    };
    Ok(ReminderView {
        id: reminder.number.to_string(),
        text: reminder.text.clone(),
        status,
        due_at_ms: schedule.due_ms,
        when: describe(reminder, &format)?,
        repeats: schedule.rule.is_some(),
        time_zone: schedule.time_zone.clone(),
    })
}

fn not_found() -> Error {
    Error::not_found("reminder_not_found", "this owner has no such reminder")
}

fn no_time() -> Error {
    Error::invalid("invalid_time", "when is no time: say \"in 20 minutes\", or write 2027-03-01T08:00")
}

fn explain(error: ScheduleError) -> Error {
    use ScheduleError::{ArrivesIn, ClockNotSet, NoRoute, NotNavigating, Unclear};
    let ambiguous = |why: &str| Error::invalid("ambiguous_time", format!("when {why}"));
    let no_arrival = |why: &str| Error::new(ErrorKind::Conflict, "no_arrival_time", why);
    match error {
        NotNavigating => no_arrival("the car is not navigating"),
        NoRoute => no_arrival("the trip's route is not known"),
        ClockNotSet => Error::unavailable("clock_not_set", "the server's clock is not set, so no time can be read"),
        ArrivesIn(_) | Unclear(TimeError::Past) => Error::invalid("past_time", "that time has passed"),
        Unclear(TimeError::NoSuchDay) => Error::invalid("invalid_time", "there is no such day in the next eight years"),
        Unclear(TimeError::TooOften) => {
            Error::invalid("invalid_time", format!("a reminder repeats at most every {MIN_REPEAT_S} s"))
        }
        Unclear(TimeError::Either(_)) => ambiguous("may be before or after noon: add am or pm"),
        Unclear(TimeError::WhichDay) => ambiguous("names no day"),
        Unclear(TimeError::WhichHour | TimeError::Vague(_)) => ambiguous("names no hour"),
    }
}
