//! Joins wrapped lines. The document's own words tell `ve-/hicle` from `anti-/lock`.

use std::collections::HashMap;

use crate::clean::characters::normalise;
use crate::clean::{navigation, notices};
use crate::writing::{is_cjk, starts_list_item, starts_lowercase};

/// No word is longer, and looking no further keeps joining linear.
const MAX_WORD_CHARS: usize = 40;
/// A manual has some ten thousand different words.
const MAX_WORDS: usize = 200_000;

/// Whether their words alone show that two lines belong to different blocks.
pub(crate) fn is_block_boundary(line: &str, next: &str) -> bool {
    starts_list_item(next) || notices::starts_notice(next) || notices::is_label(line) || navigation::is_entry(line)
}

#[derive(Default)]
pub(crate) struct Joiner {
    counts: HashMap<String, u32>,
}

impl Joiner {
    /// Counts the words of a document, but not the halves of those that a line break divides.
    pub(crate) fn learn<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        let mut counts = HashMap::new();
        let mut divided = false;
        for line in lines {
            let words = line.split(|c| !is_letter(c) && c != '-').skip(usize::from(divided));
            for word in words.filter(|word| !word.is_empty() && !word.ends_with('-')) {
                let word = word.to_lowercase();
                if counts.len() < MAX_WORDS || counts.contains_key(&word) {
                    *counts.entry(word).or_default() += 1;
                }
            }
            // A converter may put a blank line between the halves.
            divided = (divided && line.is_empty()) || line.ends_with(['-', '\u{2010}']);
        }
        Self { counts }
    }

    pub(crate) fn append(&self, text: &mut String, line: &str) {
        let mut ending = text.chars().rev();
        match (ending.next(), ending.next(), line.chars().next()) {
            (Some('-'), Some(before), _) if is_letter(before) && self.is_one_word(&text[..text.len() - 1], line) => {
                text.pop();
            }
            (Some('-'), Some(before), _) if before.is_alphanumeric() => {}
            (Some(last), _, Some(first)) if needs_space(last, first) => text.push(' '),
            _ => {}
        }
        text.push_str(line);
    }

    /// Converters from PDF join lines and leave the hyphen: `con- tinues`. Only a word known whole is mended.
    pub(crate) fn dehyphenate(&self, line: &str) -> String {
        let mut parts = line.split("- ");
        let mut text = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let (head, tail) = halves(&text, part);
            if head.is_empty() || !starts_lowercase(part) || !self.counts.contains_key(&(head + &tail)) {
                text.push_str("- ");
            }
            text.push_str(part);
        }
        text
    }

    fn is_one_word(&self, before: &str, after: &str) -> bool {
        let (head, tail) = halves(before, after);
        if tail.is_empty() {
            return false;
        }
        let count = |word: &str| self.counts.get(word).copied().unwrap_or(0);
        match (count(&format!("{head}{tail}")), count(&format!("{head}-{tail}"))) {
            (0, 0) => {
                let stands_alone = |word: &str| word.len() > 3 && count(word) > 0;
                starts_lowercase(after) && !(stands_alone(&head) && stands_alone(&tail))
            }
            (solid, hyphenated) => solid >= hyphenated,
        }
    }
}

/// The letters on either side of a hyphen, in lower case.
fn halves(before: &str, after: &str) -> (String, String) {
    let head: Vec<char> = before.chars().rev().take(MAX_WORD_CHARS).take_while(|&c| is_letter(c)).collect();
    let tail: String = after.chars().take_while(|&c| is_letter(c)).collect();
    (head.iter().rev().collect::<String>().to_lowercase(), tail.to_lowercase())
}

fn is_letter(c: char) -> bool {
    c.is_alphabetic() && !is_cjk(c)
}

/// Chinese takes no space, except beside a Latin word or a number.
fn needs_space(last: char, first: char) -> bool {
    match (is_cjk(last), is_cjk(first)) {
        (false, false) => true,
        (true, true) => false,
        _ => last.is_alphanumeric() && first.is_alphanumeric(),
    }
}

/// Joins lines that have no hyphenation into one normalised line.
pub(crate) fn one_line(lines: &str) -> String {
    let mut text = String::new();
    for line in lines.split(['\n', '\x0c']).map(str::trim) {
        if text.chars().next_back().zip(line.chars().next()).is_some_and(|(last, first)| needs_space(last, first)) {
            text.push(' ');
        }
        text.push_str(line);
    }
    normalise(&text)
}
