//! Tells formats apart by their content.

/// Names a binary format that has no reader.
pub(crate) fn foreign_format(bytes: &[u8]) -> Option<&'static str> {
    Some(match bytes {
        [b'P', b'K', 3, 4, ..] if contains(bytes, b"word/document.xml") => "a Word document (DOCX)",
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => "a ZIP archive",
        [0xD0, 0xCF, 0x11, 0xE0, ..] => "an old Microsoft Office file",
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

/// Names a text format that has no reader.
pub(crate) fn foreign_markup(text: &str) -> Option<&'static str> {
    let start = text.trim_start().chars().take(1024).collect::<String>().to_ascii_lowercase();
    let is_page = ["<!doctype html", "<html", "<head>", "<body"].iter().any(|tag| start.contains(tag));
    if start.starts_with('<') && is_page {
        Some("a web page (HTML)")
    } else if start.starts_with("<?xml") {
        Some("XML")
    } else if start.starts_with("{\\rtf") {
        Some("rich text (RTF)")
    } else {
        None
    }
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

fn has_markdown_mark(line: &str) -> bool {
    let heading = line.starts_with('#') && line.trim_start_matches('#').starts_with(' ');
    let table_rule = line.contains('|') && line.contains('-') && line.chars().all(|c| "|-: ".contains(c));
    let underline = line.len() >= 3 && line.chars().all(|c| c == '=');
    let bold = line.split("**").nth(2).is_some() && !line.contains("****");
    heading || table_rule || underline || bold || line.starts_with("```") || line.contains("](") || line.contains("</")
}

pub(crate) fn contains(bytes: &[u8], needle: &[u8]) -> bool {
    bytes.windows(needle.len()).any(|window| window == needle)
}
