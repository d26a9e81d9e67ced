//! PDF: opens the file, refuses what cannot be read whole, and hands each page's lines to the layout.

mod headings;
mod lines;
mod paragraphs;

use std::panic::catch_unwind;

use pdf_oxide::PdfDocument;
use pdf_oxide::extractors::SpanMergingConfig;
use pdf_oxide::extractors::page_labels::PageLabelExtractor;
use pdf_oxide::layout::TextSpan;
use pdf_oxide::object::Object;

use self::headings::Outline;
use self::lines::Line;
use crate::clean::joining::Joiner;
use crate::clean::margins;
use crate::detect::contains;
use crate::read::check_page_count;
use crate::{Document, Format, Page, ReadError, Warning};

pub(crate) fn read(bytes: &[u8]) -> Result<Document, ReadError> {
    // The library rebuilds what it can of a cut file, and half a manual would pass for a whole one.
    if is_truncated(bytes) {
        return Err(ReadError::TruncatedPdf);
    }
    without_panic(|| read_whole(bytes))
}

fn without_panic<T>(read: impl FnOnce() -> Result<T, ReadError> + std::panic::UnwindSafe) -> Result<T, ReadError> {
    catch_unwind(read).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Err(ReadError::CorruptPdf { detail: format!("the reader stopped ({})", message.unwrap_or("no reason given")) })
    })
}

/// A file that was saved in steps has several end marks, so nothing of a further step may follow the last.
fn is_truncated(bytes: &[u8]) -> bool {
    let Some(end) = bytes.windows(5).rposition(|window| window == b"%%EOF") else { return true };
    let tail = &bytes[end + 5..];
    tail.trim_ascii_start().first().is_some_and(u8::is_ascii_digit)
        || contains(tail, b" obj")
        || contains(tail, b"xref")
}

fn read_whole(bytes: &[u8]) -> Result<Document, ReadError> {
    let pdf = PdfDocument::from_bytes(bytes.to_vec()).map_err(refusal)?;
    // A file that only forbids editing opens with the empty password.
    if pdf.is_encrypted() && !pdf.is_authenticated() {
        return Err(ReadError::EncryptedPdf);
    }
    let count = pdf.page_count().map_err(refusal)?;
    check_page_count(count)?;

    let mut lines = Vec::with_capacity(count);
    let mut garbled = Vec::with_capacity(count);
    for index in 0..count {
        check_content_exists(&pdf, index)?;
        let spans = spans(&pdf, index).map_err(refusal)?;
        garbled.push(lines::is_garbled(&spans) || (spans.is_empty() && draws_glyphs(&pdf, index)?));
        lines.push(if garbled[index] { Vec::new() } else { lines::assemble(spans) });
    }

    let mut warnings = Vec::new();
    let mut ignore = |part: &str| warnings.push(Warning::IgnoredPart { part: part.to_owned() });
    let outline = pdf.get_outline().inspect_err(|_| ignore("outline")).ok().flatten().unwrap_or_default();
    let labels = PageLabelExtractor::extract(&pdf).inspect_err(|_| ignore("page labels")).unwrap_or_default();

    let mut pages = lay_out(lines, &Outline::new(&outline));
    for (index, page) in pages.iter_mut().enumerate() {
        // What is printed wins: many files carry labels that only count from 1.
        if page.label.is_none() && !labels.is_empty() {
            page.label = Some(PageLabelExtractor::get_label(&labels, index)).filter(|label| !label.is_empty());
        }
        if garbled[index] {
            warnings.push(Warning::GarbledPage { page: page.number });
        } else if page.blocks.is_empty() {
            warnings.push(explain_empty_page(&pdf, index, page.number)?);
        }
    }
    check_readable(&pages, &warnings)?;
    Ok(Document { format: Format::Pdf, pages, warnings })
}

fn spans(pdf: &PdfDocument, index: usize) -> pdf_oxide::Result<Vec<TextSpan>> {
    // On a rotated page `extract_spans` gives boxes that have lost their baselines. This call leaves them unturned.
    match pdf.get_page_rotation(index)? {
        0 => pdf.extract_spans(index),
        _ => pdf.extract_spans_with_config(index, SpanMergingConfig::default()),
    }
}

/// The library drops some glyphs that map to no text, so a page of them has no spans.
fn draws_glyphs(pdf: &PdfDocument, index: usize) -> Result<bool, ReadError> {
    let content = pdf.get_page_content_data(index).map_err(refusal)?;
    let mut tokens = content.split(|byte| byte.is_ascii_whitespace() || b")>]".contains(byte));
    Ok(tokens.any(|token| token == b"Tj" || token == b"TJ"))
}

/// The library skips content that is missing from the file, as if the page were blank.
fn check_content_exists(pdf: &PdfDocument, index: usize) -> Result<(), ReadError> {
    let page = pdf.get_page(index).map_err(refusal)?;
    let contents = page.as_dict().and_then(|page| page.get("Contents")).unwrap_or(&Object::Null);
    let resolved = pdf.resolve_object(contents).map_err(refusal)?;
    let parts = resolved.as_array().map_or(std::slice::from_ref(contents), Vec::as_slice);
    for part in parts.iter().filter(|part| !matches!(part, Object::Null)) {
        if !matches!(pdf.resolve_object(part).map_err(refusal)?, Object::Stream { .. }) {
            return Err(ReadError::CorruptPdf { detail: format!("the content of page {} is missing", index + 1) });
        }
    }
    Ok(())
}

fn lay_out(mut lines: Vec<Vec<Line>>, outline: &Outline) -> Vec<Page> {
    let mut pages = margins::strip(&mut lines, |line| &line.text, lines::outer_rows);
    let joiner = Joiner::learn(lines.iter().flatten().map(|line| line.text.as_str()));
    let body = paragraphs::Body::measure(&lines);
    let paragraphs = lines.iter().map(|lines| paragraphs::gather(lines, &body, &joiner)).collect();
    for (page, blocks) in pages.iter_mut().zip(headings::classify(paragraphs, &body, outline)) {
        page.blocks = blocks;
    }
    pages
}

fn explain_empty_page(pdf: &PdfDocument, index: usize, page: u32) -> Result<Warning, ReadError> {
    // The library gives no spans, and no error, for content that it cannot decode.
    pdf.get_page_content_data(index).map_err(refusal)?;
    let has_image = !pdf.page_image_handles(index).map_err(refusal)?.is_empty();
    Ok(if has_image { Warning::ScannedPage { page } } else { Warning::EmptyPage { page } })
}

/// A scan often has a typed cover, which does not make it a manual.
fn check_readable(pages: &[Page], warnings: &[Warning]) -> Result<(), ReadError> {
    const MAX_LOST_PER_READ: usize = 9;
    let read = pages.iter().filter(|page| !page.blocks.is_empty()).count();
    let scanned = warnings.iter().filter(|warning| matches!(warning, Warning::ScannedPage { .. })).count();
    let garbled = warnings.iter().filter(|warning| matches!(warning, Warning::GarbledPage { .. })).count();
    if scanned + garbled <= read * MAX_LOST_PER_READ {
        return Ok(());
    }
    Err(if garbled > scanned { ReadError::GarbledPdf } else { ReadError::ScannedPdf })
}

fn refusal(error: pdf_oxide::Error) -> ReadError {
    match error {
        pdf_oxide::Error::EncryptedPdf => ReadError::EncryptedPdf,
        other => ReadError::CorruptPdf { detail: other.to_string() },
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_panic_becomes_an_error() {
        let error = super::without_panic::<()>(|| panic!("bad glyph {}", 7)).unwrap_err();
        assert_eq!(error.to_string(), "the PDF is corrupt: the reader stopped (bad glyph 7)");
    }
}
