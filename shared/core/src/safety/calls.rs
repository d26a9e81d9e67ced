//! Requests for an emergency call. One that is in any doubt is offered, and not dialled.

use std::ops::Range;

use super::regions::Numbers;
use super::scan::{Told, overlap};
use super::{Cue, Scan, Service};
use crate::understand::phone_number;

pub(crate) struct Call {
    pub service: Service,
    pub number: String,
    pub units: Range<usize>,
    /// It is an order, and no question or report.
    pub is_sure: bool,
}

impl Scan<'_> {
    /// The first sure request, or else the first.
    pub(crate) fn call(&self, numbers: &Numbers, told: &[Told]) -> Option<Call> {
        let by_name = self.safety.calls.iter().flat_map(|(&service, wording)| {
            self.find(wording).into_iter().map(move |units| (service, numbers.of(service).to_owned(), units))
        });
        let by_number = self.cues(Cue::Dial).filter_map(|verb| {
            let (number, end) = phone_number(self.spoken.units(), verb.end)?;
            let is_known = self.safety.regions.is_for_emergencies(&number, numbers);
            is_known.then_some((Service::Any, number, verb.start..end))
        });
        let asked =
            by_name.chain(by_number).filter(|(.., units)| !self.is_supposed(units) && !self.is_quoted(units.start));
        let calls = asked.map(|(service, number, units)| {
            let is_sure = !self.is_hedged(units.start, told) && self.ends_a_request(units.end, told);
            Call { service, number, units, is_sure }
        });
        calls.min_by_key(|call| (!call.is_sure, call.units.start, usize::MAX - call.units.end))
    }

    /// Whether the word before `at` makes what follows a question, a denial or a report. "I need to" does not.
    pub(super) fn is_hedged(&self, at: usize, told: &[Told]) -> bool {
        if let Some(order) = self.stands_before(Cue::Order, at, 0).next() {
            return self.is_hedged(order.start, told);
        }
        self.stands_before(Cue::Hedge, at, 0).any(|hedge| !told.iter().any(|told| overlap(&told.units, &hedge)))
    }

    /// "Call the police station" goes on with the name, and 叫救护车吗 asks.
    fn ends_a_request(&self, at: usize, told: &[Told]) -> bool {
        if self.starts(Cue::Asking, at) {
            return self.has(Cue::Polite);
        }
        self.spoken.skip_marks(at) > at
            || at == self.spoken.len()
            || told.iter().any(|told| told.units.start == at)
            || [Cue::AfterCall, Cue::Clause, Cue::Order].into_iter().any(|cue| self.starts(cue, at))
    }
}
