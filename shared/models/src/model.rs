//! The models: their limits, and the exact files they are made from.

use std::fmt;

/// Names the embedder's vector space. Vectors recorded under another id must be made again.
pub const EMBEDDER_ID: &str = "paraphrase-multilingual-MiniLM-L12-v2@e8f8c21/int8";
/// The length of a vector.
pub const DIMENSION: usize = 384;
/// The embedder reads this many tokens of a text, its two markers included. It was trained on no more.
pub const MAX_EMBED_TOKENS: usize = 128;
/// The reranker reads this many tokens of a query and a passage together, its markers included.
pub const MAX_RERANK_TOKENS: usize = 512;
/// The reranker reads this many tokens of a query, so that a long one leaves room for the passage.
pub const MAX_QUERY_TOKENS: usize = 128;

/// One of the models that run in process.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Model {
    /// Turns a text into a vector.
    Embedder,
    /// Scores how well a passage answers a query, in any language and across languages.
    Reranker,
    /// The same where both are English: better, and twice as fast.
    EnglishReranker,
}

impl Model {
    /// In the order in which a question needs them.
    pub const ALL: [Model; 3] = [Model::Embedder, Model::Reranker, Model::EnglishReranker];

    /// The model's published name, without its owner.
    pub fn name(self) -> &'static str {
        self.source().name
    }

    pub(crate) fn source(self) -> &'static Source {
        match self {
            Model::Embedder => &EMBEDDER,
            Model::Reranker => &RERANKER,
            Model::EnglishReranker => &ENGLISH_RERANKER,
        }
    }
}

impl fmt::Display for Model {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Model::Embedder => "embedder",
            Model::Reranker => "reranker",
            Model::EnglishReranker => "English reranker",
        })
    }
}

/// A revision of a repository on the hub.
pub(crate) struct Source {
    pub owner: &'static str,
    pub name: &'static str,
    pub revision: &'static str,
    pub tokenizer: &'static PinnedFile,
    pub config: PinnedFile,
    pub weights: PinnedFile,
}

/// A file with a known size and checksum.
pub(crate) struct PinnedFile {
    pub name: &'static str,
    pub bytes: u64,
    pub sha256: &'static str,
}

/// Both multilingual repositories hold this same file.
const SENTENCEPIECE: PinnedFile = PinnedFile {
    name: "sentencepiece.bpe.model",
    bytes: 5_069_051,
    sha256: "cfc8146abe2a0488e9e2a0c56de7952f7c11ab059eca145a0a727afce0db2865",
};

const EMBEDDER: Source = Source {
    owner: "sentence-transformers",
    name: "paraphrase-multilingual-MiniLM-L12-v2",
    revision: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    tokenizer: &SENTENCEPIECE,
    config: PinnedFile {
        name: "config.json",
        bytes: 645,
        sha256: "6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e",
    },
    weights: PinnedFile {
        name: "model.safetensors",
        bytes: 470_641_600,
        sha256: "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
    },
};

const RERANKER: Source = Source {
    owner: "cross-encoder",
    name: "mmarco-mMiniLMv2-L12-H384-v1",
    revision: "1427fd652930e4ba29e8149678df786c240d8825",
    tokenizer: &SENTENCEPIECE,
    config: PinnedFile {
        name: "config.json",
        bytes: 891,
        sha256: "cc2cfe51aa3fd759d21d21acf5dfd6994aa67a3c9210636d22e143699d336c77",
    },
    weights: PinnedFile {
        name: "model.safetensors",
        bytes: 470_592_698,
        sha256: "5daeca2481a76b5976a2bdc32f0a78532b6716da4f8cd3ff59460ef8d2f359b4",
    },
};

const ENGLISH_RERANKER: Source = Source {
    owner: "cross-encoder",
    name: "ms-marco-MiniLM-L6-v2",
    revision: "233902d25c440f23af6f7d6e94d2946bac0bee0a",
    tokenizer: &PinnedFile {
        name: "vocab.txt",
        bytes: 231_508,
        sha256: "07eced375cec144d27c900241f3e339478dec958f92fddbc551f295c992038a3",
    },
    config: PinnedFile {
        name: "config.json",
        bytes: 794,
        sha256: "380e02c93f431831be65d99a4e7e5f67c133985bf2e77d9d4eba46847190bacc",
    },
    weights: PinnedFile {
        name: "model.safetensors",
        bytes: 90_870_598,
        sha256: "821d1aa69520101d6e0737f78a042ae25b19e5cb9160701909d10434f4aeb0ae",
    },
};
