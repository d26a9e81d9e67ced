//! Why a file was refused.

use serde::{Deserialize, Serialize};

use crate::{MAX_BYTES, MAX_PAGES};

/// The message is for the user, and [`ReadError::code`] for programs.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ReadError {
    #[error("the file is empty: it holds no text")]
    Empty,
    #[error("the PDF is truncated: its end is missing; download or copy it again")]
    TruncatedPdf,
    #[error("the PDF is corrupt: {detail}")]
    CorruptPdf { detail: String },
    #[error("the PDF is encrypted and needs a password; save a copy without one")]
    EncryptedPdf,
    #[error("the PDF is scanned: its pages are images with no text")]
    ScannedPdf,
    #[error("the PDF's fonts do not map to text; run it through OCR first")]
    GarbledPdf,
    #[error("the Word document is corrupt or truncated: {detail}")]
    CorruptDocx { detail: String },
    #[error("the Excel workbook is corrupt or truncated: {detail}")]
    CorruptXlsx { detail: String },
    #[error("the reader stopped at something in the file that it did not expect: {detail}")]
    ReaderFailed { detail: String },
    #[error("the file is past the limits: {detail}")]
    TooComplex { detail: String },
    #[error("unsupported format: the file is {found}; give a PDF, DOCX, XLSX, CSV, HTML, Markdown or plain text")]
    UnsupportedFormat { found: String },
    #[error("the file is named .{extension}, but is {found}; if a download failed, fetch it again, and else rename it")]
    WrongFormat { extension: String, found: String },
    #[error("the file is too large: {bytes} bytes, and the limit is {} MiB", MAX_BYTES >> 20)]
    TooLarge { bytes: usize },
    #[error("the file has too many pages: {pages}, and the limit is {MAX_PAGES}")]
    TooManyPages { pages: usize },
}

impl ReadError {
    /// A name for the cause that never changes.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::TruncatedPdf => "truncated_pdf",
            Self::CorruptPdf { .. } => "corrupt_pdf",
            Self::EncryptedPdf => "encrypted_pdf",
            Self::ScannedPdf => "scanned_pdf",
            Self::GarbledPdf => "garbled_pdf",
            Self::CorruptDocx { .. } => "corrupt_docx",
            Self::CorruptXlsx { .. } => "corrupt_xlsx",
            Self::ReaderFailed { .. } => "reader_failed",
            Self::TooComplex { .. } => "too_complex",
            Self::UnsupportedFormat { .. } => "unsupported_format",
            Self::WrongFormat { .. } => "wrong_format",
            Self::TooLarge { .. } => "too_large",
            Self::TooManyPages { .. } => "too_many_pages",
        }
    }

    pub(crate) fn too_complex(detail: impl Into<String>) -> Self {
        Self::TooComplex { detail: detail.into() }
    }

    pub(crate) fn unsupported(found: &str) -> Self {
        Self::UnsupportedFormat { found: found.to_owned() }
    }
}
