//! The word lists of `errands/time.yaml`, and a place in a sentence from which they are read.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use glovebox_catalog::Catalog;
use glovebox_text::expand;
use serde::Deserialize;

/// The lists that the grammar reads. The file says what each holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum List {
    Number,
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

struct Word {
    list: List,
    values: Values,
    units: Vec<String>,
}

/// By their first unit.
pub(super) struct Words(HashMap<String, Vec<Word>>);

impl Words {
    pub(super) fn compile(
        catalog: &Catalog,
        lists: BTreeMap<String, BTreeMap<String, String>>,
    ) -> Result<Self, String> {
        let mut words: HashMap<String, Vec<Word>> = HashMap::new();
        for (name, languages) in lists {
            let fault = |why: &dyn std::fmt::Display| format!("the list {name:?}: {why}");
            let mut parts = name.split_whitespace();
            let list = serde_json::from_value(parts.next().into()).map_err(|why| fault(&why))?;
            let numbers = parts.map(str::parse::<i32>).collect::<Result<Vec<_>, _>>().map_err(|why| fault(&why))?;
            let number = |at: usize| numbers.get(at).copied().map(i64::from);
            let values = (number(0).unwrap_or(0), number(1));
            for patterns in languages.values() {
                for word in expand(patterns).map_err(|why| fault(&why))? {
                    let units: Vec<_> = catalog.units(&word).into_iter().map(|(unit, _)| unit).collect();
                    let first = units.first().ok_or_else(|| fault(&"a word has no letters"))?.clone();
                    words.entry(first).or_default().push(Word { list, values, units });
                }
            }
        }
        Ok(Self(words))
    }
}

/// A place in a sentence. Each method moves past what it reads, and stays if it reads nothing.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub words: &'a Words,
    pub units: &'a [(String, Range<usize>)],
    pub at: usize,
    /// The whole text is known to be a time, so a bare number is an hour.
    pub is_lenient: bool,
}

impl<'a> Cursor<'a> {
    /// Empty at the end.
    pub(super) fn unit(&self) -> &'a str {
        self.units.get(self.at).map_or("", |(unit, _)| unit)
    }

    /// The unit that was read last.
    pub(super) fn previous(&self) -> &'a str {
        self.at.checked_sub(1).map_or("", |at| Self { at, ..*self }.unit())
    }

    pub(super) fn values(&mut self, list: List) -> Option<Values> {
        let ahead = self.units.get(self.at..)?;
        let stands_here = |word: &&Word| {
            word.list == list && word.units.iter().eq(ahead.iter().take(word.units.len()).map(|(unit, _)| unit))
        };
        let word = self.words.0.get(self.unit())?.iter().filter(stands_here).max_by_key(|word| word.units.len())?;
        self.at += word.units.len();
        Some(word.values)
    }

    pub(super) fn value(&mut self, list: List) -> Option<i64> {
        self.values(list).map(|(value, _)| value)
    }

    pub(super) fn skip(&mut self, list: List) -> bool {
        self.values(list).is_some()
    }

    pub(super) fn need(&mut self, list: List) -> Option<()> {
        self.values(list).map(drop)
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

    /// All that `read` reads, or nothing.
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
        if let Some(number) = self.digits() {
            return Some(number);
        }
        let first = self.value(List::Number);
        let tens = match first {
            None | Some(1..=9) if self.skip(List::Tenfold) => first.unwrap_or(1) * 10,
            Some(tens @ 20..) => tens,
            _ => return first,
        };
        Some(tens + self.attempt(|ones| ones.value(List::Number).filter(|ones| (1..=9).contains(ones))).unwrap_or(0))
    }
}
