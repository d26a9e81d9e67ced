//! An encoder with a linear head on each token, and a vocabulary of its own. Its files come from memory.

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::encoder::Encoder;
use super::linear::{Activations, Linear};
use super::tokenizer::Sequence;
use super::unigram::{self, Pieces};
use super::{Kernel, groups};
use crate::files::WeightFile;
use crate::{ModelError, Result};

/// Its calls block. They run on threads of their own, so that they never wait behind an ingest.
pub struct TokenClassifier {
    pieces: Pieces,
    encoder: Encoder,
    head: Linear,
    kernel: Kernel,
    outputs: usize,
    max_tokens: usize,
    pool: ThreadPool,
}

impl TokenClassifier {
    pub const START: u32 = unigram::START;
    pub const END: u32 = unigram::END;

    /// `vocabulary` has a line for each piece after the markers: its text, a tab, and its score.
    pub fn load(weights: &'static [u8], vocabulary: &str) -> Result<Self> {
        let entries = vocabulary.lines().zip(unigram::UNKNOWN + 1..).map(|(line, id)| {
            let (text, score) = line.split_once('\t')?;
            Some((text, id, score.parse().ok()?))
        });
        let pieces = entries.collect::<Option<Vec<_>>>().and_then(|entries| Pieces::new(&entries));
        let pieces = pieces.ok_or_else(|| ModelError::internal("the vocabulary cannot be read"))?;
        let file = WeightFile::in_memory(weights)?;
        let (kernel, outputs, max_tokens) = (Kernel::best(&file.shape), file.shape.outputs, file.shape.positions);
        let head = Linear::load(kernel, &file, None, "head")?;
        let pool = ThreadPoolBuilder::new().thread_name(|_| "reader".into()).build().map_err(ModelError::internal)?;
        let encoder = pool.install(|| Encoder::load(kernel, file.into(), None))?;
        Ok(Self { pieces, encoder, head, kernel, outputs, max_tokens, pool })
    }

    /// The most ids in a sequence, with its markers.
    pub fn max_tokens(&self) -> usize {
        self.max_tokens
    }

    /// The id of each piece of a word, and the byte at which the piece ends.
    pub fn cut(&self, word: &str) -> Vec<(u32, usize)> {
        self.pieces.cut(word)
    }

    /// For each sequence, the head's outputs for each of its ids.
    pub fn run(&self, sequences: Vec<Vec<u32>>) -> Result<Vec<Vec<Vec<f32>>>> {
        let sequences: Vec<_> = sequences.into_iter().map(|ids| Sequence { second: ids.len(), ids }).collect();
        let classify = |states: Vec<f32>| {
            let width = self.encoder.width();
            let mut outputs = vec![0.0; states.len() / width * self.outputs];
            self.head.apply(&Activations::quantise(self.kernel, &states, width), &mut outputs)?;
            Ok(outputs.chunks(self.outputs).map(Vec::from).collect())
        };
        let run_group = |group| self.encoder.forward(group)?.into_iter().map(classify).collect();
        let groups: Result<Vec<Vec<_>>> =
            self.pool.install(|| groups(&sequences).into_par_iter().map(run_group).collect());
        Ok(groups?.into_iter().flatten().collect())
    }
}
