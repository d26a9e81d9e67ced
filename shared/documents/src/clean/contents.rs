//! The contents and the index as evidence for headings: a line that they name, on the page that they give.

use std::collections::{HashMap, HashSet};

use crate::clean::navigation;
use crate::writing::{could_be_title, is_cjk, is_closed};
use crate::{Block, BlockKind, Format, Page};

const MAX_TITLE_WIDTH: usize = 90;
const MAX_ENTRY_BYTES: usize = 400;
/// In plain text: below numbered headings, and above those that only their shape shows.
const TEXT_LEVEL: u8 = 4;

/// Titles by the page that they are said to be on.
type Entries = HashMap<String, HashSet<String>>;

pub(crate) fn mark_headings(pages: &mut [Page], format: Format) {
    let (front, back) = pages.split_at(pages.len().div_ceil(2));
    let contents = entries(front);
    let index = entries(back);
    let is_named = |entries: &Entries, page: &str, block: &Block| {
        could_be_title(&block.text, MAX_TITLE_WIDTH)
            && entries.get(page).is_some_and(|titles| titles.contains(&letters(&block.text)))
    };
    let mut levels = Vec::new();
    for page in pages.iter().filter(|page| !page.navigation) {
        let name = name(page);
        levels.extend(page.blocks.iter().filter(|block| is_named(&contents, &name, block)).filter_map(Block::level));
    }
    levels.sort_unstable();
    let minor = pages.iter().flat_map(|page| &page.blocks).filter_map(Block::level).max().unwrap_or(TEXT_LEVEL);
    let major =
        if format == Format::Text { TEXT_LEVEL } else { levels.get(levels.len() / 2).copied().unwrap_or(minor) };

    for page in pages.iter_mut().filter(|page| !page.navigation) {
        let name = name(page);
        // A title may come again on its page, as the head of a table or the label of a figure.
        let headings = page.blocks.iter().filter(|block| format != Format::Text && block.level().is_some());
        let mut seen: HashSet<String> = headings.map(|block| letters(&block.text)).collect();
        for at in 0..page.blocks.len() {
            let block = &page.blocks[at];
            let is_over_text = page.blocks.get(at + 1).is_some_and(|next| is_closed(&next.text));
            let is_paragraph = block.kind == BlockKind::Paragraph;
            let may_rise = format == Format::Text && block.level().is_some_and(|level| level > major);
            let level = if (is_paragraph || may_rise) && is_named(&contents, &name, block) {
                major
            } else if is_paragraph && is_over_text && is_named(&index, &name, block) {
                minor
            } else {
                continue;
            };
            if seen.insert(letters(&block.text)) {
                page.blocks[at].kind = BlockKind::Heading { level };
            }
        }
    }
    if format != Format::Pdf {
        mark_lost_titles(pages, &contents, major);
    }
}

/// Where listed topics start new pages, one whose title is missing still ends the topic before it.
fn mark_lost_titles(pages: &mut [Page], contents: &Entries, level: u8) {
    const MIN_FOUND: usize = 5;
    let place = |page: &Page| {
        let titles = contents.get(&name(page))?;
        page.blocks.iter().position(|block| block.level().is_some() && titles.contains(&letters(&block.text)))
    };
    let places: Vec<Option<usize>> = pages.iter().map(place).collect();
    let found = places.iter().flatten().count();
    if found < MIN_FOUND || places.iter().flatten().filter(|&&place| place <= 1).count() * 4 < found * 3 {
        return;
    }
    let mut is_pending = false;
    for (page, place) in pages.iter_mut().zip(places) {
        is_pending |= place.is_none() && contents.contains_key(&name(page));
        let Some(first) = page.blocks.first() else { continue };
        page.starts_topic |= std::mem::take(&mut is_pending) && first.level().is_none_or(|own| own > level);
    }
}

fn name(page: &Page) -> String {
    page.label.clone().unwrap_or_else(|| page.number.to_string())
}

fn letters(title: &str) -> String {
    title.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase).collect()
}

/// Parts a page number from a title that follows it directly.
fn spaced(line: &str) -> String {
    let mut text = String::with_capacity(line.len());
    for c in line.chars() {
        if c.is_alphabetic() && text.ends_with(|last: char| last.is_ascii_digit()) {
            text.push(' ');
        }
        text.push(c);
    }
    text
}

/// A line may hold several columns, with the numbers before or after the titles. A wrong reading matches no text.
fn entries(pages: &[Page]) -> Entries {
    let mut entries = Entries::new();
    let is_number = |word: &str| word.starts_with(|c: char| c.is_ascii_digit()) && !word.contains(char::is_alphabetic);
    for page in pages {
        let listed = page.blocks.iter().skip_while(|block| !page.navigation && !navigation::is_title(&block.text));
        for block in listed.filter(|block| block.text.len() <= MAX_ENTRY_BYTES || block.text.contains(is_cjk)) {
            let text = spaced(&block.text);
            let words: Vec<&str> = text.split([' ', ',']).filter(|word| !word.is_empty()).collect();
            let parts: Vec<_> = words.chunk_by(|a, b| is_number(a) == is_number(b)).collect();
            for pair in parts.windows(2) {
                let (numbers, title) = if is_number(pair[0][0]) { (pair[0], pair[1]) } else { (pair[1], pair[0]) };
                let title = letters(&title.concat());
                for number in numbers.iter().take(8).filter(|_| title.len() <= MAX_ENTRY_BYTES) {
                    entries.entry((*number).to_owned()).or_default().insert(title.clone());
                }
            }
        }
    }
    entries
}
