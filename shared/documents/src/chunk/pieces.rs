//! The smallest parts that passages are made of, and the cost of a cut before each.

use crate::writing::{ends_sentence, ends_with_colon, is_cjk, is_closed, is_closer};
use crate::{Block, BlockKind};

/// Sizes are in half characters, so that 500 Latin characters weigh as much as 200 Chinese ones.
pub(super) const TARGET_SIZE: usize = 1000;
pub(crate) const MAX_SIZE: usize = limit(TARGET_SIZE);

/// How large a passage may get where `target` is aimed at.
pub(super) const fn limit(target: usize) -> usize {
    target * 6 / 5
}

/// Where a cut falls. The value is its cost, on the scale of `cuts::size_cost`.
#[derive(Clone, Copy)]
pub(super) enum Boundary {
    Blocks = 0,
    ListItems = 60,
    Sentences = 100,
    BeforeNotice = 150,
    AfterLeadIn = 300,
    Clauses = 400,
    Words = 600,
}

/// Ends with the space or line break that follows it, so the pieces add up to the text.
pub(super) struct Piece {
    pub(super) boundary: Boundary,
    pub(super) bytes: usize,
    pub(super) size: usize,
}

pub(crate) fn size(text: &str) -> usize {
    text.chars().map(|c| if is_cjk(c) { 5 } else { 2 }).sum()
}

pub(super) fn split(blocks: &[Block], limit: usize) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let mut previous = None;
    for block in blocks {
        let mut boundary = previous.replace(block).map_or(Boundary::Blocks, |previous| between(previous, block));
        for sentence in sentences(&format!("{}\n", block.text)) {
            let parts = if size(sentence) <= limit { vec![sentence] } else { fragments(sentence) };
            for part in parts {
                pieces.push(Piece { boundary, bytes: part.len(), size: size(part) });
                boundary = if part.trim_end().ends_with(is_clause_end) { Boundary::Clauses } else { Boundary::Words };
            }
            boundary = Boundary::Sentences;
        }
    }
    pieces
}

fn between(block: &Block, next: &Block) -> Boundary {
    use BlockKind::{ListItem, Notice, Paragraph};
    match (block.kind, next.kind) {
        _ if ends_with_colon(&block.text) => Boundary::AfterLeadIn,
        (Paragraph | Notice, ListItem) => Boundary::AfterLeadIn,
        (Notice, Notice) | (ListItem, ListItem) => Boundary::ListItems,
        (_, Notice) => Boundary::BeforeNotice,
        (Paragraph, _) if !is_closed(&block.text) => Boundary::ListItems,
        _ => Boundary::Blocks,
    }
}

pub(crate) fn sentences(text: &str) -> Vec<&str> {
    let mut sentences = Vec::new();
    let mut start = 0;
    let mut word_start = 0;
    let mut after_chinese_stop = false;
    let mut after_space = false;
    for (at, c) in text.char_indices() {
        let starts_word = after_space && c != ' ';
        let starts_sentence = if after_chinese_stop {
            !is_closer(c) && !c.is_whitespace()
        } else {
            starts_word && !c.is_lowercase() && is_last_word(text[word_start..at].trim_end())
        };
        if starts_sentence {
            sentences.push(&text[start..at]);
            start = at;
        }
        if starts_word {
            word_start = at;
        }
        after_chinese_stop = "。！？".contains(c) || (after_chinese_stop && !starts_sentence);
        after_space = c == ' ';
    }
    sentences.push(&text[start..]);
    sentences
}

/// The dot of an abbreviation, an initial or a step's number ends no sentence.
fn is_last_word(word: &str) -> bool {
    const ABBREVIATIONS: [&str; 10] = ["approx", "e.g", "i.e", "fig", "max", "min", "no", "ref", "sr", "vs"];
    let stem = word.trim_start_matches('(').trim_end_matches('.');
    let is_label = stem.len() == 1 || (stem.len() == 2 && stem.parse::<u8>().is_ok());
    ends_sentence(word) && !is_label && !ABBREVIATIONS.iter().any(|known| known.eq_ignore_ascii_case(stem))
}

fn is_clause_end(c: char) -> bool {
    ",;，；、".contains(c)
}

/// Parts of a sentence that is too long for one passage: its clauses, and runs of words or characters within them.
fn fragments(sentence: &str) -> Vec<&str> {
    const RUN_BYTES: usize = 60;
    const MAX_WORD_BYTES: usize = 240;
    let mut fragments = Vec::new();
    let mut start = 0;
    let mut before = [' ', ' '];
    for (at, c) in sentence.char_indices() {
        let [second_last, last] = before;
        let may_break = last == ' ' || is_cjk(last);
        let after_clause = is_clause_end(if last == ' ' { second_last } else { last });
        let is_cut = (may_break && (after_clause || at - start >= RUN_BYTES)) || at - start >= MAX_WORD_BYTES;
        if is_cut && !c.is_whitespace() && !is_clause_end(c) || at - start >= 2 * MAX_WORD_BYTES {
            fragments.push(&sentence[start..at]);
            start = at;
        }
        before = [last, c];
    }
    fragments.push(&sentence[start..]);
    fragments
}
