//! Which paragraphs are headings, and of what level: by their type, or because the outline names them.

use std::collections::{BTreeSet, HashMap};

use pdf_oxide::outline::{Destination, OutlineItem};

use super::lines::Style;
use super::paragraphs::{BodyText, Paragraph};
use crate::clean::notices;
use crate::writing::{BULLET, could_be_title, ends_with_colon, is_statement, starts_list_item, starts_lowercase};
use crate::{Block, BlockKind};

const MAX_HEADING_WIDTH: usize = 90;

/// The depth of each bookmark, by page index and title. A bookmark that matches no text on its page is ignored,
/// because merged files have the names of their parts as bookmarks.
pub(super) struct Outline(HashMap<(usize, String), usize>);

impl Outline {
    pub(super) fn new(items: &[OutlineItem]) -> Self {
        let mut depths = HashMap::new();
        let mut pending: Vec<_> = items.iter().map(|item| (item, 0)).collect();
        while let Some((item, depth)) = pending.pop() {
            if let Some(Destination::PageIndex(page)) = item.dest {
                depths.entry((page, letters(&item.title))).or_insert(depth);
            }
            pending.extend(item.children.iter().map(|child| (child, depth + 1)));
        }
        Self(depths)
    }
}

/// Bookmarks often lack the heading's number, or differ from it in case.
fn letters(title: &str) -> String {
    title.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase).collect()
}

/// Sorts the highest heading first: larger and bolder type, then the outline's depth.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    style: std::cmp::Reverse<Style>,
    depth: usize,
}

pub(super) fn classify(pages: &[Vec<Paragraph>], body: &BodyText, outline: &Outline) -> Vec<Vec<Block>> {
    let ranks: Vec<Vec<Option<Rank>>> = (pages.iter().enumerate())
        .map(|(page, paragraphs)| paragraphs.iter().map(|paragraph| rank(paragraph, page, body, outline)).collect())
        .collect();
    let order: Vec<Rank> = ranks.iter().flatten().flatten().copied().collect::<BTreeSet<_>>().into_iter().collect();
    let level = |rank: Rank| u8::try_from(order.partition_point(|&other| other <= rank)).unwrap_or(u8::MAX);
    let block = |(paragraph, rank): (&Paragraph, Option<Rank>)| {
        let kind = match rank {
            Some(rank) => BlockKind::Heading { level: level(rank) },
            None if starts_list_item(&paragraph.text) => BlockKind::ListItem,
            None => BlockKind::Paragraph,
        };
        Block::new(kind, paragraph.text.clone())
    };
    pages.iter().zip(ranks).map(|(page, ranks)| page.iter().zip(ranks).map(block).collect()).collect()
}

fn rank(paragraph: &Paragraph, page: usize, body: &BodyText, outline: &Outline) -> Option<Rank> {
    let text = &paragraph.text;
    if !could_be_title(text, MAX_HEADING_WIDTH) || text.starts_with(BULLET) || notices::starts_notice(text) {
        return None;
    }
    let depth = outline.0.get(&(page, letters(text))).copied();
    let is_part_of_text = paragraph.in_row || starts_lowercase(text) || ends_with_colon(text) || is_statement(text);
    let is_emphasised = body.is_display(paragraph.style) && !is_part_of_text;
    (depth.is_some() || is_emphasised)
        .then(|| Rank { style: std::cmp::Reverse(paragraph.style), depth: depth.unwrap_or(usize::MAX) })
}
