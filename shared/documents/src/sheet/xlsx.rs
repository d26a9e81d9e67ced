//! Excel workbooks: the visible sheets, with each cell as it is displayed.

use std::collections::HashMap;

use super::{SheetRow, numbers};
use crate::clean::joining::one_line;
use crate::docx::package::Package;
use crate::flow::DocumentBuilder;
use crate::table::Cell;
use crate::tree::{Element, Node};
use crate::{BlockKind, Document, Format, ReadError, limits};

const WORKBOOK: &str = "xl/workbook.xml";
const UNNAMED_SHEETS: [&str; 3] = ["Sheet", "工作表", "Tabelle"];

pub(crate) fn read(bytes: &[u8]) -> Result<Document, ReadError> {
    read_package(bytes).map_err(|error| match error {
        ReadError::CorruptDocx { detail } => ReadError::CorruptXlsx { detail },
        other => other,
    })
}

fn missing(part: &str) -> ReadError {
    ReadError::CorruptXlsx { detail: format!("{part} is missing") }
}

fn read_package(bytes: &[u8]) -> Result<Document, ReadError> {
    let mut package = Package::open(bytes)?;
    let workbook = package.xml(WORKBOOK)?.ok_or_else(|| missing(WORKBOOK))?;
    let parts = package.relations(WORKBOOK)?;
    let mut part = |kind: &str| match parts.values().filter(|(own, _)| own == kind).min() {
        Some((_, path)) => package.xml(path).map(Option::unwrap_or_default),
        None => Ok(Element::default()),
    };
    let is_1904 = workbook.child("workbookPr").and_then(|settings| settings.attribute("date1904"));
    let mut reader = CellReader {
        strings: part("sharedStrings")?.all("si").map(rich_text).collect(),
        formats: number_formats(&part("styles")?),
        counts_from_1904: matches!(is_1904, Some("1" | "true")),
        text_bytes: 0,
    };
    let mut flow = DocumentBuilder::default();
    let sheets = workbook.all("sheets").flat_map(|sheets| sheets.all("sheet"));
    for sheet in sheets.filter(|sheet| sheet.attribute("state").is_none_or(|state| state == "visible")) {
        let name = sheet.attribute("name").unwrap_or_default();
        let absent = || missing(&format!("the sheet {name}"));
        let (_, path) = sheet.attribute("id").and_then(|id| parts.get(id)).ok_or_else(absent)?;
        let rows = reader.rows(&package.xml(path)?.ok_or_else(absent)?)?;
        if rows.is_empty() {
            continue;
        }
        if !UNNAMED_SHEETS.contains(&name.trim_end_matches(char::is_numeric).trim_end()) {
            flow.push(BlockKind::Heading { level: 1 }, one_line(name));
        }
        super::write(rows, &mut flow)?;
    }
    let mut document = flow.finish(Format::Xlsx)?;
    document.pages.iter_mut().for_each(|page| page.starts_topic = true);
    Ok(document)
}

struct CellReader {
    strings: Vec<String>,
    /// The number format of each style.
    formats: Vec<String>,
    counts_from_1904: bool,
    /// A shared string is copied to each cell that shows it.
    text_bytes: usize,
}

impl CellReader {
    fn rows(&mut self, sheet: &Element) -> Result<Vec<SheetRow>, ReadError> {
        let mut rows = Vec::new();
        let mut number: usize = 0;
        for row in sheet.all("sheetData").flat_map(|data| data.all("row")) {
            number = row.attribute("r").and_then(|number| number.parse().ok()).unwrap_or(number.saturating_add(1));
            let cells = self.cells(row)?;
            if !cells.is_empty() {
                rows.push(SheetRow { number, cells });
            }
        }
        limits::check_lines(rows.len())?;
        merge(sheet, &mut rows);
        Ok(rows)
    }

    fn cells(&mut self, row: &Element) -> Result<Vec<Cell>, ReadError> {
        let mut cells = Vec::new();
        let mut next = 0;
        for cell in row.all("c") {
            let column = cell.attribute("r").and_then(position).map_or(next, |(_, column)| column);
            next = column + 1;
            let text = self.text(cell)?;
            self.text_bytes += text.len();
            limits::check_text_bytes(self.text_bytes)?;
            if !text.is_empty() {
                cells.push(super::cell(text, column)?);
            }
        }
        Ok(cells)
    }

    fn text(&self, cell: &Element) -> Result<String, ReadError> {
        let value = cell.child("v").map(own_text).unwrap_or_default();
        Ok(match cell.attribute("t") {
            Some("inlineStr") => cell.child("is").map(rich_text).unwrap_or_default(),
            _ if value.is_empty() => value,
            Some("s") => {
                let string = value.trim().parse().ok().and_then(|index: usize| self.strings.get(index));
                string.ok_or_else(|| missing("the text of a cell"))?.clone()
            }
            Some("b") => if value == "0" { "FALSE" } else { "TRUE" }.to_owned(),
            Some("n") | None => {
                let style = cell.attribute("s").map_or(Some(0), |style| style.parse::<usize>().ok());
                let format = style.and_then(|style| self.formats.get(style)).map_or("", String::as_str);
                let shown = value.trim().parse().map(|number| numbers::display(number, format, self.counts_from_1904));
                one_line(&shown.unwrap_or(value))
            }
            Some(_) => one_line(&value),
        })
    }
}

/// Stretches the first cell of each merged range over the range.
fn merge(sheet: &Element, rows: &mut [SheetRow]) {
    let range = |merged: &Element| {
        let (first, last) = merged.attribute("ref")?.split_once(':')?;
        position(first).zip(position(last))
    };
    let ends: HashMap<_, _> = sheet.all("mergeCells").flat_map(Element::elements).filter_map(range).collect();
    let numbers: Vec<usize> = rows.iter().map(|row| row.number).collect();
    for (index, row) in rows.iter_mut().enumerate() {
        for cell in &mut row.cells {
            let start = cell.columns.start;
            let Some(&(bottom, right)) = ends.get(&(row.number, start)) else { continue };
            let rows = numbers[index..].partition_point(|&number| number <= bottom).max(1);
            let width = (right + 1).saturating_sub(start);
            *cell = Cell { rows, ..Cell::new(std::mem::take(&mut cell.text), start, width, false) };
        }
    }
}

/// The row's number and the column's index of `AB12`.
fn position(reference: &str) -> Option<(usize, usize)> {
    let letters = reference.bytes().take_while(u8::is_ascii_uppercase).take(3).count();
    let column = reference.bytes().take(letters).fold(0, |column, letter| column * 26 + usize::from(letter - b'A') + 1);
    Some((reference[letters..].parse().ok()?, column.checked_sub(1)?))
}

fn own_text(element: &Element) -> String {
    element.children.iter().filter_map(|node| if let Node::Text(text) = node { Some(&**text) } else { None }).collect()
}

/// The text of all runs, without the phonetic guides beside them.
fn rich_text(string: &Element) -> String {
    let runs = string.all("t").chain(string.all("r").flat_map(|run| run.all("t")));
    one_line(&runs.map(own_text).collect::<String>().replace("_x000D_", ""))
}

fn number_formats(styles: &Element) -> Vec<String> {
    let listed = styles.all("numFmts").flat_map(Element::elements);
    let custom: HashMap<_, _> =
        listed.filter_map(|format| format.attribute("numFmtId").zip(format.attribute("formatCode"))).collect();
    let format = |style: &Element| {
        let id = style.attribute("numFmtId").unwrap_or_default();
        let code = custom.get(id).copied().unwrap_or_else(|| numbers::built_in(id));
        code.chars().take(numbers::MAX_FORMAT_CHARS).collect()
    };
    styles.all("cellXfs").flat_map(Element::elements).map(format).collect()
}
