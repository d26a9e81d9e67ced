//! Cuts an utterance's units into the model's pieces, as `training/pieces.py` does.

use glovebox_models::TokenClassifier;
use glovebox_text::Utterance;

use crate::model::{TAGS_OF_LATER_UNITS, TAGS_OF_THE_FIRST_UNIT};
use crate::{ReaderError, Result};

/// No sentence of more bytes fits the model, and the bound keeps the time for any text short.
const MAX_BYTES: usize = 1_000;

pub(crate) struct Tokens {
    pub ids: Vec<u32>,
    /// For each unit of the sentence, the index of the piece in which it starts.
    starts: Vec<usize>,
}

/// What the network says of one unit.
pub(crate) struct UnitOutputs<'a> {
    pub tags: &'a [f32],
    /// All the outputs of its piece.
    pub piece: &'a [f32],
}

impl Tokens {
    pub(crate) fn new(network: &TokenClassifier, last_turn: Option<&Utterance>, said: &Utterance) -> Result<Self> {
        if said.text().len() > MAX_BYTES {
            return Err(ReaderError::TooLong);
        }
        let mut tokens = Self { ids: vec![TokenClassifier::START], starts: Vec::new() };
        for utterance in last_turn.into_iter().chain([said]) {
            tokens.starts.clear();
            let units: Vec<_> = utterance.units().collect();
            units.chunk_by(|a, b| !is_a_word(a) && !is_a_word(b)).for_each(|run| tokens.push(network, run));
            tokens.ids.push(TokenClassifier::END);
        }
        if tokens.ids.len() > network.max_tokens() { Err(ReaderError::TooLong) } else { Ok(tokens) }
    }

    /// `run` is one word or number, or all the characters between two.
    fn push(&mut self, network: &TokenClassifier, run: &[&str]) {
        let pieces = network.cut(&[if is_a_word(run[0]) { "▁" } else { "" }, &run.concat()].concat());
        let mut byte = 0;
        for unit in run {
            self.starts.push(self.ids.len() + pieces.partition_point(|&(_, end)| end <= byte));
            byte += unit.len();
        }
        self.ids.extend(pieces.iter().map(|&(id, _)| id));
    }

    pub(crate) fn by_unit<'a>(&self, outputs: &'a [Vec<f32>]) -> Vec<UnitOutputs<'a>> {
        let of_unit = |(at, &piece): (usize, &usize)| {
            let is_first = at == 0 || self.starts[at - 1] != piece;
            let piece = &outputs[piece][..];
            UnitOutputs { tags: &piece[if is_first { TAGS_OF_THE_FIRST_UNIT } else { TAGS_OF_LATER_UNITS }], piece }
        };
        self.starts.iter().enumerate().map(of_unit).collect()
    }
}

fn is_a_word(unit: &str) -> bool {
    unit.starts_with(|first: char| first.is_ascii_alphanumeric())
}

/// The mean of some units' outputs.
pub(crate) fn mean(units: &[UnitOutputs]) -> Vec<f32> {
    let width = units.first().map_or(0, |unit| unit.piece.len());
    (0..width).map(|at| units.iter().map(|unit| unit.piece[at]).sum::<f32>() / units.len() as f32).collect()
}
