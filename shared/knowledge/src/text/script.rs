//! Reads traditional Chinese as simplified, so that either script finds the other.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::terms::listed_words;

static SIMPLIFIED: LazyLock<HashMap<char, char>> = LazyLock::new(|| {
    let pair = |pair: &str| pair.chars().next().zip(pair.chars().next_back());
    listed_words(include_str!("../../data/traditional.txt")).filter_map(pair).collect()
});

pub(crate) fn simplified(text: &str) -> String {
    text.chars().map(|c| if c < '一' { c } else { *SIMPLIFIED.get(&c).unwrap_or(&c) }).collect()
}
