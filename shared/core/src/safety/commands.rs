//! Finds the commands in a sentence that tells of a danger. Such a sentence seldom has a pause, and its other words
//! must do nothing: "it smells when I turn on the heater".

use std::ops::Range;

use super::scan::Told;
use super::{Cue, Scan};
use crate::Seat;
use crate::understand::{self, Intent, Piece};

/// No command is longer, and the bounds keep the time for any text short.
const MAX_COMMAND_UNITS: usize = 24;
const MAX_TRIES: usize = 16;

#[derive(Clone, Copy, PartialEq)]
enum Reading {
    Exact,
    /// It ends in a name, which would take in any words that follow.
    Named,
}

impl<'a> Scan<'a> {
    /// `taken` are the units of an emergency call.
    pub(crate) fn commands(&self, told: &[Told], taken: Option<Range<usize>>, seat: Seat) -> Vec<&'a str> {
        let blocked: Vec<_> = told.iter().map(|told| told.units.clone()).chain(taken).collect();
        let is_free = |at: usize| self.spoken.skip_marks(at) == at && !blocked.iter().any(|units| units.contains(&at));
        let starts = (0..self.spoken.len()).filter(|&at| is_free(at) && self.may_start(at, told));
        let (mut commands, mut read_to) = (Vec::new(), 0);
        for start in starts.take(MAX_TRIES) {
            let limit = blocked.iter().map(|units| units.start).filter(|&at| at > start).min();
            if let Some(end) = (start >= read_to).then(|| self.command_end(start, limit, seat)).flatten() {
                commands.push(self.spoken.text(start..end));
                read_to = end;
            }
        }
        commands
    }

    fn opens_a_clause(&self, at: usize) -> bool {
        at == self.spoken.skip_marks(0) || self.has_a_pause(at - 1..at)
    }

    fn may_start(&self, at: usize, told: &[Told]) -> bool {
        let is_marked = || (self.starts(Cue::Order, at) || self.starts(Cue::Verb, at)) && !self.is_hedged(at, told);
        (self.opens_a_clause(at) || is_marked()) && !self.is_supposed(&(at..at)) && !self.is_quoted(at)
    }

    /// `limit` is where the danger's own words start, if they come later.
    fn command_end(&self, start: usize, limit: Option<usize>, seat: Seat) -> Option<usize> {
        let length = self.spoken.len();
        let pause = (start..length).find(|&at| self.has_a_pause(at..at + 1)).unwrap_or(length);
        let read = |end: usize| self.reading(start..end, seat).map(|reading| (end, reading));
        let is_all =
            self.opens_a_clause(start) && start == self.spoken.skip_marks(0) && self.spoken.skip_marks(pause) == length;
        if limit.is_none_or(|limit| limit >= pause) && !is_all && read(pause).is_some() {
            return Some(pause);
        }
        // 开暖风有糊味 says when it smells, so only a plain order may run straight into other words.
        if self.opens_a_clause(start) && !self.starts(Cue::Order, start) {
            return None;
        }
        let last = limit.unwrap_or(pause).min(pause).min(start + MAX_COMMAND_UNITS);
        let is_a_border = |&at: &usize| {
            let is_qualified = [Cue::Supposing, Cue::SupposingAfter].into_iter().any(|cue| self.starts(cue, at));
            (Some(at) == limit || self.starts(Cue::Clause, at)) && !is_qualified
        };
        let readings: Vec<_> = (start + 1..=last).filter(is_a_border).filter_map(read).collect();
        let shortest_name = readings.iter().find(|(_, reading)| *reading == Reading::Named);
        shortest_name.or(readings.last()).map(|(end, _)| *end)
    }

    /// None unless these words are wholly orders, or an errand.
    fn reading(&self, units: Range<usize>, seat: Seat) -> Option<Reading> {
        let text = self.spoken.text(units);
        let sentence = understand::sentence(self.catalog, text, seat, None);
        let is_an_order = |piece: &Piece| {
            matches!(piece, Piece::Request(request)
                if matches!(request.intent, Intent::Change(_)) && request.has_a_verb() && !request.is_need)
        };
        if sentence.pieces.is_empty() || !sentence.pieces.iter().all(is_an_order) {
            return self.catalog.surely_asks_for_an_errand(text, seat).then_some(Reading::Named);
        }
        Some(if sentence.requests().any(|request| request.holds_a_name) { Reading::Named } else { Reading::Exact })
    }
}
