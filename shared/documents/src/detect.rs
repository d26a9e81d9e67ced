//! Tells formats apart by their content.

/// Names a binary format that has no reader.
pub(crate) fn foreign_format(bytes: &[u8]) -> Option<&'static str> {
    Some(match bytes {
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => {
            "a ZIP archive with no Word document or Excel workbook in it"
        }
        [0xD0, 0xCF, 0x11, 0xE0, ..] => "an old Microsoft Office file, or one with a password",
        [0x1F, 0x8B, ..] => "a gzip archive",
        [0x89, b'P', b'N', b'G', ..] => "a PNG image",
        [0xFF, 0xD8, 0xFF, ..] => "a JPEG image",
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => "a GIF image",
        [b'I', b'I', b'*', 0, ..] | [b'M', b'M', 0, b'*', ..] => "a TIFF image",
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => "a WebP image",
        [0, _, _, _, b'f', b't', b'y', b'p', ..] => "a HEIF image or a video",
        _ => return None,
    })
}

/// Also one that was cut short, so that it is refused as such.
pub(crate) fn is_docx(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") && contains(bytes, b"word/")
}

pub(crate) fn is_xlsx(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") && contains(bytes, b"xl/workbook.xml")
}

/// Names a text format that has no reader.
pub(crate) fn foreign_markup(text: &str) -> Option<&'static str> {
    let marks = [("<?xml", "XML"), ("{\\rtf", "rich text (RTF)")];
    marks.into_iter().find_map(|(mark, name)| text.trim_start().starts_with(mark).then_some(name))
}

/// A whole page, or a saved part of one. Markdown may begin with a tag too, but has headings of its own.
pub(crate) fn is_html(text: &str) -> bool {
    let closing_tags = ["</h1>", "</h2>", "</p>", "</title>"];
    is_page(text) || (opens_with(text, &closing_tags) && !text.lines().any(is_markdown_heading))
}

/// A whole web page.
pub(crate) fn is_page(text: &str) -> bool {
    opens_with(text, &["<!doctype html", "<html", "<head>", "<body"])
}

/// Whether the text starts with a tag, and has one of these soon after.
fn opens_with(text: &str, tags: &[&str]) -> bool {
    let start = text.trim_start().chars().take(4096).collect::<String>().to_ascii_lowercase();
    start.starts_with('<') && tags.iter().any(|tag| start.contains(tag))
}

/// Viewers accept a kilobyte of junk before the header, but a text that only mentions the header is no PDF.
pub(crate) fn is_pdf(bytes: &[u8]) -> bool {
    bytes.trim_ascii_start().starts_with(b"%PDF")
        || (contains(&bytes[..bytes.len().min(1024)], b"%PDF-") && contains(bytes, b"endobj"))
}

pub(crate) fn is_markdown(text: &str) -> bool {
    // A long plain text has the odd line that looks like a mark.
    const LINES_PER_MARK: usize = 200;
    let lines = text.split(['\n', '\x0c']).map(str::trim).filter(|line| !line.is_empty());
    lines.clone().filter(|line| has_markdown_mark(line)).count() * LINES_PER_MARK >= lines.count().max(1)
}

fn is_markdown_heading(line: &str) -> bool {
    line.starts_with('#') && line.trim_start_matches('#').starts_with(' ')
}

fn has_markdown_mark(line: &str) -> bool {
    let heading = is_markdown_heading(line);
    let table_rule = line.contains('|') && line.contains('-') && line.chars().all(|c| "|-: ".contains(c));
    let underline = line.len() >= 3 && line.chars().all(|c| c == '=');
    let bold = line.split("**").nth(2).is_some() && !line.contains("****");
    let struck = line.split("~~").nth(2).is_some() && !line.contains("~~~");
    let has_inline_mark = struck || line.contains("](") || line.contains("</");
    heading || table_rule || underline || bold || line.starts_with("```") || has_inline_mark
}

pub(crate) fn contains(bytes: &[u8], needle: &[u8]) -> bool {
    memchr::memmem::find(bytes, needle).is_some()
}
