//! Tells a report of a danger from other talk, by kernel ridge regression over the catalog's examples.
//!
//! Two sentences are alike by their vectors and by the words that they share. Each alone misses what the other sees:
//! the embedder hardly tells "failed" from "checked", and words know no synonyms. Without the embedder, a second set
//! of weights serves the words alone.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::BuildHasher;

use glovebox_catalog::{Catalog, DangerExample};
use glovebox_nlu::Suspicion;
use rustc_hash::FxBuildHasher;

use crate::vectors::{self, Key, Vector};

/// How quickly likeness falls with the cosine.
const SHARPNESS: f32 = 2.0;
const WEIGHT_OF_WORDS: f32 = 0.5;
const RIDGE: f32 = 0.1;
/// Of coordinate descent.
const PASSES: usize = 60;
/// How many of the nearest examples decide which danger it is, or make room for a new example.
const NEIGHBOURS: usize = 48;

pub(crate) struct Sentence {
    /// None where it is compared by its words alone.
    vector: Option<Vector>,
    /// Hashes of its words and of their pairs, sorted.
    words: Vec<u64>,
}

pub(crate) struct Classifier {
    sentences: Vec<Sentence>,
    dangers: Vec<Option<usize>>,
    pub weights: Vec<f32>,
}

/// An example that changes sides needs new weights.
pub(crate) fn key(example: &DangerExample) -> Key {
    vectors::key(&format!("{} {}", example.danger.is_some(), example.text))
}

impl Sentence {
    pub(crate) fn new(catalog: &Catalog, text: &str, vector: Option<Vector>) -> Self {
        let utterance = catalog.utterance(text);
        let units = utterance.units().filter(|unit| unit.contains(char::is_alphanumeric));
        let mut words: Vec<_> = units.map(|unit| FxBuildHasher.hash_one(unit)).collect();
        let pairs: Vec<_> = words.windows(2).map(|pair| FxBuildHasher.hash_one(pair)).collect();
        words.extend(pairs);
        words.sort_unstable();
        words.dedup();
        Self { vector, words }
    }

    fn likeness(&self, other: &Self) -> f32 {
        let shared = self.words.iter().filter(|word| other.words.binary_search(word).is_ok()).count();
        let by_words = shared as f32 / ((self.words.len() * other.words.len()).max(1) as f32).sqrt();
        let vectors = self.vector.as_ref().zip(other.vector.as_ref());
        let by_meaning = vectors.map_or(0.0, |(own, other)| (SHARPNESS * (own.cosine(other) - 1.0)).exp());
        by_meaning + WEIGHT_OF_WORDS * by_words
    }
}

impl Classifier {
    /// Fits the examples that come without a weight. Their nearest others are fitted again, so that a new example
    /// moves only the verdicts close to it.
    pub(crate) fn new(examples: impl Iterator<Item = (Option<usize>, Sentence, Option<f32>)>) -> Self {
        let (dangers, sentences, known): (Vec<_>, Vec<_>, Vec<_>) = examples.collect();
        let equation = |at: usize| Equation {
            at,
            likenesses: sentences.iter().map(|other| sentences[at].likeness(other)).collect(),
            wanted: f32::from(dangers[at].is_some()),
        };
        let mut equations: Vec<_> = (0..known.len()).filter(|&at| known[at].is_none()).map(equation).collect();
        let fitted = || (0..known.len()).filter(|&at| known[at].is_some());
        let neighbours: BTreeSet<_> = equations.iter().flat_map(|new| nearest(fitted(), &new.likenesses)).collect();
        equations.extend(neighbours.into_iter().map(equation));
        // Examples of one kind stand together, and the descent is slow in that order.
        equations.sort_by_key(|equation| FxBuildHasher.hash_one(&sentences[equation.at].words));
        let weights = solve(&equations, known.iter().map(|weight| weight.unwrap_or_default()).collect());
        Self { sentences, dangers, weights }
    }

    /// None unless its score reaches `alarm_from`.
    pub(crate) fn suspect(&self, sentence: &Sentence, alarm_from: f32) -> Option<Suspicion> {
        let likenesses: Vec<_> = self.sentences.iter().map(|example| sentence.likeness(example)).collect();
        let score = dot(&likenesses, &self.weights);
        let danger = (score >= alarm_from).then(|| self.danger(&likenesses)).flatten()?;
        Some(Suspicion { danger, score })
    }

    /// The same regression among the nearest examples alone, so that no weight need be kept for each danger.
    fn danger(&self, likenesses: &[f32]) -> Option<usize> {
        let voters = nearest((0..self.dangers.len()).filter(|&at| self.dangers[at].is_some()), likenesses);
        let equation = |(at, &own): (usize, &usize)| Equation {
            at,
            likenesses: voters.iter().map(|&other| self.sentences[own].likeness(&self.sentences[other])).collect(),
            wanted: likenesses[own],
        };
        let equations: Vec<_> = voters.iter().enumerate().map(equation).collect();
        let mut votes = BTreeMap::<_, f32>::new();
        for (&voter, share) in voters.iter().zip(solve(&equations, vec![0.0; voters.len()])) {
            *votes.entry(self.dangers[voter]).or_default() += share;
        }
        votes.into_iter().max_by(|a, b| a.1.total_cmp(&b.1))?.0
    }
}

fn nearest(among: impl Iterator<Item = usize>, likenesses: &[f32]) -> Vec<usize> {
    let mut all: Vec<_> = among.collect();
    all.sort_by(|&a, &b| likenesses[b].total_cmp(&likenesses[a]));
    all.truncate(NEIGHBOURS);
    all
}

/// The weighted likenesses of the example `at` should add up to `wanted`.
struct Equation {
    at: usize,
    likenesses: Vec<f32>,
    wanted: f32,
}

fn solve(equations: &[Equation], mut weights: Vec<f32>) -> Vec<f32> {
    for Equation { at, likenesses, wanted } in (0..PASSES).flat_map(|_| equations) {
        weights[*at] += (wanted - dot(likenesses, &weights) - RIDGE * weights[*at]) / (likenesses[*at] + RIDGE);
    }
    weights
}

fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
