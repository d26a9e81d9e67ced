//! A dense layer as an integer matrix product: u8 activations by i8 weights.

use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmUninitOptions, PackedBMatrix, QuantParams};
use rten_simd::SimdOp;
use rten_tensor::NdTensorView;
use rten_vecmath::{ExtendInit, MinMax, Quantize, Sum};

use super::adapter::Adapter;
use super::kernel::Kernel;
use super::operands::{RowScale, Scaling};
#[cfg(target_arch = "x86_64")]
use super::{avx2, avx512};
use crate::files::{Int8Matrix, WeightFile};
use crate::yielding::maybe_yield;
use crate::{ModelError, Result};

type Gemm = GemmExecutor<u8, i8, i32>;

pub(super) enum Activations {
    Rows {
        levels: Vec<u8>,
        rows: Vec<RowScale>,
    },
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2, avx2::Tiles),
}

impl Activations {
    pub(super) fn quantise(kernel: Kernel, values: &[f32], width: usize) -> Self {
        match kernel {
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(avx2) => Self::Avx2(avx2, avx2.quantise(values, width)),
            _ => {
                let mut levels = Vec::with_capacity(values.len());
                let rows = values.chunks_exact(width).map(|row| {
                    let (low, high) = MinMax::new(row).dispatch();
                    let scale @ RowScale { step, zero_point, .. } = RowScale::new(low, high, Sum::new(row).dispatch());
                    levels.extend_init(|spare| {
                        Quantize::new(row, &mut spare[..width], 1.0 / step, zero_point).dispatch()
                    });
                    scale
                });
                Self::Rows { rows: rows.collect(), levels }
            }
        }
    }
}

enum Weights {
    Library(PackedBMatrix<i8>),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Weights),
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512, avx512::Weights),
}

pub(super) struct Linear {
    weights: Weights,
    scaling: Scaling,
}

impl Linear {
    pub(super) fn load(kernel: Kernel, file: &WeightFile, adapter: Option<&Adapter>, name: &str) -> Result<Self> {
        let mut weights = file.int8(&format!("{name}.weight"), None)?;
        if let Some(adapter) = adapter {
            adapter.merge(name, &mut weights)?;
        }
        Ok(Self::new(kernel, weights, file.floats(&format!("{name}.bias"))?))
    }

    fn new(kernel: Kernel, Int8Matrix { mut steps, mut levels }: Int8Matrix, bias: Vec<f32>) -> Self {
        if kernel.has_seven_bits() {
            levels.iter_mut().for_each(|level| *level >>= 1);
            steps.iter_mut().for_each(|step| *step *= 2.0);
        }
        let inputs = levels.len() / steps.len();
        let weights = match kernel {
            Kernel::Library => Weights::Library(
                Gemm::new().prepack_b(NdTensorView::from_data([steps.len(), inputs], &levels[..]).transposed()),
            ),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(avx2) => Weights::Avx2(avx2.pack(&levels, inputs)),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx512(avx512) => Weights::Avx512(avx512, avx512.pack(&levels, inputs)),
        };
        Self { weights, scaling: Scaling { steps, bias } }
    }

    /// Fills `output` with a row for each row of `input`.
    pub(super) fn apply(&self, input: &Activations, output: &mut [f32]) -> Result<()> {
        maybe_yield();
        match (input, &self.weights) {
            (Activations::Rows { levels, rows }, Weights::Library(weights)) => {
                let zero_points: Vec<u8> = rows.iter().map(|row| row.zero_point).collect();
                let mut products = Box::new_uninit_slice(output.len());
                let products = Gemm::new().gemm_uninit(
                    &mut products,
                    GemmInputA::Unpacked(NdTensorView::from_data([rows.len(), levels.len() / rows.len()], &levels[..])),
                    GemmInputB::Packed(weights),
                    GemmUninitOptions { a_quant: Some(QuantParams { zero_point: &zero_points }), ..Default::default() },
                );
                self.scale(products.map_err(ModelError::internal)?, rows, output);
            }
            #[cfg(target_arch = "x86_64")]
            (Activations::Avx2(avx2, tiles), Weights::Avx2(weights)) => {
                avx2.multiply(tiles, weights, &self.scaling, output)
            }
            #[cfg(target_arch = "x86_64")]
            (Activations::Rows { levels, rows }, Weights::Avx512(avx512, weights)) => {
                avx512.multiply((levels, rows), weights, &self.scaling, output)
            }
            #[cfg(target_arch = "x86_64")]
            _ => return Err(ModelError::internal("the activations are another kernel's")),
        }
        Ok(())
    }

    fn scale(&self, products: &[i32], rows: &[RowScale], output: &mut [f32]) {
        let Scaling { steps, bias } = &self.scaling;
        let outputs = output.chunks_exact_mut(steps.len());
        for ((output, products), row) in outputs.zip(products.chunks_exact(steps.len())).zip(rows) {
            for (((output, &product), step), bias) in output.iter_mut().zip(products).zip(steps).zip(bias) {
                *output = (product as f32 * row.step + row.offset) * step + bias;
            }
        }
    }
}

#[cfg(test)]
mod tests;
