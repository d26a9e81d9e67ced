//! A sentence, normalised and cut into units: a Latin word, a run of digits, or any other single character.

use std::ops::Range;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::is_han;

/// A full stop after one of these ends no sentence.
const ABBREVIATIONS: [&str; 8] = ["mr", "mrs", "ms", "dr", "st", "mt", "jr", "ave"];
const PAUSES: [&str; 10] = [",", ".", ":", ";", "!", "?", "。", "、", "…", "—"];
const BRACKETS: [[&str; 2]; 6] = [["\"", "\""], ["“", "”"], ["「", "」"], ["《", "》"], ["(", ")"], ["'", "'"]];

/// Characters that are read as others, such as traditional ones as simplified ones.
#[derive(Default, Serialize, Deserialize)]
pub struct Variants(FxHashMap<char, char>);

/// The units are in lower case, at half width and without variant characters. Each knows its bytes in the original.
#[derive(Clone)]
pub struct Utterance<'a> {
    text: &'a str,
    folded: String,
    units: Vec<Unit>,
}

#[derive(Clone)]
struct Unit {
    folded: Range<usize>,
    original: Range<usize>,
    /// The first unit from here on that is no punctuation mark.
    next_word: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Letter,
    Digit,
    Single,
    Gap,
}

/// So "21,5" has a decimal comma, and "1,500" and "20,24" have none.
fn is_one_digit(text: &str) -> bool {
    text.bytes().take_while(u8::is_ascii_digit).count() == 1
}

impl Variants {
    /// Adds pairs that are separated by spaces: a variant, and then the usual character.
    pub fn add(&mut self, pairs: &str) -> Result<(), String> {
        for pair in pairs.split_whitespace() {
            let [variant, usual] = pair.chars().collect::<Vec<_>>()[..] else {
                return Err(format!("{pair:?} is not a pair of characters"));
            };
            self.0.insert(variant, usual);
        }
        Ok(())
    }

    fn fold(&self, c: char) -> char {
        match c {
            '\u{FF01}'..='\u{FF5E}' => char::from((c as u32 - 0xFEE0) as u8).to_ascii_lowercase(),
            '’' | '`' => '\'',
            '−' | '–' => '-',
            _ if c.is_ascii() => c.to_ascii_lowercase(),
            _ => self.0.get(&c).copied().unwrap_or(c),
        }
    }
}

impl<'a> Utterance<'a> {
    pub fn new(text: &'a str, variants: &Variants) -> Self {
        let units = Vec::with_capacity(text.len() / 2 + 1);
        let mut utterance = Self { text, folded: String::with_capacity(text.len()), units };
        let mut previous = Class::Gap;
        let mut chars = text.char_indices().peekable();
        while let Some((at, original)) = chars.next() {
            let is_a_decimal_comma = original == ',' && previous == Class::Digit && is_one_digit(&text[at + 1..]);
            let c = if is_a_decimal_comma { '.' } else { variants.fold(original) };
            // Only a mark depends on what follows it.
            let next = chars.peek().filter(|_| c.is_ascii_punctuation()).map_or(' ', |&(_, next)| variants.fold(next));
            let class = match c {
                // "We'll" is not "well".
                '\'' if previous == Class::Letter && next == 'l' => Class::Gap,
                '\'' if previous == Class::Letter => continue,
                '.' if previous == Class::Digit && next.is_ascii_digit() => Class::Digit,
                '.' if previous == Class::Letter
                    && (next.is_ascii_alphabetic() || utterance.ends_in_abbreviation()) =>
                {
                    Class::Gap
                }
                '-' if next.is_ascii_digit() && !matches!(previous, Class::Letter | Class::Digit) => Class::Single,
                '-' | '_' | '~' | '\u{200B}' | '\u{FEFF}' => Class::Gap,
                _ if c.is_whitespace() || c.is_control() => Class::Gap,
                _ if c.is_ascii_digit() => Class::Digit,
                _ if c.is_alphabetic() && !is_han(c) => Class::Letter,
                _ => Class::Single,
            };
            if class != Class::Gap {
                utterance.push(c, at..at + original.len_utf8(), class == previous && class != Class::Single);
            }
            previous = class;
        }
        utterance.find_words()
    }

    /// With no variant characters.
    pub fn plain(text: &'a str) -> Self {
        Self::new(text, &Variants::default())
    }

    /// As it was written.
    pub fn text(&self) -> &'a str {
        self.text
    }

    pub fn len(&self) -> usize {
        self.units.len()
    }

    pub fn is_empty(&self) -> bool {
        self.units.is_empty()
    }

    /// Empty past the end.
    pub fn unit(&self, at: usize) -> &str {
        self.units.get(at).map_or("", |unit| &self.folded[unit.folded.clone()])
    }

    pub fn units(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).map(|at| self.unit(at))
    }

    /// Where a run of one unit or more stands in the original text.
    pub fn bytes(&self, units: Range<usize>) -> Range<usize> {
        self.units[units.start].original.start..self.units[units.end - 1].original.end
    }

    /// The units as they were written, with the other half of a quotation that they start or end in.
    pub fn excerpt(&self, Range { mut start, mut end }: Range<usize>) -> &'a str {
        if start >= end {
            return "";
        }
        for [open, close] in BRACKETS {
            let holds = |mark| (start..end).any(|at| self.unit(at) == mark);
            let opens = start > 0 && self.unit(start - 1) == open && holds(close);
            let closes = self.unit(end) == close && holds(open);
            start -= usize::from(opens);
            end += usize::from(closes);
        }
        &self.text[self.bytes(start..end)]
    }

    /// The first unit from `from` on that is no punctuation mark, or the end.
    pub fn skip_marks(&self, from: usize) -> usize {
        self.units.get(from).map_or(self.len(), |unit| unit.next_word)
    }

    /// Whether nothing but punctuation stands from `from` on.
    pub fn ends_at(&self, from: usize) -> bool {
        self.skip_marks(from) == self.len()
    }

    /// Whether a pause stands between `from` and the next word.
    pub fn pauses_at(&self, from: usize) -> bool {
        (from..self.skip_marks(from)).any(|at| self.is_pause(at))
    }

    /// The colon of 8:30 is no pause.
    pub fn is_pause(&self, at: usize) -> bool {
        let is_digit = |at| self.unit(at).starts_with(|c: char| c.is_ascii_digit());
        let is_in_a_time = self.unit(at) == ":" && at > 0 && is_digit(at - 1) && is_digit(at + 1);
        !is_in_a_time && PAUSES.contains(&self.unit(at))
    }

    /// Drops the first of two equal runs that follow each other: 打打开, "turn on turn on the the fan".
    pub fn without_stutters(&self) -> Self {
        const MAX_UNITS: usize = 4;
        let is_repeated = |at: usize, length: usize| {
            (at..at + length).all(|at| self.unit(at) == self.unit(at + length) && self.number(at).is_none())
        };
        let mut units = Vec::new();
        let mut at = 0;
        while at < self.len() {
            let stutter = (1..=MAX_UNITS).find(|&length| is_repeated(at, length));
            units.extend(stutter.is_none().then(|| self.units[at].clone()));
            at += stutter.unwrap_or(1);
        }
        Self { text: self.text, folded: self.folded.clone(), units }.find_words()
    }

    fn push(&mut self, c: char, original: Range<usize>, continues: bool) {
        let start = self.folded.len();
        self.folded.push(c);
        match self.units.last_mut().filter(|_| continues) {
            Some(unit) => (unit.folded.end, unit.original.end) = (self.folded.len(), original.end),
            None => self.units.push(Unit { folded: start..self.folded.len(), original, next_word: 0 }),
        }
    }

    fn find_words(mut self) -> Self {
        for at in (0..self.len()).rev() {
            let unit = self.unit(at);
            let is_mark = PAUSES.contains(&unit) || BRACKETS.as_flattened().contains(&unit);
            self.units[at].next_word = if is_mark { self.skip_marks(at + 1) } else { at };
        }
        self
    }

    fn ends_in_abbreviation(&self) -> bool {
        ABBREVIATIONS.contains(&self.unit(self.len().saturating_sub(1)))
    }
}
