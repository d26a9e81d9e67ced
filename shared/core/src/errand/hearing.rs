//! Finds the errands that a sentence asks for: as a whole, or beside plain commands.

use std::ops::Range;

use super::{Arguments, Errand, Spoken};
use crate::catalog::Fault;
use crate::understand::{self, Heard, Intent, Piece, Role, Roles};
use crate::{Catalog, Seat};

/// How many pauses and "and"s of a sentence are tried as the border between an errand and commands.
const MOST_BORDERS: usize = 6;
const MOST_TAIL_UNITS: usize = 16;

pub(crate) struct Said<'a> {
    pub errand: &'a Errand,
    pub arguments: Arguments,
    /// The parts of the sentence that are the grammar's.
    pub before: String,
    pub after: String,
}

impl Catalog {
    /// Likeliest first.
    pub(crate) fn errands_said(&self, text: &str, seat: Seat) -> Vec<Said<'_>> {
        let pieces = |text| understand::sentence(self, text, seat, None).pieces;
        let (mut likeliest, mut others) = (Vec::new(), self.whole(text, seat));
        for (head, tail) in self.borders(text).into_iter().map(|border| (&text[..border.start], &text[border.end..])) {
            let [first, second] = [head, tail].map(|part| {
                let mut said = self.whole(part, seat);
                said.retain(|said| said.errand.follows.is_none());
                said
            });
            let is_sure = first.iter().any(|said| !said.errand.is_doubtful);
            // What follows an errand may be part of its free text, so the whole sentence goes first.
            if !first.is_empty() && self.is_commands(tail, seat) {
                others.extend(first.into_iter().map(|said| Said { after: tail.into(), ..said }));
            }
            if is_sure {
                break;
            }
            if second.is_empty() {
                continue;
            }
            let is_a_remark = |piece: &Piece| match piece {
                Piece::Unread(unread) => !unread.is_question && !unread.is_request,
                piece => matches!(piece, Piece::Talk(_)),
            };
            let is_governed = Heard::of(self, head, seat).roles.has(Roles::GOVERNING | Role::Someone);
            let before = if pieces(head).iter().all(is_a_remark) { "" } else { head };
            let second = second.into_iter().map(|said| Said { before: before.into(), ..said });
            // 空调不制冷 reads as a "don't", and may as well be what the errand is about.
            let refrains = |piece: &Piece| matches!(piece, Piece::Request(it) if it.intent == Intent::Refrain);
            match self.is_commands(head, seat) {
                true if pieces(head).iter().all(refrains) => others.extend(second),
                true => likeliest.splice(0..0, second).for_each(drop),
                false if is_governed => break,
                false => others.extend(second),
            }
        }
        likeliest.append(&mut others);
        likeliest.sort_by_key(|said| said.errand.is_a_last_resort);
        likeliest
    }

    /// Whatever the conversation has kept, and whatever a handler would claim.
    pub(crate) fn surely_asks_for_an_errand(&self, text: &str, seat: Seat) -> bool {
        self.errands_said(text, seat).iter().any(|said| !said.errand.is_doubtful && said.errand.follows.is_none())
    }

    pub(super) fn is_commands(&self, text: &str, seat: Seat) -> bool {
        let pieces = understand::sentence(self, text, seat, None).pieces;
        !pieces.is_empty() && pieces.iter().all(|piece| matches!(piece, Piece::Request(_)))
    }

    /// The examples that are not read as their own errand.
    pub(crate) fn check_errand_examples(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        for errand in self.errands() {
            for example in errand.examples.items().filter(|_| errand.instead_of.is_empty()) {
                let said = self.errands_said(example, Seat::Driver);
                // One that only sometimes applies hides no other.
                let may_pass = |other: &Errand| other.is_doubtful || other.follows.is_some();
                let first = said.iter().map(|said| said.errand).find(|other| other.id == errand.id || !may_pass(other));
                if first.is_none_or(|first| first.id != errand.id) {
                    let found = first.map_or("no errand", |first| &first.id);
                    faults.push(errand.fault(format!("the example {example:?} is read as {found}")));
                }
            }
        }
        faults
    }

    fn whole(&self, text: &str, seat: Seat) -> Vec<Said<'_>> {
        let spoken = Spoken::new(&self.lexicon, text);
        let mut starts = self.run_of(&["lead"], &spoken, 0);
        starts.reverse();
        // 吧 may end a name, so only a word of the frame's own can stand before such a particle.
        let may_end = |end, ends_free| {
            let lists: &[_] = if ends_free { &["tail"] } else { &["tail", "particle"] };
            spoken.len() <= end + MOST_TAIL_UNITS
                && self.run_of(lists, &spoken, end).into_iter().any(|end| spoken.skip_marks(end) == spoken.len())
        };
        let read = |errand: &Errand| starts.iter().find_map(|&start| errand.frames.read(&spoken, start, may_end));
        let said = self.errands().iter().filter_map(|errand| Some((errand, read(errand)?)));
        let mut said: Vec<_> = said
            .map(|(errand, arguments)| Said { errand, arguments, before: String::new(), after: String::new() })
            .collect();
        if said.iter().any(|said| said.errand.yields) {
            let pieces = understand::sentence(self, text, seat, None).pieces;
            let is_a_command = pieces.iter().any(|piece| matches!(piece, Piece::Request(_) | Piece::Either(_)));
            said.retain(|said| !(said.errand.yields && is_a_command));
        }
        // The frame that spells out the most of the sentence knows it best.
        said.sort_by_cached_key(|said| {
            let is_said = |value: &&str| text.contains(*value);
            said.arguments.values().filter_map(|value| value.as_str()).filter(is_said).map(str::len).sum::<usize>()
        });
        said
    }

    /// Wherever a few words of these common lists may end, in rising order. No word at all ends at `start`.
    fn run_of(&self, lists: &[&str], spoken: &Spoken, start: usize) -> Vec<usize> {
        const MOST_ENDS: usize = 12;
        let (mut ends, mut next) = (vec![start], 0);
        while let Some(&from) = ends.get(next).filter(|_| next < MOST_ENDS) {
            for end in
                lists.iter().filter_map(|list| self.errands.common(list)).flat_map(|list| list.ends(spoken, from))
            {
                if !ends.contains(&end) {
                    ends.push(end);
                }
            }
            next += 1;
        }
        ends.sort_unstable();
        ends
    }

    /// The bytes of each pause or joining word that has words on both sides.
    pub(super) fn borders(&self, text: &str) -> Vec<Range<usize>> {
        let spoken = Spoken::new(&self.lexicon, text);
        let (mut borders, mut at) = (Vec::new(), spoken.skip_marks(0) + 1);
        while at < spoken.len() && borders.len() < MOST_BORDERS {
            let end = self.run_of(&["join"], &spoken, at).pop().unwrap_or(at);
            let word = spoken.skip_marks(end);
            if (end > at || spoken.pauses_at(at)) && word < spoken.len() {
                borders.push(spoken.bytes(at..at + 1).start..spoken.bytes(word..word + 1).start);
                at = word;
            }
            at = spoken.skip_marks(at).max(at + 1);
        }
        borders
    }
}
