//! Converters from PDF lose titles that are set in a banner. The heading before one would stand over the wrong text.

use crate::{Block, BlockKind, Page};

/// Marks a page that opens with a subheading where the heading above cannot be its own: that heading stood over
/// a table, or a page has been lost since.
pub(crate) fn mark_lost_titles(pages: &mut [Page]) {
    // Only a converter leaves pages empty.
    if pages.iter().all(|page| !page.blocks.is_empty()) {
        return;
    }
    // The level of the heading that the next page would stand under.
    let mut parent = u8::MAX;
    let mut is_finished = false;
    for page in pages {
        if is_finished && page.blocks.first().and_then(Block::level).is_some_and(|level| level > parent) {
            page.starts_topic = true;
        }
        is_finished |= page.blocks.is_empty();
        let mut is_under_parent = false;
        for block in &page.blocks {
            match block.level() {
                // A first-level heading is the title of the book.
                Some(level) if level > 1 && level <= parent => {
                    (parent, is_finished, is_under_parent) = (level, false, true)
                }
                Some(_) => is_under_parent = false,
                None => is_finished |= is_under_parent && block.kind == BlockKind::TableRow,
            }
        }
        is_finished &= !page.starts_topic || page.blocks.iter().any(|block| block.level() == Some(parent));
    }
}
