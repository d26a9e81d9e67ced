//! Markdown, with GitHub's tables.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::clean::characters::normalise;
use crate::clean::joining::{Joiner, must_part};
use crate::clean::margins::{self, Edge};
use crate::writing::{BULLET, is_cjk, is_closed, starts_list_item, starts_lowercase};
use crate::{Block, BlockKind, Page, markup};

pub(crate) fn read(pages: &[&str]) -> Vec<Page> {
    let joiner = Joiner::learn(pages.iter().flat_map(|page| page.lines()));
    let mut blocks: Vec<Vec<Block>> = Vec::new();
    for (index, page) in pages.iter().enumerate() {
        let mut options = Options::ENABLE_TABLES | Options::ENABLE_TASKLISTS | Options::ENABLE_GFM;
        options.set(Options::ENABLE_YAML_STYLE_METADATA_BLOCKS, index == 0 && page.starts_with("---\n"));
        let mut builder = Builder::new(&joiner);
        Parser::new_ext(page, options).for_each(|event| builder.take(event));
        blocks.push(builder.blocks);
    }
    let mut pages = margins::strip(&mut blocks, |block| &block.text, outer_paragraphs);
    for (page, blocks) in pages.iter_mut().zip(blocks) {
        page.blocks = mend_paragraphs(blocks, &joiner);
    }
    pages
}

/// What the author marked as a heading, an item or a row is never a running header.
fn outer_paragraphs(blocks: &[Block]) -> Vec<Edge> {
    let mut edges = margins::outer_lines(blocks.len());
    edges.retain(|edge| blocks[edge.line].kind == BlockKind::Paragraph);
    edges
}

/// Converters from PDF often make a paragraph of each line.
fn mend_paragraphs(blocks: Vec<Block>, joiner: &Joiner) -> Vec<Block> {
    let mut mended: Vec<Block> = Vec::with_capacity(blocks.len());
    let mut is_open = false;
    for block in blocks {
        let is_paragraph = block.kind == BlockKind::Paragraph;
        let goes_on = is_open && is_paragraph && starts_lowercase(&block.text);
        is_open = is_paragraph && !is_closed(&block.text) && !must_part(&block.text, "");
        match mended.last_mut() {
            Some(last) if goes_on => joiner.append(&mut last.text, &block.text),
            _ => mended.push(block),
        }
    }
    mended
}

struct Builder<'a> {
    joiner: &'a Joiner,
    blocks: Vec<Block>,
    /// The lines of the block or the cell being read.
    text: String,
    /// The next number of each open list; `None` for bullets.
    lists: Vec<Option<u64>>,
    /// The bullet or number that the next text gets.
    marker: Option<String>,
    column_heads: Vec<String>,
    cells: Vec<String>,
    rows: usize,
}

impl<'a> Builder<'a> {
    fn new(joiner: &'a Joiner) -> Self {
        Self {
            joiner,
            blocks: Vec::new(),
            text: String::new(),
            lists: Vec::new(),
            marker: None,
            column_heads: Vec::new(),
            cells: Vec::new(),
            rows: 0,
        }
    }

    fn take(&mut self, event: Event<'_>) {
        match event {
            Event::Start(tag) => self.start(&tag),
            Event::End(tag) => self.end(tag),
            Event::Text(text) | Event::Code(text) | Event::Html(text) => self.text.push_str(&text),
            Event::InlineHtml(tag) => self.text.push_str(&markup::words(&tag)),
            Event::SoftBreak | Event::HardBreak => self.text.push('\n'),
            _ => {}
        }
    }

    fn start(&mut self, tag: &Tag<'_>) {
        match tag {
            Tag::Emphasis | Tag::Strong | Tag::Link { .. } => {}
            Tag::Image { .. } => self.text.push(' '),
            // The text of a tight list's item has no paragraph around it, so the next block ends it.
            _ => self.end_paragraph(),
        }
        match tag {
            Tag::List(first) => self.lists.push(*first),
            Tag::Item => {
                self.marker = Some(match self.lists.last_mut() {
                    Some(Some(next)) => format!("{}. ", std::mem::replace(next, *next + 1)),
                    _ => BULLET.to_owned(),
                });
            }
            Tag::BlockQuote(Some(alert)) => self.push(BlockKind::Paragraph, format!("{alert:?}")),
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Paragraph => self.end_paragraph(),
            TagEnd::Item => {
                self.end_paragraph();
                self.marker = None;
            }
            TagEnd::List(_) => drop(self.lists.pop()),
            TagEnd::Heading(level) => {
                let text = self.take_line();
                // Converters give all headings one level, and leave the bullet that marked the minor ones.
                let title = text.strip_prefix(BULLET);
                let level = level as u8 + u8::from(title.is_some());
                let has_words = text.contains(char::is_alphabetic);
                let kind = if has_words { BlockKind::Heading { level } } else { BlockKind::Paragraph };
                self.push(kind, title.unwrap_or(&text).to_owned());
            }
            TagEnd::CodeBlock | TagEnd::HtmlBlock => {
                let text = std::mem::take(&mut self.text);
                let text = if tag == TagEnd::HtmlBlock { markup::words(&text) } else { text };
                text.lines().for_each(|line| self.push(BlockKind::Paragraph, normalise(line)));
            }
            TagEnd::MetadataBlock(_) => self.text.clear(),
            TagEnd::TableCell => {
                let cell = self.take_line();
                self.cells.push(cell);
            }
            TagEnd::TableHead => (self.column_heads, self.rows) = (std::mem::take(&mut self.cells), 0),
            TagEnd::TableRow => {
                let row = table_row(&self.column_heads, &std::mem::take(&mut self.cells));
                self.push(BlockKind::TableRow, row);
                self.rows += 1;
            }
            TagEnd::Table if self.rows == 0 => self.push(BlockKind::TableRow, table_row(&[], &self.column_heads)),
            _ => {}
        }
    }

    fn end_paragraph(&mut self) {
        let mut paragraph = String::new();
        let mut previous = String::new();
        for line in self.take_lines() {
            // CommonMark knows neither `•` nor `1、` as a list, nor a warning on a line of its own.
            if must_part(&previous, &line) {
                self.push_text(std::mem::take(&mut paragraph));
            }
            self.joiner.append(&mut paragraph, &line);
            previous = line;
        }
        self.push_text(paragraph);
    }

    fn take_lines(&mut self) -> Vec<String> {
        // CommonMark leaves the stars of `**警告：**文字`, for want of a space after them.
        let text = std::mem::take(&mut self.text).replace("**", "");
        text.lines().map(normalise).filter(|line| !line.is_empty()).collect()
    }

    fn take_line(&mut self) -> String {
        let mut text = String::new();
        self.take_lines().iter().for_each(|line| self.joiner.append(&mut text, line));
        text
    }

    fn push_text(&mut self, text: String) {
        if text.is_empty() {
            return;
        }
        match self.marker.take() {
            Some(marker) => self.push(BlockKind::ListItem, marker + text.strip_prefix(BULLET).unwrap_or(&text)),
            None if starts_list_item(&text) => self.push(BlockKind::ListItem, text),
            None => self.push(BlockKind::Paragraph, text),
        }
    }

    fn push(&mut self, kind: BlockKind, text: String) {
        if !text.is_empty() && text != BULLET.trim_end() {
            self.blocks.push(Block { kind, text });
        }
    }
}

/// A row that can be read without its table.
fn table_row(heads: &[String], cells: &[String]) -> String {
    let is_chinese = heads.iter().chain(cells).any(|text| text.contains(is_cjk));
    let (colon, separator) = if is_chinese { ("：", "；") } else { (": ", "; ") };
    let filled = cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty());
    let labelled = filled.map(|(column, cell)| match heads.get(column) {
        Some(head) if !head.is_empty() => format!("{head}{colon}{cell}"),
        _ => cell.clone(),
    });
    labelled.collect::<Vec<_>>().join(separator)
}
