//! Runs of whole sentences from passages, and how they are joined into the text of an answer.

use std::ops::Range;

use glovebox_store::Passage;
use glovebox_text::sentences;

use crate::search::Candidate;
use crate::text::{Query, is_warning, opens_a_ban};

/// A longer heading is a sentence that was mistaken for one.
const MAX_HEADING_CHARS: usize = 60;
/// Marks where text was left out between two parts of a section.
const GAP: &str = " …";

#[derive(Clone)]
pub(super) struct Excerpt<'a> {
    pub passage: &'a Passage,
    pub bytes: Range<usize>,
}

impl<'a> Excerpt<'a> {
    /// The sentence that answers, with as many around it as fit. None if not even that one does.
    pub(super) fn best(candidate: &'a Candidate, query: &Query, max_chars: usize) -> Option<Self> {
        let passage = &candidate.passage;
        let all = sentences(&passage.text);
        let mut run = Self { passage, bytes: candidate.best_sentence(query) };
        let mut grow = |sentence: &Range<usize>| {
            let grown = Self { passage, bytes: run.bytes.start.min(sentence.start)..run.bytes.end.max(sentence.end) };
            let fits = grown.chars() <= max_chars;
            if fits {
                run = grown;
            }
            fits
        };
        let focus = candidate.best_sentence(query);
        let (before, after) = all.split_at(all.partition_point(|sentence| sentence.end <= focus.start));
        // A row is read from its start.
        let first = if passage.is_row { before.first() } else { before.last() };
        if !grow(&focus) {
            return None;
        }
        first.into_iter().all(&mut grow);
        after.iter().all(&mut grow);
        before.iter().rev().all(&mut grow);
        Some(run)
    }

    /// The first sentences within these bytes.
    pub(super) fn opening(passage: &'a Passage, bytes: Range<usize>, max_chars: usize) -> Option<Self> {
        passage.text.get(bytes.clone())?;
        let part = Self { passage, bytes };
        let start = part.sentences().next()?.bytes.start;
        let openings = part.sentences().map(|last| Self { passage, bytes: start..last.bytes.end });
        openings.take_while(|opening| opening.chars() <= max_chars).last()
    }

    /// The fallback if not even one sentence fits. It ends between words, so that no figure loses a digit.
    pub(super) fn cut(passage: &'a Passage, from: usize, max_chars: usize) -> Self {
        let text = passage.text[from..].trim_start();
        let start = passage.text.len() - text.len();
        let limit = text.char_indices().nth(max_chars.max(1)).map_or(text.len(), |(at, _)| at);
        let end = text[..limit].trim_end_matches(|c: char| c.is_ascii_graphic()).trim_end().len();
        Self { passage, bytes: start..start + if end == 0 { limit } else { end } }
    }

    /// The warning on the line after this excerpt's last, which may be the first of the `next` passage.
    pub(super) fn warning(&self, next: Option<&'a Passage>, max_chars: usize) -> Option<Self> {
        let (passage, start) = match self.passage.text[self.bytes.end..].find('\n') {
            Some(end_of_line) => (self.passage, self.bytes.end + end_of_line + 1),
            None => (next?, 0),
        };
        let line = passage.text[start..].lines().next()?;
        // A label alone heads a list.
        let is_a_label = line.split_once([':', '：', '!', '！']).is_none_or(|(_, rest)| rest.trim().is_empty());
        let end = if is_a_label { passage.text.len() } else { start + line.len() };
        let says_more = |found: &Self| !is_a_label || found.text().len() > line.len();
        Self::opening(passage, start..end, max_chars).filter(|found| is_warning(line) && says_more(found))
    }

    pub(super) fn sentences(&self) -> impl Iterator<Item = Self> + use<'a> {
        let (passage, start) = (self.passage, self.bytes.start);
        sentences(self.text()).into_iter().map(move |own| Self { passage, bytes: start + own.start..start + own.end })
    }

    /// With the rest of its last sentence, which a [`cut`](Self::cut) has left out.
    pub(super) fn uncut(self) -> Self {
        let last = sentences(&self.passage.text).into_iter().find(|sentence| sentence.end >= self.bytes.end);
        Self { bytes: self.bytes.start..last.map_or(self.bytes.end, |last| last.end), ..self }
    }

    /// The cells of a row, or of a part of one.
    pub(super) fn cells(&self) -> Vec<Self> {
        let mut start = self.bytes.start;
        let cell = |cell: &str| {
            let bytes = start + cell.len() - cell.trim_start().len()..start + cell.trim_end_matches([';', '；']).len();
            start += cell.len();
            Self { passage: self.passage, bytes }
        };
        self.text().split_inclusive([';', '；']).map(cell).filter(|cell| !cell.bytes.is_empty()).collect()
    }

    pub(super) fn is_the_first_of_several_cells(&self) -> bool {
        self.bytes.start == 0 && self.passage.text[self.bytes.end..].starts_with([';', '；'])
    }

    /// The whole line in which it starts.
    pub(super) fn line(&self) -> &'a str {
        let text = &self.passage.text;
        text[text[..self.bytes.start].rfind('\n').map_or(0, |end| end + 1)..].lines().next().unwrap_or_default()
    }

    pub(super) fn is_in_a_list(&self) -> bool {
        self.line().starts_with('•') || step_number(self.line()).is_some()
    }

    /// The lead-in of its list, if that turns the items round: "Never do any of these:".
    pub(super) fn ban_over(&self, neighbours: &'a [Passage]) -> Option<Self> {
        let Passage { number, section, .. } = self.passage;
        let earlier = neighbours.iter().filter(|other| other.section == *section && other.number < *number);
        let earlier = earlier.map(|passage| Self { passage, bytes: 0..passage.text.len() });
        let before = earlier.chain([Self { passage: self.passage, bytes: 0..self.bytes.start }]);
        let lead_in = before.flat_map(|part| part.sentences()).filter(|sentence| !sentence.is_in_a_list()).last();
        lead_in.filter(|lead_in| self.is_in_a_list() && opens_a_ban(lead_in.text()))
    }

    /// The room that it takes beside another excerpt of its section.
    pub(super) fn chars_as_an_addition(&self) -> usize {
        self.chars() + GAP.chars().count() + 1
    }

    /// Whether the next numbered step of its section goes on from an earlier one.
    pub(super) fn has_steps_after(&self, neighbours: &[Passage]) -> bool {
        let Passage { number, section, text, is_row, .. } = self.passage;
        let later = neighbours.iter().filter(|other| other.section == *section && other.number > *number);
        let mut lines = text[self.bytes.end..].lines().skip(1).chain(later.flat_map(|other| other.text.lines()));
        !is_row && lines.find_map(step_number).is_some_and(|step| step > 1)
    }

    pub(super) fn overlaps(&self, other: &Self) -> bool {
        let Self { passage, bytes } = self;
        passage.number == other.passage.number && bytes.start < other.bytes.end && other.bytes.start < bytes.end
    }

    pub(super) fn text(&self) -> &'a str {
        &self.passage.text[self.bytes.clone()]
    }

    pub(super) fn chars(&self) -> usize {
        self.text().chars().count()
    }

    pub(super) fn is_cut_short(&self) -> bool {
        self.bytes.end < self.passage.text.trim_end().len()
    }

    /// Whether `next` continues where this ends. Rows count as adjacent.
    pub(super) fn leads_to(&self, next: &Self) -> bool {
        if next.passage.number == self.passage.number {
            return self.passage.text.get(self.bytes.end..next.bytes.start).is_some_and(|gap| gap.trim().is_empty());
        }
        let follows = next.passage.number == self.passage.number + 1 || next.passage.is_row;
        !self.is_cut_short() && follows && next.bytes.start == 0
    }
}

/// Writes each section under its heading, in reading order. The first excerpt's section comes first.
pub(super) fn joined(excerpts: &[Excerpt]) -> String {
    let mut ordered: Vec<_> = excerpts.iter().collect();
    let place = |section| excerpts.iter().position(|excerpt| excerpt.passage.section == section);
    // Rows are in no order that matters, and the best is to be heard first.
    let within = |own: &Excerpt| (!excerpts[0].passage.is_row).then_some((own.passage.number, own.bytes.start));
    ordered.sort_by_key(|excerpt| (place(excerpt.passage.section), within(excerpt)));
    let mut text = String::new();
    for section in ordered.chunk_by(|a, b| a.passage.section == b.passage.section) {
        if let Some(heading) = heading(section[0].passage).filter(|heading| !section[0].text().starts_with(heading)) {
            text += &format!("{heading}\n");
        }
        for (place, excerpt) in section.iter().enumerate() {
            let has_gap = section.get(place + 1).is_some_and(|next| !excerpt.leads_to(next));
            text += &format!("{}{}\n", excerpt.text(), if has_gap { GAP } else { "" });
        }
    }
    text.pop();
    text
}

pub(super) fn step_number(line: &str) -> Option<u8> {
    let (number, rest) = line.split_once(['.', ')', '、'])?;
    number.parse().ok().filter(|_| !rest.starts_with(char::is_numeric))
}

fn heading(passage: &Passage) -> Option<&str> {
    passage.headings.last().map(String::as_str).filter(|heading| heading.chars().count() <= MAX_HEADING_CHARS)
}

/// The most that [`joined`] adds for one excerpt: its heading, two line breaks, and a gap.
pub(super) fn frame_chars(passage: &Passage) -> usize {
    heading(passage).map_or(0, |heading| heading.chars().count()) + 2 + GAP.chars().count()
}
