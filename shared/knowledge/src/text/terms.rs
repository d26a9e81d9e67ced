//! The terms of a text. They are made here, and not by a search engine, so that every index ranks alike.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::LazyLock;

use glovebox_text::is_han;
use rust_stemmers::{Algorithm, Stemmer};
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfkc_quick};

use super::simplified;

static STOP_WORDS: LazyLock<HashSet<&str>> =
    LazyLock::new(|| listed_words(include_str!("../../data/stop_words.txt")).collect());

/// How often a text has each term.
#[derive(Debug, Default)]
pub(crate) struct TermCounts(HashMap<String, u32>);

impl From<Vec<String>> for TermCounts {
    fn from(terms: Vec<String>) -> Self {
        let mut counts = Self(HashMap::with_capacity(terms.len()));
        for term in terms {
            *counts.0.entry(term).or_default() += 1;
        }
        counts
    }
}

impl TermCounts {
    pub(crate) fn len(&self) -> f32 {
        self.0.values().sum::<u32>() as f32
    }

    pub(crate) fn count(&self, term: &str) -> u32 {
        self.0.get(term).copied().unwrap_or(0)
    }
}

/// The stem of a word or a number, a Chinese character, or punctuation, which no phrase reaches across.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    Word { stem: String, is_stop_word: bool },
    Han(char),
    Break,
}

impl Token {
    pub(super) fn text(&self) -> String {
        match self {
            Self::Word { stem, .. } => stem.clone(),
            Self::Han(c) => c.to_string(),
            Self::Break => ".".into(),
        }
    }
}

/// In simplified characters, and as [`fold_case`], which alone would make 103 of `10³`, and 11⁄2 of `1½`.
pub(crate) fn fold(text: &str) -> String {
    if text.is_ascii() {
        return fold_case(text);
    }
    let is_shifted = |c: char| matches!(c, '¹' | '²' | '³' | '¼'..='¾' | '⁰'..='₉' | '⅐'..='⅞');
    let mut parted = String::with_capacity(text.len());
    for c in text.chars() {
        if is_shifted(c) && parted.ends_with(|last: char| last.is_ascii_digit()) {
            parted.push(' ');
        }
        parted.push(c);
    }
    simplified(&fold_case(&parted))
}

/// Lower case, with ligatures and full-width forms undone.
pub(crate) fn fold_case(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    match is_nfkc_quick(text.chars()) {
        IsNormalized::Yes => text.chars().flat_map(char::to_lowercase).collect(),
        _ => text.nfkc().flat_map(char::to_lowercase).collect(),
    }
}

pub(super) fn listed_words(file: &str) -> impl Iterator<Item = &str> {
    file.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace)
}

/// English stems without the stop words, and every Chinese character and pair of characters.
pub(crate) fn terms(text: &str) -> Vec<String> {
    let tokens = tokens(text);
    let characters = tokens.iter().filter(|token| matches!(token, Token::Han(_))).map(Token::text);
    characters.chain(words_and_pairs(&tokens)).collect()
}

/// The terms with the stop words, by which "After a crash" differs from "Crash tests".
pub(crate) fn terms_and_stop_words(text: &str) -> Vec<String> {
    let stop_words = tokens(text).into_iter().filter(|token| matches!(token, Token::Word { is_stop_word: true, .. }));
    terms(text).into_iter().chain(stop_words.map(|token| token.text())).collect()
}

/// The terms that a text must have to hold these tokens. A Chinese character is one only where it stands alone.
pub(super) fn key_terms(tokens: &[Token]) -> Vec<String> {
    let runs = tokens.chunk_by(|a, b| matches!((a, b), (Token::Han(_), Token::Han(_))));
    let alone = runs.filter(|run| matches!(run, [Token::Han(_)])).map(|run| run[0].text());
    alone.chain(words_and_pairs(tokens)).collect()
}

fn words_and_pairs(tokens: &[Token]) -> impl Iterator<Item = String> {
    tokens.iter().enumerate().filter_map(|(place, token)| match (token, tokens.get(place + 1)) {
        (Token::Word { stem, is_stop_word: false }, _) => Some(stem.clone()),
        (Token::Han(first), Some(Token::Han(second))) => Some(format!("{first}{second}")),
        _ => None,
    })
}

pub(super) fn tokens(text: &str) -> Vec<Token> {
    tokens_with_ranges(&fold(text)).into_iter().map(|(token, _)| token).collect()
}

/// The tokens of a text that is [folded](fold), each with its bytes.
pub(super) fn tokens_with_ranges(folded: &str) -> Vec<(Token, Range<usize>)> {
    #[derive(PartialEq)]
    enum Class {
        Han,
        Letter,
        Digit,
        Gap,
        Punctuation,
    }
    // Letters and digits are split, so that "15A" finds "15 A".
    let class = |c: char| match c {
        // Stored indexes hold 〇 as a word.
        _ if is_han(c) && c != '〇' => Class::Han,
        _ if c.is_alphabetic() => Class::Letter,
        _ if c.is_numeric() => Class::Digit,
        ' ' | '-' | '_' | '/' | '\'' | '’' => Class::Gap,
        _ => Class::Punctuation,
    };
    let characters: Vec<_> = folded.char_indices().map(|(at, c)| (class(c), c, at..at + c.len_utf8())).collect();
    let mut tokens = Vec::new();
    for run in characters.chunk_by(|a, b| a.0 == b.0) {
        let bytes = run[0].2.start..run[run.len() - 1].2.end;
        match run[0].0 {
            Class::Han => tokens.extend(run.iter().map(|(_, c, bytes)| (Token::Han(*c), bytes.clone()))),
            Class::Letter | Class::Digit => tokens.push((word_token(&folded[bytes.clone()]), bytes)),
            Class::Gap => {}
            Class::Punctuation => tokens.push((Token::Break, bytes)),
        }
    }
    tokens
}

/// A search stems a hundred passages of much the same words, so each thread remembers the stems that it has made.
fn word_token(word: &str) -> Token {
    const MAX_CACHED_WORDS: usize = 4096;
    const MAX_WORD_BYTES: usize = 32;
    thread_local!(static KNOWN: RefCell<HashMap<String, Token>> = RefCell::default());
    KNOWN.with_borrow_mut(|known| {
        if let Some(token) = known.get(word) {
            return token.clone();
        }
        let stem = Stemmer::create(Algorithm::English).stem(word).into_owned();
        let token = Token::Word { stem, is_stop_word: STOP_WORDS.contains(word) };
        if known.len() == MAX_CACHED_WORDS {
            known.clear();
        }
        known.extend((word.len() <= MAX_WORD_BYTES).then(|| (word.to_owned(), token.clone())));
        token
    })
}

#[cfg(test)]
mod tests {
    use super::terms;

    #[test]
    fn terms_of_both_languages() {
        for (text, expected) in [
            ("How do I check the tyres?", "check tyre"),
            ("The ﬁlter's fuse: １５Ａ", "filter fuse 15"),
            ("1½ bar, 10³ cm³", "1 1 2 bar 10 3 cm 3"),
            ("检查胎压，TPMS灯", "检 查 胎 压 灯 检查 查胎 胎压 tpms"),
            ("車門", "车 门 车门"),
            ("二〇二四年", "二 二 四 年 〇 二四 四年"),
            ("\"brake\" NEAR(fluid*) -^:", "brake near fluid"),
        ] {
            assert_eq!(terms(text).join(" "), expected);
        }
    }
}
