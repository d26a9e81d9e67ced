//! How a passage is shown to each route.

use glovebox_store::{Passage, Posting};

use crate::text::terms;

/// The passage with its terms, among them those of its headings.
pub fn posting(passage: Passage) -> Posting {
    Posting { terms: terms(&with_headings(&passage)), passage }
}

/// A passage often leaves its subject to its headings. The outer ones say little, and would crowd out the text.
pub(crate) fn with_headings(passage: &Passage) -> String {
    let inner = &passage.headings[passage.headings.len().saturating_sub(2)..];
    inner.iter().chain([&passage.text]).map(String::as_str).collect::<Vec<_>>().join("\n")
}
