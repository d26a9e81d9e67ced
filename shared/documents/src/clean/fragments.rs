//! Joins what a converter from PDF left in pieces: a paragraph for each line, word or sign.

use crate::clean::joining::{Joiner, is_block_boundary};
use crate::clean::notices;
use crate::writing::{BULLET, is_closed, starts_lowercase, text_width};
use crate::{Block, BlockKind};

/// No sentence or title ends with one of these.
const LINKING_WORDS: [&str; 16] =
    ["a", "an", "and", "at", "by", "for", "from", "if", "into", "of", "or", "that", "the", "to", "with", "your"];
/// Fewer cut sentences than this show no width of lines.
const MIN_WRAPPED_LINES: usize = 10;
/// Narrower lines are as short as titles and cells.
const MIN_LINE_WIDTH: usize = 60;
/// A bracket that opened further back is never closed.
const MAX_BRACKET_CHARS: usize = 60;
const SIGNS: [&str; 5] = ["×", "→", "°", "±", "~"];

/// The usual width of a full line, if the document has a paragraph for each of its lines.
pub(crate) fn line_width(pages: &[Vec<Block>]) -> Option<usize> {
    let is_cut = |pair: &&[Block]| !is_closed(&pair[0].text) && starts_lowercase(&pair[1].text);
    let cut = pages.iter().flat_map(|blocks| blocks.windows(2)).filter(is_cut);
    let mut widths: Vec<usize> = cut.map(|pair| text_width(&pair[0].text)).collect();
    widths.sort_unstable();
    widths.get(widths.len() / 2).copied().filter(|&width| widths.len() >= MIN_WRAPPED_LINES && width >= MIN_LINE_WIDTH)
}

pub(crate) fn join(blocks: Vec<Block>, joiner: &Joiner, line_width: Option<usize>) -> Vec<Block> {
    let mut joined: Vec<Block> = Vec::with_capacity(blocks.len());
    // The last piece as it stood, since a joined block may have any length.
    let mut piece = String::new();
    let mut blocks = blocks.into_iter().peekable();
    while let Some(mut block) = blocks.next() {
        let is_range_dash = block.text == "—"
            && piece.ends_with(char::is_numeric)
            && blocks.peek().is_some_and(|next| next.text.starts_with(char::is_numeric));
        if is_range_dash {
            block.text = "~".to_owned();
        }
        let previous = std::mem::replace(&mut piece, block.text.clone());
        let is_text = |last: &&mut Block| matches!(last.kind, BlockKind::Paragraph | BlockKind::ListItem);
        let Some(last) = joined.last_mut().filter(is_text) else {
            joined.push(block);
            continue;
        };
        if previous.ends_with('*') && is_note_mark(&block.text) {
            last.text.pop();
            last.text = format!("{} [{}]", last.text.trim_end(), block.text).trim_start().to_owned();
        } else if let Some(rest) = continuation(last, &previous, &block, line_width) {
            if previous.ends_with(['(', '°']) || rest.starts_with([')', ',', '°']) {
                last.text.push_str(rest);
            } else {
                joiner.append(&mut last.text, rest);
            }
        } else {
            joined.push(block);
            continue;
        }
        last.figures.append(&mut block.figures);
    }
    joined
}

/// `3` or `2, 3`.
fn is_note_mark(text: &str) -> bool {
    text.split(", ").all(|number| number.len() == 1 && number.parse::<u8>().is_ok())
}

/// The text of `next`, if it goes on from `piece`, which is the end of `block`.
fn continuation<'a>(block: &Block, piece: &str, next: &'a Block, line_width: Option<usize>) -> Option<&'a str> {
    if is_block_boundary(piece, "") {
        return None;
    }
    let last_word = piece.rsplit(' ').next().unwrap_or(piece);
    // A sign or a unit that was joined to what precedes it stood in the middle of a line.
    let is_within_line = block.text != piece && (SIGNS.contains(&piece) || piece == "L");
    let is_unfinished = LINKING_WORDS.contains(&last_word) || piece.ends_with(',') || is_within_line;
    if next.kind == BlockKind::ListItem {
        // A list whose items start with capitals has no item in lower case.
        let is_capitalised = block.text.chars().find(|c| c.is_alphabetic()).is_some_and(char::is_uppercase);
        let is_cut = block.kind == BlockKind::ListItem && is_capitalised && !is_closed(piece);
        return next.text.strip_prefix(BULLET).filter(|rest| is_cut && starts_lowercase(rest));
    }
    let text = next.text.as_str();
    if next.kind != BlockKind::Paragraph || notices::starts_notice(text) {
        return None;
    }
    let bracket = block.text.chars().rev().take(MAX_BRACKET_CHARS).find(|c| "()".contains(*c));
    let is_remark = text.starts_with('(') && (!is_closed(piece) || last_word.len() <= 4) && !piece.ends_with(':');
    // After a single letter, a cross is a table's tick.
    let is_sign = SIGNS.contains(&text) && !(piece.len() == 1 && piece.starts_with(char::is_alphabetic));
    let is_unit = text == "L" && piece.contains('.') && piece.parse::<f32>().is_ok();
    let is_attached = text.starts_with([')', ',', '⇒', ':']) || is_sign || is_unit || starts_lowercase(text);
    let is_full = line_width.is_some_and(|width| (width * 7 / 8..=width * 5 / 4).contains(&text_width(piece)));
    let goes_on = is_unfinished || is_attached || is_full || bracket == Some('(');
    (is_remark || (goes_on && !is_closed(piece))).then_some(text)
}
