//! Removes lines that tell a driver nothing: the printer's codes for figures, and stock cross-references.

use std::collections::{HashMap, HashSet};

use crate::{Block, BlockKind};

/// A few lone codes are the names of parts.
const MIN_FIGURE_CODES: usize = 5;
const MIN_STOCK_REPEATS: usize = 20;
const MIN_STOCK_BYTES: usize = 60;

/// Removes the lines that hold only codes such as `SCE0653`, from a document that has many.
pub(crate) fn drop_figure_codes<L>(pages: &mut [Vec<L>], text: fn(&L) -> &str) {
    let holds_codes = |line: &str| line.split(' ').all(is_figure_code);
    let codes: HashSet<&str> = pages.iter().flatten().map(text).filter(|line| holds_codes(line)).collect();
    if codes.len() >= MIN_FIGURE_CODES {
        pages.iter_mut().for_each(|lines| lines.retain(|line| !holds_codes(text(line))));
    }
}

/// It takes three letters, since `CR2032` is a battery.
fn is_figure_code(word: &str) -> bool {
    let letters = word.bytes().take_while(u8::is_ascii_uppercase).count();
    let digits = word.bytes().skip(letters).take_while(u8::is_ascii_digit).count();
    let suffix = &word[letters + digits..];
    (3..=5).contains(&letters)
        && (4..=7).contains(&digits)
        && suffix.len() <= 2
        && suffix.bytes().all(|byte| byte.is_ascii_uppercase())
}

/// Removes a cross-reference that opens dozens of sections in the same words.
pub(crate) fn drop_stock_references(pages: &mut [Vec<Block>]) {
    let is_reference = |block: &Block| {
        let is_plain = block.kind == BlockKind::Paragraph && block.figures.is_empty();
        is_plain && block.text.len() >= MIN_STOCK_BYTES && block.text.contains('⇒')
    };
    let mut counts: HashMap<String, usize> = HashMap::new();
    for pair in pages.iter().flat_map(|blocks| blocks.windows(2)) {
        if matches!(pair[0].kind, BlockKind::Heading { .. }) && is_reference(&pair[1]) {
            *counts.entry(pair[1].text.clone()).or_default() += 1;
        }
    }
    counts.retain(|_, count| *count >= MIN_STOCK_REPEATS);
    for blocks in pages {
        blocks.retain(|block| !(is_reference(block) && counts.contains_key(&block.text)));
    }
}

/// Removes running headers that a converter took for headings: `412 5-3. Maintenance`.
pub(crate) fn drop_headers_set_as_headings(pages: &mut [Vec<Block>]) {
    /// A lower number may be that of a chapter or a step.
    const MIN_PAGE: usize = 30;
    const MAX_OFFSET: usize = 4;
    for (page, blocks) in pages.iter_mut().enumerate().skip(MIN_PAGE) {
        let is_page = |word: &str| word.parse().is_ok_and(|number: usize| number.abs_diff(page) <= MAX_OFFSET);
        blocks.retain(|block| block.level().is_none() || !block.text.split(' ').next().is_some_and(is_page));
    }
}

/// Removes a page's closing gallery: a heading over pictures, whose descriptions repeat the captions in the text.
pub(crate) fn drop_galleries(pages: &mut [Vec<Block>], descriptions: &HashSet<String>) {
    let gallery = |blocks: &[Block]| {
        let pictures = blocks.iter().rev().take_while(|block| descriptions.contains(&block.text)).count();
        let start = blocks.len().checked_sub(pictures + 1).filter(|_| pictures > 0)?;
        matches!(blocks[start].kind, BlockKind::Heading { .. }).then_some(start)
    };
    let mut counts: HashMap<String, usize> = HashMap::new();
    for title in pages.iter().filter_map(|blocks| Some(&blocks[gallery(blocks)?].text)) {
        *counts.entry(title.clone()).or_default() += 1;
    }
    for blocks in pages {
        let is_stock = |start: &usize| counts.get(&blocks[*start].text).is_some_and(|&count| count >= 3);
        let Some(start) = gallery(blocks).filter(is_stock) else { continue };
        let pictures = blocks.split_off(start);
        let mut captions: HashMap<String, usize> = blocks.iter().map(|block| block.text.clone()).zip(0..).collect();
        for picture in pictures.into_iter().skip(1) {
            let index = *captions.entry(picture.text.clone()).or_insert(blocks.len());
            match blocks.get_mut(index) {
                Some(caption) => caption.figures.extend(picture.figures),
                None => blocks.push(picture),
            }
        }
    }
}
