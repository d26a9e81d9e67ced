//! Finds the safety layer's words in a sentence, and from them the dangers that it tells of.

use std::ops::Range;

use super::{Cue, Safety, Wording};
use crate::Catalog;
use crate::catalog::Term;
use crate::errand::Spoken;

/// How far the parts of a sign may stand apart: four English words, or eight Chinese characters.
const MAX_GAP: usize = 8;
/// How far before a sign a denial still denies it.
const DENIAL_REACH: usize = 4;

pub(crate) struct Scan<'a> {
    pub(super) catalog: &'a Catalog,
    pub(super) safety: &'a Safety,
    pub(super) spoken: Spoken<'a>,
    /// Every listed phrase, with its units, in the order of their starts. They may overlap.
    hits: Vec<(Term, Range<usize>)>,
}

/// The words of a danger in a sentence.
pub(crate) struct Told {
    pub danger: usize,
    pub units: Range<usize>,
    /// Nothing in the sentence makes it a title, a denial or a thing of the past.
    pub is_plain: bool,
}

impl<'a> Scan<'a> {
    pub(crate) fn new(catalog: &'a Catalog, text: &'a str) -> Self {
        let safety = &catalog.safety;
        let spoken = Spoken::new(&safety.lexicon, text);
        let mut hits = safety.lexicon.find_all(spoken.units());
        let harmless: Vec<_> = hits.iter().filter(|(term, _)| *term == Cue::Harmless.term()).cloned().collect();
        hits.retain(|(_, units)| !harmless.iter().any(|(_, other)| overlap(units, other)));
        Self { catalog, safety, spoken, hits }
    }

    /// Gravest first.
    pub(crate) fn dangers(&self) -> Vec<Told> {
        let is_over = self.has(Cue::AllClear) || (self.has(Cue::Past) && !self.has(Cue::Now));
        let mut told = Vec::new();
        for (danger, own) in self.safety.dangers.iter().enumerate() {
            for units in self.find(&own.wording).into_iter().filter(|units| !self.is_supposed(units)) {
                let is_plain = !is_over && !self.is_denied(units.start) && !self.is_quoted(units.start);
                told.push(Told { danger, units, is_plain });
            }
        }
        told
    }

    /// Whether most of it stands after an "if" or a "play", so that no likeness to an example counts.
    pub(crate) fn is_mostly_not_meant(&self) -> bool {
        self.cues(Cue::Supposing).any(|units| 2 * units.start <= self.spoken.len())
            || self.starts(Cue::Quoting, self.spoken.skip_marks(0))
    }

    pub(crate) fn has(&self, cue: Cue) -> bool {
        self.cues(cue).next().is_some()
    }

    pub(crate) fn is_only(&self, cue: Cue) -> bool {
        self.cues(cue).any(|units| self.is_whole(&units))
    }

    pub(super) fn cues(&self, cue: Cue) -> impl Iterator<Item = Range<usize>> {
        self.places(cue.term())
    }

    pub(super) fn starts(&self, cue: Cue, at: usize) -> bool {
        self.cues(cue).any(|units| units.start == at)
    }

    /// Whether such a word ends shortly before `at`, with no pause between.
    pub(super) fn stands_before(&self, cue: Cue, at: usize, reach: usize) -> impl Iterator<Item = Range<usize>> {
        self.cues(cue).filter(move |units| {
            units.end <= at && self.width(units.end..at) <= reach && !self.has_a_pause(units.end..at + 1)
        })
    }

    /// The units of each way in which the sentence says it.
    pub(super) fn find(&self, wording: &Wording) -> Vec<Range<usize>> {
        let mut found: Vec<_> = self.places(wording.alone).filter(|units| self.is_whole(units)).collect();
        for (first, rest) in wording.signs.iter().filter_map(|sign| sign.split_first()) {
            let whole = |units: Range<usize>| Some(units.start..self.end_of(rest, units.end)?);
            found.extend(self.places(*first).filter_map(whole));
        }
        found
    }

    pub(super) fn is_supposed(&self, units: &Range<usize>) -> bool {
        self.cues(Cue::Supposing).any(|cue| cue.start < units.start) || self.starts(Cue::SupposingAfter, units.end)
    }

    /// Whether "play" or its like stands before `at`, with no pause between.
    pub(super) fn is_quoted(&self, at: usize) -> bool {
        self.stands_before(Cue::Quoting, at, usize::MAX).next().is_some()
    }

    fn is_denied(&self, at: usize) -> bool {
        self.stands_before(Cue::Denial, at, DENIAL_REACH).any(|denial| !self.is_a_symptom(&denial))
    }

    pub(super) fn has_a_pause(&self, mut units: Range<usize>) -> bool {
        units.any(|at| self.spoken.skip_marks(at) != at && self.spoken.pauses_at(at))
    }

    /// Where the last of `parts` ends, if each follows the one before closely and no denial stands between them.
    fn end_of(&self, parts: &[Term], from: usize) -> Option<usize> {
        let Some((next, rest)) = parts.split_first() else { return Some(from) };
        let is_denied = |to| self.cues(Cue::Denial).any(|denial| from <= denial.start && denial.end <= to);
        let near = self.places(*next).skip_while(|units| units.start < from);
        let near = near.take_while(|units| self.width(from..units.start) <= MAX_GAP);
        near.filter(|units| !is_denied(units.start)).filter_map(|units| self.end_of(rest, units.end)).max()
    }

    /// The "not" of "not working" denies nothing that follows it.
    fn is_a_symptom(&self, denial: &Range<usize>) -> bool {
        let is_a_list = |term: &Term| *term > Cue::Reassuring.term();
        self.hits.iter().any(|(term, units)| is_a_list(term) && overlap(units, denial) && units.len() > denial.len())
    }

    fn places(&self, term: Term) -> impl Iterator<Item = Range<usize>> {
        self.hits.iter().filter(move |(own, _)| *own == term).map(|(_, units)| units.clone())
    }

    fn is_whole(&self, units: &Range<usize>) -> bool {
        units.start == self.spoken.skip_marks(0) && self.spoken.skip_marks(units.end) == self.spoken.len()
    }

    /// An English word counts as two Chinese characters.
    fn width(&self, units: Range<usize>) -> usize {
        let counted = units.take(MAX_GAP + 1);
        counted.map(|at| if self.spoken.unit(at).starts_with(|c: char| c.is_ascii_alphabetic()) { 2 } else { 1 }).sum()
    }
}

pub(super) fn overlap(one: &Range<usize>, other: &Range<usize>) -> bool {
    one.start < other.end && other.start < one.end
}
