//! Web pages, and the HTML within Markdown. A web page is one page of a document.

mod chrome;
mod effects;
mod parse;
mod table;

use crate::clean::characters::normalise;
use crate::clean::joining::one_line;
use crate::clean::notices;
use crate::figures::FigureSet;
use crate::flow::DocumentBuilder;
use crate::tree::{Element, Node, is_one_of};
use crate::writing::BULLET;
use crate::{BlockKind, Document, Format, ReadError};

const BLOCKS: &str = "address article aside blockquote body caption center dd details div dl dt fieldset figcaption \
                      figure footer form h1 h2 h3 h4 h5 h6 header hr html li main ol p pre section summary table \
                      tbody td tfoot th thead tr ul";

pub(crate) fn read(html: &str) -> Result<Document, ReadError> {
    let mut flow = DocumentBuilder::default();
    read_into(html, &mut flow)?;
    flow.finish(Format::Html)
}

pub(crate) fn read_into(html: &str, flow: &mut DocumentBuilder) -> Result<(), ReadError> {
    let mut page = parse::tree(html)?;
    effects::apply(&mut page);
    let mut reader = Reader { flow, line: Line::default(), lead: String::new() };
    reader.block(chrome::content(&mut page))
}

struct Reader<'a> {
    flow: &'a mut DocumentBuilder,
    line: Line,
    /// The bullet, number or warning label to put before the next text.
    lead: String,
}

impl Reader<'_> {
    fn block(&mut self, element: &Element) -> Result<(), ReadError> {
        self.end_line();
        match &*element.name {
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => self.heading(element, element.name.as_bytes()[1] - b'0'),
            "summary" => self.heading(element, 7),
            "table" if table::holds_data(element) => {
                element.all("caption").for_each(|caption| self.heading(caption, 8));
                let rows = table::rows(element, &mut self.flow.figure_set);
                self.flow.table(rows)?;
            }
            "pre" => {
                let text = Line::of(element, &mut self.flow.figure_set).source;
                text.lines().for_each(|line| self.flow.push(BlockKind::Paragraph, normalise(line)));
            }
            _ => {
                let notice = notice_of(element);
                if let Some(word) = &notice {
                    self.lead = format!("{word}: ");
                }
                self.children(element)?;
                self.end_line();
                if notice.is_some() || &*element.name == "li" {
                    self.lead.clear();
                }
            }
        }
        Ok(())
    }

    fn children(&mut self, parent: &Element) -> Result<(), ReadError> {
        let mut number: u32 = parent.attribute("start").and_then(|start| start.parse().ok()).unwrap_or(1);
        for node in &parent.children {
            match node {
                Node::Text(text) => self.line.text(text, false),
                Node::Element(item) if &*item.name == "li" => {
                    self.end_line();
                    number = item.attribute("value").and_then(|value| value.parse().ok()).unwrap_or(number);
                    self.lead = if &*parent.name == "ol" { format!("{number}. ") } else { BULLET.to_owned() };
                    number = number.saturating_add(1);
                    self.block(item)?;
                }
                Node::Element(element) if is_one_of(&element.name, BLOCKS) => self.block(element)?,
                Node::Element(element) if &*element.name == "br" => self.end_line(),
                Node::Element(image) if &*image.name == "img" => self.line.image(image, &mut self.flow.figure_set),
                Node::Element(element) => self.children(element)?,
            }
        }
        Ok(())
    }

    fn heading(&mut self, element: &Element, level: u8) {
        let (text, figures, _) = Line::of(element, &mut self.flow.figure_set).finish();
        // The sign of a link to the heading itself.
        self.flow.push(BlockKind::Heading { level }, text.trim_end_matches(['¶', '#', ' ']).to_owned());
        self.flow.show(figures);
    }

    fn end_line(&mut self) {
        let (text, figures, _) = std::mem::take(&mut self.line).finish();
        if !text.is_empty() {
            let lead = std::mem::take(&mut self.lead);
            let is_said = lead.ends_with(": ") && notices::starts_notice(&text);
            self.flow.push(BlockKind::Paragraph, if is_said { text } else { lead + &text });
        }
        self.flow.show(figures);
    }
}

/// A warning's label is often only in the style sheet, for a class of that name.
fn notice_of(element: &Element) -> Option<String> {
    let classes = element.attribute("class")?.to_ascii_uppercase();
    classes.split([' ', '-', '_']).find(|class| is_one_of(class, "CAUTION DANGER NOTE WARNING")).map(str::to_owned)
}

/// Text that becomes one line.
#[derive(Default)]
struct Line {
    /// With the file's own line breaks.
    source: String,
    figures: Vec<usize>,
    has_plain_text: bool,
}

impl Line {
    fn of(element: &Element, figure_set: &mut FigureSet) -> Self {
        let mut line = Self::default();
        line.add(element, false, figure_set);
        line
    }

    fn add(&mut self, element: &Element, is_bold: bool, figure_set: &mut FigureSet) {
        let gap = if &*element.name == "br" || is_one_of(&element.name, BLOCKS) { "\n" } else { "" };
        self.source.push_str(gap);
        if &*element.name == "img" {
            self.image(element, figure_set);
        }
        let is_bold = is_bold || is_one_of(&element.name, "b strong");
        for node in &element.children {
            match node {
                Node::Text(text) => self.text(text, is_bold),
                Node::Element(inner) => self.add(inner, is_bold, figure_set),
            }
        }
        self.source.push_str(gap);
    }

    fn text(&mut self, text: &str, is_bold: bool) {
        self.has_plain_text |= !is_bold && !text.trim().is_empty();
        self.source.push_str(text);
    }

    /// Within a sentence a picture is the name of a button, so its description is read.
    fn image(&mut self, image: &Element, figure_set: &mut FigureSet) {
        let caption = normalise(image.attribute("alt").unwrap_or_default());
        if !self.source.trim_end().is_empty() {
            self.source.push_str(&format!(" {caption} "));
        }
        self.figures.extend(figure_set.add_address(image.attribute("src").unwrap_or_default(), &caption));
    }

    /// The text, its figures, and whether all of it is bold.
    fn finish(self) -> (String, Vec<usize>, bool) {
        (one_line(&self.source), self.figures, !self.has_plain_text)
    }
}
