//! Completes a sentence that a page break divides, on the page where it begins.

use crate::chunk::sentences;
use crate::clean::joining::Joiner;
use crate::writing::{ends_sentence, is_cjk, is_closed, starts_lowercase, text_width};
use crate::{Block, BlockKind, Page};

/// A shorter line was not wrapped.
const MIN_WIDTH: usize = 30;

pub(crate) fn mend(pages: &mut [Page], joiner: &Joiner) {
    for index in 1..pages.len() {
        let [page, next] = &mut pages[index - 1..=index] else { continue };
        let is_alone = next.blocks.len() == 1;
        let Some((last, first)) = page.blocks.last_mut().zip(next.blocks.first_mut()) else { continue };
        if !is_divided(last, first) {
            continue;
        }
        let length = sentences(&first.text).first().map_or(0, |sentence| sentence.len());
        let (ending, rest) = first.text.split_at(length);
        // A page that was emptied would be reported as having no text.
        if rest.is_empty() && is_alone {
            continue;
        }
        joiner.append(&mut last.text, ending.trim_end());
        first.text = rest.trim_start().to_owned();
        if first.text.is_empty() {
            last.figures.append(&mut first.figures);
            next.blocks.remove(0);
        }
    }
}

fn is_divided(last: &Block, first: &Block) -> bool {
    let is_text = matches!(last.kind, BlockKind::Paragraph | BlockKind::ListItem) && first.kind == BlockKind::Paragraph;
    if !is_text || is_closed(&last.text) || text_width(&last.text) < MIN_WIDTH {
        return false;
    }
    // Chinese has no capitals, and its list items often end without a stop.
    let is_chinese = last.text.ends_with(is_cjk) && first.text.starts_with(is_cjk) && ends_sentence(&first.text);
    starts_lowercase(&first.text) || (is_chinese && last.text.contains(['，', '。']) && !last.text.ends_with('）'))
}
