//! From bytes to a document: the limits, the choice of a reader, and the steps that all formats share.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::clean::{contents, navigation, notices};
use crate::sheet::{delimited, xlsx};
use crate::{
    Document, Format, MAX_BYTES, ReadError, Scans, Warning, decode, detect, docx, figures, html, limits, markdown, pdf,
    plain,
};

/// Reads and cleans a PDF, DOCX, XLSX, CSV, HTML, Markdown or plain text, told apart by content.
pub fn read(bytes: &[u8]) -> Result<Document, ReadError> {
    parse(bytes, &mut |_, _| {})?.document(&Scans::new())
}

/// A file after the slow half of [`read`]. It can be finished again once OCR has read its scanned pages.
pub struct Parsed(Kind);

enum Kind {
    Pdf(Box<pdf::ParsedPdf>),
    Other(Document),
}

/// `progress` gets the pages done and the total. Only a PDF is slow enough to report them.
pub fn parse(bytes: &[u8], progress: &mut dyn FnMut(usize, usize)) -> Result<Parsed, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::TooLarge { bytes: bytes.len() });
    }
    without_panic(|| parse_any(bytes, progress)).map(Parsed)
}

impl Parsed {
    /// `scans` are what OCR made of a PDF's scanned pages.
    pub fn document(&self, scans: &Scans) -> Result<Document, ReadError> {
        without_panic(|| match &self.0 {
            Kind::Pdf(pdf) => finish(pdf.lay_out(scans)?),
            Kind::Other(document) => finish(document.clone()),
        })
    }
}

fn finish(mut document: Document) -> Result<Document, ReadError> {
    if document.pages.iter().all(|page| page.blocks.is_empty()) {
        return Err(ReadError::Empty);
    }
    let blocks = || document.pages.iter().flat_map(|page| &page.blocks);
    limits::check_text_bytes(blocks().map(|block| block.text.len()).sum())?;
    limits::check(blocks().map(|block| block.figures.len()).sum(), figures::MAX_PLACEMENTS, "pictures")?;
    if document.format != Format::Pdf {
        let empty = document.pages.iter().filter(|page| page.blocks.is_empty());
        document.warnings.extend(empty.map(|page| Warning::EmptyPage { page: page.number }));
    }
    for page in &mut document.pages {
        page.blocks = notices::mark(std::mem::take(&mut page.blocks));
    }
    navigation::mark(&mut document.pages);
    if matches!(document.format, Format::Pdf | Format::Markdown | Format::Text) {
        contents::mark_headings(&mut document.pages, document.format);
    }
    figures::drop_unused(&mut document);
    Ok(document)
}

pub(crate) fn without_panic<T>(read: impl FnOnce() -> Result<T, ReadError>) -> Result<T, ReadError> {
    catch_unwind(AssertUnwindSafe(read)).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Err(ReadError::ReaderFailed { detail: message.unwrap_or("no reason given").to_owned() })
    })
}

fn parse_any(bytes: &[u8], progress: &mut dyn FnMut(usize, usize)) -> Result<Kind, ReadError> {
    if detect::is_docx(bytes) {
        return docx::read(bytes).map(Kind::Other);
    }
    if detect::is_xlsx(bytes) {
        return xlsx::read(bytes).map(Kind::Other);
    }
    if let Some(found) = detect::foreign_format(bytes) {
        return Err(ReadError::unsupported(found));
    }
    if detect::is_pdf(bytes) {
        return Ok(Kind::Pdf(Box::new(pdf::parse(bytes, progress)?)));
    }
    let (text, warnings) = decode::text(bytes)?;
    let mut document = read_text(&text)?;
    document.warnings.splice(0..0, warnings);
    Ok(Kind::Other(document))
}

fn read_text(text: &str) -> Result<Document, ReadError> {
    limits::check_text_bytes(text.len() - figures::embedded_bytes(text))?;
    if detect::is_html(text) {
        return html::read(text);
    }
    if let Some(found) = detect::foreign_markup(text) {
        return Err(ReadError::unsupported(found));
    }
    if let Some(delimiter) = delimited::delimiter(text) {
        return delimited::read(text, delimiter);
    }
    // `pdftotext` ends the last page with a form feed too.
    let text = text.trim_end_matches([' ', '\n']);
    let pages = text.strip_suffix('\x0c').unwrap_or(text).split('\x0c');
    limits::check_pages(pages.clone().count())?;
    limits::check_lines(text.lines().filter(|line| !line.trim().is_empty()).take(limits::MAX_LINES + 1).count())?;
    let pages: Vec<&str> = pages.collect();
    if detect::is_markdown(text) { markdown::read(&pages) } else { plain::read(&pages) }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_panic_becomes_an_error() {
        let error = super::without_panic::<()>(|| panic!("bad glyph {}", 7)).unwrap_err();
        assert_eq!(error.code(), "reader_failed");
        assert!(error.to_string().ends_with("bad glyph 7"));
    }
}
