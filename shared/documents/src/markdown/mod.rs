//! Markdown, with GitHub's tables.

mod converted;

use std::borrow::Cow;
use std::collections::HashSet;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::clean::characters::normalise;
use crate::clean::effects::Effect;
use crate::clean::joining::{Joiner, is_block_boundary};
use crate::clean::margins::{self, MarginLine};
use crate::clean::{clutter, fragments, page_breaks, steps, superscripts, topics};
use crate::figures::BASE64_MARK;
use crate::flow::DocumentBuilder;
use crate::markup::OpenTags;
use crate::table::{Row, flattened};
use crate::writing::{BULLET, is_statement};
use crate::{Block, BlockKind, Document, Format, ReadError, html, limits, markup};

pub(crate) fn read(pages: &[&str]) -> Result<Document, ReadError> {
    let joiner = Joiner::learn(pages.iter().flat_map(|page| page.lines()).filter(|line| !line.contains(BASE64_MARK)));
    let mut builder = Builder { joiner, ..Builder::default() };
    let mut elements = 0;
    for (index, page) in pages.iter().enumerate() {
        let mut options = Options::ENABLE_TABLES | Options::ENABLE_TASKLISTS | Options::ENABLE_GFM;
        options |= Options::ENABLE_FOOTNOTES | Options::ENABLE_STRIKETHROUGH;
        options.set(Options::ENABLE_YAML_STYLE_METADATA_BLOCKS, index == 0 && page.starts_with("---\n"));
        let page = converted::end_tables(&with_empty_heads(page));
        elements += count_elements(&page);
        limits::check_elements(elements)?;
        for (event, bytes) in Parser::new_ext(&page, options).into_offset_iter() {
            builder.take(event, &page[bytes])?;
        }
        builder.flow.break_page()?;
        // What a page leaves open ends with it.
        builder = Builder {
            joiner: builder.joiner,
            flow: builder.flow,
            descriptions: builder.descriptions,
            ..Builder::default()
        };
    }
    let mut document = builder.flow.finish(Format::Markdown)?;
    let mut blocks: Vec<_> = document.pages.into_iter().map(|page| page.blocks).collect();
    clutter::drop_galleries(&mut blocks, &builder.descriptions);
    clutter::drop_headers_set_as_headings(&mut blocks);
    clutter::drop_stock_references(&mut blocks);
    clutter::drop_figure_codes(&mut blocks, |block| if block.figures.is_empty() { &block.text } else { "" });
    steps::restore_numbers(&mut blocks);
    let line_width = fragments::line_width(&blocks);
    document.pages = margins::strip(&mut blocks, |block| &block.text, outer_paragraphs);
    for (page, blocks) in document.pages.iter_mut().zip(blocks) {
        let (blocks, tables) = flattened::rebuild(fragments::join(blocks, &builder.joiner, line_width));
        page.blocks = blocks;
        document.tables += tables;
    }
    topics::mark_lost_titles(&mut document.pages);
    page_breaks::mend(&mut document.pages, &builder.joiner);
    Ok(document)
}

/// About how many nodes the parser would make, all at once: one for each line, mark and cell. It pads short rows.
fn count_elements(page: &str) -> usize {
    let mut elements = 0;
    let mut columns = 0;
    for line in page.lines().map(str::trim) {
        if line.is_empty() {
            columns = 0;
        } else if is_rule(line.trim_start_matches(['>', ' '])) {
            columns = line.matches('|').count().max(columns);
        }
        let is_mark = |byte: &u8| matches!(byte, b'*' | b'_' | b'~' | b'[' | b']' | b'<' | b'>' | b'&' | b'`' | b'\\');
        // One line can open any number of lists within each other.
        let is_marker =
            |word: &&str| matches!(word.trim_start_matches(char::is_numeric), "" | "-" | "+" | "*" | ">" | "." | ")");
        let list_marks = line.split_whitespace().take_while(is_marker).count();
        elements += 1 + columns + list_marks + line.bytes().filter(is_mark).count();
    }
    elements
}

fn is_rule(line: &str) -> bool {
    line.contains('-') && line.chars().all(|c| "|-: \t".contains(c))
}

/// Gives an empty header row to rows that continue after a page break, since Markdown needs one for a table.
fn with_empty_heads(page: &str) -> Cow<'_, str> {
    let mut lines = page.trim_start().lines().map(str::trim);
    match lines.next().filter(|first| first.starts_with('|') && first.ends_with('|')) {
        Some(first) if !lines.next().is_some_and(is_rule) => {
            let cells = first.matches('|').count() - first.matches("\\|").count() - 1;
            format!("|{}\n|{}\n{}", " |".repeat(cells), "-|".repeat(cells), page.trim_start()).into()
        }
        _ => page.into(),
    }
}

/// What the author marked as a heading, an item or a row is never a running header.
fn outer_paragraphs(blocks: &[Block]) -> Vec<MarginLine> {
    let mut edges = margins::outer_lines(blocks.len());
    edges.retain(|edge| blocks[edge.line].kind == BlockKind::Paragraph);
    edges
}

#[derive(Default)]
struct Builder {
    joiner: Joiner,
    flow: DocumentBuilder,
    /// The lines of the block or the cell being read.
    text: String,
    /// The next number of each open list; `None` for bullets.
    lists: Vec<Option<u64>>,
    /// The bullet or number that the next text gets.
    marker: Option<String>,
    /// The address of the image being read, and where its description begins in `text`.
    image: Option<(String, usize)>,
    figures: Vec<usize>,
    /// What the document's images are said to show.
    descriptions: HashSet<String>,
    tags: OpenTags,
    /// Where in `text` each open `~~` stands.
    strikes: Vec<usize>,
    /// Whether the blocks being read stand within a `<del>`.
    is_deleted: bool,
    /// The short lines that end the last paragraph.
    caption: String,
    cells: Vec<String>,
    rows: Vec<Row>,
}

impl Builder {
    /// `source` is what the event was parsed from.
    fn take(&mut self, event: Event<'_>, source: &str) -> Result<(), ReadError> {
        match event {
            Event::Html(tag) if tag.trim() == "<del>" => self.is_deleted = true,
            Event::Html(tag) | Event::InlineHtml(tag) if self.is_deleted => self.is_deleted = !tag.contains("</del>"),
            Event::Text(_) | Event::Code(_) if self.is_deleted => {}
            // A single tilde says "about" or "to" more often than it strikes out.
            Event::Start(Tag::Strikethrough) | Event::End(TagEnd::Strikethrough) if !source.starts_with("~~") => {
                self.text.push('~');
            }
            Event::Start(Tag::Strikethrough) => self.strikes.push(self.text.len()),
            Event::End(TagEnd::Strikethrough) => {
                self.strikes.pop().into_iter().for_each(|start| Effect::Struck.apply(&mut self.text, start));
            }
            Event::FootnoteReference(label) => self.text.push_str(&superscripts::mark(&label)),
            Event::Start(tag) => self.start(&tag),
            Event::End(tag) => self.end(tag)?,
            Event::Text(text) | Event::Code(text) | Event::Html(text) => self.text.push_str(&text),
            Event::InlineHtml(tag) => {
                self.tags.take(tag.trim_start_matches('<'), &mut self.text);
                self.text.push_str(&markup::words(&tag));
            }
            Event::SoftBreak | Event::HardBreak => self.text.push('\n'),
            _ => {}
        }
        Ok(())
    }

    fn start(&mut self, tag: &Tag<'_>) {
        match tag {
            Tag::Emphasis | Tag::Strong | Tag::Link { .. } | Tag::TableCell => {}
            Tag::Image { dest_url, .. } => {
                self.text.push(' ');
                self.image = Some((dest_url.to_string(), self.text.len()));
            }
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
            Tag::FootnoteDefinition(label) => self.marker = Some(format!("[{label}] ")),
            Tag::BlockQuote(Some(alert)) => self.flow.push(BlockKind::Paragraph, format!("{alert:?}")),
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) -> Result<(), ReadError> {
        match tag {
            TagEnd::Paragraph => self.end_paragraph(),
            TagEnd::Item | TagEnd::FootnoteDefinition => {
                self.end_paragraph();
                self.marker = None;
            }
            TagEnd::List(_) => drop(self.lists.pop()),
            TagEnd::Heading(level) => {
                self.caption.clear();
                let text = self.take_line();
                // Converters give all headings one level, and leave the bullet that marked the minor ones.
                let title = text.strip_prefix(BULLET);
                let level = level as u8 + u8::from(title.is_some());
                let is_title = text.contains(char::is_alphabetic) && !is_statement(title.unwrap_or(&text));
                let kind = if is_title { BlockKind::Heading { level } } else { BlockKind::Paragraph };
                self.flow.push(kind, title.unwrap_or(&text).to_owned());
            }
            TagEnd::Image => {
                let (address, start) = self.image.take().unwrap_or_default();
                let caption = normalise(self.text.get(start..).unwrap_or_default());
                self.figures.extend(self.flow.figure_set.add_address(&address, &caption));
                self.descriptions.insert(caption);
            }
            TagEnd::HtmlBlock if self.text.contains("</table>") && self.text.contains("<table") => {
                html::read_into(&std::mem::take(&mut self.text), &mut self.flow)?;
            }
            TagEnd::CodeBlock | TagEnd::HtmlBlock => {
                let text = std::mem::take(&mut self.text);
                let text = if tag == TagEnd::HtmlBlock { markup::words(&text) } else { text };
                text.lines().for_each(|line| self.flow.push(BlockKind::Paragraph, normalise(line)));
            }
            TagEnd::MetadataBlock(_) => self.text.clear(),
            TagEnd::TableCell => {
                let cell = self.take_line();
                self.cells.push(cell);
            }
            TagEnd::TableHead | TagEnd::TableRow => {
                let row = Row::of(self.cells.drain(..), tag == TagEnd::TableHead);
                if row.cells.iter().any(|cell| !cell.text.is_empty()) {
                    self.rows.push(Row { figures: std::mem::take(&mut self.figures), ..row });
                }
            }
            TagEnd::Table => {
                self.flow.table(converted::without_false_heads(std::mem::take(&mut self.rows), &self.caption))?
            }
            _ => {}
        }
        Ok(())
    }

    fn end_paragraph(&mut self) {
        let mut paragraph = String::new();
        let mut previous = String::new();
        let lines = self.take_lines();
        if !lines.is_empty() {
            self.caption = converted::caption(&lines);
        }
        let mut lines = lines.into_iter().peekable();
        while let Some(line) = lines.next() {
            if self.lists.is_empty() && lines.peek().is_some_and(|next| converted::is_title(&previous, &line, next)) {
                self.push_text(std::mem::take(&mut paragraph));
                self.flow.push(BlockKind::Heading { level: converted::TITLE_LEVEL }, line);
                previous.clear();
                continue;
            }
            // CommonMark knows neither `•` nor `1、` as a list, nor a warning on a line of its own.
            if is_block_boundary(&previous, &line) {
                self.push_text(std::mem::take(&mut paragraph));
            }
            self.joiner.append(&mut paragraph, &line);
            previous = line;
        }
        self.push_text(paragraph);
        self.flow.show(self.figures.drain(..));
    }

    fn take_lines(&mut self) -> Vec<String> {
        self.tags = OpenTags::default();
        // CommonMark leaves the stars of `**警告：**文字`, for want of a space after them.
        let text = std::mem::take(&mut self.text).replace("**", "");
        text.lines().map(|line| self.joiner.dehyphenate(&normalise(line))).filter(|line| !line.is_empty()).collect()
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
            Some(marker) => self.flow.push(BlockKind::ListItem, marker + text.strip_prefix(BULLET).unwrap_or(&text)),
            None => self.flow.push(BlockKind::Paragraph, text),
        }
    }
}
