//! From pages to sections, which give context, and their passages, which are searched.

mod cuts;
mod pieces;

pub(crate) use pieces::{MAX_SIZE, sentences, size};

use serde::{Deserialize, Serialize};

use crate::writing::starts_list_item;
use crate::{Block, BlockKind, Document, Page};

/// The size that passages aim at, in Latin characters.
pub const PASSAGE_CHARS: usize = pieces::TARGET_SIZE / 2;
/// More headings in a row than this are a list or a table in bold type.
const MAX_STACKED_HEADINGS: usize = 4;
/// A document with fewer may be one chapter, whose title names the subject.
const MIN_HEADINGS_UNDER_A_TITLE: usize = 100;
/// The path is copied to every passage under it, so of a longer one only the inner headings are kept.
const MAX_PATH_HEADINGS: usize = 12;
const MAX_PATH_BYTES: usize = 2 * MAX_HEADING_BYTES;
const MAX_HEADING_BYTES: usize = 300;

/// The text under one heading. It has at least one passage.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Section {
    /// Outermost first. Empty for text before the first heading.
    pub heading_path: Vec<String>,
    pub page: u32,
    pub page_end: u32,
    pub passages: Vec<Passage>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Passage {
    pub page: u32,
    pub page_label: Option<String>,
    /// An exact part of [`Page::text`], without the section's heading: at most 600 characters, or 240 in Chinese.
    pub text: String,
    /// Whether it is a table's row, which must be read from its start.
    pub is_row: bool,
    /// The figures beside it, by their index in [`Document::figures`].
    pub figures: Vec<usize>,
}

/// Cuts a document into sections and passages, in reading order.
pub fn chunk(document: &Document) -> Vec<Section> {
    chunk_to(document, PASSAGE_CHARS)
}

/// As [`chunk`], with passages of about so many Latin characters. A table's row stays whole.
pub fn chunk_to(document: &Document, characters: usize) -> Vec<Section> {
    let mut chunker = Chunker { target: 2 * characters.max(1), title: title(document), ..Chunker::default() };
    let pages: Vec<&Page> = document.pages.iter().filter(|page| !page.blocks.is_empty()).collect();
    for (index, page) in pages.iter().enumerate() {
        // Left and right pages may carry different heads, so a new chapter differs from both.
        let recent = &pages[index.saturating_sub(2)..index];
        let differs = |other: &&Page| other.chapter.is_some() && other.chapter != page.chapter;
        if page.navigation || page.starts_topic || (page.chapter.is_some() && recent.iter().all(differs)) {
            chunker.headings.clear();
        }
        if !page.navigation {
            chunker.add_page(page, pages.get(index + 1).copied());
        }
    }
    chunker.sections
}

#[derive(Default)]
struct Chunker<'a> {
    target: usize,
    title: Option<(u8, &'a str)>,
    sections: Vec<Section>,
    /// The open headings with their levels.
    headings: Vec<(u8, &'a str)>,
    is_new_section: bool,
    /// A heading is in no passage, so its figures wait for the text under it.
    waiting_figures: Vec<usize>,
}

impl<'a> Chunker<'a> {
    fn add_page(&mut self, page: &'a Page, next: Option<&Page>) {
        let text_follows = next.is_some_and(|next| {
            !next.navigation && next.chapter == page.chapter && next.blocks.first().and_then(level).is_none()
        });
        let mut rest = page.blocks.as_slice();
        while !rest.is_empty() {
            let (headings, after) = rest.split_at(rest.iter().take_while(|block| level(block).is_some()).count());
            let (text, after) = after.split_at(after.iter().take_while(|block| level(block).is_none()).count());
            // Headings with no text under them are kept as text, so that no words are lost.
            if text.is_empty() && !text_follows {
                self.open(&headings[..1]);
                self.add_text(page, headings);
            } else {
                let (idle, stack) = headings.split_at(headings.len() - stacked(headings));
                if !idle.is_empty() {
                    self.open(&idle[..1]);
                    self.add_text(page, idle);
                }
                self.open(stack);
                self.add_text(page, text);
            }
            rest = after;
        }
    }

    /// Each heading of a stack is part of the one above it, even where their levels are the same.
    fn open(&mut self, stack: &'a [Block]) {
        let Some(top) = stack.first().and_then(level) else { return };
        self.headings.truncate(self.headings.iter().take_while(|&&(open, _)| open < top).count());
        self.headings.extend(stack.iter().filter_map(|heading| Some((level(heading)?, heading.text.as_str()))));
        self.is_new_section = true;
        self.waiting_figures = stack.iter().flat_map(|heading| &heading.figures).copied().collect();
    }

    fn add_text(&mut self, page: &Page, blocks: &[Block]) {
        let mut passages = Vec::new();
        // Each row is a passage: it is complete in itself, and a search would miss it among its neighbours.
        for run in blocks.chunk_by(|a, b| a.kind != BlockKind::TableRow && b.kind != BlockKind::TableRow) {
            let is_row = run[0].kind == BlockKind::TableRow;
            let found = cuts::passages(run, self.target).into_iter();
            for (text, figures) in found.filter(|(text, _)| text.contains(char::is_alphanumeric)) {
                passages.push(Passage { page: page.number, page_label: page.label.clone(), text, is_row, figures });
            }
        }
        let Some(first) = passages.first_mut() else { return };
        self.waiting_figures.retain(|figure| !first.figures.contains(figure));
        first.figures.splice(0..0, self.waiting_figures.drain(..));
        let is_new = std::mem::take(&mut self.is_new_section);
        let headings = self.headings.iter().filter(|&&open| Some(open) != self.title || self.headings.len() == 1);
        let titles = page.chapter.as_deref().into_iter().chain(headings.map(|&(_, title)| title));
        let mut bytes = 0;
        let inner = titles.rev().take(MAX_PATH_HEADINGS).take_while(|title| {
            bytes += title.len();
            bytes <= MAX_PATH_BYTES
        });
        let mut heading_path: Vec<String> = inner.map(str::to_owned).collect();
        heading_path.reverse();
        heading_path.dedup_by(|a, b| a.eq_ignore_ascii_case(b));
        match self.sections.last_mut() {
            Some(section) if !is_new && section.heading_path == heading_path => {
                section.page_end = page.number;
                section.passages.extend(passages);
            }
            _ => self.sections.push(Section { heading_path, page: page.number, page_end: page.number, passages }),
        }
    }
}

/// The heading that a whole manual stands under. It says nothing of any section, and would crowd out what does.
fn title(document: &Document) -> Option<(u8, &str)> {
    let blocks = document.pages.iter().flat_map(|page| &page.blocks);
    let mut headings = blocks.filter_map(|block| Some((level(block)?, block.text.as_str())));
    let (first, others) = (headings.next()?, Vec::from_iter(headings));
    (others.len() >= MIN_HEADINGS_UNDER_A_TITLE && others.iter().all(|other| other.0 > first.0)).then_some(first)
}

/// How many of a run's last headings are nested above the text that follows.
fn stacked(headings: &[Block]) -> usize {
    let leads_down = |pair: &&[Block]| {
        let both_numbered = pair.iter().all(|heading| starts_list_item(&heading.text));
        level(&pair[0]) < level(&pair[1]) || (level(&pair[0]) == level(&pair[1]) && !both_numbered)
    };
    (1 + headings.windows(2).rev().take_while(leads_down).count()).min(MAX_STACKED_HEADINGS).min(headings.len())
}

fn level(block: &Block) -> Option<u8> {
    match block.kind {
        // A heading goes into the path of every passage under it, so a paragraph marked as one is text.
        BlockKind::Heading { level } if block.text.len() <= MAX_HEADING_BYTES => Some(level),
        _ => None,
    }
}
