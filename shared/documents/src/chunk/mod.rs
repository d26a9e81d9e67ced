//! From pages to sections, which give context, and their passages, which are searched.

mod cuts;
mod pieces;

use serde::{Deserialize, Serialize};

use crate::{Block, BlockKind, Document, Page};

/// Goes up whenever the same bytes would give other passages, be it through reading, cleaning or cutting.
pub const CHUNKER_VERSION: u32 = 1;

/// More headings in a row than this are a list or a table in bold type.
const MAX_STACKED_HEADINGS: usize = 3;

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
}

/// Cuts a document into sections and passages, in reading order.
pub fn chunk(document: &Document) -> Vec<Section> {
    let mut chunker = Chunker::default();
    let pages: Vec<&Page> = document.pages.iter().filter(|page| !page.blocks.is_empty()).collect();
    for (index, page) in pages.iter().enumerate() {
        // Left and right pages may carry different heads, so a new chapter differs from both.
        let recent = &pages[index.saturating_sub(2)..index];
        let differs = |other: &&Page| other.chapter.is_some() && other.chapter != page.chapter;
        if page.navigation || (page.chapter.is_some() && recent.iter().all(differs)) {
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
    sections: Vec<Section>,
    /// The open headings with their levels.
    headings: Vec<(u8, &'a str)>,
    /// How many of the last headings have no text under them yet.
    unused: usize,
}

impl<'a> Chunker<'a> {
    fn add_page(&mut self, page: &'a Page, next: Option<&Page>) {
        let text_follows = next.is_some_and(|next| {
            !next.navigation && next.chapter == page.chapter && next.blocks.first().and_then(level).is_none()
        });
        let mut rest = page.blocks.as_slice();
        while !rest.is_empty() {
            let headings = rest.iter().take_while(|block| level(block).is_some()).count();
            let end = headings + rest[headings..].iter().take_while(|block| level(block).is_none()).count();
            // Headings that head nothing are kept as text, so that no words are lost.
            let heads_text = headings < end || text_follows;
            let opened =
                if heads_text && headings <= MAX_STACKED_HEADINGS { headings } else { usize::from(headings > 1) };
            rest[..opened].iter().for_each(|heading| self.open(heading));
            if opened == 0 && headings == 1 {
                self.open(&rest[0]);
            }
            self.add_text(page, &rest[opened..end]);
            rest = &rest[end..];
        }
    }

    fn open(&mut self, heading: &'a Block) {
        let Some(level) = level(heading) else { return };
        // A heading right under another is part of it, whatever their levels say.
        if self.unused == 0 {
            let above = self.headings.iter().take_while(|&&(open, _)| open < level).count();
            self.headings.truncate(above);
        }
        self.headings.push((level, &heading.text));
        self.unused += 1;
    }

    fn add_text(&mut self, page: &Page, blocks: &[Block]) {
        if blocks.is_empty() {
            return;
        }
        let is_new = std::mem::take(&mut self.unused) > 0;
        let mut passages = cuts::passages(blocks)
            .into_iter()
            .filter(|text| text.contains(char::is_alphanumeric))
            .map(|text| Passage { page: page.number, page_label: page.label.clone(), text })
            .peekable();
        if passages.peek().is_none() {
            return;
        }
        let titles = page.chapter.as_deref().into_iter().chain(self.headings.iter().map(|&(_, title)| title));
        let mut heading_path: Vec<String> = titles.map(str::to_owned).collect();
        heading_path.dedup_by(|a, b| a.eq_ignore_ascii_case(b));
        match self.sections.last_mut() {
            Some(section) if !is_new && section.heading_path == heading_path => {
                section.page_end = page.number;
                section.passages.extend(passages);
            }
            _ => {
                let passages = passages.collect();
                self.sections.push(Section { heading_path, page: page.number, page_end: page.number, passages });
            }
        }
    }
}

fn level(block: &Block) -> Option<u8> {
    match block.kind {
        // A heading goes into the path of every passage under it, so a paragraph marked as one is text.
        BlockKind::Heading { level } if block.text.len() <= 300 => Some(level),
        _ => None,
    }
}
