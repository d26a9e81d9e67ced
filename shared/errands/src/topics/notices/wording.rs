//! Turns findings into what a client shows and speaks.

use serde::Serialize;
use utoipa::ToSchema;

use super::findings::{Finding, Subject};
use crate::Result;
use crate::common::text::unquoted;
use crate::time::TimeFormatter;
use crate::topics::reminders::list::Reminder;

/// An answer's limit of 600, less room for "and 3 more".
const MAX_SPOKEN_CHARS: usize = 560;
/// A reminder that is heard later than this says when it was due.
const LATE_MS: i64 = 5 * 60 * 1_000;

/// One interruption: all that came together.
#[derive(Debug, Serialize, ToSchema)]
pub struct Notice {
    /// It is given again under the same id, until a listener's cursor has passed it.
    pub id: String,
    pub at_ms: i64,
    pub urgent: bool,
    /// To be spoken. At most 600 characters.
    pub text: String,
    pub items: Vec<Item>,
}

#[derive(Debug, Serialize, ToSchema)]
#[schema(as = NoticeItem)]
pub struct Item {
    /// As `skills/errands/notices.yaml` declares it, such as `reminder` or `low_tyre`.
    pub kind: String,
    pub urgent: bool,
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reminder_id: Option<String>,
    pub suggestions: Vec<Suggestion>,
}

/// For a button. Nothing happens unless the user sends `text` as a turn.
#[derive(Debug, Serialize, ToSchema)]
pub struct Suggestion {
    pub label: String,
    pub text: String,
}

pub(super) fn notice(format: &TimeFormatter, id: i64, found: &[&Finding]) -> Result<Notice> {
    // Four low tyres are one item.
    let is_same_item = |one: &&Finding, next: &&Finding| {
        one.alert.kind == next.alert.kind && matches!(one.subject, Subject::Signal { .. })
    };
    let items = found.chunk_by(is_same_item).map(|same| item(format, same)).collect::<Result<Vec<_>>>()?;
    let mut spoken = Vec::new();
    let mut room = MAX_SPOKEN_CHARS;
    for item in &items {
        let Some(left) = room.checked_sub(item.text.chars().count() + 1) else { break };
        spoken.push(item.text.clone());
        room = left;
    }
    if spoken.len() < items.len() {
        spoken.push(format.phrases.say("notices.more", &[("count", &(items.len() - spoken.len()).to_string())])?);
    }
    let text = spoken.join(&format.phrases.say("notices.space", &[])?);
    Ok(Notice { id: id.to_string(), at_ms: id, urgent: items.iter().any(|item| item.urgent), text, items })
}

fn item(format: &TimeFormatter, same: &[&Finding]) -> Result<Item> {
    let phrases = format.phrases;
    let language = phrases.language;
    let Finding { alert, subject, .. } = same[0];
    let (text, reminder_id, suggestions) = match subject {
        Subject::Signal { watch, .. } => {
            let part = |found: &&Finding| {
                let Subject::Signal { watch, name, value } = found.subject else { return None };
                Some(watch.part.fill(language, &[("name", name.get(language)), ("value", &unquoted(value))]))
            };
            let parts = phrases.list(&same.iter().filter_map(part).collect::<Vec<_>>());
            let suggested = watch.suggests.iter().map(|it| [&it.label, &it.text].map(|it| it.get(language).into()));
            (watch.says.fill(language, &[("parts", &parts)]), None, suggested.collect())
        }
        Subject::Trip(alert) => {
            (alert.text.clone(), None, alert.suggestion.iter().map(|it| [it.clone(), it.clone()]).collect())
        }
        Subject::Reminder(reminder) => {
            let number = reminder.number.to_string();
            let snooze = phrases.say("notices.snooze", &[("number", &number)])?;
            (reminder_text(format, reminder)?, Some(number), vec![[phrases.say("notices.snooze_label", &[])?, snooze]])
        }
    };
    let suggestions = suggestions.into_iter().map(|[label, text]| Suggestion { label, text }).collect();
    Ok(Item { kind: alert.kind.clone(), urgent: alert.manner.urgent, text, reminder_id, suggestions })
}

fn reminder_text(format: &TimeFormatter, reminder: &Reminder) -> Result<String> {
    let (reply, when) = match reminder.fired {
        Some(fired) if format.now.timestamp().as_millisecond() - fired.due_ms > LATE_MS => {
            ("notices.late_reminder", format.moment(fired.due_ms)?)
        }
        Some(fired) if fired.is_early => ("notices.trip_ended", String::new()),
        _ => ("notices.reminder", String::new()),
    };
    format.phrases.say(reply, &[("text", &reminder.text), ("when", &when)])
}
