//! Writes a result as text, so that tests need not know the types.

use glovebox_documents::{BlockKind, chunk, read};

/// Expects a line for each page, block and warning, or `error: CODE: message`.
#[track_caller]
pub(crate) fn check(input: impl AsRef<[u8]>, expected: &str) {
    let document = match read(input.as_ref()) {
        Ok(document) => document,
        Err(error) => return compare(&[format!("error: {}: {error}", error.code())], expected),
    };
    let mut lines = Vec::new();
    for page in &document.pages {
        let label = page.label.as_ref().map(|label| format!(" label={label}")).unwrap_or_default();
        let chapter = page.chapter.as_ref().map(|chapter| format!(" chapter={chapter}")).unwrap_or_default();
        let navigation = if page.navigation { " navigation" } else { "" };
        if document.pages.len() > 1 || page.navigation {
            lines.push(format!("== {}{label}{chapter}{navigation}", page.number));
        }
        for block in &page.blocks {
            let kind = match block.kind {
                BlockKind::Heading { level } => format!("h{level}"),
                BlockKind::Paragraph => "p".to_owned(),
                BlockKind::ListItem => "item".to_owned(),
                BlockKind::Notice => "notice".to_owned(),
                BlockKind::TableRow => "row".to_owned(),
                other => format!("{other:?}"),
            };
            lines.push(format!("{kind} {}", block.text));
        }
    }
    lines.extend(document.warnings.iter().map(|warning| format!("warning: {warning}")));
    compare(&lines, expected);
}

/// Expects a line for each section, then one for each of its passages, with ` / ` between the blocks.
#[track_caller]
pub(crate) fn check_passages(input: impl AsRef<[u8]>, expected: &str) {
    let mut lines = Vec::new();
    for section in chunk(&read(input.as_ref()).expect("a readable input")) {
        lines.push(format!("[{}] {}-{}", section.heading_path.join(" > "), section.page, section.page_end));
        for passage in section.passages {
            let label = passage.page_label.map(|label| format!(" ({label})")).unwrap_or_default();
            lines.push(format!("{}{label}: {}", passage.page, passage.text.replace('\n', " / ")));
        }
    }
    compare(&lines, expected);
}

#[track_caller]
fn compare(lines: &[String], expected: &str) {
    let expected: Vec<&str> = expected.trim().lines().map(str::trim).collect();
    assert!(lines == expected, "\n--- got\n{}\n--- expected\n{}\n", lines.join("\n"), expected.join("\n"));
}
