//! Word documents. Their pages end where the file says so: at its own breaks, and those that Word last laid out.

mod numbering;
pub(crate) mod package;
mod styles;

use std::collections::HashMap;

use self::numbering::Numbering;
use self::package::{Package, corrupt};
use self::styles::{RunStyle, Styles, is_on, value};
use crate::clean::characters::normalise;
use crate::clean::effects::Effect;
use crate::clean::joining::one_line;
use crate::flow::DocumentBuilder;
use crate::table::{Cell, Row};
use crate::tree::{Element, Node};
use crate::writing::{could_be_title, ends_with_colon};
use crate::{BlockKind, Document, Format, ReadError};

/// Below every heading that has a style.
const BOLD_HEADING_LEVEL: u8 = 10;
const MAX_BOLD_HEADING_WIDTH: usize = 60;

pub(crate) fn read(bytes: &[u8]) -> Result<Document, ReadError> {
    let mut package = Package::open(bytes)?;
    let path_of = |relations: &HashMap<_, (String, String)>, kind: &str| {
        relations.values().filter(|(own, _)| own == kind).map(|(_, path)| path.clone()).min()
    };
    let main = path_of(&package.relations("")?, "officeDocument").unwrap_or_else(|| "word/document.xml".into());
    let document =
        package.xml(&main)?.ok_or_else(|| ReadError::unsupported("a ZIP archive with no Word document in it"))?;
    let body = document.child("body").ok_or_else(|| corrupt("it has no body"))?;
    let relations = package.relations(&main)?;
    let mut part =
        |kind| path_of(&relations, kind).map_or(Ok(None), |path| package.xml(&path)).map(Option::unwrap_or_default);
    let styles = part("styles")?;
    let numbering = part("numbering")?;
    let footnotes = part("footnotes")?;
    let sections = unwrapped(body, "p").filter_map(section_ended_by).chain(body.child("sectPr"));
    let mut reader = Reader {
        styles: Styles::new(&styles),
        numbering: Numbering::new(&numbering),
        footnotes: footnotes.elements().filter_map(|note| Some((note.attribute("id")?, note))).collect(),
        package,
        relations,
        figures: HashMap::new(),
        later_sections: Vec::from_iter(sections.skip(1)).into_iter(),
        flow: DocumentBuilder::default(),
    };
    reader.blocks(body)?;
    reader.flow.finish(Format::Docx)
}

struct Reader<'a> {
    package: Package<'a>,
    relations: HashMap<String, (String, String)>,
    styles: Styles<'a>,
    numbering: Numbering<'a>,
    /// The footnotes that have not been read yet.
    footnotes: HashMap<&'a str, &'a Element>,
    /// By path, so that a picture is unpacked once.
    figures: HashMap<String, Option<usize>>,
    later_sections: std::vec::IntoIter<&'a Element>,
    flow: DocumentBuilder,
}

/// What a paragraph or a cell holds.
#[derive(Default)]
struct Content<'a> {
    /// A form feed stands for a page break.
    text: String,
    figures: Vec<usize>,
    has_plain_text: bool,
    /// Text boxes and footnotes, which are read after it.
    asides: Vec<&'a Element>,
}

impl<'a> Reader<'a> {
    fn blocks(&mut self, parent: &'a Element) -> Result<(), ReadError> {
        for element in parent.elements() {
            match &*element.name {
                "p" => self.paragraph(element)?,
                "tbl" if element.all("tr").any(|row| row.all("tc").nth(1).is_some()) => self.table(element)?,
                "del" | "moveFrom" => {}
                _ => self.blocks(element)?,
            }
        }
        Ok(())
    }

    fn paragraph(&mut self, paragraph: &'a Element) -> Result<(), ReadError> {
        if self.styles.property(paragraph, "pPr", "pageBreakBefore").is_some_and(is_on) {
            self.flow.break_page_once()?;
        }
        let level = self.styles.heading_level(paragraph);
        let is_navigation = self.styles.is_navigation(paragraph);
        let mut content = Content::default();
        self.add_paragraph(paragraph, &mut content);
        for (index, part) in content.text.split('\x0c').enumerate() {
            if index > 0 {
                self.flow.break_page_once()?;
            }
            if is_navigation {
                continue;
            }
            if let Some(level) = level {
                self.flow.push(BlockKind::Heading { level }, one_line(part));
                continue;
            }
            for text in part.lines().map(normalise) {
                let is_title = could_be_title(&text, MAX_BOLD_HEADING_WIDTH) && !ends_with_colon(&text);
                let heading = BlockKind::Heading { level: BOLD_HEADING_LEVEL };
                self.flow.push(if is_title && !content.has_plain_text { heading } else { BlockKind::Paragraph }, text);
            }
        }
        self.flow.show(content.figures);
        content.asides.into_iter().try_for_each(|aside| self.blocks(aside))?;
        // A section's properties stand at its end, and say how it begins.
        let starts_page = |next: &Element| !matches!(value(next, "type"), Some("continuous" | "nextColumn"));
        if section_ended_by(paragraph).is_some() && self.later_sections.next().is_some_and(starts_page) {
            self.flow.break_page_once()?;
        }
        Ok(())
    }

    fn table(&mut self, table: &'a Element) -> Result<(), ReadError> {
        let number = |properties: Option<&Element>, name| value(properties?, name)?.parse::<usize>().ok();
        let mut rows = Vec::<Row>::new();
        let mut asides = Vec::new();
        // For each column, the row and the place of the cell that began last in it.
        let mut origins: HashMap<usize, (usize, usize)> = HashMap::new();
        for line in unwrapped(table, "tr") {
            let is_head = line.child("trPr").and_then(|properties| properties.child("tblHeader")).is_some_and(is_on);
            let mut row = Row::default();
            let mut column = number(line.child("trPr"), "gridBefore").unwrap_or(0);
            for element in unwrapped(line, "tc") {
                let properties = element.child("tcPr");
                let mut content = Content::default();
                self.add(element, RunStyle::default(), &mut content);
                let fill = properties.and_then(|properties| properties.child("shd")?.attribute("fill"));
                let is_shaded = rows.is_empty() && fill.is_some_and(|fill| !["auto", "FFFFFF"].contains(&fill));
                let is_emphasised = is_head || is_shaded || !content.has_plain_text;
                let width = number(properties, "gridSpan").unwrap_or(1);
                let cell = Cell::new(one_line(&content.text), column, width, is_emphasised);
                column = cell.columns.end;
                let merge = properties.and_then(|properties| properties.child("vMerge"));
                let is_continuation = merge.is_some_and(|merge| merge.attribute("val") != Some("restart"));
                match origins.get(&cell.columns.start).filter(|(above, _)| is_continuation && *above < rows.len()) {
                    Some(&(above, place)) => rows[above].cells[place].rows += 1,
                    None => {
                        origins.insert(cell.columns.start, (rows.len(), row.cells.len()));
                        row.cells.push(cell);
                    }
                }
                row.starts_page |= content.text.contains('\x0c');
                row.figures.append(&mut content.figures);
                asides.append(&mut content.asides);
            }
            rows.push(row);
        }
        self.flow.table(rows)?;
        asides.into_iter().try_for_each(|aside| self.blocks(aside))
    }

    fn add_paragraph(&mut self, paragraph: &'a Element, content: &mut Content<'a>) {
        let list =
            self.styles.property(paragraph, "pPr", "numPr").filter(|_| self.styles.heading_level(paragraph).is_none());
        let marker = list.and_then(|list| self.numbering.next(list));
        let start = content.text.len();
        self.add(paragraph, self.styles.run_style(paragraph, RunStyle::default()), content);
        if let Some((marker, offset)) = marker.zip(content.text[start..].find(|c: char| !c.is_whitespace())) {
            content.text.insert_str(start + offset, &marker);
            content.has_plain_text = true;
        }
        content.text.push('\n');
    }

    fn add(&mut self, parent: &'a Element, style: RunStyle, content: &mut Content<'a>) {
        for element in parent.elements() {
            match &*element.name {
                "t" => {
                    let [Node::Text(text)] = &element.children[..] else { continue };
                    content.has_plain_text |= !style.is_bold && !text.trim().is_empty();
                    content.text.push_str(text);
                }
                "r" if self.styles.property(element, "rPr", "vanish").is_some_and(is_on) => {}
                "r" => {
                    let style = self.styles.run_style(element, style);
                    self.add_with(style.effect(), element, style, content);
                }
                // The parts of an equation.
                "sup" | "sub" => self.add_with(Effect::of_tag(&element.name), element, style, content),
                "num" | "den" => {
                    content.text.push(if &*element.name == "num" { ' ' } else { '/' });
                    self.add(element, style, content);
                }
                "p" => self.add_paragraph(element, content),
                "tab" | "ptab" => content.text.push(' '),
                "noBreakHyphen" => content.text.push('-'),
                "sym" => content.text.extend(
                    element.attribute("char").and_then(|code| char::from_u32(u32::from_str_radix(code, 16).ok()?)),
                ),
                "br" | "cr" if element.attribute("type") != Some("page") => content.text.push('\n'),
                "br" | "lastRenderedPageBreak" => content.text.push('\x0c'),
                "txbxContent" => content.asides.push(element),
                "footnoteReference" => {
                    content.asides.extend(element.attribute("id").and_then(|id| self.footnotes.remove(id)))
                }
                "drawing" | "pict" => {
                    content.figures.extend(self.figure(element));
                    self.add(element, style, content);
                }
                // Deleted text, properties, and a second copy of a drawing for older programs.
                "del" | "moveFrom" | "pPr" | "rPr" | "Fallback" => {}
                _ => self.add(element, style, content),
            }
        }
    }

    fn add_with(&mut self, effect: Option<Effect>, element: &'a Element, style: RunStyle, content: &mut Content<'a>) {
        let start = content.text.len();
        let asides = content.asides.len();
        self.add(element, style, content);
        let Some(effect) = effect else { return };
        effect.apply(&mut content.text, start);
        if effect == Effect::Struck {
            content.asides.truncate(asides);
        }
    }

    fn figure(&mut self, drawing: &Element) -> Option<usize> {
        let image = drawing.find(&|inner| matches!(&*inner.name, "blip" | "imagedata"))?;
        let id = ["embed", "link", "id"].into_iter().find_map(|name| image.attribute(name))?;
        let (_, path) = self.relations.get(id)?;
        let caption = drawing.find(&|inner| &*inner.name == "docPr").and_then(|about| about.attribute("descr"));
        *self.figures.entry(path.clone()).or_insert_with(|| {
            self.flow.figure_set.add(self.package.picture(path), &normalise(caption.unwrap_or_default()))
        })
    }
}

fn section_ended_by(paragraph: &Element) -> Option<&Element> {
    paragraph.child("pPr")?.child("sectPr")
}

/// The children with this name, also those within a content control.
fn unwrapped<'a>(parent: &'a Element, name: &'a str) -> impl Iterator<Item = &'a Element> {
    parent.elements().flat_map(move |child| {
        let within = child.child("sdtContent").into_iter().flat_map(move |content| content.all(name));
        (*child.name == *name).then_some(child).into_iter().chain(within)
    })
}
