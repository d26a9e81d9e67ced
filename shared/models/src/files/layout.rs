//! The format of an int8 file.
//!
//! ```text
//! "GLOVEBOX"  version: u32  length: u32  header: JSON  crc: u32
//! then each row of each tensor of `Shape::tensors`:
//!     f32 row:   columns × f32              crc: u32
//!     int8 row:  step: f32  columns × i8    crc: u32
//! ```
//!
//! Numbers are little-endian. Each row has its own CRC-32, because the vocabulary is only ever read a row at a time.
//!
//! An int8 level `q` stands for `(q + 0.5) * step`. With levels set off by a half, `q >> 1` is exactly the level that
//! quantising the original to 7 bits would give, so one file serves every processor without rounding twice.

use serde::{Deserialize, Serialize};

pub(super) const MAGIC: &[u8; 8] = b"GLOVEBOX";
pub(super) const FORMAT_VERSION: u32 = 1;
pub(super) const CRC_BYTES: usize = 4;

#[derive(Serialize, Deserialize)]
pub(super) struct Header {
    /// Of the safetensors file that this one was made from.
    pub source_sha256: String,
    pub shape: Shape,
}

/// The dimensions of a BERT-like encoder.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Shape {
    pub vocabulary: usize,
    pub hidden: usize,
    pub intermediate: usize,
    pub layers: usize,
    pub heads: usize,
    pub positions: usize,
    /// RoBERTa numbers its positions from 2, BERT from 0.
    pub first_position: usize,
    pub norm_epsilon: f32,
    /// Whether a head turns the first token's state into a logit.
    pub classifier: bool,
    /// Whether the second text of a pair has a token type of its own, as in BERT.
    #[serde(default)]
    pub second_type: bool,
    /// How many values a linear head makes of each token's state. 0 if there is no such head.
    #[serde(default)]
    pub outputs: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Encoding {
    F32,
    Int8,
}

/// A matrix, under its name in the original checkpoint.
pub(super) struct Tensor {
    pub name: String,
    pub rows: usize,
    pub columns: usize,
    pub encoding: Encoding,
}

impl Tensor {
    pub(super) fn row_bytes(&self) -> usize {
        match self.encoding {
            Encoding::F32 => 4 * self.columns + CRC_BYTES,
            Encoding::Int8 => 4 + self.columns + CRC_BYTES,
        }
    }

    pub(super) fn bytes(&self) -> u64 {
        self.rows as u64 * self.row_bytes() as u64
    }
}

impl Shape {
    /// Whether the sizes fit together, and are small enough that no arithmetic on them overflows.
    pub(super) fn is_sound(&self) -> bool {
        [self.vocabulary, self.hidden, self.intermediate, self.positions].iter().all(|size| (1..1 << 20).contains(size))
            && self.outputs < 1 << 20
            && (1..=256).contains(&self.layers)
            && self.hidden.is_multiple_of(self.heads)
            && self.first_position < self.positions
    }

    /// Every tensor that inference needs, in the order of the file.
    pub(super) fn tensors(&self) -> Vec<Tensor> {
        use Encoding::{F32, Int8};
        let Self { hidden, intermediate, .. } = *self;
        let weight =
            |name: &str, rows, columns, encoding| Tensor { name: format!("{name}.weight"), rows, columns, encoding };
        let bias = |name: &str, columns| Tensor { name: format!("{name}.bias"), rows: 1, columns, encoding: F32 };
        let norm = |name: &str| [weight(name, 1, hidden, F32), bias(name, hidden)];
        let dense =
            |name: &str, outputs, inputs, encoding| [weight(name, outputs, inputs, encoding), bias(name, outputs)];

        let mut tensors = vec![
            weight("embeddings.word_embeddings", self.vocabulary, hidden, Int8),
            weight("embeddings.position_embeddings", self.positions, hidden, F32),
            weight("embeddings.token_type_embeddings", 1 + usize::from(self.second_type), hidden, F32),
        ];
        tensors.extend(norm("embeddings.LayerNorm"));
        for layer in 0..self.layers {
            let name = |part: &str| format!("encoder.layer.{layer}.{part}");
            for part in ["self.query", "self.key", "self.value", "output.dense"] {
                tensors.extend(dense(&name(&format!("attention.{part}")), hidden, hidden, Int8));
            }
            tensors.extend(norm(&name("attention.output.LayerNorm")));
            tensors.extend(dense(&name("intermediate.dense"), intermediate, hidden, Int8));
            tensors.extend(dense(&name("output.dense"), hidden, intermediate, Int8));
            tensors.extend(norm(&name("output.LayerNorm")));
        }
        if self.classifier {
            tensors.extend(dense("classifier.dense", hidden, hidden, F32));
            tensors.extend(dense("classifier.out_proj", 1, hidden, F32));
        }
        if self.outputs > 0 {
            tensors.extend(dense("head", self.outputs, hidden, Int8));
        }
        tensors
    }
}

pub(super) fn floats(bytes: &[u8]) -> impl Iterator<Item = f32> + Clone {
    bytes.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes))
}
