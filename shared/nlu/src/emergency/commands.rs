//! Finds the commands in a sentence that tells of a danger. Such a sentence seldom has a pause, and its other words
//! must do nothing: "it smells when I turn on the heater".

use std::ops::Range;

use glovebox_catalog::{Cue, Seat};

use super::scan::{DangerMatch, Mood, Scan};
use crate::grammar::{self, Piece};
use crate::{Intent, Operation, Request, errand};

/// No command is longer, and the bounds keep the time for any text short.
const MAX_COMMAND_UNITS: usize = 32;
const MAX_TRIES: usize = 16;

#[derive(Clone, Copy, PartialEq)]
enum Reading {
    Exact,
    /// It ends in a name, which would take in any words that follow.
    Named,
}

impl<'a> Scan<'a> {
    /// `call` is the units of a request for an emergency call. With `takes_unread`, a last clause that starts like an
    /// order counts even if the grammar cannot read it.
    pub(super) fn commands(
        &self,
        dangers: &[DangerMatch],
        call: Option<Range<usize>>,
        seat: Seat,
        takes_unread: bool,
    ) -> Vec<&'a str> {
        let mut is_taken = vec![false; self.utterance.len()];
        for units in dangers.iter().map(|danger| danger.units.clone()).chain(call) {
            is_taken[units].fill(true);
        }
        let is_marked = |&at: &usize| {
            let is_a_word = self.utterance.skip_marks(at) == at && !is_taken[at];
            is_a_word && (self.opens_a_clause(at) || self.starts(Cue::Order, at) || self.starts(Cue::Verb, at))
        };
        // The condition of "if it gets worse, call Dad" reaches past the pause.
        let first_if = self.all(Cue::Supposing.term()).first().map_or(self.utterance.len(), |units| units.start);
        let mut read_to = self.all(Cue::Retraction.term()).last().map_or(0, |units| units.end);
        let mut commands = Vec::new();
        for start in (0..first_if).filter(is_marked).take(MAX_TRIES) {
            if start < read_to || self.mood(&(start..start + 1)) != Mood::Plain || self.is_indirect(start, dangers) {
                continue;
            }
            let next_taken = (start..is_taken.len()).find(|&at| is_taken[at]);
            let is_a_last_order = takes_unread
                && start > 0
                && next_taken.is_none()
                && self.opens_a_clause(start)
                && self.starts(Cue::Order, start);
            let end = self.command_end(start, next_taken, seat);
            if let Some(end) = end.or(is_a_last_order.then(|| self.clause_end(start))) {
                commands.push(self.utterance.excerpt(start..end));
                read_to = end;
            }
        }
        commands
    }

    fn command_end(&self, start: usize, next_taken: Option<usize>, seat: Seat) -> Option<usize> {
        let pause = self.clause_end(start);
        let read = |end: usize| Some((end, self.reading(start..end, seat)?));
        let is_all = start == self.utterance.skip_marks(0) && self.utterance.ends_at(pause);
        if next_taken.is_none_or(|at| at >= pause) && !is_all && read(pause).is_some() {
            return Some(pause);
        }
        // 开暖风有糊味 says when it smells, so only a plain order may run straight into other words.
        let last = next_taken.unwrap_or(pause).min(pause).min(start + MAX_COMMAND_UNITS);
        if !self.starts(Cue::Order, start) || !self.starting_in(Cue::Sequel.term(), start..last + 1).is_empty() {
            return None;
        }
        let borders: Vec<_> = (start + 1..=last).filter(|&at| self.starts(Cue::Clause, at)).collect();
        let mut readings: Vec<_> = borders.iter().copied().filter_map(read).collect();
        // A name may start with "my", but no new clause may start within it.
        let may_be_a_name = borders.iter().all(|&at| self.ending_before(Cue::Order, at, 0).is_some());
        let up_to_the_danger = next_taken.filter(|&at| at == last).and_then(read);
        readings.extend(up_to_the_danger.filter(|(_, reading)| may_be_a_name || *reading != Reading::Named));
        let shortest_name = readings.iter().find(|(_, reading)| *reading == Reading::Named);
        shortest_name.or(readings.last()).map(|(end, _)| *end)
    }

    /// None unless these words are wholly orders, or an errand.
    fn reading(&self, units: Range<usize>, seat: Seat) -> Option<Reading> {
        let text = self.utterance.excerpt(units);
        let pieces = grammar::parse(self.catalog, text, seat);
        let is_an_order = |request: &Request| match &request.intent {
            Intent::Change(Operation::Missing) => request.has_a_verb(),
            Intent::Change(_) => !request.is_need,
            Intent::Read | Intent::Refrain => false,
        };
        let are_orders = pieces.iter().all(|piece| matches!(piece, Piece::Request(request) if is_an_order(request)));
        if pieces.is_empty() || !are_orders {
            let errands = errand::find(self.catalog, &self.catalog.utterance(text), seat);
            return errand::is_certain(&errands).then_some(Reading::Named);
        }
        let has_a_name = grammar::requests(&pieces).any(|request| request.holds_a_name);
        Some(if has_a_name { Reading::Named } else { Reading::Exact })
    }
}
