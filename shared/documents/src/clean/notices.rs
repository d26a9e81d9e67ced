//! Warnings, cautions and notes. Their label is often set like a heading, but opens no section.

use crate::writing::is_cjk;
use crate::{Block, BlockKind};

const ENGLISH_LABELS: [&str; 7] = ["warning", "caution", "danger", "notice", "note", "important", "tip"];
const CHINESE_LABELS: [&str; 10] = ["说明", "說明", "警告", "注意", "小心", "危险", "危險", "提示", "注", "註"];

/// Marks the notices, and joins a label that stands alone to the paragraph under it.
pub(crate) fn mark(blocks: Vec<Block>) -> Vec<Block> {
    let mut marked: Vec<Block> = Vec::with_capacity(blocks.len());
    for mut block in blocks {
        if block.kind != BlockKind::TableRow && starts_notice(&block.text) {
            block.kind = BlockKind::Notice;
        }
        match marked.last_mut() {
            Some(label) if block.kind == BlockKind::Paragraph && is_label(&label.text) => {
                let word = label.text.trim_end_matches([':', '：', '!', '！', ' ']);
                let colon = if word.ends_with(is_cjk) { "：" } else { ": " };
                label.text = format!("{word}{colon}{}", block.text);
                label.figures.append(&mut block.figures);
            }
            _ => marked.push(block),
        }
    }
    marked
}

pub(crate) fn is_label(text: &str) -> bool {
    after_label(text).is_some_and(|rest| rest.chars().all(|c| ":：!！ ".contains(c)))
}

pub(crate) fn starts_notice(text: &str) -> bool {
    after_label(text).is_some_and(|rest| rest.is_empty() || rest.trim_start().starts_with([':', '：', '!', '！']))
}

fn after_label(text: &str) -> Option<&str> {
    let text = text.trim_start_matches(['⚠', '\u{FE0F}', '▲', '△', ' ']);
    let (word, rest) = text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len()));
    let is_known = ENGLISH_LABELS.iter().chain(&CHINESE_LABELS).any(|label| label.eq_ignore_ascii_case(word));
    // In lower case, the word is the end of a wrapped sentence.
    (is_known && !word.starts_with(char::is_lowercase)).then_some(rest)
}
