//! A dense layer as an integer matrix product: u8 activations by i8 weights.

use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmUninitOptions, PackedBMatrix, QuantParams};
use rten_simd::SimdOp;
use rten_tensor::NdTensorView;
use rten_vecmath::{ExtendInit, MinMax, Quantize, Sum};

use crate::ModelError;
use crate::files::{Int8Matrix, WeightFile};

type Gemm = GemmExecutor<u8, i8, i32>;

/// Rows of activations. A level `q` of row `r` stands for `(q - zero_points[r]) * steps[r]`.
pub(super) struct Activations {
    levels: Vec<u8>,
    zero_points: Vec<u8>,
    steps: Vec<f32>,
    sums: Vec<f32>,
}

impl Activations {
    pub(super) fn quantise(values: &[f32], width: usize) -> Self {
        let rows = values.len() / width;
        let mut this = Self {
            levels: Vec::with_capacity(values.len()),
            zero_points: Vec::with_capacity(rows),
            steps: Vec::with_capacity(rows),
            sums: Vec::with_capacity(rows),
        };
        for row in values.chunks_exact(width) {
            let (low, high) = MinMax::new(row).dispatch();
            let (low, high) = (low.min(0.0), high.max(0.0));
            let step = ((high - low) / 255.0).max(f32::MIN_POSITIVE);
            let zero_point = (-low / step).round() as u8;
            this.levels.extend_init(|spare| Quantize::new(row, &mut spare[..width], 1.0 / step, zero_point).dispatch());
            this.zero_points.push(zero_point);
            this.steps.push(step);
            this.sums.push(Sum::new(row).dispatch());
        }
        this
    }
}

pub(super) struct Linear {
    weights: PackedBMatrix<i8>,
    inputs: usize,
    steps: Vec<f32>,
    bias: Vec<f32>,
}

impl Linear {
    pub(super) fn load(file: &WeightFile, name: &str) -> Result<Self, ModelError> {
        let weights = file.int8(&format!("{name}.weight"), None)?;
        // Without VNNI, x86 adds pairs of products in 16 bits, which 8-bit weights can overflow.
        Ok(Self::new(weights, file.floats(&format!("{name}.bias"))?, Gemm::new().may_saturate()))
    }

    fn new(Int8Matrix { mut steps, mut levels }: Int8Matrix, bias: Vec<f32>, seven_bits: bool) -> Self {
        if seven_bits {
            levels.iter_mut().for_each(|level| *level >>= 1);
            steps.iter_mut().for_each(|step| *step *= 2.0);
        }
        let inputs = levels.len() / steps.len();
        let weights = Gemm::new().prepack_b(NdTensorView::from_data([steps.len(), inputs], &levels[..]).transposed());
        Self { weights, inputs, steps, bias }
    }

    pub(super) fn apply(&self, input: &Activations) -> Result<Vec<f32>, ModelError> {
        let (rows, outputs) = (input.steps.len(), self.steps.len());
        let mut products = Box::new_uninit_slice(rows * outputs);
        let products = Gemm::new()
            .gemm_uninit(
                &mut products,
                GemmInputA::Unpacked(NdTensorView::from_data([rows, self.inputs], &input.levels[..])),
                GemmInputB::Packed(&self.weights),
                GemmUninitOptions {
                    a_quant: Some(QuantParams { zero_point: &input.zero_points }),
                    ..Default::default()
                },
            )
            .map_err(ModelError::internal)?;

        let mut output = Vec::with_capacity(products.len());
        for ((products, input_step), sum) in products.chunks_exact(outputs).zip(&input.steps).zip(&input.sums) {
            // Every weight stands half a step above its level.
            let offset = 0.5 * sum;
            let columns = products.iter().zip(&self.steps).zip(&self.bias);
            output.extend(columns.map(|((&product, step), bias)| (product as f32 * input_step + offset) * step + bias));
        }
        Ok(output)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Applies two rows of 64 weights, each all of one level, to 64 equal inputs.
    fn apply(levels: [i8; 2], input: f32, seven_bits: bool) -> Vec<f32> {
        let weights = Int8Matrix { steps: vec![1.0; 2], levels: levels.map(|level| [level; 64]).concat() };
        Linear::new(weights, vec![1.0; 2], seven_bits).apply(&Activations::quantise(&[input; 64], 64)).unwrap()
    }

    #[test]
    fn seven_bit_weights_do_not_saturate_at_the_extremes() {
        assert_eq!(apply([127, -128], 255.0, true), [64.0 * 255.0 * 127.0 + 1.0, -64.0 * 255.0 * 127.0 + 1.0]);
    }

    #[test]
    fn eight_bit_weights_stand_half_a_step_above_their_level() {
        assert_eq!(apply([3, -3], -255.0, false), [-64.0 * 255.0 * 3.5 + 1.0, 64.0 * 255.0 * 2.5 + 1.0]);
    }

    #[test]
    fn a_row_of_zeros_gives_the_bias() {
        assert_eq!(apply([3, -3], 0.0, true), [1.0, 1.0]);
    }
}
