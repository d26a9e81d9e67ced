//! Inference: from texts to vectors and logits. Everything here blocks, and uses all cores.

mod adapter;
mod attention;
#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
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

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use rayon::prelude::*;

use crate::files::WeightFile;
use crate::{MAX_EMBED_TOKENS, MAX_QUERY_TOKENS, MAX_RERANK_TOKENS, Model, ModelError, Result};
use adapter::{Adapter, Head};
pub use benchmark::BenchmarkEncoder;
use classifier::Classifier;
use encoder::Encoder;
use kernel::Kernel;
pub use token_classifier::TokenClassifier;
use tokenizer::Sequence;
pub(crate) use tokenizer::Tokenizer;

/// Short sequences are stacked up to this many tokens, to share one pass over the weights and still fit the cache.
const GROUP_TOKENS: usize = 128;
/// How many rows a kernel multiplies at once.
const TILE_ROWS: usize = 4;

/// What the embedder makes of a question once it is adapted to drivers' words.
#[derive(Clone, Debug, PartialEq)]
pub struct QuestionReading {
    /// Of unit length, in the space of the passages' vectors.
    pub vector: Vec<f32>,
    /// A logit for "no topic", and then for each topic that the adapter was trained on.
    pub topics: Vec<f32>,
}

/// What a reranker makes of a passage.
#[derive(Clone, Debug, PartialEq)]
pub struct Relevance {
    /// The higher, the better it answers the question.
    pub logit: f32,
    /// A logit for each of its parts, of being the answer. Empty if the reranker is an operator's.
    pub parts: Vec<f32>,
}

/// A loaded model.
pub(crate) struct Engine {
    model: Model,
    kernel: Kernel,
    file: Arc<WeightFile>,
    tokenizer: Arc<Tokenizer>,
    classifier: Option<Classifier>,
    /// An embedder may be needed in either form or in both, so each is loaded when it is first used.
    published: OnceLock<Encoder>,
    adapted: OnceLock<(Encoder, Head)>,
}

impl Engine {
    pub(crate) fn load(model: Model, file: WeightFile, tokenizer: Arc<Tokenizer>) -> Result<Self> {
        let engine = Self::on(Kernel::best(&file.shape), model, file, tokenizer)?;
        // A damaged file must show now, when it counts as a missing model.
        if model == Model::Embedder {
            engine.published()?;
        } else {
            engine.adapted()?;
        }
        Ok(engine)
    }

    fn on(kernel: Kernel, model: Model, file: WeightFile, tokenizer: Arc<Tokenizer>) -> Result<Self> {
        let classifier = file.shape.classifier.then(|| Classifier::load(&file)).transpose()?;
        let (published, adapted) = Default::default();
        Ok(Self { model, kernel, file: file.into(), tokenizer, classifier, published, adapted })
    }

    fn published(&self) -> Result<&Encoder> {
        get_or_load(&self.published, || Encoder::load(self.kernel, self.file.clone(), None))
    }

    fn adapted(&self) -> Result<&(Encoder, Head)> {
        get_or_load(&self.adapted, || {
            let adapter = Adapter::of(self.model)?;
            Ok((Encoder::load(self.kernel, self.file.clone(), Some(&adapter))?, adapter.head()?))
        })
    }

    pub(crate) fn embed(&self, texts: &[String]) -> Result<Vec<Vec<f32>>> {
        Ok(self.means(self.published()?, texts)?.into_iter().map(unit).collect())
    }

    pub(crate) fn read_questions(&self, texts: &[String]) -> Result<Vec<QuestionReading>> {
        let (encoder, head) = self.adapted()?;
        let reading = |mean: Vec<f32>| QuestionReading { topics: head.logits(&mean), vector: unit(mean) };
        Ok(self.means(encoder, texts)?.into_iter().map(reading).collect())
    }

    fn means(&self, encoder: &Encoder, texts: &[String]) -> Result<Vec<Vec<f32>>> {
        let sequences: Vec<_> =
            texts.iter().map(|text| self.tokenizer.sequence(None, &[text], MAX_EMBED_TOKENS).0).collect();
        Ok(run(encoder, &sequences)?.iter().map(|states| mean(states, encoder.width())).collect())
    }

    /// Each line of a passage is one of its parts.
    pub(crate) fn rerank(&self, query: &str, passages: &[String]) -> Result<Vec<Relevance>> {
        let classifier = self.classifier.as_ref().ok_or_else(|| ModelError::internal("the model has no classifier"))?;
        let (encoder, head) = self.adapted()?;
        let width = encoder.width();
        let query = self.tokenizer.encode(query, MAX_QUERY_TOKENS);
        let pair = |passage: &String| {
            self.tokenizer.sequence(Some(&query), &Vec::from_iter(passage.split('\n')), MAX_RERANK_TOKENS)
        };
        let (sequences, parts): (Vec<_>, Vec<_>) = passages.iter().map(pair).unzip();
        let relevance = |(states, parts): (Vec<f32>, Vec<Range<usize>>)| {
            let logit = |part: Range<usize>| match &states[part.start * width..part.end * width] {
                [] => f32::NEG_INFINITY,
                states => head.logits(&mean(states, width))[0],
            };
            Relevance { logit: classifier.logit(&states[..width]), parts: parts.into_iter().map(logit).collect() }
        };
        Ok(run(encoder, &sequences)?.into_iter().zip(parts).map(relevance).collect())
    }
}

/// The queue runs one call at a time, so nothing is loaded twice.
fn get_or_load<T>(cell: &OnceLock<T>, load: impl FnOnce() -> Result<T>) -> Result<&T> {
    match cell.get() {
        Some(loaded) => Ok(loaded),
        None => load().map(|loaded| cell.get_or_init(|| loaded)),
    }
}

/// Nothing is padded, and activations are quantised by token, so a result does not depend on its batch.
fn run(encoder: &Encoder, batch: &[Sequence]) -> Result<Vec<Vec<f32>>> {
    // The scope moves even a lone group onto the pool, where a matrix product shares its work without a hand-over.
    let results: Result<Vec<_>> =
        rayon::scope(|_| groups(batch).into_par_iter().with_max_len(1).map(|group| encoder.forward(group)).collect());
    Ok(results?.into_iter().flatten().collect())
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

fn mean(states: &[f32], width: usize) -> Vec<f32> {
    let mut sum = vec![0.0; width];
    for state in states.chunks_exact(width) {
        add(&mut sum, state);
    }
    let tokens = (states.len() / width) as f32;
    sum.iter().map(|value| value / tokens).collect()
}

fn unit(vector: Vec<f32>) -> Vec<f32> {
    let length = classifier::dot(&vector, &vector).sqrt().max(f32::MIN_POSITIVE);
    vector.iter().map(|value| value / length).collect()
}

fn add(sum: &mut [f32], term: &[f32]) {
    sum.iter_mut().zip(term).for_each(|(sum, term)| *sum += term);
}

#[cfg(test)]
mod tests;
