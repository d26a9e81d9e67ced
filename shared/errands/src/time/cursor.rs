//! The word lists of `errands/time.yaml`, and a cursor that reads them from a sentence.

use std::collections::BTreeMap;

use glovebox_catalog::Catalog;
use glovebox_text::{Matcher, Utterance, expand};
use serde::Deserialize;

/// The keys of the file, which describes each list.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum List {
    Number,
    /// Not read, since 十 is built in. Catalogs exported by release 0.1 have this list.
    Tenfold,
    Hundredfold,
    Ordinal,
    Count,
    Unit,
    UnitOfMonths,
    Measure,
    Half,
    And,
    Within,
    Later,
    Lasting,
    SomeTime,
    SomePlace,
    BeforeArrival,
    Remaining,
    Arrival,
    At,
    Colon,
    Oclock,
    HourMark,
    NoTime,
    ALittle,
    Minutes,
    Past,
    To,
    ShortOf,
    Between,
    Or,
    Part,
    ShortPart,
    Day,
    Which,
    Weekday,
    Through,
    Month,
    DayMark,
    LastDay,
    Of,
    Every,
    Each,
    EachOfMonths,
    Lead,
    LeadToName,
    Joint,
    Tail,
    Owned,
}

/// The numbers after a list's name.
pub(super) type Values = (i64, Option<i64>);

/// Each phrase, with every list that has it.
pub(super) type Words = Matcher<Vec<(List, Values)>>;

pub(super) fn compile(catalog: &Catalog, lists: BTreeMap<String, BTreeMap<String, String>>) -> Result<Words, String> {
    let mut words = Words::default();
    for (name, languages) in lists {
        let fault = |why: &dyn std::fmt::Display| format!("the list {name:?}: {why}");
        let mut parts = name.split_whitespace();
        let list = serde_json::from_value(parts.next().into()).map_err(|why| fault(&why))?;
        let numbers = parts.map(str::parse::<i32>).collect::<Result<Vec<_>, _>>().map_err(|why| fault(&why))?;
        let number = |at: usize| numbers.get(at).copied().map(i64::from);
        for patterns in languages.values() {
            for word in expand(patterns).map_err(|why| fault(&why))? {
                let entry = words.entry(&catalog.utterance(&word)).map_err(|why| fault(&why))?;
                entry.push((list, (number(0).unwrap_or(0), number(1))));
            }
        }
    }
    Ok(words)
}

/// A position in a sentence. Each method advances past what it reads, and stays put if it reads nothing.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub words: &'a Words,
    pub units: &'a Utterance<'a>,
    pub at: usize,
    /// The whole text is known to be a time, so a bare number is an hour.
    pub is_lenient: bool,
}

impl<'a> Cursor<'a> {
    /// Empty at the end.
    pub(super) fn unit(&self) -> &'a str {
        self.units.unit(self.at)
    }

    /// The unit that was read last.
    pub(super) fn previous(&self) -> &'a str {
        self.at.checked_sub(1).map_or("", |at| self.units.unit(at))
    }

    /// The position in the original text.
    pub(super) fn offset(&self) -> usize {
        if self.unit().is_empty() { self.units.text().len() } else { self.units.bytes(self.at..self.at + 1).start }
    }

    /// Reads the list's longest phrase.
    pub(super) fn values(&mut self, list: List) -> Option<Values> {
        let phrases = self.words.starting_at(self.units, self.at);
        let listed = phrases.filter_map(|(lists, end)| Some((lists.iter().rfind(|it| it.0 == list)?.1, end)));
        let (values, end) = listed.last()?;
        self.at = end;
        Some(values)
    }

    pub(super) fn value(&mut self, list: List) -> Option<i64> {
        self.values(list).map(|(value, _)| value)
    }

    pub(super) fn skip(&mut self, list: List) -> bool {
        self.values(list).is_some()
    }

    pub(super) fn follows(self, list: List) -> bool {
        self.at > 0 && Self { at: self.at - 1, ..self }.sees(list)
    }

    pub(super) fn sees(mut self, list: List) -> bool {
        self.skip(list)
    }

    pub(super) fn skip_marks(&mut self) {
        while !self.unit().is_empty() && !self.unit().contains(char::is_alphanumeric) {
            self.at += 1;
        }
    }

    pub(super) fn is_at_end(mut self) -> bool {
        self.skip_marks();
        self.unit().is_empty()
    }

    /// Runs `read`, and backtracks if it fails.
    pub(super) fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    pub(super) fn digits<T: std::str::FromStr>(&mut self) -> Option<T> {
        let is_number = self.unit().starts_with(|c: char| c.is_ascii_digit()) && self.unit().len() <= 6;
        self.unit().parse().ok().filter(|_| is_number).inspect(|_| self.at += 1)
    }

    /// In digits, or in words up to 99.
    pub(super) fn number(&mut self) -> Option<i64> {
        self.digits().or_else(|| self.number_in_words())
    }

    /// A usual number or one from the catalog's lists, whichever is longer.
    pub(super) fn number_in_words(&mut self) -> Option<i64> {
        let usual = self.units.number_below_hundred(self.at);
        let listed = self.value(List::Number);
        let Some((number, end)) = usual.filter(|(_, end)| *end > self.at) else { return listed };
        self.at = end;
        Some(number)
    }
}
