//! Parses, resolves and formats times as people say them. The words are in `skills/errands/time.yaml`.
//!
//! Nothing here reads a clock: the caller passes the current time.

mod clock;
mod cursor;
mod dates;
mod format;
mod grammar;
mod phrase;
mod recurrence;
mod resolve;

use glovebox_catalog::Catalog;
use glovebox_text::Utterance;
use serde::Deserialize;

use cursor::{Cursor, List, Words};
pub use format::TimeFormatter;
pub use phrase::{TimeError, TimePhrase, Vague};
pub use recurrence::Recurrence;
pub(crate) use resolve::MIN_REPEAT_S;
pub use resolve::Moment;

use crate::{Error, Result};

const DAY_S: i64 = 24 * 60 * 60;
/// The day number that stands for the last day of a month.
const LAST_DAY: i64 = 32;
/// No time takes more units to say, which bounds the search at the end of a long text.
const MAX_PHRASE_UNITS: usize = 30;

pub struct TimeParser<'a> {
    catalog: &'a Catalog,
    words: Words,
}

impl<'a> TimeParser<'a> {
    pub fn new(catalog: &'a Catalog) -> Result<Self> {
        let lists = Deserialize::deserialize(catalog.topic("time")?.settings()).map_err(|why| why.to_string());
        let words = lists.and_then(|lists| cursor::compile(catalog, lists));
        Ok(Self { catalog, words: words.map_err(|why| Error::Catalog(format!("the words for times: {why}")))? })
    }

    /// Parses a text that is a time and nothing else.
    pub fn parse(&self, text: &str) -> Option<TimePhrase> {
        let units = self.catalog.utterance(text);
        let mut cursor = Cursor { is_lenient: true, ..self.cursor(&units, 0) };
        cursor.skip_marks();
        grammar::phrase(&mut cursor).filter(|_| cursor.is_at_end())
    }

    /// The time that a text starts with, and the text after it.
    pub fn leading<'t>(&self, text: &'t str) -> Option<(TimePhrase, &'t str)> {
        let units = self.catalog.utterance(text);
        let mut cursor = self.cursor(&units, 0);
        // What follows "for" must be a time: "a reminder for five".
        cursor.is_lenient = cursor.sees(List::Lasting);
        let after_for = |next: &mut Cursor| next.values(List::Lasting).and_then(|_| grammar::phrase(next));
        let phrase = cursor.attempt(grammar::phrase).or_else(|| cursor.attempt(after_for))?;
        cursor.skip_marks();
        Some((phrase, &text[cursor.offset()..]))
    }

    /// The time that a text ends with, and the text before it. In Chinese, a pause must separate the two.
    pub fn trailing<'t>(&self, text: &'t str) -> Option<(TimePhrase, &'t str)> {
        let units = self.catalog.utterance(text);
        let (start, phrase) = (units.len().saturating_sub(MAX_PHRASE_UNITS)..units.len()).find_map(|at| {
            let mut cursor = self.cursor(&units, at);
            Some((self.cursor(&units, at), grammar::phrase(&mut cursor).filter(|_| cursor.is_at_end())?))
        })?;
        let rest = &text[..start.offset()];
        let is_separate = start.unit().is_ascii() || !rest.ends_with(char::is_alphanumeric);
        // In "book a table for Friday", the time belongs to the text.
        let belongs_to_text = start.follows(List::Owned) && !start.sees(List::At) && !start.sees(List::Within);
        // So it does in "block the room from 2 to 4".
        let belongs_to_text = belongs_to_text || (start.sees(List::Between) && start.sees(List::Owned));
        let rest = rest.trim_end_matches(|c: char| c.is_whitespace() || ",，、;；-".contains(c));
        (is_separate && !belongs_to_text).then_some((phrase, rest))
    }

    fn cursor<'u>(&'u self, units: &'u Utterance, at: usize) -> Cursor<'u> {
        Cursor { words: &self.words, units, at, is_lenient: false }
    }
}
