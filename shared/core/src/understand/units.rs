//! Cuts text into the units that words are made of: a Latin word, a run of digits, or any other character.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::number;
use crate::language::is_han;

/// A full stop after one of these ends no sentence.
const ABBREVIATIONS: [&str; 8] = ["mr", "mrs", "ms", "dr", "st", "mt", "jr", "ave"];

/// Text in lower case, at half width and with variant characters replaced, that still knows its original.
pub(crate) struct Units {
    folded: String,
    units: Vec<Unit>,
}

#[derive(Clone)]
struct Unit {
    folded: Range<usize>,
    original: Range<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Letter,
    Digit,
    Single,
    Gap,
}

impl Units {
    pub(super) fn new(text: &str, variants: &FxHashMap<char, char>) -> Self {
        let mut units =
            Self { folded: String::with_capacity(text.len()), units: Vec::with_capacity(text.len() / 2 + 1) };
        let mut previous = Class::Gap;
        let mut chars = text.char_indices().peekable();
        while let Some((at, original)) = chars.next() {
            let c = fold(original, variants);
            // Only a mark depends on what follows it.
            let next = chars.peek().filter(|_| c.is_ascii_punctuation()).map_or(' ', |&(_, next)| fold(next, variants));
            let class = match c {
                // "We'll" is not "well".
                '\'' if previous == Class::Letter && next == 'l' => Class::Gap,
                '\'' if previous == Class::Letter => continue,
                '.' if previous == Class::Digit && next.is_ascii_digit() => Class::Digit,
                '.' if previous == Class::Letter && (next.is_ascii_alphabetic() || units.ends_in_abbreviation()) => {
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
                units.push(c, at..at + original.len_utf8(), class == previous && class != Class::Single);
            }
            previous = class;
        }
        units
    }

    pub(crate) fn len(&self) -> usize {
        self.units.len()
    }

    /// Empty past the end.
    pub(crate) fn get(&self, index: usize) -> &str {
        self.units.get(index).map_or("", |unit| &self.folded[unit.folded.clone()])
    }

    /// Where a run of units, which is not empty, stands in the original text.
    pub(crate) fn original(&self, units: Range<usize>) -> Range<usize> {
        self.units[units.start].original.start..self.units[units.end - 1].original.end
    }

    /// Drops the first of two equal runs that follow each other: 打打开, "turn on turn on the the fan".
    pub(super) fn without_stutters(mut self) -> Self {
        const LONGEST: usize = 4;
        let is_a_figure = |at: usize| number::read(&self, at).is_some();
        let is_repeated = |at: usize, length: usize| {
            (at..at + length).all(|at| self.get(at) == self.get(at + length) && !is_a_figure(at))
        };
        let (mut kept, mut at) = (Vec::new(), 0);
        while at < self.len() {
            let stutter = (1..=LONGEST).find(|&length| is_repeated(at, length));
            kept.extend(stutter.is_none().then(|| self.units[at].clone()));
            at += stutter.unwrap_or(1);
        }
        self.units = kept;
        self
    }

    fn push(&mut self, c: char, original: Range<usize>, continues: bool) {
        let start = self.folded.len();
        self.folded.push(c);
        match self.units.last_mut().filter(|_| continues) {
            Some(unit) => (unit.folded.end, unit.original.end) = (self.folded.len(), original.end),
            None => self.units.push(Unit { folded: start..self.folded.len(), original }),
        }
    }

    fn ends_in_abbreviation(&self) -> bool {
        ABBREVIATIONS.contains(&self.get(self.len().saturating_sub(1)))
    }
}

fn fold(c: char, variants: &FxHashMap<char, char>) -> char {
    match c {
        '\u{FF01}'..='\u{FF5E}' => char::from((c as u32 - 0xFEE0) as u8).to_ascii_lowercase(),
        '’' | '`' => '\'',
        '−' | '–' => '-',
        _ if c.is_ascii() => c.to_ascii_lowercase(),
        _ => variants.get(&c).copied().unwrap_or(c),
    }
}
