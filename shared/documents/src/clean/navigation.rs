//! Finds the contents and the index, which would match every search and answer none.

use crate::clean::characters::LEADER;
use crate::writing::{ends_sentence, text_width};
use crate::{BlockKind, Page};

const TITLES: [&str; 8] =
    ["contents", "table of contents", "index", "alphabetical index", "目录", "目錄", "索引", "字母索引"];
const MIN_ENTRIES: usize = 3;

pub(crate) fn mark(pages: &mut [Page]) {
    // Printed numbers may run ahead of the file's, but a table of sizes and weights runs further.
    let last_label = pages.iter().filter_map(|page| page.label.as_ref()?.parse().ok()).max().unwrap_or(0);
    let last_page = pages.len().max(last_label) * 5 / 4 + 2;
    let mut follows_navigation = false;
    for page in pages.iter_mut().filter(|page| !page.blocks.is_empty()) {
        page.navigation = is_navigation(page, last_page, follows_navigation);
        follows_navigation = page.navigation;
    }
}

/// A title, a dot leader and a page number.
pub(crate) fn is_entry(line: &str) -> bool {
    line.contains(LEADER) && page_reference(line).is_some()
}

fn is_navigation(page: &Page, last_page: usize, follows_navigation: bool) -> bool {
    let texts = || page.blocks.iter().map(|block| block.text.as_str());
    let titled = texts().take(2).chain(page.chapter.as_deref()).any(is_title);
    let points_to_page = |text: &&str| page_reference(text).is_some_and(|number| number <= last_page);
    let references = texts().filter(points_to_page).count();
    let with_leaders = texts().filter(points_to_page).filter(|text| text.contains(LEADER)).count();

    let prose: usize = texts().filter(|text| ends_sentence(text)).map(text_width).sum();
    if prose * 3 > texts().map(text_width).sum() {
        return false;
    }
    let has_rows = page.blocks.iter().any(|block| block.kind == BlockKind::TableRow);
    let share = |entries: usize, one_in: usize| entries >= MIN_ENTRIES && entries * one_in >= page.blocks.len();
    share(with_leaders, 4)
        || (titled && (references > 0 || page.blocks.len() > MIN_ENTRIES))
        || (follows_navigation && !has_rows && (with_leaders > 0 || share(references, 2)))
}

pub(crate) fn is_title(text: &str) -> bool {
    let letters = |text: &str| text.to_lowercase().replace(' ', "");
    text.len() < 40 && TITLES.iter().any(|title| letters(title) == letters(text))
}

/// The number that ends the line: `12`, or the `12` of `3-12`.
fn page_reference(line: &str) -> Option<usize> {
    line.rsplit(' ').next()?.rsplit('-').next()?.parse().ok()
}
