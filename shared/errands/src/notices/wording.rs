//! From what was found to what a client shows and speaks.

use glovebox_catalog::Catalog;
use glovebox_text::Language;
use jiff::ZonedDateTime;
use serde::Serialize;
use utoipa::ToSchema;

use super::findings::{Found, Subject};
use crate::Result;
use crate::reminders::Reminder;
use crate::when::{self, Times};

/// As an answer's, less room for the words about the rest.
const MOST_SPOKEN_CHARS: usize = 560;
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

pub(super) fn notice(
    catalog: &Catalog,
    language: Language,
    now: &ZonedDateTime,
    id: i64,
    found: &[&Found],
) -> Result<Notice> {
    let topic = catalog.topic(super::TOPIC)?;
    let say = |reply: &str, values: &[(&str, &str)]| topic.say(reply, language, values);
    let part = |found: &&Found| match found.subject {
        Subject::Signal { watch, name, value } => {
            let value = value.as_str().map_or_else(|| value.to_string(), Into::into);
            Some(watch.part.fill(language, &[("name", name.get(language)), ("value", &value)]))
        }
        _ => None,
    };
    let mut items = Vec::new();
    // Four tyres are one sentence.
    for same in found.chunk_by(|one, next| one.alert.kind == next.alert.kind && part(one).is_some()) {
        let Found { alert, subject, .. } = same[0];
        let (text, reminder_id, suggestions) = match subject {
            Subject::Signal { watch, .. } => {
                let parts = catalog.list(&same.iter().filter_map(part).collect::<Vec<_>>(), language);
                let suggested = watch.suggests.iter().map(|it| [&it.label, &it.text].map(|it| it.get(language).into()));
                (watch.says.fill(language, &[("parts", &parts)]), None, suggested.collect())
            }
            Subject::Trip(alert) => {
                (alert.text.clone(), None, alert.suggestion.iter().map(|it| [it.clone(), it.clone()]).collect())
            }
            Subject::Reminder(reminder) => {
                let number = reminder.number.to_string();
                let snooze = [say("snooze_label", &[])?, say("snooze", &[("number", &number)])?];
                (reminded(catalog, language, now, reminder)?, Some(number), vec![snooze])
            }
        };
        let suggestions = suggestions.into_iter().map(|[label, text]| Suggestion { label, text }).collect();
        items.push(Item { kind: alert.kind.clone(), urgent: alert.manner.urgent, text, reminder_id, suggestions });
    }
    let (mut spoken, mut room) = (Vec::new(), MOST_SPOKEN_CHARS);
    for item in &items {
        let Some(left) = room.checked_sub(item.text.chars().count() + 1) else { break };
        spoken.push(item.text.clone());
        room = left;
    }
    if spoken.len() < items.len() {
        spoken.push(say("more", &[("count", &(items.len() - spoken.len()).to_string())])?);
    }
    let (urgent, text) = (items.iter().any(|item| item.urgent), spoken.join(&say("space", &[])?));
    Ok(Notice { id: id.to_string(), at_ms: id, urgent, text, items })
}

fn reminded(catalog: &Catalog, language: Language, now: &ZonedDateTime, reminder: &Reminder) -> Result<String> {
    let (reply, when) = match reminder.fired {
        Some(fired) if now.timestamp().as_millisecond() - fired.due_ms > LATE_MS => {
            ("late_reminder", Times::of(catalog)?.tell(&when::zoned(fired.due_ms, now.time_zone()), now, language))
        }
        Some(fired) if fired.is_early => ("trip_ended", String::new()),
        _ => ("reminder", String::new()),
    };
    Ok(catalog.topic(super::TOPIC)?.say(reply, language, &[("text", &reminder.text), ("when", &when)])?)
}
