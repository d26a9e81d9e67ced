//! Which sentences of an extract are said aloud. Each is said whole, and a ban never without its "do not".

use std::collections::BTreeSet;

use glovebox_text::spoken_length;

use super::Caveat;
use super::excerpt::{Excerpt, step_number};
use super::readable::{field, sentence};
use super::selection::Selection;
use crate::Language;
use crate::text::{forbids, is_warning, negates, opens_a_ban};

/// The room that the words of a [`Caveat`] take.
const CAVEAT_LENGTH: usize = 12;
/// A shorter line with no stop is a label or a value, which means nothing by itself.
const MIN_LINE_LENGTH: usize = 16;

pub(super) struct Spoken<'a> {
    pub text: String,
    /// What it was made from, in reading order. Never none.
    pub parts: Vec<Excerpt<'a>>,
    /// Where "next" goes on: before the first part after the answer that was not said.
    pub end: Excerpt<'a>,
    pub caveat: Option<Caveat>,
}

pub(super) fn spoken<'a>(selection: &Selection<'a>, room: usize) -> Spoken<'a> {
    let script = Script::of(selection);
    match script.within(room) {
        Spoken { caveat: Some(_), .. } => script.within(room.saturating_sub(CAVEAT_LENGTH)),
        whole => whole,
    }
}

/// What could be said: the sentences of the best section that are shown, or the cells of its rows.
struct Script<'s, 'a> {
    selection: &'s Selection<'a>,
    parts: Vec<Excerpt<'a>>,
}

impl<'s, 'a> Script<'s, 'a> {
    fn of(selection: &'s Selection<'a>) -> Self {
        let best = selection.excerpts[0].passage;
        let is_alike = |other: &&Excerpt| other.passage.section == best.section && other.passage.is_row == best.is_row;
        let mut shown: Vec<_> = selection.excerpts.iter().filter(is_alike).collect();
        shown.sort_by_key(|excerpt| (excerpt.passage.number, excerpt.bytes.start));
        let sentences = shown.into_iter().flat_map(Excerpt::sentences).map(Excerpt::uncut);
        let parts = sentences.flat_map(|one| if best.is_row { one.cells() } else { vec![one] }).collect();
        Self { selection, parts }
    }

    fn within(&self, room: usize) -> Spoken<'a> {
        let places = |focus: &Excerpt| (0..self.parts.len()).filter(|&at| self.parts[at].overlaps(focus)).collect();
        let foci: Vec<Vec<usize>> = self.selection.focus.iter().map(places).collect();
        let first = foci[0].first().copied().unwrap_or(0);
        let mut said: BTreeSet<_> = self.with_what_it_needs(first).collect();
        let mut add = |places: &[usize]| {
            let more = places.iter().flat_map(|&at| self.with_what_it_needs(at)).chain(said.clone()).collect();
            let fits = spoken_length(&self.text(&more)) <= room;
            if fits {
                said = more;
            }
            fits
        };
        // In the order of need: the answer, what belongs to it, the runners-up, what follows, and what leads up to it.
        let after = foci[0].last().map_or(first, |last| *last) + 1;
        for place in (first..after).chain(self.companions(first, after)) {
            add(&[place]);
        }
        for focus in
            foci[1..].iter().filter(|focus| focus.first().is_some_and(|&at| !self.has_steps_between(first, at)))
        {
            add(focus);
        }
        (after..self.parts.len()).take_while(|&at| self.follows_on(at)).all(|at| add(&[at]));
        (0..first).rev().take_while(|&at| self.follows_on(at + 1)).all(|at| add(&[at]));
        // A label or a lead-in must not be the last word.
        while said.last().is_some_and(|&last| last >= after && self.needs_what_follows(last)) {
            said.pop_last();
        }
        let last_in_a_row = (first..).take_while(|at| said.contains(at)).last().unwrap_or(first);
        let text = self.text(&said);
        let is_a_lost_warning = spoken_length(&text) > room && self.warns(first);
        Spoken {
            text,
            parts: said.iter().map(|&at| self.parts[at].clone()).collect(),
            end: self.parts[last_in_a_row].clone(),
            caveat: is_a_lost_warning.then_some(Caveat::Warning).or(self.caveat(&said, last_in_a_row)),
        }
    }

    /// The parts on either side of the answer that warn, or that complete it.
    fn companions(&self, first: usize, after: usize) -> impl Iterator<Item = usize> {
        let last = &self.parts[after - 1];
        let goes_on = ends_with_colon(last) || is_fragment(last);
        let before = first.checked_sub(1).filter(|&at| self.warns(at) || is_fragment(&self.parts[first]));
        before.into_iter().chain(Some(after).filter(|&at| at < self.parts.len() && (goes_on || self.warns(at))))
    }

    fn caveat(&self, said: &BTreeSet<usize>, last: usize) -> Option<Caveat> {
        let leaves_steps = self.selection.goes_on_after(&self.parts[last]);
        let is_beside = |at: usize| said.contains(&(at + 1)) || said.contains(&at.wrapping_sub(1));
        // "Next" comes to the later warnings by itself.
        let mut unsaid = (0..if leaves_steps { last } else { self.parts.len() }).filter(|at| !said.contains(at));
        let leaves_a_warning =
            self.selection.has_a_warning_elsewhere || unsaid.any(|at| is_beside(at) && self.warns(at));
        if leaves_a_warning { Some(Caveat::Warning) } else { leaves_steps.then_some(Caveat::MoreSteps) }
    }

    /// Whether the part comes right after the one before it. Another row is another matter.
    fn follows_on(&self, place: usize) -> bool {
        let (last, next) = (&self.parts[place - 1], &self.parts[place]);
        if next.passage.is_row { last.passage.number == next.passage.number } else { last.leads_to(next) }
    }

    /// Steps are never said with one left out.
    fn has_steps_between(&self, one: usize, other: usize) -> bool {
        self.parts[one.min(other)..=one.max(other)].iter().any(|part| step_number(part.line()).is_some())
    }

    /// The part, and the one without which it would mislead: its row's first cell, or the lead-in of its list.
    fn with_what_it_needs(&self, place: usize) -> impl Iterator<Item = usize> {
        let own = &self.parts[place];
        let mut before = (0..place).rev().take_while(|&at| self.parts[at].passage.section == own.passage.section);
        let needed = if own.passage.is_row {
            before.take_while(|&at| self.parts[at].passage.number == own.passage.number).last()
        } else {
            let lead_in = before.find(|&at| !self.parts[at].is_in_a_list()).filter(|_| own.is_in_a_list());
            lead_in.filter(|&at| opens_a_ban(self.parts[at].text()))
        };
        needed.into_iter().chain([place])
    }

    fn warns(&self, place: usize) -> bool {
        // The items under a warning's label are that warning.
        let opening = self.parts[..=place].iter().rfind(|part| !part.is_in_a_list());
        forbids(self.parts[place].text()) || opening.is_some_and(|part| is_warning(part.line()))
    }

    fn needs_what_follows(&self, place: usize) -> bool {
        let part = &self.parts[place];
        !part.passage.is_row && (ends_with_colon(part) || is_fragment(part) && is_warning(part.text()))
    }

    fn text(&self, said: &BTreeSet<usize>) -> String {
        let parts: Vec<_> = said.iter().map(|&at| &self.parts[at]).collect();
        let passage = parts[0].passage;
        let comma = if Language::of(&passage.text) == Language::Zh { "，" } else { ", " };
        let lines: Vec<String> = if passage.is_row {
            let row = |cells: &[&Excerpt]| {
                let cells: Vec<_> =
                    cells.iter().map(|cell| field(cell.text(), cell.is_the_first_of_several_cells())).collect();
                cells.join(comma).replace("., ", ". ").replace("。，", "。")
            };
            parts.chunk_by(|a, b| a.passage.number == b.passage.number).map(row).collect()
        } else {
            parts.iter().map(|part| part.text().to_owned()).collect()
        };
        // A list under a heading such as "Never do this" has its "never" nowhere else.
        let ban =
            passage.headings.last().filter(|heading| parts.iter().any(|part| part.is_in_a_list()) && negates(heading));
        ban.into_iter()
            .chain(&lines)
            .filter(|line| lines.len() == 1 || !is_a_pointer(line))
            .map(|line| sentence(line))
            .collect::<Vec<_>>()
            .join("\n")
    }
}

/// Such as "(→ P. 475)".
fn is_a_pointer(line: &str) -> bool {
    line.starts_with(['(', '（', '→']) && line.chars().filter(|c| c.is_alphabetic()).count() < 2
}

fn ends_with_colon(part: &Excerpt) -> bool {
    part.text().ends_with([':', '：'])
}

fn is_fragment(part: &Excerpt) -> bool {
    let text = part.text();
    !part.passage.is_row && spoken_length(text) < MIN_LINE_LENGTH && !text.ends_with(['.', '!', '。', '！'])
}
