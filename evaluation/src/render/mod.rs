//! A report or a comparison as a [`Page`], and a page as text, Markdown or HTML. All are pure functions.

mod content;
mod html;
mod text;

use crate::Figure;

/// Holds plain text only. Each format escapes it in its own way.
pub struct Page {
    title: String,
    blocks: Vec<Block>,
}

enum Block {
    Heading(String),
    Paragraph(String),
    /// The first row is the head.
    Table(Vec<Vec<String>>),
    /// Shares, as bars with their intervals. Only HTML draws it.
    Chart(Vec<Figure>),
}

/// In the order in which they first appear.
fn distinct<'a>(items: impl Iterator<Item = &'a String>) -> Vec<&'a String> {
    items.fold(Vec::new(), |mut seen, item| {
        seen.extend((!seen.contains(&item)).then_some(item));
        seen
    })
}
