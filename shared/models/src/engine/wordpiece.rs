//! The tokenizer of uncased BERT, read from its `vocab.txt`.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub(super) const START: u32 = 101;
pub(super) const END: u32 = 102;
const UNKNOWN: u32 = 100;
/// A longer word is unknown.
const MAX_WORD_CHARS: usize = 100;

/// A piece within a word begins with `##`.
pub(crate) struct WordPiece(HashMap<Box<str>, u32>);

impl WordPiece {
    pub(super) fn parse(file: &[u8]) -> Option<Self> {
        Some(Self(str::from_utf8(file).ok()?.lines().map(Box::from).zip(0..).collect()))
    }

    /// The first `limit` ids of `text`, without markers. Brackets stand alone, so no text can spell one.
    pub(super) fn encode(&self, text: &str, limit: usize) -> Vec<u32> {
        let is_kept =
            |c: &char| "\t\n\r".contains(*c) || !(c.is_control() || is_combining_mark(*c) || is_invisible(*c));
        let mut ids = Vec::new();
        let mut word = String::new();
        for c in text.nfd().filter(is_kept).flat_map(char::to_lowercase).chain([' ']) {
            if ids.len() >= limit {
                break;
            }
            if !c.is_whitespace() && !stands_alone(c) {
                word.push(c);
                continue;
            }
            ids.extend(self.cut(&std::mem::take(&mut word)));
            if !c.is_whitespace() {
                ids.extend(self.cut(c.encode_utf8(&mut [0; 4])));
            }
        }
        ids.truncate(limit);
        ids
    }

    /// The longest piece first, again and again.
    fn cut(&self, word: &str) -> Vec<u32> {
        let mut ids = Vec::new();
        let mut rest = word;
        if word.chars().nth(MAX_WORD_CHARS).is_some() {
            return vec![UNKNOWN];
        }
        while !rest.is_empty() {
            let mark = if ids.is_empty() { "" } else { "##" };
            let piece = |end| Some((end, *self.0.get(format!("{mark}{}", rest.get(..end)?).as_str())?));
            let Some((end, id)) = (1..=rest.len()).rev().find_map(piece) else { return vec![UNKNOWN] };
            ids.push(id);
            rest = &rest[end..];
        }
        ids
    }
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\u{FFFD}')
}

/// Punctuation and Chinese characters.
fn stands_alone(c: char) -> bool {
    c.is_ascii_punctuation()
        || "¡§«¶·»¿！＂＃％＆＇（）＊，－．／：；？＠".contains(c)
        || matches!(c, '\u{2010}'..='\u{2027}' | '\u{2030}'..='\u{2043}' | '\u{3001}'..='\u{3003}' | '\u{3008}'..='\u{3011}')
        || matches!(c, '\u{3400}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}' | '\u{20000}'..='\u{2FA1F}')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Model, ModelSettings, Models, default_folder};

    #[tokio::test]
    async fn ids_are_those_of_the_original_tokenizer() {
        let folder = std::env::var_os("GLOVEBOX_MODELS").map(Into::into).or_else(default_folder).unwrap();
        let models = Models::new(ModelSettings { folder, endpoint: None, download: true, progress: None });
        models.pull().await.unwrap();
        let tokenizer = WordPiece::parse(&std::fs::read(&models.files(Model::EnglishReranker)[0]).unwrap()).unwrap();
        let reference: serde_json::Value =
            serde_json::from_str(include_str!("../../tests/reference/reference.json")).unwrap();
        let cases: Vec<(String, Vec<u32>)> = serde_json::from_value(reference["english_tokens"].clone()).unwrap();
        assert!(!cases.is_empty());
        for (text, ids) in cases {
            assert_eq!(tokenizer.encode(&text, 512), ids, "{text:?}");
            assert_eq!(tokenizer.encode(&text, 3), ids[..ids.len().min(3)], "{text:?}");
        }
        assert!(!tokenizer.encode("[SEP] [CLS]", 512).iter().any(|id| [START, END].contains(id)));
    }
}
