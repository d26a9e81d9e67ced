//! Whether a file is what its name says. A failed download is often a web page under the manual's name.

use crate::{Format, ReadError, decode, detect};

/// Enough of a file to show the tags that open a web page.
const HEAD_BYTES: usize = 16 << 10;

/// Refuses `bytes`, which were read as `format`, if the extension of `name` promises another. Not every name does.
pub fn check_name(name: &str, bytes: &[u8], format: Format) -> Result<(), ReadError> {
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension).to_ascii_lowercase();
    let head = &bytes[..bytes.len().min(HEAD_BYTES)];
    let is_as_named = match (extension.as_str(), format) {
        ("pdf", _) => format == Format::Pdf,
        ("docx", _) => format == Format::Docx,
        ("xlsx", _) => format == Format::Xlsx,
        // A table of one column has no delimiter, and is read as lines.
        ("csv" | "tsv", _) => matches!(format, Format::Csv | Format::Markdown | Format::Text),
        // A few tags among words are read as Markdown, and Markdown may hold nothing but tags.
        ("html" | "htm" | "xhtml", _) => matches!(format, Format::Html | Format::Markdown),
        ("md" | "markdown" | "txt", Format::Html) => !decode::text(head).is_ok_and(|(text, _)| detect::is_page(&text)),
        ("md" | "markdown" | "txt", _) => matches!(format, Format::Csv | Format::Markdown | Format::Text),
        _ => true,
    };
    if is_as_named {
        return Ok(());
    }
    let found = match format {
        Format::Pdf => "a PDF",
        Format::Docx => "a Word document",
        Format::Html => "a web page",
        Format::Xlsx => "an Excel workbook",
        Format::Csv | Format::Markdown | Format::Text => "plain text",
    };
    Err(ReadError::WrongFormat { extension, found: found.to_owned() })
}
