//! Requests for an emergency call. One that is in any doubt is not dialled.

use std::ops::Range;

use glovebox_catalog::{Cue, Numbers};

use super::scan::{DangerMatch, Mood, Scan};

/// More than a real sentence has. It bounds the time that any text can take.
const MAX_REQUESTS: usize = 8;

pub(super) struct Call {
    pub number: String,
    pub units: Range<usize>,
    pub intent: CallIntent,
}

/// Firmest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum CallIntent {
    Order,
    /// An order under an "if", which is offered.
    Conditional,
    /// A question, a report or a title. It only says whom to offer, should the sentence tell of a danger.
    Mention,
}

impl Scan<'_> {
    /// The firmest request, and of those the first.
    pub(super) fn call(&self, numbers: &Numbers, dangers: &[DangerMatch]) -> Option<Call> {
        let is_in_danger = dangers.iter().any(|danger| danger.is_certain);
        let by_name = self.safety.calls.iter().flat_map(|(&service, phrasing)| {
            self.find(phrasing).into_iter().map(move |found| (numbers.of(service).to_owned(), found.units))
        });
        let by_number = self.all(Cue::Dial.term()).iter().filter_map(|verb| {
            let (number, end) = self.utterance.phone_number(verb.end)?;
            self.safety.regions.is_for_emergencies(&number, numbers).then_some((number, verb.start..end))
        });
        let requests = by_name.chain(by_number).filter(|(_, units)| !self.starts(Cue::NotACall, units.end));
        let calls = requests.take(MAX_REQUESTS).map(|(number, units)| {
            let intent = self.intent(&units, dangers, is_in_danger);
            Call { number, units, intent }
        });
        calls.min_by_key(|call| (call.intent, call.units.start, usize::MAX - call.units.end))
    }

    fn intent(&self, units: &Range<usize>, dangers: &[DangerMatch], is_in_danger: bool) -> CallIntent {
        let stands_in = |cue: Cue, units| !self.starting_in(cue.term(), units).is_empty();
        let is_urged = self.lead_start(units.start) < units.start || self.starts(Cue::Order, units.start);
        let is_asked = !is_urged && stands_in(Cue::Asking, units.end..self.clause_end(units.end));
        // 打 is part of many other words, and 120 is a speed too.
        let is_chinese = !self.utterance.unit(units.start).is_ascii();
        let is_slight = is_chinese && self.utterance.phone_number(units.start + 1).is_some();
        let is_unmarked = !is_in_danger && !is_urged;
        let is_only_mentioned = is_asked
            || (is_unmarked && is_slight && !self.opens_a_clause(units.start))
            || self.mood(units) == Mood::Quoted
            || self.starts(Cue::SupposingAfter, units.end)
            || self.is_indirect(units.start, dangers)
            || stands_in(Cue::Retraction, units.end..self.utterance.len())
            || (is_unmarked && is_chinese && self.is_past());
        if is_only_mentioned {
            CallIntent::Mention
        } else if !is_in_danger && stands_in(Cue::Supposing, 0..units.end + 1) {
            CallIntent::Conditional
        } else {
            CallIntent::Order
        }
    }
}
