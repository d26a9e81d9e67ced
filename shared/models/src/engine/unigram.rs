//! XLM-RoBERTa's unigram tokenizer, read from its SentencePiece file.

use super::normaliser::{Normaliser, WORD_START};
use super::protobuf::for_each_field;
use super::vocabulary::Vocabulary;

pub(super) const START: u32 = 0;
pub(super) const END: u32 = 2;
pub(super) const UNKNOWN: u32 = 3;
/// How far below the rarest piece SentencePiece scores an unknown character.
const UNKNOWN_PENALTY: f32 = 10.0;

pub(crate) struct Unigram {
    normaliser: Normaliser,
    pieces: Pieces,
}

pub(super) struct Pieces {
    vocabulary: Vocabulary,
    /// In bytes.
    longest_piece: usize,
    unknown_score: f32,
}

/// The last piece of the best way to cut a word up to some byte.
#[derive(Clone, Copy)]
struct Step {
    score: f64,
    start: usize,
    id: u32,
}

impl Unigram {
    pub(crate) fn parse(model: &[u8]) -> Option<Self> {
        // Field numbers of `sentencepiece_model.proto`.
        const PIECE: u64 = 1;
        const NORMALISER: u64 = 3;
        const CHARACTER_MAP: u64 = 2;

        let mut entries = Vec::new();
        let mut normaliser = None;
        // XLM-RoBERTa's ids are SentencePiece's plus one, to make room for padding.
        let mut id = 0;
        for_each_field(model, |field, message| match field {
            PIECE => {
                id += 1;
                let (text, score, ordinary) = parse_piece(message)?;
                // Markers are left out, so that "</s>" in a text is only text.
                entries.extend(ordinary.then_some((text, id, score)));
                Some(())
            }
            NORMALISER => for_each_field(message, |field, table| {
                if field == CHARACTER_MAP {
                    normaliser = Normaliser::parse(table);
                }
                Some(())
            }),
            _ => Some(()),
        })?;
        Some(Self { normaliser: normaliser?, pieces: Pieces::new(&entries)? })
    }

    /// The first `limit` ids of `text`, without markers.
    pub(super) fn encode(&self, text: &str, limit: usize) -> Vec<u32> {
        // More than `limit` pieces can cover, so the search is bounded even in a huge text without spaces.
        let normal = self.normaliser.normalise(text, (limit + 1) * self.pieces.longest_piece);
        let mut ids = Vec::new();
        let mut rest = normal.as_str();
        while !rest.is_empty() && ids.len() < limit {
            let next_word = rest.match_indices(WORD_START).map(|(index, _)| index).find(|&index| index > 0);
            let word;
            (word, rest) = rest.split_at(next_word.unwrap_or(rest.len()));
            let mut pieces = self.pieces.cut(word);
            pieces.dedup_by(|left, right| left.0 == UNKNOWN && right.0 == UNKNOWN);
            ids.extend(pieces.into_iter().map(|(id, _)| id));
        }
        ids.truncate(limit);
        ids
    }
}

impl Pieces {
    /// From each piece's text, id and score. None if there are none.
    pub(super) fn new(entries: &[(&str, u32, f32)]) -> Option<Self> {
        Some(Self {
            vocabulary: Vocabulary::new(entries),
            longest_piece: entries.iter().map(|(text, ..)| text.len()).max()?,
            unknown_score: entries.iter().map(|&(.., score)| score).reduce(f32::min)? - UNKNOWN_PENALTY,
        })
    }

    /// The likeliest pieces of a word, by Viterbi's search: each one's id, and the byte at which it ends.
    pub(super) fn cut(&self, word: &str) -> Vec<(u32, usize)> {
        let mut best = vec![Step { score: f64::NEG_INFINITY, start: 0, id: UNKNOWN }; word.len() + 1];
        best[0].score = 0.0;
        for (start, first) in word.char_indices() {
            for end in start + 1..=word.len().min(start + self.longest_piece) {
                let Some(text) = word.get(start..end) else { continue };
                let (id, score) = match self.vocabulary.get(text) {
                    Some(piece) => (piece.id, piece.score),
                    None if text.len() == first.len_utf8() => (UNKNOWN, self.unknown_score),
                    None => continue,
                };
                let score = best[start].score + f64::from(score);
                if score > best[end].score {
                    best[end] = Step { score, start, id };
                }
            }
        }
        let mut ids = Vec::new();
        let mut end = word.len();
        while end > 0 {
            ids.push((best[end].id, end));
            end = best[end].start;
        }
        ids.reverse();
        ids
    }
}

/// A piece's text and score, and whether it is an ordinary piece rather than a marker.
fn parse_piece(message: &[u8]) -> Option<(&str, f32, bool)> {
    let mut text = "";
    let mut score = 0.0;
    let mut ordinary = true;
    for_each_field(message, |field, bytes| {
        match field {
            1 => text = str::from_utf8(bytes).ok()?,
            2 => score = f32::from_le_bytes(bytes.try_into().ok()?),
            3 => ordinary = bytes == [1],
            _ => {}
        }
        Some(())
    })?;
    Some((text, score, ordinary))
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;

    use super::*;
    use crate::{ModelSettings, Models, default_folder};

    static TOKENIZER: LazyLock<Unigram> = LazyLock::new(|| {
        let folder = std::env::var_os("GLOVEBOX_MODELS").map(Into::into).or_else(default_folder).unwrap();
        let models = Models::new(ModelSettings { folder, endpoint: None, download: true, progress: None });
        tokio::runtime::Runtime::new().unwrap().block_on(models.pull()).unwrap();
        Unigram::parse(&std::fs::read(&models.files(crate::Model::Embedder)[0]).unwrap()).unwrap()
    });

    #[test]
    fn ids_are_those_of_the_original_tokenizer() {
        let reference: serde_json::Value =
            serde_json::from_str(include_str!("../../tests/reference/reference.json")).unwrap();
        let cases: Vec<(String, Vec<u32>)> = serde_json::from_value(reference["tokens"].clone()).unwrap();
        assert!(!cases.is_empty());
        for (text, ids) in cases {
            assert_eq!(TOKENIZER.encode(&text, 512), ids, "{text:?}");
            assert_eq!(TOKENIZER.encode(&text, 3), ids[..ids.len().min(3)], "{text:?}");
        }
    }

    #[test]
    fn a_text_cannot_spell_a_marker() {
        let ids = TOKENIZER.encode("<s> a </s></s> <pad> <unk>", 512);
        assert!(ids.len() > 6 && ids.iter().all(|&id| id > UNKNOWN), "{ids:?}");
    }

    #[test]
    fn every_character_gives_ids_of_the_vocabulary() {
        for character in char::MIN..=char::MAX {
            let ids = TOKENIZER.encode(character.encode_utf8(&mut [0; 4]), 512);
            assert!(ids.iter().all(|id| (UNKNOWN..=250_000).contains(id)), "{character:?}");
        }
    }
}
