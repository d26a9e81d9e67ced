//! From bytes to a document: the limits, the choice of a reader, and the steps that all formats share.

use crate::clean::{navigation, notices};
use crate::{Document, Format, ReadError, Warning, decode, detect, markdown, pdf, plain};

/// The largest file that is read.
pub const MAX_BYTES: usize = 200 << 20;
/// The most pages that a file may have.
pub const MAX_PAGES: usize = 5_000;

/// Reads and cleans a PDF, Markdown or plain text, told apart by content.
pub fn read(bytes: &[u8]) -> Result<Document, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::TooLarge { bytes: bytes.len() });
    }
    if let Some(found) = detect::foreign_format(bytes) {
        return Err(ReadError::unsupported(found));
    }
    let mut document = if detect::is_pdf(bytes) { pdf::read(bytes)? } else { read_text(bytes)? };
    if document.pages.iter().all(|page| page.blocks.is_empty()) {
        return Err(ReadError::Empty);
    }
    for page in &mut document.pages {
        page.blocks = notices::mark(std::mem::take(&mut page.blocks));
    }
    navigation::mark(&mut document.pages);
    Ok(document)
}

fn read_text(bytes: &[u8]) -> Result<Document, ReadError> {
    let (text, mut warnings) = decode::text(bytes)?;
    if let Some(found) = detect::foreign_markup(&text) {
        return Err(ReadError::unsupported(found));
    }
    // `pdftotext` ends the last page with a form feed too.
    let text = text.trim_end_matches([' ', '\n']);
    let pages = text.strip_suffix('\x0c').unwrap_or(text).split('\x0c');
    check_page_count(pages.clone().count())?;
    let pages: Vec<&str> = pages.collect();
    let (format, pages) = if detect::is_markdown(text) {
        (Format::Markdown, markdown::read(&pages))
    } else {
        (Format::Text, plain::read(&pages))
    };
    let empty = pages.iter().filter(|page| page.blocks.is_empty());
    warnings.extend(empty.map(|page| Warning::EmptyPage { page: page.number }));
    Ok(Document { format, pages, warnings })
}

pub(crate) fn check_page_count(pages: usize) -> Result<(), ReadError> {
    if pages > MAX_PAGES { Err(ReadError::TooManyPages { pages }) } else { Ok(()) }
}
