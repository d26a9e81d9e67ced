//! Scaled dot-product attention within one sequence, in f32.

use rayon::prelude::*;
use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmOptions, GemmUninitOptions};
use rten_simd::SimdOp;
use rten_tensor::NdTensorView;
use rten_vecmath::Softmax;

use super::Kernel;
use super::operands::Head;
use crate::files::Shape;
use crate::yielding::maybe_yield;
use crate::{ModelError, Result};

/// Appends one row of context for each row of `queries` to `context`.
pub(super) fn attend(
    kernel: Kernel,
    shape: &Shape,
    [queries, keys, values]: [&[f32]; 3],
    context: &mut Vec<f32>,
) -> Result<()> {
    let width = shape.hidden / shape.heads;
    let rows = queries.len() / shape.hidden;
    let mut by_head = vec![0.0; queries.len()];
    by_head.par_chunks_mut(rows * width).enumerate().try_for_each(|(index, output)| {
        Head { queries, keys, values, width, index, stride: shape.hidden }.attend(kernel, output)
    })?;
    for row in 0..rows {
        for head in by_head.chunks_exact(rows * width) {
            context.extend_from_slice(&head[row * width..][..width]);
        }
    }
    Ok(())
}

impl Head<'_> {
    fn attend(&self, kernel: Kernel, output: &mut [f32]) -> Result<()> {
        maybe_yield();
        match kernel {
            Kernel::Library => self.attend_by_library(output).map_err(ModelError::internal)?,
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(avx2) => avx2.attend(self, output),
        }
        Ok(())
    }

    fn attend_by_library(&self, output: &mut [f32]) -> Result<(), rten_gemm::GemmError> {
        let rows = output.len() / self.width;
        let tokens = self.tokens();
        let gemm = GemmExecutor::<f32>::new();
        let [queries, keys, values] = [self.queries, self.keys, self.values].map(|matrix| {
            NdTensorView::from_data([matrix.len() / self.stride, self.stride / self.width, self.width], matrix)
        });
        let mut scores = Box::new_uninit_slice(rows * tokens);
        let scores = gemm.gemm_uninit(
            &mut scores,
            GemmInputA::Unpacked(queries.slice((.., self.index, ..))),
            GemmInputB::Unpacked(keys.slice((.., self.index, ..)).transposed()),
            GemmUninitOptions { alpha: (self.width as f32).sqrt().recip(), ..Default::default() },
        )?;
        for row in scores.chunks_exact_mut(tokens) {
            Softmax::new_mut(row).dispatch();
        }
        gemm.gemm(
            output,
            GemmInputA::Unpacked(NdTensorView::from_data([rows, tokens], &*scores)),
            GemmInputB::Unpacked(values.slice((.., self.index, ..))),
            GemmOptions::default(),
        )
    }
}
