//! The forward pass of a BERT-like encoder, of whatever shape its file states.

use std::sync::Arc;

use rayon::prelude::*;

use super::adapter::Adapter;
use super::layer::{Layer, Norm};
use super::tokenizer::Sequence;
use super::{Kernel, add};
use crate::files::WeightFile;
use crate::{ModelError, Result};

pub(super) struct Encoder {
    /// Kept open for the vocabulary, which is four fifths of the model and stays on disk.
    file: Arc<WeightFile>,
    /// The embeddings of the positions in use, with that of the first token type added.
    positions: Vec<f32>,
    /// What the second token type adds to that. Empty if the model has none.
    second_type: Vec<f32>,
    norm: Norm,
    layers: Vec<Layer>,
}

impl Encoder {
    pub(super) fn load(kernel: Kernel, file: Arc<WeightFile>, adapter: Option<&Adapter>) -> Result<Self> {
        let shape = &file.shape;
        let mut positions =
            file.floats("embeddings.position_embeddings.weight")?.split_off(shape.first_position * shape.hidden);
        let mut token_type = file.floats("embeddings.token_type_embeddings.weight")?;
        let second_type =
            token_type.split_off(shape.hidden).iter().zip(&token_type).map(|(two, one)| two - one).collect();
        positions.chunks_exact_mut(shape.hidden).for_each(|position| add(position, &token_type));
        let norm = Norm::load(&file, "embeddings.LayerNorm")?;
        let layers = (0..shape.layers).into_par_iter().map(|index| Layer::load(kernel, &file, adapter, index));
        let layers = layers.collect::<Result<_, _>>()?;
        Ok(Self { file, positions, second_type, norm, layers })
    }

    pub(super) fn width(&self) -> usize {
        self.file.shape.hidden
    }

    /// The states of each sequence, a row of [`Encoder::width`] for each token. No sequence may be empty.
    pub(super) fn forward(&self, sequences: &[Sequence]) -> Result<Vec<Vec<f32>>> {
        let mut states = Vec::new();
        let mut spans = Vec::new();
        for sequence in sequences {
            let start = states.len();
            self.look_up(&sequence.ids, &mut states)?;
            let second = states[start..].chunks_exact_mut(self.width()).skip(sequence.second);
            second.for_each(|state| add(state, &self.second_type));
            spans.push(start..states.len());
        }
        self.norm.apply(&mut states);
        for layer in &self.layers {
            layer.apply(&self.file.shape, &mut states, &spans)?;
        }
        Ok(spans.into_iter().map(|span| states[span].to_vec()).collect())
    }

    fn look_up(&self, sequence: &[u32], states: &mut Vec<f32>) -> Result<()> {
        let positions = self.positions.chunks_exact(self.width());
        if sequence.len() > positions.len() {
            return Err(ModelError::internal("a sequence is longer than the model has positions"));
        }
        for (&id, position) in sequence.iter().zip(positions) {
            let word = self.file.int8("embeddings.word_embeddings.weight", Some(id as usize..id as usize + 1))?;
            let step = word.steps[0];
            let terms = word.levels.iter().zip(position);
            states.extend(terms.map(|(&level, position)| (f32::from(level) + 0.5) * step + position));
        }
        Ok(())
    }
}
