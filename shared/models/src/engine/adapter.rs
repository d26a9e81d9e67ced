//! What Glovebox's own training adds to a published model: a low-rank change of each weight (LoRA), and a head.
//!
//! The change is merged into the weights as they load, so it costs nothing when the model runs.

use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmOptions};
use rten_simd::SimdOp;
use rten_tensor::NdTensorView;
use rten_vecmath::MinMax;
use safetensors::{Dtype, SafeTensors};

use super::classifier::dot;
use crate::files::Int8Matrix;
use crate::{Model, ModelError, Result};

/// This many rows are merged at once, which stay in a core's own cache.
const BLOCK_ROWS: usize = 64;

pub(super) struct Adapter(SafeTensors<'static>);

/// A linear layer on the mean of some tokens' states.
pub(super) struct Head {
    weights: Vec<f32>,
    bias: Vec<f32>,
}

impl Adapter {
    /// The embedder's reads questions only. Passages keep the vectors of the published model.
    pub(super) fn of(model: Model) -> Result<Self> {
        let file: &[u8] = match model {
            Model::Embedder => include_bytes!("../../adapters/questions.safetensors"),
            Model::Reranker => include_bytes!("../../adapters/reranker.safetensors"),
            Model::EnglishReranker => include_bytes!("../../adapters/english_reranker.safetensors"),
        };
        SafeTensors::deserialize(file).map(Self).map_err(ModelError::internal)
    }

    pub(super) fn head(&self) -> Result<Head> {
        Ok(Head { weights: self.floats("head.weight")?, bias: self.floats("head.bias")? })
    }

    /// Adds `up · down` to the weights of the dense layer `name`, and quantises them again.
    pub(super) fn merge(&self, name: &str, matrix: &mut Int8Matrix) -> Result<()> {
        let (up, down) = (self.floats(&format!("{name}.up"))?, self.floats(&format!("{name}.down"))?);
        let inputs = matrix.levels.len() / matrix.steps.len();
        let rank = down.len() / inputs;
        let gemm = GemmExecutor::<f32>::new();
        let down = gemm.prepack_b(NdTensorView::from_data([rank, inputs], &down[..]));
        let mut change = vec![0.0; BLOCK_ROWS * inputs];
        let blocks = matrix.levels.chunks_mut(BLOCK_ROWS * inputs).zip(matrix.steps.chunks_mut(BLOCK_ROWS));
        for ((levels, steps), up) in blocks.zip(up.chunks(BLOCK_ROWS * rank)) {
            let up = GemmInputA::Unpacked(NdTensorView::from_data([steps.len(), rank], up));
            let change = &mut change[..levels.len()];
            gemm.gemm(change, up, GemmInputB::Packed(&down), GemmOptions::default()).map_err(ModelError::internal)?;
            for ((levels, step), row) in levels.chunks_mut(inputs).zip(steps).zip(change.chunks_mut(inputs)) {
                row.iter_mut().zip(&*levels).for_each(|(value, &level)| *value += (f32::from(level) + 0.5) * *step);
                *step = quantise(row, levels);
            }
        }
        Ok(())
    }

    fn floats(&self, name: &str) -> Result<Vec<f32>> {
        let tensor = self.0.tensor(name).map_err(ModelError::internal)?;
        if tensor.dtype() != Dtype::BF16 {
            return Err(ModelError::internal(format!("{name} of an adapter is not in BF16")));
        }
        Ok(tensor.data().as_chunks().0.iter().map(|&[low, high]| f32::from_le_bytes([0, 0, low, high])).collect())
    }
}

/// Gives the row's step.
fn quantise(row: &[f32], levels: &mut [i8]) -> f32 {
    // Added to a small number, this leaves it rounded in the lowest bits. Unlike a cast, that is vectorised.
    const ROUNDER: f32 = 12_582_912.0;
    let (low, high) = MinMax::new(row).dispatch();
    let step = high.max(-low).max(f32::MIN_POSITIVE) / 127.9;
    let scale = step.recip();
    levels.iter_mut().zip(row).for_each(|(level, value)| *level = (value * scale - 0.5 + ROUNDER).to_bits() as i8);
    step
}

impl Head {
    pub(super) fn logits(&self, mean: &[f32]) -> Vec<f32> {
        self.weights.chunks_exact(mean.len()).zip(&self.bias).map(|(row, bias)| dot(row, mean) + bias).collect()
    }
}
