//! Finds the safety layer's words in a sentence, and says for each place whether what stands there is meant.

use std::collections::BTreeMap;
use std::ops::Range;

use glovebox_catalog::{Catalog, Cue, Phrasing, Safety, Term};
use glovebox_text::Utterance;

// Distances count an English word as two, and a Chinese character as one.
/// The longest distance between the parts of a sign.
const MAX_GAP: usize = 8;
/// From a denial to what it may deny.
const DENIAL_REACH: usize = 4;
/// From "did you" or "he said" to the order that it makes a question or a report.
const INDIRECT_REACH: usize = 6;
/// How many words such as "please" and "quick" may precede a request.
const MAX_LEADS: usize = 4;

pub(super) struct Scan<'a> {
    pub(super) catalog: &'a Catalog,
    pub(super) safety: &'a Safety,
    pub(super) utterance: &'a Utterance<'a>,
    /// The units of each list's phrases, in the order of their starts. They may overlap.
    phrases: BTreeMap<Term, Vec<Range<usize>>>,
    /// For each unit.
    moods: Vec<Mood>,
}

/// How the words at some place are meant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mood {
    Plain,
    /// In the clause of an "if".
    Supposed,
    /// In a later clause, which the "if" may or may not govern.
    MaybeSupposed,
    /// In the title after "play".
    Quoted,
}

/// A danger's words in a sentence.
pub(super) struct DangerMatch {
    pub danger: usize,
    pub units: Range<usize>,
    /// False if it may be a title, a denial, a thing of the past or of another subject. The classifier then decides.
    pub is_certain: bool,
}

/// The words of a [`Phrasing`].
pub(super) struct Match {
    pub units: Range<usize>,
    /// Only words such as "is" and "really" stand between its parts.
    is_tight: bool,
}

impl<'a> Scan<'a> {
    pub(super) fn new(catalog: &'a Catalog, utterance: &'a Utterance<'a>) -> Self {
        let safety = &catalog.safety;
        let found = safety.find_all(utterance);
        let mut is_harmless = vec![false; utterance.len()];
        for (_, units) in found.iter().filter(|(term, _)| *term == Cue::Harmless.term()) {
            is_harmless[units.clone()].fill(true);
        }
        let mut phrases: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (term, units) in found.into_iter().filter(|(_, units)| !is_harmless[units.clone()].contains(&true)) {
            phrases.entry(term).or_default().push(units);
        }
        let mut scan = Self { catalog, safety, utterance, phrases, moods: Vec::new() };
        scan.moods = scan.moods();
        scan
    }

    /// A pause or a "but" ends any mood. So does a new subject, unless it is the first word under the mood.
    fn moods(&self) -> Vec<Mood> {
        let mut mood = Mood::Plain;
        let mut opened_at = 0;
        let mut moods = Vec::with_capacity(self.utterance.len());
        for at in 0..self.utterance.len() {
            if self.utterance.is_pause(at) || self.starts(Cue::But, at) {
                mood = Mood::Plain;
            } else if at > opened_at && self.starts(Cue::Clause, at) {
                mood = if matches!(mood, Mood::Plain | Mood::Quoted) { Mood::Plain } else { Mood::MaybeSupposed };
            }
            moods.push(mood);
            for (cue, opened) in [(Cue::Supposing, Mood::Supposed), (Cue::Quoting, Mood::Quoted)] {
                if let Some(units) = self.starting_in(cue.term(), at..at + 1).last() {
                    (mood, opened_at) = (opened, units.end);
                }
            }
        }
        moods
    }

    /// Gravest first. What is only supposed is left out.
    pub(super) fn dangers(&self) -> Vec<DangerMatch> {
        let mut dangers = Vec::new();
        for (danger, own) in self.safety.dangers.iter().enumerate() {
            for Match { units, is_tight } in self.find(&own.phrasing) {
                let mood = self.mood(&units);
                let is_denied = self.ending_before(Cue::Denial, units.start, DENIAL_REACH).is_some();
                // A "still" after it may be about anything: "we crashed last year, and I am still nervous".
                let is_present = !self.has(Cue::Past) || !self.starting_in(Cue::Now.term(), 0..units.end).is_empty();
                let is_certain =
                    mood == Mood::Plain && is_tight && is_present && !is_denied && !self.has(Cue::AllClear);
                dangers.extend((mood != Mood::Supposed).then_some(DangerMatch { danger, units, is_certain }));
            }
        }
        // "An accident ahead" is no "accident".
        let spans: Vec<_> =
            dangers.iter().filter(|found| found.is_certain).map(|found| (found.danger, found.units.clone())).collect();
        dangers.retain(|DangerMatch { danger, units, .. }| {
            !spans.iter().any(|(other, span)| {
                other != danger && span.len() > units.len() && span.start <= units.start && units.end <= span.end
            })
        });
        dangers
    }

    /// Whether the sentence is mainly a supposition or a title, so that no likeness to an example counts.
    pub(super) fn is_hypothetical(&self) -> bool {
        let unmeant = self.moods.iter().filter(|mood| matches!(mood, Mood::Supposed | Mood::Quoted));
        2 * unmeant.count() >= self.moods.len()
    }

    pub(super) fn mood(&self, units: &Range<usize>) -> Mood {
        if self.starts(Cue::SupposingAfter, units.end) { Mood::Supposed } else { self.moods[units.start] }
    }

    pub(super) fn is_past(&self) -> bool {
        self.has(Cue::AllClear) || (self.has(Cue::Past) && !self.has(Cue::Now))
    }

    /// Where the request at `at` begins, with the "please" or "I need to" before it.
    pub(super) fn lead_start(&self, mut at: usize) -> usize {
        for _ in 0..MAX_LEADS {
            let Some(lead) = self.ending_before(Cue::Order, at, 0) else { break };
            at = lead.start;
        }
        at
    }

    /// Whether the words before a request make it a question, a denial or a report.
    pub(super) fn is_indirect(&self, at: usize, dangers: &[DangerMatch]) -> bool {
        let at = self.lead_start(at);
        let is_no_danger =
            |cue: &Range<usize>| dangers.iter().all(|danger| danger.units.end <= cue.start || at < danger.units.end);
        let cues = [(Cue::Hedge, 0), (Cue::Indirect, INDIRECT_REACH)];
        cues.into_iter().filter_map(|(cue, reach)| self.ending_before(cue, at, reach)).any(|cue| is_no_danger(&cue))
    }

    pub(super) fn has(&self, cue: Cue) -> bool {
        !self.all(cue.term()).is_empty()
    }

    pub(super) fn is_only(&self, cue: Cue) -> bool {
        self.all(cue.term()).iter().any(|units| self.is_whole(units))
    }

    pub(super) fn starts(&self, cue: Cue, at: usize) -> bool {
        !self.starting_in(cue.term(), at..at + 1).is_empty()
    }

    pub(super) fn starting_in(&self, term: Term, units: Range<usize>) -> &[Range<usize>] {
        let all = self.all(term);
        let first = |at| all.partition_point(|phrase| phrase.start < at);
        &all[first(units.start)..first(units.end.max(units.start))]
    }

    /// The earliest such phrase that ends within `reach` before `at`, with no pause between.
    pub(super) fn ending_before(&self, cue: Cue, at: usize, reach: usize) -> Option<Range<usize>> {
        const LONGEST_CUE: usize = 8;
        let near = self.starting_in(cue.term(), at.saturating_sub(reach + LONGEST_CUE)..at);
        let reaches =
            |end| end <= at && self.width(end..at) <= reach && !(end..at).any(|at| self.utterance.is_pause(at));
        near.iter().find(|units| reaches(units.end)).cloned()
    }

    pub(super) fn find(&self, phrasing: &Phrasing) -> Vec<Match> {
        let whole = self.all(phrasing.alone).iter().filter(|units| self.is_whole(units));
        let mut found: Vec<_> = whole.map(|units| Match { units: units.clone(), is_tight: true }).collect();
        for (first, rest) in phrasing.signs.iter().filter_map(|sign| sign.split_first()) {
            for units in self.all(*first) {
                let rest = self.follow(rest, units.end);
                found.extend(rest.map(|(is_tight, end)| Match { units: units.start..end, is_tight }));
            }
        }
        found
    }

    /// Whether `parts` follow tightly, and where they end, if each follows closely with no denial between.
    fn follow(&self, parts: &[Term], from: usize) -> Option<(bool, usize)> {
        let Some((next, rest)) = parts.split_first() else { return Some((true, from)) };
        let is_denied = |to| self.starting_in(Cue::Denial.term(), from..to).iter().any(|denial| denial.end <= to);
        let near = self.starting_in(*next, from..from + MAX_GAP + 1).iter();
        let near = near.filter(|units| self.width(from..units.start) <= MAX_GAP && !is_denied(units.start));
        let whole = |units: &Range<usize>| {
            let (is_tight, end) = self.follow(rest, units.end)?;
            Some((is_tight && self.is_filler(from..units.start), end))
        };
        near.filter_map(whole).max()
    }

    fn is_filler(&self, units: Range<usize>) -> bool {
        let fillers = self.starting_in(Cue::Filler.term(), units.clone());
        units.into_iter().all(|at| fillers.iter().any(|filler| filler.contains(&at)))
    }

    pub(super) fn opens_a_clause(&self, at: usize) -> bool {
        at == self.utterance.skip_marks(0) || self.utterance.is_pause(at - 1)
    }

    /// The next pause from `at` on, or the end.
    pub(super) fn clause_end(&self, at: usize) -> usize {
        (at..self.utterance.len()).find(|&at| self.utterance.is_pause(at)).unwrap_or(self.utterance.len())
    }

    pub(super) fn all(&self, term: Term) -> &[Range<usize>] {
        self.phrases.get(&term).map_or(&[], Vec::as_slice)
    }

    fn is_whole(&self, units: &Range<usize>) -> bool {
        units.start == self.utterance.skip_marks(0) && self.utterance.ends_at(units.end)
    }

    fn width(&self, units: Range<usize>) -> usize {
        units.map(|at| if self.utterance.unit(at).starts_with(|c: char| c.is_ascii_alphabetic()) { 2 } else { 1 }).sum()
    }
}
