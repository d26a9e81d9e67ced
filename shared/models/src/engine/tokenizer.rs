//! A model's tokenizer, and the markers that it expects around a text or a pair.

use std::ops::Range;

use super::unigram::{self, Unigram};
use super::wordpiece::{self, WordPiece};
use crate::error::AtPath;
use crate::files::Folder;
use crate::{Model, ModelError, Result};

pub(crate) enum Tokenizer {
    Unigram(Unigram),
    WordPiece(WordPiece),
}

/// Ids with their markers.
pub(super) struct Sequence {
    pub ids: Vec<u32>,
    /// Where the second text of a pair begins.
    pub second: usize,
}

impl Tokenizer {
    pub(crate) fn load(folder: &Folder, model: Model) -> Result<Self> {
        let path = folder.checked_tokenizer(model)?;
        let file = std::fs::read(&path).at(&path)?;
        let tokenizer = match model {
            Model::Embedder | Model::Reranker => Unigram::parse(&file).map(Self::Unigram),
            Model::EnglishReranker => WordPiece::parse(&file).map(Self::WordPiece),
        };
        tokenizer.ok_or_else(|| ModelError::damaged(&path, "it is not a tokenizer"))
    }

    /// The first `limit` ids of `text`, without markers.
    pub(super) fn encode(&self, text: &str, limit: usize) -> Vec<u32> {
        match self {
            Self::Unigram(tokenizer) => tokenizer.encode(text, limit),
            Self::WordPiece(tokenizer) => tokenizer.encode(text, limit),
        }
    }

    /// `parts` after the ids of `first`, if there is one, cut to `limit` ids in all. Gives where each part lies too.
    pub(super) fn sequence(
        &self,
        first: Option<&[u32]>,
        parts: &[&str],
        limit: usize,
    ) -> (Sequence, Vec<Range<usize>>) {
        let (start, between, end): (_, &[u32], _) = match self {
            Self::Unigram(_) => (unigram::START, &[unigram::END; 2], unigram::END),
            Self::WordPiece(_) => (wordpiece::START, &[wordpiece::END], wordpiece::END),
        };
        let mut ids = first.map_or(vec![start], |first| [&[start], first, between].concat());
        let second = ids.len();
        let mut spans = Vec::with_capacity(parts.len());
        for part in parts {
            let start = ids.len();
            ids.extend(self.encode(part, limit - start - 1));
            spans.push(start..ids.len());
        }
        ids.push(end);
        (Sequence { ids, second }, spans)
    }
}
