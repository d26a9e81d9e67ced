//! Reads an owner's manual into clean pages, and cuts those into passages.
//!
//! The crate is synchronous and does no I/O: the same bytes always give the same result. Each format has a reader
//! that yields [`Page`]s of [`Block`]s, and nothing after the reader knows the format.

mod chunk;
mod clean;
mod decode;
mod detect;
mod document;
mod docx;
mod error;
mod figures;
mod flow;
mod html;
mod limits;
mod markdown;
mod markup;
mod name;
mod pdf;
mod plain;
mod read;
mod scan;
mod sheet;
mod table;
mod tree;
mod writing;

pub use chunk::{PASSAGE_CHARS, Passage, Section, chunk, chunk_to};
pub use decode::text as decode_text;
pub use document::{Block, BlockKind, Document, Figure, Format, Page, Warning};
pub use error::ReadError;
pub use name::check_name;
pub use pdf::PageImages;
pub use read::{Parsed, parse, read};
pub use scan::{ScanImage, ScanLine, ScanText, Scans};

/// The largest file that is read.
pub const MAX_BYTES: usize = 200 << 20;
/// The most pages that a file may have.
pub const MAX_PAGES: usize = 5_000;
