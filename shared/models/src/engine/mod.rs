//! Inference: from texts to vectors and logits. Everything here blocks, and uses all cores.

mod attention;
#[cfg(target_arch = "x86_64")]
mod avx2;
mod benchmark;
mod classifier;
mod encoder;
mod kernel;
mod layer;
mod linear;
mod normaliser;
mod operands;
mod protobuf;
mod token_classifier;
mod tokenizer;
mod unigram;
mod vocabulary;
mod wordpiece;

use std::sync::Arc;

use rayon::prelude::*;

use crate::files::WeightFile;
use crate::{MAX_EMBED_TOKENS, MAX_QUERY_TOKENS, MAX_RERANK_TOKENS, ModelError, Result};
pub use benchmark::BenchmarkEncoder;
use classifier::Classifier;
use encoder::Encoder;
use kernel::Kernel;
use layer::States;
pub use token_classifier::TokenClassifier;
use tokenizer::Sequence;
pub(crate) use tokenizer::Tokenizer;

/// Short sequences are stacked up to this many tokens, to share one pass over the weights and still fit the cache.
const GROUP_TOKENS: usize = 128;
/// How many rows a kernel multiplies at once.
const TILE_ROWS: usize = 4;

/// A loaded model.
pub(crate) struct Engine {
    tokenizer: Arc<Tokenizer>,
    encoder: Encoder,
    classifier: Option<Classifier>,
}

impl Engine {
    pub(crate) fn load(file: WeightFile, tokenizer: Arc<Tokenizer>) -> Result<Self> {
        Self::on(Kernel::best(&file.shape), file, tokenizer)
    }

    fn on(kernel: Kernel, file: WeightFile, tokenizer: Arc<Tokenizer>) -> Result<Self> {
        let classifier = file.shape.classifier.then(|| Classifier::load(&file)).transpose()?;
        Ok(Self { tokenizer, encoder: Encoder::load(kernel, file)?, classifier })
    }

    pub(crate) fn embed(&self, texts: &[String]) -> Result<Vec<Vec<f32>>> {
        let sequences: Vec<_> =
            texts.iter().map(|text| self.tokenizer.sequence(None, text, MAX_EMBED_TOKENS)).collect();
        self.run(&sequences, States::All, |states| unit_mean(states, self.encoder.width()))
    }

    pub(crate) fn rerank(&self, query: &str, passages: &[String]) -> Result<Vec<f32>> {
        let classifier = self.classifier.as_ref().ok_or_else(|| ModelError::internal("the model has no classifier"))?;
        let query = self.tokenizer.encode(query, MAX_QUERY_TOKENS);
        let pair = |passage| self.tokenizer.sequence(Some(&query), passage, MAX_RERANK_TOKENS);
        let sequences: Vec<_> = passages.iter().map(|passage| pair(passage)).collect();
        self.run(&sequences, States::First, |state| classifier.logit(state))
    }

    /// Nothing is padded, and activations are quantised by token, so a result does not depend on its batch.
    fn run<T: Send>(&self, batch: &[Sequence], wanted: States, pool: impl Fn(&[f32]) -> T + Sync) -> Result<Vec<T>> {
        let run_group = |group: &[Sequence]| {
            Ok(self.encoder.forward(group, wanted)?.iter().map(|states| pool(states)).collect::<Vec<T>>())
        };
        // The scope moves even a lone group onto the pool, where a matrix product shares its work without a hand-over.
        let results: Result<Vec<_>> =
            rayon::scope(|_| groups(batch).into_par_iter().with_max_len(1).map(run_group).collect());
        Ok(results?.into_iter().flatten().collect())
    }
}

fn groups(mut sequences: &[Sequence]) -> Vec<&[Sequence]> {
    let mut groups = Vec::new();
    while !sequences.is_empty() {
        let mut tokens = 0;
        let fitting = sequences.iter().take_while(|sequence| {
            tokens += sequence.ids.len();
            tokens <= GROUP_TOKENS
        });
        let (group, rest) = sequences.split_at(fitting.count().max(1));
        groups.push(group);
        sequences = rest;
    }
    groups
}

/// The mean of the tokens' states, scaled to length one.
fn unit_mean(states: &[f32], width: usize) -> Vec<f32> {
    let mut sum = vec![0.0; width];
    for state in states.chunks_exact(width) {
        add(&mut sum, state);
    }
    let length = sum.iter().map(|value| value * value).sum::<f32>().sqrt().max(f32::MIN_POSITIVE);
    sum.iter().map(|value| value / length).collect()
}

fn add(sum: &mut [f32], term: &[f32]) {
    sum.iter_mut().zip(term).for_each(|(sum, term)| *sum += term);
}

#[cfg(test)]
mod tests;
