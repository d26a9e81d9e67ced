//! What every reader yields.

use serde::{Deserialize, Serialize};

/// A cleaned file. At least one of its pages has text.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Document {
    pub format: Format,
    /// Every page of the file in order, the empty ones too.
    pub pages: Vec<Page>,
    /// One that goes on in the next column or on the next page counts once.
    pub tables: usize,
    /// A picture that is shown several times is here once.
    pub figures: Vec<Figure>,
    pub warnings: Vec<Warning>,
}

/// A picture that a browser can show, and that can run no script.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figure {
    /// `png`, `jpg`, `gif` or `webp`.
    pub extension: String,
    /// What the file says the picture shows.
    pub caption: Option<String>,
    pub bytes: Vec<u8>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Format {
    Pdf,
    Docx,
    Html,
    Markdown,
    Text,
    /// Also with semicolons or tabs.
    Csv,
    Xlsx,
}

impl Format {
    pub fn name(self) -> &'static str {
        match self {
            Self::Pdf => "pdf",
            Self::Docx => "docx",
            Self::Html => "html",
            Self::Markdown => "markdown",
            Self::Text => "text",
            Self::Csv => "csv",
            Self::Xlsx => "xlsx",
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Page {
    /// Counts from 1 in the file.
    pub number: u32,
    /// The page number as printed, such as `iv` or `3-12`.
    pub label: Option<String>,
    /// The chapter that the page's running header or footer names.
    pub chapter: Option<String>,
    /// A page of the contents or the index. It keeps its text but yields no passages.
    pub navigation: bool,
    /// A new topic begins here whose title is lost, so the headings before this page no longer hold.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub starts_topic: bool,
    pub blocks: Vec<Block>,
    /// For a page that OCR has read: the lines that hold a digit and were read with low confidence.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub doubtful: Option<Vec<String>>,
}

impl Page {
    /// The page's text, one block a line.
    pub fn text(&self) -> String {
        self.blocks.iter().map(|block| block.text.as_str()).collect::<Vec<_>>().join("\n")
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Block {
    #[serde(flatten)]
    pub kind: BlockKind,
    /// One trimmed line, never empty.
    pub text: String,
    /// The figures that stand beside it, by their index in [`Document::figures`].
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub figures: Vec<usize>,
}

impl Block {
    pub(crate) fn new(kind: BlockKind, text: String) -> Self {
        Self { kind, text, figures: Vec::new() }
    }

    pub(crate) fn level(&self) -> Option<u8> {
        if let BlockKind::Heading { level } = self.kind { Some(level) } else { None }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum BlockKind {
    /// A lower level stands higher in the outline. Levels may have gaps.
    Heading { level: u8 },
    /// Running text.
    Paragraph,
    /// The text starts with `• ` or with the item's number.
    ListItem,
    /// A warning, caution or note. The text starts with that word.
    Notice,
    /// Each cell follows its column's head: `Tyre: Front; Pressure: 2.9 bar`.
    TableRow,
}

/// Something the user should know about a file that was read all the same.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Warning {
    #[error("page {page} has no text")]
    EmptyPage { page: u32 },
    #[error("page {page} is only an image, and was not read")]
    ScannedPage { page: u32 },
    #[error("page {page} is only an image, and was not read: {cause}")]
    UnreadScan { page: u32, cause: String },
    #[error("page {page} has fonts that map to no text, and was not read")]
    GarbledPage { page: u32 },
    #[error("the text is not Unicode, and was read as {encoding}")]
    GuessedEncoding { encoding: String },
    #[error("{count} of the characters could not be decoded")]
    InvalidCharacters { count: usize },
    #[error("{count} of the figures were left out: not in the file, too large, or of an unread kind")]
    FiguresLeftOut { count: usize },
    /// The PDF's outline or page labels are damaged.
    #[error("the PDF's {part} could not be read")]
    IgnoredPart { part: String },
}
