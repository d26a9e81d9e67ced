//! The classification head. It sees one token of each pair, so it stays in f32.

use crate::Result;
use crate::files::WeightFile;

pub(super) struct Classifier {
    dense: Vec<f32>,
    dense_bias: Vec<f32>,
    output: Vec<f32>,
    output_bias: f32,
}

impl Classifier {
    pub(super) fn load(file: &WeightFile) -> Result<Self> {
        Ok(Self {
            dense: file.floats("classifier.dense.weight")?,
            dense_bias: file.floats("classifier.dense.bias")?,
            output: file.floats("classifier.out_proj.weight")?,
            output_bias: file.floats("classifier.out_proj.bias")?[0],
        })
    }

    pub(super) fn logit(&self, state: &[f32]) -> f32 {
        let rows = self.dense.chunks_exact(state.len()).zip(&self.dense_bias);
        let hidden: Vec<f32> = rows.map(|(row, bias)| (dot(row, state) + bias).tanh()).collect();
        dot(&self.output, &hidden) + self.output_bias
    }
}

pub(super) fn dot(left: &[f32], right: &[f32]) -> f32 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}
