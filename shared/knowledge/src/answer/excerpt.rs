//! Runs of whole sentences from passages, and how they are joined into the text of an answer.

use std::ops::Range;

use glovebox_store::Passage;
use glovebox_text::sentences;

use crate::search::window;
use crate::text::Query;

const WARNINGS: [&str; 7] = ["warning", "caution", "danger", "警告", "注意", "小心", "危险"];
/// A longer heading is a sentence that was mistaken for one.
const MAX_HEADING_CHARS: usize = 60;
/// Marks where the manual's text was left out.
const GAP: &str = " …";

#[derive(Clone)]
pub(super) struct Excerpt<'a> {
    pub passage: &'a Passage,
    pub bytes: Range<usize>,
}

impl<'a> Excerpt<'a> {
    /// The run of sentences that holds most of the question.
    pub(super) fn best(passage: &'a Passage, query: &Query, max_chars: usize) -> Option<Self> {
        Some(Self { passage, bytes: window::best_run(passage, query, max_chars)? })
    }

    /// The first sentences within these bytes.
    pub(super) fn opening(passage: &'a Passage, bytes: Range<usize>, max_chars: usize) -> Option<Self> {
        let part = passage.text.get(bytes.clone())?;
        let run = window::run(part, &sentences(part), max_chars)?;
        Some(Self { passage, bytes: bytes.start + run.start..bytes.start + run.end })
    }

    /// The fallback if not even one sentence fits. It ends between words, so that no figure loses a digit.
    pub(super) fn cut(passage: &'a Passage, from: usize, max_chars: usize) -> Self {
        let text = passage.text[from..].trim_start();
        let start = passage.text.len() - text.len();
        let limit = text.char_indices().nth(max_chars).map_or(text.len(), |(at, _)| at);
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
        let label = line.split([':', '：', '!', '！']).next()?.trim_matches(|c: char| !c.is_alphabetic());
        // A label alone heads a list.
        let end = if line.len() <= label.len() + 4 { passage.text.len() } else { start + line.len() };
        let warning =
            Self::opening(passage, start..end, max_chars).filter(|found| found.text().len() > label.len() + 4);
        warning.filter(|_| WARNINGS.iter().any(|word| word.eq_ignore_ascii_case(label)))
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
            let has_gap = section.get(place + 1).map_or(excerpt.is_cut_short(), |next| !excerpt.leads_to(next));
            text += &format!("{}{}\n", excerpt.text(), if has_gap { GAP } else { "" });
        }
    }
    text.pop();
    text
}

fn heading(passage: &Passage) -> Option<&str> {
    passage.headings.last().map(String::as_str).filter(|heading| heading.chars().count() <= MAX_HEADING_CHARS)
}

/// The most that [`joined`] adds for one excerpt: its heading, two line breaks, and a gap on either side.
pub(super) fn frame_chars(passage: &Passage) -> usize {
    heading(passage).map_or(0, |heading| heading.chars().count()) + 2 + 2 * GAP.chars().count()
}
