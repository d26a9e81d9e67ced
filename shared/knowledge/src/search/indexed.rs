//! What is indexed of a passage: its terms for BM25, and its text for the models.

use glovebox_store::{Passage, Posting};
use glovebox_text::sentences;
use sha2::{Digest, Sha256};

use crate::text::{simplified, terms};

/// Equal for passages that have the same vector in `space`.
pub fn fingerprint(space: &str, passage: &Passage) -> [u8; 32] {
    Sha256::digest(format!("{space}\n{}", with_headings(passage))).into()
}

/// The passage with its terms.
pub fn posting(passage: Passage) -> Posting {
    Posting { terms: indexed_terms(&passage), passage }
}

/// A word of a heading counts twice.
pub(super) fn indexed_terms(passage: &Passage) -> Vec<String> {
    let headings = terms(&inner_headings(passage).join("\n"));
    [headings.clone(), headings, terms(&passage.text)].concat()
}

/// The text that the embedder reads.
pub(super) fn with_headings(passage: &Passage) -> String {
    let lines: Vec<_> = inner_headings(passage).iter().chain([&passage.text]).map(String::as_str).collect();
    simplified(&lines.join("\n"))
}

/// The text that the reranker reads: a line of headings, and then a line for each sentence.
pub(super) fn by_sentences(passage: &Passage) -> String {
    let headings = inner_headings(passage).join(" ");
    let sentences = sentences(&passage.text).into_iter().map(|bytes| &passage.text[bytes]);
    simplified(&[headings.as_str()].into_iter().chain(sentences).collect::<Vec<_>>().join("\n"))
}

/// The last two headings, which often name the subject. The outer ones say little, and would crowd out the text.
fn inner_headings(passage: &Passage) -> &[String] {
    &passage.headings[passage.headings.len().saturating_sub(2)..]
}
