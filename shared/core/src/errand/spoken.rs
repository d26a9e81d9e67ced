//! A sentence as frames read it.

use std::ops::Range;

use crate::understand::{Lexicon, Units, read_number};

const PAUSES: &str = ",.:;!?。、…—";
const BRACKETS: [(&str, &str); 6] = [("\"", "\""), ("“", "”"), ("「", "」"), ("《", "》"), ("(", ")"), ("'", "'")];

pub(crate) struct Spoken<'a> {
    text: &'a str,
    units: Units,
    /// For each unit, the first from there on that is no mark.
    next_word: Vec<usize>,
}

impl<'a> Spoken<'a> {
    pub(crate) fn new(lexicon: &Lexicon, text: &'a str) -> Self {
        let units = lexicon.units(text);
        let is_mark =
            |unit| PAUSES.contains(unit) || BRACKETS.iter().any(|&(open, close)| unit == open || unit == close);
        let mut next_word = vec![units.len(); units.len() + 1];
        for at in (0..units.len()).rev() {
            next_word[at] = if is_mark(units.get(at)) { next_word[at + 1] } else { at };
        }
        Self { text, units, next_word }
    }

    pub(crate) fn len(&self) -> usize {
        self.units.len()
    }

    pub(crate) fn units(&self) -> &Units {
        &self.units
    }

    pub(crate) fn unit(&self, at: usize) -> &str {
        self.units.get(at)
    }

    pub(super) fn number(&self, at: usize) -> Option<(f64, usize)> {
        read_number(&self.units, at)
    }

    pub(crate) fn skip_marks(&self, from: usize) -> usize {
        self.next_word[from.min(self.len())]
    }

    /// Whether a pause stands before the next word.
    pub(crate) fn pauses_at(&self, from: usize) -> bool {
        (from..self.skip_marks(from)).any(|at| self.is_a_pause(at))
    }

    /// The colon of 8:30 is none.
    pub(crate) fn is_a_pause(&self, at: usize) -> bool {
        let is_digit = |at| self.unit(at).starts_with(|c: char| c.is_ascii_digit());
        let is_a_time = self.unit(at) == ":" && at > 0 && is_digit(at - 1) && is_digit(at + 1);
        at < self.len() && !is_a_time && PAUSES.contains(self.unit(at))
    }

    /// Of units that are not none.
    pub(crate) fn bytes(&self, units: Range<usize>) -> Range<usize> {
        self.units.original(units)
    }

    /// As it was written, with the other half of a quotation that it starts or ends in.
    pub(crate) fn text(&self, Range { mut start, mut end }: Range<usize>) -> &'a str {
        if start >= end {
            return "";
        }
        for (open, close) in BRACKETS {
            let holds = |mark| (start..end).any(|at| self.unit(at) == mark);
            let opens = start > 0 && self.unit(start - 1) == open && holds(close);
            let closes = self.unit(end) == close && holds(open);
            (start, end) = (start - usize::from(opens), end + usize::from(closes));
        }
        &self.text[self.bytes(start..end)]
    }
}
