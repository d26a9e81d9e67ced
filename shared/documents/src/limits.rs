//! How much a file may hold. Memory grows with each of these, so each is checked before the work that it bounds.

use crate::{MAX_PAGES, ReadError};

/// Over 6 kB a page at `MAX_PAGES`.
const MAX_TEXT_MIB: usize = 32;
/// A hundred a page at `MAX_PAGES`.
pub(crate) const MAX_LINES: usize = 500_000;
/// Tags, Markdown's marks, or cells. A Word file has about 500 a page.
const MAX_ELEMENTS: usize = 3_000_000;

pub(crate) fn check_pages(pages: usize) -> Result<(), ReadError> {
    if pages > MAX_PAGES { Err(ReadError::TooManyPages { pages }) } else { Ok(()) }
}

pub(crate) fn check_text_bytes(bytes: usize) -> Result<(), ReadError> {
    check(bytes.div_ceil(1 << 20), MAX_TEXT_MIB, "MiB of text")
}

pub(crate) fn check_lines(lines: usize) -> Result<(), ReadError> {
    check(lines, MAX_LINES, "lines or paragraphs")
}

pub(crate) fn check_elements(elements: usize) -> Result<(), ReadError> {
    check(elements, MAX_ELEMENTS, "elements")
}

pub(crate) fn check(count: usize, limit: usize, things: &str) -> Result<(), ReadError> {
    if count > limit { Err(ReadError::too_complex(format!("it has over {limit} {things}"))) } else { Ok(()) }
}
